#pragma once

#include "glass-alternatives.h"

/* The value of the expression before = is pressed, its other form, and the values of its
 * alternative readings. A change of the expression resets the preview. */
typedef struct _GlassPreview GlassPreview;

/* @expression and @session must outlive the preview. @answered is called when a value has come. */
GlassPreview *glass_preview_new (GlassExpression *expression, GlassSession *session,
                                 void (*answered) (gpointer user_data), gpointer user_data);
void glass_preview_free (GlassPreview *self);

/* Forgets all values, and cancels any evaluation. */
void glass_preview_reset (GlassPreview *self);

/* Evaluates whatever is missing. It waits a moment for each value, so that an everyday one shows in
 * the same frame as its key; a slower one comes later. */
void glass_preview_update (GlassPreview *self);

gboolean glass_preview_is_evaluating (const GlassPreview *self);

/* Each may be NULL. For unfinished text such as "2+3*si", the value is that of "2+3". */
const GlassAnswer *glass_preview_get_value (const GlassPreview *self);
const GError *glass_preview_get_error (const GlassPreview *self);
const GlassAlternatives *glass_preview_get_alternatives (const GlassPreview *self);

/* The best other form of that value, or of the result after =; or NULL. */
const GlassAnswer *glass_preview_get_other_form (const GlassPreview *self);

/* If the refused paste @text is ambiguous, offers its readings until the next change. */
void glass_preview_offer_for_paste (GlassPreview *self, const char *text, const GError *refusal,
                                    gboolean replaces);
