#include "glass-json.h"

#include "glass-error.h"

#include <string.h>

/* This does not go through json-glib: loading GIO for it would take a third of the time of a whole
 * run of the command line, and building an object takes longer than working out a sum. */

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

void
glass_json_append_outcome (GString *json, const char *input, gsize length,
                           const GlassAnswer *answer, const GError *error)
{
  if (g_utf8_validate_len (input, length, NULL)) {
    g_string_append (json, "{\"input\":");
    append_valid_string (json, input, length);
  } else {
    g_autofree char *valid = g_utf8_make_valid (input, length);

    append_member (json, "{\"input\":", valid);
  }

  if (answer == NULL && error == NULL) {
    g_string_append (json, ",\"defined\":true}");
    return;
  }

  if (answer == NULL) {
    append_member (json, ",\"error\":{\"code\":", glass_error_get_name (error));
    append_member (json, ",\"message\":", error->message);
    g_string_append_printf (json, ",\"position\":%u}}", glass_error_get_position (error));
    return;
  }

  g_string_append (json, ",\"value\":");
  append_valid_string (json, answer->text,
                       answer->unit != NULL ? (gsize) (answer->unit - answer->text - 1)
                                            : strlen (answer->text));
  g_string_append (json, answer->exact ? ",\"exact\":true" : ",\"exact\":false");
  if (answer->unit != NULL)
    append_member (json, ",\"unit\":", answer->unit);
  if (answer->note != NULL)
    append_member (json, ",\"note\":", answer->note);
  g_string_append_c (json, '}');
}
