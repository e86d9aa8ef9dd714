#include "glass-pacer.h"

/* The pacer waits for a share of the time that a frame has to spare. Compositors differ in how soon
 * they need the frame, so the share falls by a quarter whenever more than one frame in twenty has
 * been late for a while. */
#define FIRST_QUARTERS 3
#define LATE_FRAME_PENALTY 20
#define MAX_PENALTY 60

typedef enum {
  PHASE_IDLE,    /* there is no frame to watch */
  PHASE_DRAWING, /* the frame of the last step */
  PHASE_SENT,    /* the compositor has yet to take that frame */
} Phase;

struct _GlassPacer {
  GSource source; /* ready when the next frame should start */
  GtkWidget *widget;
  GlassPacerFunc step;
  guint tick;
  Phase phase;

  gint64 frame_time; /* of the last step, by the frame clock; 0 before the first */
  gint64 start;      /* when that step really began */
  gint64 interval;   /* the least time that it asked for */
  gint64 cost;       /* of drawing a frame, at the worst lately */
  guint n_waits;     /* frames in a row that began after a wait */
  int quarters;
  int penalty;
};

static gint64
get_period (GdkFrameClock *clock)
{
  gint64 period = 0;

  gdk_frame_clock_get_refresh_info (clock, 0, &period, NULL);
  return period;
}

static gboolean
may_wait (const GlassPacer *self, gint64 period)
{
  return self->quarters > 0 && self->cost < period * 3 / 4;
}

/* The step after one that came without a wait is always a long one, so it does not count. */
static void
judge_wait (GlassPacer *self, gint64 elapsed, gint64 period)
{
  if (self->n_waits < 2)
    return;

  self->penalty = MAX (self->penalty + (elapsed > period * 3 / 2 ? LATE_FRAME_PENALTY : -1), 0);
  if (self->penalty > MAX_PENALTY) {
    self->penalty = 0;
    self->quarters--;
  }
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  GlassPacer *self = user_data;
  gint64 frame_time = gdk_frame_clock_get_frame_time (clock);
  gint64 elapsed = self->frame_time != 0 ? frame_time - self->frame_time : 0;
  gint64 period = get_period (clock);

  judge_wait (self, elapsed, period);
  self->frame_time = frame_time;
  self->start = g_get_monotonic_time ();
  self->interval = self->step (widget, elapsed);
  self->phase = PHASE_DRAWING;

  /* A first step moves nothing, so there may be no frame to wait for. */
  if (self->interval == 0 && (elapsed == 0 || !may_wait (self, period))) {
    self->n_waits = 0;
    return G_SOURCE_CONTINUE;
  }

  self->tick = 0;
  if (self->interval == GLASS_PACER_STOP)
    glass_pacer_stop (self);
  else
    g_source_set_ready_time (&self->source, self->start + (self->interval ?: 2 * period));
  return G_SOURCE_REMOVE;
}

/* GDK has no signal for a frame that the compositor has taken, so this looks after each event. */
static gboolean
source_prepare (GSource *source, int *timeout)
{
  GlassPacer *self = (GlassPacer *) source;

  if (self->phase == PHASE_DRAWING) {
    self->cost = MAX (g_get_monotonic_time () - self->start, self->cost * 7 / 8);
    self->phase = self->tick == 0 && self->interval == 0 ? PHASE_SENT : PHASE_IDLE;
  }
  if (self->phase != PHASE_SENT)
    return FALSE;

  GdkFrameClock *clock = gtk_widget_get_frame_clock (self->widget);
  if (gdk_frame_timings_get_complete (gdk_frame_clock_get_current_timings (clock))) {
    gint64 spare = get_period (clock) - self->cost;

    g_source_set_ready_time (source, g_get_monotonic_time () + spare * self->quarters / 4);
    self->phase = PHASE_IDLE;
  }
  return FALSE;
}

static gboolean
source_dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  GlassPacer *self = (GlassPacer *) source;
  guint n_waits = self->interval == 0 ? self->n_waits + 1 : 0;

  glass_pacer_wake (self);
  self->n_waits = n_waits;
  return G_SOURCE_CONTINUE;
}

GlassPacer *
glass_pacer_new (GtkWidget *widget, GlassPacerFunc step)
{
  static GSourceFuncs functions = { source_prepare, NULL, source_dispatch };
  GlassPacer *self = (GlassPacer *) g_source_new (&functions, sizeof (GlassPacer));

  self->widget = widget;
  self->step = step;
  self->quarters = FIRST_QUARTERS;
  g_source_set_static_name (&self->source, "GlassPacer");
  g_source_attach (&self->source, NULL);
  return self;
}

void
glass_pacer_free (GlassPacer *self)
{
  glass_pacer_stop (self);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

static void
end_wait (GlassPacer *self)
{
  g_source_set_ready_time (&self->source, -1);
  self->n_waits = 0;
  self->phase = PHASE_IDLE;
}

void
glass_pacer_wake (GlassPacer *self)
{
  if (self->tick != 0)
    return;

  end_wait (self);
  self->tick = gtk_widget_add_tick_callback (self->widget, tick_cb, self, NULL);
}

void
glass_pacer_stop (GlassPacer *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick);
  self->tick = 0;
  self->frame_time = 0;
  end_wait (self);
}
