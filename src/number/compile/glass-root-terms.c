#include "config.h"

#include "glass-root-terms.h"

#include "glass-calculus.h"
#include "glass-root-search.h"
#include "glass-shorthand.h"
#include "glass-term-signs.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Of the ends of a range that was searched. */
#define RANGE_DIGITS 4
#define MAX_PLAIN_POWER 9

GlassTerm *
glass_builder_add_function (GlassBuilder *builder, GlassTerm *const *variables,
                            GlassTerm *const *outputs)
{
  return glass_builder_apply_routine (builder, &glass_rule_list, TERMS (WHOLE (0)), variables,
                                      outputs);
}

GlassTerm **
glass_function_list_constants (const GlassTerm *function)
{
  GlassTerm **constants = g_new0 (GlassTerm *, glass_routine_count_slots (function->routine));
  GlassTerm **next = constants + function->routine->n_variables;

  for (const GlassTerm *list = glass_function_get_captured (function); list != NULL; list = list->b)
    *next++ = list->a;
  return constants;
}

GlassTerm *
glass_function_apply (GlassBuilder *builder, const GlassTerm *function, const GlassRule *rule,
                      GlassTerm *const *arguments)
{
  GlassTerm *list =
    glass_builder_prepend (builder, arguments, glass_function_get_captured (function));
  GlassTerm *term = glass_builder_apply (builder, rule, list, NULL);

  term->routine = function->routine;
  return term;
}

GlassTerm *
glass_function_add_root (GlassBuilder *builder, const GlassTerm *function,
                         const GlassBigInterval *bracket, guint order)
{
  GLASS_LOCAL (arb, low);
  GLASS_LOCAL (arb, high);

  arb_set_arf (low, bracket->low);
  arb_set_arf (high, bracket->high);
  return glass_function_apply (builder, function, &glass_rule_bracketed_root,
                               TERMS (glass_builder_add_ball (builder, low),
                                      glass_builder_add_ball (builder, high), WHOLE (order)));
}

/* Appends @end of a range as a plain number, rounded towards @inward. */
static void
write_end (GString *text, const arf_t end, int inward)
{
  GLASS_LOCAL (arb, scaled);
  GLASS_LOCAL (arb, power);
  GLASS_LOCAL (arf, bound);
  GLASS_LOCAL (fmpz, digits);

  if (arf_is_special (end)) {
    g_string_append (text, arf_is_zero (end) ? "0" : arf_sgn (end) > 0 ? "inf" : "-inf");
    return;
  }

  slong exponent = (slong) floor ((double) (arf_abs_bound_lt_2exp_si (end) - 1) * G_LN2 / G_LN10);
  slong shift = exponent - (RANGE_DIGITS - 1);

  /* An end of the user's range is a hair inside a round number, and is written as that. */
  arb_ui_pow_ui (power, 10, ABS (shift), GLASS_SEARCH_PRECISION);
  arb_set_arf (scaled, end);
  (shift > 0 ? arb_div : arb_mul) (scaled, scaled, power, GLASS_SEARCH_PRECISION);
  arf_set_round (bound, arb_midref (scaled), 104, ARF_RND_NEAR);
  arf_get_fmpz (digits, bound, inward > 0 ? ARF_RND_CEIL : ARF_RND_FLOOR);

  char number[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean is_plain = exponent >= -RANGE_DIGITS && exponent < MAX_PLAIN_POWER;
  slong excess = fabs (fmpz_get_d (digits)) >= pow (10, RANGE_DIGITS);

  g_string_append (
    text, g_ascii_formatd (number, sizeof number, "%.10g",
                           fmpz_get_d (digits) *
                             pow (10, (double) (is_plain ? shift : 1 - RANGE_DIGITS - excess))));
  if (!is_plain)
    g_string_append_printf (text, "e%ld", (long) (exponent + excess));
}

static void
write_range (GString *text, const arf_t low, const arf_t high)
{
  GLASS_LOCAL_INTERVAL (range);

  arf_set (range.low, low);
  arf_set (range.high, high);
  if (arf_cmp (low, high) >= 0 ||
      (glass_big_interval_is_finite (&range) && glass_big_interval_get_sign (&range) != 0 &&
       glass_big_interval_count_bits (&range) > 2L * RANGE_DIGITS))
    return;

  write_end (g_string_append (text, text->len > 0 ? " " : ""), low, 1);
  write_end (g_string_append (text, ".."), high, -1);
}

/* Writes what is left of the range from @low to @high without the @gaps. */
static void
write_searched (GString *text, const GArray *gaps, const GlassTerm *low, const GlassTerm *high)
{
  GLASS_LOCAL_INTERVAL (rest);
  GLASS_LOCAL (arb, ball);

  glass_big_interval_set_d (&rest, -INFINITY, INFINITY);
  for (guint i = 0; i < 2; i++) {
    if ((i == 0 ? low : high) != NULL) {
      glass_term_get_ball (ball, i == 0 ? low : high, GLASS_SEARCH_PRECISION);
      arf_set (i == 0 ? rest.low : rest.high, arb_midref (ball));
    }
  }

  for (guint i = 0; i < gaps->len; i++) {
    const GlassBigInterval *gap = &g_array_index (gaps, GlassBigInterval, i);

    write_range (text, rest.low, gap->low);
    arf_max (rest.low, rest.low, gap->high);
  }
  write_range (text, rest.low, rest.high);
}

static void
fail_for_stretch (GlassBuilder *builder, const GlassRootSearch *search)
{
  if (search->stretch == GLASS_STRETCH_PROVEN)
    glass_builder_fail (builder, GLASS_ERROR_MANY_SOLUTIONS,
                        _ ("Every number in some range is a solution"));
  else
    glass_builder_fail (builder, GLASS_ERROR_UNDECIDED, "%s",
                        search->stretch == GLASS_STRETCH_LIKELY_ALL
                          ? _ ("Every number seems to be a solution")
                          : _ ("Every number in some range seems to be a solution"));
}

void
glass_function_search (GlassBuilder *builder, const GlassTerm *function, GlassTerm *low,
                       GlassTerm *high, GlassRootSet *set)
{
  g_auto (GlassRootSearch) search;

  glass_root_search_run (&search, builder->program, function,
                         glass_function_get_captured (function), low, high);
  builder->program->has_estimate |= search.is_estimate;
  if (search.stretch != GLASS_STRETCH_NONE) {
    fail_for_stretch (builder, &search);
    return;
  }

  for (guint i = 0; i < search.roots->len; i++) {
    const GlassFoundRoot *root = &g_array_index (search.roots, GlassFoundRoot, i);
    GlassTerm *term =
      root->end != NULL ? root->end
      : root->is_exact
        ? glass_builder_add_exact (builder, &root->exact)
        : glass_function_add_root (builder, function, &root->place.bracket, root->place.order);

    glass_root_set_add (set, (GlassComplex){ term });
  }
  if (search.gaps->len == 0)
    return;

  write_searched (set->searched, search.gaps, low, high);
  if (search.roots->len == 0 || set->searched->len == 0) {
    g_autofree char *where = glass_format_searched (set->searched->str, &GLASS_LOCALE_PLAIN);

    glass_builder_fail (builder, GLASS_ERROR_UNDECIDED, "%s%s%s",
                        _ ("Cannot tell whether there is a solution"), *where != '\0' ? ". " : "",
                        where);
  }
}
