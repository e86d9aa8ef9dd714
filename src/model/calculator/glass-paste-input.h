#pragma once

#include "glass-expression.h"

/* How pasted text gets into the expression on the display. */

/* What to tell the user about a pasted column or row of a spreadsheet. */
typedef struct {
  guint n_cells;       /* 0 for an ordinary paste, about which there is nothing to tell */
  gboolean are_listed; /* the cells became a function's arguments, and were not added up */
  char *heading;       /* the one that was skipped, or NULL */

  /* The other cells minus the last. If that is zero, the last may be their total. May be NULL. */
  GlassTree *difference;
} GlassColumn;

void glass_column_clear (GlassColumn *self);

/* @difference is the value of the column's difference, or NULL if that is not known. */
char *glass_column_describe (const GlassColumn *self, const GlassAnswer *difference);

/* Parses @text and puts it into @expression, or in its place, and fills in @column. If the text is
 * refused, the expression does not change. */
gboolean glass_paste_input_take (GlassExpression *expression, const GlassSession *session,
                                 const char *text, gboolean replaces, GlassColumn *column,
                                 GError **error);

/* Shows @reason until the user edits the expression. The refused @text, which may be any bytes,
 * replaces the expression unless it is NULL. */
void glass_paste_input_show_refusal (GlassExpression *expression, const char *text,
                                     const GError *reason);
