#pragma once

#include "glass-locale.h"
#include "glass-tokens.h"
#include "glass-tree.h"

/* Reads @length bytes of @text, which may be anything at all, as one paste, and parses it.
 * If @has_answer, "ans" is the held value at place 0. */
GlassTree *glass_read (const char *text, gsize length, const GlassLocale *locale,
                       gboolean has_answer, GError **error);

/* Pasted text that has been understood: one sum, or the cells of a column or a row. */
typedef struct {
  GlassTokens *tokens;
  GArray *cells;   /* of GlassRange; one for a plain sum */
  char *heading;   /* the one that was skipped, or NULL */
  GlassTree *tree; /* if there are several cells, its root adds the last to the rest */
  gboolean uses_answer;
  gboolean carries_on; /* it begins with an operator; the tree lacks that if it is not a sign */
} GlassPaste;

typedef enum {
  GLASS_READ_DEFAULT = 0,
  GLASS_READ_HAS_ANSWER = 1 << 0,
  GLASS_READ_MAY_CARRY_ON = 1 << 1, /* there is a sum that "* 2" could go on from */
} GlassReadFlags;

GlassPaste *glass_paste_read (const char *text, gsize length, const GlassLocale *locale,
                              GlassReadFlags flags, GError **error);
void glass_paste_free (GlassPaste *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassPaste, glass_paste_free)
