#pragma once

#include <glib.h>

typedef enum {
  GLASS_ANGLE_DEGREES,
  GLASS_ANGLE_RADIANS,
} GlassAngle;

/* The numbers that a sum is worked in. All zero, they are the real numbers, or the complex ones if
 * the sum has i in it. */
typedef struct {
  guint8 word_size; /* whole results wrap round at so many bits; 0 for never */
  guint8 is_signed;
  guint8 is_complex;
  guint8 is_version_1; /* a saved step that keeps the old rules; see docs/saved-values.md */
} GlassArithmetic;

/* Reads a word size, such as "int8" or "uint64". */
gboolean glass_arithmetic_read_word (GlassArithmetic *self, const char *name);

/* Operands are called a and b, in the order in which they are written. */
typedef enum {
  GLASS_OP_NUMBER, /* the node's text: ASCII digits[.digits][e[-]digits], or as in glass-radix.h */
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

  GLASS_OP_UNIT,    /* a times the unit in the node's text */
  GLASS_OP_CONVERT, /* a, given in the unit in the node's text */

  GLASS_OP_AND,
  GLASS_OP_OR,
  GLASS_OP_XOR,
  GLASS_OP_NOT,
  GLASS_OP_SHIFT_LEFT,
  GLASS_OP_SHIFT_RIGHT,

  GLASS_OP_HEX, /* these five are a itself, shown in another way */
  GLASS_OP_OCT,
  GLASS_OP_BIN,
  GLASS_OP_DEC,
  GLASS_OP_FACTOR,

  GLASS_OP_SUM,
  GLASS_OP_MEAN,
  GLASS_OP_MEDIAN,
  GLASS_OP_VAR, /* of a sample */
  GLASS_OP_STDEV,
  GLASS_OP_VARP, /* of a whole population */
  GLASS_OP_STDEVP,

  GLASS_OP_PMT,
  GLASS_OP_PV,
  GLASS_OP_FV,
  GLASS_OP_NPER,
  GLASS_OP_RATE,

  GLASS_OP_I,
  GLASS_OP_RE,
  GLASS_OP_IM,
  GLASS_OP_CONJ,
  GLASS_OP_ARG,

  /* A call of the user's function is its arguments, then its body, then GLASS_OP_CALL. */
  GLASS_OP_ARGUMENT, /* the node's text is how many operands were waiting before that argument */
  GLASS_OP_CALL,     /* its last operand */

  GLASS_N_OPS
} GlassOp;

typedef struct {
  const char *name; /* in saved values; NULL for a number and for a held value */
  guint min_operands;
  guint max_operands;
  gboolean has_text;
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
  guint depth;    /* how many operands wait for an operation; 1 in a whole sum */
} GlassTree;

GlassTree *glass_tree_new (void);
void glass_tree_free (GlassTree *self);

/* @text is NULL for an operation that has none. */
void glass_tree_append (GlassTree *self, GlassOp op, guint n_operands, guint position,
                        const char *text);

static inline const char *
glass_tree_get_text (const GlassTree *self, const GlassNode *node)
{
  return self->texts->str + node->text;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTree, glass_tree_free)
