#pragma once

#include "glass-locale.h"
#include "glass-parser.h"
#include "glass-scanner.h"

/* GLASS_CHAR_HELD in UTF-8. */
#define GLASS_TEXT_HELD "\ufffc"

/* What keys and pastes put into a sum takes more room than what was pasted. */
#define GLASS_DRAFT_MAX_LENGTH (4 * GLASS_MAX_TEXT_LENGTH)

typedef enum {
  GLASS_DRAFT_EMPTY,      /* nothing to work out yet, as in "" or "−(" */
  GLASS_DRAFT_WHOLE,      /* there is a tree */
  GLASS_DRAFT_UNFINISHED, /* wrong so far, as "2+si" is; any tree is of what came before */
  GLASS_DRAFT_DOUBTFUL,   /* it can be read in two ways, unless more of it settles which */
  GLASS_DRAFT_WRONG,      /* more typing cannot mend it */
  GLASS_DRAFT_FUNCTION,   /* the whole definition of one, which has no tree */
} GlassDraftState;

/* A sum that is being typed, read by the rules for pasted text but for two things: a trailing
 * operator is ignored, and open brackets are closed. */
typedef struct {
  GlassDraftState state;
  GlassTokens *tokens; /* all of them, whatever the state */
  GlassRange range;    /* those that the tree is made of, if the sum is whole */
  GlassParse parse;
  GlassTree *tree; /* may be NULL */
  guint n_held;    /* the tree's place for ans */
  GError *error; /* why it cannot be committed; NULL if it can, or if there is nothing to commit */
} GlassDraft;

GlassDraft *glass_draft_new (const char *text, const GlassLocale *locale, gboolean has_answer);

/* The same, where the sum may use @names, which may be NULL. */
GlassDraft *glass_draft_new_with_names (const char *text, const GlassLocale *locale,
                                        gboolean has_answer, const GlassNames *names);
void glass_draft_free (GlassDraft *self);

/* Only the first step of that. */
GlassTokens *glass_draft_scan (const char *text, const GlassLocale *locale,
                               const GlassNames *names);

GlassTokens *glass_draft_scan_as (const char *text, GlassSource source, const GlassLocale *locale,
                                  const GlassNames *names);

/* Whether "=" after @text would bind a variable, as after "sum(k²; k". It would not after
 * "sum(a; b", which is a whole list if b has a value. */
gboolean glass_draft_awaits_binding (const char *text, const GlassLocale *locale,
                                     const GlassNames *names);

/* Whether "=" after @text would begin a definition. If it would only for being built in or too
 * long, there is an error. */
gboolean glass_draft_is_head (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassDraft, glass_draft_free)
