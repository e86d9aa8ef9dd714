#pragma once

#include "glass-state.h"

/* The text of state.json, to and from the parts of glass-state.h. */

typedef enum {
  GLASS_STATE_TEXT_SOUND,
  GLASS_STATE_TEXT_DAMAGED,
  GLASS_STATE_TEXT_NEWER,
} GlassStateTextCondition;

/* Returns the sound parts of @text, whatever has happened to the rest of it. */
JsonObject *glass_state_text_read (const GString *text, GlassStateTextCondition *condition);

GString *glass_state_text_write (JsonObject *parts);

/* Cuts the expression and the result out of the damaged @text, readable or not. Returns whether
 * there was anything to cut. */
gboolean glass_state_text_cut_expression (GString *text);
