#pragma once

#include "glass-answer.h"
#include "glass-readout.h"
#include "glass-tree.h"

/* Enough for the 1,000 digits that an answer has whole. */
#define GLASS_INTEGER_LIMBS 106

/* The value of an answer as bits, in two's complement, lowest first. */
typedef struct {
  guint32 limbs[GLASS_INTEGER_LIMBS];
  GlassArithmetic word;
} GlassInteger;

/* Takes @answer, or 0 if that is NULL, as @word holds it. FALSE if it is not known to be a whole
 * number, or is too large. */
gboolean glass_integer_init (GlassInteger *self, const GlassAnswer *answer, GlassArithmetic word);

/* Whether the word holds something other than @answer. */
gboolean glass_integer_wraps (const GlassAnswer *answer, GlassArithmetic word);

void glass_integer_flip (GlassInteger *self, guint bit);

/* As it stands in an expression: -5, 0xFB. */
char *glass_integer_to_string (const GlassInteger *self, guint base);

/* Fills in the bases and the bits of @readout. */
void glass_integer_show (const GlassInteger *self, const GlassLocale *locale,
                         GlassReadout *readout);
