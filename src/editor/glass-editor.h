#pragma once

#include "glass-caret.h"
#include "glass-reader.h"

/* Applies key presses, typing and pastes to the expression being edited. The expression is kept as
 * text, so that typed and pasted input share one parser. A held value (an earlier result) appears
 * in the text as GLASS_CHAR_HELD; the editor treats the value itself as an opaque pointer. */
typedef struct _GlassEditor GlassEditor;

GlassEditor *glass_editor_new (const GlassLocale *locale, GDestroyNotify free_held);
void glass_editor_free (GlassEditor *self);

/* Sets the user-defined names that the expression may use. They must outlive the editor. */
void glass_editor_set_names (GlassEditor *self, const GlassNames *names);

/* Sets the base in which new numbers are entered; see glass-base-entry.h. */
void glass_editor_set_base (GlassEditor *self, guint base);

/* The base of the number at the cursor, or else the base of a new number. */
guint glass_editor_get_digit_base (const GlassEditor *self);

/* Returns text that is about to be pasted, with the base's prefix before each number. */
char *glass_editor_prefix_text (const GlassEditor *self, const char *text);

/* Valid until the next call on the editor. */
const char *glass_editor_get_text (const GlassEditor *self);
gsize glass_editor_get_length (const GlassEditor *self);

/* The held values, in the order in which they appear in the text. */
GPtrArray *glass_editor_get_held (const GlassEditor *self);

void glass_editor_clear (GlassEditor *self);

/* Replaces the expression with @text, which was written in @locale. Takes ownership of @held. */
void glass_editor_load (GlassEditor *self, const char *text, const GlassLocale *locale,
                        GPtrArray *held, GlassCaret caret);

/* All input is inserted at the cursor and replaces any selection. */
GlassCaret glass_editor_get_caret (const GlassEditor *self);
void glass_editor_set_caret (GlassEditor *self, GlassCaret caret);

/* Whether the user is editing inside the expression, rather than appending to it. */
gboolean glass_editor_is_within (const GlassEditor *self);

/* Whether an operand could be inserted at the cursor without touching another operand. */
gboolean glass_editor_has_room (const GlassEditor *self);

/* Takes constant time, so that a long text can be typed. */
void glass_editor_type (GlassEditor *self, gunichar c);

/* Keys that act on the calculator rather than on the expression are ignored. */
void glass_editor_press (GlassEditor *self, const GlassKey *key);

/* Takes ownership of @value. */
void glass_editor_add_held (GlassEditor *self, gpointer value);

/* On failure nothing changes. An empty expression accepts any paste except one that continues a
 * calculation, such as "× 2". */
gboolean glass_editor_paste (GlassEditor *self, const GlassPaste *paste, GError **error);

/* Pastes @text that does not parse alone, if the expression can give it its variables: "k^2" after
 * "sum(", or after "f(k) =". Otherwise nothing changes. */
gboolean glass_editor_paste_body (GlassEditor *self, const char *text);

/* Whether a typed "=" would be part of a binding, as in sum(k; k = 1..9), rather than Equals. */
gboolean glass_editor_awaits_equals (const GlassEditor *self);

/* Whether pasted cells would become arguments, as after "mean(", rather than be added up. */
gboolean glass_editor_takes_list (const GlassEditor *self);

/* If a function key followed an operand and got no argument, applies it to that operand: "30 sin("
 * becomes "sin(30)". This also happens automatically when an operator is entered next. */
void glass_editor_finish (GlassEditor *self);

/* Replaces the expression with its last operation applied to @value, so "2 + 3" becomes "value +
 * 3". Takes ownership of @value, unless there is no such operation: then nothing changes and FALSE
 * is returned. */
gboolean glass_editor_repeat (GlassEditor *self, gpointer value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassEditor, glass_editor_free)
