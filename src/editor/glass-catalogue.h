#pragma once

#include <glib.h>

typedef enum {
  GLASS_TOPIC_FUNCTION,
  GLASS_TOPIC_OPERATOR,
  GLASS_TOPIC_CONSTANT,
  GLASS_TOPIC_UNIT,
} GlassTopicKind;

/* Something that has a name in a sum, for looking it up. */
typedef struct {
  GlassTopicKind kind;
  const char *spelling;
  const char *description; /* translated; for a unit, what it measures */
  GStrv other_spellings;   /* in English; a unit's are without their prefixes and plurals */
  char *example;           /* a sum that has a value, in any locale and angle unit */
  char *synopsis;          /* a constant's value, or the order of many arguments; or NULL */
  const char *keywords;    /* translated: what else it is searched for by; or NULL */
} GlassTopic;

/* An array of GlassTopic: every function, operator with a name, constant and unit, and the
 * separator. The usual units of each kind come first, and include some with prefixes. */
GArray *glass_catalogue_new (void);

/* The @topics that have @query in a spelling, their description or their keywords, best first. */
GPtrArray *glass_catalogue_search (GArray *topics, const char *query);

/* Whether @text has @query in it, whatever the case. */
gboolean glass_catalogue_text_matches (const char *text, const char *query);
