#pragma once

#include <glib.h>

typedef enum {
  GLASS_ANGLE_DEGREES,
  GLASS_ANGLE_RADIANS,
} GlassAngle;

/* Operands are called a and b, in the order in which they are written. */
typedef enum {
  GLASS_OP_NUMBER, /* the node's text: ASCII digits[.digits][e[-]digits] */
  GLASS_OP_HELD,   /* an earlier result; the node's text is its place in the request's list */
  GLASS_OP_PI,
  GLASS_OP_E,

  GLASS_OP_NEGATE,
  GLASS_OP_PERCENT, /* a / 100 */
  GLASS_OP_DEGREES, /* a°, as an angle in the current unit */
  GLASS_OP_FACTORIAL,

  GLASS_OP_ADD,
  GLASS_OP_SUBTRACT,
  GLASS_OP_ADD_SHARE,      /* a + a × b, where b is a percentage and so already a hundredth */
  GLASS_OP_SUBTRACT_SHARE, /* a − a × b */
  GLASS_OP_MULTIPLY,
  GLASS_OP_DIVIDE,
  GLASS_OP_MOD,
  GLASS_OP_POWER,
  GLASS_OP_POWER_OF, /* b to the power of a */

  GLASS_OP_SQRT,
  GLASS_OP_CBRT,
  GLASS_OP_ROOT, /* the b-th root of a */
  GLASS_OP_EXP,
  GLASS_OP_LN,
  GLASS_OP_LOG10,
  GLASS_OP_LOG2,
  GLASS_OP_LOG, /* the logarithm of a to base b */
  GLASS_OP_ABS,
  GLASS_OP_FLOOR,
  GLASS_OP_CEIL,
  GLASS_OP_ROUND, /* a to a whole number, or to b decimals if there is a b */
  GLASS_OP_GAMMA,
  GLASS_OP_SIN,
  GLASS_OP_COS,
  GLASS_OP_TAN,
  GLASS_OP_ASIN,
  GLASS_OP_ACOS,
  GLASS_OP_ATAN,
  GLASS_OP_SINH,
  GLASS_OP_COSH,
  GLASS_OP_TANH,
  GLASS_OP_ASINH,
  GLASS_OP_ACOSH,
  GLASS_OP_ATANH,
  GLASS_OP_MIN, /* these four take one operand or more */
  GLASS_OP_MAX,
  GLASS_OP_GCD,
  GLASS_OP_LCM,
  GLASS_OP_NCR,
  GLASS_OP_NPR,

  GLASS_N_OPS
} GlassOp;

typedef struct {
  const char *name; /* in saved values; NULL for a number and for a held value */
  guint min_operands;
  guint max_operands;
} GlassOpInfo;

const GlassOpInfo *glass_op_get_info (GlassOp op);
gboolean glass_op_find (const char *name, GlassOp *op);

typedef struct {
  GlassOp op;
  guint n_operands;
  guint position; /* in characters, for errors */
  guint text;     /* an offset into the tree's texts */
} GlassNode;

/* A parsed sum in postfix order: each node follows its operands, and the last is the root. It is
 * flat so that a sum of any length is walked without recursion and sent to the worker as it is. */
typedef struct {
  GArray *nodes;  /* of GlassNode */
  GString *texts; /* NUL-terminated, one after another */
} GlassTree;

GlassTree *glass_tree_new (void);
void glass_tree_free (GlassTree *self);

/* @text is NULL for all but numbers and held values. */
void glass_tree_append (GlassTree *self, GlassOp op, guint n_operands, guint position,
                        const char *text);

static inline const char *
glass_tree_get_text (const GlassTree *self, const GlassNode *node)
{
  return self->texts->str + node->text;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTree, glass_tree_free)
