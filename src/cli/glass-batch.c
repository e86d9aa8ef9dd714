#include "config.h"

#include "glass-batch.h"
#include "glass-client.h"
#include "glass-glyph.h"
#include "glass-json.h"
#include "glass-reader.h"
#include "glass-readings.h"
#include "glass-writer.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

/* How far the reading may run ahead of the printing. */
#define MAX_PENDING 512
#define MAX_PENDING_BYTES (1 << 20)

/* What is printed is let out after this long, if a slow sum holds up the rest. */
#define FLUSH_DELAY (20 * G_TIME_SPAN_MILLISECOND)

/* How much of a sum that is too long goes back out in JSON. */
#define EXCERPT_LENGTH 100

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
  GList link;
  guint64 number;
  guint request; /* 0 for a blank line, or one that could not be read */
  GError *error;
  GlassTree *tree;
  GPtrArray *held;  /* ans and the variables that it uses, or NULL; ans may be NULL too */
  char *definition; /* of the function that it defined */
  char *heading;    /* of the column that it was */
  char *remark;     /* on the name that it defined */
  GStrv readings;   /* of an error that came from reading it */
  gsize length;
  char text[];
} Entry;

struct _GlassBatch {
  GlassBatchOptions options;
  GlassClient *client;
  GlassNames *names;
  GQueue pending;
  gsize pending_bytes;
  guint64 n_entries;
  GString *output;
  gboolean has_failed;

  Entry *last_good;
  GlassHeld *last_value; /* of that entry, once a sum has asked for it */
};

static void
entry_free (Entry *entry)
{
  g_clear_error (&entry->error);
  g_clear_pointer (&entry->tree, glass_tree_free);
  g_clear_pointer (&entry->held, g_ptr_array_unref);
  g_free (entry->definition);
  g_free (entry->heading);
  g_free (entry->remark);
  g_strfreev (entry->readings);
  g_free (entry);
}

GlassBatch *
glass_batch_new (const GlassBatchOptions *options)
{
  GlassBatch *self = g_new0 (GlassBatch, 1);

  self->client = glass_client_new ();
  self->names = glass_names_new ((GDestroyNotify) glass_held_unref);
  self->options = *options;
  self->output = g_string_new (NULL);
  return self;
}

void
glass_batch_free (GlassBatch *self)
{
  glass_client_free (self->client);
  while (self->pending.length > 0)
    entry_free (g_queue_pop_head_link (&self->pending)->data);
  g_clear_pointer (&self->last_good, entry_free);
  g_clear_pointer (&self->last_value, glass_held_unref);
  glass_names_free (self->names);
  g_string_free (self->output, TRUE);
  g_free (self);
}

static void
remark (const GlassBatch *self, const Entry *entry, const char *message)
{
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, entry->number);
  g_autofree char *text = self->options.from_lines
                            ? g_strdup_printf (_ ("line %s: %s"), number, message)
                            : g_strdup_printf (_ ("sum %s: %s"), number, message);

  fflush (stdout);
  fprintf (stderr, "%s: %s\n", g_get_prgname (), text);
}

static GStrv
list_readings (const GlassBatch *self, const Entry *entry, const GError *error)
{
  if (!g_error_matches (error, GLASS_ERROR, GLASS_ERROR_AMBIGUOUS))
    return NULL;

  g_autofree char *text = g_strndup (entry->text, entry->length);
  return glass_readings_list (error, text, FALSE, &GLASS_LOCALE_PLAIN, self->names);
}

static void
explain (const GlassBatch *self, const Entry *entry, const GlassOutcome *outcome)
{
  g_autoptr (GString) reason = g_string_new (outcome->error->message);

  /* The readings of a column would take many lines. */
  for (char **reading = outcome->readings; reading != NULL && *reading != NULL; reading++)
    if (strlen (*reading) <= EXCERPT_LENGTH && strpbrk (*reading, "\r\n") == NULL)
      g_string_append_printf (reason, "\n  %s", *reading);
  remark (self, entry, reason->str);
}

static void
append_plainly (GlassBatch *self, const Entry *entry, const GlassOutcome *outcome)
{
  if (outcome->error != NULL)
    explain (self, entry, outcome);
  if (outcome->heading != NULL) {
    g_autofree char *skipped = g_strdup_printf (_ ("Skipped the heading “%s”."), outcome->heading);

    remark (self, entry, skipped);
  }
  if (outcome->remark != NULL)
    remark (self, entry, outcome->remark);

  if (entry->definition != NULL)
    g_string_append (self->output, entry->definition);
  if (outcome->answer != NULL && outcome->answer->note != NULL) {
    remark (self, entry, outcome->answer->note);
    g_string_append (self->output, "≈ ");
  }
  if (outcome->answer != NULL)
    g_string_append (self->output, outcome->answer->text);
}

static void
print_entry (GlassBatch *self, Entry *entry, const GlassAnswer *answer, const GError *error)
{
  if (entry->readings == NULL)
    entry->readings = list_readings (self, entry, error);

  GlassOutcome outcome = { entry->text,
                           entry->length,
                           answer,
                           error,
                           entry->readings,
                           entry->heading,
                           error == NULL ? entry->remark : NULL };
  g_string_truncate (self->output, 0);
  if (self->options.json && (answer != NULL || error != NULL || entry->definition != NULL))
    glass_json_append_outcome (self->output, &outcome);
  else
    append_plainly (self, entry, &outcome);

  g_string_append_c (self->output, '\n');
  fwrite (self->output->str, 1, self->output->len, stdout);
  self->has_failed |= error != NULL;
}

static Entry *
peek_entry (const GlassBatch *self)
{
  return self->pending.head != NULL ? self->pending.head->data : NULL;
}

static Entry *
pop_entry (GlassBatch *self)
{
  Entry *entry = g_queue_pop_head_link (&self->pending)->data;

  self->pending_bytes -= entry->length;
  return entry;
}

/* Prints the entries at the front that did not go to the worker. */
static void
print_unsent (GlassBatch *self)
{
  while (self->pending.length > 0 && peek_entry (self)->request == 0) {
    Entry *entry = pop_entry (self);

    print_entry (self, entry, NULL, entry->error);
    entry_free (entry);
  }
}

static void
answer_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassBatch *self = user_data;
  Entry *entry = pop_entry (self);

  print_entry (self, entry, answer, error);
  if (answer != NULL) {
    g_clear_pointer (&self->last_good, entry_free);
    g_clear_pointer (&self->last_value, glass_held_unref);
    self->last_good = entry;
  } else {
    entry_free (entry);
  }
  print_unsent (self);
}

static void
wait_for_first (GlassBatch *self)
{
  guint request = peek_entry (self)->request;

  if (!glass_client_wait (self->client, request, FLUSH_DELAY)) {
    fflush (stdout);
    glass_client_wait (self->client, request, -1);
  }
}

static void
wait_for_all (GlassBatch *self)
{
  while (self->pending.length > 0)
    wait_for_first (self);
}

static guint
submit (GlassBatch *self, Entry *entry, GlassEffort effort, GlassAnswerFunc callback)
{
  GlassRequest request = {
    entry->tree,
    self->options.angle,
    self->options.format,
    effort,
    .arithmetic = self->options.arithmetic,
  };

  if (entry->held != NULL) {
    request.held = (GlassHeld **) entry->held->pdata;
    request.n_held = entry->held->len;
  }

  return glass_client_submit (self->client, &request, callback, self);
}

static void
held_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  GlassBatch *self = user_data;

  if (answer != NULL)
    self->last_value = glass_held_ref (answer->held);
}

/* Few sums use ans, so a result is not held until one does, and is then worked out again. */
static GlassHeld *
get_last_value (GlassBatch *self)
{
  wait_for_all (self);
  if (self->last_good != NULL && self->last_value == NULL)
    glass_client_wait (self->client, submit (self, self->last_good, GLASS_EFFORT_COMMIT, held_cb),
                       -1);
  return self->last_value;
}

static void
unref_held (gpointer held)
{
  if (held != NULL)
    glass_held_unref (held);
}

static GPtrArray *
list_held (const GlassBatch *self, const GlassPaste *paste)
{
  GPtrArray *held = g_ptr_array_new_with_free_func (unref_held);

  g_ptr_array_add (held, paste->uses_answer ? glass_held_ref (self->last_value) : NULL);
  for (guint i = 0; paste->values != NULL && i < paste->values->len; i++)
    g_ptr_array_add (held, glass_held_ref (paste->values->pdata[i]));
  return held;
}

static GlassPaste *
read_text (GlassBatch *self, Entry *entry, const char *text, gsize length, GlassReadFlags flags)
{
  return glass_paste_read_with_names (text, length, &GLASS_LOCALE_PLAIN, flags, self->names,
                                      &entry->error);
}

/* Returns the variable that is to get the value of @entry, or NULL. */
static char *
read_entry (GlassBatch *self, Entry *entry, const char *text, gsize length)
{
  g_autoptr (GlassPaste) paste = read_text (self, entry, text, length, GLASS_READ_HAS_ANSWER);

  if (paste == NULL) {
    /* Now, while the names are as they were for this sum. */
    entry->readings = list_readings (self, entry, entry->error);
    return NULL;
  }

  entry->heading = g_steal_pointer (&paste->heading);
  if (paste->variable != NULL && glass_names_find (self->names, paste->variable) == NULL)
    entry->remark = glass_name_describe_clash (paste->variable);

  if (paste->function != NULL) {
    entry->definition = glass_name_to_string (paste->function, &GLASS_LOCALE_PLAIN);
    glass_names_set_function (self->names, g_steal_pointer (&paste->function));
    return NULL;
  }

  if (paste->uses_answer && get_last_value (self) == NULL) {
    /* The reader has the words for this. */
    read_text (self, entry, text, length, GLASS_READ_DEFAULT);
    return NULL;
  }

  entry->tree = g_steal_pointer (&paste->tree);
  if (paste->uses_answer || paste->values != NULL)
    entry->held = list_held (self, paste);
  entry->request = submit (self, entry, GLASS_EFFORT_SCRIPT, answer_cb);
  return g_steal_pointer (&paste->variable);
}

/* A variable whose sum has no value stays as it was. */
static void
assign (GlassBatch *self, const char *variable)
{
  wait_for_all (self);
  if (self->last_good != NULL && self->last_good->number == self->n_entries &&
      get_last_value (self) != NULL)
    glass_names_set_value (self->names, variable, glass_held_ref (self->last_value));
}

static gboolean
is_blank (const char *text, gsize length)
{
  const char *end = text + length;

  while (text < end && g_unichar_isspace (g_utf8_get_char_validated (text, end - text)))
    text = g_utf8_next_char (text);
  return text == end;
}

void
glass_batch_add (GlassBatch *self, const char *text, gsize length)
{
  gboolean is_too_long = length > GLASS_MAX_TEXT_LENGTH;
  gsize mark = strlen (BYTE_ORDER_MARK);

  if (!is_too_long && length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0) {
    text += mark;
    length -= mark;
  }

  gsize kept = is_too_long ? EXCERPT_LENGTH : length;
  Entry *entry = g_malloc (sizeof *entry + kept);
  *entry = (Entry){ .link = { entry }, .number = ++self->n_entries, .length = kept };
  memcpy (entry->text, text, kept);

  g_autofree char *variable = NULL;
  if (!self->options.from_lines || is_too_long || !is_blank (text, length))
    variable = read_entry (self, entry, text, length);

  g_queue_push_tail_link (&self->pending, &entry->link);
  self->pending_bytes += entry->length;
  print_unsent (self);
  if (variable != NULL)
    assign (self, variable);

  while (self->pending.length > MAX_PENDING || self->pending_bytes > MAX_PENDING_BYTES)
    wait_for_first (self);
}

void
glass_batch_flush (GlassBatch *self)
{
  wait_for_all (self);
  fflush (stdout);
}

gboolean
glass_batch_has_failed (const GlassBatch *self)
{
  return self->has_failed;
}
