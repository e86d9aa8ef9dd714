#include "glass-saved-steps.h"

#include "glass-derivation.h"
#include "glass-radix.h"

#include <string.h>

/* In bytes. If the steps of a value are longer, only its ball is saved. */
#define MAX_CHAIN_SIZE 4096

/* Marks a step that follows today's rules for percentages, angles, temperatures and rpm. */
#define VERSION_2 "v2"

#define DIGITS "0123456789"

static const char *const angles[] = {
  [GLASS_ANGLE_DEGREES] = "deg",
  [GLASS_ANGLE_RADIANS] = "rad",
};

typedef struct {
  GPtrArray *lines;
  GPtrArray *written; /* the true value of each line */
  gsize size;
} Chain;

static char *
dup_encoding (const GlassTrueValue *held)
{
  const char *encoding = glass_true_value_get_encoding (held);
  const char *history = strstr (encoding, GLASS_ENCODING_HISTORY);

  return history != NULL ? g_strndup (encoding, history - encoding) : g_strdup (encoding);
}

static gboolean add_held (Chain *chain, const GlassTrueValue *held, guint *step);

static gboolean
write_node (Chain *chain, const GlassDerivation *derivation, const GlassNode *node, GString *line)
{
  const GlassOpInfo *info = glass_op_get_info (node->op);
  const char *text = derivation->texts + node->text;
  guint step;

  if (node->op == GLASS_OP_HELD) {
    if (!add_held (chain, derivation->held[g_ascii_strtoull (text, NULL, 10)], &step))
      return FALSE;
    g_string_append_printf (line, " $%u", step);
    return TRUE;
  }

  g_string_append_printf (line, " %s", node->op == GLASS_OP_NUMBER ? text : info->name);
  if (info->max_operands > info->min_operands)
    g_string_append_printf (line, "/%u", node->n_operands);
  if (info->flags & GLASS_OP_HAS_TEXT) {
    gsize start = line->len;

    g_string_append_printf (line, ":%s", text);
    g_strdelimit (line->str + start, " ", '_');
  }
  return TRUE;
}

/* Sets @step to the line that gives @held. FALSE if the chain is too long. */
static gboolean
add_held (Chain *chain, const GlassTrueValue *held, guint *step)
{
  const GlassDerivation *derivation = glass_true_value_get_derivation (held);
  g_autoptr (GString) line = NULL;

  if (g_ptr_array_find (chain->written, held, step))
    return TRUE;

  /* Count a derivation's least size before following its values, to bound the recursion. */
  gsize advance = derivation != NULL
                    ? strlen (angles[derivation->step.angle]) + 2UL * derivation->step.n_nodes
                    : 0;
  chain->size += advance;
  if (chain->size > MAX_CHAIN_SIZE)
    return FALSE;

  if (derivation == NULL) {
    g_autofree char *encoding = dup_encoding (held);

    line = g_string_new (encoding);
  } else {
    GlassArithmetic arithmetic = derivation->step.arithmetic;

    line = g_string_new (angles[derivation->step.angle]);
    g_string_append (line, arithmetic.is_version_1 ? "" : " " VERSION_2);
    g_string_append (line, arithmetic.is_complex ? " complex" : "");
    if (arithmetic.word_size > 0)
      g_string_append_printf (line, " %sint%u", arithmetic.is_signed ? "" : "u",
                              arithmetic.word_size);
    for (guint i = 0; i < derivation->step.n_nodes; i++)
      if (!write_node (chain, derivation, &derivation->nodes[i], line))
        return FALSE;
  }

  chain->size += line->len - advance;
  *step = chain->lines->len;
  g_ptr_array_add (chain->lines, g_strdup (line->str));
  g_ptr_array_add (chain->written, (gpointer) held);
  return chain->size <= MAX_CHAIN_SIZE;
}

GStrv
glass_saved_steps_write (const GlassTrueValue *held)
{
  g_autoptr (GPtrArray) written = g_ptr_array_new ();
  Chain chain = { g_ptr_array_new_with_free_func (g_free), written };
  guint step;

  if (!add_held (&chain, held, &step)) {
    g_ptr_array_set_size (chain.lines, 0);
    g_ptr_array_add (chain.lines, dup_encoding (held));
  }
  g_ptr_array_add (chain.lines, NULL);
  return (GStrv) g_ptr_array_free (chain.lines, FALSE);
}

static const char *
skip_digits (const char *text)
{
  return g_ascii_isdigit (*text) ? text + strspn (text, DIGITS) : "?";
}

static gboolean
is_number (const char *word)
{
  guint base = glass_radix_of (word);

  if (base != 10) {
    for (word += 2; (guint) g_ascii_xdigit_value (*word) < base; word++)
      if (word[1] == '\0')
        return TRUE;
    return FALSE;
  }

  word = skip_digits (word);
  if (*word == '.')
    word = skip_digits (word + 1);
  if (*word == 'e')
    word = skip_digits (word + (word[1] == '-' ? 2 : 1));
  return *word == '\0';
}

static gboolean
is_below (const char *text, guint limit)
{
  return limit > 0 && g_ascii_string_to_unsigned (text, 10, 0, limit - 1, NULL, NULL);
}

/* Ends @word at the first @mark, and returns the text after the mark; NULL if there is none. */
static char *
cut (char *word, char mark)
{
  char *found = strchr (word, mark);

  if (found != NULL)
    *found++ = '\0';
  return found;
}

/* Modifies @word. */
static gboolean
read_node (GlassTree *tree, char *word, guint n_earlier)
{
  if (*word == '$' ? is_below (word + 1, n_earlier) : is_number (word)) {
    glass_tree_append (tree, *word == '$' ? GLASS_OP_HELD : GLASS_OP_NUMBER, 0, 0,
                       word + (*word == '$'));
    return TRUE;
  }

  char *text = cut (word, ':');
  const char *count = cut (word, '/');
  GlassOp op;
  if (!glass_op_find (word, &op))
    return FALSE;

  const GlassOpInfo *info = glass_op_get_info (op);
  guint64 n_operands = info->min_operands;
  if ((count != NULL && !g_ascii_string_to_unsigned (count, 10, info->min_operands,
                                                     info->max_operands, &n_operands, NULL)) ||
      n_operands > tree->depth || glass_op_has_flag (op, GLASS_OP_HAS_TEXT) != (text != NULL) ||
      (op == GLASS_OP_ARGUMENT && !is_below (text, tree->depth)))
    return FALSE;

  glass_tree_append (tree, op, n_operands, 0, text != NULL ? g_strdelimit (text, "_", ' ') : NULL);
  return TRUE;
}

static GlassTrueValue *
read_step (const char *line, const GPtrArray *earlier)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassAngle angle = 0;
  GlassArithmetic arithmetic = { .is_version_1 = TRUE };

  if (words[0] == NULL)
    return NULL;
  while (angle < G_N_ELEMENTS (angles) && !g_str_equal (words[0], angles[angle]))
    angle++;

  /* The worker checks an encoding when it is used. */
  if (angle == G_N_ELEMENTS (angles))
    return glass_true_value_new (line, NULL);

  for (char **word = words + 1; *word != NULL; word++)
    if (g_str_equal (*word, VERSION_2))
      arithmetic.is_version_1 = FALSE;
    else if (g_str_equal (*word, "complex"))
      arithmetic.is_complex = TRUE;
    else if (!glass_arithmetic_read_word (&arithmetic, *word) &&
             !read_node (tree, *word, earlier->len))
      return NULL;
  if (tree->depth != 1)
    return NULL;
  return glass_true_value_new ("", glass_derivation_new (tree, angle, arithmetic,
                                                         (GlassTrueValue **) earlier->pdata,
                                                         earlier->len));
}

GlassTrueValue *
glass_saved_steps_read (const char *const *steps)
{
  g_autoptr (GPtrArray) held =
    g_ptr_array_new_with_free_func ((GDestroyNotify) glass_true_value_unref);
  GlassTrueValue *last = NULL;
  gsize size = 0;

  for (; *steps != NULL; steps++) {
    last = read_step (*steps, held);
    if (last == NULL)
      return NULL;

    g_ptr_array_add (held, last);
    size += strlen (*steps);
    if (size > MAX_CHAIN_SIZE && glass_true_value_get_derivation (last) != NULL)
      return NULL;
  }
  return last != NULL ? glass_true_value_ref (last) : NULL;
}
