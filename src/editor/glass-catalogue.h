#pragma once

#include <glib.h>

/* The searchable reference list of functions, operators, constants and units. */

typedef enum {
  GLASS_TOPIC_FUNCTION,
  GLASS_TOPIC_OPERATOR,
  GLASS_TOPIC_CONSTANT,
  GLASS_TOPIC_FORM,   /* a way to write an operand; its spelling is one such operand */
  GLASS_TOPIC_TARGET, /* what can follow "to", other than a unit */
  GLASS_TOPIC_UNIT,
} GlassTopicKind;

/* One entry of the catalogue. */
typedef struct {
  GlassTopicKind kind;
  const char *spelling;
  const char *description; /* translated; for a unit, what it measures */
  GStrv other_spellings;   /* in English; a unit's are without their prefixes and plurals */
  char *example;           /* an expression that is valid in any locale and angle unit */
  char *synopsis;          /* a constant's value, or a function's argument list; or NULL */
  const char *keywords;    /* further search terms, translated; or NULL */
} GlassTopic;

/* Returns an array of GlassTopic: every function, named operator, constant, form and unit, and the
 * argument separator. The common units of each kind come first, and include some with prefixes. */
GArray *glass_catalogue_new (void);

/* The @topics that have @query in a spelling, their description or their keywords, best first. */
GPtrArray *glass_catalogue_search (GArray *topics, const char *query);

/* Whether @text contains @query, ignoring case. */
gboolean glass_catalogue_text_matches (const char *text, const char *query);
