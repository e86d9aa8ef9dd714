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

  GdkPixbufFormat *format = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                              ? gdk_pixbuf_get_file_info (path, &width, &height)
                              : NULL;

  if (format == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Cannot read “%s” as a picture"),
                 name);
    return NULL;
  }
  if ((gint64) width * height > MAX_MEGAPIXELS * (gint64) 1000000) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("“%s” has more than %d megapixels"), name, MAX_MEGAPIXELS);
    return NULL;
  }

  GdkPixbuf *pixbuf = NULL;

  if (gdk_pixbuf_format_is_scalable (format))
    pixbuf = gdk_pixbuf_new_from_file_at_size (path, MAX_SIDE, MAX_SIDE, NULL);
  else if (!is_cut_off_jpeg (path))
    pixbuf = gdk_pixbuf_new_from_file (path, NULL);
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

static GlassBackdrop *
load (GFile *file, GError **error)
{
  g_autoptr (GdkPixbuf) read = read_pixbuf (file, error);

  if (read == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) pixbuf = prepare_pixbuf (read);
  GlassBackdrop *self = g_new (GlassBackdrop, 1);

  self->file = g_object_ref (file);
  self->picture = (GlassPicture){ gdk_pixbuf_read_pixel_bytes (pixbuf),
                                  gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  self->kind = judge_picture (&self->picture);
  return self;
}

static GFile *
get_copy_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "glass-calc", "backdrop", NULL);
}

/* If no copy can be made, the original serves for as long as it can be read. */
static void
switch_to_copy (GlassBackdrop *self)
{
  g_autoptr (GFile) folder = get_copy_folder ();
  g_autofree char *name = g_file_get_basename (self->file);
  g_autoptr (GFile) copy = g_file_get_child (folder, name);
  g_autofree char *bytes = NULL;
  gsize size = 0;

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) == 0 &&
      g_file_get_contents (g_file_peek_path (self->file), &bytes, &size, NULL) &&
      g_file_set_contents (g_file_peek_path (copy), bytes, size, NULL))
    g_set_object (&self->file, copy);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  GlassBackdrop *self = load (file, &error);

  if (self == NULL) {
    g_task_return_error (task, error);
    return;
  }

  if (g_task_get_source_tag (task) == glass_backdrop_import_async &&
      !g_cancellable_is_cancelled (cancellable))
    switch_to_copy (self);
  g_task_return_pointer (task, self, (GDestroyNotify) glass_backdrop_free);
}

static void
start_loading (gpointer tag, GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, tag);
  g_task_set_task_data (task, g_file_dup (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

void
glass_backdrop_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  start_loading (glass_backdrop_load_async, file, cancellable, callback, user_data);
}

void
glass_backdrop_import_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data)
{
  start_loading (glass_backdrop_import_async, file, cancellable, callback, user_data);
}

GlassBackdrop *
glass_backdrop_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
glass_backdrop_delete_copy (GlassBackdrop *self)
{
  g_autoptr (GFile) folder = get_copy_folder ();

  if (g_file_has_parent (self->file, folder))
    g_file_delete (self->file, NULL, NULL);
}

void
glass_backdrop_free (GlassBackdrop *self)
{
  g_bytes_unref (self->picture.pixels);
  g_object_unref (self->file);
  g_free (self);
}
