#pragma once

#include "glass-answer.h"
#include "glass-sum.h"

/* Makes an answer of the worker's message. If the answer has to keep the sum, it steals @sum. */
GlassAnswer *glass_reply_read_answer (const GlassWireFrame *frame, GlassSum **sum);

/* Makes an answer of @other, which has a held value and may lie on the stack. */
GlassAnswer *glass_answer_copy (const GlassAnswer *other);

GError *glass_reply_read_error (const GlassWireFrame *frame);
