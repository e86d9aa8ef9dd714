#pragma once

#include "glass-session.h"
#include "glass-total-terms.h"

/* A cell is one value of a sheet: a tree, the cells that the tree refers to, and the outcome. It
 * never changes once it has an outcome. A line whose inputs change gets a new cell. */
typedef struct _GlassSheetCell GlassSheetCell;

typedef struct {
  GlassSheetCell *cell;  /* may be freed once the cell that uses it has an outcome */
  guint64 serial;        /* of @cell; 0 if the input is unused */
  const GlassName *name; /* that led to it; NULL for ans and for the terms of a sum */
} GlassCellInput;

#define GLASS_CELL_INPUT(cell, name) ((GlassCellInput){ (cell), (cell)->serial, (name) })

/* Where a cell stands in its sheet. */
typedef struct {
  guint line;
  GlassSheetCell *rate; /* the last exchange rate that is defined above it, or NULL */
} GlassCellSite;

typedef struct _GlassCellQueue GlassCellQueue;

struct _GlassSheetCell {
  guint64 serial; /* no other cell of the queue has had it */
  GlassAnswer *answer;
  GError *error; /* its position counts from the start of the expression */
  char *remark;
  gboolean is_sum; /* it adds its inputs, as for a total, and has no text of its own */
  GlassHints hints;
  GlassCellInput rate; /* that of its site when it was made */

  /* The rest is for glass-cell.c. */
  GlassCellQueue *queue; /* NULL unless it is waiting for its outcome */
  GList link;
  guint line;
  guint request;
  guint n_awaited;
  GSList *waiters;
  GlassPackedTree *tree;
  char *rate_head;         /* if it defines an exchange rate: "1 EUR" */
  GlassDefinitions *rates; /* then, the rates that hold below it */
  gboolean has_lost_rate;  /* and whether a rate above it has failed */
  guint n_inputs;
  GlassCellInput inputs[]; /* ans, then the variables, as the tree numbers its held values */
};

/* Evaluates cells in @session, each as soon as its inputs have their outcomes. @finished is called
 * when the worker has answered. */
GlassCellQueue *glass_cell_queue_new (GlassSession *session, GlassEffort effort, GHookFunc finished,
                                      gpointer user_data);

/* Cancel or free every cell first. */
void glass_cell_queue_free (GlassCellQueue *self);

/* Sets the definitions that have the rates which hold at the top of the sheet. */
void glass_cell_queue_set_rates (GlassCellQueue *self, GlassDefinitions *definitions);

/* The next two make *@place a cell at @site, and keep the one that is there if it has the same
 * inputs and tree. @rate_head is NULL unless the cell defines a rate. */
void glass_cell_queue_put_tree (GlassCellQueue *self, GlassSheetCell **place, GlassCellSite site,
                                const GlassTree *tree, const char *rate_head,
                                const GlassCellInput *inputs, guint n_inputs);

/* @terms begins with an unused input. */
void glass_cell_queue_put_sum (GlassCellQueue *self, GlassSheetCell **place, GlassCellSite site,
                               const GlassCellInput *terms, guint n_inputs);

/* Likewise for a cell whose outcome is known. It takes @error. */
void glass_cell_queue_put_error (GlassCellQueue *self, GlassSheetCell **place, GError *error);
GlassSheetCell *glass_cell_queue_make_value (GlassCellQueue *self, GlassAnswer *answer);

/* Gives up the cells of @line and of the lines below it. They never get an outcome. */
void glass_cell_queue_cancel_from (GlassCellQueue *self, guint line);

/* The first line that waits for an outcome, or G_MAXUINT. */
guint glass_cell_queue_get_first_line (const GlassCellQueue *self);

/* Whether enough cells are waiting to keep the worker busy. */
gboolean glass_cell_queue_is_full (const GlassCellQueue *self);

/* Does the next piece of work, which may be to wait up to @timeout microseconds (-1 for no limit)
 * for the worker. Returns FALSE if that time ran out. */
gboolean glass_cell_queue_step (GlassCellQueue *self, gint64 timeout);

/* How many cells have been sent to the worker. */
guint64 glass_cell_queue_count_evaluations (const GlassCellQueue *self);

/* A copy of @error at another position, and so without its readings. */
GError *glass_error_move (const GError *error, guint position);

void glass_sheet_cell_free (GlassSheetCell *self);

/* Whether the cell has, or will have, the outcome that it would have below the rate @rate. */
gboolean glass_sheet_cell_holds (const GlassSheetCell *self, const GlassSheetCell *rate);

static inline gboolean
glass_sheet_cell_is_finished (const GlassSheetCell *self)
{
  return self->answer != NULL || self->error != NULL;
}
