#pragma once

#include "glass-key.h"
#include "glass-reader.h"

/* The sum being edited. It is a text, so that what is typed is read by the rules for what is
 * pasted. An earlier result stands in it as GLASS_CHAR_HELD; what a result is, only the caller
 * knows. */
typedef struct _GlassEditor GlassEditor;

GlassEditor *glass_editor_new (const GlassLocale *locale, GDestroyNotify free_held);
void glass_editor_free (GlassEditor *self);

const char *glass_editor_get_text (const GlassEditor *self);
gboolean glass_editor_is_empty (const GlassEditor *self);

/* The value of the held token at @place, counting from the start of the text. */
gpointer glass_editor_get_held (const GlassEditor *self, guint place);

void glass_editor_clear (GlassEditor *self);

/* Takes constant time, so that a long text can be typed. */
void glass_editor_type (GlassEditor *self, gunichar c);

/* Keys that act on the calculator rather than on the sum do nothing. */
void glass_editor_press (GlassEditor *self, const GlassKey *key);

/* Takes over @value. */
void glass_editor_add_held (GlassEditor *self, gpointer value);

/* A refusal changes nothing. An empty sum takes any paste that does not carry on. */
gboolean glass_editor_paste (GlassEditor *self, const GlassPaste *paste, GError **error);

/* A function key that followed an operand and was given nothing of its own applies to that operand:
 * "30 sin(" becomes "sin(30)". The sum does this itself when an operator comes next. */
void glass_editor_finish (GlassEditor *self);

/* Makes the sum its own last operation, done to @value, which it takes over. If there is no such
 * operation it changes nothing, takes nothing and returns FALSE. The sum must make sense. */
gboolean glass_editor_repeat (GlassEditor *self, gpointer value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassEditor, glass_editor_free)
