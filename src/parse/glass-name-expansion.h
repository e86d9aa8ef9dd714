#pragma once

#include "glass-parse-state.h"

/* Expands one use of a name while parsing. Trees contain no names: a variable is replaced by its
 * value, a physical constant by its formula, and a function by its body. */
typedef struct _GlassCall GlassCall;

struct _GlassCall {
  /* Set by the parser. */
  const GlassCall *outer; /* the call whose body contains this call, or NULL */
  GlassParse *parse;
  const GlassTokens *tokens;
  const GlassToken *token;
  GlassTree *tree; /* its last operands are the call's arguments */

  const GlassTokens *body; /* what the parser must parse next; NULL if nothing */
  GlassTokens *formula;    /* the body, if the name is a physical constant */
  guint first_argument;
  guint first_node;
  GlassOperands doubtful_product;
};

gboolean glass_call_begin (GlassCall *self, GError **error);

/* Call this after parsing the body. If @is_read is FALSE, parsing failed and has set @error. */
void glass_call_end (GlassCall *self, gboolean is_read, GError **error);
