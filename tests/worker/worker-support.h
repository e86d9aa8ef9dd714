#pragma once

#include "glass-client.h"

/* At a hundred thousand digits, this takes minutes. */
#define SLOW_SUM "gamma(sqrt(2))"

/* What came of one request. */
typedef struct {
  guint id;
  guint n_calls;
  GlassAnswer *answer;
  GError *error;
} Outcome;

void outcome_clear (Outcome *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

/* Submits @text, in which ans is @ans, with the rest of @request. */
void submit_text (GlassClient *client, const char *text, GlassTrueValue *ans, GlassRequest request,
                  Outcome *outcome);
