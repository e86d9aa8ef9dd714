#pragma once

#include "glass-held.h"
#include "glass-wire.h"

/* A sum as the client keeps it: its step, ready for the wire, and the values it refers to. */
typedef struct {
  GlassWireStep step;
  GlassNode *nodes; /* these two lie in the same block, after the held values */
  char *texts;
  GlassHeld *held[];
} GlassSum;

GlassSum *glass_sum_new (const GlassTree *tree, GlassAngle angle, GlassArithmetic arithmetic,
                         GlassHeld *const *held, guint n_held);
void glass_sum_free (GlassSum *self);

/* Writes the steps of a request for @self, and returns how many there are. Its held values go as
 * their summaries, or with @history as all the sums that led to them. */
guint glass_sum_write (const GlassSum *self, gboolean history, GString *buffer);

/* Takes over @sum, which is NULL if @summary is all that there is. A value that was restored from
 * its sum has an empty @summary. */
GlassHeld *glass_held_new (const char *summary, GlassSum *sum);
const char *glass_held_get_summary (const GlassHeld *self);
const GlassSum *glass_held_get_sum (const GlassHeld *self);
