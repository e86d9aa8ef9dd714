#pragma once

#include "glass-format.h"
#include "glass-tree.h"

typedef struct {
  GlassAngle angle;
  GlassFormat format;
  GlassArithmetic arithmetic;
  gboolean json;
  gboolean from_lines; /* the sums are lines of a stream, not arguments */
} GlassBatchOptions;

/* Works out sums and prints one line for each, in order. It lets the worker run many sums behind
 * the reading, so a line may be printed as late as the next flush. */
typedef struct _GlassBatch GlassBatch;

GlassBatch *glass_batch_new (const GlassBatchOptions *options);
void glass_batch_free (GlassBatch *self);

void glass_batch_add (GlassBatch *self, const char *text, gsize length);
void glass_batch_flush (GlassBatch *self);

/* Whether any sum printed so far had no value. */
gboolean glass_batch_has_failed (const GlassBatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassBatch, glass_batch_free)
