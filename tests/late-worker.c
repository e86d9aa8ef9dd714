/* Preloaded into tests, this makes the worker as late as it can be on a busy machine, and leaves
 * other programs alone. A test that acts on an answer without waiting for it then fails every time,
 * instead of now and then. */

#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define START_DELAY_SECONDS 1

/* Far longer than the calculator waits for an answer before it returns to the main loop. */
#define REPLY_DELAY_MICROSECONDS 30000

static bool
is_worker (void)
{
  return strcmp (program_invocation_short_name, "glass-calc-worker") == 0;
}

__attribute__ ((constructor)) static void
start_late (void)
{
  if (is_worker ())
    sleep (START_DELAY_SECONDS);
}

/* Takes the place of the C library's send(), with which the worker replies. */
ssize_t
send (int fd, const void *buf, size_t n, int flags)
{
  if (is_worker ())
    usleep (REPLY_DELAY_MICROSECONDS);
  return sendto (fd, buf, n, flags, NULL, 0);
}
