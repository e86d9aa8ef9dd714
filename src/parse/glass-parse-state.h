#pragma once

#include "glass-tokens.h"

/* The two sides of an operation. Both are empty if there is no such operation. */
typedef struct {
  GlassRange left;
  GlassRange right;
} GlassOperands;

/* The options for one run of the parser, and its results other than the tree. */
typedef struct {
  /* Set by the caller. */
  gboolean has_answer;      /* ans is defined; its index follows the tokens' held values */
  gboolean closes_brackets; /* brackets left open at the end are not an error */
  guint end_position;
  gboolean only_checks; /* check syntax only; do not inline user-defined functions */
  gboolean plots;       /* make the tree of the graph; see glass_partial_parse_new_plot() */

  /* Set by the parser. */
  guint n_held;     /* the number of held values in the tokens */
  guint n_followed; /* the number of tokens inlined from function bodies */
  gint64 now; /* the moment that "now" and "today" stand for, in seconds; 0 if neither is used */
  gboolean uses_answer;
  guint n_bodies;         /* of the last binder in the tree */
  gboolean is_equation;   /* it has an "=" outside all brackets */
  gboolean lacks_unknown; /* the error is only that x has no value */
  GPtrArray *values;      /* the variables' values, indexed as held values after ans; or NULL */
  GlassOperands doubtful_product; /* the last disputed product, such as 8/2(1+3) */
} GlassParse;
