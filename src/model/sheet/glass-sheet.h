#pragma once

#include "glass-answer-json.h"
#include "glass-conventions.h"
#include "glass-line-layout.h"

/* A page of text in which every line is a sum; docs/sheet.md has the rules.
 *
 * After an edit the lines are gone through from the edit downward, a few milliseconds at a time, so
 * those in view come first. Only a line whose text or inputs have changed is evaluated again. */
typedef struct _GlassSheet GlassSheet;

/* What a line has come to. It is all borrowed, until the sheet next changes or works. */
typedef struct {
  GlassOutcome outcome; /* positions count from the start of the line, and readings are lines */
  gboolean is_read;     /* FALSE until the line has been parsed for the first time */
  gboolean is_pending;  /* the rest may be out of date, and there may be no answer yet */

  gboolean is_below_rate; /* the sheet defines an exchange rate above the line */
  GlassLineKind kind;
  GlassTotalKind role;
  const char *function; /* the function that it defines, as it was understood */

  /* In characters. Of a sum, the part before @start is label and that after @end is comment. */
  guint start;
  guint name_end; /* the name that it defines is from @start to here */
  guint end;

  /* The lines that its total or average covers. If there are none, the first is past the last. */
  guint first_covered;
  guint last_covered;
} GlassLineResult;

/* An empty sheet has one line. Results are asked for with @effort, which must keep values. If
 * @changed is not NULL, the sheet works from the main loop too, and calls it after each spell. */
GlassSheet *glass_sheet_new (GlassEffort effort, GHookFunc changed, gpointer user_data);
void glass_sheet_free (GlassSheet *self);

/* Starts afresh with these conventions, and with the names, the number format and the modes other
 * than the angle unit of @keypad. */
void glass_sheet_configure (GlassSheet *self, const GlassConventions *conventions,
                            const GlassSession *keypad);

/* Whether @keypad is still as it was then, and it is still that day. */
gboolean glass_sheet_follows (const GlassSheet *self, const GlassSession *keypad);

const GlassConventions *glass_sheet_get_conventions (const GlassSheet *self);

/* Replaces @n_removed lines from @first on with those of @text, which has one more line than it has
 * LF characters, and may be any bytes. */
void glass_sheet_splice (GlassSheet *self, guint first, guint n_removed, const char *text,
                         gsize length);

/* Fails if inserting @text into @line would make the sheet too long. */
gboolean glass_sheet_check_room (const GlassSheet *self, guint line, const char *text,
                                 GError **error);

/* Works until the first @n_lines have their results, or for @timeout microseconds (-1 for no
 * limit). Returns whether they have. */
gboolean glass_sheet_wait (GlassSheet *self, guint n_lines, gint64 timeout);

guint glass_sheet_get_n_lines (const GlassSheet *self);

/* The text of a line, which ends with a NUL but may have others. */
const char *glass_sheet_get_line (const GlassSheet *self, guint index, gsize *length);

GlassLineResult glass_sheet_get_result (GlassSheet *self, guint index);

/* A line keeps a number for its view, which is 0 when the line is new. Returns the one before. */
guint glass_sheet_swap_stamp (GlassSheet *self, guint line, guint stamp);

/* The length of the text in bytes, and the text itself. */
gsize glass_sheet_get_size (const GlassSheet *self);
void glass_sheet_append_text (const GlassSheet *self, GString *out);

/* How many evaluations the worker has been asked for so far. */
guint64 glass_sheet_count_evaluations (const GlassSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassSheet, glass_sheet_free)
