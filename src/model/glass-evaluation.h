#pragma once

#include <gio/gio.h>

#include "glass-client.h"
#include "glass-modes.h"

/* Works @text out as the command line would, and returns its JSON through @task, which it takes
 * over. @answer is what "ans" means, or NULL. */
void glass_evaluation_start (GlassClient *client, const char *text, const GlassModes *modes,
                             const GlassAnswer *answer, GTask *task);
