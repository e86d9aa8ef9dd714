#pragma once

#include "glass-move.h"
#include "glass-session.h"
#include "glass-snapshot.h"
#include "glass-written-line.h"

/* The expression on the display. The editor knows how a key changes text; this type adds the phase,
 * which decides what text the key goes into. For example, after "2+3=" the key 7 starts a new
 * expression, and × carries on from the result. The result is the session's ans. */
typedef struct _GlassExpression GlassExpression;

/* @session must outlive the expression. */
GlassExpression *glass_expression_new (GlassSession *session);
void glass_expression_free (GlassExpression *self);

/* @changed is called whenever the value of the expression may have changed. */
void glass_expression_set_changed_func (GlassExpression *self, void (*changed) (gpointer user_data),
                                        gpointer user_data);

/* Call this when the session's names, or its ans, change: the text has to be parsed again. */
void glass_expression_invalidate (GlassExpression *self);

/* Sets the base in which new numbers are entered. The text keeps its meaning. */
void glass_expression_set_base (GlassExpression *self, guint base);

/* Reading */

/* Has the text, the cursor, and a GlassAnswer for each earlier result in the text. */
const GlassEditor *glass_expression_get_editor (const GlassExpression *self);

GlassPhase glass_expression_get_phase (const GlassExpression *self);

/* Why the last = gave no result. NULL once the expression has been edited. */
const GError *glass_expression_get_failure (const GlassExpression *self);

/* The result, while the phase is GLASS_PHASE_COMMITTED; otherwise NULL. */
GlassAnswer *glass_expression_get_result (const GlassExpression *self);

/* The parsed text, and the text as the display writes it. Both last until the next change. */
const GlassPartialParse *glass_expression_get_partial_parse (GlassExpression *self);
GlassWrittenLine *glass_expression_get_line (GlassExpression *self);

/* For writing the expression's tokens as the display does. */
const GlassStyle *glass_expression_get_style (const GlassExpression *self);

/* True if the text is so long that parsing it now would hold up the next key. */
gboolean glass_expression_is_slow_to_parse (const GlassExpression *self);

/* Asks @session for the value on the display: the result, the value of the text, or 0 if there is
 * no text. Returns the request, or 0 if the text is not a whole expression. */
guint glass_expression_evaluate (GlassExpression *self, GlassSession *session,
                                 GlassAnswerFunc callback, gpointer user_data);

/* Editing */

void glass_expression_clear (GlassExpression *self);
void glass_expression_type (GlassExpression *self, gunichar c);

/* Takes any key but =, the memory keys, the conversions and the switches. */
void glass_expression_press (GlassExpression *self, const GlassKey *key);
gboolean glass_expression_is_cleared_by (const GlassExpression *self, const GlassKey *key);

/* Acts as a key with @entry and the text @word would. After =, a function takes the result as its
 * first argument. A unit after a quantity becomes a conversion, so this returns the entry that was
 * used. @preview is the value of the expression so far, or NULL if that is not known. */
GlassEntry glass_expression_add_word (GlassExpression *self, GlassEntry entry, const char *word,
                                      const GlassAnswer *preview);

/* Inserts an earlier result. If @stands_alone and there is an operand beside the cursor, @value
 * starts a new expression. */
void glass_expression_add_value (GlassExpression *self, GlassAnswer *value, gboolean stands_alone);

/* If the paste is refused, nothing changes. */
gboolean glass_expression_paste (GlassExpression *self, const GlassPaste *paste, gboolean replaces,
                                 GError **error);

/* See glass_editor_paste_body(). */
gboolean glass_expression_paste_body (GlassExpression *self, const char *text);

/* Replaces the text, and puts the cursor at the end. @text has either all of the earlier results
 * that the old text had, or none. @is_one_operand is for text such as −5, which the user sees as
 * one number, and which therefore gets brackets if it is squared. */
void glass_expression_set_text (GlassExpression *self, const char *text, gboolean is_one_operand);

/* After = or an error, these go back to editing the same text. */
void glass_expression_reopen (GlassExpression *self);
void glass_expression_move (GlassExpression *self, GlassMove move, gboolean extend);

/* @index is a byte index into the written line. */
void glass_expression_place_cursor (GlassExpression *self, gsize index, gboolean extend);

/* Types the "=" of "rent = 1250" at the cursor. */
void glass_expression_type_definition_sign (GlassExpression *self);

/* If there is no text, a typed "=" marks what follows as a formula, as in a spreadsheet. */
void glass_expression_begin_formula (GlassExpression *self);

/* Equals */

/* For a second =: turns the committed "2+3×4" into "14×4". FALSE if it has no last operation. */
gboolean glass_expression_repeat (GlassExpression *self);

/* Prepares the text for =. Returns whether there is something to evaluate. If the text does not
 * parse, the expression fails. */
gboolean glass_expression_finish (GlassExpression *self);

/* Whether the answer to the text is its graph, as for sin(x). */
gboolean glass_expression_is_curve (GlassExpression *self);

/* Makes @result the result of the text, and the session's ans. */
void glass_expression_commit (GlassExpression *self, GlassAnswer *result);

/* Shows @reason. Further input corrects the same text. */
void glass_expression_fail (GlassExpression *self, const GError *reason);

/* Records that the = which has just failed was a typed character, and not a key such as Enter. */
void glass_expression_keep_equals (GlassExpression *self);

/* Gives up on the text, so that a digit or a letter starts a new expression. */
void glass_expression_abandon (GlassExpression *self);

/* Snapshots. These cover the text, the cursor, the phase and the failure. */

GlassSnapshot *glass_expression_save (const GlassExpression *self);
void glass_expression_load (GlassExpression *self, const GlassSnapshot *state);
