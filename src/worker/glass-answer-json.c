#include "glass-answer-json.h"

#include "glass-error.h"
#include "glass-plot-json.h"

#include <string.h>

/* Written by hand, not with json-glib: loading GIO would take a third of a whole run of the command
 * line, and building a JsonObject takes longer than evaluating an expression. */

static void
append_valid_string (GString *json, const char *text, gsize length)
{
  gsize start = 0;

  g_string_append_c (json, '"');
  for (gsize i = 0; i < length; i++) {
    guchar byte = text[i];

    if (byte >= ' ' && byte != '"' && byte != '\\')
      continue;

    g_string_append_len (json, text + start, i - start);
    g_string_append_printf (json, byte < ' ' ? "\\u%04x" : "\\%c", byte);
    start = i + 1;
  }
  g_string_append_len (json, text + start, length - start);
  g_string_append_c (json, '"');
}

static void
append_member (GString *json, const char *opening, const char *text)
{
  g_string_append (json, opening);
  append_valid_string (json, text, strlen (text));
}

static void
append_error (GString *json, const GError *error, GStrv readings)
{
  append_member (json, ",\"error\":{\"code\":", glass_error_get_name (error));
  append_member (json, ",\"message\":", error->message);
  g_string_append_printf (json, ",\"position\":%u", glass_error_get_position (error));
  if (glass_error_get_wanted_rate (error) != NULL) {
    const char *codes = glass_error_get_wanted_rate (error);

    g_string_append_printf (json, ",\"currencies\":[\"%.3s\",\"%s\"]", codes, codes + 4);
  }
  if (readings != NULL) {
    g_string_append (json, ",\"readings\":[");
    for (guint i = 0; readings[i] != NULL; i++)
      append_member (json, i > 0 ? "," : "", readings[i]);
    g_string_append_c (json, ']');
  }
  g_string_append_c (json, '}');
}

static void
append_rate (GString *json, const char *source, guint32 day)
{
  g_autofree char *date = glass_day_to_string (day);

  append_member (json, json->str[json->len - 1] == '[' ? "{\"source\":" : ",{\"source\":", source);
  append_member (json, ",\"date\":", date);
  g_string_append_c (json, '}');
}

static void
append_rates (GString *json, GlassRateOrigin origin)
{
  g_string_append (json, ",\"rates\":[");
  if (origin.own_day != 0)
    append_rate (json, "own", origin.own_day);
  if (origin.bank_day != 0)
    append_rate (json, "European Central Bank", origin.bank_day);
  g_string_append_c (json, ']');
}

static void
append_answer (GString *json, const GlassAnswer *answer)
{
  const GlassCurrency *currency = glass_unit_get_currency (&answer->type.unit);

  append_member (json, ",\"value\":", answer->number);
  g_string_append (json, answer->exact ? ",\"exact\":true" : ",\"exact\":false");
  if (answer->type.is_estimate)
    g_string_append (json, ",\"proven\":false");
  if (answer->unit != NULL && !glass_number_shape_includes_unit (answer->type.shape))
    append_member (json, ",\"unit\":", answer->unit);
  if (answer->mixed != NULL)
    append_member (json, ",\"mixed\":", answer->mixed);
  if (answer->type.kind != GLASS_KIND_NUMBER)
    append_member (json, ",\"kind\":", glass_kind_get_name (answer->type.kind));
  if (currency != NULL && glass_currency_has_code (currency))
    append_member (json, ",\"currency\":", currency->row.symbol);
  if (glass_rate_origin_is_set (answer->type.rates))
    append_rates (json, answer->type.rates);
  if (answer->note != NULL)
    append_member (json, ",\"note\":", answer->note);
}

static void
append_solutions (GString *json, const GlassAnswer *answer)
{
  for (guint i = 0; i < glass_answer_count_solutions (answer); i++) {
    const GlassAnswer *solution = glass_answer_get_solution (answer, i);

    append_member (json, i == 0 ? ",\"solutions\":[{\"name\":" : ",{\"name\":", solution->unknown);
    append_answer (json, solution);
    if (solution->form != NULL)
      append_member (json, ",\"form\":", solution->form);
    g_string_append (json, i + 1 < glass_answer_count_solutions (answer) ? "}" : "}]");
  }
  if (answer->is_system)
    g_string_append (json, ",\"system\":true");
  if (answer->searched != NULL) {
    g_autoptr (GString) ranges = g_string_new (answer->searched);

    g_string_replace (ranges, " ", "\"],[\"", 0);
    g_string_replace (ranges, "..", "\",\"", 0);
    g_string_append_printf (json, ",\"searched\":[[\"%s\"]]", ranges->str);
  }
}

void
glass_json_append_outcome (GString *json, const GlassOutcome *outcome)
{
  if (g_utf8_validate_len (outcome->input, outcome->length, NULL)) {
    g_string_append (json, "{\"input\":");
    append_valid_string (json, outcome->input, outcome->length);
  } else {
    g_autofree char *valid = g_utf8_make_valid (outcome->input, outcome->length);

    append_member (json, "{\"input\":", valid);
  }

  if (outcome->error != NULL)
    append_error (json, outcome->error, outcome->readings);
  else if (outcome->answer != NULL && outcome->answer->plot != NULL)
    glass_json_append_plot (json, g_bytes_get_data (outcome->answer->plot, NULL));
  else if (outcome->answer != NULL)
    append_answer (json, outcome->answer);
  else if (!outcome->is_note)
    g_string_append (json, ",\"defined\":true");
  if (outcome->error == NULL && outcome->answer != NULL)
    append_solutions (json, outcome->answer);

  if (outcome->heading != NULL)
    append_member (json, ",\"heading\":", outcome->heading);
  if (outcome->remark != NULL)
    append_member (json, ",\"remark\":", outcome->remark);
  g_string_append_c (json, '}');
}
