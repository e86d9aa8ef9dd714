#pragma once

#include "glass-definitions.h"
#include "glass-editor.h"
#include "glass-format.h"

typedef enum {
  GLASS_PHASE_EDITING,
  GLASS_PHASE_COMMITTED, /* the sum is the one that gave the result */

  /* A typed "=" gave no result. If more text follows, the "=" was part of it, as in x^2=16. */
  GLASS_PHASE_EQUALS_TYPED,

  /* The sum is over without a result: a script's line failed, its text was refused, or the work was
   * cancelled with input waiting. It can be corrected, but a digit or a letter begins a new one. */
  GLASS_PHASE_ABANDONED,
} GlassPhase;

/* All that undo brings back, and all that is saved. It owns what it points to. */
typedef struct {
  char *text;
  GlassLocale locale; /* that of the text */
  GPtrArray *held;    /* of GlassAnswer */
  GlassCaret caret;
  GlassPhase phase;
  GError *failure; /* may be NULL, as may the next three */
  GlassAnswer *result;
  GlassAnswer *memory;
  GlassDefinitions *names;
  GlassFormat format; /* that of the result; it has no digits if that is not known */
} GlassSnapshot;

/* With copies of @text and of @held, which may be NULL, and with the cursor at the end. */
GlassSnapshot *glass_snapshot_new (const char *text, const GlassLocale *locale,
                                   const GPtrArray *held);
void glass_snapshot_free (GlassSnapshot *self);

/* Whether they differ in no more than the cursor and the format. */
gboolean glass_snapshot_is_alike (const GlassSnapshot *a, const GlassSnapshot *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassSnapshot, glass_snapshot_free)
