#pragma once

#include "glass-locale.h"
#include "glass-names.h"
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
  GPtrArray *values;   /* of the variables that it uses: the held values from place 1 on; or NULL */
  char *variable;      /* the name that is to get its value, or NULL */
  GlassName *function; /* the function that it defines, or NULL; if so, it has no tokens or tree */
  gboolean carries_on; /* it begins with an operator; the tree lacks that if it is not a sign */
} GlassPaste;

typedef enum {
  GLASS_READ_DEFAULT = 0,
  GLASS_READ_HAS_ANSWER = 1 << 0,
  GLASS_READ_MAY_CARRY_ON = 1 << 1, /* there is a sum that "* 2" could go on from */
} GlassReadFlags;

GlassPaste *glass_paste_read (const char *text, gsize length, const GlassLocale *locale,
                              GlassReadFlags flags, GError **error);

/* The same, where the text may use @names or be a definition. Carrying that out is left to the
 * caller. @names may be NULL. */
GlassPaste *glass_paste_read_with_names (const char *text, gsize length, const GlassLocale *locale,
                                         GlassReadFlags flags, const GlassNames *names,
                                         GError **error);
void glass_paste_free (GlassPaste *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassPaste, glass_paste_free)
