#pragma once

#include <glib.h>

/* The operations of glass-function-table.h, as both the application and the worker see them. Their
 * numbers may change between builds and their order means nothing; saved values use their names. */
typedef enum {
#define ROW(id, ...) GLASS_OP_##id,
#include "glass-function-table.h"

  GLASS_N_OPS
} GlassOp;

/* Means "no operation" in optional fields. NUMBER is free for this, as no row refers to it. */
#define GLASS_OP_NONE GLASS_OP_NUMBER
G_STATIC_ASSERT (GLASS_OP_NONE == 0);

typedef enum {
  GLASS_OP_HAS_TEXT = 1 << 0,       /* its node has a text, such as a unit */
  GLASS_OP_TAKES_POWER = 1 << 1,    /* a power can follow its name, as in sin² x */
  GLASS_OP_ONLY_SHOWS = 1 << 2,     /* it only changes how its operand is shown, as "to hex" does */
  GLASS_OP_TAKES_ANGLE = 1 << 3,    /* an operand without a unit is in the current angle unit */
  GLASS_OP_TAKES_INFINITY = 1 << 4, /* a binder whose range can have ∞ at either end */
} GlassOpFlags;

#define GLASS_MAX_CURVES 4
#define GLASS_MAX_UNKNOWNS 8

/* The texts of a GLASS_OP_PLOT. */
#define GLASS_PLOT_CURVES "curves"
#define GLASS_PLOT_AREA "area"         /* an integrand; the bounds are its limits, and may be ∞ */
#define GLASS_PLOT_EQUATION "equation" /* two sides; any bounds are the range that is searched */

/* One row of glass-function-table.h, which explains the fields. Strings may be NULL, and
 * are untranslated. */
typedef struct {
  const char *name;
  guint min_operands;
  guint max_operands;
  const char *spellings; /* separated by spaces */
  const char *arguments; /* "x; [base]"; NULL for a constant */
  const char *description;
  const char *example;
  const char *keywords;
  const char *formula;
  GlassOpFlags flags;
  GlassOp inverse;
  GlassOp with_one_argument;
  GlassOp with_variable;
  GlassOp fold;
  gboolean is_binder;
} GlassOpInfo;

extern const GlassOpInfo glass_ops[GLASS_N_OPS];

static inline const GlassOpInfo *
glass_op_get_info (GlassOp op)
{
  return &glass_ops[op];
}

/* Finds an operation by the @name that it has in saved values. */
gboolean glass_op_find (const char *name, GlassOp *op);

static inline gboolean
glass_op_has_flag (GlassOp op, GlassOpFlags flag)
{
  return (glass_op_get_info (op)->flags & flag) != 0;
}
