#include "config.h"

#include "glass-catalogue-row.h"

#include <glib/gi18n.h>

#include "glass-calculator.h"
#include "glass-widgets.h"
#include "glass-writer.h"

/* In characters. A function's definition can be too long for a label to lay out quickly. */
#define MAX_SHOWN 200

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_SHOWN));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", start, "xalign", 0.0f, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* @title and @detail are expressions, which read from left to right in every locale. */
static GtkWidget *
new_row (const char *title, const char *description, const char *detail, GlassEntry entry,
         const char *text)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *labels[] = { new_label (title, "heading"), new_label (description, "body"),
                          new_label (detail, "caption") };
  g_autofree char *spoken =
    g_strjoin (", ", title, *description != '\0' ? description : detail, NULL);

  g_object_set (labels[1], "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++) {
    gtk_widget_set_valign (labels[i], GTK_ALIGN_BASELINE);
    gtk_grid_attach (grid, labels[i], i % 2, i / 2, 1 + i / 2, 1);
  }
  for (guint i = 0; i < G_N_ELEMENTS (labels); i += 2) {
    gtk_widget_set_direction (labels[i], GTK_TEXT_DIR_LTR);
    gtk_label_set_xalign (GTK_LABEL (labels[i]),
                          gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL);
  }
  gtk_widget_add_css_class (labels[2], "dim-label");

  gtk_widget_add_css_class (row, "topic");
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), GTK_WIDGET (grid));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(us)", entry, text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "catalogue.insert");
  glass_set_spoken_name (row, spoken);
  return row;
}

GtkWidget *
glass_catalogue_row_new (const GlassTopic *topic)
{
  static const struct {
    GlassEntry entry;
    const char *before, *after;
  } forms[] = {
    [GLASS_TOPIC_FUNCTION] = { GLASS_ENTRY_WORD, "", "(" },
    [GLASS_TOPIC_OPERATOR] = { GLASS_ENTRY_INFIX, " ", " " },
    [GLASS_TOPIC_CONSTANT] = { GLASS_ENTRY_WORD, "", "" },
    [GLASS_TOPIC_FORM] = { GLASS_ENTRY_WORD, "", "" },
    [GLASS_TOPIC_TARGET] = { GLASS_ENTRY_CONVERSION, "", "" },
    [GLASS_TOPIC_UNIT] = { GLASS_ENTRY_UNIT, "", "" },
  };
  g_autofree char *text =
    g_strconcat (forms[topic->kind].before, topic->spelling, forms[topic->kind].after, NULL);
  const char *name = topic->kind == GLASS_TOPIC_UNIT ? topic->other_spellings[0] : NULL;
  gboolean says_more = name != NULL && g_ascii_strcasecmp (name, topic->spelling) != 0;
  g_autofree char *detail = g_strconcat (topic->synopsis != NULL ? topic->synopsis : "",
                                         topic->synopsis != NULL ? "\n" : "", topic->example, NULL);

  return new_row (topic->spelling, says_more ? name : topic->description, detail,
                  *topic->spelling == ';' ? GLASS_ENTRY_WORD : forms[topic->kind].entry,
                  *topic->spelling == ';' ? topic->spelling : text);
}

static char *
describe (const GlassName *name, const GlassLocale *locale)
{
  const GlassAnswer *value = name->value;

  if (value == NULL)
    return glass_name_to_string (name, locale);

  return glass_answer_show_marked (value, locale);
}

GtkWidget *
glass_catalogue_row_new_for_name (const GlassName *name, const GlassLocale *locale)
{
  const char *spelling = name->word.spelling;
  g_autofree char *detail = describe (name, locale);
  g_autofree char *text = g_strconcat (spelling, name->value == NULL ? "(" : "", NULL);
  /* Translators: %s is the name of a variable or a function. */
  g_autofree char *action = g_strdup_printf (_ ("Delete %s"), spelling);
  GtkWidget *row = new_row (spelling, "", detail, GLASS_ENTRY_WORD, text);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
                  GTK_ALIGN_CENTER, "tooltip-text", action, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", spelling);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "catalogue.forget");
  glass_set_spoken_name (button, action);
  gtk_grid_attach (GTK_GRID (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), button, 2, 0, 1,
                   2);
  return row;
}
