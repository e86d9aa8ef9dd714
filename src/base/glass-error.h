#pragma once

#include "glass-text-edit.h"

/* The error domain for an expression that cannot be parsed or evaluated. Each error has a position
 * in the text. Its message is a plain, translated sentence with no full stop. */
#define GLASS_ERROR (glass_error_quark ())

typedef enum {
  GLASS_ERROR_SYNTAX,
  GLASS_ERROR_AMBIGUOUS,
  GLASS_ERROR_DIVISION_BY_ZERO,
  GLASS_ERROR_DOMAIN,
  GLASS_ERROR_DIMENSION,
  GLASS_ERROR_LIMIT,
  GLASS_ERROR_UNDECIDED,
  GLASS_ERROR_NO_RATE,
  GLASS_ERROR_NO_SOLUTION,
  GLASS_ERROR_MANY_SOLUTIONS,
} GlassError;

GQuark glass_error_quark (void);

/* @position counts characters from 0 in the text that was read. */
void glass_set_error (GError **error, GlassError code, guint position, const char *format, ...)
  G_GNUC_PRINTF (4, 5);
guint glass_error_get_position (const GError *error);

/* The name that scripts see, such as "division-by-zero". */
const char *glass_error_get_name (const GError *error);

/* The two currencies, as in "USD EUR", between which an exchange rate would put the error right; or
 * NULL. Every GLASS_ERROR_NO_RATE has them, and so has the GLASS_ERROR_DIMENSION of $5 + €5. */
const char *glass_error_get_wanted_rate (const GError *error);
void glass_error_set_wanted_rate (GError *error, const char *codes);

/* A GLASS_ERROR_AMBIGUOUS lists the possible readings of the text, the likeliest first. A reading
 * is an array of GlassTextEdit that rewrites the text to have only that meaning; glass-readings.h
 * turns them into whole expressions. */

/* Adds a reading to @error, which may be NULL. Takes ownership of @edits. */
void glass_error_take_reading (GError *error, GArray *edits);

/* Adds a reading made of the GlassTextEdit values given as further arguments. */
#define glass_error_add_reading(error, ...)                                                        \
  glass_error_add_edits (error, (const GlassTextEdit[]){ __VA_ARGS__, { 0 } })
void glass_error_add_edits (GError *error, const GlassTextEdit *edits);

/* Returns NULL if @error has no readings. */
const GPtrArray *glass_error_get_readings (const GError *error);
