#include "config.h"

#include "glass-backdrop.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define MAX_MEGAPIXELS 100

/* A larger picture is shrunk to this along its longer side, which bounds its memory and the time
 * that the main thread needs to hand it to GL. */
#define MAX_SIDE 2880

#define JPEG_START 0xd8
#define JPEG_SCAN 0xda
#define JPEG_END 0xd9

#define UNDER_TRANSPARENCY 0xe8e8ec
#define DARK_BELOW 0.38

/* The decoder accepts a truncated JPEG and fills the rest with grey, so check for the
 * end marker. */
static gboolean
is_cut_off_jpeg (const char *path)
{
  g_autofree guint8 *bytes = NULL;
  gsize size = 0, at = 2;

  if (!g_file_get_contents (path, (char **) &bytes, &size, NULL) || size < 2 || bytes[0] != 0xff ||
      bytes[1] != JPEG_START)
    return FALSE;

  /* Skip the headers, since an embedded thumbnail has an end marker of its own. */
  while (at + 4 <= size && bytes[at] == 0xff && bytes[at + 1] != JPEG_SCAN && bytes[at + 1] != 0xff)
    at += 2 + (bytes[at + 2] << 8 | bytes[at + 3]);
  return at >= size || memmem (bytes + at, size - at, (guint8[]){ 0xff, JPEG_END }, 2) == NULL;
}

static GdkPixbuf *
read_pixbuf (GFile *file, GError **error)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file) ?: "");
  const char *path = g_file_peek_path (file);
  int width = 0, height = 0;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The backdrop “%s” is missing"), name);
    return NULL;
  }
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info (path, &width, &height) == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Cannot read “%s” as a picture"),
                 name);
    return NULL;
  }
  if ((gint64) width * height > MAX_MEGAPIXELS * (gint64) 1000000) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("“%s” has more than %d megapixels"), name, MAX_MEGAPIXELS);
    return NULL;
  }

  GdkPixbuf *pixbuf = is_cut_off_jpeg (path) ? NULL : gdk_pixbuf_new_from_file (path, NULL);

  if (pixbuf == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, _ ("The picture “%s” is damaged"),
                 name);
  return pixbuf;
}

/* Returns the picture upright, as opaque RGBA, and no larger than MAX_SIDE. */
static GdkPixbuf *
prepare_pixbuf (GdkPixbuf *read)
{
  int width = gdk_pixbuf_get_width (read);
  int height = gdk_pixbuf_get_height (read);
  double scale = MIN ((double) MAX_SIDE / MAX (width, height), 1);
  int new_width = MAX (width * scale, 1);
  int new_height = MAX (height * scale, 1);
  g_autoptr (GdkPixbuf) opaque =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, new_width, new_height);

  gdk_pixbuf_composite_color (read, opaque, 0, 0, new_width, new_height, 0, 0,
                              (double) new_width / width, (double) new_height / height,
                              GDK_INTERP_BILINEAR, 255, 0, 0, 8, UNDER_TRANSPARENCY,
                              UNDER_TRANSPARENCY);
  gdk_pixbuf_copy_options (read, opaque);
  return gdk_pixbuf_apply_embedded_orientation (opaque);
}

static GlassBackdropKind
judge_picture (const GlassPicture *picture)
{
  gsize size = 0;
  const guint8 *pixels = g_bytes_get_data (picture->pixels, &size);
  double sum = 0;

  for (gsize i = 0; i < size; i += 4)
    sum += 0.2126 * pixels[i] + 0.7152 * pixels[i + 1] + 0.0722 * pixels[i + 2];
  return sum / 255 / picture->width / picture->height < DARK_BELOW ? GLASS_BACKDROP_DARK_PICTURE
                                                                   : GLASS_BACKDROP_LIGHT_PICTURE;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GdkPixbuf) read = read_pixbuf (file, &error);

  if (read == NULL) {
    g_task_return_error (task, error);
    return;
  }

  g_autoptr (GdkPixbuf) pixbuf = prepare_pixbuf (read);
  GlassBackdrop *self = g_new (GlassBackdrop, 1);

  self->picture = (GlassPicture){ gdk_pixbuf_read_pixel_bytes (pixbuf),
                                  gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  self->kind = judge_picture (&self->picture);
  g_task_return_pointer (task, self, (GDestroyNotify) glass_backdrop_free);
}

void
glass_backdrop_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_file_dup (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

GlassBackdrop *
glass_backdrop_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
glass_backdrop_free (GlassBackdrop *self)
{
  g_bytes_unref (self->picture.pixels);
  g_free (self);
}
