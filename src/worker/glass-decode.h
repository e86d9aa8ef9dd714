#pragma once

#include "glass-answer.h"
#include "glass-sum.h"

/* Reads the worker's messages, on the client's side. */

/* If the answer may have to be evaluated again for more digits, it steals @sum. */
GlassAnswer *glass_decode_answer (const GlassWireFrame *frame, GlassSum **sum);

GError *glass_decode_error (const GlassWireFrame *frame);
