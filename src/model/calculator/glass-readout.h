#pragma once

#include "glass-answer.h"
#include "glass-argument-hint.h"
#include "glass-key.h"
#include "glass-math.h"
#include "glass-readings.h"

typedef enum {
  GLASS_BASE_HEX,
  GLASS_BASE_DEC,
  GLASS_BASE_OCT,
  GLASS_BASE_BIN,
  GLASS_N_BASES
} GlassBase;

typedef enum {
  GLASS_OFFER_CONVERSION, /* a usual unit for the result */
  GLASS_OFFER_COMPLETION, /* the rest of the word being typed, or a separator */
  GLASS_OFFER_READING,    /* the result in radians */
  GLASS_OFFER_SOLUTION,   /* one of several solutions, to carry on with */
} GlassOfferKind;

/* One of the things that an ambiguous expression or paste may mean. */
typedef struct {
  char *expression;
  char *value; /* "= 1,500 g" or "≈ 0.167"; "" if it has none */
} GlassReading;

/* What the calculator shows. No string is NULL, and none is markup. */
typedef struct {
  char *number;           /* the large line, without any approximation mark; or "Error", or "…" */
  char *expression;       /* the line above it; or the reason for an error; or "" if hidden */
  char *closing;          /* the brackets still open, to be shown faintly after the expression */
  char *note;             /* the reading taken, why there is no preview, or the text that failed */
  char *spoken;           /* the expression in words, or the reason for an error */
  int cursor;             /* a byte index into @expression; −1 if that is not editable */
  int anchor;             /* the other end of the selection; equal to @cursor if there is none */
  int mark_start;         /* the first byte of the text that a message is about */
  int mark_end;           /* equal to @mark_start if nothing is marked */
  gboolean approximate;   /* the number is rounded */
  gboolean has_solutions; /* the number is several, as in "x = 2 or x = 3" */
  gboolean committed;     /* the number is the result of =, not a preview */
  gboolean in_progress;   /* there is text to delete, so the AC key shows ⌫ */
  gboolean busy;          /* an evaluation has run long enough to deserve a spinner */
  gboolean second;        /* 2nd is on */
  gboolean uses_angle;    /* the angle unit can change the result */
  gboolean has_memory;
  gboolean negative;
  double magnitude;             /* log10 (1 + |value|), at most 1000; only for the liquid */
  const GlassKey *lit_operator; /* the operator that the expression ends on, or NULL */
  GError *error;                /* in GLASS_ERROR, or NULL */

  /* The same as they are typeset. The cursor and the mark are indexes into @sum. */
  GlassMath *sum;      /* the expression with its closing brackets, also after an error */
  GlassMath *value;    /* the number, with any approximation mark */
  GlassMath *other;    /* the number's best other form, as in "= 7/12"; or NULL */
  gboolean is_formula; /* the expression, such as sin(x), has no value and is itself the point */

  GlassArgumentHint hint;
  GPtrArray *tape; /* earlier results, newest first, as GlassRows */

  /* Exchange rates. The lines above say the same in words. */
  gboolean has_bank_rate;             /* the number was converted at one of the bank's */
  char wanted_rate[sizeof "USD EUR"]; /* the pair that has none; or "" */

  /* Labels for what could come next. At most 6, best first; NULL if there are none. */
  GStrv offers;
  GlassOfferKind offer_kind;

  /* The likeliest comes first. The list ends at a reading whose strings are NULL. */
  GlassReading readings[GLASS_MAX_READINGS + 1];

  /* In programmer mode, while the value is a whole number: its digits in each base, grouped and
   * without a prefix, and its lowest 64 bits in two's complement. Otherwise NULL and 0. */
  char *bases[GLASS_N_BASES];
  guint64 bits;

  guint base;       /* the chosen one; 10 outside programmer mode */
  guint digit_base; /* of the next digit, which differs within a number such as 0b101 */
} GlassReadout;

/* Sets the readout of an empty calculator. */
void glass_readout_init (GlassReadout *self);
void glass_readout_clear (GlassReadout *self);
gboolean glass_readout_equal (const GlassReadout *a, const GlassReadout *b);

/* A result in words, for a screen reader. */
char *glass_readout_speak (const GlassAnswer *answer, const GlassLocale *locale);

/* The expression without its closing brackets, also after an error. */
static inline const char *
glass_readout_get_line (const GlassReadout *self)
{
  return self->error != NULL ? self->note : self->expression;
}
