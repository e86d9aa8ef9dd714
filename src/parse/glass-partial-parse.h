#pragma once

#include "glass-locale.h"
#include "glass-parser.h"
#include "glass-scanner.h"

/* A partial parse: the state of an expression that is still being typed. It tells text that is
 * merely unfinished from text that is wrong, and gives a tree for the live preview where it can. */

/* GLASS_CHAR_HELD in UTF-8. */
#define GLASS_TEXT_HELD "\ufffc"

/* Larger than the limit for a paste, because text grows when the editor rewrites it. */
#define GLASS_PARTIAL_PARSE_MAX_LENGTH (4 * GLASS_MAX_TEXT_LENGTH)

typedef enum {
  GLASS_PARTIAL_PARSE_EMPTY,      /* nothing to evaluate yet, as in "" or "−(" */
  GLASS_PARTIAL_PARSE_COMPLETE,   /* valid; there is a tree */
  GLASS_PARTIAL_PARSE_UNFINISHED, /* incomplete, like "2+si"; any tree is of the valid start */
  GLASS_PARTIAL_PARSE_AMBIGUOUS,  /* ambiguous, though more typing may settle it */
  GLASS_PARTIAL_PARSE_INVALID,    /* more typing cannot fix it */
  GLASS_PARTIAL_PARSE_FUNCTION,   /* a complete function definition; there is no tree */
} GlassPartialParseState;

/* The rules are those for pasted text, with two exceptions: a trailing operator is ignored, and
 * open brackets are closed. */
typedef struct {
  GlassPartialParseState state;
  GlassTokens *tokens; /* all the tokens, whatever the state */
  GlassRange range;    /* the tokens that the tree covers, in state WHOLE */
  GlassParse parse;
  GlassTree *tree; /* may be NULL */
  guint n_held;    /* the number of held values, which is also the index of ans */
  GError *error; /* why it cannot be committed; NULL if it can, or if there is nothing to commit */
} GlassPartialParse;

GlassPartialParse *glass_partial_parse_new (const char *text, const GlassLocale *locale,
                                            gboolean has_answer);

/* Like glass_partial_parse_new(), but the expression may use @names, which may be NULL. */
GlassPartialParse *glass_partial_parse_new_with_names (const char *text, const GlassLocale *locale,
                                                       gboolean has_answer,
                                                       const GlassNames *names);

/* Parses @text for its graph, or returns NULL if it has none. The root of the tree is a
 * GLASS_OP_PLOT. These have a graph: an expression in x, "y = …" in x, the definition of a function
 * of one number, an equation in one unknown, an integral, and plot(). */
GlassPartialParse *glass_partial_parse_new_plot (const char *text, const GlassLocale *locale,
                                                 gboolean has_answer, const GlassNames *names);

/* Whether @text, whose parse this is, lacks nothing but a value for x, and so has a graph. */
gboolean glass_partial_parse_is_curve (const GlassPartialParse *self, const char *text,
                                       const GlassLocale *locale);

void glass_partial_parse_free (GlassPartialParse *self);

/* Whether the error of @self is in the body of a call whose binding is not typed yet, as in
 * "sum(k²". */
gboolean glass_partial_parse_lacks_binding (const GlassPartialParse *self);

/* Scans @text without parsing it. */
GlassTokens *glass_scan_typed (const char *text, const GlassLocale *locale,
                               const GlassNames *names);

GlassTokens *glass_scan_typed_as (const char *text, GlassSource source, const GlassLocale *locale,
                                  const GlassNames *names);

/* Whether "=" after @text would be the sign of an equation, or bind a variable as it does after
 * "sum(k²; k". It would not after "sum(a; b" if b has a value: that is a complete list. */
gboolean glass_partial_parse_awaits_equals (const char *text, const GlassLocale *locale,
                                            const GlassNames *names);

/* Whether "=" after @text would begin a definition. Sets @error if @text has the right form but the
 * name is reserved or too long. */
gboolean glass_partial_parse_is_head (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassPartialParse, glass_partial_parse_free)
