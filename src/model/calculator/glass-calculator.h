#pragma once

#include <gio/gio.h>

#include "glass-details.h"
#include "glass-history.h"
#include "glass-input-queue.h"
#include "glass-readout.h"
#include "glass-session.h"

/* The calculator that the window and scripts drive. It takes their input in order, and tells them
 * what to show.
 *
 * Input never blocks and is never lost: what arrives while = is being evaluated waits its turn.
 *
 * Signals:
 *   changed ()                     the readout is different
 *   pressed (const GlassKey *key)  a key was pressed, or a character that stands for it was typed
 *   notice (const char *text)      something to tell the user in passing, as plain text
 *   committed (const char *spoken) = has finished, with this result or error, in words
 *   names-changed ()               a name was defined or deleted
 * Properties:
 *   angle ("deg" or "rad")
 *   programmer  the readout has bases and bits, and the next three apply
 *   base        2, 8, 10 or 16: of typed and pasted digits, and of results
 *   word-size   8, 16, 32 or 64 bits, or 0 for unbounded
 *   signed
 *   complex     everything is evaluated in complex numbers
 */
#define GLASS_TYPE_CALCULATOR (glass_calculator_get_type ())
G_DECLARE_FINAL_TYPE (GlassCalculator, glass_calculator, GLASS, CALCULATOR, GObject)

GlassCalculator *glass_calculator_new (const GlassLocale *locale);

/* The names, ans, the modes and the format, as of the input that has been taken so far. */
const GlassSession *glass_calculator_get_session (GlassCalculator *self);

/* The text of the expression, as of the same input. */
const GlassEditor *glass_calculator_get_editor (GlassCalculator *self);

const GlassLocale *glass_calculator_get_locale (GlassCalculator *self);
const GlassReadout *glass_calculator_get_readout (GlassCalculator *self);

/* Queues @input, taking over what it owns, and carries it out if nothing is ahead of it. The
 * functions below make each kind of input. */
void glass_calculator_enter (GlassCalculator *self, GlassInput input);

void glass_calculator_set_format (GlassCalculator *self, const GlassFormat *format);

/* While the readout is busy, the clear key cancels the evaluation and keeps the expression. */
void glass_calculator_press (GlassCalculator *self, const GlassKey *key);

/* @key is still down, and repeats. A repeat never clears the expression. */
void glass_calculator_hold (GlassCalculator *self, const GlassKey *key);

/* As if typed, character by character. A line end is =, and also ends an expression that fails. */
void glass_calculator_type (GlassCalculator *self, const char *text);

/* Pastes @text into the expression. A refusal changes nothing; if the paste has to wait its
 * turn, the refusal comes as a notice. */
gboolean glass_calculator_paste (GlassCalculator *self, const char *text, GError **error);

/* The same, into the expression or in place of it. Refused text replaces the expression, and the
 * readout has the error until that text is edited. */
gboolean glass_calculator_paste_for_script (GlassCalculator *self, const char *text,
                                            GError **error);
gboolean glass_calculator_replace (GlassCalculator *self, const char *text, GError **error);

/* Makes later input wait for a paste whose text is being fetched. If there is none, paste NULL. */
void glass_calculator_expect_paste (GlassCalculator *self);

/* With @extend, the other end of the selection stays where it is. @index is a byte index into the
 * readout's expression line. After =, each of these reopens the expression. */
void glass_calculator_move (GlassCalculator *self, GlassMove move, gboolean extend);
void glass_calculator_place_cursor (GlassCalculator *self, int index, gboolean extend);
void glass_calculator_select_all (GlassCalculator *self);

/* The selection as text to paste, or NULL if there is none. */
char *glass_calculator_dup_selection (GlassCalculator *self);

/* Puts the readout's offer number @index into the expression. */
void glass_calculator_take_offer (GlassCalculator *self, guint index);

/* Takes the readout's reading number @index in place of the ambiguous text. If = had been pressed,
 * the reading is evaluated. */
void glass_calculator_take_reading (GlassCalculator *self, guint index);

/* Carries on with solution number @index of those in the readout's number. */
void glass_calculator_take_solution (GlassCalculator *self, guint index);

/* Makes the readout's number and its other form change places. Copying follows. */
void glass_calculator_swap_forms (GlassCalculator *self);

/* Acts as a key with @entry and @text would: a word, a unit, an infix, a conversion or a
 * completion. */
void glass_calculator_insert (GlassCalculator *self, GlassEntry entry, const char *text);

/* The user's names. The values of the variables are GlassAnswers. */
const GlassNames *glass_calculator_get_names (GlassCalculator *self);

/* Commits the expression as the definition of @spelling, unless that cannot be a name. */
gboolean glass_calculator_name_value (GlassCalculator *self, const char *spelling, GError **error);
void glass_calculator_forget_name (GlassCalculator *self, const char *spelling);

/* Replaces the expression with its value, with @bit inverted. */
void glass_calculator_flip_bit (GlassCalculator *self, guint bit);

void glass_calculator_undo (GlassCalculator *self);
void glass_calculator_redo (GlassCalculator *self);

/* Each = that gives a result adds a row to @history. */
void glass_calculator_set_history (GlassCalculator *self, GlassHistory *history);

/* Steps through the expressions of the history, as Up and Down do in a shell. Below the newest is
 * the expression that was being typed. */
void glass_calculator_recall (GlassCalculator *self, gboolean older);

/* The exact result of @row goes in at the cursor, or starts a new expression if no operand can go
 * there. The expression of @row replaces the expression, and brings its angle unit if it uses an
 * angle. Failures are notices. */
void glass_calculator_reuse_result (GlassCalculator *self, GlassRow *row);
void glass_calculator_reuse_expression (GlassCalculator *self, GlassRow *row);

/* The number as it goes to the clipboard, once all input so far has been evaluated; or NULL if
 * there is none. */
void glass_calculator_copy_async (GlassCalculator *self, GAsyncReadyCallback callback,
                                  gpointer user_data);
char *glass_calculator_copy_finish (GlassCalculator *self, GAsyncResult *result);

/* The same for the result of @row. */
char *glass_calculator_dup_row_copy_text (GlassCalculator *self, GlassRow *row, GError **error);

/* Completes once all input so far has been evaluated and the readout shows it. */
void glass_calculator_settle_async (GlassCalculator *self, GAsyncReadyCallback callback,
                                    gpointer user_data);
void glass_calculator_settle_finish (GlassCalculator *self, GAsyncResult *result);

/* Evaluates @text without changing anything. Gives the JSON of `glass-calc-cli --json`. */
void glass_calculator_evaluate_async (GlassCalculator *self, const char *text,
                                      GAsyncReadyCallback callback, gpointer user_data);
char *glass_calculator_evaluate_finish (GlassCalculator *self, GAsyncResult *result);

/* The value on the display, once all input so far has been evaluated, to @digits significant
 * digits; at most GLASS_FORMAT_MAX_DIGITS. */
void glass_calculator_details_async (GlassCalculator *self, guint digits, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);
GlassDetails *glass_calculator_details_finish (GlassCalculator *self, GAsyncResult *result,
                                               GError **error);

/* The state as of the input that has been taken so far. */
GlassSnapshot *glass_calculator_dup_state (GlassCalculator *self);

/* Reads state.json in @storage, and keeps it saved from then on. Input that has already arrived is
 * never overwritten. Call it once. */
void glass_calculator_restore (GlassCalculator *self, GlassStorage *storage);

/* For quitting: takes all waiting input, giving up on slow expressions, and blocks until all is
 * saved. */
void glass_calculator_flush (GlassCalculator *self);

/* Clears the expression if it is still the restored one, untouched. */
void glass_calculator_drop_restored (GlassCalculator *self);
