#pragma once

#include "glass-workspace.h"

#define GLASS_TYPE_APPLICATION (glass_application_get_type ())
G_DECLARE_FINAL_TYPE (GlassApplication, glass_application, GLASS, APPLICATION, AdwApplication)

GlassApplication *glass_application_new (void);
GlassWorkspace *glass_application_get_workspace (GlassApplication *self);
