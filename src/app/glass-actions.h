#pragma once

#include "glass-application.h"

/* Adds the actions that buttons, shortcuts and scripts all go through. */
void glass_actions_add (GlassApplication *application);
