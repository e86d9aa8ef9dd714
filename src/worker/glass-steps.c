#include "glass-steps.h"

#include "glass-sum.h"

#include <string.h>

/* In bytes. A longer chain is saved as its ball. */
#define MAX_CHAIN_SIZE 4096

#define DIGITS "0123456789"

static const char *const angles[] = {
  [GLASS_ANGLE_DEGREES] = "deg",
  [GLASS_ANGLE_RADIANS] = "rad",
};

typedef struct {
  GPtrArray *lines;
  GPtrArray *written; /* the held value of each line */
  gsize size;
} Chain;

static char *
dup_summary (const GlassHeld *held)
{
  const char *summary = glass_held_get_summary (held);
  const char *history = strstr (summary, GLASS_SUMMARY_HISTORY);

  return history != NULL ? g_strndup (summary, history - summary) : g_strdup (summary);
}

static gboolean add_held (Chain *chain, const GlassHeld *held, guint *step);

static gboolean
write_node (Chain *chain, const GlassSum *sum, const GlassNode *node, GString *line)
{
  const GlassOpInfo *info = glass_op_get_info (node->op);
  const char *text = sum->texts + node->text;
  guint step;

  if (node->op == GLASS_OP_HELD) {
    if (!add_held (chain, sum->held[g_ascii_strtoull (text, NULL, 10)], &step))
      return FALSE;
    g_string_append_printf (line, " $%u", step);
    return TRUE;
  }

  g_string_append_printf (line, " %s", node->op == GLASS_OP_NUMBER ? text : info->name);
  if (info->max_operands > info->min_operands)
    g_string_append_printf (line, "/%u", node->n_operands);
  return TRUE;
}

/* Sets @step to the line that gives @held. FALSE if the chain is too long. */
static gboolean
add_held (Chain *chain, const GlassHeld *held, guint *step)
{
  const GlassSum *sum = glass_held_get_sum (held);
  g_autoptr (GString) line = NULL;

  if (g_ptr_array_find (chain->written, held, step))
    return TRUE;

  /* A sum is charged for before it is followed, which bounds the recursion. */
  gsize advance = sum != NULL ? strlen (angles[sum->step.angle]) + 2 * sum->step.n_nodes : 0;
  chain->size += advance;
  if (chain->size > MAX_CHAIN_SIZE)
    return FALSE;

  if (sum == NULL) {
    g_autofree char *summary = dup_summary (held);

    line = g_string_new (summary);
  } else {
    line = g_string_new (angles[sum->step.angle]);
    for (guint i = 0; i < sum->step.n_nodes; i++)
      if (!write_node (chain, sum, &sum->nodes[i], line))
        return FALSE;
  }

  chain->size += line->len - advance;
  *step = chain->lines->len;
  g_ptr_array_add (chain->lines, g_strdup (line->str));
  g_ptr_array_add (chain->written, (gpointer) held);
  return chain->size <= MAX_CHAIN_SIZE;
}

GStrv
glass_steps_write (const GlassHeld *held)
{
  g_autoptr (GPtrArray) written = g_ptr_array_new ();
  Chain chain = { g_ptr_array_new_with_free_func (g_free), written };
  guint step;

  if (!add_held (&chain, held, &step)) {
    g_ptr_array_set_size (chain.lines, 0);
    g_ptr_array_add (chain.lines, dup_summary (held));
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
  word = skip_digits (word);
  if (*word == '.')
    word = skip_digits (word + 1);
  if (*word == 'e')
    word = skip_digits (word + (word[1] == '-' ? 2 : 1));
  return *word == '\0';
}

/* @word is cut up. @depth counts the operands that wait for an operation. */
static gboolean
read_node (GlassTree *tree, char *word, guint n_earlier, guint *depth)
{
  char *slash = strchr (word, '/');
  guint64 number = 0;
  GlassOp op = GLASS_OP_NUMBER;
  const char *text = word;

  if (*word == '$') {
    op = GLASS_OP_HELD;
    text++;
    if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &number, NULL) || number >= n_earlier)
      return FALSE;
    number = 0;
  } else if (!is_number (word)) {
    text = NULL;
    if (slash != NULL)
      *slash = '\0';
    if (!glass_op_find (word, &op))
      return FALSE;

    const GlassOpInfo *info = glass_op_get_info (op);
    number = info->min_operands;
    if (slash != NULL && !g_ascii_string_to_unsigned (slash + 1, 10, info->min_operands,
                                                      info->max_operands, &number, NULL))
      return FALSE;
  }

  if (number > *depth)
    return FALSE;
  *depth += 1 - number;
  glass_tree_append (tree, op, number, 0, text);
  return TRUE;
}

static GlassHeld *
read_step (const char *line, const GPtrArray *earlier)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassAngle angle = 0;
  guint depth = 0;

  if (words[0] == NULL)
    return NULL;
  while (angle < G_N_ELEMENTS (angles) && !g_str_equal (words[0], angles[angle]))
    angle++;

  /* The worker checks a summary when it is used. */
  if (angle == G_N_ELEMENTS (angles))
    return glass_held_new (line, NULL);

  for (char **word = words + 1; *word != NULL; word++)
    if (!read_node (tree, *word, earlier->len, &depth))
      return NULL;
  if (depth != 1)
    return NULL;
  return glass_held_new ("",
                         glass_sum_new (tree, angle, (GlassHeld **) earlier->pdata, earlier->len));
}

GlassHeld *
glass_steps_read (const char *const *steps)
{
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_held_unref);
  GlassHeld *last = NULL;
  gsize size = 0;

  for (; *steps != NULL; steps++) {
    last = read_step (*steps, held);
    if (last == NULL)
      return NULL;

    g_ptr_array_add (held, last);
    size += strlen (*steps);
    if (size > MAX_CHAIN_SIZE && glass_held_get_sum (last) != NULL)
      return NULL;
  }
  return last != NULL ? glass_held_ref (last) : NULL;
}
