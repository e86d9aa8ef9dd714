#pragma once

#include "glass-engine.h"

/* Runs the engine in this process, where a sanitizer sees it. */
const GlassSolution *solve_text (GlassEngine *engine, const char *text, GlassAngle angle,
                                 GlassFormat format, GlassEffort effort, GError **error);

GlassEngine *new_engine (void);

/* The text, with ≈ before it unless it is exact. */
char *mark_text (const GlassSolution *solution);
