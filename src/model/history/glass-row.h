#pragma once

#include <json-glib/json-glib.h>

#include "glass-answer.h"
#include "glass-math.h"
#include "glass-modes.h"
#include "glass-names.h"
#include "glass-row-search.h"

/* One expression with its result. Immutable, so any thread may use it. Its strings are plain text,
 * never markup. */
#define GLASS_TYPE_ROW (glass_row_get_type ())
G_DECLARE_FINAL_TYPE (GlassRow, glass_row, GLASS, ROW, GObject)

/* @expression is the editor's text, in @locale. @held has the values of the earlier results in that
 * text. @names may be NULL. */
GlassRow *glass_row_new (const char *expression, GlassAnswer *const *held, guint n_held,
                         const GlassModes *modes, const GlassNames *names, GlassAnswer *result,
                         const GlassLocale *locale);

/* From a @line of the history's file, which parses as @object. NULL if it is not a whole row. */
GlassRow *glass_row_new_saved (const char *line, JsonObject *object, const GlassLocale *locale);

/* The row's line in the file, which also identifies the row there. */
const char *glass_row_get_line (GlassRow *self);

/* The expression and its result as they are shown, in the history's locale; no "=" and no "≈". A
 * very long expression is shortened with an ellipsis. */
char *glass_row_dup_expression (GlassRow *self);
char *glass_row_dup_result (GlassRow *self);
gboolean glass_row_is_approximate (GlassRow *self);

/* The same typeset, and with any "≈". @locale is the history's. */
GlassMath *glass_row_typeset_expression (GlassRow *self, const GlassLocale *locale);
GlassMath *glass_row_typeset_result (GlassRow *self);

/* The source and date of the exchange rate that the result used, in few letters; or NULL. */
const char *glass_row_get_rate (GlassRow *self);

/* The expression as it is shown, however long it is. */
const char *glass_row_get_expression (GlassRow *self);

/* The result in plain text, with as many digits as copying gives; @exact if that is all of them. */
const char *glass_row_get_value (GlassRow *self, gboolean *exact);

/* "deg" or "rad": the angle unit that the row was evaluated in. NULL if it uses no angle. */
const char *glass_row_get_angle (GlassRow *self);

/* When the row was evaluated, in seconds since 1970. */
gint64 glass_row_get_time (GlassRow *self);

/* For reusing a row: its result with the true value, or its expression as editor text, with an
 * array of GlassAnswer in @held. Both give NULL and an error if the saved row cannot be used. */
GlassAnswer *glass_row_dup_answer (GlassRow *self, GError **error);
char *glass_row_dup_editable_text (GlassRow *self, GPtrArray **held, GError **error);

/* Whether both show the same expression with the same result and angle unit. */
gboolean glass_row_repeats (GlassRow *self, GlassRow *other);

/* Whether the row's expression or result contains @query, whatever the spacing, grouping, case or
 * spelling of signs. @query is from glass_row_search_prepare(). */
gboolean glass_row_matches (GlassRow *self, GStrv query);

/* Whether any of @rows has the saved text @expression; and whether any has a result whose
 * glass_stored_dup_true_value() is @value. */
gboolean glass_rows_have_expression (const GPtrArray *rows, const char *expression);
gboolean glass_rows_have_result (const GPtrArray *rows, const char *value);
