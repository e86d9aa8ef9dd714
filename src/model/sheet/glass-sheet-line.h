#pragma once

#include "glass-line-layout.h"
#include "glass-totals.h"

/* One line of a sheet, with what was made of it when it was last read. */

/* All that a line takes from the lines above it, apart from the names. Zero at the top. */
typedef struct {
  GlassSheetCell *answer; /* for ans */
  GlassSheetCell *rate;   /* the last exchange rate */
  GlassBlock block;
  GlassAbove above;
} GlassLineState;

/* What the lines of a sheet share. */
typedef struct {
  const GlassLocale *locale;
  GlassScope *scope;
  GlassCellQueue *queue;
  GPtrArray *amounts;
  GlassPaste *paste; /* the sum that was parsed last */
} GlassLineContext;

/* A word such as "total" in a line. While the line is parsed, it is a variable. */
typedef struct {
  GlassBinding binding;
  GlassTotal total;
} GlassTotalWord;

typedef struct {
  GlassLineKind kind;
  GlassTotalKind role;
  guint start; /* the characters from @start up to @end are neither label nor comment */
  guint end;
  guint name_end;      /* any name that is defined begins at @start */
  guint sum_start;     /* where the positions in the cell's error count from */
  guint first_covered; /* of a total: the first line that it covers; else G_MAXUINT */
  guint last_covered;
  guint stamp;

  GlassSheetCell *cell; /* NULL if the line has no result, and for a function */
  char *function;       /* the definition of a function, as it was understood */
  GStrv readings;       /* whole lines; NULL until they are known */
  GError *error;        /* the cell's, with its position in the line; NULL until it is asked for */
  const char *warning;  /* about what its total covers; or NULL */

  GlassLineState after;
  GlassBinding *binding; /* the name that it defines, or NULL */
  guint n_bound;         /* how many lines down to this one define a name; the sheet sets it */

  /* The rest is for glass-sheet-line.c. */
  GlassAmount amount;
  GPtrArray *total_words;
  guint64 vocabulary;
  GlassHints hints;
  guint is_read : 1;
  guint is_contextual : 1; /* it depends on more than the vocabulary and its inputs */
  guint uses_total : 1;
  guint is_rate : 1;
  guint is_equation : 1; /* with no label and no name, so its solution is no amount */
  guint is_stated : 1;
  guint has_dash_bullet : 1;

  gsize length;
  char text[]; /* any bytes, and then a NUL */
} GlassSheetLine;

GlassSheetLine *glass_sheet_line_new (const char *text, gsize length);
void glass_sheet_line_free (GlassSheetLine *self);

/* Forgets what was made of the line. */
void glass_sheet_line_clear (GlassSheetLine *self);

/* Moves @context from above the line, whose number is @index, to below it. The line is parsed
 * again only if it may parse differently, and evaluated again only if it does or an input is new.
 */
void glass_sheet_line_enter (GlassSheetLine *self, guint index, const GlassLineState *before,
                             GlassLineContext *context);

/* Moves @context back to above the line. */
void glass_sheet_line_leave (GlassSheetLine *self, GlassLineContext *context);

/* Sets @error and @readings, if the line's cell has failed. */
void glass_sheet_line_explain (GlassSheetLine *self, const GlassLocale *locale);
