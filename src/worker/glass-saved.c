#include "config.h"

#include "glass-reply.h"
#include "glass-saved.h"
#include "glass-steps.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define CHECK_LENGTH 8

/* The members that hold one string, in the order in which they are checked. */
enum { EXACT, ROUNDED, FULL, FORM, BELOW, VALUE, N_MEMBERS };

static const char *const names[N_MEMBERS] = { "is", "about", "full", "form", "below", "value" };

static void
add_line (GChecksum *checksum, const char *name, const char *text)
{
  g_autofree char *line = g_strconcat (name, "=", text, "\n", NULL);

  g_checksum_update (checksum, (guchar *) line, -1);
}

static char *
make_check (const char *const *members, const char *const *steps)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < N_MEMBERS; i++)
    if (members[i] != NULL)
      add_line (checksum, names[i], members[i]);
  for (; *steps != NULL; steps++)
    add_line (checksum, "step", *steps);
  return g_strndup (g_checksum_get_string (checksum), CHECK_LENGTH);
}

static const char *
unless_same (const char *text, const char *other)
{
  return g_strcmp0 (text, other) != 0 ? text : NULL;
}

/* The bound in a note, which is in the user's language. */
static char *
dup_bound (const char *note)
{
  const char *bound = note != NULL ? strstr (note, "1e-") : NULL;

  return bound != NULL ? g_strndup (bound, strspn (bound, "e-0123456789")) : NULL;
}

JsonNode *
glass_answer_to_json (const GlassAnswer *answer)
{
  g_return_val_if_fail (answer->held != NULL, NULL);

  g_auto (GStrv) steps = glass_steps_write (answer->held);
  g_autofree char *value = g_steal_pointer (&steps[g_strv_length (steps) - 1]);
  g_autofree char *bound = dup_bound (answer->note);
  g_autoptr (JsonObject) object = json_object_new ();
  const char *members[N_MEMBERS] = {
    [FULL] = unless_same (answer->full, answer->text),
    [FORM] = answer->form,
    [BELOW] = bound,
    [VALUE] = answer->exact ? unless_same (value, answer->text) : value,
  };

  members[answer->exact ? EXACT : ROUNDED] = answer->text;
  for (guint i = 0; i < N_MEMBERS; i++)
    if (members[i] != NULL)
      json_object_set_string_member (object, names[i], members[i]);

  if (steps[0] != NULL) {
    JsonArray *array = json_array_new ();

    for (char **step = steps; *step != NULL; step++)
      json_array_add_string_element (array, *step);
    json_object_set_array_member (object, "steps", array);
  }

  g_autofree char *check = make_check (members, (const char **) steps);
  json_object_set_string_member (object, "check", check);
  return json_node_init_object (json_node_alloc (), object);
}

static const char *
get_string (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;
}

/* Whatever is of the wrong type is left out, and so fails the check. */
static void
get_steps (JsonNode *node, GPtrArray *steps)
{
  JsonArray *array =
    node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++) {
    const char *step = get_string (json_array_get_element (array, i));

    if (step != NULL)
      g_ptr_array_add (steps, (gpointer) step);
  }
}

static double
estimate_magnitude (const char *text)
{
  char *end;
  double size = fabs (g_ascii_strtod (text, &end));

  if (*end == '/')
    size /= g_ascii_strtod (end + 1, NULL);
  return fmin (log10 (1 + size), GLASS_MAX_MAGNITUDE);
}

/* The only other text with a space in it is a list of factors. */
static const char *
find_unit (const char *text)
{
  const char *space = strchr (text, ' ');

  return space != NULL && !g_str_has_prefix (space, " ×") ? space + 1 : NULL;
}

static GlassAnswer *
read_answer (JsonObject *object)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const char *members[N_MEMBERS];

  for (guint i = 0; i < N_MEMBERS; i++)
    members[i] = get_string (json_object_get_member (object, names[i]));
  get_steps (json_object_get_member (object, "steps"), steps);

  g_autofree char *check = make_check (members, (const char **) steps->pdata);
  const char *text = members[EXACT] != NULL ? members[EXACT] : members[ROUNDED];
  if (text == NULL || g_strcmp0 (get_string (json_object_get_member (object, "check")), check) != 0)
    return NULL;

  g_ptr_array_add (steps, (gpointer) (members[VALUE] != NULL ? members[VALUE] : text));
  g_autoptr (GlassHeld) held = glass_steps_read ((const char **) steps->pdata);
  g_autofree char *note = members[BELOW] != NULL ? glass_format_zero_note (members[BELOW]) : NULL;
  if (held == NULL)
    return NULL;

  return glass_answer_copy (&(GlassAnswer){
    .text = text,
    .full = members[FULL] != NULL ? members[FULL] : text,
    .form = members[FORM],
    .note = note,
    .exact = members[EXACT] != NULL,
    .negative = *text == '-',
    .magnitude = estimate_magnitude (text),
    .unit = find_unit (text),
    .held = held,
  });
}

GlassAnswer *
glass_answer_from_json (JsonNode *node, GError **error)
{
  GlassAnswer *answer = node != NULL && JSON_NODE_HOLDS_OBJECT (node)
                          ? read_answer (json_node_get_object (node))
                          : NULL;

  if (answer == NULL)
    glass_set_error (error, GLASS_ERROR_SYNTAX, 0, _ ("An earlier result cannot be read"));
  return answer;
}
