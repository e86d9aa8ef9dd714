#pragma once

#include "glass-true-value.h"
#include "glass-wire.h"

/* How a value was derived: an expression, the modes it was evaluated in, and the earlier values
 * that it uses. An irrational result keeps this, so that the worker can give more of its digits. */
typedef struct {
  GlassWireStep step;
  GlassNode *nodes; /* these two lie in the same block, after the held values */
  char *texts;
  GlassTrueValue *held[];
} GlassDerivation;

GlassDerivation *glass_derivation_new (const GlassTree *tree, GlassAngle angle,
                                       GlassArithmetic arithmetic, GlassTrueValue *const *held,
                                       guint n_held);
void glass_derivation_free (GlassDerivation *self);

/* The derivation of solution number @index of the equation that @self is. */
GlassDerivation *glass_derivation_choose (const GlassDerivation *self, guint index);

/* Writes the steps of a request for @self, and returns how many there are. Each earlier value is
 * sent as its encoding; with @history, as all the expressions that led to it. */
guint glass_derivation_write (const GlassDerivation *self, gboolean history, GString *buffer);

/* Takes over @derivation, which is NULL if @encoding is exact or the derivation was too long to
 * save. @encoding is empty for a value that was restored from its derivation alone. */
GlassTrueValue *glass_true_value_new (const char *encoding, GlassDerivation *derivation);
const char *glass_true_value_get_encoding (const GlassTrueValue *self);
const GlassDerivation *glass_true_value_get_derivation (const GlassTrueValue *self);
