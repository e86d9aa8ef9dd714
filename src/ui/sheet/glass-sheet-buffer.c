#include "glass-sheet-buffer.h"

#include "glass-sheet-text.h"

/* A longer sheet opens at its top, whose results come first. A shorter one opens at its end. */
#define SHORT_SHEET 1000

typedef enum {
  STYLE_HEADING,
  STYLE_DIM,
  STYLE_NAME,
  STYLE_TOTAL,
  STYLE_ERROR,
  N_STYLES,
} Style;

struct _GlassSheetBuffer {
  GtkTextBuffer parent_instance;

  GlassSheetStore *store;
  GlassSheet *sheet;
  GtkTextTag *tags[N_STYLES];
  gboolean is_loading;
  int typed_line; /* the line of the last edit, until the cursor leaves it; or −1 */
};

G_DEFINE_FINAL_TYPE (GlassSheetBuffer, glass_sheet_buffer, GTK_TYPE_TEXT_BUFFER)

/* Editing */

static void
get_lines (GlassSheetBuffer *self, int first, int last, GtkTextIter *start, GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self), start, first);
  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self), end, last);
  if (!gtk_text_iter_ends_line (end))
    gtk_text_iter_forward_to_line_end (end);
}

/* The lines from @first to @last have taken the place of @n_removed. */
static void
pass_on (GlassSheetBuffer *self, int first, int last, int n_removed)
{
  GtkTextIter start, end;

  if (self->is_loading)
    return;

  get_lines (self, first, last, &start, &end);
  g_autofree char *text = gtk_text_iter_get_slice (&start, &end);
  glass_sheet_store_splice (self->store, first, n_removed, text);
  self->typed_line = first == last ? first : -1;
}

/* Fails if putting @text in place of the range would make a line too long. */
static gboolean
check_lines (GlassSheetBuffer *self, const GtkTextIter *start, const GtkTextIter *end,
             const char *text, GError **error)
{
  GtkTextIter first, last;

  get_lines (self, gtk_text_iter_get_line (start), gtk_text_iter_get_line (end), &first, &last);
  g_autofree char *before = gtk_text_iter_get_slice (&first, start);
  g_autofree char *after = gtk_text_iter_get_slice (end, &last);
  g_autofree char *lines = g_strconcat (before, text, after, NULL);
  return glass_sheet_text_check_lines (lines, error);
}

static void
glass_sheet_buffer_insert_text (GtkTextBuffer *buffer, GtkTextIter *at, const char *text,
                                int length)
{
  GlassSheetBuffer *self = GLASS_SHEET_BUFFER (buffer);
  g_autoptr (GString) lines = g_string_new_len (text, length);
  g_autoptr (GError) error = NULL;
  int first = gtk_text_iter_get_line (at);

  /* With LF as the only line end, the buffer's lines are always the sheet's. */
  if (!self->is_loading && (!glass_sheet_text_decode (lines, &error) ||
                            !glass_sheet_check_room (self->sheet, first, lines->str, &error) ||
                            !check_lines (self, at, at, lines->str, &error))) {
    g_signal_emit_by_name (self->store, "notice", error->message);
    return;
  }

  if (lines->len > 0)
    GTK_TEXT_BUFFER_CLASS (glass_sheet_buffer_parent_class)
      ->insert_text (buffer, at, lines->str, (int) lines->len);
  pass_on (self, first, gtk_text_iter_get_line (at), 1);
}

static void
glass_sheet_buffer_delete_range (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end)
{
  GlassSheetBuffer *self = GLASS_SHEET_BUFFER (buffer);
  int first = gtk_text_iter_get_line (start), last = gtk_text_iter_get_line (end);
  g_autoptr (GError) error = NULL;

  /* Joining two lines must not make a sheet that would not open again. */
  if (!check_lines (self, start, end, "", &error)) {
    g_signal_emit_by_name (self->store, "notice", error->message);
    return;
  }

  GTK_TEXT_BUFFER_CLASS (glass_sheet_buffer_parent_class)->delete_range (buffer, start, end);
  pass_on (self, first, first, last - first + 1);
}

static void
glass_sheet_buffer_mark_set (GtkTextBuffer *buffer, const GtkTextIter *at, GtkTextMark *mark)
{
  GlassSheetBuffer *self = GLASS_SHEET_BUFFER (buffer);

  if (mark == gtk_text_buffer_get_insert (buffer) &&
      gtk_text_iter_get_line (at) != self->typed_line)
    self->typed_line = -1;
  GTK_TEXT_BUFFER_CLASS (glass_sheet_buffer_parent_class)->mark_set (buffer, at, mark);
}

static void
opened_cb (GlassSheetBuffer *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  g_autoptr (GString) text = g_string_sized_new (glass_sheet_get_size (self->sheet));
  GtkTextIter start;

  /* This also empties the history of undo. */
  glass_sheet_append_text (self->sheet, text);
  self->is_loading = TRUE;
  gtk_text_buffer_set_text (buffer, text->str, (int) text->len);
  self->is_loading = FALSE;
  self->typed_line = -1;

  gtk_text_buffer_get_start_iter (buffer, &start);
  if (glass_sheet_get_n_lines (self->sheet) > SHORT_SHEET)
    gtk_text_buffer_place_cursor (buffer, &start);
}

void
glass_sheet_buffer_replace_line (GlassSheetBuffer *self, guint line, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start, end;

  get_lines (self, (int) line, (int) line, &start, &end);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_text_buffer_end_user_action (buffer);
  self->typed_line = -1;
}

guint
glass_sheet_buffer_get_cursor_line (GlassSheetBuffer *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return gtk_text_iter_get_line (&cursor);
}

gboolean
glass_sheet_buffer_is_unfinished (GlassSheetBuffer *self, guint line, const GlassLineResult *result)
{
  const GError *error = result->outcome.error;

  return (int) line == self->typed_line && error != NULL &&
         (error->code == GLASS_ERROR_SYNTAX || error->code == GLASS_ERROR_AMBIGUOUS);
}

/* Styles */

typedef struct {
  guint start, end; /* in characters; the end may be past that of the line */
} Run;

static void
apply (GlassSheetBuffer *self, Style style, guint line, Run run)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start, end;

  if (run.start >= run.end)
    return;

  gtk_text_buffer_get_iter_at_line_offset (buffer, &start, (int) line, (int) run.start);
  gtk_text_buffer_get_iter_at_line_offset (buffer, &end, (int) line, (int) run.end);
  gtk_text_buffer_apply_tag (buffer, self->tags[style], &start, &end);
}

/* From the place of the error to the next space. If it is past the end, the last character. */
static Run
find_error (const GlassOutcome *outcome)
{
  guint length = g_utf8_strlen (outcome->input, -1);
  Run run = { MIN (glass_error_get_position (outcome->error), length - 1) };
  const char *start = g_utf8_offset_to_pointer (outcome->input, run.start);

  run.end = run.start + MAX (g_utf8_strlen (start, (gssize) strcspn (start, " \t")), 1);
  return run;
}

void
glass_sheet_buffer_style_line (GlassSheetBuffer *self, guint line)
{
  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  const Run all = { 0, G_MAXINT };
  Run runs[N_STYLES] = { 0 }, comment = { 0 };
  GtkTextIter start, end;
  guint hash = 1;

  if (!result.is_read)
    return;

  if (result.kind == GLASS_LINE_HEADING) {
    runs[STYLE_HEADING] = all;
  } else if (result.kind == GLASS_LINE_NOTE) {
    runs[STYLE_DIM] = all;
  } else if (result.kind == GLASS_LINE_SUM) {
    runs[STYLE_DIM] = (Run){ 0, result.start };
    runs[STYLE_NAME] = (Run){ result.start, result.name_end };
    comment = (Run){ result.end, G_MAXINT };
    if (result.role != GLASS_TOTAL_NONE)
      runs[STYLE_TOTAL] = (Run){ 0, result.end };
    if (result.outcome.error != NULL && !glass_sheet_buffer_is_unfinished (self, line, &result))
      runs[STYLE_ERROR] = find_error (&result.outcome);
  }

  /* Touching the tags lays the line out again. */
  for (Style style = 0; style < N_STYLES; style++)
    hash = (hash * 8191 + runs[style].start) * 8191 + runs[style].end;
  hash = (hash * 8191 + comment.start) | 1;
  if (glass_sheet_swap_stamp (self->sheet, line, hash) == hash)
    return;

  get_lines (self, (int) line, (int) line, &start, &end);
  gtk_text_iter_forward_char (&end);
  gtk_text_buffer_remove_all_tags (GTK_TEXT_BUFFER (self), &start, &end);
  for (Style style = 0; style < N_STYLES; style++)
    apply (self, style, line, runs[style]);
  apply (self, STYLE_DIM, line, comment);
}

void
glass_sheet_buffer_set_colors (GlassSheetBuffer *self, const GdkRGBA *dim, const GdkRGBA *alarm)
{
  g_object_set (self->tags[STYLE_DIM], "foreground-rgba", dim, NULL);
  g_object_set (self->tags[STYLE_ERROR], "underline-rgba", alarm, "foreground-rgba", alarm, NULL);
}

static void
glass_sheet_buffer_dispose (GObject *object)
{
  g_clear_object (&GLASS_SHEET_BUFFER (object)->store);

  G_OBJECT_CLASS (glass_sheet_buffer_parent_class)->dispose (object);
}

static void
glass_sheet_buffer_class_init (GlassSheetBufferClass *klass)
{
  GtkTextBufferClass *buffer_class = GTK_TEXT_BUFFER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_sheet_buffer_dispose;
  buffer_class->insert_text = glass_sheet_buffer_insert_text;
  buffer_class->delete_range = glass_sheet_buffer_delete_range;
  buffer_class->mark_set = glass_sheet_buffer_mark_set;
}

static void
glass_sheet_buffer_init (GlassSheetBuffer *self)
{
  self->typed_line = -1;
}

GlassSheetBuffer *
glass_sheet_buffer_new (GlassSheetStore *store)
{
  GlassSheetBuffer *self = g_object_new (GLASS_TYPE_SHEET_BUFFER, NULL);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextTag **tags = self->tags;

  self->store = g_object_ref (store);
  self->sheet = glass_sheet_store_get_sheet (store);
  tags[STYLE_HEADING] =
    gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_BOLD, "scale", 1.15, NULL);
  tags[STYLE_DIM] = gtk_text_buffer_create_tag (buffer, NULL, NULL, NULL);
  tags[STYLE_NAME] = gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_MEDIUM, NULL);
  tags[STYLE_TOTAL] = gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
  tags[STYLE_ERROR] =
    gtk_text_buffer_create_tag (buffer, NULL, "underline", PANGO_UNDERLINE_ERROR, NULL);

  g_signal_connect_object (store, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
  return self;
}
