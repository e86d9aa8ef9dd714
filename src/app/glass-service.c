#include "glass-service.h"

#include <json-glib/json-glib.h>

#include "glass-dbus.h"
#include "glass-error.h"
#include "glass-sheet-export.h"

/* How many lines of a sheet GetState gives, and how long it waits for their results. */
#define MAX_SHEET_LINES 1000
#define SHEET_WAIT (20 * G_TIME_SPAN_MILLISECOND)

/* A D-Bus call that has not been answered yet. It keeps the application from quitting. */
typedef struct {
  GlassWorkspace *workspace;
  GDBusMethodInvocation *invocation;
} Call;

static Call *
call_begin (GlassWorkspace *workspace, GDBusMethodInvocation *invocation)
{
  g_application_hold (glass_workspace_get_application (workspace));
  return g_memdup2 (&(Call){ workspace, invocation }, sizeof (Call));
}

static void
call_finish (Call *call, const char *json)
{
  g_dbus_method_invocation_return_value (call->invocation, g_variant_new ("(s)", json));
  g_application_release (glass_workspace_get_application (call->workspace));
  g_free (call);
}

static JsonObject *
describe_error (const GlassReadout *readout)
{
  const GError *error = readout->error;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "code", glass_error_get_name (error));
  json_object_set_string_member (object, "message", error->message);
  json_object_set_int_member (object, "position", glass_error_get_position (error));
  if (error->code == GLASS_ERROR_AMBIGUOUS) {
    JsonArray *readings = json_array_new ();

    for (const GlassReading *reading = readout->readings; reading->expression != NULL; reading++)
      json_array_add_string_element (readings, reading->expression);
    json_object_set_array_member (object, "readings", readings);
  }
  return object;
}

static JsonNode *
describe_line (GlassSheet *sheet, guint index)
{
  GlassLineResult line = glass_sheet_get_result (sheet, index);
  g_autoptr (GString) json = g_string_new (NULL);

  if (line.is_pending)
    line.outcome = (GlassOutcome){ line.outcome.input, line.outcome.length, .is_note = TRUE };
  glass_json_append_outcome (json, &line.outcome);

  JsonNode *node = json_from_string (json->str, NULL);
  g_autofree char *shown =
    line.outcome.answer != NULL ? glass_sheet_show_answer (sheet, line.outcome.answer) : NULL;
  if (shown != NULL)
    json_object_set_string_member (json_node_get_object (node), "display", shown);
  if (line.is_pending)
    json_object_set_boolean_member (json_node_get_object (node), "pending", TRUE);
  return node;
}

static JsonObject *
describe_sheet (GlassSheetStore *store)
{
  GlassSheet *sheet = glass_sheet_store_get_sheet (store);
  JsonObject *object = json_object_new ();
  JsonArray *lines = json_array_new ();

  glass_sheet_wait (sheet, MAX_SHEET_LINES, SHEET_WAIT);
  for (guint i = 0; i < MIN (glass_sheet_get_n_lines (sheet), MAX_SHEET_LINES); i++)
    json_array_add_element (lines, describe_line (sheet, i));
  json_object_set_string_member (object, "name", glass_sheet_store_get_name (store));
  json_object_set_array_member (object, "lines", lines);
  return object;
}

static char *
describe_state (GlassWorkspace *workspace)
{
  static const char *const setting_keys[] = { "mode", "angle", "material", "scenery", "backdrop" };
  const GlassReadout *readout =
    glass_calculator_get_readout (glass_workspace_get_calculator (workspace));
  GlassAppearance *appearance = glass_workspace_get_appearance (workspace);
  g_autofree char *expression = g_strconcat (readout->expression, readout->closing, NULL);
  g_autoptr (JsonObject) state = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), state);

  json_object_set_string_member (state, "display", readout->number);
  json_object_set_string_member (state, "expression", expression);
  json_object_set_string_member (state, "note", readout->note);
  json_object_set_string_member (state, "other",
                                 readout->other != NULL ? readout->other->text->str : "");
  json_object_set_boolean_member (state, "approximate", readout->approximate);
  json_object_set_boolean_member (state, "memory", readout->has_memory);
  json_object_set_object_member (state, "error",
                                 readout->error != NULL ? describe_error (readout) : NULL);
  json_object_set_string_member (state, "tone", glass_appearance_get_tone_name (appearance));
  for (guint i = 0; i < G_N_ELEMENTS (setting_keys); i++) {
    g_autofree char *value =
      g_settings_get_string (glass_workspace_get_settings (workspace), setting_keys[i]);

    json_object_set_string_member (state, setting_keys[i], value);
  }

  GlassSheetPage *page = glass_workspace_get_sheet (workspace);
  if (page != NULL)
    json_object_set_object_member (state, "sheet",
                                   describe_sheet (glass_sheet_page_get_store (page)));
  return json_to_string (root, FALSE);
}

static void
settled_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  Call *call = user_data;

  glass_calculator_settle_finish (GLASS_CALCULATOR (calculator), result);
  g_autofree char *json = describe_state (call->workspace);

  call_finish (call, json);
}

static gboolean
get_state_cb (GlassWorkspace *workspace, GDBusMethodInvocation *invocation)
{
  glass_calculator_settle_async (glass_workspace_get_calculator (workspace), settled_cb,
                                 call_begin (workspace, invocation));
  return G_DBUS_METHOD_INVOCATION_HANDLED;
}

static void
described_cb (GObject *history, GAsyncResult *result, gpointer call)
{
  g_autofree char *json = glass_history_describe_finish (GLASS_HISTORY (history), result);

  call_finish (call, json);
}

static void
settled_for_history_cb (GObject *calculator, GAsyncResult *result, gpointer user_data)
{
  Call *call = user_data;

  glass_calculator_settle_finish (GLASS_CALCULATOR (calculator), result);
  glass_history_describe_async (glass_workspace_get_history (call->workspace), described_cb, call);
}

static gboolean
get_history_cb (GlassWorkspace *workspace, GDBusMethodInvocation *invocation)
{
  glass_calculator_settle_async (glass_workspace_get_calculator (workspace), settled_for_history_cb,
                                 call_begin (workspace, invocation));
  return G_DBUS_METHOD_INVOCATION_HANDLED;
}

static void
evaluated_cb (GObject *calculator, GAsyncResult *result, gpointer call)
{
  g_autofree char *json = glass_calculator_evaluate_finish (GLASS_CALCULATOR (calculator), result);

  call_finish (call, json);
}

static gboolean
evaluate_cb (GlassWorkspace *workspace, GDBusMethodInvocation *invocation, const char *text)
{
  glass_calculator_evaluate_async (glass_workspace_get_calculator (workspace), text, evaluated_cb,
                                   call_begin (workspace, invocation));
  return G_DBUS_METHOD_INVOCATION_HANDLED;
}

GDBusInterfaceSkeleton *
glass_service_new (GlassWorkspace *workspace)
{
  GlassDBusGlassCalc *skeleton = glass_dbus_glass_calc_skeleton_new ();

  g_signal_connect_swapped (skeleton, "handle-get-state", G_CALLBACK (get_state_cb), workspace);
  g_signal_connect_swapped (skeleton, "handle-get-history", G_CALLBACK (get_history_cb), workspace);
  g_signal_connect_swapped (skeleton, "handle-evaluate", G_CALLBACK (evaluate_cb), workspace);
  return G_DBUS_INTERFACE_SKELETON (skeleton);
}
