#include "glass-process.h"

#include "glass-build-id.h"
#include "glass-install.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

char *
glass_process_find_program (const char *name, const char *folder)
{
  g_autofree char *installed = g_build_filename (LIBEXEC_FROM_BIN, name, NULL);
  g_autofree char *from_program = g_build_filename ("..", folder, name, NULL);
  g_autofree char *from_test = g_build_filename ("..", "..", "src", folder, name, NULL);
  char *path = glass_install_find ((const char *[]){ installed, from_program, from_test, NULL });

  return path != NULL ? path : g_build_filename (LIBEXECDIR, name, NULL);
}

GlassProcess *
glass_process_start (GError **error)
{
  g_autofree char *path = glass_process_find_program ("glass-calc-worker", "worker");
  char *argv[] = { path, (char *) GLASS_BUILD_ID, NULL };
  int ends[2];
  GPid pid;

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    g_set_error_literal (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, g_strerror (errno));
    return NULL;
  }

  /* These flags let GLib use posix_spawn(), which does not copy the window's address space. FLINT
   * prints its last words on standard output, where they would pass for a result. */
  gboolean started = g_spawn_async_with_fds (
    NULL, argv, NULL,
    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
    NULL, &pid, ends[1], -1, -1, error);
  close (ends[1]);
  if (!started) {
    close (ends[0]);
    return NULL;
  }

  GlassProcess *self = g_new (GlassProcess, 1);
  *self = (GlassProcess){ pid, ends[0], { g_string_new (NULL) }, g_string_new (NULL) };
  return self;
}

void
glass_process_end (GlassProcess *self)
{
  kill (self->pid, SIGKILL);
  close (self->fd);
  TEMP_FAILURE_RETRY (waitpid (self->pid, NULL, 0));

  g_string_free (self->inbox.bytes, TRUE);
  g_string_free (self->outbox, TRUE);
  g_free (self);
}

/* A worker that is gone is noticed by reading, after any replies that it left. */
void
glass_process_send (GlassProcess *self)
{
  if (glass_process_count_unsent (self) == 0)
    return;

  gssize count = send (self->fd, self->outbox->str + self->n_sent,
                       glass_process_count_unsent (self), MSG_DONTWAIT | MSG_NOSIGNAL);
  self->n_sent += MAX (count, 0);

  if (glass_process_count_unsent (self) == 0) {
    g_string_truncate (self->outbox, 0);
    self->n_sent = 0;
  }
}

gboolean
glass_process_receive (GlassProcess *self)
{
  gssize count = glass_inbox_fill (&self->inbox, self->fd, MSG_DONTWAIT);

  return count > 0 || (count < 0 && errno == EAGAIN);
}

gint64
glass_process_get_time (const GlassProcess *self)
{
  clockid_t clock;
  struct timespec time;

  if (clock_getcpuclockid (self->pid, &clock) != 0 || clock_gettime (clock, &time) != 0)
    return g_get_monotonic_time ();
  return time.tv_sec * G_TIME_SPAN_SECOND + time.tv_nsec / 1000;
}
