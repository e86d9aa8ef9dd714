#pragma once

#include "glass-definitions.h"
#include "glass-editor.h"
#include "glass-format.h"

typedef enum {
  GLASS_PHASE_EDITING,
  GLASS_PHASE_COMMITTED, /* = has given a result, and the text is what gave it */

  /* A typed "=" gave no result. If more text follows, the "=" was part of it, as in x^2=16. */
  GLASS_PHASE_EQUALS_TYPED,

  /* The expression has ended without a result: a script's line failed, its text was refused, or its
     evaluation was cancelled with input waiting. It can still be corrected, but a digit or a letter
     starts a new expression. */
  GLASS_PHASE_ABANDONED,
} GlassPhase;

/* The calculator's state, as undo restores it and as it is saved. It owns what it points to. */
typedef struct {
  char *text;
  GlassLocale locale; /* the one that the text was typed in */
  GPtrArray *held;    /* of GlassAnswer */
  GlassCaret caret;
  GlassPhase phase;
  GError *failure; /* may be NULL, as may the next three */
  GlassAnswer *result;
  GlassAnswer *memory;
  GlassDefinitions *names;
  GlassFormat format; /* the one that the result is in; its digits are 0 if that is unknown */
} GlassSnapshot;

/* With copies of @text and of @held, which may be NULL, and with the cursor at the end. */
GlassSnapshot *glass_snapshot_new (const char *text, const GlassLocale *locale,
                                   const GPtrArray *held);
void glass_snapshot_free (GlassSnapshot *self);

/* True if they differ at most in the cursor and the format. */
gboolean glass_snapshot_is_alike (const GlassSnapshot *a, const GlassSnapshot *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassSnapshot, glass_snapshot_free)
