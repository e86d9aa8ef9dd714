#include "glass-solution-offers.h"

#include "glass-typeset.h"

#define MAX_SHOWN 10
#define MAX_OFFERS 6

/* In characters. The display above the buttons has the rest of the digits. */
#define MAX_LABEL_LENGTH 7

static guint
find_first (const GlassAnswer *answer)
{
  guint count = answer->solutions->len, n_negative = 0;

  while (n_negative < count && glass_answer_get_solution (answer, n_negative)->negative)
    n_negative++;
  return count <= MAX_SHOWN
           ? 0
           : CLAMP (n_negative, MAX_SHOWN / 2, count - MAX_SHOWN / 2) - MAX_SHOWN / 2;
}

static GlassAnswer *
get_offered (const GlassAnswer *answer, guint index)
{
  if (answer == NULL || answer->solutions == NULL ||
      index >= MIN (answer->solutions->len, MAX_SHOWN))
    return NULL;
  return glass_answer_get_solution (answer, find_first (answer) + index);
}

char *
glass_solution_offers_show (const GlassAnswer *answer, const GlassLocale *locale)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  GlassAnswer part = { .solutions = shown, .is_system = answer->is_system };
  guint first = find_first (answer);

  while (get_offered (answer, shown->len) != NULL)
    g_ptr_array_add (shown, get_offered (answer, shown->len));

  g_autofree char *line = glass_answer_show (&part, locale);
  return g_strconcat (first > 0 ? "… " : "", line,
                      first + shown->len < answer->solutions->len ? " …" : "", NULL);
}

/* The word of " or " is small, but not its spaces. */
static void
append_joint (GlassMath *math, const char *joint)
{
  guint start = math->text->len;

  g_string_append (math->text, joint);
  if (*joint == ' ')
    glass_math_add_span (math, (GlassMathSpan){ GLASS_SPAN_SMALL, start + 1, math->text->len - 1 });
}

GlassMath *
glass_solution_offers_typeset (const GlassAnswer *answer, const GlassLocale *locale)
{
  g_autofree char *line = glass_solution_offers_show (answer, locale);
  GlassMath *math = glass_math_new ("");
  const char *rest = line;

  for (guint i = 0; get_offered (answer, i) != NULL; i++) {
    g_autofree char *solution = glass_answer_show (get_offered (answer, i), locale);
    g_autofree char *joint = g_strndup (rest, strstr (rest, solution) - rest);
    guint start = math->text->len + strlen (joint);

    append_joint (math, joint);
    glass_typeset_append_value (math, solution);
    glass_math_add_span (math, (GlassMathSpan){ GLASS_SPAN_SOLUTION, start, math->text->len });
    rest = line + math->text->len;
  }
  g_string_append (math->text, rest);
  return math;
}

static char *
make_label (const GlassAnswer *solution, gboolean is_system, const GlassLocale *locale)
{
  g_autofree char *value = glass_value_text_show (glass_answer_get_shown (solution), locale);
  const char *mark = g_utf8_strchr (value, -1, locale->decimal_mark);
  GString *label = g_string_new (is_system ? solution->unknown : "");

  g_string_append (label, is_system ? " = " : "");
  if (solution->type.shape == GLASS_NUMBER_DECIMAL && mark != NULL &&
      g_utf8_strlen (value, -1) > MAX_LABEL_LENGTH + 1 && solution->type.unit.n_parts == 0) {
    g_autofree char *start = g_utf8_substring (
      value, 0, MAX (MAX_LABEL_LENGTH - 1, g_utf8_pointer_to_offset (value, mark) + 2));

    g_string_append (g_string_append (label, start), "…");
  } else {
    g_string_append (label, value);
  }
  return g_string_free (label, FALSE);
}

GStrv
glass_solution_offers_list (const GlassAnswer *answer, const GlassLocale *locale)
{
  if (answer->solutions->len > MAX_OFFERS)
    return NULL;

  GStrv labels = g_new0 (char *, MAX_OFFERS + 1);
  for (guint i = 0; get_offered (answer, i) != NULL; i++)
    labels[i] = make_label (get_offered (answer, i), answer->is_system, locale);
  return labels;
}

void
glass_solution_offers_take (GlassExpression *expression, GlassSession *session, guint index)
{
  GlassAnswer *solution = get_offered (glass_expression_get_result (expression), index);

  if (solution != NULL) {
    glass_expression_add_value (expression, solution, TRUE);
    glass_session_set_answer (session, solution);
  }
}
