#include "config.h"

#include "glass-plotter.h"

#include <glib/gi18n-lib.h>

#include "glass-first-view.h"
#include "glass-marks.h"
#include "glass-sampler.h"

#define SCRIPT_MILLISECONDS 2000
#define DEFAULT_ROWS 1000

/* In pixels. */
#define TOLERANCE 0.3

#define MOST_X_WIDENING 2.1
#define MOST_Y_WIDENING 2.6
#define LEAST_COLUMNS 16
#define MAX_MARKS 64

/* Marks are narrowed to this share of the view's width. */
#define MARK_WIDTH 0x1p-38

typedef struct {
  GlassPlot head;
  GlassCurveSet set;
  GArray *marks;
  GArray *spans;
  double deadline;
} Plotter;

static void
plotter_clear (Plotter *self)
{
  for (guint i = 0; i < self->set.count; i++)
    glass_curve_free (self->set.curves[i]);
  g_array_unref (self->marks);
  g_array_unref (self->spans);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plotter, plotter_clear)

/* The time at which this @share of what is left has passed. */
static double
share_time (const Plotter *self, double share)
{
  double now = glass_get_work_time ();

  return now + share * MAX (self->deadline - now, 0);
}

static void
widen (GlassInterval *side, double factor)
{
  double margin = (factor - 1) / 2 * glass_interval_get_width (*side);

  *side = (GlassInterval){ side->low - margin, side->high + margin };
}

/* Gives both axes one scale if that takes little widening, so that a circle is round. In a tall
 * picture, waves get more room above and below, or they would be spikes. */
static void
fit_to_picture (GlassPlot *head, double aspect, gboolean may_widen_x)
{
  GlassPlotView *view = &head->view;
  double stretch = glass_interval_get_width (view->x) / glass_interval_get_width (view->y) / aspect;

  if (head->scale != GLASS_PLOT_SCALE_DECIMAL)
    widen (&view->y, head->kind == GLASS_PLOT_OF_INTEGRAL ? 1 : CLAMP (1.5 / aspect, 1, 1.35));
  else if (*head->x_unit || *head->y_unit)
    return;
  else if (stretch > 1 && stretch < MOST_Y_WIDENING)
    widen (&view->y, stretch);
  else if (stretch < 1 && 1 / stretch < MOST_X_WIDENING && may_widen_x)
    widen (&view->x, 1 / stretch);
}

static gboolean
choose_view (Plotter *self, const GlassPlotJob *job, GlassPass *pass)
{
  GlassPlot *head = &self->head;
  gboolean is_integral = head->kind == GLASS_PLOT_OF_INTEGRAL;
  gboolean has_range = !is_integral && job->bounds[0] != NULL && job->bounds[1] != NULL;

  head->view = job->request.view;
  if (glass_plot_side_is_usable (head->view.x) && glass_plot_side_is_usable (head->view.y))
    return TRUE;
  if (has_range && !glass_plot_side_is_usable (head->limits))
    return glass_pass_fail (pass, GLASS_ERROR_DOMAIN,
                            _ ("The range of the graph is too narrow or too wide to draw"));

  GlassTimeLimit limit = { share_time (self, 0.2) };
  head->view.x = has_range ? head->limits
                           : glass_choose_x_range (&self->set, head->scale,
                                                   is_integral ? &head->limits : NULL, &limit);

  /* An integral's liquid is what matters, however steep the curve is beyond its limits. */
  gboolean fits_liquid = is_integral && glass_plot_side_is_usable (head->limits);
  limit.deadline = share_time (self, 0.25);
  head->view.y = glass_choose_y_range (&self->set, fits_liquid ? head->limits : head->view.x,
                                       has_range || fits_liquid, &limit);
  head->is_hurried = limit.is_hurried;
  if (is_integral && !glass_interval_contains (head->view.y, 0)) {
    head->view.y = glass_interval_hull (head->view.y, glass_interval_point (0));
    widen (&head->view.y, 1.25);
  }
  if (job->request.n_rows > 0)
    fit_to_picture (head, (double) job->request.n_columns / job->request.n_rows,
                    !has_range && !is_integral && !glass_curve_set_is_slow (&self->set));
  return TRUE;
}

/* Slow curves get fewer columns. Of 1,000, the number left divides 1,000. */
static void
choose_columns (Plotter *self, guint wanted)
{
  guint count = wanted;
  double cost = 0;

  for (guint i = 0; i < self->set.count; i++)
    if (glass_curve_is_slow (self->set.curves[i]))
      cost += glass_time_column (self->set.curves[i], self->head.view.x);

  while (count > LEAST_COLUMNS && cost * count > self->deadline - glass_get_work_time ())
    count = count % 2 == 1 && count % 5 == 0 ? count / 5 : count / 2;
  self->head.n_columns = count;
  self->head.is_hurried |= count < wanted;
}

static void
sample_curves (Plotter *self, guint n_rows)
{
  g_autoptr (GArray) edges = glass_make_edges (self->head.view.x, self->head.n_columns);
  g_autoptr (GArray) knots = g_array_new (FALSE, FALSE, sizeof (GlassKnot));

  for (guint i = 0; i < self->set.count; i++) {
    GlassTracer tracer = { self->set.curves[i], self->head.view.y, TOLERANCE / n_rows,
                           GLASS_MAX_PIECES, g_array_set_size (knots, 0) };
    gboolean is_shown = i < self->set.n_shown;

    self->head.is_hurried |=
      !glass_sample (&tracer, edges, share_time (self, 0.8 / (self->set.count - i)), i,
                     is_shown ? self->spans : NULL);
    glass_marks_find (knots, i, self->marks);
  }
}

/* Where two curves only touch, their difference turns at zero. Returns whether to keep @mark. */
static gboolean
finish_mark (Plotter *self, GlassPlotMark *mark)
{
  GlassCurve *curve = self->set.curves[mark->curve];
  gboolean is_root = mark->kind == GLASS_MARK_ROOT;

  glass_mark_narrow (mark, curve, MARK_WIDTH * glass_interval_get_width (self->head.view.x),
                     self->deadline);
  if (mark->curve < self->set.n_shown) {
    mark->y = glass_interval_point (0);
    return is_root || glass_mark_evaluate (mark, curve);
  }

  if (!is_root && (!glass_mark_evaluate (mark, curve) || !glass_interval_contains (mark->y, 0)))
    return FALSE;
  mark->kind = GLASS_MARK_CROSSING;
  mark->curve = glass_curve_set_get_shown (&self->set, mark->curve);
  return glass_mark_evaluate (mark, self->set.curves[mark->curve]);
}

static gboolean
is_listed (const GlassPlotMark *marks, guint count, const GlassPlotMark *mark)
{
  for (guint i = 0; i < count; i++)
    if (marks[i].kind == mark->kind && marks[i].curve == mark->curve &&
        marks[i].x.low <= mark->x.high && mark->x.low <= marks[i].x.high)
      return TRUE;
  return FALSE;
}

/* Leaves out the marks that are too close to another for a person to pick, as sin(1/x) has. */
static void
thin_out_marks (Plotter *self)
{
  GlassPlotMark *marks = (gpointer) self->marks->data;
  double room = glass_interval_get_width (self->head.view.x) / 400, last = -INFINITY;
  guint count = 0;

  glass_marks_sort_around (self->marks, self->head.view.x.low);
  for (guint i = 0; i < self->marks->len; i++) {
    double x = marks[i].x.low, next = i + 1 < self->marks->len ? marks[i + 1].x.low : INFINITY;

    if (x - last > room || next - x > room)
      marks[count++] = marks[i];
    last = x;
  }
  g_array_set_size (self->marks, count);
}

/* Keeps the marks nearest to the middle of the view, as many as there is time for. */
static void
finish_marks (Plotter *self)
{
  GlassPlotMark *marks = (gpointer) self->marks->data;
  gboolean is_slow = glass_curve_set_is_slow (&self->set);
  guint count = 0;

  /* An equation is only about its solutions. */
  for (guint i = self->marks->len; i-- > 0;)
    if (marks[i].kind == GLASS_MARK_BREAK ||
        (self->head.kind == GLASS_PLOT_OF_EQUATION && marks[i].curve < self->set.n_shown))
      g_array_remove_index_fast (self->marks, i);

  self->head.has_more_marks = self->marks->len > 2 * MAX_MARKS;
  if (self->head.has_more_marks)
    thin_out_marks (self);

  glass_marks_sort_around (self->marks, glass_interval_get_middle (self->head.view.x));
  for (guint i = 0; i < self->marks->len; i++) {
    GlassPlotMark mark = marks[i];
    gboolean is_late = is_slow && glass_get_work_time () > self->deadline;

    if (count == MAX_MARKS || is_late) {
      self->head.is_hurried |= is_late;
      self->head.has_more_marks = TRUE;
      break;
    }
    if (finish_mark (self, &mark) && !is_listed (marks, count, &mark))
      marks[count++] = mark;
  }
  g_array_set_size (self->marks, count);
  glass_marks_sort_around (self->marks, self->head.view.x.low);
}

static void
find_points (Plotter *self, const GlassPlotRequest *request)
{
  GLASS_LOCAL (fmpq, x);
  GLASS_LOCAL (fmpz, power);

  fmpq_set_si (x, request->point, 1);
  glass_fmpz_set_power_of_ten (power, ABS (request->point_exponent));
  (request->point_exponent > 0 ? fmpq_mul_fmpz : fmpq_div_fmpz) (x, x, power);

  for (guint i = 0; i < self->set.n_shown; i++) {
    double near = fmpq_get_d (x);
    GlassPlotMark mark = { glass_interval_loosen (near, near), .kind = GLASS_MARK_POINT, i };

    if (glass_ball_steps_evaluate (glass_curve_get_balls (self->set.curves[i]), x, &mark.y) ==
        GLASS_POINT_HAS_VALUE)
      g_array_append_val (self->marks, mark);
  }
}

static GBytes *
pack (Plotter *self)
{
  GString *bytes = g_string_new (NULL);

  self->head.n_marks = self->marks->len;
  self->head.n_spans = self->spans->len;
  g_string_append_len (bytes, (const char *) &self->head, sizeof self->head);
  g_string_append_len (bytes, self->marks->data, self->marks->len * sizeof (GlassPlotMark));
  g_string_append_len (bytes, self->spans->data, self->spans->len * sizeof (GlassPlotSpan));
  return g_string_free_to_bytes (bytes);
}

/* The bounds in rising order, each as the nearest double. */
static GlassInterval
get_limits (const GlassPlotJob *job)
{
  GlassInterval ends[2];

  for (int i = 0; i < 2; i++) {
    GLASS_LOCAL (arb, ball);

    if (job->bounds[i] != NULL)
      glass_term_get_ball (ball, job->bounds[i], 64);
    ends[i] =
      glass_interval_point (job->infinities[i] != 0 ? copysign (INFINITY, job->infinities[i])
                                                    : arf_get_d (arb_midref (ball), ARF_RND_NEAR));
  }
  return glass_interval_hull (ends[0], ends[1]);
}

static gboolean
plot_evaluate (GlassPass *pass, GlassTerm *term)
{
  const GlassPlotJob *job = (const GlassPlotJob *) term->rule;
  const GlassPlotRequest *request = &job->request;
  guint milliseconds = request->milliseconds > 0 ? request->milliseconds : SCRIPT_MILLISECONDS;
  g_auto (Plotter) self = {
    job->head,
    { .n_shown = job->head.n_curves, job->n_curves },
    g_array_new (FALSE, FALSE, sizeof (GlassPlotMark)),
    g_array_new (FALSE, FALSE, sizeof (GlassPlotSpan)),
    glass_get_work_time () + milliseconds / 1000.0,
  };

  self.head.limits = get_limits (job);
  for (guint i = 0; i < job->n_curves; i++)
    self.set.curves[i] = glass_curve_new (pass->program, job->curves[i]);
  for (guint i = 0; i < self.set.n_shown && self.head.scale == GLASS_PLOT_SCALE_DECIMAL; i++)
    if (!*self.head.x_unit)
      self.head.scale = glass_curve_find_scale (self.set.curves[i]);

  if (request->wants_point) {
    find_points (&self, request);
  } else if (choose_view (&self, job, pass)) {
    choose_columns (&self, request->n_columns > 0 ? MIN (request->n_columns, GLASS_PLOT_MAX_COLUMNS)
                                                  : GLASS_PLOT_COLUMNS);
    sample_curves (&self, request->n_rows > 0 ? request->n_rows : DEFAULT_ROWS);
    finish_marks (&self);
  } else {
    return FALSE;
  }

  g_clear_pointer (&pass->program->plot, g_bytes_unref);
  pass->program->plot = pack (&self);
  glass_exact_set_si (&term->exact, 0, 1);
  term->is_exact = TRUE;
  return TRUE;
}

static gboolean
curve_evaluate (GlassPass *pass, GlassTerm *term)
{
  arb_zero (term->ball);
  return TRUE;
}

const GlassRule glass_rule_curve = { .evaluate = curve_evaluate };

GlassPlotJob *
glass_plot_job_new (GlassProgram *program)
{
  GlassPlotJob *self = g_new0 (GlassPlotJob, 1);

  self->rule.evaluate = plot_evaluate;
  g_ptr_array_add (program->routines, self);
  return self;
}
