#pragma once

#include "glass-tokens.h"

/* The parser's messages for a token that is missing or out of place. */

/* An operand should stand at @position, between @before and @after. Either may be NULL. */
void glass_syntax_error_missing_operand (const GlassTokens *tokens, const GlassToken *before,
                                         const GlassToken *after, guint position, GError **error);

/* Why @token cannot follow a complete expression. For NULL, a closing bracket is missing. */
const char *glass_syntax_error_describe_leftover (const GlassToken *token);

/* Why @literal, such as 0b102, is not a number. Any “%s” in the message stands for the literal. */
const char *glass_syntax_error_describe_radix (GlassSpan literal);
