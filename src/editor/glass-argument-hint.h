#pragma once

#include "glass-tokens.h"

/* The arguments of the function whose brackets hold the cursor, as in "log(x; [base])". */
typedef struct {
  char *text;  /* NULL outside any function */
  guint start; /* the bytes of the argument at the cursor; equal if there are too many arguments */
  guint end;
} GlassArgumentHint;

/* The cursor is before the character at @position. The caller frees the text. */
GlassArgumentHint glass_argument_hint_find (const GlassTokens *tokens, guint position);
