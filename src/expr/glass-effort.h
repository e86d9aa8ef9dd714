#pragma once

#include <glib.h>

/* What an answer is wanted for, which decides how much work it may take. */
typedef enum {
  GLASS_EFFORT_PREVIEW, /* 50 ms */
  GLASS_EFFORT_COMMIT,  /* 10 s, and the answer can be carried on from */
  GLASS_EFFORT_SCRIPT,  /* 10 s; the text has exact integers whole, and there is no exact form */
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

/* In the summary of a result, what follows this only guides the effort, and is not saved. */
#define GLASS_SUMMARY_HISTORY ";history"
