#include "storage-support.h"

static void
count_cb (guint *count)
{
  ++*count;
}

void
start (Instance *self, Desk *desk)
{
  g_autoptr (GlassStorage) storage = glass_storage_new (desk->folder);

  *self = (Instance){ glass_calculator_new (&english), glass_history_new (storage, &english) };
  g_signal_connect_swapped (self->calculator, "notice", G_CALLBACK (count_cb), &self->n_notices);
  g_signal_connect_swapped (self->history, "notice", G_CALLBACK (count_cb), &self->n_notices);
  glass_calculator_set_history (self->calculator, self->history);
  glass_calculator_restore (self->calculator, storage);
  glass_history_load (self->history);
  glass_history_flush (self->history);
  settle (self->calculator);
}

void
quit (Instance *self)
{
  if (self->calculator != NULL)
    glass_calculator_flush (self->calculator);
  g_clear_object (&self->calculator);
  g_clear_object (&self->history);
}

void
run_once (Desk *desk, const char *script)
{
  g_auto (Instance) app;

  start (&app, desk);
  play (app.calculator, script);
}

void
play_and_save (Instance *self, const char *script)
{
  play (self->calculator, script);
  glass_calculator_flush (self->calculator);
}

void
expect_value (Instance *self, const char *sum, const char *value)
{
  g_autofree char *got = work_out (self->calculator, sum);

  expect_row (sum, got, value);
}

gboolean
has_name (Instance *self, const char *spelling)
{
  return glass_names_find (glass_calculator_get_names (self->calculator), spelling) != NULL;
}

GlassRow *
get_row (Instance *self, guint position)
{
  g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (self->history), position);

  g_assert_nonnull (row);
  return row;
}

char *
read_data (Desk *desk, const char *name)
{
  g_autofree char *path = g_build_filename (desk->folder, name, NULL);

  return read_file (path);
}

void
write_data (Desk *desk, const char *name, const char *text, gssize length)
{
  g_autofree char *path = g_build_filename (desk->folder, name, NULL);

  g_mkdir_with_parents (desk->folder, 0700);
  g_assert_true (g_file_set_contents (path, text, length, NULL));
}

char *
cut_off (Desk *desk, const char *name, gsize n_bytes)
{
  char *text = read_data (desk, name);

  text[strlen (text) - n_bytes] = '\0';
  write_data (desk, name, text, -1);
  return text;
}

void
plant_released (Desk *desk, const char *name)
{
  g_autofree char *path = g_strconcat (RELEASED, name, NULL);
  g_autofree char *text = read_file (path);

  write_data (desk, name, text, -1);
}

guint
count_files_with (Desk *desk, const char *text)
{
  g_autoptr (GDir) dir = g_dir_open (desk->folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *contents = read_data (desk, name);

    count += strstr (contents, text) != NULL;
  }
  return count;
}

static const char *const released_names[] = { "EUR2", "erf", "k", "tau", "today", "total", "x" };

guint
count_survivors (Desk *desk, guint n_notices)
{
  g_auto (Instance) app;

  start (&app, desk);
  g_assert_cmpuint (app.n_notices, ==, n_notices);

  guint count = settle (app.calculator)->has_memory;
  for (gsize i = 0; i < G_N_ELEMENTS (released_names); i++)
    count += has_name (&app, released_names[i]);
  return count;
}
