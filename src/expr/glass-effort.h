#pragma once

#include <glib.h>

/* What a result is wanted for, which sets the time limit for evaluating it. */
typedef enum {
  GLASS_EFFORT_PREVIEW, /* 50 ms */
  GLASS_EFFORT_COMMIT,  /* 10 s; the result can be used in later expressions */
  GLASS_EFFORT_SCRIPT,  /* 10 s; exact integers are printed in full, with no separate exact form */
  GLASS_EFFORT_SCRIPT_KEPT, /* the same, and the answer can be carried on from */
} GlassEffort;

static inline gboolean
glass_effort_is_script (GlassEffort effort)
{
  return effort == GLASS_EFFORT_SCRIPT || effort == GLASS_EFFORT_SCRIPT_KEPT;
}

static inline gboolean
glass_effort_keeps_value (GlassEffort effort)
{
  return effort == GLASS_EFFORT_COMMIT || effort == GLASS_EFFORT_SCRIPT_KEPT;
}

/* In a result's encoding, the part after this marker is only a hint for evaluation and is
 * not saved. */
#define GLASS_ENCODING_HISTORY ";history"

/* The encoding of several solutions together, which no expression can use. */
#define GLASS_ENCODING_SOLUTIONS "solutions"
