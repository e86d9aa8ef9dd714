#pragma once

#include "glass-buffer.h"
#include "glass-caret.h"

/* Edits that act on the operand before the cursor, and keep it in one piece. */

/* Wraps the last operand in @opening, such as "(" or "sin(", and a closing bracket. */
void glass_operand_enclose (GlassBuffer *buffer, GlassCaret *caret, const char *opening);

/* Brackets a loose operand (see GlassCaret) if an operator of @kind would split it. */
void glass_operand_ready (GlassBuffer *buffer, GlassCaret *caret, GlassTokenKind kind);

/* Prepares for input other than an operator. @extends_operand is TRUE if the input continues the
 * last operand, as a digit does. */
void glass_operand_prepare_input (GlassBuffer *buffer, GlassCaret *caret, gboolean extends_operand);

/* Appends @digits, with a times sign if they would otherwise follow an operand. */
void glass_operand_start_number (GlassBuffer *buffer, GlassCaret *caret, const char *digits);

/* If a function key followed an operand and got no argument, applies it to that operand. */
void glass_operand_finish_call (GlassBuffer *buffer, GlassCaret *caret);

/* See glass_text_end_drop_operators(). */
void glass_operand_drop_operators (GlassBuffer *buffer, GlassCaret *caret, gboolean is_typed);

/* The keys x², 1/x, sin and ±, and their like. */
void glass_operand_add_postfix (GlassBuffer *buffer, GlassCaret *caret, const char *text);
void glass_operand_add_reciprocal (GlassBuffer *buffer, GlassCaret *caret, const char *text);
void glass_operand_add_call (GlassBuffer *buffer, GlassCaret *caret, const GlassKey *key);
void glass_operand_change_sign (GlassBuffer *buffer, GlassCaret *caret);
