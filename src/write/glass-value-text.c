#include "glass-value-text.h"

#include "glass-date-text.h"
#include "glass-format.h"
#include "glass-money-text.h"
#include "glass-names.h"

typedef struct {
  const GlassTokens *tokens; /* whose names may hide a symbol; or NULL */
  GlassRegion region;
  const GlassCurrency *shown_currency;
} UnitContext;

void
glass_write_unit_name (GString *out, const GlassTokens *tokens, GlassUnitPart part)
{
  g_autofree char *name = glass_unit_part_dup_name (part);

  /* User-defined names are case-sensitive and unit names are not, so capitals avoid a clash. */
  for (char *p = name; *p != '\0' && glass_names_shadow (tokens, name); p++)
    *p = g_ascii_toupper (*p);
  g_string_append (out, name);
}

void
glass_write_unit (GString *out, const GlassTokens *tokens, const char *symbol)
{
  GlassUnitPart part;
  gboolean is_being_defined =
    tokens->defined != NULL && g_str_equal (tokens->defined->word.spelling, symbol);

  if ((is_being_defined || glass_names_shadow (tokens, symbol)) &&
      glass_unit_part_find (&part, symbol))
    glass_write_unit_name (out, tokens, part);
  else
    g_string_append (out, symbol);
}

static void
write_symbol (GString *out, GlassUnitPart part, gconstpointer user_data)
{
  const UnitContext *context = user_data;
  g_autofree char *symbol = context->region != GLASS_REGION_NONE
                              ? glass_unit_part_dup_regional_symbol (part)
                              : glass_unit_to_string (&(GlassUnit){ 1, { part } });

  if (context->tokens != NULL)
    glass_write_unit (out, context->tokens, symbol);
  else
    g_string_append (out, symbol);
}

static void
append_unit (GString *out, const GlassUnit *unit, const GlassTokens *tokens,
             const GlassLocale *locale)
{
  if (unit->n_parts > 0)
    glass_unit_write (g_string_append_c (out, ' '), unit, write_symbol,
                      &(UnitContext){ tokens, locale->region });
}

/* Whether @value can be written as a price, with a sign: $5 or $5/h, but not $1/3 or 5 km/USD. */
static gboolean
is_price (GlassValueText value)
{
  const GlassUnit *unit = &value.type->unit;
  guint n_above = 0;

  for (guint i = 0; i < unit->n_parts; i++)
    n_above += unit->parts[i].power > 0;
  return n_above == 1 && glass_unit_get_currency (unit) != NULL &&
         value.number[strspn (value.number, "0123456789.e+-")] == '\0';
}

/* Leaves out the currency above the line, which the price has shown. */
static void
write_price_symbol (GString *out, GlassUnitPart part, gconstpointer user_data)
{
  if (glass_unit_part_get_currency (part) != ((const UnitContext *) user_data)->shown_currency)
    write_symbol (out, part, user_data);
}

void
glass_write_with_decimal_mark (GString *out, const char *plain, const GlassLocale *locale)
{
  for (; *plain != '\0'; plain++)
    if (*plain == '.')
      g_string_append_unichar (out, locale->decimal_mark);
    else
      g_string_append_c (out, *plain);
}

/* Appends a result whose text has its units in it. Each unit runs from a space up to the next
 * number. Digits are not grouped, since 1,200:30 would not read back. */
static GString *
append_with_units (GString *out, GlassValueText value, const char *minus, const GlassTokens *tokens,
                   const GlassLocale *locale)
{
  const char *p = value.number + (*value.number == '-');

  g_string_append (out, p > value.number ? minus : "");
  while (*p != '\0') {
    gsize length = 1 + strcspn (p + 1, " ");
    gboolean is_unit = *p == ' ' && !g_ascii_isdigit (p[1]);

    while (is_unit && p[length] == ' ' && !g_ascii_isdigit (p[length + 1]))
      length += 1 + strcspn (p + length + 1, " ");

    g_autofree char *piece = g_strndup (p, length);
    GlassUnit unit;
    if (is_unit && value.type->kind != GLASS_KIND_TIME && glass_unit_from_string (&unit, piece))
      append_unit (out, &unit, tokens, locale);
    else
      glass_write_with_decimal_mark (out, piece, locale);
    p += length;
  }
  return out;
}

typedef char *(*NumberFormat) (const char *plain, const GlassLocale *locale);

/* Returns where the unit begins. */
static gsize
write_quantity (GString *out, GlassValueText value, const GlassUnit *unit, NumberFormat format,
                const GlassTokens *tokens, const GlassLocale *locale)
{
  if (glass_number_shape_includes_unit (value.type->shape))
    return append_with_units (out, value, format == glass_format_show ? "−" : "-", tokens, locale)
      ->len;

  const GlassCurrency *currency = is_price (value) ? glass_unit_get_currency (unit) : NULL;
  g_autofree char *padded =
    currency != NULL ? glass_money_text_pad (value.number, currency, locale) : NULL;
  g_autofree char *number = format (padded != NULL ? padded : value.number, locale);

  if (currency != NULL)
    glass_money_text_write (out, number, currency, locale);
  else
    g_string_append (out, number);

  gsize unit_start = out->len;
  if (currency != NULL)
    glass_unit_write (out, unit, write_price_symbol,
                      &(UnitContext){ tokens, locale->region, currency });
  else
    append_unit (out, unit, tokens, locale);
  return unit_start;
}

gsize
glass_value_text_write (GString *out, GlassValueText value, const GlassLocale *locale)
{
  GlassUnit unit = glass_unit_get_shown (&value.type->unit);

  if (value.type->shape == GLASS_NUMBER_DATE) {
    g_autofree char *date = glass_date_text_show (value.number, locale, FALSE);

    return g_string_append (out, date)->len;
  }
  return write_quantity (out, value, &unit, glass_format_show, NULL, locale);
}

char *
glass_value_text_show (GlassValueText value, const GlassLocale *locale)
{
  GString *text = g_string_new (NULL);

  glass_value_text_write (text, value, locale);
  return g_string_free (text, FALSE);
}

char *
glass_value_text_copy (GlassValueText value, const GlassNames *names, const GlassLocale *locale)
{
  g_autoptr (GlassTokens) scope = glass_tokens_new ();
  GString *text = g_string_new (NULL);

  scope->names = names;
  write_quantity (text, value, &value.type->unit, glass_format_copy, scope, locale);
  return g_string_free (text, FALSE);
}

gsize
glass_value_text_write_operand (GString *out, GlassValueText value, const GlassTokens *tokens,
                                const GlassLocale *locale)
{
  const GlassValueType *type = value.type;
  gboolean is_angle = type->kind == GLASS_KIND_ANGLE;
  gboolean bracketed =
    is_angle && (type->shape == GLASS_NUMBER_FRACTION || type->shape == GLASS_NUMBER_COMPLEX);
  GlassUnit unit = { 0 };

  g_string_append (out, bracketed ? "(" : "");
  gsize unit_start = write_quantity (out, value, &type->unit, glass_format_show, tokens, locale);
  if (type->unit.n_parts > 0 || type->shape > GLASS_NUMBER_PERCENT)
    return unit_start;

  g_string_append (out, bracketed ? ")" : "");
  if (type->kind == GLASS_KIND_PERCENTAGE)
    g_string_append_c (out, '%');
  else if (is_angle && type->angle == GLASS_ANGLE_DEGREES)
    g_string_append (out, "°");
  else if (is_angle)
    glass_unit_from_string (&unit, "rad");

  unit_start = out->len;
  append_unit (out, &unit, tokens, locale);
  return unit_start;
}

static gboolean
has_slash (const GlassUnit *unit)
{
  guint n_above = 0;

  for (guint i = 0; i < unit->n_parts; i++)
    n_above += unit->parts[i].power > 0;
  return n_above > 0 && n_above < unit->n_parts;
}

GlassPrecedence
glass_value_text_get_binding (GlassValueText value)
{
  const GlassValueType *type = value.type;
  gboolean has_suffix = type->unit.n_parts > 0 || type->kind == GLASS_KIND_ANGLE;

  /* In brackets, a negative percentage would no longer take a share. */
  if (type->kind == GLASS_KIND_PERCENTAGE)
    return GLASS_PRECEDENCE_SUFFIX;
  if (type->shape == GLASS_NUMBER_PARTS || type->shape == GLASS_NUMBER_POLAR)
    return *value.number == '-' || type->shape == GLASS_NUMBER_POLAR ||
               strchr (value.number, '/') != NULL
             ? GLASS_PRECEDENCE_PRODUCT
             : GLASS_PRECEDENCE_SUFFIX;
  if (type->shape == GLASS_NUMBER_COMPLEX && !has_suffix)
    return GLASS_PRECEDENCE_SUM;
  if (*value.number == '-' || type->shape == GLASS_NUMBER_FRACTION ||
      type->shape == GLASS_NUMBER_FACTORS || has_slash (&type->unit))
    return GLASS_PRECEDENCE_PRODUCT;
  return has_suffix || type->shape == GLASS_NUMBER_EXPONENT ? GLASS_PRECEDENCE_SUFFIX
                                                            : GLASS_PRECEDENCE_ATOM;
}
