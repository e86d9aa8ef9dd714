#pragma once

#include "glass-expression.h"
#include "glass-readout.h"

/* Why there are alternatives, which decides what choosing one does. */
typedef enum {
  GLASS_ALTERNATIVES_TYPED,   /* the expression is ambiguous; a reading replaces it */
  GLASS_ALTERNATIVES_RADIANS, /* the same for sin(π/2), which has a value in degrees too */
  GLASS_ALTERNATIVES_SHARE,   /* the same for 80 + 15% ÷ 4, which divides only the 15% */
  GLASS_ALTERNATIVES_PASTE,   /* a paste was ambiguous; a reading is pasted instead */
  GLASS_ALTERNATIVES_REPLACE, /* the same for text that was to replace the expression */
} GlassAlternativesKind;

/* The readings of a text that the display offers as buttons, each with its value. */
typedef struct _GlassAlternatives GlassAlternatives;

/* Both return NULL if there is nothing to offer. @error came from evaluating, or is NULL. */
GlassAlternatives *glass_alternatives_new_for_expression (GlassExpression *expression,
                                                          const GlassSession *session,
                                                          const GError *error);
GlassAlternatives *glass_alternatives_new_for_paste (const GlassSession *session, const char *text,
                                                     const GError *refusal, gboolean replaces);
void glass_alternatives_free (GlassAlternatives *self);

GlassAlternativesKind glass_alternatives_get_kind (const GlassAlternatives *self);

/* The text of the readout's reading number @index, or NULL. */
const char *glass_alternatives_get_text (const GlassAlternatives *self, guint index);

/* The next reading that has to be evaluated, or NULL; and what came of evaluating it. */
const GlassPartialParse *glass_alternatives_get_unevaluated (GlassAlternatives *self);
void glass_alternatives_take_value (GlassAlternatives *self, GlassAnswer *answer,
                                    const GError *error);

/* Fills in the readings of @readout, or its offer of a likelier value. */
void glass_alternatives_show (const GlassAlternatives *self, const GlassStyle *style,
                              GlassReadout *readout);
