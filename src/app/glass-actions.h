#pragma once

#include "glass-workspace.h"

/* Adds the actions that buttons, shortcuts and scripts all go through. */
void glass_actions_add (GlassWorkspace *workspace);
