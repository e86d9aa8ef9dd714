#pragma once

#include "glass-op.h"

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

/* Appends GLASS_OP_HELD or GLASS_OP_ARGUMENT, whose text is a @place. */
void glass_tree_append_place (GlassTree *self, GlassOp op, guint position, guint place);

static inline const char *
glass_tree_get_text (const GlassTree *self, const GlassNode *node)
{
  return self->texts->str + node->text;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTree, glass_tree_free)
