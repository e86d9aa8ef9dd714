#pragma once

#include "glass-expression.h"
#include "glass-history.h"

/* The calculator's use of its history: it adds each result, shows the latest above the expression,
 * and brings earlier expressions back for Up and Down.
 *
 * The tape has only rows that were added since the program started or the tape was cleared, and
 * that are still in the history. Recall reaches all of the history. */
typedef struct _GlassTape GlassTape;

/* @expression and @session must outlive the tape. @changed is called when the history changes. */
GlassTape *glass_tape_new (GlassExpression *expression, const GlassSession *session,
                           void (*changed) (gpointer user_data), gpointer user_data);
void glass_tape_free (GlassTape *self);

/* Without a history, the tape stays empty. */
void glass_tape_set_history (GlassTape *self, GlassHistory *history);
GlassHistory *glass_tape_get_history (const GlassTape *self);

/* Adds the expression, which has just been committed. */
void glass_tape_add (GlassTape *self);

/* The history keeps its rows. */
void glass_tape_clear (GlassTape *self);

/* Appends a reference to each GlassRow to show, newest first. The result that is on the display is
 * left out. */
void glass_tape_list (const GlassTape *self, GPtrArray *rows);

/* Replaces the expression with the next older or newer one in the history. After the newest comes
 * what was there before the first step. Returns the angle unit that the expression is meant in. */
GlassAngle glass_tape_recall (GlassTape *self, gboolean older);
