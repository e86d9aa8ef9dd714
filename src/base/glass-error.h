#pragma once

#include "glass-edit.h"

/* Why a sum has no value. The message is a plain, translated sentence with no full stop. */
#define GLASS_ERROR (glass_error_quark ())

typedef enum {
  GLASS_ERROR_SYNTAX,
  GLASS_ERROR_AMBIGUOUS,
  GLASS_ERROR_DIVISION_BY_ZERO,
  GLASS_ERROR_DOMAIN,
  GLASS_ERROR_DIMENSION,
  GLASS_ERROR_LIMIT,
  GLASS_ERROR_UNDECIDED,
} GlassError;

GQuark glass_error_quark (void);

/* @position counts characters from 0 in the text that was read. */
void glass_set_error (GError **error, GlassError code, guint position, const char *format, ...)
  G_GNUC_PRINTF (4, 5);
guint glass_error_get_position (const GError *error);

/* The name that scripts see, such as "division-by-zero". */
const char *glass_error_get_name (const GError *error);

/* An ambiguous error carries its readings, the likeliest first. Each is an array of GlassEdit that
 * makes the text say that reading plainly; glass-readings.h turns them into whole expressions. */

/* Takes over @edits. @error may be NULL. */
void glass_error_take_reading (GError *error, GArray *edits);

/* The same for a reading that takes a few edits, given as the further arguments. */
#define glass_error_add_reading(error, ...)                                                        \
  glass_error_add_edits (error, (const GlassEdit[]){ __VA_ARGS__, { 0 } })
void glass_error_add_edits (GError *error, const GlassEdit *edits);

/* NULL if there are none. */
const GPtrArray *glass_error_get_readings (const GError *error);
