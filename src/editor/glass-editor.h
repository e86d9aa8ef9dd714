#pragma once

#include "glass-key.h"
#include "glass-reader.h"

/* The sum being edited. It is a text, so that what is typed is read by the rules for what is
 * pasted. An earlier result stands in it as GLASS_CHAR_HELD; what a result is, only the caller
 * knows. */
typedef struct _GlassEditor GlassEditor;

/* Where the next input goes, and what it has to know of the last. Offsets count bytes. */
typedef struct {
  gsize cursor;
  gsize anchor;   /* the other end of the selection; equal to @cursor if there is none */
  gboolean moved; /* the cursor was put there, and nothing has been entered since */

  /* Where the last operand begins if the user sees it as one but the grammar does not: a number
   * that ± made negative, or a pasted column. It gets brackets once something would split it. */
  gboolean has_loose;
  gsize loose_at;
  gboolean loose_is_sum;

  /* A function key that has just followed an operand, and where its text begins. */
  const GlassKey *call;
  gsize call_at;
} GlassCaret;

GlassEditor *glass_editor_new (const GlassLocale *locale, GDestroyNotify free_held);
void glass_editor_free (GlassEditor *self);

/* Those that the sum may use. They must outlive the editor. */
void glass_editor_set_names (GlassEditor *self, const GlassNames *names);

/* Valid until the next call on the editor. */
const char *glass_editor_get_text (const GlassEditor *self);
gsize glass_editor_get_length (const GlassEditor *self);

/* The values of the held tokens, from the start of the text. */
GPtrArray *glass_editor_get_held (const GlassEditor *self);

void glass_editor_clear (GlassEditor *self);

/* Replaces the sum with @text, which was written in @locale, and takes over @held. */
void glass_editor_load (GlassEditor *self, const char *text, const GlassLocale *locale,
                        GPtrArray *held, GlassCaret caret);

/* All input goes in at the cursor, in place of any selection. */
GlassCaret glass_editor_get_caret (const GlassEditor *self);
void glass_editor_set_caret (GlassEditor *self, GlassCaret caret);

/* Whether the user is at work within the sum, rather than adding to its end. */
gboolean glass_editor_is_within (const GlassEditor *self);

/* Whether an operand at the cursor would have no other beside it. */
gboolean glass_editor_has_room (const GlassEditor *self);

/* Takes constant time, so that a long text can be typed. */
void glass_editor_type (GlassEditor *self, gunichar c);

/* Keys that act on the calculator rather than on the sum do nothing. */
void glass_editor_press (GlassEditor *self, const GlassKey *key);

/* Takes over @value. */
void glass_editor_add_held (GlassEditor *self, gpointer value);

/* A refusal changes nothing. An empty sum takes any paste that does not carry on. */
gboolean glass_editor_paste (GlassEditor *self, const GlassPaste *paste, GError **error);

/* Whether a typed "=" would be that of sum(k; k = 1..9), and not ask for the result. */
gboolean glass_editor_awaits_binding (const GlassEditor *self);

/* Whether the cells of a paste would become arguments, as after "mean(", and not be added up. */
gboolean glass_editor_takes_list (const GlassEditor *self);

/* A function key that followed an operand and was given nothing of its own applies to that operand:
 * "30 sin(" becomes "sin(30)". The sum does this itself when an operator comes next. */
void glass_editor_finish (GlassEditor *self);

/* Makes the sum its own last operation, done to @value, which it takes over. If there is no such
 * operation it changes nothing, takes nothing and returns FALSE. */
gboolean glass_editor_repeat (GlassEditor *self, gpointer value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassEditor, glass_editor_free)
