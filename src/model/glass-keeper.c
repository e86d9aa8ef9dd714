#include "config.h"

#include "glass-keeper.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "glass-history-file.h"
#include "glass-json-input.h"
#include "glass-lines-file.h"

#define DELAY_MS 500

struct _GlassKeeper {
  char *folder;
  char *path;
  GlassKeeperHooks hooks;
  gpointer user_data;

  gboolean is_off;
  gboolean is_stale;
  gboolean has_failed; /* and has said so; until a save works again */
  guint timer;
  GThread *writer;

  /* While there is a writer, these are its own. */
  JsonNode *state;
  char *checksum; /* of what the file holds */
  GSource *done;
};

GlassKeeper *
glass_keeper_new (const char *folder, const GlassKeeperHooks *hooks, gpointer user_data)
{
  GlassKeeper *self = g_new0 (GlassKeeper, 1);

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, "state.json", NULL);
  self->hooks = *hooks;
  self->user_data = user_data;
  return self;
}

/* Frees @fault. */
static void
report (GlassKeeper *self, GError *fault)
{
  self->hooks.failed (fault, self->user_data);
  g_error_free (fault);
}

GlassSnapshot *
glass_keeper_load (GlassKeeper *self)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  GlassSnapshot *state = NULL;
  gsize length;

  if (!g_file_get_contents (self->path, &contents, &length, &error)) {
    self->is_off = error->code != G_FILE_ERROR_NOENT;
    if (self->is_off)
      report (self, g_error_new (GLASS_HISTORY_ERROR, GLASS_HISTORY_ERROR_ACCESS,
                                 _ ("The last sum could not be read: %s"), error->message));
    return NULL;
  }

  if (glass_json_input_load (parser, contents, length, &error))
    state = glass_state_from_json (json_parser_get_root (parser), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)) {
    self->is_off = TRUE;
    self->hooks.notice (_ ("A newer version saved the last sum, so sums will not be saved"),
                        self->user_data);
  } else if (error != NULL) {
    g_autofree char *aside = g_strconcat (self->path, ".damaged", NULL);

    self->is_off = g_rename (self->path, aside) != 0;
    self->hooks.notice (_ ("The last sum or the memory was damaged, and could not be brought back"),
                        self->user_data);
  } else {
    self->checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, contents, length);
  }
  return state;
}

static gboolean
write_text (GlassKeeper *self, const char *text, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (text);
  int lock = glass_lines_file_lock (self->folder, error);

  if (lock < 0)
    return FALSE;

  gboolean is_written = glass_lines_file_replace_text (self->path, bytes, error);
  close (lock);
  return is_written;
}

/* Runs in the writer, and gives a GError or NULL. */
static gpointer
write_state (gpointer user_data)
{
  GlassKeeper *self = user_data;
  g_autoptr (JsonNode) state = g_steal_pointer (&self->state);
  g_autofree char *text = json_to_string (state, FALSE);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  GError *error = NULL;

  if (g_strcmp0 (checksum, self->checksum) != 0 && write_text (self, text, &error)) {
    g_free (self->checksum);
    self->checksum = g_steal_pointer (&checksum);
  }

  g_source_attach (self->done, NULL);
  return error;
}

/* Waits for the writer if there is one, and gives its error. */
static GError *
join (GlassKeeper *self)
{
  if (self->writer == NULL)
    return NULL;

  GError *error = g_thread_join (g_steal_pointer (&self->writer));
  g_source_destroy (self->done);
  g_clear_pointer (&self->done, g_source_unref);
  return error;
}

static void
finish_writing (GlassKeeper *self)
{
  if (self->writer == NULL)
    return;

  g_autoptr (GError) error = join (self);
  gboolean is_news = error != NULL && !self->has_failed;

  self->has_failed = error != NULL;
  if (is_news)
    report (self, glass_history_error_new_unsaved (error));
}

static gboolean
written_cb (gpointer user_data)
{
  GlassKeeper *self = user_data;

  finish_writing (self);
  if (self->is_stale)
    glass_keeper_touch (self);
  return G_SOURCE_REMOVE;
}

static void
start_writing (GlassKeeper *self)
{
  self->is_stale = FALSE;
  self->state = self->hooks.dup_state (self->user_data);
  self->done = g_idle_source_new ();
  g_source_set_priority (self->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (self->done, written_cb, self, NULL);
  self->writer = g_thread_new ("state", write_state, self);
}

static gboolean
due_cb (gpointer user_data)
{
  GlassKeeper *self = user_data;

  self->timer = 0;
  start_writing (self);
  return G_SOURCE_REMOVE;
}

void
glass_keeper_touch (GlassKeeper *self)
{
  if (self->is_off)
    return;

  self->is_stale = TRUE;
  if (self->timer == 0 && self->writer == NULL)
    self->timer = g_timeout_add (DELAY_MS, due_cb, self);
}

void
glass_keeper_flush (GlassKeeper *self)
{
  finish_writing (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (!self->is_off) {
    start_writing (self);
    finish_writing (self);
  }
}

void
glass_keeper_free (GlassKeeper *self)
{
  G_GNUC_UNUSED g_autoptr (GError) unheard = join (self);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_free (self->folder);
  g_free (self->path);
  g_free (self->checksum);
  g_free (self);
}
