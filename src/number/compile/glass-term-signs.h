#pragma once

#include "glass-builder.h"

/* What the solver has to know of a value while compiling. A probe is too coarse for that. */

/* Evaluates @term, or gives the builder its error. */
gboolean glass_builder_evaluate (GlassBuilder *self, GlassTerm *term, slong precision);

/* The sign of @term, by balls or by a proof. If neither can tell, returns 0 and sets @is_unsure. */
int glass_builder_find_sign (GlassBuilder *self, GlassTerm *term, gboolean *is_unsure);

/* The same, but fails if neither can tell. */
int glass_builder_need_sign (GlassBuilder *self, GlassTerm *term);

/* The value of @term if that is a fraction, with a proof for a short one such as ln 8 ÷ ln 2; or
 * NULL. Sets @is_unsure, which may be NULL, if it only seems to be such a fraction. */
const fmpq *glass_builder_find_fraction (GlassBuilder *self, GlassTerm *term, gboolean *is_unsure);

/* A term that is exactly @ball, which no pass can narrow. */
GlassTerm *glass_builder_add_ball (const GlassBuilder *self, const arb_t ball);

GlassTerm *glass_builder_add_exact (const GlassBuilder *self, const GlassExact *exact);
