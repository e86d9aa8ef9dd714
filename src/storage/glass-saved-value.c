#include "config.h"

#include "glass-saved-value.h"

#include "glass-format.h"
#include "glass-json-input.h"
#include "glass-saved-steps.h"
#include "glass-saved-value-upgrade.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define CHECK_LENGTH 8
#define BOUND_PREFIX "1e"

/* The members that hold one string, in the order in which they are checked. */
typedef enum {
  EXACT,
  ROUNDED,
  FULL,
  FORM,
  BELOW,
  VALUE,
  SHAPE,
  UNIT,
  RATES,
  AMOUNT,
  ROUNDED_AMOUNT,
  KIND,
  ANGLE,
  PERCENT,
  DECIMAL,
  HEX,
  MIXED,
  MIXED_ROUNDED,
  LEADS,
  MAGNITUDE,
  PROVEN,
  UNKNOWN,
  SEARCHED,
  JOINED,
  N_MEMBERS
} Member;

static const char *const names[N_MEMBERS] = {
  "is",    "about",       "full",         "form",      "below",  "value",   "shape",    "unit",
  "rates", "amount",      "amount-about", "kind",      "angle",  "percent", "decimal",  "hex",
  "mixed", "mixed-about", "leads",        "magnitude", "proven", "unknown", "searched", "joined",
};

static const char *const shapes[] = {
  [GLASS_NUMBER_DECIMAL] = "decimal",   [GLASS_NUMBER_EXPONENT] = "exponent",
  [GLASS_NUMBER_FRACTION] = "fraction", [GLASS_NUMBER_COMPLEX] = "complex",
  [GLASS_NUMBER_HEX] = "hex",           [GLASS_NUMBER_OCT] = "oct",
  [GLASS_NUMBER_BIN] = "bin",           [GLASS_NUMBER_FACTORS] = "factors",
  [GLASS_NUMBER_PERCENT] = "percent",   [GLASS_NUMBER_PARTS] = "parts",
  [GLASS_NUMBER_CLOCK] = "clock",       [GLASS_NUMBER_DATE] = "date",
  [GLASS_NUMBER_POLAR] = "polar",       [GLASS_NUMBER_SOLUTIONS] = "solutions",
};

static void
append_line (GString *lines, const char *name, const char *text)
{
  g_string_append_c (g_string_append (lines, name), '=');
  g_string_append_c (g_string_append (lines, text), '\n');
}

static char *
make_check (const char *const *members, const char *const *steps)
{
  g_autoptr (GString) lines = g_string_sized_new (128);

  for (Member member = 0; member < N_MEMBERS; member++)
    if (members[member] != NULL)
      append_line (lines, names[member], members[member]);
  for (; *steps != NULL; steps++)
    append_line (lines, "step", *steps);

  char *check = g_compute_checksum_for_string (G_CHECKSUM_SHA256, lines->str, lines->len);
  check[CHECK_LENGTH] = '\0';
  return check;
}

static const char *
unless_same (const char *text, const char *other)
{
  return g_strcmp0 (text, other) != 0 ? text : NULL;
}

JsonNode *
glass_answer_to_json (const GlassAnswer *answer)
{
  g_return_val_if_fail (answer->held != NULL, NULL);

  const GlassValueType *type = &answer->type;
  g_auto (GStrv) steps = glass_saved_steps_write (answer->held);
  g_autofree char *value = g_steal_pointer (&steps[g_strv_length (steps) - 1]);
  g_autofree char *bound = g_strdup_printf (BOUND_PREFIX "%d", answer->zero_bound);
  g_autofree char *unit = glass_unit_to_string (&type->unit);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GString) rates = g_string_new (NULL);
  char magnitude[G_ASCII_DTOSTR_BUF_SIZE];
  const char *angle = type->angle == GLASS_ANGLE_RADIANS ? "rad" : "deg";

  glass_rate_origin_write (rates, type->rates);
  const char *members[N_MEMBERS] = {
    [FULL] = unless_same (answer->full, answer->number),
    [FORM] = answer->form,
    [BELOW] = answer->zero_bound != 0 ? bound : NULL,
    [VALUE] = answer->exact ? unless_same (value, answer->number) : value,
    [SHAPE] = shapes[type->shape],
    [UNIT] = unless_same (unit, ""),
    [RATES] = unless_same (rates->str, ""),
    [KIND] = type->kind != GLASS_KIND_NUMBER ? glass_kind_get_name (type->kind) : NULL,
    [ANGLE] = type->kind == GLASS_KIND_ANGLE ? angle : NULL,
    [PERCENT] = answer->percent,
    [DECIMAL] = unless_same (answer->decimal, answer->full),
    [HEX] = answer->hex,
    [UNKNOWN] = answer->unknown,
    [SEARCHED] = answer->searched,
    [JOINED] = answer->solutions == NULL ? NULL
               : answer->is_system       ? "and"
                                         : "or",
    [PROVEN] = type->is_estimate ? "no" : NULL,
    [LEADS] = answer->mixed != NULL && answer->mixed_leads ? names[MIXED] : NULL,
    [MAGNITUDE] = g_ascii_formatd (magnitude, sizeof magnitude, "%.4g",
                                   answer->negative ? -answer->magnitude : answer->magnitude),
  };

  members[answer->exact ? EXACT : ROUNDED] = answer->number;
  members[answer->amount_is_exact ? AMOUNT : ROUNDED_AMOUNT] = answer->amount;
  members[answer->mixed_is_exact ? MIXED : MIXED_ROUNDED] = answer->mixed;
  for (Member member = 0; member < N_MEMBERS; member++)
    if (members[member] != NULL)
      json_object_set_string_member (object, names[member], members[member]);

  if (steps[0] != NULL) {
    JsonArray *array = json_array_new ();

    for (char **step = steps; *step != NULL; step++)
      json_array_add_string_element (array, *step);
    json_object_set_array_member (object, "steps", array);
  }

  if (answer->solutions != NULL) {
    JsonArray *array = json_array_new ();

    for (guint i = 0; i < answer->solutions->len; i++)
      json_array_add_element (array, glass_answer_to_json (answer->solutions->pdata[i]));
    json_object_set_array_member (object, "solutions", array);
  }

  g_autofree char *check = make_check (members, (const char **) steps);
  json_object_set_string_member (object, "check", check);
  return json_node_init_object (json_node_alloc (), object);
}

/* FALSE for a type that this version does not know. */
static gboolean
read_type (const char *const *members, GlassValueType *type)
{
  while (type->shape < G_N_ELEMENTS (shapes) && !g_str_equal (shapes[type->shape], members[SHAPE]))
    type->shape++;
  while (members[KIND] != NULL && type->kind < GLASS_N_KINDS &&
         !g_str_equal (glass_kind_get_name (type->kind), members[KIND]))
    type->kind++;
  type->is_estimate = members[PROVEN] != NULL;
  type->angle = g_strcmp0 (members[ANGLE], "rad") == 0 ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;

  return type->shape < G_N_ELEMENTS (shapes) && type->kind < GLASS_N_KINDS &&
         (type->kind == GLASS_KIND_PERCENTAGE) == (members[PERCENT] != NULL) &&
         (members[UNIT] == NULL || glass_unit_from_string (&type->unit, members[UNIT])) &&
         (members[RATES] == NULL || glass_rate_origin_read (&type->rates, members[RATES]) != NULL);
}

static GlassAnswer *
make_answer (const char *const *members, GlassTrueValue *held, GPtrArray *solutions)
{
  GlassAnswer fields = {
    .number = members[EXACT] != NULL ? members[EXACT] : members[ROUNDED],
    .full = members[FULL],
    .form = members[FORM],
    .percent = members[PERCENT],
    .decimal = members[DECIMAL],
    .hex = members[HEX],
    .mixed = members[MIXED] != NULL ? members[MIXED] : members[MIXED_ROUNDED],
    .mixed_is_exact = members[MIXED] != NULL,
    .mixed_leads = members[LEADS] != NULL,
    .exact = members[EXACT] != NULL,
    .amount = members[AMOUNT] != NULL ? members[AMOUNT] : members[ROUNDED_AMOUNT],
    .amount_is_exact = members[AMOUNT] != NULL,
    .held = held,
    .unknown = members[UNKNOWN],
    .solutions = solutions,
    .is_system = g_strcmp0 (members[JOINED], "and") == 0,
    .searched = members[SEARCHED],
  };

  if (members[BELOW] != NULL && g_str_has_prefix (members[BELOW], BOUND_PREFIX))
    fields.zero_bound = (int) g_ascii_strtoll (members[BELOW] + strlen (BOUND_PREFIX), NULL, 10);
  if (members[SHAPE] == NULL)
    return glass_saved_value_upgrade (&fields);
  if (members[MAGNITUDE] == NULL || !read_type (members, &fields.type))
    return NULL;

  double magnitude = g_ascii_strtod (members[MAGNITUDE], NULL);
  fields.negative = signbit (magnitude) != 0;
  fields.magnitude = fmin (fabs (magnitude), GLASS_MAX_MAGNITUDE);
  return glass_answer_copy (&fields);
}

/* Each solution has a check of its own. NULL unless there are several, and all are sound. */
static GPtrArray *
read_solutions (JsonArray *array)
{
  g_autoptr (GPtrArray) solutions = glass_solutions_new ();

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++) {
    g_autoptr (GlassAnswer) solution =
      glass_answer_from_json (json_array_get_element (array, i), NULL);

    if (solution == NULL || solution->unknown == NULL || solution->solutions != NULL)
      return NULL;
    g_ptr_array_add (solutions, g_steal_pointer (&solution));
  }
  return solutions->len > 1 ? g_steal_pointer (&solutions) : NULL;
}

/* A member or a step that is not a string is left out, and so fails the check. */
static GlassAnswer *
read_answer (JsonObject *object)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  JsonArray *array = glass_json_find_array (object, "steps");
  const char *members[N_MEMBERS];

  for (Member member = 0; member < N_MEMBERS; member++)
    members[member] = glass_json_find_text (object, names[member]);
  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++) {
    const char *step = glass_json_get_text (json_array_get_element (array, i));

    if (step != NULL)
      g_ptr_array_add (steps, (gpointer) step);
  }

  g_autofree char *check = make_check (members, (const char **) steps->pdata);
  const char *number = members[EXACT] != NULL ? members[EXACT] : members[ROUNDED];
  if (number == NULL || g_strcmp0 (glass_json_find_text (object, "check"), check) != 0)
    return NULL;

  g_ptr_array_add (steps, (gpointer) (members[VALUE] != NULL ? members[VALUE] : number));
  g_autoptr (GlassTrueValue) held = glass_saved_steps_read ((const char **) steps->pdata);
  if (held == NULL || members[JOINED] == NULL)
    return held != NULL ? make_answer (members, held, NULL) : NULL;

  g_autoptr (GPtrArray) solutions = read_solutions (glass_json_find_array (object, "solutions"));
  g_autoptr (GlassAnswer) answer =
    solutions != NULL ? make_answer (members, held, solutions) : NULL;
  return answer != NULL && g_str_equal (answer->number, number) ? g_steal_pointer (&answer) : NULL;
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
