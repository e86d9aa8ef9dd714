#pragma once

#include "glass-workspace.h"

/* The D-Bus interface through which scripts get answers, as actions return none. */
GDBusInterfaceSkeleton *glass_service_new (GlassWorkspace *workspace);
