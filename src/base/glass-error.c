#include "glass-error.h"

typedef struct {
  guint position;
  GPtrArray *readings;
  char wanted_rate[sizeof "USD EUR"];
} GlassErrorPrivate;

static void
glass_error_private_init (GlassErrorPrivate *priv)
{
  *priv = (GlassErrorPrivate){ 0 };
}

static void
glass_error_private_copy (const GlassErrorPrivate *from, GlassErrorPrivate *to)
{
  *to = *from;
  if (to->readings != NULL)
    g_ptr_array_ref (to->readings);
}

static void
glass_error_private_clear (GlassErrorPrivate *priv)
{
  g_clear_pointer (&priv->readings, g_ptr_array_unref);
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
    [GLASS_ERROR_NO_RATE] = "no-rate",
    [GLASS_ERROR_NO_SOLUTION] = "no-solution",
    [GLASS_ERROR_MANY_SOLUTIONS] = "many-solutions",
  };

  g_return_val_if_fail (error->domain == GLASS_ERROR, NULL);

  return names[error->code];
}

const char *
glass_error_get_wanted_rate (const GError *error)
{
  g_return_val_if_fail (error->domain == GLASS_ERROR, NULL);

  const char *codes = glass_error_get_private (error)->wanted_rate;
  return *codes != '\0' ? codes : NULL;
}

void
glass_error_set_wanted_rate (GError *error, const char *codes)
{
  GlassErrorPrivate *priv = glass_error_get_private (error);

  g_strlcpy (priv->wanted_rate, codes, sizeof priv->wanted_rate);
}

void
glass_error_take_reading (GError *error, GArray *edits)
{
  if (error == NULL) {
    g_array_unref (edits);
    return;
  }

  GlassErrorPrivate *priv = glass_error_get_private (error);
  if (priv->readings == NULL)
    priv->readings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_ptr_array_add (priv->readings, edits);
}

void
glass_error_add_edits (GError *error, const GlassTextEdit *edits)
{
  GArray *reading = glass_text_edits_new ();

  for (; edits->text != NULL; edits++)
    glass_text_edits_add (reading, *edits);
  glass_error_take_reading (error, reading);
}

const GPtrArray *
glass_error_get_readings (const GError *error)
{
  return glass_error_get_private (error)->readings;
}
