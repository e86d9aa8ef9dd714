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

/* What one run of the parser is given, and what it finds out besides the tree. */
typedef struct {
  /* Set by the caller. */
  gboolean has_answer;      /* ans means something: the held value after those of the tokens */
  gboolean closes_brackets; /* brackets that are open at the end are no error */
  guint end_position;
  gboolean only_checks; /* the tree is not wanted, so the user's functions are not followed */

  /* Set by the parser. */
  guint n_held;     /* of the tokens */
  guint n_followed; /* tokens, in the bodies of functions */
  gboolean uses_answer;
  GPtrArray *values; /* of the variables used, which are the held values after ans; or NULL */
  GlassDoubt doubts[GLASS_N_DOUBTS]; /* the last of each kind */
} GlassParse;
