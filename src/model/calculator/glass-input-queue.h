#pragma once

#include "glass-key.h"
#include "glass-modes.h"
#include "glass-move.h"
#include "glass-rates.h"
#include "glass-snapshot.h"

/* Each comment begins with the member of GlassInput that the kind uses. */
typedef enum {
  GLASS_INPUT_KEY,            /* key */
  GLASS_INPUT_HELD_KEY,       /* key: it is held down, and repeats */
  GLASS_INPUT_CHARACTER,      /* character */
  GLASS_INPUT_PASTE,          /* text */
  GLASS_INPUT_SCRIPTED_PASTE, /* text: a paste that shows an error if it is refused */
  GLASS_INPUT_REPLACE,        /* text: the same, in place of the expression */
  GLASS_INPUT_REFUSAL,        /* refusal: why some typed text could not be taken at all */
  GLASS_INPUT_VALUE,          /* value: an earlier result, to use as an operand */
  GLASS_INPUT_EXPRESSION,     /* state: an earlier expression, with its ans if it has one */
  GLASS_INPUT_WORD,           /* word: acts as a key with that entry and text */
  GLASS_INPUT_NAME,           /* text: a name for the value on the display */
  GLASS_INPUT_FORGET,         /* text: a name to delete */
  GLASS_INPUT_READING,        /* index: the chosen reading of an ambiguous text */
  GLASS_INPUT_SOLUTION,       /* index: the chosen offer among several solutions */
  GLASS_INPUT_FLIP,           /* index: a bit of the value */
  GLASS_INPUT_MOVE,           /* move */
  GLASS_INPUT_PLACE,          /* index: a place for the cursor in the written line */
  GLASS_INPUT_OLDER,          /* recalls an expression from the history */
  GLASS_INPUT_NEWER,
  GLASS_INPUT_UNDO,
  GLASS_INPUT_REDO,

  /* The kinds from here on are not edits: a restored expression still counts as untouched. */
  GLASS_INPUT_MODES,   /* modes */
  GLASS_INPUT_FORMAT,  /* format */
  GLASS_INPUT_RATES,   /* rates: the bank's; NULL for the cached ones, once they are needed */
  GLASS_INPUT_RESTORE, /* state: the one that the last run saved */
  GLASS_INPUT_DROP_RESTORED,
} GlassInputKind;

/* One thing that the user did. A change of settings is input too, so that it does not affect the
 * keys that were pressed before it. An input owns its text, error, value, state or rates. */
typedef struct {
  GlassInputKind kind;
  union {
    const GlassKey *key;
    gunichar character;
    char *text;
    GError *refusal;
    GlassAnswer *value;
    GlassSnapshot *state;
    struct {
      GlassEntry entry;
      char *text;
    } word;
    GlassMove move;
    gsize index;
    GlassModes modes;
    GlassFormat format;
    GlassRates *rates;
  };

  /* A move extends the selection. A character extends the undo step of the one before it. */
  gboolean extends;
} GlassInput;

void glass_input_clear (GlassInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassInput, glass_input_clear)

/* Input that waits its turn, oldest first. */
typedef struct _GlassInputQueue GlassInputQueue;

/* @lapsed is called when a reserved place is given up because nothing has filled it in time. */
GlassInputQueue *glass_input_queue_new (GSourceOnceFunc lapsed, gpointer user_data);
void glass_input_queue_free (GlassInputQueue *self);

gboolean glass_input_queue_is_empty (const GlassInputQueue *self);
gboolean glass_input_queue_has_key (const GlassInputQueue *self, GlassEntry entry);

/* The queue takes over what @input owns, and the caller takes over what it pops. */
void glass_input_queue_push (GlassInputQueue *self, GlassInput input);
GlassInput glass_input_queue_pop (GlassInputQueue *self);

/* Pushes the characters of @text, or one refusal if it is too long or is not UTF-8. Calls @typed
 * for each character that stands for a key. */
void glass_input_queue_push_text (GlassInputQueue *self, const char *text,
                                  void (*typed) (gpointer user_data, const GlassKey *key));

/* Keeps a place for input that is on its way, such as text from the clipboard. Pop nothing while a
 * place is reserved. If the reservation has lapsed, filling it puts @input last. */
void glass_input_queue_reserve (GlassInputQueue *self);
gboolean glass_input_queue_is_reserved (const GlassInputQueue *self);
void glass_input_queue_fill (GlassInputQueue *self, GlassInput input);
void glass_input_queue_release (GlassInputQueue *self);
