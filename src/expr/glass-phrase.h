#pragma once

#include "glass-word.h"

/* Words that mean something only in their place, such as "of", "million" and the "hex" of "to hex".
 * Elsewhere they are free for the user's names. */

typedef enum {
  GLASS_PLACE_OPERAND = 1 << 0, /* where an operand begins */
  GLASS_PLACE_AFTER_OPERAND = 1 << 1,
  GLASS_PLACE_AFTER_PERCENTAGE = 1 << 2,
  GLASS_PLACE_AFTER_AMOUNT = 1 << 3, /* after a number, or a word such as "hundred" */
  GLASS_PLACE_AFTER_DURATION = 1 << 4,
  GLASS_PLACE_AFTER_FIRST_UNIT = 1 << 5, /* "days until" */
  GLASS_PLACE_TARGET = 1 << 6,           /* after "to" */
  GLASS_PLACE_PRECISION = 1 << 7,        /* after "to 2" */
  GLASS_PLACE_AFTER_FRACTION = 1 << 8,
  GLASS_PLACE_CALL = 1 << 9, /* where an operand begins, and before a bracket */
} GlassPlace;

typedef struct {
  GlassPlace place;
  GlassWord word;
} GlassPhrase;

/* Ends with a NULL spelling. */
extern const GlassPhrase glass_phrases[];

/* The word at @start that can stand in one of @places, or NULL. Sets @end to where it ends. */
const GlassWord *glass_phrase_match (const GlassGlyph *start, GlassPlace places,
                                     const GlassGlyph **end);
