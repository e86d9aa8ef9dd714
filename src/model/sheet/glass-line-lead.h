#pragma once

#include "glass-line-words.h"

/* The words at the start of a line, and what follows them. */
typedef struct {
  GlassSpan words;
  const GlassGlyph *next; /* an amount, a name that is used, an operator, or the end of the text */
  gboolean ends_at_name;
  gboolean has_name;
} GlassLead;

GlassLead glass_lead_find (GlassSpan text, const GlassScope *scope);

/* What the grammar makes of the words. */
typedef enum {
  GLASS_WORDS_PROSE,    /* at least one is unknown */
  GLASS_WORDS_UNITS,    /* which are everyday words too: bar, day */
  GLASS_WORDS_NOUNS,    /* constants, perhaps with units: pi, c */
  GLASS_WORDS_FUNCTION, /* one function, to which an amount would be the argument */
  GLASS_WORDS_SUM,
} GlassWords;

GlassWords glass_words_classify (GlassSpan words, const GlassScope *scope,
                                 const GlassLocale *locale);

/* A quick test. If it fails, @words are only units, physical constants or prose. */
gboolean glass_words_have_grammar (GlassSpan words);

/* Skips a date in digits, such as 2027-03-01 or 1.3.27, if there is one. */
const GlassGlyph *glass_lead_skip_date (const GlassGlyph *start);

/* Skips a word, with the digits of "Q1", "#12" and "COVID-19 test"; or else one glyph. */
const GlassGlyph *glass_lead_skip_word (const GlassGlyph *start);

/* The end of the name, the "ans" or the "total" at @start, or NULL. */
const GlassGlyph *glass_lead_match_value (const GlassGlyph *start, const GlassScope *scope);
