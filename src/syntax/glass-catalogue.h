#pragma once

#include <glib.h>

typedef enum {
  GLASS_TOPIC_FUNCTION,
  GLASS_TOPIC_OPERATOR,
  GLASS_TOPIC_CONSTANT,
  GLASS_TOPIC_UNIT,
} GlassTopicKind;

/* Something that has a name in a sum, for completing it and for looking it up. */
typedef struct {
  GlassTopicKind kind;
  const char *spelling;
  const char *description; /* translated; for a unit, what it measures */
  GStrv other_spellings;   /* in English; a unit's are without their prefixes and plurals */
  char *example;           /* a sum that has a value, in any locale and angle unit */
} GlassTopic;

/* An array of GlassTopic: every function, operator with a name, constant and unit. */
GArray *glass_catalogue_new (void);
