#include "config.h"

#include "glass-sheet-footer.h"

#include <glib/gi18n.h>

#include "glass-readout.h"
#include "glass-sheet-export.h"
#include "glass-widgets.h"

/* In pixels. */
#define LEAST_SIZE 14
#define MOST_SIZE 40
#define MOST_SIZE_WITH_NOTE 30
#define INSET 40

/* In characters. A reading is as long as its line. */
#define MAX_SHOWN 200

struct _GlassSheetFooter {
  GtkBox parent_instance;

  GtkLabel *note;
  GtkWidget *result;
  GtkLabel *number;
  GtkWidget *choices;
  GtkButton *readings[GLASS_MAX_READINGS];
  int fitted_width;
};

G_DEFINE_FINAL_TYPE (GlassSheetFooter, glass_sheet_footer, GTK_TYPE_BOX)

char *
glass_line_result_speak (const GlassLineResult *self, const GlassLocale *locale)
{
  g_autofree char *note = glass_line_result_dup_note (self);

  if (self->outcome.answer == NULL)
    return g_steal_pointer (&note);

  g_autofree char *value = glass_readout_speak (self->outcome.answer, locale);
  return g_strjoin (". ", value, note, NULL);
}

/* Setting the same text again would lay the page out again. */
static gboolean
set_text (GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text))
    return FALSE;

  gtk_label_set_text (label, text);
  return TRUE;
}

static void
show_readings (GlassSheetFooter *self, GStrv readings)
{
  guint count = readings != NULL ? g_strv_length (readings) : 0;

  gtk_widget_set_visible (self->choices, count > 0);
  for (guint i = 0; i < GLASS_MAX_READINGS; i++) {
    gtk_widget_set_visible (GTK_WIDGET (self->readings[i]), i < count);
    if (i >= count)
      continue;

    g_autofree char *text =
      g_utf8_substring (readings[i], 0, MIN (g_utf8_strlen (readings[i], -1), MAX_SHOWN));
    set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_button_get_child (self->readings[i]))),
              text);
    glass_set_spoken_name (self->readings[i], text);
  }
}

void
glass_sheet_footer_set_low (GlassSheetFooter *self, gboolean is_low)
{
  glass_set_css_class (self, "low", is_low);
}

void
glass_sheet_footer_show (GlassSheetFooter *self, GlassSheet *sheet, const GlassLineResult *result,
                         const char *rates)
{
  const GlassAnswer *answer = result->outcome.answer;
  g_autofree char *note = glass_line_result_dup_note (result);
  g_autofree char *number = answer != NULL ? glass_sheet_show_answer (sheet, answer) : NULL;
  const char *text = note != NULL ? note : result->function != NULL ? result->function : rates;
  gboolean has_new_note = set_text (self->note, text != NULL ? text : "");

  gtk_widget_set_visible (GTK_WIDGET (self->note), text != NULL);
  if (has_new_note)
    self->fitted_width = 0;
  gtk_widget_set_visible (self->result,
                          answer != NULL && !gtk_widget_has_css_class (GTK_WIDGET (self), "low"));

  g_autofree char *get = g_strjoin (": ", _ ("Get rates"), _ ("European Central Bank"), NULL);
  char *remedies[] = { _ ("Enter a rate"), get, NULL };
  gboolean lacks_rate =
    result->outcome.error != NULL && glass_error_get_wanted_rate (result->outcome.error) != NULL;
  show_readings (self, lacks_rate ? remedies : result->outcome.readings);
  if (answer == NULL)
    return;

  g_autofree char *spoken =
    glass_line_result_speak (result, &glass_sheet_get_conventions (sheet)->locale);
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  if (set_text (self->number, number) || width != self->fitted_width)
    glass_label_fit (self->number, width - INSET, LEAST_SIZE,
                     text != NULL ? MOST_SIZE_WITH_NOTE : MOST_SIZE);
  self->fitted_width = width;
  glass_set_spoken_name (self->result, spoken);
}

static GtkButton *
make_reading (guint index)
{
  /* Translators: the keys that choose a reading, as in Alt+1. */
  g_autofree char *keys = g_strdup_printf (_ ("Alt+%u"), index + 1);
  GtkWidget *hint = gtk_label_new (keys);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkButton *button =
    g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, "action-name",
                  "sheet.take-reading", "action-target", g_variant_new_uint32 (index), NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign",
                                     0.0f, "hexpand", TRUE, NULL));
  gtk_widget_set_direction (gtk_widget_get_first_child (GTK_WIDGET (box)), GTK_TEXT_DIR_LTR);
  gtk_box_append (box, hint);
  gtk_widget_add_css_class (hint, "keys");
  return button;
}

static void
glass_sheet_footer_class_init (GlassSheetFooterClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "footer");
}

static void
glass_sheet_footer_init (GlassSheetFooter *self)
{
  GtkBox *box = GTK_BOX (self);

  self->note = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                             "xalign", 1.0f, "justify", GTK_JUSTIFY_RIGHT, "lines", 3, "ellipsize",
                             PANGO_ELLIPSIZE_END, "visible", FALSE, NULL);
  self->number = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  self->result = g_object_new (GTK_TYPE_BUTTON, "child", self->number, "halign", GTK_ALIGN_END,
                               "focus-on-click", FALSE, "action-name", "sheet.copy-result",
                               "tooltip-text", _ ("Copy"), "visible", FALSE, NULL);
  self->choices = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                "css-name", "readings", "visible", FALSE, NULL);
  for (guint i = 0; i < GLASS_MAX_READINGS; i++) {
    self->readings[i] = make_reading (i);
    gtk_box_append (GTK_BOX (self->choices), GTK_WIDGET (self->readings[i]));
  }

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", FALSE, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self->number), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (self->result, GTK_TEXT_DIR_LTR); /* under the other results */
  gtk_widget_add_css_class (self->result, "number");
  gtk_box_append (box, g_object_new (GTK_TYPE_BOX, "vexpand", TRUE, NULL));
  gtk_box_append (box, GTK_WIDGET (self->note));
  gtk_box_append (box, self->result);
  gtk_box_append (box, self->choices);
}
