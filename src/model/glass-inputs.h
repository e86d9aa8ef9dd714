#pragma once

#include "glass-calculator.h"
#include "glass-modes.h"
#include "glass-snapshot.h"

typedef enum {
  GLASS_INPUT_KEY,
  GLASS_INPUT_HELD_KEY, /* one that repeats by itself */
  GLASS_INPUT_CHARACTER,
  GLASS_INPUT_PASTE,
  GLASS_INPUT_SCRIPTED_PASTE, /* one that leaves an error if it is refused */
  GLASS_INPUT_REPLACE,        /* a paste that takes the place of the sum */
  GLASS_INPUT_REFUSAL,        /* typed text that could not be taken at all */
  GLASS_INPUT_VALUE,          /* an earlier result, as an operand */
  GLASS_INPUT_SUM,            /* an earlier sum, in place of this one */
  GLASS_INPUT_WORD,           /* as a key with that entry and text would be */
  GLASS_INPUT_NAME,           /* for the value on the display */
  GLASS_INPUT_FORGET,         /* a name */
  GLASS_INPUT_READING,        /* one of those of an ambiguous text */
  GLASS_INPUT_FLIP,
  GLASS_INPUT_MOVE,
  GLASS_INPUT_PLACE,
  GLASS_INPUT_UNDO,
  GLASS_INPUT_REDO,

  /* After these, a restored sum still counts as untouched. */
  GLASS_INPUT_MODES,
  GLASS_INPUT_FORMAT,
  GLASS_INPUT_RESTORE,
  GLASS_INPUT_DROP_RESTORED,
} GlassInputKind;

/* One thing that the user did. Settings are input too, so that each applies from its turn on. */
typedef struct {
  GlassInputKind kind;
  union {
    const GlassKey *key;
    gunichar character;
    char *text;           /* owned; of a paste or a name */
    GError *refusal;      /* owned */
    GlassAnswer *value;   /* owned */
    GlassSnapshot *state; /* owned */
    struct {
      GlassEntry entry;
      char *text; /* owned */
    } word;
    GlassMove move;
    gsize index;
    GlassModes modes;
    GlassFormat format;
  };
  gboolean extends; /* a selection; or, for a character, the undo step of the one before it */
} GlassInput;

void glass_input_clear (GlassInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassInput, glass_input_clear)

/* Input that waits its turn, oldest first. */
typedef struct _GlassInputs GlassInputs;

GlassInputs *glass_inputs_new (void);
void glass_inputs_free (GlassInputs *self);

gboolean glass_inputs_is_empty (const GlassInputs *self);
guint glass_inputs_get_length (const GlassInputs *self);
gboolean glass_inputs_has_key (const GlassInputs *self, GlassEntry entry);

/* The queue takes over what @input owns, and the caller what it pops. */
void glass_inputs_push (GlassInputs *self, GlassInput input);
void glass_inputs_insert (GlassInputs *self, guint place, GlassInput input);
GlassInput glass_inputs_pop (GlassInputs *self);
