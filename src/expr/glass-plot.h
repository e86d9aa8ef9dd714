#pragma once

#include "glass-tree.h"

/* A sampled graph, as the worker sends it, and the request for one. Both processes come from one
 * build, so a plot is one block of memory. */

#define GLASS_PLOT_COLUMNS 1000 /* unless the request says otherwise */
#define GLASS_PLOT_MAX_COLUMNS 8192
#define GLASS_PLOT_UNIT_SIZE 48

/* The real numbers from @low to @high. An infinite end stands for no bound. */
typedef struct {
  double low, high;
} GlassInterval;

static inline double
glass_interval_get_width (GlassInterval self)
{
  return self.high - self.low;
}

static inline double
glass_interval_get_middle (GlassInterval self)
{
  return self.low == self.high ? self.low : self.low / 2 + self.high / 2;
}

static inline gboolean
glass_interval_contains (GlassInterval self, double value)
{
  return self.low <= value && value <= self.high;
}

static inline GlassInterval
glass_interval_hull (GlassInterval a, GlassInterval b)
{
  return (GlassInterval){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

/* The part of the plane that a graph shows. */
typedef struct {
  GlassInterval x, y;
} GlassPlotView;

/* Whether doubles can tell all the columns of a view with this @side apart, without overflow. */
gboolean glass_plot_side_is_usable (GlassInterval side);

/* Values that a curve takes in one column. Together, a column's spans hold all its values. */
typedef struct {
  GlassInterval y;
  guint16 column;
  guint8 curve;
  gint8 trend;        /* 1 or −1 if the curve runs from one end of the span to the other; or 0 */
  gboolean is_unsure; /* not settled: the curve may take none of these values */
} GlassPlotSpan;

typedef enum {
  GLASS_MARK_CROSSING, /* of two curves; for an equation, a solution */
  GLASS_MARK_MAXIMUM,
  GLASS_MARK_MINIMUM,
  GLASS_MARK_ROOT,
  GLASS_MARK_POINT, /* the point that the request asked for */
  GLASS_MARK_BREAK, /* a pole, a jump or an end of the domain; these stay in the worker */
} GlassMarkKind;

/* A notable point of a curve. It lies within @x and @y. */
typedef struct {
  GlassInterval x, y;
  GlassMarkKind kind;
  guint curve;
} GlassPlotMark;

typedef enum {
  GLASS_PLOT_OF_CURVES,
  GLASS_PLOT_OF_EQUATION, /* its two sides */
  GLASS_PLOT_OF_INTEGRAL, /* the integrand */
} GlassPlotKind;

/* Which steps along the x axis are round ones. */
typedef enum {
  GLASS_PLOT_SCALE_DECIMAL,
  GLASS_PLOT_SCALE_DEGREES,
  GLASS_PLOT_SCALE_PI,
} GlassPlotScale;

/* The marks follow this, in rising order of x, and then the spans, by curve and column. */
typedef struct {
  GlassPlotView view;
  GlassInterval limits;              /* of an integral */
  char x_unit[GLASS_PLOT_UNIT_SIZE]; /* "" for a plain number */
  char y_unit[GLASS_PLOT_UNIT_SIZE];
  GlassPlotKind kind;
  GlassPlotScale scale;
  guint n_curves;
  guint n_columns; /* they divide view.x equally */
  guint n_marks;
  guint n_spans;
  gboolean has_more_marks; /* than are listed */
  gboolean is_hurried;     /* more time would give more columns, or tighter ones */
} GlassPlot;

static inline const GlassPlotMark *
glass_plot_get_marks (const GlassPlot *self)
{
  return (const GlassPlotMark *) (self + 1);
}

static inline const GlassPlotSpan *
glass_plot_get_spans (const GlassPlot *self)
{
  return (const GlassPlotSpan *) (glass_plot_get_marks (self) + self->n_marks);
}

/* The x at which @column begins; a fraction gives a place within it. */
static inline double
glass_plot_get_x (const GlassPlot *self, double column)
{
  return self->view.x.low + glass_interval_get_width (self->view.x) * column / self->n_columns;
}

/* What to sample. With every field zero, the worker chooses a view and samples it for a script. */
typedef struct {
  GlassPlotView view; /* empty if the worker is to choose */
  guint n_columns;
  guint n_rows;       /* the picture's height in pixels, which sets how tight a column has to be */
  guint milliseconds; /* to aim for */

  /* In place of any columns, the point of each curve at x = point × 10^point_exponent. */
  gboolean wants_point;
  gint64 point;
  int point_exponent;
} GlassPlotRequest;

/* A request travels in the text of the tree's plot node, after the name of its kind. This returns a
 * copy of @tree, whose root is such a node, with @self in it. */
GlassTree *glass_plot_request_attach (const GlassPlotRequest *self, const GlassTree *tree);

/* Reads such a text. FALSE if it has no request. */
gboolean glass_plot_request_read (GlassPlotRequest *self, const char *text, GlassPlotKind *kind);
