#pragma once

#include "glass-op.h"

/* The parser's output, which is sent to the worker for evaluation, and the modes that apply
 * to it. */

typedef enum {
  GLASS_ANGLE_DEGREES,
  GLASS_ANGLE_RADIANS,
} GlassAngle;

/* The number system in which an expression is evaluated. With all fields zero it is the real
 * numbers, or the complex numbers if the expression contains i. */
typedef struct {
  guint8 word_size; /* integer results wrap at this many bits; 0 for no wrapping */
  guint8 is_signed;
  guint8 is_complex;
  guint8 is_version_1; /* a saved step evaluated by the old rules; see docs/saved-values.md */
} GlassArithmetic;

/* Reads a word size, such as "int8" or "uint64". */
gboolean glass_arithmetic_read_word (GlassArithmetic *self, const char *name);

typedef struct {
  GlassOp op;
  guint n_operands;
  guint position; /* in characters, for errors */
  guint text;     /* an offset into the tree's texts */
} GlassNode;

/* A parsed expression in postfix order: each node follows its operands, and the last is the
 * root. Being flat, a tree of any size can be walked without recursion and sent to the worker as
 * it is. */
typedef struct {
  GArray *nodes;  /* of GlassNode */
  GString *texts; /* NUL-terminated, one after another */
  guint depth;    /* height of the operand stack; 1 for a complete expression */
} GlassTree;

GlassTree *glass_tree_new (void);
GlassTree *glass_tree_copy (const GlassTree *self);
void glass_tree_free (GlassTree *self);

/* Takes out every node, and keeps the memory. */
void glass_tree_reset (GlassTree *self);

/* A complete tree in one small block, for keeping many. Free it with g_free(). */
typedef struct _GlassPackedTree GlassPackedTree;

GlassPackedTree *glass_tree_pack (const GlassTree *self);

/* Makes @self the tree that was packed. */
void glass_tree_unpack (GlassTree *self, const GlassPackedTree *packed);

gboolean glass_tree_equal (const GlassTree *a, const GlassTree *b);

/* @text is NULL for an operation that has none. */
void glass_tree_append (GlassTree *self, GlassOp op, guint n_operands, guint position,
                        const char *text);

/* Appends a GLASS_OP_HELD or GLASS_OP_ARGUMENT node, with the index @place as its text. */
void glass_tree_append_place (GlassTree *self, GlassOp op, guint position, guint place);

static inline const char *
glass_tree_get_text (const GlassTree *self, const GlassNode *node)
{
  return self->texts->str + node->text;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassTree, glass_tree_free)
