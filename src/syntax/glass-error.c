#include "glass-error.h"

typedef struct {
  guint position;
} GlassErrorPrivate;

static void
glass_error_private_init (GlassErrorPrivate *priv)
{
  priv->position = 0;
}

static void
glass_error_private_copy (const GlassErrorPrivate *from, GlassErrorPrivate *to)
{
  *to = *from;
}

static void
glass_error_private_clear (GlassErrorPrivate *priv)
{
}

G_DEFINE_EXTENDED_ERROR (GlassError, glass_error)

void
glass_set_error (GError **error, GlassError code, guint position, const char *format, ...)
{
  va_list arguments;

  if (error == NULL)
    return;

  va_start (arguments, format);
  GError *made = g_error_new_valist (GLASS_ERROR, code, format, arguments);
  va_end (arguments);

  glass_error_get_private (made)->position = position;
  g_propagate_error (error, made);
}

guint
glass_error_get_position (const GError *error)
{
  g_return_val_if_fail (error->domain == GLASS_ERROR, 0);

  return glass_error_get_private (error)->position;
}

const char *
glass_error_get_name (const GError *error)
{
  static const char *const names[] = {
    [GLASS_ERROR_SYNTAX] = "syntax",
    [GLASS_ERROR_AMBIGUOUS] = "ambiguous",
    [GLASS_ERROR_DIVISION_BY_ZERO] = "division-by-zero",
    [GLASS_ERROR_DOMAIN] = "domain",
    [GLASS_ERROR_DIMENSION] = "dimension",
    [GLASS_ERROR_LIMIT] = "limit",
    [GLASS_ERROR_UNDECIDED] = "undecided",
  };

  g_return_val_if_fail (error->domain == GLASS_ERROR, NULL);

  return names[error->code];
}
