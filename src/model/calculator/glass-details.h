#pragma once

#include "glass-answer.h"
#include "glass-names.h"

/* A value as the details window shows it. */
typedef struct {
  char *form;     /* its exact form, such as "2√2", in the user's locale; or NULL */
  char *digits;   /* with the locale's decimal mark and no grouping, as when it is copied */
  gboolean exact; /* @digits is the value itself, not a rounding of it */
} GlassDetails;

GlassDetails *glass_details_new (const GlassAnswer *answer, const GlassNames *names,
                                 const GlassLocale *locale);
void glass_details_free (GlassDetails *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassDetails, glass_details_free)
