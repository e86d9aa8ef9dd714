#pragma once

#include "glass-answer.h"
#include "glass-readout.h"

/* Programmer mode's view of a result. The digits come from the worker, in the answer. */

/* Fills in the bases and the bits of @readout for @answer, or for 0 if that is NULL, as @word holds
 * it. Does nothing if @answer is not known to be an integer, or has over 1,000 digits. */
void glass_bases_show (const GlassAnswer *answer, GlassArithmetic word, const GlassLocale *locale,
                       GlassReadout *readout);

/* Whether @answer is an integer that does not fit in @word. */
gboolean glass_bases_wraps (const GlassAnswer *answer, GlassArithmetic word);

/* Returns @answer written in @base, as "to hex" would write it in @word. An answer that is no
 * integer or does not fit in @word comes back as it is, and so does any answer if @base is 10. */
GlassAnswer *glass_bases_rewrite (GlassAnswer *answer, guint base, GlassArithmetic word);
