#include "config.h"

#include "glass-catalogue-window.h"

#include <glib/gi18n.h>

#include "glass-catalogue-row.h"
#include "glass-compat.h"
#include "glass-toaster.h"

/* Rows are slow to create, so the lists are capped. Searching finds the rest. */
#define MAX_FOUND 30
#define MAX_NAMES 50

struct _GlassCatalogueWindow {
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkEditable *search;
  GtkStack *pages;
  GtkLabel *refusal;
  GtkListBox *names;
  GtkEditable *name_entry;
  GtkListBox *words;
  GtkListBox *units;
  GtkListBox *found;

  GlassCalculator *calculator;
  GArray *topics;
  GlassToaster toaster;
};

G_DEFINE_FINAL_TYPE (GlassCatalogueWindow, glass_catalogue_window, ADW_TYPE_WINDOW)

static const GlassTopic *
get_topic (GlassCatalogueWindow *self, guint index)
{
  return &g_array_index (self->topics, GlassTopic, index);
}

static const char *
get_section (const GlassTopic *topic)
{
  static const char *const titles[] = {
    [GLASS_TOPIC_FUNCTION] = N_ ("Functions"),
    [GLASS_TOPIC_OPERATOR] = N_ ("Operators"),
    [GLASS_TOPIC_CONSTANT] = N_ ("Constants"),
    [GLASS_TOPIC_FORM] = N_ ("Dates, Times and Amounts"),
    [GLASS_TOPIC_TARGET] = N_ ("Ways to Show a Result"),
  };

  return topic->kind == GLASS_TOPIC_UNIT ? topic->description : _ (titles[topic->kind]);
}

/* A section gets its rows when it is first opened. */
static void
fill_section_cb (GlassCatalogueWindow *self, GParamSpec *pspec, AdwExpanderRow *section)
{
  const char *title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (section));

  g_signal_handlers_disconnect_by_func (section, fill_section_cb, self);
  for (guint i = 0; i < self->topics->len; i++)
    if (g_str_equal (get_section (get_topic (self, i)), title))
      adw_expander_row_add_row (section, glass_catalogue_row_new (get_topic (self, i)));
}

static void
add_sections (GlassCatalogueWindow *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (GlassTopicKind kind = 0; kind <= GLASS_TOPIC_UNIT; kind++) {
    for (guint i = 0; i < self->topics->len; i++) {
      const char *title = get_section (get_topic (self, i));

      if (get_topic (self, i)->kind != kind || !g_hash_table_add (seen, (char *) title))
        continue;

      GtkWidget *section =
        g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, "title", title, NULL);
      g_signal_connect_swapped (section, "notify::expanded", G_CALLBACK (fill_section_cb), self);
      gtk_list_box_append (kind == GLASS_TOPIC_UNIT ? self->units : self->words, section);
    }
  }
}

static void
remove_rows (GtkListBox *list, int first)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, first)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

/* Appends a row for each user-defined name that contains @query, and returns how many. */
static guint
add_names (GlassCatalogueWindow *self, GtkListBox *list, const char *query)
{
  g_autoptr (GPtrArray) names = glass_names_list (glass_calculator_get_names (self->calculator));
  guint count = 0;

  for (guint i = 0; i < names->len && count < MAX_NAMES; i++) {
    const GlassName *name = names->pdata[i];

    if (glass_catalogue_text_matches (name->word.spelling, query)) {
      gtk_list_box_append (list, glass_catalogue_row_new_for_name (
                                   name, glass_calculator_get_locale (self->calculator)));
      count++;
    }
  }
  return count;
}

static void
search_changed_cb (GlassCatalogueWindow *self)
{
  g_autofree char *query = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));

  remove_rows (self->found, 0);
  if (*query == '\0') {
    gtk_stack_set_visible_child_name (self->pages, "all");
    return;
  }

  g_autoptr (GPtrArray) topics = glass_catalogue_search (self->topics, query);
  guint n_names = add_names (self, self->found, query);

  for (guint i = 0; i < MIN (topics->len, MAX_FOUND); i++)
    gtk_list_box_append (self->found, glass_catalogue_row_new (topics->pdata[i]));
  gtk_stack_set_visible_child_name (self->pages, n_names + topics->len > 0 ? "found" : "none");
}

static void
take_first_cb (GlassCatalogueWindow *self)
{
  /* The entry emits search-changed only after a delay, so the results may be stale. */
  search_changed_cb (self);

  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->found, 0);
  if (row != NULL)
    gtk_widget_activate (GTK_WIDGET (row));
}

static void
names_changed_cb (GlassCatalogueWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  remove_rows (self->names, 1);
  add_names (self, self->names, "");
  search_changed_cb (self);
}

static void
name_changed_cb (GlassCatalogueWindow *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), FALSE);
}

static void
name_value_cb (GlassCatalogueWindow *self)
{
  g_autofree char *spelling = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));
  g_autoptr (GError) error = NULL;

  if (glass_calculator_name_value (self->calculator, spelling, &error)) {
    gtk_window_close (GTK_WINDOW (self));
    return;
  }

  gtk_label_set_text (self->refusal, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), TRUE);
  glass_compat_announce (GTK_WINDOW (self), error->message);
}

static void
insert (GtkWidget *widget, const char *name, GVariant *target)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  gtk_widget_activate_action_variant (GTK_WIDGET (parent), "win.insert", target);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
forget (GtkWidget *widget, const char *name, GVariant *target)
{
  GlassCatalogueWindow *self = GLASS_CATALOGUE_WINDOW (widget);
  g_autofree char *spelling = g_variant_dup_string (target, NULL);

  /* The focused button is about to be removed with its row. */
  if (gtk_window_get_focus_visible (GTK_WINDOW (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  glass_calculator_forget_name (self->calculator, spelling);
  glass_toaster_show_toast (&self->toaster, self->toasts, _ ("Name deleted"), "catalogue.undo");
}

static void
undo (GtkWidget *widget, const char *name, GVariant *unused)
{
  glass_calculator_undo (GLASS_CATALOGUE_WINDOW (widget)->calculator);
}

static void
shown_cb (GlassCatalogueWindow *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_editable_set_text (self->name_entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  names_changed_cb (self);
}

/* Remove the toast's Undo button: once the window is hidden, it might undo some later change. */
static void
hidden_cb (GlassCatalogueWindow *self)
{
  if (self->toaster.toast != NULL)
    adw_toast_set_button_label (self->toaster.toast, NULL);
}

static void
glass_catalogue_window_dispose (GObject *object)
{
  GlassCatalogueWindow *self = GLASS_CATALOGUE_WINDOW (object);

  if (self->calculator != NULL) {
    g_signal_handlers_disconnect_by_data (self->calculator, self);
    g_signal_handlers_disconnect_by_data (self->search, self);
  }
  glass_toaster_clear (&self->toaster);
  g_clear_object (&self->calculator);
  g_clear_pointer (&self->topics, g_array_unref);

  G_OBJECT_CLASS (glass_catalogue_window_parent_class)->dispose (object);
}

static void
glass_catalogue_window_class_init (GlassCatalogueWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_catalogue_window_dispose;

  gtk_widget_class_install_action (widget_class, "catalogue.insert", "(us)", insert);
  gtk_widget_class_install_action (widget_class, "catalogue.forget", "s", forget);
  gtk_widget_class_install_action (widget_class, "catalogue.undo", NULL, undo);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-catalogue-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, search);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, refusal);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, names);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, name_entry);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, words);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, units);
  gtk_widget_class_bind_template_child (widget_class, GlassCatalogueWindow, found);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_first_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_value_cb);
  gtk_widget_class_bind_template_callback (widget_class, shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, hidden_cb);
}

static void
glass_catalogue_window_init (GlassCatalogueWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search),
                                           GTK_WIDGET (self->pages));
  g_signal_connect (self->search, "search-started", G_CALLBACK (gtk_widget_grab_focus), NULL);
  self->topics = glass_catalogue_new ();
  add_sections (self);
}

GtkWindow *
glass_catalogue_window_new (GtkWindow *parent, GlassCalculator *calculator)
{
  GlassCatalogueWindow *self =
    g_object_new (GLASS_TYPE_CATALOGUE_WINDOW, "transient-for", parent, NULL);

  self->calculator = g_object_ref (calculator);
  g_signal_connect_swapped (calculator, "names-changed", G_CALLBACK (names_changed_cb), self);
  return GTK_WINDOW (self);
}
