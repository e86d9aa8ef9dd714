#pragma once

#include <glib.h>

/* The operations of glass-function-table.h, and what both processes know about them. Their numbers
 * change from build to build and have no order; saved values use their names. */
typedef enum {
#define ROW(id, ...) GLASS_OP_##id,
#include "glass-function-table.h"

  GLASS_N_OPS
} GlassOp;

/* No operation, where that is an option. No row refers to the operation of a plain number. */
#define GLASS_OP_NONE GLASS_OP_NUMBER
G_STATIC_ASSERT (GLASS_OP_NONE == 0);

typedef enum {
  GLASS_OP_HAS_TEXT = 1 << 0,    /* its node has a text, such as a unit */
  GLASS_OP_TAKES_POWER = 1 << 1, /* a power can follow its name, as in sin² x */
  GLASS_OP_ONLY_SHOWS = 1 << 2,  /* its value is its operand, shown in another way */
  GLASS_OP_TAKES_ANGLE = 1 << 3, /* a plain operand is in the angle unit */
} GlassOpFlags;

/* The head of glass-function-table.h explains these. Strings may be NULL, and are untranslated. */
typedef struct {
  const char *name;
  guint min_operands;
  guint max_operands;
  const char *spellings; /* with spaces between them */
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

/* Looks for the @name that an operation has in saved values. */
gboolean glass_op_find (const char *name, GlassOp *op);

static inline gboolean
glass_op_has_flag (GlassOp op, GlassOpFlags flag)
{
  return (glass_op_get_info (op)->flags & flag) != 0;
}
