#pragma once

#include <gio/gio.h>

#include "glass-format.h"
#include "glass-history.h"
#include "glass-key.h"
#include "glass-locale.h"
#include "glass-names.h"
#include "glass-readings.h"
#include "glass-tree.h"

typedef enum {
  GLASS_BASE_HEX,
  GLASS_BASE_DEC,
  GLASS_BASE_OCT,
  GLASS_BASE_BIN,
  GLASS_N_BASES
} GlassBase;

typedef enum {
  GLASS_OFFER_CONVERSION, /* a usual unit for the result */
  GLASS_OFFER_COMPLETION, /* the rest of the word being typed, or a separator */
  GLASS_OFFER_READING,    /* the result in radians */
} GlassOfferKind;

/* One of the things that an ambiguous sum or paste may mean. */
typedef struct {
  char *expression;
  char *value; /* "= 1,500 g" or "≈ 0.167"; "" if it has none */
} GlassReading;

/* What the calculator shows. No string is NULL, and none is markup. */
typedef struct {
  char *number;         /* the large line, without any approximation mark; or "Error", or "…" */
  char *sum;            /* the line above it: the sum, the reason for an error, or "" if hidden */
  char *closing;        /* the brackets still open, to be shown faintly after the sum */
  char *note;           /* the reading taken, why there is no preview, or the sum that failed */
  char *spoken;         /* the sum in words, or the reason for an error */
  int cursor;           /* a byte index into @sum; −1 if that is not the editable sum */
  int anchor;           /* the other end of the selection; equal to @cursor if there is none */
  gboolean approximate; /* the number is rounded */
  gboolean committed;   /* the number is the result of =, not a preview */
  gboolean in_progress; /* there is a sum to delete from, so AC stands as ⌫ */
  gboolean busy;        /* work has run long enough to deserve a spinner */
  gboolean second;      /* 2nd is on */
  gboolean has_memory;
  gboolean negative;
  double magnitude;             /* log10 (1 + |value|), at most 1000; only for the liquid */
  const GlassKey *lit_operator; /* the operator that the sum ends on, or NULL */
  GError *error;                /* in GLASS_ERROR, or NULL */

  /* Labels for what could come next. At most 6, best first; NULL if there are none. */
  GStrv offers;
  GlassOfferKind offer_kind;

  /* The likeliest first, up to one whose strings are NULL. */
  GlassReading readings[GLASS_MAX_READINGS + 1];

  /* In programmer mode, while the value is a whole number: its digits in each base, grouped and
   * without a prefix, and its lowest 64 bits in two's complement. Otherwise NULL and 0. */
  char *bases[GLASS_N_BASES];
  guint64 bits;
} GlassReadout;

typedef enum { GLASS_MOVE_LEFT, GLASS_MOVE_RIGHT, GLASS_MOVE_HOME, GLASS_MOVE_END } GlassMove;

/* A closer look at a value. */
typedef struct {
  char *form;     /* its exact form, dressed for showing; or NULL */
  char *digits;   /* with the locale's decimal mark and no grouping, as when it is copied */
  gboolean exact; /* @digits is the value itself, not a rounding of it */
} GlassDetails;

void glass_details_free (GlassDetails *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassDetails, glass_details_free)

/* The sum being edited, its result, the memory and the modes that bear on them.
 *
 * Input never blocks and is never lost: what arrives while = is being worked out waits its turn.
 *
 * Signals:
 *   changed ()                     the readout is different
 *   pressed (const GlassKey *key)  a key was pressed, or a character that stands for it was typed
 *   notice (const char *text)      something to tell the user in passing, as plain text
 *   committed (const char *spoken) = has finished, with this result or error, in words
 *   names-changed ()               one was defined or has gone
 * Properties:
 *   angle ("deg" or "rad")
 *   programmer  the readout has bases and bits, and the next two apply
 *   word-size   8, 16, 32 or 64 bits, or 0 for unbounded
 *   signed
 *   complex     all sums are worked in complex numbers
 */
#define GLASS_TYPE_CALCULATOR (glass_calculator_get_type ())
G_DECLARE_FINAL_TYPE (GlassCalculator, glass_calculator, GLASS, CALCULATOR, GObject)

GlassCalculator *glass_calculator_new (const GlassLocale *locale);

const GlassLocale *glass_calculator_get_locale (GlassCalculator *self);
const GlassReadout *glass_calculator_get_readout (GlassCalculator *self);
void glass_calculator_set_format (GlassCalculator *self, const GlassFormat *format);

/* While it is busy, the clear key cancels the work and keeps the sum. */
void glass_calculator_press (GlassCalculator *self, const GlassKey *key);

/* @key is still down, and repeats. That never clears the sum. */
void glass_calculator_hold (GlassCalculator *self, const GlassKey *key);

/* As if typed, character by character. A line end is =, and also ends a sum that fails. */
void glass_calculator_type (GlassCalculator *self, const char *text);

/* Reads @text as pasted text, into the sum. A refusal changes nothing; if the paste has to wait its
 * turn, the refusal comes as a notice. */
gboolean glass_calculator_paste (GlassCalculator *self, const char *text, GError **error);

/* The same, into the sum or in place of it. Refused text replaces the sum, and the readout has the
 * error until that text is edited. */
gboolean glass_calculator_paste_for_script (GlassCalculator *self, const char *text,
                                            GError **error);
gboolean glass_calculator_replace (GlassCalculator *self, const char *text, GError **error);

/* Makes later input wait for a paste whose text is being fetched. If there is none, paste NULL. */
void glass_calculator_expect_paste (GlassCalculator *self);

/* With @extend, the other end of the selection stays where it is. @index is a byte index into the
 * readout's sum. After =, each of these reopens the sum. */
void glass_calculator_move (GlassCalculator *self, GlassMove move, gboolean extend);
void glass_calculator_place_cursor (GlassCalculator *self, int index, gboolean extend);
void glass_calculator_select_all (GlassCalculator *self);

/* The selection as text to paste, or NULL if there is none. */
char *glass_calculator_dup_selection (GlassCalculator *self);

/* Puts the readout's offer number @index into the sum. */
void glass_calculator_take_offer (GlassCalculator *self, guint index);

/* Takes the readout's reading number @index in place of the ambiguous text. If = had been pressed,
 * it is worked out. */
void glass_calculator_take_reading (GlassCalculator *self, guint index);

/* As a key with @entry and @text would: a word, a unit, an infix, a conversion or a completion. */
void glass_calculator_insert (GlassCalculator *self, GlassEntry entry, const char *text);

/* The user's names. The values of the variables are GlassAnswers. */
const GlassNames *glass_calculator_get_names (GlassCalculator *self);

/* Commits the sum as the definition of @spelling, unless that cannot be a name. */
gboolean glass_calculator_name_value (GlassCalculator *self, const char *spelling, GError **error);
void glass_calculator_forget_name (GlassCalculator *self, const char *spelling);

/* Replaces the sum with its value, with that bit the other way. */
void glass_calculator_flip_bit (GlassCalculator *self, guint bit);

void glass_calculator_undo (GlassCalculator *self);
void glass_calculator_redo (GlassCalculator *self);

/* Each = that gives a result adds a row to @history. */
void glass_calculator_set_history (GlassCalculator *self, GlassHistory *history);

/* The exact result of @row goes in at the cursor, or starts a new sum if no operand can go there.
 * The sum of @row replaces the sum, and brings its angle unit if that matters. Failures are
 * notices. */
void glass_calculator_reuse_result (GlassCalculator *self, GlassRow *row);
void glass_calculator_reuse_sum (GlassCalculator *self, GlassRow *row);

/* The number as it goes to the clipboard, or NULL if there is none yet: settle first. */
char *glass_calculator_dup_copy_text (GlassCalculator *self);

/* The same for the result of @row. */
char *glass_calculator_dup_row_copy_text (GlassCalculator *self, GlassRow *row, GError **error);

/* Completes once all input so far has been worked out and the readout shows it. */
void glass_calculator_settle_async (GlassCalculator *self, GAsyncReadyCallback callback,
                                    gpointer user_data);
void glass_calculator_settle_finish (GlassCalculator *self, GAsyncResult *result);

/* Works @text out on the side, changing nothing. Gives the JSON of `glass-calc-cli --json`. */
void glass_calculator_evaluate_async (GlassCalculator *self, const char *text,
                                      GAsyncReadyCallback callback, gpointer user_data);
char *glass_calculator_evaluate_finish (GlassCalculator *self, GAsyncResult *result);

/* The value on the display, once all input so far has been worked out, to @digits significant
 * digits; at most GLASS_FORMAT_MAX_DIGITS. */
void glass_calculator_details_async (GlassCalculator *self, guint digits, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);
GlassDetails *glass_calculator_details_finish (GlassCalculator *self, GAsyncResult *result,
                                               GError **error);

/* Reads state.json in @storage, and keeps it saved from then on. Input that has already arrived is
 * never overwritten. Call it once. */
void glass_calculator_restore (GlassCalculator *self, GlassStorage *storage);

/* For quitting: takes all waiting input, giving up on slow sums, and blocks until all is saved. */
void glass_calculator_flush (GlassCalculator *self);

/* Clears the sum if it is still the restored one, untouched. */
void glass_calculator_drop_restored (GlassCalculator *self);
