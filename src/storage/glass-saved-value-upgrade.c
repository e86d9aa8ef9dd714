/* The only code that examines the text of a result, as nothing else was saved of these. */

#include "glass-saved-value-upgrade.h"

#include "glass-format.h"
#include "glass-radix.h"

#include <errno.h>
#include <math.h>

/* The least number with the 15 digits that a spreadsheet keeps. */
#define FULL_MANTISSA G_GUINT64_CONSTANT (100000000000000)

/* The space before the unit, or NULL. The only other text with spaces is a list of factors. */
static const char *
find_unit (const char *text)
{
  const char *space = strchr (text, ' ');

  return space != NULL && !g_str_has_prefix (space, " ×") ? space : NULL;
}

static char *
dup_number (const char *text)
{
  const char *unit = text != NULL ? find_unit (text) : NULL;

  return unit != NULL ? g_strndup (text, unit - text) : g_strdup (text);
}

static GlassNumberShape
find_shape (const char *number)
{
  guint base = glass_radix_of (number + (*number == '-'));

  if (base != 10)
    return base == 16 ? GLASS_NUMBER_HEX : base == 8 ? GLASS_NUMBER_OCT : GLASS_NUMBER_BIN;
  if (!g_str_is_ascii (number))
    return GLASS_NUMBER_FACTORS;
  if (strchr (number, 'i') != NULL)
    return GLASS_NUMBER_COMPLEX;
  if (strchr (number, '/') != NULL)
    return GLASS_NUMBER_FRACTION;
  return strchr (number, 'e') != NULL ? GLASS_NUMBER_EXPONENT : GLASS_NUMBER_DECIMAL;
}

static double
estimate_magnitude (const char *number)
{
  char *end;
  double size = fabs (g_ascii_strtod (number, &end));

  if (*end == '/')
    size /= g_ascii_strtod (end + 1, NULL);
  return fmin (log10 (1 + size), GLASS_MAX_MAGNITUDE);
}

/* "1/3" to 15 digits. NULL unless @number is a fraction whose terms fit in 64 bits. */
static char *
divide_out (const char *number)
{
  g_auto (GStrv) terms = g_strsplit (number + (*number == '-'), "/", 2);
  guint64 above, below;

  if (g_strv_length (terms) != 2 ||
      !g_ascii_string_to_unsigned (terms[0], 10, 0, G_MAXUINT64 / 10, &above, NULL) ||
      !g_ascii_string_to_unsigned (terms[1], 10, 1, G_MAXUINT64 / 10, &below, NULL))
    return NULL;

  guint64 mantissa = above / below, rest = above % below;
  int places = 0;
  for (; places == 0 || (rest != 0 && mantissa < FULL_MANTISSA); places++) {
    mantissa = mantissa * 10 + rest * 10 / below;
    rest = rest * 10 % below;
  }

  GString *text = g_string_new (*number == '-' ? "-" : "");
  g_string_append_printf (text, "%0*" G_GUINT64_FORMAT, places + 1, mantissa + (2 * rest >= below));
  return g_string_free (g_string_insert_c (text, text->len - places, '.'), FALSE);
}

/* Reads the absolute value of an integer in any base, if it fits in 64 bits. */
static gboolean
read_integer (const char *number, guint64 *size)
{
  const char *digits = number + (*number == '-');
  guint base = glass_radix_of (digits);
  char *end;

  errno = 0;
  *size = g_ascii_strtoull (digits + (base != 10 ? 2 : 0), &end, base);
  return errno == 0 && *end == '\0';
}

GlassAnswer *
glass_saved_value_upgrade (const GlassAnswer *fields)
{
  const char *unit = find_unit (fields->number);
  g_autofree char *number = dup_number (fields->number);
  g_autofree char *full = dup_number (fields->full != NULL ? fields->full : fields->number);
  g_autofree char *form = dup_number (fields->form);
  g_autofree char *decimal = NULL, *hex = NULL;
  GlassAnswer answer = {
    .type.shape = find_shape (number),
    .number = number,
    .full = full,
    .form = form,
    .exact = fields->exact,
    .negative = *number == '-',
    .zero_bound = fields->zero_bound,
    .magnitude = estimate_magnitude (number),
    .held = fields->held,
  };
  guint64 size;

  if (unit != NULL && !glass_unit_from_string (&answer.type.unit, unit + 1))
    return NULL;

  /* Rounded digits can look like an integer. */
  if (unit == NULL && (fields->exact || fields->full != NULL) && read_integer (full, &size)) {
    answer.hex = hex = g_strdup_printf ("%" G_GINT64_MODIFIER "X", size);
    decimal = g_strdup_printf ("%s%" G_GUINT64_FORMAT, answer.negative ? "-" : "", size);
  } else if (answer.type.shape == GLASS_NUMBER_FRACTION) {
    decimal = divide_out (full);
  }
  answer.decimal = decimal;
  return glass_answer_copy (&answer);
}
