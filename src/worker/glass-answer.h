#pragma once

#include "glass-true-value.h"
#include "glass-value-text.h"

/* The value of an expression: its type, and its digits in each form that a view needs. Numbers are
 * plain text without a unit, the same in every locale, and every digit of them is certain.
 * Immutable and reference-counted. */
typedef struct {
  GlassValueType type;
  const char *number; /* in the format that was asked for, and in the type's shape */
  const char *full;   /* for copying: an exact number of up to 1,000 digits whole, or @number */
  const char *form; /* the exact form, such as "1/3", "2√2" or "-π/4"; NULL if it adds nothing */
  const char *percent; /* of a committed percentage: "18" for 0.18; otherwise NULL */
  const char *decimal; /* for a spreadsheet, if @full is no decimal or has few digits; or @full */
  const char *hex;     /* of a plain integer that @decimal has whole: no sign or 0x; or NULL */
  const char *mixed;   /* in parts, with units: "1 h 40 min", "5 1/8 in"; NULL if it adds nothing */
  gboolean mixed_is_exact;
  gboolean mixed_leads; /* the operands were written so, and people see it in place of @number */
  gboolean exact;       /* @number is the value itself, not a rounding of it */
  gboolean negative;
  const char *amount; /* of money: to the decimals of its currency, as people see it; may be NULL */
  gboolean amount_is_exact;
  int zero_bound;       /* -50 if it is shown as 0 but only known to be below 1e-50; mostly 0 */
  double magnitude;     /* log10 (1 + |value|), at most GLASS_MAX_MAGNITUDE */
  GlassTrueValue *held; /* from GLASS_EFFORT_COMMIT only; take a reference to keep it */
  GBytes *plot;         /* the samples of a graph, or NULL; never saved */

  /* The solution of an equation is its value, with the name of its @unknown. Several are the
   * @solutions of an answer that has no value of its own, and whose @number is their line. */
  const char *unknown;
  GPtrArray *solutions; /* of GlassAnswer; or NULL */
  gboolean is_system;   /* they hold together, and are not alternatives */
  const char *searched; /* as glass_format_searched() takes it; NULL if no solution is missing */

  /* These follow from the rest. */
  const char *text; /* @number with its unit, for scripts: "5 km/h" */
  const char *unit; /* that unit alone; NULL for none, and for money in one currency */
  const char *note; /* @zero_bound, @searched, or that it is an estimate, in words; or NULL */
} GlassAnswer;

/* Copies @fields, which may lie on the stack, and fills in those that follow from the rest. @full
 * and @decimal may be NULL. */
GlassAnswer *glass_answer_copy (const GlassAnswer *fields);

GlassAnswer *glass_answer_ref (GlassAnswer *self);
void glass_answer_unref (GlassAnswer *self);

/* An empty array for @solutions. */
GPtrArray *glass_solutions_new (void);

/* How many solutions @self is or has; 0 unless it comes from an equation. */
guint glass_answer_count_solutions (const GlassAnswer *self);
GlassAnswer *glass_answer_get_solution (const GlassAnswer *self, guint index);

/* Joins what @write gives for each solution with "or", or with commas for a system. */
typedef char *(*GlassSolutionFunc) (const GlassAnswer *solution, const GlassLocale *locale);
char *glass_answer_join_solutions (const GlassAnswer *self, GlassSolutionFunc write,
                                   const GlassLocale *locale);

/* The result as the display shows it. Solutions are written as "x = 2" or "x ≈ 1.41", and so need
 * no further mark. */
char *glass_answer_show (const GlassAnswer *self, const GlassLocale *locale);

/* What that is made from, and whether it is the value itself rather than a rounding. */
GlassValueText glass_answer_get_shown (const GlassAnswer *self);
gboolean glass_answer_shows_exact (const GlassAnswer *self);

/* Whether "≈" has to go before what glass_answer_show() gives. */
gboolean glass_answer_needs_mark (const GlassAnswer *self);

/* The result with "=" or "≈" before it, unless it is a solution. */
char *glass_answer_show_marked (const GlassAnswer *self, const GlassLocale *locale);

/* The result as it goes to the clipboard, with all its digits. */
char *glass_answer_dup_copy_text (const GlassAnswer *self, const GlassNames *names,
                                  const GlassLocale *locale);

/* What to write for a committed result within an expression, with all its digits if @is_full. */
GlassValueText glass_answer_get_operand (const GlassAnswer *self, gboolean is_full);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassAnswer, glass_answer_unref)
