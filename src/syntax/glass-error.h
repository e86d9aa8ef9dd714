#pragma once

#include <glib.h>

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
