#pragma once

#include "glass-effort.h"
#include "glass-format.h"
#include "glass-value-type.h"

/* An earlier result, or a sum that may refer to earlier steps. */
typedef struct {
  const char *summary; /* from a solution; if it is NULL, the rest is the sum */
  const GlassNode *nodes;
  guint n_nodes;
  const char *texts;
  GlassAngle angle;
  const guint32 *held; /* for each held value of the sum, the step that gives it */
  GlassArithmetic arithmetic;
} GlassStep;

/* The value of the last step is wanted. */
typedef struct {
  const GlassStep *steps;
  guint n_steps;
  GlassFormat format;
  GlassEffort effort;
  guint max_proofs;
  gboolean has_history; /* a step is a ball only if the sums that led to it are lost */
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
  gboolean form_is_fraction;
  gboolean exact;
  gboolean negative;
  int zero_bound;
  double magnitude;

  /* On a commit: the value in a few bytes, to be given back as a step. Unless it is complete, it
   * is only a ball, and the expression has to be kept for when more digits are needed. */
  GString *summary;
  gboolean summary_is_complete;
} GlassSolution;
