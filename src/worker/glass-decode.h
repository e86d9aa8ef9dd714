#pragma once

#include "glass-answer.h"
#include "glass-derivation.h"

/* Reads the worker's messages, on the client's side. */

/* If the answer may have to be evaluated again for more digits, it steals @derivation. */
GlassAnswer *glass_decode_answer (const GlassWireFrame *frame, GlassDerivation **derivation);

GError *glass_decode_error (const GlassWireFrame *frame);
