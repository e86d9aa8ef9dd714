#include "config.h"

#include "glass-cell.h"

#include <glib/gi18n-lib.h>

#define MAX_WAITING 512

struct _GlassCellQueue {
  GlassSession *session;
  GlassEffort effort;
  GHookFunc finished;
  gpointer user_data;

  GlassTree *tree; /* that of the cell which is being looked at */
  GlassDefinitions *rates;
  GQueue waiting; /* every cell without an outcome, by line */
  GQueue ready;   /* those whose inputs have finished, and that are still to be started */
  guint64 last_serial;
  guint64 n_evaluations;
};

GlassCellQueue *
glass_cell_queue_new (GlassSession *session, GlassEffort effort, GHookFunc finished,
                      gpointer user_data)
{
  return g_memdup2 (&(GlassCellQueue){ session, effort, finished, user_data, glass_tree_new () },
                    sizeof (GlassCellQueue));
}

void
glass_cell_queue_free (GlassCellQueue *self)
{
  g_warn_if_fail (self->waiting.length == 0);
  glass_definitions_set (&self->rates, NULL);
  glass_tree_free (self->tree);
  g_free (self);
}

void
glass_cell_queue_set_rates (GlassCellQueue *self, GlassDefinitions *definitions)
{
  glass_definitions_set (&self->rates, definitions);
}

gboolean
glass_sheet_cell_holds (const GlassSheetCell *self, const GlassSheetCell *rate)
{
  if (!glass_sheet_cell_is_finished (self) && self->queue == NULL)
    return FALSE;
  if (self->rate.serial == (rate != NULL ? rate->serial : 0))
    return TRUE;

  /* Other rates change nothing for a value that used none, or for text that did not parse. */
  return self->answer != NULL
           ? !glass_rate_origin_is_set (self->answer->type.rates) && self->rate_head == NULL
           : self->tree == NULL && !self->is_sum;
}

void
glass_sheet_cell_free (GlassSheetCell *self)
{
  g_assert (self->queue == NULL);
  g_clear_pointer (&self->answer, glass_answer_unref);
  g_clear_pointer (&self->error, g_error_free);
  g_free (self->tree);
  glass_definitions_set (&self->rates, NULL);
  g_free (self->rate_head);
  g_free (self->remark);
  g_free (self);
}

static GlassSheetCell *
cell_new (GlassCellQueue *self, guint n_inputs)
{
  GlassSheetCell *cell = g_malloc (sizeof *cell + n_inputs * sizeof *cell->inputs);

  *cell = (GlassSheetCell){ ++self->last_serial, .link = { cell }, .n_inputs = n_inputs };
  return cell;
}

/* Evaluating */

static void
use_rates_of (GlassCellQueue *self, const GlassSheetCell *cell)
{
  glass_session_set_definitions (self->session,
                                 cell->rate.serial != 0 ? cell->rate.cell->rates : self->rates);
}

static gboolean
is_below_lost_rate (const GlassSheetCell *cell)
{
  return cell->rate.serial != 0 &&
         (cell->rate.cell->error != NULL || cell->rate.cell->has_lost_rate);
}

static void
define_rate (GlassCellQueue *self, GlassSheetCell *cell)
{
  use_rates_of (self, cell);
  if (cell->answer != NULL)
    g_free (glass_session_define_variable (self->session, cell->rate_head, cell->answer));
  glass_definitions_set (&cell->rates, glass_session_get_definitions (self->session));
  cell->has_lost_rate = is_below_lost_rate (cell);
}

static void
finish (GlassSheetCell *cell)
{
  GlassCellQueue *self = g_steal_pointer (&cell->queue);
  g_autoptr (GSList) waiters = g_slist_reverse (g_steal_pointer (&cell->waiters));

  if (cell->rate_head != NULL)
    define_rate (self, cell);
  g_queue_unlink (&self->waiting, &cell->link);
  for (GSList *link = waiters; link != NULL; link = link->next)
    if (--((GlassSheetCell *) link->data)->n_awaited == 0)
      g_queue_push_tail (&self->ready, link->data);
}

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassSheetCell *cell = user_data;
  GlassCellQueue *self = cell->queue;

  cell->request = 0;

  /* An older rate or the bank's must not stand in for one that the user has got wrong. */
  if (is_below_lost_rate (cell) && (answer != NULL ? glass_rate_origin_is_set (answer->type.rates)
                                                   : glass_error_get_wanted_rate (error) != NULL))
    glass_set_error (&cell->error, GLASS_ERROR_SYNTAX, 0,
                     _ ("An exchange rate above has an error"));
  else if (answer != NULL)
    cell->answer = glass_answer_ref (answer);
  else
    cell->error = g_error_copy (error);
  finish (cell);
  self->finished (self->user_data);
}

static guint
find_position (const GlassTree *tree, guint place)
{
  for (guint i = 0; i < tree->nodes->len; i++) {
    const GlassNode *node = &g_array_index (tree->nodes, GlassNode, i);

    if (node->op == GLASS_OP_HELD &&
        g_ascii_strtoull (glass_tree_get_text (tree, node), NULL, 10) == place)
      return node->position;
  }
  return 0;
}

GError *
glass_error_move (const GError *error, guint position)
{
  GError *moved = NULL;

  glass_set_error (&moved, error->code, position, "%s", error->message);
  if (glass_error_get_wanted_rate (error) != NULL)
    glass_error_set_wanted_rate (moved, glass_error_get_wanted_rate (error));
  return moved;
}

/* A cell whose input has failed fails too, with the same code. */
static void
inherit_error (GlassSheetCell *cell, const GlassTree *tree, guint place)
{
  const GlassCellInput *input = &cell->inputs[place];
  const GError *cause = input->cell->error;
  guint position = find_position (tree, place);

  if (input->name != NULL)
    glass_set_error (&cell->error, cause->code, position,
                     _ ("“%s” has an error where it is defined"), input->name->word.spelling);
  else if (place == 0)
    glass_set_error (&cell->error, cause->code, position, _ ("The line above has an error"));
  else if (cell->is_sum && !input->cell->is_sum)
    glass_set_error (&cell->error, cause->code, position,
                     _ ("One of the lines to be added has an error"));
  else
    cell->error = glass_error_move (cause, position);
}

static void
check_terms (GlassSheetCell *cell)
{
  GlassTotalTerms terms = 0;

  for (guint i = 1; i < cell->n_inputs; i++)
    glass_total_terms_add (&terms, &cell->inputs[i].cell->answer->type,
                           cell->inputs[i].cell->hints);
  cell->remark = g_strdup (glass_total_terms_check (terms, &cell->error));
}

/* The result holds until the next call. */
static GlassTree *
load_tree (GlassCellQueue *self, const GlassSheetCell *cell)
{
  if (!cell->is_sum) {
    glass_tree_unpack (self->tree, cell->tree);
    return self->tree;
  }

  glass_tree_reset (self->tree);
  for (guint i = 1; i < cell->n_inputs; i++) {
    glass_tree_append_place (self->tree, GLASS_OP_HELD, 0, i);
    if (i > 1)
      glass_tree_append (self->tree, GLASS_OP_ADD, 2, 0, NULL);
  }
  return self->tree;
}

static void
submit (GlassCellQueue *self, GlassSheetCell *cell, GlassTree *tree)
{
  g_autoptr (GPtrArray) values = cell->n_inputs > 1 ? g_ptr_array_sized_new (cell->n_inputs) : NULL;
  GlassPaste paste = { .tree = tree, .values = values, .variable = cell->rate_head };

  paste.uses_answer = cell->n_inputs > 0 && cell->inputs[0].serial != 0;
  glass_session_set_answer (self->session, paste.uses_answer ? cell->inputs[0].cell->answer : NULL);
  for (guint i = 1; i < cell->n_inputs; i++)
    g_ptr_array_add (values, cell->inputs[i].cell->answer);

  use_rates_of (self, cell);
  self->n_evaluations++;
  cell->request =
    glass_session_evaluate_paste (self->session, &paste, self->effort, answered_cb, cell);
}

static void
start (GlassCellQueue *self, GlassSheetCell *cell)
{
  GlassTree *tree = load_tree (self, cell);

  for (guint i = 0; i < cell->n_inputs && cell->error == NULL; i++) {
    const GlassCellInput *input = &cell->inputs[i];

    if (input->serial == 0)
      continue;
    if (input->cell->error != NULL)
      inherit_error (cell, tree, i);
    else if (input->name == NULL && i > 0 && !cell->is_sum && cell->remark == NULL)
      cell->remark = g_strdup (input->cell->remark);
  }
  if (cell->is_sum && cell->error == NULL)
    check_terms (cell);

  /* A line that says only "total" has the answer of its sum. */
  if (cell->error == NULL && !cell->is_sum && cell->rate_head == NULL && tree->nodes->len == 1 &&
      cell->n_inputs == 2 && cell->inputs[1].name == NULL)
    cell->answer = glass_answer_ref (cell->inputs[1].cell->answer);

  if (glass_sheet_cell_is_finished (cell))
    finish (cell);
  else
    submit (self, cell, tree);
}

gboolean
glass_cell_queue_step (GlassCellQueue *self, gint64 timeout)
{
  if (self->ready.length > 0) {
    start (self, g_queue_pop_head (&self->ready));
    return TRUE;
  }

  /* The inputs of the first cell are above it, so it has been sent. */
  const GlassSheetCell *first = g_queue_peek_head (&self->waiting);
  return first == NULL || glass_session_wait (self->session, first->request, timeout) ||
         self->ready.length > 0;
}

/* Making cells */

static gboolean
has_inputs (const GlassSheetCell *cell, GlassCellSite site, const GlassCellInput *inputs,
            guint n_inputs)
{
  if (cell == NULL || !glass_sheet_cell_holds (cell, site.rate) || cell->n_inputs != n_inputs)
    return FALSE;

  for (guint i = 0; i < n_inputs; i++)
    if (cell->inputs[i].serial != inputs[i].serial)
      return FALSE;
  return TRUE;
}

static void
await (GlassSheetCell *cell, GlassCellInput input)
{
  if (input.serial != 0 && !glass_sheet_cell_is_finished (input.cell)) {
    input.cell->waiters = g_slist_prepend (input.cell->waiters, cell);
    cell->n_awaited++;
  }
}

static void
stop_awaiting (GlassSheetCell *cell, GlassCellInput input)
{
  if (input.serial != 0)
    input.cell->waiters = g_slist_remove (input.cell->waiters, cell);
}

static void
put (GlassCellQueue *self, GlassSheetCell **place, GlassCellSite site, const GlassTree *tree,
     const char *rate_head, const GlassCellInput *inputs, guint n_inputs)
{
  GlassSheetCell *cell = cell_new (self, n_inputs);

  g_clear_pointer (place, glass_sheet_cell_free);
  *place = cell;
  cell->queue = self;
  cell->line = site.line;
  cell->tree = tree != NULL ? glass_tree_pack (tree) : NULL;
  cell->rate_head = g_strdup (rate_head);
  cell->is_sum = tree == NULL;
  g_queue_push_tail_link (&self->waiting, &cell->link);

  if (site.rate != NULL)
    await (cell, cell->rate = GLASS_CELL_INPUT (site.rate, NULL));
  for (guint i = 0; i < n_inputs; i++)
    await (cell, cell->inputs[i] = inputs[i]);

  /* Sums take their turn, since a total of a long sheet makes hundreds at once. */
  if (cell->n_awaited == 0 && cell->is_sum)
    g_queue_push_tail (&self->ready, cell);
  else if (cell->n_awaited == 0)
    start (self, cell);
}

void
glass_cell_queue_put_tree (GlassCellQueue *self, GlassSheetCell **place, GlassCellSite site,
                           const GlassTree *tree, const char *rate_head,
                           const GlassCellInput *inputs, guint n_inputs)
{
  if (!has_inputs (*place, site, inputs, n_inputs) || (*place)->tree == NULL ||
      !glass_tree_equal (load_tree (self, *place), tree))
    put (self, place, site, tree, rate_head, inputs, n_inputs);
}

void
glass_cell_queue_put_sum (GlassCellQueue *self, GlassSheetCell **place, GlassCellSite site,
                          const GlassCellInput *terms, guint n_inputs)
{
  if (!has_inputs (*place, site, terms, n_inputs) || !(*place)->is_sum)
    put (self, place, site, NULL, NULL, terms, n_inputs);
}

void
glass_cell_queue_put_error (GlassCellQueue *self, GlassSheetCell **place, GError *error)
{
  g_clear_pointer (place, glass_sheet_cell_free);
  *place = cell_new (self, 0);
  (*place)->error = error;
}

GlassSheetCell *
glass_cell_queue_make_value (GlassCellQueue *self, GlassAnswer *answer)
{
  GlassSheetCell *cell = cell_new (self, 0);

  cell->answer = glass_answer_ref (answer);
  return cell;
}

void
glass_cell_queue_cancel_from (GlassCellQueue *self, guint line)
{
  GlassSheetCell *cell;

  while ((cell = g_queue_peek_tail (&self->waiting)) != NULL && cell->line >= line) {
    if (cell->n_awaited == 0 && cell->request == 0)
      g_queue_remove (&self->ready, cell);
    for (guint i = 0; cell->n_awaited > 0 && i < cell->n_inputs; i++)
      stop_awaiting (cell, cell->inputs[i]);
    stop_awaiting (cell, cell->rate);

    glass_session_cancel (self->session, cell->request);
    g_queue_unlink (&self->waiting, &cell->link);
    cell->queue = NULL;
  }
}

guint
glass_cell_queue_get_first_line (const GlassCellQueue *self)
{
  return self->waiting.head != NULL ? ((GlassSheetCell *) self->waiting.head->data)->line
                                    : G_MAXUINT;
}

gboolean
glass_cell_queue_is_full (const GlassCellQueue *self)
{
  return self->waiting.length >= MAX_WAITING;
}

guint64
glass_cell_queue_count_evaluations (const GlassCellQueue *self)
{
  return self->n_evaluations;
}
