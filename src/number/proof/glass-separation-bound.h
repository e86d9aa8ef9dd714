#pragma once

#include "glass-program.h"

/* An algebraic number that is not zero cannot be arbitrarily close to it, so for sums of fractions,
 * roots and sines of rational angles a narrow enough ball is a proof. This settles identities such
 * as sin² 12.3° + cos² 12.3° = 1 at once, where Calcium stalls.
 *
 * If the ball of the term in @question is narrow enough, makes the term exact and returns TRUE.
 * Otherwise asks @pass for the precision that would be enough, if any is. */
gboolean glass_settle_by_separation (const GlassProgram *program, const GlassQuestion *question,
                                     GlassPass *pass);
