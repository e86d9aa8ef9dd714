#include "config.h"

#include "glass-fetch.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *place;
}

static gboolean
give_up_cb (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static GBytes *
read_body (GInputStream *stream, gsize max_size, GCancellable *cancellable, GError **error)
{
  g_autofree char *body = g_malloc (max_size);
  g_autoptr (GAsyncResult) result = NULL;
  gsize length = 0;

  g_input_stream_read_all_async (stream, body, max_size, G_PRIORITY_DEFAULT, cancellable,
                                 keep_result_cb, &result);
  if (!g_input_stream_read_all_finish (stream, await (&result), &length, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&body), length);
}

static GBytes *
request (SoupMessage *message, gsize max_size, GCancellable *cancellable, GError **error)
{
  g_autoptr (SoupSession) session =
    soup_session_new_with_options ("user-agent", "glass-calc", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  GBytes *body = NULL;

  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  soup_session_send_async (session, message, G_PRIORITY_DEFAULT, cancellable, keep_result_cb,
                           &result);

  g_autoptr (GInputStream) stream = soup_session_send_finish (session, await (&result), error);
  if (stream == NULL)
    return NULL;

  if (soup_message_get_status (message) == SOUP_STATUS_OK)
    body = read_body (stream, max_size, cancellable, error);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The server answered with HTTP status %u"), soup_message_get_status (message));

  /* Otherwise closing would read the rest of the body, which may have no end. */
  g_cancellable_cancel (cancellable);
  g_input_stream_close (stream, cancellable, NULL);
  return body;
}

/* GIO's own words for the everyday failures are about sockets. */
static const char *
explain (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return _ ("The server took too long");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    return _ ("The download was cut off");
  if (error->domain == G_RESOLVER_ERROR ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NETWORK_UNREACHABLE))
    return _ ("The server cannot be reached. Check your connection");
  return error->message;
}

GBytes *
glass_fetch (const char *address, gsize max_size, guint timeout, GError **error)
{
  g_autoptr (SoupMessage) message = soup_message_new (SOUP_METHOD_GET, address);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) reason = NULL;

  if (message == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("“%s” is not a web address"),
                 address);
    return NULL;
  }

  /* libsoup's own timeout starts again with each byte. */
  guint deadline = g_timeout_add (timeout, give_up_cb, cancellable);
  GBytes *body = request (message, max_size, cancellable, &reason);

  g_source_remove (deadline);
  if (body == NULL)
    g_set_error_literal (error, reason->domain, reason->code, explain (reason));
  return body;
}
