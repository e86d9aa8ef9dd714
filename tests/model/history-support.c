#include "history-support.h"

#include <glib/gstdio.h>

#include "glass-partial-parse.h"
#include "model-support.h"

void
desk_init (Desk *self, gconstpointer unused)
{
  g_autofree char *home = g_dir_make_tmp ("glass-history-XXXXXX", NULL);

  *self = (Desk){
    .folder = g_build_filename (home, "glass-calc", NULL),
    .path = g_build_filename (home, "glass-calc", "history.jsonl", NULL),
    .locale = &english,
    .format = GLASS_FORMAT_DEFAULT,
    .client = glass_client_new (),
    .notices = g_ptr_array_new_with_free_func (g_free),
  };
  desk_restart (self);
}

void
desk_clear (Desk *self, gconstpointer unused)
{
  g_autofree char *home = g_path_get_dirname (self->folder);

  g_object_unref (self->history);
  glass_client_free (self->client);
  g_ptr_array_unref (self->notices);

  remove_folder (self->folder);
  g_remove (home);
  g_free (self->folder);
  g_free (self->path);
}

static void
notice_cb (GPtrArray *notices, const char *text)
{
  g_ptr_array_add (notices, g_strdup (text));
}

void
desk_reopen (Desk *self)
{
  if (self->history != NULL)
    glass_history_flush (self->history);
  g_clear_object (&self->history);
  g_ptr_array_set_size (self->notices, 0);

  g_autoptr (GlassStorage) storage = glass_storage_new (self->folder);
  self->history = glass_history_new (storage, self->locale);
  g_signal_connect_swapped (self->history, "notice", G_CALLBACK (notice_cb), self->notices);
}

void
desk_restart (Desk *self)
{
  desk_reopen (self);
  glass_history_load (self->history);
  glass_history_flush (self->history);
}

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer place)
{
  g_assert_no_error ((GError *) error);
  *(GlassAnswer **) place = glass_answer_ref (answer);
}

GlassAnswer *
desk_work_out (Desk *self, const char *sum, GlassAnswer *held)
{
  g_autoptr (GlassPartialParse) partial = glass_partial_parse_new (sum, self->locale, FALSE);
  GlassAnswer *answer = NULL;
  GlassRequest request = {
    .tree = partial->tree,
    .format = self->format,
    .effort = GLASS_EFFORT_COMMIT,
    .held = held != NULL ? &held->held : NULL,
    .n_held = held != NULL,
  };

  g_assert_no_error (partial->error);
  glass_client_wait (self->client,
                     glass_client_submit (self->client, &request, answered_cb, &answer), -1);
  return answer;
}

void
desk_add (Desk *self, const char *sums)
{
  g_auto (GStrv) list = g_strsplit (sums, "|", -1);

  for (GStrv sum = list; *sum != NULL; sum++) {
    g_autoptr (GlassAnswer) result = desk_work_out (self, *sum, NULL);

    glass_history_add (self->history, *sum, NULL, 0, &GLASS_MODES_DEFAULT, NULL, result);
  }
}

GlassRow *
desk_get_row (Desk *self, guint position)
{
  GlassRow *row = g_list_model_get_item (G_LIST_MODEL (self->history), position);

  g_assert_nonnull (row);
  g_object_unref (row);
  return row;
}

void
desk_expect (Desk *self, const char *rows)
{
  g_autoptr (GString) found = g_string_new (NULL);

  glass_history_flush (self->history);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->history)); i++) {
    GlassRow *row = desk_get_row (self, i);
    g_autofree char *sum = glass_row_dup_expression (row);
    g_autofree char *result = glass_row_dup_result (row);

    g_string_append_printf (found, "%s%s %s %s", i > 0 ? "|" : "", sum,
                            glass_row_is_approximate (row) ? "≈" : "=", result);
  }
  g_assert_cmpstr (found->str, ==, rows);
}

void
desk_add_test (const char *path, void (*test) (Desk *desk, gconstpointer unused))
{
  g_test_add (path, Desk, NULL, desk_init, test, desk_clear);
}

char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

void
await_result (GAsyncResult **place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
}
