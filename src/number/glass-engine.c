#include "config.h"

#include "glass-certify.h"
#include "glass-compiler.h"
#include "glass-complex-text.h"
#include "glass-encoding.h"
#include "glass-engine.h"
#include "glass-notation.h"
#include "glass-proof.h"
#include "glass-separation-bound.h"
#include "glass-solution.h"
#include "glass-target-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Extra bits of precision, beyond what the digits need. Each pass at least doubles them.
 */
#define FIRST_EXTRA 64
#define CARRIED_EXTRA 256 /* the first pass, if the result may be used again as ans */
#define PROOF_EXTRA 4096  /* proofs are tried from here on, and a preview stops here */
#define LAST_EXTRA 65536

/* After a pass this slow, give up on an open question instead of running out of time.
 */
#define SLOW_PASS (200 * G_TIME_SPAN_MILLISECOND)

/* The history of a value is the expressions that led to it, counted in terms. A short one is always
 * evaluated again when its ball is too wide, and a preview never evaluates a long one. */
#define SHORT_HISTORY 64
#define PREVIEW_HISTORY 2000
#define MAX_HISTORY (1 << 24)

/* What a ball is expected to lose, at worst, in each term that it passes through. */
#define LOST_BITS_PER_TERM 16

static const GlassBudget full_budget = { 1 << 25, 1 << 20, INFINITY };

struct _GlassEngine {
  GlassProofFunc on_proof;
  gpointer user_data;
  GlassProgram program;
  GArray *values; /* of each step */
  GlassCompiler *compiler;
  GString *encoding;
  GlassSolution solution;
  GlassSolution real_part; /* of a complex solution */
  GPtrArray *solutions;    /* of an equation that has several */
};

/* The state of one problem between its passes. The root is the real or the imaginary part. */
typedef struct {
  GlassEngine *engine;
  const GlassProblem *problem;
  GlassTerm *root;
  GlassBallHistory history;
  gboolean carries_ball; /* an earlier result was given only as a ball */
  gboolean carries_zero; /* that ball contains zero */
  slong digit_bits;
  slong extra;
  gboolean is_thorough; /* past PROOF_EXTRA, with the full budget and with proofs */
  guint n_proofs;
  GlassQuestion asked; /* the last question that a proof did not settle */
  GlassVerdict verdict;
  GlassCertainty certainty;
  GlassPass pass;
  gboolean keeps_ball; /* the encoding of the result has a ball */
  slong kept_precision;
} Search;

static void
search_clear (Search *search)
{
  glass_pass_clear (&search->pass);
  glass_exact_clear (&search->asked.value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

GlassEngine *
glass_engine_new (GlassProofFunc on_proof, gpointer user_data)
{
  GlassEngine *self = g_new (GlassEngine, 1);

  *self = (GlassEngine){
    .on_proof = on_proof,
    .user_data = user_data,
    .values = g_array_new (FALSE, FALSE, sizeof (GlassValue)),
    .compiler = glass_compiler_new (),
    .encoding = g_string_new (NULL),
    .solutions = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_solution_free),
  };
  glass_solution_init (&self->solution);
  glass_solution_init (&self->real_part);
  glass_program_init (&self->program);
  return self;
}

void
glass_engine_free (GlassEngine *self)
{
  glass_program_clear (&self->program);
  g_array_unref (self->values);
  glass_compiler_free (self->compiler);
  g_string_free (self->encoding, TRUE);
  g_ptr_array_unref (self->solutions);
  glass_solution_clear (&self->solution);
  glass_solution_clear (&self->real_part);
  g_free (self);
  flint_cleanup_master ();
}

static gboolean
load_encoding (GlassEngine *self, Search *search, const char *encoding, GlassValue *value,
               GError **error)
{
  guint first = self->program.n_terms;
  GlassBallHistory history = { 0 };

  if (!glass_encoding_read (encoding, &self->program, value, &history)) {
    if (g_str_equal (encoding, GLASS_ENCODING_SOLUTIONS))
      glass_set_error (error, GLASS_ERROR_MANY_SOLUTIONS, 0,
                       _ ("Choose one of the solutions first"));
    else
      glass_set_error (error, GLASS_ERROR_SYNTAX, 0, _ ("An earlier result cannot be read"));
    return FALSE;
  }

  for (guint i = first; i < self->program.n_terms; i++) {
    const GlassTerm *term = glass_program_get_term (&self->program, i);

    search->carries_ball |= term->is_fixed;
    search->carries_zero |= term->is_fixed && arb_contains_zero (term->ball);
  }
  search->history.precision = MAX (search->history.precision, history.precision);
  search->history.n_terms = MAX (search->history.n_terms, history.n_terms);
  search->history.n_redone = MAX (search->history.n_redone, history.n_redone);
  return TRUE;
}

/* Leaves in @value only what carries on to later steps. */
static void
finish_step (GlassValue *value, const GlassStep *step, gboolean is_last)
{
  if (step->arithmetic.is_version_1)
    *value = (GlassValue){ value->number, value->unit };
  if (value->kind == GLASS_KIND_PERCENTAGE && value->number.im != NULL)
    value->kind = GLASS_KIND_NUMBER;
  if (!is_last)
    value->target = (GlassTarget){ 0 };
  value->angle = step->angle;
}

/* Returns the value of the last step. */
static const GlassValue *
load (GlassEngine *self, Search *search, GError **error)
{
  const GlassProblem *problem = search->problem;
  guint n_expressions = 0;

  glass_program_reset (&self->program);
  if (self->values->len < problem->n_steps)
    g_array_set_size (self->values, problem->n_steps);

  GlassValue *values = (gpointer) self->values->data;
  for (guint i = 0; i < problem->n_steps; i++) {
    const GlassStep *step = &problem->steps[i];

    /* Positions in an earlier expression would point at the wrong place in this one. */
    for (guint j = 0; i == problem->n_steps - 1 && j < self->program.n_terms; j++)
      glass_program_get_term (&self->program, j)->position = 0;

    n_expressions += step->encoding == NULL;
    if (step->encoding != NULL ? !load_encoding (self, search, step->encoding, &values[i], error)
                               : !glass_compiler_compile (self->compiler, &self->program, step,
                                                          values, &values[i], error))
      return NULL;

    if (step->encoding == NULL)
      finish_step (&values[i], step, i == problem->n_steps - 1);
  }

  search->history.n_terms = MIN (search->history.n_terms + self->program.n_terms, MAX_HISTORY);
  if (n_expressions > 1)
    search->history.n_redone = search->history.n_terms;
  return &values[problem->n_steps - 1];
}

/* The precision at which to keep a result's ball. Each use of ans widens the ball, and then its
 * history has to be evaluated again. A longer history gets more bits, so that this happens less. */
static slong
limit_carried (const Search *search, slong precision)
{
  slong limit = search->digit_bits + CARRIED_EXTRA + LOST_BITS_PER_TERM * search->history.n_terms;

  return MIN (precision, limit);
}

/* Tells the client, which limits the time of a proof. */
static GlassVerdict
ask_calcium (Search *search, const GlassPass *pass)
{
  GlassEngine *self = search->engine;

  search->n_proofs++;
  self->on_proof (TRUE, self->user_data);
  GlassVerdict verdict = glass_prove (&self->program, &pass->question, pass->precision);
  self->on_proof (FALSE, self->user_data);
  return verdict;
}

static gboolean
settle_in_routine (GlassPass *pass, gpointer data)
{
  Search *search = data;

  return glass_settle_by_separation (pass->program, &pass->question, pass) ||
         (search->n_proofs < search->problem->max_proofs &&
          ask_calcium (search, pass) == GLASS_VERDICT_IMPROVED);
}

static void
run_pass (GlassEngine *self, Search *search)
{
  GlassPass *pass = &search->pass;
  gboolean has_time = search->is_thorough && search->problem->effort != GLASS_EFFORT_PREVIEW;
  slong carried = limit_carried (search, search->history.precision);

  pass->digit_bits = search->digit_bits;
  pass->precision = MAX (search->digit_bits + search->extra, carried);
  pass->budget = has_time ? full_budget : GLASS_THRIFTY_BUDGET;
  pass->question.term = NULL;
  pass->question.message = NULL;
  pass->n_repeated = 0;
  pass->settle = search->is_thorough ? settle_in_routine : NULL;
  pass->settle_data = search;

  search->certainty =
    glass_program_run (&self->program, search->root, pass)
      ? glass_certify_digits (&self->solution, search->problem, search->root, pass)
      : GLASS_CERTAINTY_OPEN;
}

/* True if we fell back to a ball to save time, though the result may be an exact integer. */
static gboolean
may_be_whole (const Search *search)
{
  const GlassTerm *root = search->root;

  return search->pass.budget.refused && !search->is_thorough && !root->is_exact &&
         search->problem->effort != GLASS_EFFORT_PREVIEW &&
         glass_arb_bits (root->ball) < 4L * GLASS_MAX_WHOLE_DIGITS && arb_contains_int (root->ball);
}

/* Whether to evaluate the history again. Doing so at every step would take quadratic time, so if
 * the result can be shown without it, that happens only each time the history has doubled. */
static gboolean
deserves_history (const Search *search)
{
  const GlassBallHistory *history = &search->history;

  if (search->problem->effort == GLASS_EFFORT_PREVIEW && history->n_terms > PREVIEW_HISTORY)
    return FALSE;
  if (search->certainty == GLASS_CERTAINTY_OPEN ||
      (search->certainty == GLASS_CERTAINTY_LOOKS_ZERO && !search->carries_zero))
    return TRUE;
  return history->n_terms <= SHORT_HISTORY || history->n_terms >= 2 * history->n_redone;
}

static GlassVerdict
prove (GlassEngine *self, Search *search)
{
  const GlassQuestion *question = &search->pass.question;

  if (question->term == NULL || question->term->is_exact ||
      search->n_proofs == search->problem->max_proofs)
    return GLASS_VERDICT_UNKNOWN;
  if (question->term == search->asked.term &&
      fmpq_equal (question->value.scale, search->asked.value.scale))
    return search->verdict;

  GlassVerdict verdict = ask_calcium (search, &search->pass);

  /* If the same question comes back after an improvement, do not try the proof again. */
  search->verdict = verdict == GLASS_VERDICT_IMPROVED ? GLASS_VERDICT_UNEQUAL : verdict;
  search->asked.term = question->term;
  glass_exact_set (&search->asked.value, &question->value);
  return verdict;
}

/* Whether to raise the precision before trying a proof, which may stall. */
static gboolean
lacks_precision (const GlassEngine *self, const Search *search)
{
  const GlassTerm *doubted = search->pass.question.term;
  gboolean is_worn_out = self->program.n_terms > SHORT_HISTORY && doubted != NULL &&
                         mag_cmp_2exp_si (arb_radref (doubted->ball), 0) > 0;

  return is_worn_out || search->extra < search->pass.wanted_bits;
}

static gboolean
raise_precision (Search *search, gint64 pass_time)
{
  const GlassTerm *doubted = search->pass.question.term;
  slong last = LAST_EXTRA + search->pass.wanted_bits;

  if (search->problem->effort == GLASS_EFFORT_PREVIEW || search->extra >= last)
    return FALSE;
  if (pass_time > SLOW_PASS &&
      (doubted != NULL ? mag_cmp_2exp_si (arb_radref (doubted->ball), -search->extra / 2) < 0
                       : search->pass.question.message != NULL))
    return FALSE;

  /* If the next precision would be close to the highest, go straight to the highest. */
  slong next = search->extra * (search->extra < LAST_EXTRA ? 2 : 4);
  search->extra = next + next / 2 > last ? last : next;
  return TRUE;
}

/* Passes with long exact numbers and proofs, once the quick ones have failed. */
static void
search_thoroughly (GlassEngine *self, Search *search)
{
  search->is_thorough = TRUE;

  for (;;) {
    gint64 start = g_get_monotonic_time ();
    run_pass (self, search);
    gint64 pass_time = g_get_monotonic_time () - start;

    if (search->certainty == GLASS_CERTAINTY_SETTLED || search->pass.error != NULL)
      return;

    const GlassQuestion *question = &search->pass.question;
    if (question->term != NULL && !question->term->is_exact &&
        glass_settle_by_separation (&self->program, question, &search->pass))
      continue;

    if (lacks_precision (self, search) && raise_precision (search, pass_time))
      continue;

    GlassVerdict verdict = prove (self, search);
    if (verdict == GLASS_VERDICT_IMPROVED)
      continue;

    if (search->certainty == GLASS_CERTAINTY_LOOKS_EXACT && verdict == GLASS_VERDICT_UNEQUAL) {
      search->pass.question.is_refuted = TRUE;
      glass_certify_digits (&self->solution, search->problem, search->root, &search->pass);
      return;
    }
    if (!raise_precision (search, pass_time))
      return;
  }
}

/* Returns whether the outcome is final. */
static gboolean
search_quickly (GlassEngine *self, Search *search)
{
  search->extra = glass_effort_keeps_value (search->problem->effort) ? CARRIED_EXTRA : FIRST_EXTRA;

  for (;; search->extra *= 4) {
    run_pass (self, search);
    if (search->pass.error != NULL ||
        (search->certainty == GLASS_CERTAINTY_SETTLED && !may_be_whole (search)))
      return TRUE;
    if (search->extra == PROOF_EXTRA)
      return FALSE;
  }
}

static void
explain (GlassPass *pass)
{
  if (pass->question.message != NULL)
    glass_pass_fail (pass, GLASS_ERROR_UNDECIDED, _ (pass->question.message));
  else
    glass_pass_fail (pass, GLASS_ERROR_LIMIT,
                     _ ("The numbers are too large to be sure of the result"));
}

/* Finds the digits of @root, and adds it to the encoding. FALSE with no error means that the
 * history of an earlier result is needed. */
static gboolean
solve_part (GlassEngine *self, Search *search, GlassTerm *root, GError **error)
{
  search->root = root;
  search->is_thorough = FALSE;
  if (!search_quickly (self, search)) {
    if (!search->carries_ball || search->problem->has_history)
      search_thoroughly (self, search);
    else if (deserves_history (search))
      return FALSE;
  }

  if (search->pass.error == NULL && search->certainty == GLASS_CERTAINTY_OPEN)
    explain (&search->pass);
  if (search->pass.error != NULL) {
    g_propagate_error (error, g_steal_pointer (&search->pass.error));
    return FALSE;
  }

  glass_certify_finish (&self->solution, search->problem, root);
  search->pass.question.is_refuted = FALSE;
  if (glass_effort_keeps_value (search->problem->effort) &&
      (self->encoding->len == 0 || !glass_term_is_si (root, 0))) {
    slong precision = limit_carried (search, search->pass.precision);

    search->kept_precision = MAX (search->kept_precision, precision);
    search->keeps_ball |= !glass_encoding_write_part (self->encoding, root, precision);
  }
  return TRUE;
}

static void
swap_solutions (GlassEngine *self)
{
  GlassSolution other = self->real_part;

  self->real_part = self->solution;
  self->solution = other;
}

static gboolean
solve_number (GlassEngine *self, Search *search, const GlassValue *value, GError **error)
{
  GlassComplex number = value->number;

  if (number.im == NULL)
    return solve_part (self, search, number.re, error);

  /* One part may be an operand of the other, so neither value may be released after use. */
  number.re->n_users++;
  number.im->n_users++;
  if (!solve_part (self, search, number.re, error))
    return FALSE;

  swap_solutions (self);
  if (!solve_part (self, search, number.im, error))
    return FALSE;

  if (glass_term_is_si (number.im, 0))
    swap_solutions (self);
  else
    glass_complex_text_join (&self->solution, &self->real_part, value);
  return TRUE;
}

/* Replaces the digits of @value by those of its size and its angle. Its encoding stays. */
static gboolean
solve_polar (GlassEngine *self, Search *search, const GlassValue *value, GError **error)
{
  gsize length = self->encoding->len;
  gboolean keeps_ball = search->keeps_ball;

  if (!solve_part (self, search, value->target.polar.re, error))
    return FALSE;

  swap_solutions (self);
  if (!solve_part (self, search, value->target.polar.im, error))
    return FALSE;

  glass_target_text_join_polar (&self->solution, &self->real_part, value);
  g_string_truncate (self->encoding, length);
  search->keeps_ball = keeps_ball;
  return TRUE;
}

/* Sets the engine's solution to @value. */
static gboolean
solve_value (GlassEngine *self, Search *search, const GlassValue *value, GError **error)
{
  GlassSolution *solution = &self->solution;
  gboolean keeps_value = glass_effort_keeps_value (search->problem->effort);

  g_string_truncate (self->encoding, 0);
  search->keeps_ball = FALSE;
  if (!solve_number (self, search, value, error) ||
      (value->target.op == GLASS_OP_TO_POLAR && !solve_polar (self, search, value, error)) ||
      !glass_solution_complete (solution, value, search->problem, error))
    return FALSE;

  GlassBallHistory history = search->history;
  gboolean is_estimate = self->program.has_estimate;

  solution->type.is_estimate = is_estimate;
  solution->exact &= !is_estimate;
  solution->amount_is_exact &= !is_estimate;
  solution->mixed_is_exact &= !is_estimate;
  solution->plot = self->program.plot;
  solution->unknown = solution->searched = NULL;
  solution->solutions = NULL;
  solution->encoding = self->encoding;
  solution->encoding_is_exact = !search->keeps_ball;
  history.precision = search->kept_precision;
  if (keeps_value)
    glass_encoding_write_end (self->encoding, value, is_estimate,
                              search->keeps_ball ? &history : NULL);
  return TRUE;
}

static gboolean
solve_roots (GlassEngine *self, Search *search, const GlassRootSet *set, GError **error)
{
  const GlassProblem *problem = search->problem;

  for (guint i = 0; i < set->roots->len; i++) {
    GlassRoot *root = glass_root_set_get (set, i);

    finish_step (&root->value, &problem->steps[problem->n_steps - 1], TRUE);
    if (!solve_value (self, search, &root->value, error))
      return FALSE;
    glass_solution_name (&self->solution, root);
    if (set->roots->len > 1)
      g_ptr_array_add (self->solutions, glass_solution_steal (&self->solution));
  }

  if (set->roots->len > 1) {
    glass_solution_gather (&self->solution, self->solutions, set->is_system);
    self->solution.encoding = g_string_assign (
      self->encoding, glass_effort_keeps_value (problem->effort) ? GLASS_ENCODING_SOLUTIONS : "");
  }
  self->solution.searched = set->searched->len > 0 ? set->searched->str : NULL;
  return TRUE;
}

const GlassSolution *
glass_engine_solve (GlassEngine *self, const GlassProblem *problem, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_auto (Search) search = {
    .engine = self,
    .problem = problem,
    .digit_bits = (slong) (glass_notation_count_digits (&problem->format) * G_LN10 / G_LN2),
  };

  glass_pass_init (&search.pass);
  glass_exact_init (&search.asked.value);
  g_ptr_array_set_size (self->solutions, 0);
  self->program.settle = settle_in_routine;
  self->program.settle_data = &search;

  const GlassValue *value = load (self, &search, &failure);
  if (value == NULL) {
    /* The solver may have needed more digits of an earlier result. */
    if (!g_error_matches (failure, GLASS_ERROR, GLASS_ERROR_UNDECIDED) || !search.carries_ball ||
        problem->has_history)
      g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  const GlassRootSet *roots = problem->steps[problem->n_steps - 1].encoding == NULL
                                ? glass_compiler_get_roots (self->compiler)
                                : NULL;
  gboolean is_solved = roots != NULL ? solve_roots (self, &search, roots, error)
                                     : solve_value (self, &search, value, error);
  return is_solved ? &self->solution : NULL;
}
