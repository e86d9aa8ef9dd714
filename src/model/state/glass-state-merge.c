#include "glass-state-merge.h"

#include "glass-json-input.h"
#include "glass-row.h"
#include "glass-stored.h"

static gboolean
is_name_or_memory (const char *key)
{
  return g_str_has_prefix (key, GLASS_PART_NAME_PREFIX) || g_str_equal (key, GLASS_PART_MEMORY);
}

static gboolean
has_changed (JsonObject *before, JsonObject *after, const char *key)
{
  JsonObject *old_part = glass_json_find_object (before, key);
  JsonObject *new_part = glass_json_find_object (after, key);

  if (old_part == NULL || new_part == NULL)
    return old_part != new_part;
  if (!g_str_equal (key, GLASS_PART_RESULT))
    return !json_object_equal (old_part, new_part);

  /* Compare true values. Otherwise a change of format would count as a new result, and would bring
   * a deleted one back into the file. */
  g_autofree char *old_value = glass_stored_dup_true_value (old_part);
  g_autofree char *new_value = glass_stored_dup_true_value (new_part);
  return !g_str_equal (old_value, new_value);
}

static void
copy_part (JsonObject *parts, JsonObject *source, const char *key)
{
  if (json_object_has_member (source, key))
    json_object_set_member (parts, key, json_object_dup_member (source, key));
  else
    json_object_remove_member (parts, key);
}

void
glass_state_merge_changes (JsonObject *parts, JsonObject *before, JsonObject *after)
{
  g_autoptr (GList) keys =
    g_list_concat (json_object_get_members (before), json_object_get_members (after));

  for (GList *key = keys; key != NULL; key = key->next)
    if (is_name_or_memory (key->data) && has_changed (before, after, key->data))
      copy_part (parts, after, key->data);

  /* One instance's expression must never be paired with another's result. */
  JsonObject *expression = glass_json_find_object (after, GLASS_PART_EXPRESSION);
  gboolean has_new_expression = has_changed (before, after, GLASS_PART_EXPRESSION);
  gboolean has_new_result = has_changed (before, after, GLASS_PART_RESULT);

  if (has_new_expression || has_new_result)
    copy_part (parts, after, GLASS_PART_EXPRESSION);
  if (has_new_result || (has_new_expression && expression != NULL &&
                         glass_state_expression_needs_result (expression)))
    copy_part (parts, after, GLASS_PART_RESULT);
}

void
glass_state_merge_missing (JsonObject *parts, JsonObject *known)
{
  g_autoptr (GList) keys = json_object_get_members (known);

  for (GList *key = keys; key != NULL; key = key->next)
    if (is_name_or_memory (key->data) && !json_object_has_member (parts, key->data))
      copy_part (parts, known, key->data);
}

static gboolean
is_deleted_result (JsonObject *saved, const GlassDeletion *deletion)
{
  g_autofree char *value = glass_stored_dup_true_value (saved);

  return deletion->is_all || glass_rows_have_result (deletion->rows, value);
}

static gboolean
holds_deleted_result (JsonObject *expression, const GlassDeletion *deletion)
{
  JsonArray *held = glass_json_find_array (expression, "held");

  for (guint i = 0; i < json_array_get_length (held); i++)
    if (is_deleted_result (json_array_get_object_element (held, i), deletion))
      return TRUE;
  return FALSE;
}

void
glass_state_merge_deletion (JsonObject *parts, const GlassDeletion *deletion)
{
  JsonObject *result = glass_json_find_object (parts, GLASS_PART_RESULT);
  JsonObject *expression = glass_json_find_object (parts, GLASS_PART_EXPRESSION);
  gboolean drops_result = result != NULL && is_deleted_result (result, deletion);

  if (drops_result)
    json_object_remove_member (parts, GLASS_PART_RESULT);
  if (expression == NULL)
    return;

  /* An expression in progress may be a deleted one that was reopened, or carry on from a deleted
   * result. */
  if ((drops_result && glass_json_find_flag (expression, "finished")) ||
      holds_deleted_result (expression, deletion) ||
      glass_rows_have_expression (deletion->rows, deletion->row_expression))
    json_object_remove_member (parts, GLASS_PART_EXPRESSION);
}
