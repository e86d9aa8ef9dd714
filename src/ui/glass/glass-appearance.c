#include "glass-appearance.h"

#include "glass-backdrop.h"
#include "glass-compat.h"
#include "glass-flat.h"
#include "glass-scene.h"

struct _GlassAppearance {
  GObject parent_instance;

  GSettings *settings;
  const GlassTone *tone; /* NULL for auto */

  GlassBackdrop *backdrop;
  char *backdrop_name; /* its value in the settings; NULL until the first load ends */
  GCancellable *loading;

  GtkCssProvider *ink;
  char *ink_css;
};

G_DEFINE_FINAL_TYPE (GlassAppearance, glass_appearance, G_TYPE_OBJECT)

/* Defines NAME_ink, and as NAME_paper the black or white that contrasts with it. */
static void
define_ink (GString *css, const char *name, GlassColor ink)
{
  GdkRGBA rgba = glass_color_to_rgba (ink, 1);
  g_autofree char *color = gdk_rgba_to_string (&rgba);

  g_string_append_printf (css, "@define-color %s_ink %s; @define-color %s_paper %s;", name, color,
                          name, glass_color_is_light (ink) ? "black" : "white");
}

static void
update_ink (GlassAppearance *self)
{
  GlassPalette palette = glass_appearance_get_palette (self);
  GString *colors = g_string_new (NULL);

  define_ink (colors, "glass", palette.ink);
  define_ink (colors, "glass_operator", palette.keys[GLASS_LENS_OPERATOR].ink);
  define_ink (colors, "glass_equals", palette.keys[GLASS_LENS_EQUALS].ink);
  define_ink (colors, "pane", glass_tone_get_default (palette.darkness > 0.5f)->palette.ink);

  g_autofree char *css = g_string_free (colors, FALSE);

  /* Loading CSS restyles every widget, which is too slow to do at each step of a slider. */
  if (g_strcmp0 (css, self->ink_css) == 0)
    return;

  glass_compat_load_css (self->ink, css);
  g_free (self->ink_css);
  self->ink_css = g_steal_pointer (&css);
}

static void
announce_change (GlassAppearance *self)
{
  update_ink (self);
  g_signal_emit_by_name (self, "changed");
}

static void
read_tone (GlassAppearance *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "tone");

  if (glass_appearance_knows_tone (name))
    self->tone = glass_tone_find (name);

  /* Menus and dialogs go dark with the glass. */
  gboolean dark = self->tone != NULL && self->tone->palette.darkness > 0.5f;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      dark ? ADW_COLOR_SCHEME_PREFER_DARK
                                           : ADW_COLOR_SCHEME_DEFAULT);
  announce_change (self);
}

static void
take_backdrop (GlassAppearance *self, GlassBackdrop *backdrop)
{
  g_autoptr (GlassBackdrop) old = g_steal_pointer (&self->backdrop);

  if (old != NULL && (backdrop == NULL || !g_file_equal (old->file, backdrop->file)))
    glass_backdrop_delete_copy (old);
  self->backdrop = backdrop;
  g_free (self->backdrop_name);
  self->backdrop_name = g_settings_get_string (self->settings, "backdrop");
  announce_change (self);
}

static void
backdrop_loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GlassBackdrop *backdrop = glass_backdrop_load_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  GlassAppearance *self = user_data;

  if (backdrop != NULL) {
    take_backdrop (self, backdrop);
    return;
  }

  /* Revert a new choice. If the backdrop fails at startup, keep the setting instead: its disk may
   * be mounted again by the next run. */
  if (self->backdrop_name != NULL)
    g_settings_set_string (self->settings, "backdrop", self->backdrop_name);
  else
    take_backdrop (self, NULL);
  g_signal_emit_by_name (self, "notice", error->message);
}

static void
backdrop_imported_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GlassBackdrop *backdrop = glass_backdrop_load_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  GlassAppearance *self = user_data;

  if (backdrop == NULL) {
    g_signal_emit_by_name (self, "notice", error->message);
    return;
  }

  /* The name goes first, so that the change of setting does not load the picture again. */
  g_free (self->backdrop_name);
  self->backdrop_name = g_file_get_parse_name (backdrop->file);
  g_settings_set_string (self->settings, "backdrop", self->backdrop_name);
  take_backdrop (self, backdrop);
}

static void
read_backdrop (GlassAppearance *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "backdrop");

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  if (g_strcmp0 (name, self->backdrop_name) == 0)
    return;

  if (*name == '\0') {
    take_backdrop (self, NULL);
    return;
  }

  g_autoptr (GFile) file = g_file_parse_name (name);

  self->loading = g_cancellable_new ();
  glass_backdrop_load_async (file, self->loading, backdrop_loaded_cb, self);
}

static void
setting_changed_cb (GlassAppearance *self, const char *key)
{
  if (g_str_equal (key, "backdrop"))
    read_backdrop (self);
  else
    read_tone (self);
}

static void
glass_appearance_finalize (GObject *object)
{
  GlassAppearance *self = GLASS_APPEARANCE (object);

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->ink));
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->settings);
  g_clear_object (&self->ink);
  g_clear_pointer (&self->backdrop, glass_backdrop_free);
  g_free (self->backdrop_name);
  g_free (self->ink_css);

  G_OBJECT_CLASS (glass_appearance_parent_class)->finalize (object);
}

static void
glass_appearance_class_init (GlassAppearanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = glass_appearance_finalize;

  g_signal_new ("changed", GLASS_TYPE_APPEARANCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("notice", GLASS_TYPE_APPEARANCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
glass_appearance_init (GlassAppearance *self)
{
  self->ink = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->ink),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

GlassAppearance *
glass_appearance_new (GSettings *settings)
{
  GlassAppearance *self = g_object_new (GLASS_TYPE_APPEARANCE, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (setting_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (announce_change),
                           self, G_CONNECT_SWAPPED);
  read_tone (self);
  read_backdrop (self);
  return self;
}

gboolean
glass_appearance_knows_tone (const char *name)
{
  return g_str_equal (name, GLASS_TONE_AUTO) || glass_tone_find (name) != NULL;
}

const char *
glass_appearance_get_tone_name (GlassAppearance *self)
{
  return self->tone != NULL ? self->tone->name : GLASS_TONE_AUTO;
}

GlassPalette
glass_appearance_make_palette (const GlassTone *tone, GlassBackdropKind backdrop)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GlassPalette palette = glass_tone_get_palette (tone ?: glass_tone_get_default (dark), backdrop);
  GdkRGBA accent;

  if (tone == NULL && glass_compat_get_accent (&accent))
    glass_palette_follow_accent (&palette, (GlassColor){ accent.red, accent.green, accent.blue });
  return palette;
}

GlassPalette
glass_appearance_get_palette (GlassAppearance *self)
{
  GlassBackdropKind scenery = g_settings_get_enum (self->settings, "scenery");

  return glass_appearance_make_palette (self->tone,
                                        self->backdrop != NULL ? self->backdrop->kind : scenery);
}

GlassMaterial
glass_appearance_get_material (GlassAppearance *self)
{
  g_autofree char *kind = g_settings_get_string (self->settings, "material");

  return (GlassMaterial){
    .kind = g_str_equal (kind, "solid") ? GLASS_MATERIAL_SOLID : GLASS_MATERIAL_BUBBLE,
    .thickness = g_settings_get_double (self->settings, "thickness"),
    .bevel = g_settings_get_double (self->settings, "bevel"),
    .corner = g_settings_get_double (self->settings, "corner"),
    .index = g_settings_get_double (self->settings, "index"),
    .dispersion = g_settings_get_double (self->settings, "dispersion"),
    .frost = g_settings_get_double (self->settings, "frost"),
  };
}

const GlassPicture *
glass_appearance_get_picture (GlassAppearance *self)
{
  return self->backdrop != NULL ? &self->backdrop->picture : NULL;
}

void
glass_appearance_choose_backdrop (GlassAppearance *self, GFile *file)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  glass_backdrop_import_async (file, self->loading, backdrop_imported_cb, self);
}
