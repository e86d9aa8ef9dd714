#pragma once

#include "glass-parse-state.h"

/* One use of a name in a sum. The tree has no names in it: it gets the value of a variable, the
 * formula of a constant, or the body of a function. */
typedef struct _GlassCall GlassCall;

struct _GlassCall {
  /* Set by the parser. */
  const GlassCall *outer; /* the call in whose body this one is, or NULL */
  GlassParse *parse;
  const GlassTokens *tokens;
  const GlassToken *token;
  GlassTree *tree; /* which ends on the arguments */

  const GlassTokens *body; /* what the parser has to read next; NULL if the call is done */
  GlassTokens *formula;    /* the body, if the name is a physical constant */
  guint first_argument;
  guint first_node;
  GlassDoubt doubts[GLASS_N_DOUBTS];
};

gboolean glass_call_begin (GlassCall *self, GError **error);

/* Follows the body, which has set @error unless it @is_read. */
void glass_call_end (GlassCall *self, gboolean is_read, GError **error);
