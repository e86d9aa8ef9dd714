#include "glass-material-sample.h"

#include "glass-canvas.h"

/* In pixels. */
#define WIDTH 256
#define HEIGHT 170
#define MARGIN 13
#define KEY 48.0f
#define PITCH 53.0f
#define KEYS_DROP 14.0f

static void
show_appearance (GlassCanvas *canvas, GlassAppearance *appearance)
{
  static const GlassLensStyle keys[] = { GLASS_LENS_FUNCTION, GLASS_LENS_DIGIT, GLASS_LENS_DIGIT,
                                         GLASS_LENS_OPERATOR };
  GlassFrame frame = {
    .size = { WIDTH, HEIGHT },
    .palette = glass_appearance_get_palette (appearance),
    .material = glass_appearance_get_material (appearance),
    .slab = { .centre = { WIDTH / 2.0f, HEIGHT / 2.0f },
              .half = { WIDTH / 2.0f - MARGIN, HEIGHT / 2.0f - MARGIN } },
    .light = { -0.6f * GLASS_LIGHT_HEIGHT, -0.6f * GLASS_LIGHT_HEIGHT },
    .n_lenses = G_N_ELEMENTS (keys),
  };

  frame.slab.corner = glass_material_get_corner (&frame.material, KEY);
  for (int i = 0; i < frame.n_lenses; i++)
    frame.lenses[i] = (GlassLens){ { PITCH * (i - (frame.n_lenses - 1) / 2.0f), KEYS_DROP },
                                   { KEY / 2, KEY / 2 },
                                   .style = keys[i] };
  for (int i = 0; i < GLASS_COLUMNS; i++)
    frame.liquid.surface[i] = KEYS_DROP + 0.36f * KEY;

  glass_canvas_set_picture (canvas, glass_appearance_get_picture (appearance));
  glass_canvas_set_frame (canvas, &frame, TRUE);
}

GtkWidget *
glass_material_sample_new (GlassAppearance *appearance)
{
  GlassCanvas *canvas =
    g_object_new (GLASS_TYPE_CANVAS, "width-request", WIDTH, "height-request", HEIGHT, "halign",
                  GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (canvas), "sample");
  g_signal_connect_object (appearance, "changed", G_CALLBACK (show_appearance), canvas,
                           G_CONNECT_SWAPPED);
  show_appearance (canvas, appearance);
  return GTK_WIDGET (canvas);
}
