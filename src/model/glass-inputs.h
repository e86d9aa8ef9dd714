#pragma once

#include "glass-format.h"
#include "glass-key.h"
#include "glass-reader.h"

typedef enum {
  GLASS_INPUT_KEY,
  GLASS_INPUT_CHARACTER,
  GLASS_INPUT_PASTE,
  GLASS_INPUT_REPLACE, /* a paste that takes the place of the sum */
  GLASS_INPUT_REFUSAL, /* typed text that could not be taken at all */
  GLASS_INPUT_ANGLE,
  GLASS_INPUT_FORMAT,
} GlassInputKind;

/* One thing that the user did. Settings are input too, so that each applies from its turn on. */
typedef struct {
  GlassInputKind kind;
  union {
    const GlassKey *key;
    gunichar character;
    GlassPaste *paste; /* owned */
    GError *refusal;   /* owned */
    GlassAngle angle;
    GlassFormat format;
  };
} GlassInput;

void glass_input_clear (GlassInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassInput, glass_input_clear)

/* Input that waits its turn, oldest first. */
typedef struct _GlassInputs GlassInputs;

GlassInputs *glass_inputs_new (void);
void glass_inputs_free (GlassInputs *self);

gboolean glass_inputs_is_empty (const GlassInputs *self);
gboolean glass_inputs_has_key (const GlassInputs *self, GlassEntry entry);

/* The queue takes over what @input owns, and the caller what it pops. */
void glass_inputs_push (GlassInputs *self, GlassInput input);
GlassInput glass_inputs_pop (GlassInputs *self);
