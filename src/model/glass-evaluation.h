#pragma once

#include "glass-machine.h"

/* Works the text that is the data of @task out as the command line would, with the modes, the last
 * result and the names of @machine. Returns its JSON through @task, which it takes over. */
void glass_evaluation_start (GlassClient *client, const GlassMachine *machine, GTask *task);
