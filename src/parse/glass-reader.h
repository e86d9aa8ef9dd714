#pragma once

#include "glass-locale.h"
#include "glass-names.h"
#include "glass-tree.h"

/* The entry point for parsing complete text, such as a paste: it validates, scans and parses. For
 * text that is still being typed, see glass-partial-parse.h. */

/* A parsed paste: one expression, or the cells of a column or a row. */
typedef struct {
  GlassTokens *tokens;
  GArray *cells;   /* of GlassRange; just one for a single expression */
  char *heading;   /* the heading that was skipped, or NULL */
  GlassTree *tree; /* with several cells, the root adds the last cell to the rest */
  gboolean uses_answer;
  GPtrArray *values;   /* the values of its variables: held values 1 and up; or NULL */
  char *variable;      /* the variable that it defines, or NULL */
  GlassName *function; /* the function that it defines (then no tokens or tree), or NULL */
  gboolean carries_on; /* it begins with an operator, which the tree omits unless + or − */
  GArray *spans;       /* of GlassCell; only for use while the text is read */
} GlassPaste;

typedef enum {
  GLASS_READ_DEFAULT = 0,
  GLASS_READ_HAS_ANSWER = 1 << 0,   /* "ans" is held value 0 */
  GLASS_READ_MAY_CARRY_ON = 1 << 1, /* a paste such as "* 2" has an expression to continue */
  GLASS_READ_PLOT = 1 << 2,         /* as glass_partial_parse_new_plot() does; nothing is defined */
} GlassReadFlags;

/* Parses @length bytes of untrusted @text. It may use @names, which may be NULL, or be a
 * definition, which the caller must apply. */
GlassPaste *glass_paste_read (const char *text, gsize length, const GlassLocale *locale,
                              GlassReadFlags flags, const GlassNames *names, GError **error);

/* For reading many texts, of which each replaces the one before and reuses its memory. After a
 * failure, @self can only be filled again or freed. */
GlassPaste *glass_paste_new (void);
gboolean glass_paste_fill (GlassPaste *self, const char *text, gsize length,
                           const GlassLocale *locale, GlassReadFlags flags, const GlassNames *names,
                           GError **error);

void glass_paste_free (GlassPaste *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassPaste, glass_paste_free)
