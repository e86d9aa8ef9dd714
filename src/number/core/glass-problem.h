#pragma once

#include "glass-effort.h"
#include "glass-format.h"
#include "glass-value-type.h"

/* An earlier result, or an expression that may refer to earlier steps. */
typedef struct {
  const char *encoding; /* of an earlier result; if NULL, the other fields are used */
  const GlassNode *nodes;
  guint n_nodes;
  const char *texts;
  GlassAngle angle;
  const guint32 *held; /* the step behind each GLASS_OP_HELD place of the expression */
  GlassArithmetic arithmetic;
} GlassStep;

/* A request for the value of the last step. */
typedef struct {
  const GlassStep *steps;
  guint n_steps;
  GlassFormat format;
  GlassEffort effort;
  guint max_proofs;
  gboolean has_history; /* earlier results come as their expressions, where those are kept */
} GlassProblem;

/* A value with its digits. glass-answer.h describes the fields; an empty string stands for none. */
typedef struct {
  GlassValueType type;
  GString *text; /* the number, without its unit */
  GString *full;
  GString *form;
  GString *percent;
  GString *decimal;
  GString *hex;
  GString *mixed;
  gboolean mixed_is_exact;
  gboolean mixed_leads;
  gboolean form_is_fraction;
  GString *amount;
  gboolean amount_is_exact;
  gboolean exact;
  gboolean negative;
  int zero_bound;
  double magnitude;
  GBytes *plot; /* or NULL */

  /* For an equation. */
  const char *unknown;
  const char *searched;
  GPtrArray *solutions; /* of GlassSolution, if there are several; or NULL */
  gboolean is_system;

  /* On a commit: the value in a few bytes, to be given back as a step. Unless it is exact, it
   * is only a ball, and the expression has to be kept for when more digits are needed. */
  GString *encoding;
  gboolean encoding_is_exact;
} GlassSolution;
