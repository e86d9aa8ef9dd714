#pragma once

#include "glass-readings.h"
#include "glass-slate.h"

/* What a choice among the readings does. */
typedef enum {
  GLASS_QUESTION_SUM,     /* the sum is ambiguous, and the reading replaces it */
  GLASS_QUESTION_RADIANS, /* the sum has a value in degrees, but may be meant in radians */
  GLASS_QUESTION_PASTE,   /* a paste was refused, and the reading is pasted instead */
  GLASS_QUESTION_REPLACE, /* the same for text that was to replace the sum */
} GlassQuestionKind;

/* The other readings of a text, each with its value once the worker has given that. */
typedef struct _GlassQuestion GlassQuestion;

/* Each of these gives NULL if there is nothing to ask. @error is the worker's, or NULL. */
GlassQuestion *glass_question_new_for_sum (GlassSlate *slate, const GError *error,
                                           GlassAngle angle);
GlassQuestion *glass_question_new_for_paste (GlassSlate *slate, const char *text,
                                             const GError *refusal, gboolean replaces);
void glass_question_free (GlassQuestion *self);

GlassQuestionKind glass_question_get_kind (const GlassQuestion *self);

/* The text of the readout's reading number @index, or NULL. */
const char *glass_question_get_text (const GlassQuestion *self, guint index);

/* The draft of the next reading that waits for its value, or NULL. Answer with the function below.
 */
const GlassDraft *glass_question_peek (GlassQuestion *self);
void glass_question_answer (GlassQuestion *self, GlassAnswer *answer, const GError *error);

void glass_question_show (const GlassQuestion *self, GlassSlate *slate, GlassReadout *readout);
