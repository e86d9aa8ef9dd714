#include "config.h"

#include "glass-preferences.h"

#include <glib/gi18n.h>
#include <math.h>

#include "glass-compat.h"
#include "glass-format.h"
#include "glass-look-chooser.h"
#include "glass-material-sample.h"
#include "glass-toaster.h"

/* The sliders' ranges come from the GSettings schema. */
static const struct {
  const char *key;
  const char *title;
  int decimals;
} sliders[] = {
  { "index", N_ ("Refractive Index"), 2 }, { "dispersion", N_ ("Dispersion"), 3 },
  { "thickness", N_ ("Thickness"), 0 },    { "bevel", N_ ("Bevel"), 0 },
  { "corner", N_ ("Corner Radius"), 2 },   { "frost", N_ ("Frost"), 2 },
};

/* The refractive indices are the real ones. The dispersions are in their real order, but several
 * times too large, so that they are visible in glass this thin. */
static const struct {
  const char *title;
  double index;
  double dispersion;
} presets[] = {
  { N_ ("Water"), 1.33, 0.02 },
  { N_ ("Crown Glass"), 1.52, 0.03 },
  { N_ ("Flint Glass"), 1.62, 0.06 },
  { N_ ("Diamond"), 2.42, 0.09 },
};

struct _GlassPreferences {
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwPreferencesGroup *look_group;
  AdwActionRow *backdrop_row;
  GtkWidget *remove_button;
  AdwPreferencesGroup *sample_group;
  AdwComboRow *material_row;
  AdwPreferencesGroup *solid_group;
  AdwComboRow *preset_row;
  AdwComboRow *notation_row;
  GtkSpinButton *digits_button;
  GtkWidget *decimals_row;
  GtkSpinButton *decimals_button;
  AdwComboRow *angle_row;
  GtkSwitch *complex_switch;
  GtkSwitch *rates_switch;

  GSettings *settings;
  GlassAppearance *appearance;
  GlassToaster toaster;
  gboolean applying_preset;
};

G_DEFINE_FINAL_TYPE (GlassPreferences, glass_preferences, ADW_TYPE_WINDOW)

/* Returns a settings key's choices as a string array, or its minimum and maximum as a pair. */
static GVariant *
get_range (GlassPreferences *self, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  GVariant *values = NULL;

  g_object_get (self->settings, "settings-schema", &schema, NULL);
  g_autoptr (GSettingsSchemaKey) schema_key = g_settings_schema_get_key (schema, key);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (schema_key);

  g_variant_get (range, "(sv)", NULL, &values);
  return values;
}

static gboolean
choice_to_position (GValue *position, GVariant *choice, gpointer choices)
{
  for (guint i = 0; i < g_variant_n_children (choices); i++) {
    g_autoptr (GVariant) candidate = g_variant_get_child_value (choices, i);

    if (g_variant_equal (candidate, choice))
      g_value_set_uint (position, i);
  }
  return TRUE;
}

static GVariant *
position_to_choice (const GValue *position, const GVariantType *type, gpointer choices)
{
  return g_variant_get_child_value (choices, g_value_get_uint (position));
}

/* @row must list the key's choices in the same order as the schema. */
static void
bind_choice (GlassPreferences *self, const char *key, AdwComboRow *row)
{
  g_settings_bind_with_mapping (
    self->settings, key, row, "selected", G_SETTINGS_BIND_NO_SENSITIVITY, choice_to_position,
    position_to_choice, get_range (self, key), (GDestroyNotify) g_variant_unref);
}

static void
bind_count (GlassPreferences *self, const char *key, GtkSpinButton *button)
{
  g_autoptr (GVariant) range = get_range (self, key);
  guint least = 0, most = 0;

  g_variant_get (range, "(uu)", &least, &most);
  gtk_spin_button_set_range (button, least, most);
  gtk_spin_button_set_increments (button, 1, 5);
  g_settings_bind (self->settings, key, button, "value", G_SETTINGS_BIND_DEFAULT);
}

static void
add_slider (GlassPreferences *self, const char *key, const char *title, int decimals)
{
  g_autoptr (GVariant) range = get_range (self, key);
  double least = 0, most = 0;

  g_variant_get (range, "(dd)", &least, &most);
  GtkWidget *scale =
    gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, least, most, pow (10, -decimals));
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  g_object_set (scale, "draw-value", TRUE, "digits", decimals, "value-pos", GTK_POS_TOP,
                "width-request", 140, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (scale), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_settings_bind (self->settings, key, gtk_range_get_adjustment (GTK_RANGE (scale)), "value",
                   G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), scale);
  adw_preferences_group_add (self->solid_group, row);
}

/* The index of the preset that matches the sliders, or the number of presets if none does. */
static guint
find_preset (GlassPreferences *self)
{
  GlassMaterial material = glass_appearance_get_material (self->appearance);
  guint i = 0;

  while (i < G_N_ELEMENTS (presets) && fabs (presets[i].index - material.index) +
                                           fabs (presets[i].dispersion - material.dispersion) >
                                         1e-4)
    i++;
  return i;
}

static void
preset_chosen_cb (GlassPreferences *self)
{
  guint chosen = adw_combo_row_get_selected (self->preset_row);

  if (chosen >= G_N_ELEMENTS (presets) || chosen == find_preset (self))
    return;

  self->applying_preset = TRUE;
  g_settings_set_double (self->settings, "index", presets[chosen].index);
  g_settings_set_double (self->settings, "dispersion", presets[chosen].dispersion);
  self->applying_preset = FALSE;
}

static void
show_settings (GlassPreferences *self)
{
  g_autofree char *backdrop = g_settings_get_string (self->settings, "backdrop");
  g_autofree char *name = g_path_get_basename (backdrop);
  g_autofree char *markup = g_markup_escape_text (*backdrop != '\0' ? name : "", -1);

  adw_action_row_set_subtitle (self->backdrop_row, markup);
  gtk_widget_set_visible (self->remove_button, *backdrop != '\0');
  gtk_widget_set_visible (self->decimals_row,
                          g_settings_get_enum (self->settings, "notation") == GLASS_NOTATION_FIXED);
  if (!self->applying_preset)
    adw_combo_row_set_selected (self->preset_row, find_preset (self));
}

static void
backdrop_chosen_cb (GtkWidget *window, GFile *file)
{
  glass_appearance_choose_backdrop (GLASS_PREFERENCES (window)->appearance, file);
}

static void
choose_backdrop_cb (GlassPreferences *self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  glass_compat_choose_file (GTK_WIDGET (self), _ ("Choose a Backdrop"), filter, backdrop_chosen_cb);
}

static void
remove_picture_cb (GlassPreferences *self)
{
  g_settings_reset (self->settings, "backdrop");
}

static void
glass_preferences_dispose (GObject *object)
{
  GlassPreferences *self = GLASS_PREFERENCES (object);

  glass_toaster_clear (&self->toaster);
  g_clear_object (&self->settings);
  g_clear_object (&self->appearance);

  G_OBJECT_CLASS (glass_preferences_parent_class)->dispose (object);
}

static void
glass_preferences_class_init (GlassPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = glass_preferences_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/glass-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, toasts);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, look_group);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, backdrop_row);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, remove_button);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, sample_group);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, material_row);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, solid_group);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, preset_row);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, notation_row);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, digits_button);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, decimals_row);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, decimals_button);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, angle_row);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, complex_switch);
  gtk_widget_class_bind_template_child (widget_class, GlassPreferences, rates_switch);
  gtk_widget_class_bind_template_callback (widget_class, choose_backdrop_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_picture_cb);
}

static void
glass_preferences_init (GlassPreferences *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    gtk_string_list_append (titles, _ (presets[i].title));
  gtk_string_list_append (titles, _ ("Custom"));
  adw_combo_row_set_model (self->preset_row, G_LIST_MODEL (titles));
}

GtkWindow *
glass_preferences_new (GtkWindow *parent, GSettings *settings, GlassAppearance *appearance)
{
  GlassPreferences *self = g_object_new (GLASS_TYPE_PREFERENCES, "transient-for", parent,
                                         "application", gtk_window_get_application (parent), NULL);

  self->settings = g_object_ref (settings);
  self->appearance = g_object_ref (appearance);

  adw_preferences_group_add (self->look_group, glass_look_chooser_new (settings, appearance));
  adw_preferences_group_add (self->sample_group, glass_material_sample_new (appearance));
  bind_choice (self, "material", self->material_row);
  bind_choice (self, "notation", self->notation_row);
  bind_choice (self, "angle", self->angle_row);
  g_settings_bind (self->settings, "complex", self->complex_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "download-rates", self->rates_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  bind_count (self, "digits", self->digits_button);
  bind_count (self, "decimals", self->decimals_button);
  for (guint i = 0; i < G_N_ELEMENTS (sliders); i++)
    add_slider (self, sliders[i].key, _ (sliders[i].title), sliders[i].decimals);

  g_signal_connect_object (settings, "changed", G_CALLBACK (show_settings), self,
                           G_CONNECT_SWAPPED);
  show_settings (self);
  g_signal_connect_swapped (self->preset_row, "notify::selected", G_CALLBACK (preset_chosen_cb),
                            self);
  return GTK_WINDOW (self);
}

void
glass_preferences_show_toast (GlassPreferences *self, const char *text)
{
  glass_toaster_show_toast (&self->toaster, self->toasts, text, NULL);
}
