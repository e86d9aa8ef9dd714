#include "glass-build-id.h"
#include "glass-install.h"
#include "glass-server.h"

#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#define MAX_MEMORY ((rlim_t) 1 << 30)

static void
lower_limit (int resource, rlim_t most)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) == 0 && limit.rlim_cur > most) {
    limit.rlim_cur = most;
    setrlimit (resource, &limit);
  }
}

/* Returns FALSE if the parent has gone already, and so too early to send the signal. */
static gboolean
follow_parent (void)
{
  struct pollfd client = { .fd = STDIN_FILENO };

  prctl (PR_SET_PDEATHSIG, SIGKILL);
  return poll (&client, 1, 0) <= 0;
}

/* The client starts this with a socket for its standard input, and its build id as the argument. */
int
main (int argc, char **argv)
{
  if (!follow_parent ())
    return EXIT_FAILURE;

  lower_limit (RLIMIT_CORE, 0);

  /* Sanitizers reserve terabytes of address space. */
  if (!IS_SANITIZED)
    lower_limit (RLIMIT_AS, MAX_MEMORY);

  setlocale (LC_MESSAGES, "");
  glass_install_bind_translations ();

  if (argc == 2 && g_str_equal (argv[1], GLASS_BUILD_ID))
    glass_serve (STDIN_FILENO);
  else
    glass_refuse (STDIN_FILENO);
  return EXIT_SUCCESS;
}
