#pragma once

#include "glass-held.h"

/* The value of a sum. Numbers are in plain text, the same in every locale ("-1234.5", "1.5e-20",
 * "1/3", "0xFF", "1+2i", "5 km/h"); glass_format_show() and glass_format_copy() dress them.
 * Immutable, reference-counted. */
typedef struct {
  const char *text; /* in the format asked for; every digit is certain */
  const char *full; /* for copying: an exact number of up to 1,000 digits whole, otherwise @text */
  const char *form; /* the exact form, such as "1/3", "2√2" or "-π/4"; NULL if it adds nothing */
  const char *note; /* translated, such as "Smaller than 1e-1000; not proven zero"; mostly NULL */
  gboolean exact;   /* @text is the value itself, not a rounding of it */
  gboolean negative;
  double magnitude; /* log10 (1 + |value|), at most 1000 */
  const char *unit; /* the end of @text, after a space, if it has a unit; or NULL */
  GlassHeld *held;  /* from GLASS_EFFORT_COMMIT only; take a reference to keep it */
} GlassAnswer;

GlassAnswer *glass_answer_ref (GlassAnswer *self);
void glass_answer_unref (GlassAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassAnswer, glass_answer_unref)
