#pragma once

#include "glass-tokens.h"

/* The places where people disagree on what a sum means. */
typedef enum {
  GLASS_DOUBT_PRODUCT, /* 8/2(1+3): left is worked out, then multiplied by right */
  GLASS_DOUBT_SHARE,   /* 50+10%: right is a share of left */
  GLASS_N_DOUBTS
} GlassDoubtKind;

typedef struct {
  GlassRange left;
  GlassRange right; /* empty if the sum raises no such doubt */
} GlassDoubt;

/* The options for one run of the parser, and its results other than the tree. */
typedef struct {
  /* Set by the caller. */
  gboolean has_answer;      /* ans is defined; its index follows the tokens' held values */
  gboolean closes_brackets; /* brackets left open at the end are not an error */
  guint end_position;
  gboolean only_checks; /* check syntax only; do not inline user-defined functions */

  /* Set by the parser. */
  guint n_held;     /* the number of held values in the tokens */
  guint n_followed; /* the number of tokens inlined from function bodies */
  gboolean uses_answer;
  GPtrArray *values; /* of the variables used, which are the held values after ans; or NULL */
  GlassDoubt doubts[GLASS_N_DOUBTS]; /* the last of each kind */
} GlassParse;
