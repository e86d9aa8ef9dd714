#pragma once

#include "glass-answer.h"

/* The outcome of one expression. With neither an answer nor an error, it defined a function. */
typedef struct {
  const char *input; /* @length bytes of anything */
  gsize length;
  const GlassAnswer *answer; /* asked for with GLASS_EFFORT_SCRIPT */
  const GError *error;
  GStrv readings;      /* of an ambiguous error */
  const char *heading; /* the skipped first line of a column, or NULL */
  const char *remark;  /* a warning about a newly defined name, or NULL */
  gboolean is_note;    /* a line of a sheet that is not a sum, and so defines no function */
} GlassOutcome;

/* Appends the one-line object that scripts get. */
void glass_json_append_outcome (GString *json, const GlassOutcome *outcome);
