#pragma once

#include "glass-workspace.h"

/* The org.gnome.Shell.SearchProvider2 interface, ready to export. */
GDBusInterfaceSkeleton *glass_search_provider_new (GlassWorkspace *workspace);
