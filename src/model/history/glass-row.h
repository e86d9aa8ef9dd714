#pragma once

#include <json-glib/json-glib.h>

#include "glass-answer.h"
#include "glass-modes.h"
#include "glass-names.h"
#include "glass-row-search.h"

/* One finished sum. Immutable, so any thread may use it. Its strings are plain text, never markup.
 */
#define GLASS_TYPE_ROW (glass_row_get_type ())
G_DECLARE_FINAL_TYPE (GlassRow, glass_row, GLASS, ROW, GObject)

/* @sum is the sum as the editor has it, in @locale, with @held standing for its earlier results.
 * @names, which it may use, may be NULL. */
GlassRow *glass_row_new (const char *sum, GlassAnswer *const *held, guint n_held,
                         const GlassModes *modes, const GlassNames *names, GlassAnswer *result,
                         const GlassLocale *locale);

/* From a @line of the history's file, which parses as @object. NULL if it is not a whole row. */
GlassRow *glass_row_new_saved (const char *line, JsonObject *object, const GlassLocale *locale);

/* What the row is saved as, and known by in the file. */
const char *glass_row_get_line (GlassRow *self);

/* The sum and its result as they are shown, in the history's locale; no "=" and no "≈". A very long
 * sum is shortened with an ellipsis. */
char *glass_row_dup_sum (GlassRow *self);
char *glass_row_dup_result (GlassRow *self);
gboolean glass_row_is_approximate (GlassRow *self);

/* The sum as it is shown, but whole. */
const char *glass_row_get_sum (GlassRow *self);

/* The result in plain text, with as many digits as copying gives; @exact if that is all of them. */
const char *glass_row_get_value (GlassRow *self, gboolean *exact);

/* "deg" or "rad": the angle unit that it was worked out in. NULL if that made no difference. */
const char *glass_row_get_angle (GlassRow *self);

/* When it was worked out, in seconds since 1970. */
gint64 glass_row_get_time (GlassRow *self);

/* To reuse a row. The result has its exact value; the sum is in the terms of glass_row_new(), with
 * an array of GlassAnswer in @held. NULL with an error if the saved row cannot be used. */
GlassAnswer *glass_row_dup_answer (GlassRow *self, GError **error);
char *glass_row_dup_editable_sum (GlassRow *self, GPtrArray **held, GError **error);

/* Whether both show the same sum with the same result and angle unit. */
gboolean glass_row_repeats (GlassRow *self, GlassRow *other);

/* Whether the row's sum or result contains @query, whatever the spacing, grouping, case or spelling
 * of signs. @query is from glass_row_search_prepare(). */
gboolean glass_row_matches (GlassRow *self, GStrv query);

/* Whether one of @rows stores @sum; or has a result with @value, from
 * glass_stored_dup_true_value(). */
gboolean glass_rows_have_sum (const GPtrArray *rows, const char *sum);
gboolean glass_rows_have_result (const GPtrArray *rows, const char *value);
