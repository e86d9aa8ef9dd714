#include "config.h"

#include "glass-sheet-page.h"

#include <glib/gi18n.h>

#include "glass-compat.h"
#include "glass-rate-input.h"
#include "glass-sheet-footer.h"
#include "glass-splashes.h"
#include "glass-widgets.h"

struct _GlassSheetPage {
  GtkBox parent_instance;

  GtkMenuButton *switcher;
  GtkLabel *title;
  GtkEditable *name_entry;
  GMenu *sheets;
  GlassSheetView *view;
  GtkWidget *welcome;
  GlassSheetFooter *footer;

  GlassSheetStore *store;
  GlassSheet *sheet;
  GlassStage *stage;
  guint spoken_line; /* the cursor's line when a result was last announced */
};

G_DEFINE_FINAL_TYPE (GlassSheetPage, glass_sheet_page, GTK_TYPE_BOX)

static GlassSheetBuffer *
get_buffer (GlassSheetPage *self)
{
  return glass_sheet_view_get_buffer (self->view);
}

static void
tell (GlassSheetPage *self, const char *text)
{
  g_signal_emit_by_name (self->store, "notice", text);
}

/* The cursor's line */

/* On a blank line, as after Enter, it is the line above that has something to show. */
static guint
get_shown_line (GlassSheetPage *self, guint cursor)
{
  return cursor > 0 && glass_sheet_get_result (self->sheet, cursor).outcome.length == 0 ? cursor - 1
                                                                                        : cursor;
}

static guint
get_current_line (GlassSheetPage *self)
{
  return get_shown_line (self, glass_sheet_buffer_get_cursor_line (get_buffer (self)));
}

static void
announce (GlassSheetPage *self, const GlassLineResult *result)
{
  g_autofree char *spoken =
    glass_line_result_speak (result, &glass_sheet_get_conventions (self->sheet)->locale);

  if (spoken != NULL && gtk_widget_has_focus (GTK_WIDGET (self->view)))
    glass_compat_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), spoken);
}

static const char *
get_wanted_rate (const GlassLineResult *result)
{
  return result->outcome.error != NULL && !result->is_pending
           ? glass_error_get_wanted_rate (result->outcome.error)
           : NULL;
}

static void
updated_cb (GlassSheetPage *self)
{
  guint cursor = glass_sheet_buffer_get_cursor_line (get_buffer (self));
  guint line = get_shown_line (self, cursor);
  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  const GlassAnswer *answer = result.outcome.answer;
  gboolean uses_bank;
  g_autofree char *rates = glass_sheet_view_describe_rates (self->view, &uses_bank);

  gtk_widget_set_visible (self->welcome, glass_sheet_get_size (self->sheet) == 0);
  glass_sheet_footer_set_low (self->footer,
                              glass_stage_get_scene (self->stage)->layout_to.pool == 0);
  glass_sheet_footer_show (self->footer, self->sheet,
                           result.is_pending ? &(GlassLineResult){ 0 } : &result, rates);
  if (result.is_pending || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* The liquid does not drain at each half-typed sum. */
  if (answer != NULL)
    glass_stage_show_value (self->stage, answer->magnitude,
                            answer->negative ? GLASS_MOOD_NEGATIVE : GLASS_MOOD_POSITIVE);
  else if (!glass_sheet_buffer_is_unfinished (get_buffer (self), line, &result))
    glass_stage_show_value (self->stage, 0,
                            result.outcome.error != NULL ? GLASS_MOOD_ERROR : GLASS_MOOD_POSITIVE);

  if (cursor != self->spoken_line)
    announce (self, &result);
  self->spoken_line = cursor;

  /* Last, since new rates start the sheet afresh, which frees the result. */
  if (uses_bank || get_wanted_rate (&result) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "rates.needed", NULL);
}

static void
inserted_cb (GlassSheetPage *self, GtkTextIter *at, const char *text, int length)
{
  const GlassKey *key =
    length == 1 ? glass_key_find (*text == '\n' ? "equals" : (char[]){ *text, 0 }) : NULL;
  GlassSplash splash = key != NULL ? glass_splash_for_key (key) : GLASS_SPLASH_POUR;

  /* Words leave the liquid still. */
  if (length > 4 || (key != NULL && !g_ascii_isalpha (*text)))
    glass_stage_splash (self->stage, &splash);
}

static void
copy_result_cb (GlassSheetPage *self, guint line)
{
  line = get_shown_line (self, line);
  glass_sheet_wait (self->sheet, line + 1, GLASS_CLIENT_KEY_WAIT);

  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  if (result.outcome.answer == NULL || result.is_pending) {
    tell (self, _ ("There is no result to copy"));
    return;
  }

  g_autofree char *text = glass_answer_dup_copy_text (
    result.outcome.answer, NULL, &glass_sheet_get_conventions (self->sheet)->locale);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  tell (self, _ ("Copied"));
}

static void
copy_result (GtkWidget *widget, const char *name, GVariant *unused)
{
  copy_result_cb (GLASS_SHEET_PAGE (widget), get_current_line (GLASS_SHEET_PAGE (widget)));
}

/* Starts a line for the rate of @pair, with the cursor where its number belongs. It goes at the
 * top, under any title. There it holds for every line, and does not come between a line and its
 * ans. */
static void
begin_rate (GlassSheetPage *self, const char *pair)
{
  int line = glass_sheet_get_result (self->sheet, 0).kind == GLASS_LINE_HEADING;
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (get_buffer (self));
  guint gap = 0;
  g_autofree char *form = glass_rate_input_write (pair, &gap);
  g_autofree char *text = g_strconcat (form, "\n", NULL);
  GtkTextIter at;

  gtk_text_buffer_get_iter_at_line (buffer, &at, line);
  gtk_text_buffer_insert_interactive (buffer, &at, text, -1, TRUE);
  gtk_text_buffer_get_iter_at_line_offset (buffer, &at, line, (int) gap);
  gtk_text_buffer_place_cursor (buffer, &at);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self->view),
                                      gtk_text_buffer_get_insert (buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
take_reading (GtkWidget *widget, const char *name, GVariant *index)
{
  GlassSheetPage *self = GLASS_SHEET_PAGE (widget);
  guint line = get_current_line (self);

  glass_sheet_wait (self->sheet, line + 1, GLASS_CLIENT_KEY_WAIT);

  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  g_autofree char *pair = g_strdup (get_wanted_rate (&result));
  if (pair != NULL && g_variant_get_uint32 (index) == 0)
    begin_rate (self, pair);
  else if (pair != NULL && g_variant_get_uint32 (index) == 1)
    gtk_widget_activate_action (widget, "rates.get", "s", pair);
  if (pair != NULL)
    return;

  GStrv readings = result.is_pending ? NULL : result.outcome.readings;
  if (readings == NULL || g_variant_get_uint32 (index) >= g_strv_length (readings))
    return;

  g_autofree char *reading = g_strdup (readings[g_variant_get_uint32 (index)]);
  glass_sheet_buffer_replace_line (get_buffer (self), line, reading);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  self->spoken_line = G_MAXUINT;
}

static void
show_example (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassSheetPage *self = GLASS_SHEET_PAGE (widget);

  /* Translators: an example sheet. Use only whole numbers, and leave "total" in English. */
  glass_sheet_buffer_replace_line (get_buffer (self), 0,
                                   _ ("# March\n"
                                      "monthly rent = 1400\n"
                                      "Food: 85 * 4\n"
                                      "Bus pass 64\n"
                                      "total\n"
                                      "\n"
                                      "monthly rent * 12  // a year\n"));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* The name and the list of sheets */

static void
list_sheets (GtkMenuButton *button, gpointer user_data)
{
  GlassSheetPage *self = user_data;
  g_auto (GStrv) names = glass_sheet_store_list (self->store);

  g_menu_remove_all (self->sheets);
  for (char **name = names; *name != NULL; name++) {
    g_autoptr (GString) label = g_string_new (*name);

    /* One underscore would make a mnemonic. */
    g_string_replace (label, "_", "__", 0);

    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "sheets.open", "s", *name);
    g_menu_append_item (self->sheets, item);
  }
}

static gboolean
open_switcher (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  gtk_menu_button_popup (GLASS_SHEET_PAGE (widget)->switcher);
  return TRUE;
}

static void
show_name_entry (GlassSheetPage *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->switcher), !shown);
  gtk_widget_set_visible (GTK_WIDGET (self->name_entry), shown);
}

static void
start_renaming (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassSheetPage *self = GLASS_SHEET_PAGE (widget);

  gtk_editable_set_text (self->name_entry, glass_sheet_store_get_name (self->store));
  show_name_entry (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static void
stop_renaming (GtkWidget *widget, const char *name, GVariant *unused)
{
  GlassSheetPage *self = GLASS_SHEET_PAGE (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  show_name_entry (self, FALSE);
}

static void
name_entered_cb (GlassSheetPage *self)
{
  if (glass_sheet_store_rename (self->store, gtk_editable_get_text (self->name_entry)))
    stop_renaming (GTK_WIDGET (self), NULL, NULL);
}

static void
store_changed_cb (GlassSheetPage *self)
{
  gtk_label_set_text (self->title, glass_sheet_store_get_name (self->store));
  glass_set_spoken_name (self->view, glass_sheet_store_get_name (self->store));
}

static void
store_opened_cb (GlassSheetPage *self)
{
  show_name_entry (self, FALSE);
  self->spoken_line = G_MAXUINT;
}

static gboolean
glass_sheet_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GLASS_SHEET_PAGE (widget)->view));
}

static void
glass_sheet_page_dispose (GObject *object)
{
  GlassSheetPage *self = GLASS_SHEET_PAGE (object);

  /* A file chooser or an export may keep the store for longer than the program runs. */
  if (self->store != NULL)
    glass_sheet_store_flush (self->store);
  g_clear_object (&self->store);
  gtk_widget_dispose_template (GTK_WIDGET (self), GLASS_TYPE_SHEET_PAGE);

  G_OBJECT_CLASS (glass_sheet_page_parent_class)->dispose (object);
}

static void
glass_sheet_page_class_init (GlassSheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_sheet_page_dispose;
  widget_class->grab_focus = glass_sheet_page_grab_focus;

  g_type_ensure (GLASS_TYPE_SHEET_VIEW);
  g_type_ensure (GLASS_TYPE_SHEET_FOOTER);
  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-sheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassSheetPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, GlassSheetPage, title);
  gtk_widget_class_bind_template_child (widget_class, GlassSheetPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, GlassSheetPage, sheets);
  gtk_widget_class_bind_template_child (widget_class, GlassSheetPage, view);
  gtk_widget_class_bind_template_child (widget_class, GlassSheetPage, welcome);
  gtk_widget_class_bind_template_child (widget_class, GlassSheetPage, footer);
  gtk_widget_class_bind_template_callback (widget_class, name_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, updated_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_result_cb);

  gtk_widget_class_install_action (widget_class, "sheet.copy-result", NULL, copy_result);
  gtk_widget_class_install_action (widget_class, "sheet.take-reading", "u", take_reading);
  gtk_widget_class_install_action (widget_class, "sheet.example", NULL, show_example);
  gtk_widget_class_install_action (widget_class, "sheet.rename", NULL, start_renaming);
  gtk_widget_class_install_action (widget_class, "sheet.stop-renaming", NULL, stop_renaming);

  for (guint i = 0; i < GLASS_MAX_READINGS; i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, GDK_ALT_MASK,
                                         "sheet.take-reading", "u", i);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "sheet.rename", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "sheet.stop-renaming",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "sheets.radians",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, GDK_CONTROL_MASK, "sheets.new",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, open_switcher, NULL);
}

static void
glass_sheet_page_init (GlassSheetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->switcher, list_sheets, self, NULL);
}

GlassSheetPage *
glass_sheet_page_new (GlassSheetStore *store, GlassStage *stage)
{
  GlassSheetPage *self = g_object_new (GLASS_TYPE_SHEET_PAGE, NULL);

  self->store = g_object_ref (store);
  self->sheet = glass_sheet_store_get_sheet (store);
  self->stage = stage;
  glass_sheet_view_set_store (self->view, store);
  g_signal_connect_object (get_buffer (self), "insert-text", G_CALLBACK (inserted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "changed", G_CALLBACK (store_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "opened", G_CALLBACK (store_opened_cb), self, G_CONNECT_SWAPPED);
  return self;
}

GlassSheetStore *
glass_sheet_page_get_store (GlassSheetPage *self)
{
  return self->store;
}

GlassSheetView *
glass_sheet_page_get_view (GlassSheetPage *self)
{
  return self->view;
}
