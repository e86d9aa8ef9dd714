#pragma once

#include "glass-flint.h"

/* Rounds half away from zero, and only if the whole of a ball rounds one way. Arb's own printer
 * promises less: it may be wrong by one in the last place. */

typedef enum {
  GLASS_ROUNDING_EXACT,
  GLASS_ROUNDING_ROUNDED,
  GLASS_ROUNDING_LOOKS_EXACT, /* the digits are certain, and the ball holds their value */
  GLASS_ROUNDING_TIE,         /* the ball holds the value halfway to the next digits up */
  GLASS_ROUNDING_TOO_WIDE,
} GlassRounding;

/* What is rounded: a fraction, or else a ball that does not hold zero. */
typedef struct {
  const fmpq *rational;
  arb_srcptr ball;
  slong precision;
} GlassReal;

/* ± digits × 10^exponent */
typedef struct {
  gboolean negative;
  fmpz_t digits;
  fmpz_t exponent;
} GlassDecimal;

void glass_decimal_init (GlassDecimal *self);
void glass_decimal_clear (GlassDecimal *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GlassDecimal, glass_decimal_clear)

/* @real has to be small enough to be written out to so many @decimals. */
GlassRounding glass_decimal_round_fixed (GlassDecimal *self, const GlassReal *real, guint decimals);
GlassRounding glass_decimal_round (GlassDecimal *self, const GlassReal *real, guint significant);

/* Whether @self has more than @count digits. */
gboolean glass_decimal_is_longer (const GlassDecimal *self, guint count);

/* The value of @self, plus half a unit in the last place if @halfway. FALSE if it is too long. */
gboolean glass_decimal_get_value (const GlassDecimal *self, gboolean halfway, fmpq_t value);

/* Near enough to log10 |@real|, and infinite beyond a million or so. */
double glass_real_estimate_log10 (const GlassReal *real);
