#include "config.h"

#include "glass-bit-functions.h"

#include "glass-guard.h"
#include "glass-radix.h"
#include "glass-real-functions.h"
#include "glass-shorthand.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const GlassRule word_width =
  GLASS_GUARD (N_ ("The number of bits has to be whole, from 1 to 4096"), GLASS_AT_LEAST (1),
               GLASS_AT_MOST (4096), GLASS_WHOLE);
static const GlassRule fitting = GLASS_GUARD (N_ ("The number does not fit in so many bits"),
                                              GLASS_AT_LEAST (-1), GLASS_BELOW (2));
static const GlassRule countable =
  GLASS_GUARD (N_ ("A negative number needs a width, as in popcount(−1; 32)"), GLASS_AT_LEAST (0));
static const GlassRule places =
  GLASS_GUARD (N_ ("A rotation has to be by a whole number of bits"), GLASS_WHOLE);

/* The width that is @given, or else the word size; NULL if there is neither. */
static GlassTerm *
find_width (GlassBuilder *builder, GlassTerm *given)
{
  guint word_size = builder->step->arithmetic.word_size;

  return given != NULL ? GUARD (word_width, given) : word_size > 0 ? WHOLE (word_size) : NULL;
}

/* The bits of @number as an unsigned word of @width, which it has to fit with or without a sign. */
static GlassTerm *
to_unsigned (GlassBuilder *builder, GlassTerm *number, GlassTerm *width)
{
  GlassTerm *bits = APPLY (bits, glass_real_wrap (builder, number), NULL);
  GlassTerm *modulus = POWER (WHOLE (2), width);
  GlassTerm *fits = GUARD (fitting, DIVIDE (MULTIPLY (bits, WHOLE (2)), modulus));

  return APPLY (mod, APPLY (first, bits, fits), modulus);
}

GlassTerm *
glass_build_popcount (GlassBuilder *builder, GlassTerm *const *operands)
{
  GlassTerm *width = find_width (builder, operands[1]);
  GlassTerm *word = width != NULL ? to_unsigned (builder, operands[0], width)
                                  : GUARD (countable, APPLY (bits, operands[0], NULL));

  return APPLY (count_ones, word, NULL);
}

GlassTerm *
glass_build_rotation (GlassBuilder *builder, GlassTerm *const *operands)
{
  const GlassOpInfo *info = glass_op_get_info (builder->node->op);
  GlassTerm *width = find_width (builder, operands[2]), *count = GUARD (places, operands[1]);

  if (width == NULL) {
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN, _ ("A rotation needs a width, as in %s"),
                        info->example);
    return count;
  }

  /* Shift left, and bring the bits that leave the word back in on the right. */
  GlassTerm *left = APPLY (mod, builder->node->op == GLASS_OP_ROL ? count : NEGATE (count), width);
  GlassTerm *moved = MULTIPLY (to_unsigned (builder, operands[0], width), POWER (WHOLE (2), left));
  GlassTerm *modulus = POWER (WHOLE (2), width);
  return glass_real_wrap (
    builder, ADD (APPLY (mod, moved, modulus), APPLY (floor, DIVIDE (moved, modulus), NULL)));
}

/* Whether the operand is written as exactly @width bits, as in "0x3F800000 to float". */
static gboolean
is_bit_pattern (const GlassBuilder *builder, guint width)
{
  const GlassNode *operand = builder->node - 1;

  if (operand->op != GLASS_OP_NUMBER)
    return FALSE;

  const char *text = builder->texts + operand->text;
  guint radix = glass_radix_of (text);
  return radix != 10 && (strlen (text) - 2) * g_bit_storage (radix - 1) == width;
}

GlassTerm *
glass_build_float_bits (GlassBuilder *builder, GlassTerm *const *operands)
{
  const GlassRule *rule =
    builder->node->op == GLASS_OP_FLOAT ? &glass_rule_float : &glass_rule_double;

  if (is_bit_pattern (builder, glass_rule_get_float_width (rule)))
    glass_builder_fail (builder, GLASS_ERROR_DOMAIN,
                        _ ("Bits cannot be decoded: write the number in decimal"));
  return glass_builder_apply (builder, rule, operands[0], NULL);
}
