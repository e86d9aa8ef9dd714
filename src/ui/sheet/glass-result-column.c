#include "config.h"

#include "glass-result-column.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "glass-sheet-export.h"
#include "glass-widgets.h"

/* In pixels. */
#define GAP 12
#define PADDING 6
#define CORNER 9

/* A result shrinks this far to fit beside its line, and is then cut short in the middle. */
#define LEAST_SCALE 0.7

static gboolean
is_light (GdkRGBA color)
{
  return color.red + color.green + color.blue > 1.5f;
}

static GdkRGBA
fade (GdkRGBA color, float alpha)
{
  color.alpha *= alpha;
  return color;
}

GdkRGBA
glass_ink_dim (GdkRGBA ink)
{
  return fade (ink, adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 0.8f
                                                                                           : 0.64f);
}

GdkRGBA
glass_ink_get_alarm (GdkRGBA ink)
{
  return is_light (ink) ? (GdkRGBA){ 1, 0.58f, 0.52f, 1 } : (GdkRGBA){ 0.62f, 0.05f, 0.08f, 1 };
}

static void
fill (GtkSnapshot *snapshot, graphene_rect_t bounds, float corner, GdkRGBA color)
{
  GskRoundedRect shape;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&shape, &bounds, corner));
  gtk_snapshot_append_color (snapshot, &color, &bounds);
  gtk_snapshot_pop (snapshot);
}

/* Places */

static graphene_rect_t
get_line_bounds (const GlassResultColumn *self, guint line)
{
  GtkTextIter iter;
  int y = 0, height = 0;

  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self->buffer), &iter, (int) line);
  gtk_text_view_get_line_yrange (self->view, &iter, &y, &height);
  return GRAPHENE_RECT_INIT (self->area.x, y, self->area.width, height);
}

static char *
dup_text (const GlassResultColumn *self, guint line, const GlassLineResult *result)
{
  if (result->outcome.answer != NULL)
    return glass_sheet_show_answer (self->sheet, result->outcome.answer);
  if (result->outcome.error != NULL &&
      !glass_sheet_buffer_is_unfinished (self->buffer, line, result))
    return g_strdup (_ ("Error"));
  if (result->function != NULL)
    return g_strdup ("ƒ");
  return result->kind == GLASS_LINE_SUM ? g_strdup ("…") : NULL;
}

static int
set_scale (PangoLayout *layout, const GlassLineResult *result, double scale)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width = 0;

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum, calt=0"));
  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (result->role != GLASS_TOTAL_NONE
                                                               ? PANGO_WEIGHT_BOLD
                                                               : PANGO_WEIGHT_MEDIUM));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* Lays out the result of @line, level with the last row of its text. It may use the room that the
 * row leaves. Returns NULL if there is no result. */
static PangoLayout *
lay_out (const GlassResultColumn *self, guint line, const GlassLineResult *result,
         graphene_rect_t *bounds)
{
  g_autofree char *text = dup_text (self, line, result);
  GdkRectangle row, start;
  GtkTextIter end;
  int height = 0;

  if (text == NULL)
    return NULL;

  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self->buffer), &end, (int) line);
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  gtk_text_view_get_iter_location (self->view, &end, &row);

  /* A line in a script that runs from right to left ends on the left, and fills the row. */
  int right = self->area.x + self->area.width - self->margin;
  int column = self->area.x + self->area.width - gtk_text_view_get_right_margin (self->view);
  gtk_text_iter_set_line_offset (&end, 0);
  gtk_text_view_get_iter_location (self->view, &end, &start);
  int room = right - (start.x <= row.x ? MIN (row.x + GAP, column) : column);

  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->view), text);
  pango_layout_set_auto_dir (layout, FALSE);

  int width = set_scale (layout, result, 1);
  if (width > room && set_scale (layout, result, MAX (0.97 * room / width, LEAST_SCALE)) > room) {
    pango_layout_set_width (layout, room * PANGO_SCALE);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  }
  pango_layout_get_pixel_size (layout, &width, &height);

  int top = row.y + (row.height - height) / 2;
  graphene_rect_init (bounds, right - width, top, width, height);
  return layout;
}

int
glass_result_column_find (const GlassResultColumn *self, int x, int y)
{
  graphene_rect_t bounds;
  GtkTextIter iter;

  gtk_text_view_get_line_at_y (self->view, &iter, y, NULL);

  int line = gtk_text_iter_get_line (&iter);
  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  g_autoptr (PangoLayout) layout = lay_out (self, line, &result, &bounds);

  if (layout == NULL || result.is_pending ||
      (result.outcome.answer == NULL && result.outcome.error == NULL))
    return -1;

  graphene_rect_inset (&bounds, -PADDING - 2, -4);
  return graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x, y)) ? line : -1;
}

/* Drawing */

static void
draw_result (const GlassResultColumn *self, guint line, GtkSnapshot *snapshot)
{
  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  graphene_rect_t bounds, pill;

  /* A result that may be out of date is never shown. */
  if (result.is_pending)
    result.outcome = (GlassOutcome){ .input = result.outcome.input };

  g_autoptr (PangoLayout) layout = lay_out (self, line, &result, &bounds);
  gboolean has_failed =
    result.outcome.error != NULL && !glass_sheet_buffer_is_unfinished (self->buffer, line, &result);
  GdkRGBA color = has_failed                      ? glass_ink_get_alarm (self->ink)
                  : result.outcome.answer != NULL ? self->ink
                                                  : glass_ink_dim (self->ink);

  if (layout == NULL)
    return;

  graphene_rect_inset_r (&bounds, -PADDING, -1, &pill);
  if (has_failed || (int) line == self->hovered)
    fill (snapshot, pill, CORNER - 2, fade (color, 0.12f));
  if (result.outcome.remark != NULL && !result.is_pending)
    fill (snapshot,
          GRAPHENE_RECT_INIT (pill.origin.x - 6, pill.origin.y + pill.size.height / 2 - 3, 6, 6), 3,
          glass_ink_get_alarm (self->ink));

  if (result.role != GLASS_TOTAL_NONE && result.role != GLASS_TOTAL_AVERAGE) {
    graphene_rect_t rule = get_line_bounds (self, line);
    GdkRGBA faint = fade (self->ink, result.role == GLASS_TOTAL_SUBTOTAL ? 0.18f : 0.4f);

    graphene_rect_inset (&rule, self->margin, 0);
    rule.size.height = 1;
    gtk_snapshot_append_color (snapshot, &faint, &rule);
  }

  glass_snapshot_text (snapshot, layout, bounds.origin.x,
                       bounds.origin.y + PANGO_PIXELS (pango_layout_get_baseline (layout)), &color);
}

void
glass_result_column_draw (const GlassResultColumn *self, GtkSnapshot *snapshot)
{
  for (guint line = self->first; line <= self->last; line++)
    draw_result (self, line, snapshot);
}

void
glass_result_column_draw_cursor_line (const GlassResultColumn *self, GtkSnapshot *snapshot)
{
  guint line = glass_sheet_buffer_get_cursor_line (self->buffer);
  GlassLineResult result = glass_sheet_get_result (self->sheet, line);
  graphene_rect_t bounds = get_line_bounds (self, line);

  graphene_rect_inset (&bounds, self->margin - PADDING - 2, 1);
  fill (snapshot, bounds, CORNER, (GdkRGBA){ 1, 1, 1, is_light (self->ink) ? 0.08f : 0.3f });
  if (result.is_pending || result.first_covered > result.last_covered)
    return;

  graphene_rect_t top = get_line_bounds (self, MAX (result.first_covered, self->first));
  graphene_rect_t bottom = get_line_bounds (self, result.last_covered);
  float height = bottom.origin.y + bottom.size.height - top.origin.y - 2 * PADDING;

  if (height > 0)
    fill (snapshot, GRAPHENE_RECT_INIT (bounds.origin.x, top.origin.y + PADDING, 2, height), 1,
          fade (self->ink, 0.4f));
}
