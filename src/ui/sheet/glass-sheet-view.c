#include "config.h"

#include "glass-sheet-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-compat.h"
#include "glass-result-column.h"
#include "glass-sheet-export.h"
#include "glass-widgets.h"

/* How long a frame waits for the results in view. Later ones come in the next frames. */
#define FRAME_WAIT (6 * G_TIME_SPAN_MILLISECOND)

/* In pixels. */
#define MARGIN 13
#define LEAST_COLUMN 108
#define MOST_COLUMN 260
#define TAB_WIDTH 40

struct _GlassSheetView {
  GtkTextView parent_instance;

  GlassSheetBuffer *buffer;
  GlassSheet *sheet;
  guint tick;
  GdkRGBA ink;
  int hovered; /* the line whose result is under the pointer, or −1 */
};

G_DEFINE_FINAL_TYPE (GlassSheetView, glass_sheet_view, GTK_TYPE_TEXT_VIEW)

static GlassResultColumn
get_column (GlassSheetView *self)
{
  GlassResultColumn column = {
    .view = GTK_TEXT_VIEW (self),
    .buffer = self->buffer,
    .sheet = self->sheet,
    .ink = self->ink,
    .margin = MARGIN,
    .hovered = self->hovered,
  };
  GtkTextIter iter;

  gtk_text_view_get_visible_rect (column.view, &column.area);
  gtk_text_view_get_line_at_y (column.view, &iter, column.area.y, NULL);
  column.first = gtk_text_iter_get_line (&iter);
  gtk_text_view_get_line_at_y (column.view, &iter, column.area.y + column.area.height, NULL);

  /* Lines that have not been laid out yet have no height. */
  column.last = MIN ((guint) gtk_text_iter_get_line (&iter), column.first + column.area.height / 8);
  return column;
}

/* Updating */

static void
follow_style (GlassSheetView *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GdkRGBA ink = glass_compat_get_color (GTK_WIDGET (self));

  /* In steps, since every line is laid out again for a new margin. Large text widens the
   * column less than in proportion, as results can shrink. */
  int width = gtk_widget_get_width (GTK_WIDGET (self)) / 3 / 12 * 12;
  gtk_text_view_set_right_margin (view, CLAMP (width, LEAST_COLUMN, MOST_COLUMN) *
                                          sqrtf (glass_get_text_scale (self)));

  if (!gdk_rgba_equal (&ink, &self->ink)) {
    GdkRGBA dim = glass_ink_dim (ink), alarm = glass_ink_get_alarm (ink);

    self->ink = ink;
    glass_sheet_buffer_set_colors (self->buffer, &dim, &alarm);
  }
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GlassSheetView *self = GLASS_SHEET_VIEW (widget);
  GlassResultColumn column = get_column (self);

  /* Lines that have not been laid out yet have no height, so go by the least that one can have. The
   * cursor's line may be about to be scrolled into view. */
  guint n_lines = glass_sheet_get_n_lines (self->sheet);
  guint last = MIN (column.first + column.area.height / 16 + 2, n_lines - 1);
  guint cursor = glass_sheet_buffer_get_cursor_line (self->buffer);
  gboolean is_done = glass_sheet_wait (self->sheet, MAX (last, cursor) + 1, FRAME_WAIT);

  self->tick = is_done ? 0 : self->tick;
  follow_style (self);
  for (guint line = column.first; line <= last; line++)
    glass_sheet_buffer_style_line (self->buffer, line);
  gtk_widget_queue_draw (widget);
  g_signal_emit_by_name (self, "updated");
  return !is_done;
}

/* A tick comes just before the layout of a frame, so results appear with the key that changed them.
 */
static void
queue_update (GlassSheetView *self)
{
  if (self->tick == 0 && self->buffer != NULL)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

static void
vadjustment_set_cb (GlassSheetView *self)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));

  if (adjustment != NULL)
    g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (queue_update), self,
                             G_CONNECT_SWAPPED);
}

static void
opened_cb (GlassSheetView *self)
{
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self),
                                      gtk_text_buffer_get_insert (GTK_TEXT_BUFFER (self->buffer)));
  queue_update (self);
}

/* The pointer */

/* The line whose result is at this point of the widget, or −1. */
static int
find_result (GlassSheetView *self, double x, double y)
{
  GlassResultColumn column = get_column (self);

  return glass_result_column_find (&column, (int) x + column.area.x, (int) y + column.area.y);
}

static void
set_hovered (GlassSheetView *self, int line)
{
  if (line == self->hovered)
    return;

  self->hovered = line;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), line >= 0 ? "pointer" : "text");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
motion_cb (GlassSheetView *self, double x, double y)
{
  set_hovered (self, find_result (self, x, y));
}

static void
leave_cb (GlassSheetView *self)
{
  set_hovered (self, -1);
}

/* A click on an error goes on to the text view, which puts the cursor on that line. */
static void
pressed_cb (GlassSheetView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  int line = find_result (self, x, y);

  if (line >= 0 && glass_sheet_get_result (self->sheet, line).outcome.answer != NULL) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    g_signal_emit_by_name (self, "copy-result", (guint) line);
  }
}

static gboolean
glass_sheet_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                GtkTooltip *tooltip)
{
  GlassSheetView *self = GLASS_SHEET_VIEW (widget);
  int line = by_keyboard ? -1 : find_result (self, x, y);

  if (line < 0)
    return FALSE;

  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  g_autofree char *note = glass_line_result_dup_note (&result);
  gtk_tooltip_set_text (tooltip, note != NULL ? note : _ ("Copy"));
  return TRUE;
}

/* The text view */

static void
glass_sheet_view_copy_clipboard (GtkTextView *view)
{
  GlassSheetView *self = GLASS_SHEET_VIEW (view);

  if (gtk_text_buffer_get_has_selection (GTK_TEXT_BUFFER (self->buffer)))
    GTK_TEXT_VIEW_CLASS (glass_sheet_view_parent_class)->copy_clipboard (view);
  else
    g_signal_emit_by_name (self, "copy-result", glass_sheet_buffer_get_cursor_line (self->buffer));
}

static void
glass_sheet_view_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  GlassResultColumn column = get_column (GLASS_SHEET_VIEW (view));

  if (layer == GTK_TEXT_VIEW_LAYER_BELOW_TEXT)
    glass_result_column_draw_cursor_line (&column, snapshot);
  else
    glass_result_column_draw (&column, snapshot);
}

static void
glass_sheet_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GlassSheetView *self = GLASS_SHEET_VIEW (widget);

  GTK_WIDGET_CLASS (glass_sheet_view_parent_class)->size_allocate (widget, width, height, baseline);
  queue_update (self);
}

static void
glass_sheet_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (glass_sheet_view_parent_class)->css_changed (widget, change);
  queue_update (GLASS_SHEET_VIEW (widget));
}

static void
glass_sheet_view_dispose (GObject *object)
{
  GlassSheetView *self = GLASS_SHEET_VIEW (object);

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  g_clear_object (&self->buffer);

  G_OBJECT_CLASS (glass_sheet_view_parent_class)->dispose (object);
}

static void
glass_sheet_view_class_init (GlassSheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GtkTextViewClass *view_class = GTK_TEXT_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_sheet_view_dispose;
  widget_class->size_allocate = glass_sheet_view_size_allocate;
  widget_class->css_changed = glass_sheet_view_css_changed;
  widget_class->query_tooltip = glass_sheet_view_query_tooltip;
  view_class->copy_clipboard = glass_sheet_view_copy_clipboard;
  view_class->snapshot_layer = glass_sheet_view_snapshot_layer;

  /* Programs that type text send this key for a line end. */
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Linefeed, 0, "insert-at-cursor", "(s)",
                                       "\n");

  g_signal_new ("updated", GLASS_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("copy-result", GLASS_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
glass_sheet_view_init (GlassSheetView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  g_autoptr (PangoTabArray) tabs =
    pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, TAB_WIDTH);

  self->hovered = -1;
  g_object_set (self, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", MARGIN, "right-margin",
                LEAST_COLUMN, "pixels-above-lines", 4, "pixels-below-lines", 4, "tabs", tabs,
                "has-tooltip", TRUE, "input-hints", GTK_INPUT_HINT_NO_SPELLCHECK, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect (self, "notify::vadjustment", G_CALLBACK (vadjustment_set_cb), NULL);
}

void
glass_sheet_view_set_store (GlassSheetView *self, GlassSheetStore *store)
{
  self->buffer = glass_sheet_buffer_new (store);
  self->sheet = glass_sheet_store_get_sheet (store);
  gtk_text_view_set_buffer (GTK_TEXT_VIEW (self), GTK_TEXT_BUFFER (self->buffer));

  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "notify::cursor-position", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "changed", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
}

GlassSheetBuffer *
glass_sheet_view_get_buffer (GlassSheetView *self)
{
  return self->buffer;
}

char *
glass_sheet_view_describe_rates (GlassSheetView *self, gboolean *uses_bank)
{
  GlassResultColumn column = get_column (self);
  GlassAnswer all = { 0 };
  GlassLineResult merged = { .outcome.answer = &all };

  for (guint i = column.first; i <= column.last; i++) {
    GlassLineResult line = glass_sheet_get_result (self->sheet, i);

    if (line.outcome.answer != NULL && !line.is_pending) {
      glass_rate_origin_merge (&all.type.rates, line.outcome.answer->type.rates);
      merged.is_below_rate |= line.is_below_rate;
    }
  }

  *uses_bank = all.type.rates.bank_day != 0;

  g_autofree char *sources = glass_line_result_describe_rates (&merged);
  /* Translators: %s is such as "European Central Bank, 6 Jul 2026". */
  return sources != NULL ? g_strdup_printf (_ ("Rates above: %s"), sources) : NULL;
}
