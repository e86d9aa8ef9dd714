#include "glass-upgrade.h"

#include "glass-partial-parse.h"
#include "glass-unit-power.h"
#include "glass-unit.h"
#include "glass-written-line.h"

/* In version 1, "$5 and $3" was a bitwise and; now it is an addition. Dropping the currency signs
 * keeps the old meaning. */
static void
drop_prices_beside_and (GlassTokens *tokens)
{
  for (guint i = 1; i + 1 < tokens->array->len; i++) {
    GlassToken *token = glass_tokens_get (tokens, i);

    if (glass_token_is (token, GLASS_TOKEN_LOOSE, GLASS_OP_AND))
      token[-1].price = token[1].price = GLASS_PRICE_NONE;
  }
}

/* In version 1, the power in "π × 5 cm^2" was the unit's; now that asks. A superscript does not. */
static void
raise_unit_powers (GlassTokens *tokens)
{
  for (guint i = 0; i < tokens->array->len; i++) {
    if (glass_unit_power_is_doubtful (tokens, i)) {
      g_array_remove_index (tokens->array, i);
      glass_tokens_get (tokens, i)->kind = GLASS_TOKEN_SUPERSCRIPT;
    }
  }
}

/* In version 1, rpm was 1/min; now it is a turn per minute. The difference matters only alongside
 * units other than time and frequency. */
static char *
replace_rpm (const char *text, const GlassTokens *tokens)
{
  static const GlassDimension time = { .powers[GLASS_BASE_SECOND] = 1 };
  static const GlassDimension frequency = { .powers[GLASS_BASE_SECOND] = -1 };
  g_autoptr (GArray) edits = glass_text_edits_new ();
  gboolean matters = FALSE;

  for (guint i = 0; i < tokens->array->len; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);
    GlassUnitPart part;

    if (token->kind != GLASS_TOKEN_UNIT ||
        !glass_unit_part_find (&part, glass_tokens_get_text (tokens, token)))
      continue;
    if (g_str_equal (glass_tokens_get_text (tokens, token), "rpm"))
      glass_text_edits_add (edits, glass_token_replace (token, "min⁻¹"));
    matters |=
      !glass_unit_part_measures (part, &time) && !glass_unit_part_measures (part, &frequency);
  }
  return matters ? glass_text_edits_apply (edits, text) : g_strdup (text);
}

/* The writer's output is unambiguous, so it is enough to scan by the old rules and write it out. */
static char *
rewrite (const char *text, const GlassLocale *locale, const GlassNames *names)
{
  GlassLocale then = { locale->decimal_mark, .region = GLASS_REGION_US };
  GlassLocale elsewhere = { locale->decimal_mark, .region = GLASS_REGION_IMPERIAL };
  g_autoptr (GlassTokens) old = glass_scan_typed_as (text, GLASS_SOURCE_VERSION_1, &then, names);

  drop_prices_beside_and (old);
  raise_unit_powers (old);

  g_autoptr (GlassWrittenLine) meant = glass_written_line_new (text, old, NULL);
  if (g_str_equal (meant->written->str, text) || old->array->len == 0)
    return g_strdup (text);

  /* Keep the original text if it still means the same, in any region. */
  g_autoptr (GlassTokens) new = glass_scan_typed (text, &elsewhere, names);
  g_autoptr (GlassWrittenLine) read = glass_written_line_new (text, new, NULL);
  gboolean is_same =
    g_string_equal (meant->written, read->written) && (old->error == NULL) == (new->error == NULL);
  return g_strdup (is_same ? text : meant->written->str);
}

char *
glass_upgrade_text (const char *text, const GlassLocale *locale, const GlassNames *names)
{
  g_autofree char *rewritten = rewrite (text, locale, names);

  if (strstr (rewritten, "rpm") == NULL)
    return g_steal_pointer (&rewritten);

  g_autoptr (GlassTokens) tokens = glass_scan_typed (rewritten, locale, names);
  return replace_rpm (rewritten, tokens);
}
