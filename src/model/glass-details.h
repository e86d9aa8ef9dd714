#pragma once

#include "glass-machine.h"

/* Has @client work out the value on the display of @machine, and returns its GlassDetails through
 * @task, which it takes over. The task's data is the number of digits, and its source object the
 * calculator, which has to keep the client. */
void glass_details_start (GlassClient *client, GlassMachine *machine, GTask *task);
