#include "glass-value-text.h"

#include "glass-format.h"
#include "glass-names.h"

typedef struct {
  const GlassTokens *tokens; /* whose names may hide a symbol; or NULL */
  GlassRegion region;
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

void
glass_write_currency (GString *out, const char *sign)
{
  g_string_append (out, sign);
  if (g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (sign + strlen (sign)))))
    g_string_append_c (out, ' ');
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

char *
glass_value_text_show (GlassValueText value, const GlassLocale *locale)
{
  g_autofree char *number = glass_format_show (value.number, locale);

  if (value.type->unit.n_parts == 0)
    return g_steal_pointer (&number);

  GString *text = g_string_new (number);
  GlassUnit unit = glass_unit_get_shown (&value.type->unit);
  append_unit (text, &unit, NULL, locale);
  return g_string_free (text, FALSE);
}

char *
glass_value_text_copy (GlassValueText value, const GlassNames *names, const GlassLocale *locale)
{
  g_autofree char *number = glass_format_copy (value.number, locale);
  g_autoptr (GlassTokens) scope = glass_tokens_new ();
  GString *text = g_string_new (number);

  scope->names = names;
  append_unit (text, &value.type->unit, scope, locale);
  return g_string_free (text, FALSE);
}

static gboolean
is_money_with_unit (const GlassValueType *type)
{
  return *type->currency != '\0' &&
         (type->unit.n_parts > 0 ||
          (type->kind == GLASS_KIND_ANGLE && type->angle == GLASS_ANGLE_RADIANS));
}

gsize
glass_value_text_write_operand (GString *out, GlassValueText value, const GlassTokens *tokens,
                                const GlassLocale *locale)
{
  const GlassValueType *type = value.type;
  gboolean is_angle = type->kind == GLASS_KIND_ANGLE;
  gboolean has_sign_first = *type->currency != '\0' && *value.number == '-';
  gboolean bracketed =
    is_angle && (type->shape == GLASS_NUMBER_FRACTION || type->shape == GLASS_NUMBER_COMPLEX);
  g_autofree char *number = glass_format_show (value.number + has_sign_first, locale);
  GlassUnit unit = type->unit;

  g_string_append (out, bracketed ? "(" : "");
  g_string_append (out, has_sign_first ? "−" : "");
  if (*type->currency != '\0')
    glass_write_currency (out, type->currency);
  g_string_append (out, number);
  g_string_append (out, bracketed ? ")" : "");

  if (type->kind == GLASS_KIND_PERCENTAGE)
    g_string_append_c (out, '%');
  else if (is_angle && type->angle == GLASS_ANGLE_DEGREES)
    g_string_append (out, "°");
  else if (is_angle)
    glass_unit_from_string (&unit, "rad");

  /* No unit can follow a price directly: "$5 m" would be five million. */
  if (is_money_with_unit (type))
    g_string_append (out, " × 1");

  gsize unit_start = out->len;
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
  if (type->shape == GLASS_NUMBER_COMPLEX && !has_suffix)
    return GLASS_PRECEDENCE_SUM;
  if (*value.number == '-' || type->shape == GLASS_NUMBER_FRACTION ||
      type->shape == GLASS_NUMBER_FACTORS || has_slash (&type->unit) || is_money_with_unit (type))
    return GLASS_PRECEDENCE_PRODUCT;
  return has_suffix || type->shape == GLASS_NUMBER_EXPONENT ? GLASS_PRECEDENCE_SUFFIX
                                                            : GLASS_PRECEDENCE_ATOM;
}
