#pragma once

#include "glass-exchange.h"
#include "glass-tree.h"
#include "glass-unit.h"

/* What a number means, beyond its unit. */
typedef enum {
  GLASS_KIND_NUMBER,
  GLASS_KIND_PERCENTAGE, /* 18%, whose number is 0.18 */
  GLASS_KIND_ANGLE,      /* 30° or asin(0.5): it has no unit, and follows the angle mode */
  GLASS_KIND_RATE,       /* the 1.25 USD of 1 EUR = 1.25 USD, which is never rounded to cents */
  GLASS_KIND_TIME,       /* a time of day, such as 5 pm: the time since midnight, with its unit */
  GLASS_KIND_DATE,       /* its number is the days since 1970-01-01 */
  GLASS_KIND_MOMENT,     /* a date with a time: the seconds since 1970-01-01 00:00 UTC */
  GLASS_N_KINDS
} GlassKind;

/* The name that scripts and saved values have for @kind. Never change one. */
static inline const char *
glass_kind_get_name (GlassKind kind)
{
  static const char *const names[GLASS_N_KINDS] = { "number", "percentage", "angle", "rate",
                                                    "time",   "date",       "moment" };

  return names[kind];
}

static inline gboolean
glass_kind_is_date (GlassKind kind)
{
  return kind == GLASS_KIND_DATE || kind == GLASS_KIND_MOMENT;
}

/* How an amount was written, which results follow: 1:30 × 2 is 3:00. Where operands differ, the one
 * that comes later here wins. */
typedef enum {
  GLASS_WRITING_PLAIN,
  GLASS_WRITING_FRACTION, /* 3 5/8 */
  GLASS_WRITING_PARTS,    /* 5 ft 11 in */
  GLASS_WRITING_DMS,      /* 12°30′ */
  GLASS_WRITING_MINUTES,  /* 25:30 min */
  GLASS_WRITING_HOURS,    /* 9:15 */
  GLASS_WRITING_SECONDS,  /* 1:02:03 */
  GLASS_N_WRITINGS
} GlassWriting;

/* The name that trees and saved values have for @writing. Never change one. */
static inline const char *
glass_writing_get_name (GlassWriting writing)
{
  static const char *const names[GLASS_N_WRITINGS] = { "plain",   "fraction", "parts",  "dms",
                                                       "minutes", "hours",    "seconds" };

  return names[writing];
}

/* How the number of a result is written. */
typedef enum {
  GLASS_NUMBER_DECIMAL,  /* -1234.5 */
  GLASS_NUMBER_EXPONENT, /* 1.5e-20 */
  GLASS_NUMBER_FRACTION, /* 1/3 */
  GLASS_NUMBER_COMPLEX,  /* 2i, 1+2i; before a unit, (1+2i) */
  GLASS_NUMBER_HEX,      /* 0xFF */
  GLASS_NUMBER_OCT,
  GLASS_NUMBER_BIN,
  GLASS_NUMBER_FACTORS, /* 2³ × 5 */

  /* In these shapes the text is the whole result, with any marks and units. */
  GLASS_NUMBER_PERCENT,   /* 25% */
  GLASS_NUMBER_PARTS,     /* 5 ft 11 in, 3 5/8 in, 12°30′36″ */
  GLASS_NUMBER_CLOCK,     /* 8:25, 1:02:03, 5:06 min/km, 7:40 pm */
  GLASS_NUMBER_DATE,      /* 2027-12-25, 2027-12-25 14:30 */
  GLASS_NUMBER_POLAR,     /* 230 V∠30° */
  GLASS_NUMBER_SOLUTIONS, /* x = 2 or x = 3; x = 6, y = 4 */
} GlassNumberShape;

/* All that there is to know about a result, except for its digits. Code that shows, speaks or saves
 * a result asks this, and never examines the text. */
typedef struct {
  GlassKind kind;
  GlassAngle angle; /* the unit of an angle's number */
  GlassNumberShape shape;
  GlassUnit unit;
  GlassRateOrigin rates; /* of the exchange rates that went into it */
  gboolean is_estimate;  /* its digits are not proven, as for an integral to infinity */
} GlassValueType;

static inline guint
glass_number_shape_get_base (GlassNumberShape shape)
{
  return shape == GLASS_NUMBER_HEX   ? 16
         : shape == GLASS_NUMBER_OCT ? 8
         : shape == GLASS_NUMBER_BIN ? 2
                                     : 10;
}

static inline gboolean
glass_number_shape_includes_unit (GlassNumberShape shape)
{
  return shape >= GLASS_NUMBER_PERCENT;
}

/* Whether the user's choice of notation and digits applies to a number in @shape. */
static inline gboolean
glass_number_shape_follows_format (GlassNumberShape shape)
{
  return shape <= GLASS_NUMBER_COMPLEX;
}

/* Whether the result of @op is a percentage, if @n_percentages of its operands are. Only a sign and
 * the addition of percentages keep one: 6%/12 and max(5%; 6%) are plain numbers. */
static inline gboolean
glass_op_gives_percentage (GlassOp op, guint n_operands, guint n_percentages)
{
  return op == GLASS_OP_PERCENT || op == GLASS_OP_TO_PERCENT ||
         (n_percentages == n_operands &&
          (op == GLASS_OP_NEGATE || op == GLASS_OP_AS_PERCENTAGE || op == GLASS_OP_ADD ||
           op == GLASS_OP_SUBTRACT || op == GLASS_OP_ADD_SHARE || op == GLASS_OP_SUBTRACT_SHARE));
}

/* Whether @op takes a share of its left operand: 50 + 10% does, but 20% + 10% and 50 + 10 add. */
static inline gboolean
glass_op_takes_share (GlassOp op, GlassKind left, GlassKind right)
{
  return (op == GLASS_OP_ADD_SHARE || op == GLASS_OP_SUBTRACT_SHARE) &&
         left != GLASS_KIND_PERCENTAGE && right == GLASS_KIND_PERCENTAGE;
}
