#include "glass-sheet.h"

#include "glass-sheet-line.h"
#include "glass-sheet-text.h"

/* How long the sheet works at a time in the main loop. */
#define SPELL (3 * G_TIME_SPAN_MILLISECOND)

/* How many lines are gone through between two looks at the clock. */
#define STRIDE 16

struct _GlassSheet {
  GlassConventions conventions;
  GlassSession *session;
  GlassDefinitions *definitions; /* the keypad's */
  guint32 day;                   /* that "today" stands for */
  GlassLineContext context;
  GPtrArray *keypad_names; /* of GlassBinding, each owning its cell */

  GPtrArray *lines; /* of GlassSheetLine */
  gsize size;

  /* The first @n_entered lines are up to date, or are waiting for the worker. An edit takes lines
   * out of that range at once, but their names leave the scope bit by bit, as there may be many. */
  guint n_entered;
  GPtrArray *bound;   /* the lines whose names are in the scope, in order */
  guint n_bound;      /* how many of those belong there */
  GPtrArray *removed; /* lines that are still to be freed */

  GHookFunc changed;
  gpointer user_data;
  guint idle;
};

static GlassSheetLine *
get_line (const GlassSheet *self, guint index)
{
  return self->lines->pdata[index];
}

/* Working */

static void
unbind_last (GlassSheet *self)
{
  glass_sheet_line_leave (g_ptr_array_steal_index (self->bound, self->bound->len - 1),
                          &self->context);
}

static void
enter_next (GlassSheet *self)
{
  guint index = self->n_entered++;
  GlassSheetLine *line = get_line (self, index);

  glass_sheet_line_enter (line, index,
                          index > 0 ? &get_line (self, index - 1)->after : &(GlassLineState){ 0 },
                          &self->context);
  if (line->binding != NULL)
    g_ptr_array_add (self->bound, line);
  line->n_bound = self->n_bound = self->bound->len;
}

/* Does one small piece of work that needs no answer from the worker, if there is any. */
static gboolean
step (GlassSheet *self, guint n_lines)
{
  if (self->bound->len > self->n_bound)
    unbind_last (self);
  else if (self->n_entered < n_lines && !glass_cell_queue_is_full (self->context.queue))
    enter_next (self);
  else if (self->removed->len > 0 && n_lines == self->lines->len)
    g_ptr_array_remove_index (self->removed, self->removed->len - 1);
  else
    return FALSE;
  return TRUE;
}

typedef enum {
  WORK_DONE,
  WORK_UNFINISHED,
  WORK_STALLED, /* the time ran out while the worker was on a line */
} Work;

static Work
work (GlassSheet *self, guint n_lines, gint64 timeout)
{
  gint64 end = g_get_monotonic_time () + timeout;

  n_lines = MIN (n_lines, self->lines->len);
  for (gint64 left = timeout;;) {
    guint n_steps = 0;

    while (n_steps < STRIDE && step (self, n_lines))
      n_steps++;
    if (n_steps < STRIDE && glass_cell_queue_get_first_line (self->context.queue) >= n_lines)
      return WORK_DONE;
    if (n_steps < STRIDE && !glass_cell_queue_step (self->context.queue, left))
      return WORK_STALLED;
    if (timeout >= 0 && (left = end - g_get_monotonic_time ()) <= 0)
      return WORK_UNFINISHED;
  }
}

gboolean
glass_sheet_wait (GlassSheet *self, guint n_lines, gint64 timeout)
{
  return work (self, n_lines, timeout) == WORK_DONE;
}

static gboolean
idle_cb (gpointer user_data)
{
  GlassSheet *self = user_data;

  /* After a stall, the worker's answer starts the work again. */
  gboolean goes_on = work (self, G_MAXUINT, SPELL) == WORK_UNFINISHED;

  if (!goes_on)
    self->idle = 0;
  self->changed (self->user_data);
  return goes_on;
}

static void
queue_work (gpointer user_data)
{
  GlassSheet *self = user_data;

  if (self->changed != NULL && self->idle == 0)
    self->idle = g_idle_add (idle_cb, self);
}

/* Takes the lines from @first on out of those that are up to date. */
static void
rewind_to (GlassSheet *self, guint first)
{
  glass_cell_queue_cancel_from (self->context.queue, first);
  self->n_entered = MIN (self->n_entered, first);
  self->n_bound = self->n_entered > 0 ? get_line (self, self->n_entered - 1)->n_bound : 0;
  queue_work (self);
}

/* Setting up */

static void
keypad_name_free (gpointer data)
{
  GlassBinding *binding = data;

  g_clear_pointer (&binding->cell, glass_sheet_cell_free);
  glass_definition_clear (&binding->definition);
  g_free (binding);
}

static void
bind_keypad_names (GlassSheet *self)
{
  g_autoptr (GPtrArray) definitions = glass_definitions_list (self->definitions);

  for (guint i = 0; i < definitions->len; i++) {
    const GlassDefinition *definition = definitions->pdata[i];
    gsize n_glyphs;
    g_autofree GlassGlyph *glyphs =
      glass_glyphs_new (definition->spelling, strlen (definition->spelling), &n_glyphs);

    /* A "total" that was saved on the keypad must not stand in for the sheet's. */
    if (glass_span_get_total_kind ((GlassSpan){ glyphs, glyphs + n_glyphs }) != GLASS_TOTAL_NONE)
      continue;

    GlassBinding *binding = g_new0 (GlassBinding, 1);
    binding->definition = (GlassDefinition){ .spelling = g_strdup (definition->spelling),
                                             .text = g_strdup (definition->text),
                                             .uses = g_strdupv (definition->uses) };
    if (definition->value != NULL)
      binding->cell = glass_cell_queue_make_value (self->context.queue, definition->value);
    g_ptr_array_add (self->keypad_names, binding);
    glass_scope_bind (self->context.scope, binding);
  }
}

static guint32
get_day (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, time (NULL));
  return g_date_get_julian (&date);
}

static void
forget_results (GlassSheet *self)
{
  rewind_to (self, 0);
  g_clear_pointer (&self->context.scope, glass_scope_free);
  g_ptr_array_set_size (self->bound, 0);
  g_ptr_array_set_size (self->keypad_names, 0);
  for (guint i = 0; i < self->lines->len; i++)
    glass_sheet_line_clear (get_line (self, i));
}

void
glass_sheet_configure (GlassSheet *self, const GlassConventions *conventions,
                       const GlassSession *keypad)
{
  GlassModes modes = *glass_session_get_modes (keypad);

  forget_results (self);
  self->conventions = *conventions;
  modes.angle = conventions->angle;
  glass_session_copy_state (self->session, keypad);
  glass_session_set_modes (self->session, &modes);
  glass_session_start_worker (self->session);
  glass_definitions_set (&self->definitions, glass_session_get_definitions (keypad));
  glass_cell_queue_set_rates (self->context.queue, self->definitions);
  self->day = get_day ();

  self->context.scope = glass_scope_new ();
  bind_keypad_names (self);
}

gboolean
glass_sheet_follows (const GlassSheet *self, const GlassSession *keypad)
{
  GlassModes modes = *glass_session_get_modes (keypad);

  modes.angle = self->conventions.angle;
  return self->day == get_day () && self->definitions == glass_session_get_definitions (keypad) &&
         glass_session_has_same_rates (self->session, keypad) &&
         memcmp (&modes, glass_session_get_modes (self->session), sizeof modes) == 0 &&
         memcmp (glass_session_get_format (keypad), glass_session_get_format (self->session),
                 sizeof (GlassFormat)) == 0;
}

const GlassConventions *
glass_sheet_get_conventions (const GlassSheet *self)
{
  return &self->conventions;
}

GlassSheet *
glass_sheet_new (GlassEffort effort, GHookFunc changed, gpointer user_data)
{
  GlassSheet *self = g_new0 (GlassSheet, 1);

  self->conventions.locale = GLASS_LOCALE_PLAIN;
  self->session = glass_session_new (&self->conventions.locale);
  self->context = (GlassLineContext){
    .locale = &self->conventions.locale,
    .scope = glass_scope_new (),
    .queue = glass_cell_queue_new (self->session, effort, queue_work, self),
    .amounts = g_ptr_array_new (),
    .paste = glass_paste_new (),
  };
  self->keypad_names = g_ptr_array_new_with_free_func (keypad_name_free);
  self->lines = g_ptr_array_new ();
  self->bound = g_ptr_array_new ();
  self->removed = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_sheet_line_free);
  self->changed = changed;
  self->user_data = user_data;
  g_ptr_array_add (self->lines, glass_sheet_line_new ("", 0));
  return self;
}

void
glass_sheet_free (GlassSheet *self)
{
  forget_results (self);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_extend_and_steal (self->removed, self->lines);
  g_ptr_array_unref (self->removed);
  g_ptr_array_unref (self->bound);
  g_ptr_array_unref (self->keypad_names);
  g_ptr_array_unref (self->context.amounts);
  glass_paste_free (self->context.paste);
  glass_cell_queue_free (self->context.queue);
  glass_session_free (self->session);
  glass_definitions_set (&self->definitions, NULL);
  g_free (self);
}

/* Text */

void
glass_sheet_splice (GlassSheet *self, guint first, guint n_removed, const char *text, gsize length)
{
  g_return_if_fail (first + n_removed <= self->lines->len);

  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  guint n_below = self->lines->len - first - n_removed;

  rewind_to (self, first);
  for (const char *start = text, *end = NULL; end != text + length; start = end + 1) {
    end = memchr (start, '\n', text + length - start);
    end = end != NULL ? end : text + length;
    g_ptr_array_add (added, glass_sheet_line_new (start, end - start));
  }

  self->size += length + 1;
  for (guint i = first; i < first + n_removed; i++) {
    self->size -= get_line (self, i)->length + 1;
    g_ptr_array_add (self->removed, get_line (self, i));
  }

  guint n_lines = first + added->len + n_below;
  g_ptr_array_set_size (self->lines, (int) MAX (n_lines, self->lines->len));
  gpointer *place = self->lines->pdata + first;
  memmove (place + added->len, place + n_removed, n_below * sizeof *place);
  memcpy (place, added->pdata, added->len * sizeof *place);
  g_ptr_array_set_size (self->lines, (int) n_lines);
}

gboolean
glass_sheet_check_room (const GlassSheet *self, guint line, const char *text, GError **error)
{
  gsize n_lines = self->lines->len;

  for (const char *p = text; *p != '\0'; p++)
    n_lines += *p == '\n';

  /* What follows the last line end is not a line while it is empty. */
  if (line + 1 < self->lines->len
        ? get_line (self, self->lines->len - 1)->length == 0
        : get_line (self, line)->length == 0 && g_str_has_suffix (text, "\n"))
    n_lines--;
  return glass_sheet_check_size (n_lines, self->size + strlen (text), error);
}

guint
glass_sheet_swap_stamp (GlassSheet *self, guint line, guint stamp)
{
  guint before = get_line (self, line)->stamp;

  get_line (self, line)->stamp = stamp;
  return before;
}

guint
glass_sheet_get_n_lines (const GlassSheet *self)
{
  return self->lines->len;
}

gsize
glass_sheet_get_size (const GlassSheet *self)
{
  return self->size;
}

void
glass_sheet_append_text (const GlassSheet *self, GString *out)
{
  for (guint i = 0; i < self->lines->len; i++) {
    if (i > 0)
      g_string_append_c (out, '\n');
    g_string_append_len (out, get_line (self, i)->text, get_line (self, i)->length);
  }
}

const char *
glass_sheet_get_line (const GlassSheet *self, guint index, gsize *length)
{
  *length = get_line (self, index)->length;
  return get_line (self, index)->text;
}

GlassLineResult
glass_sheet_get_result (GlassSheet *self, guint index)
{
  GlassSheetLine *line = get_line (self, index);
  const GlassSheetCell *cell = line->cell;

  glass_sheet_line_explain (line, &self->conventions.locale);
  return (GlassLineResult){
    .outcome = {
      .input = line->text,
      .length = line->length,
      .answer = cell != NULL ? cell->answer : NULL,
      .error = line->error,
      .readings = line->readings != NULL && *line->readings != NULL ? line->readings : NULL,
      .remark = cell == NULL || cell->answer == NULL ? NULL : cell->remark != NULL ? cell->remark : line->warning,
      .is_note = line->kind != GLASS_LINE_SUM,
    },
    .is_pending = index >= self->n_entered || (cell != NULL && !glass_sheet_cell_is_finished (cell)),
    .is_read = line->is_read,
    .is_below_rate = cell != NULL && cell->rate.serial != 0,
    .kind = line->kind,
    .role = line->role,
    .function = line->function,
    .start = line->start,
    .name_end = line->name_end,
    .end = line->end,
    .first_covered = line->is_read ? line->first_covered : G_MAXUINT,
    .last_covered = line->last_covered,
  };
}

guint64
glass_sheet_count_evaluations (const GlassSheet *self)
{
  return glass_cell_queue_count_evaluations (self->context.queue);
}
