#include "glass-phrase.h"

#include "glass-initials.h"

#define WORD(place, spelling, kind, op, ...)                                                       \
  {                                                                                                \
    GLASS_PLACE_##place, { spelling, GLASS_TOKEN_##kind, GLASS_OP_##op, __VA_ARGS__ }              \
  }
#define TARGET(spelling, op, written) WORD (TARGET, spelling, BASE, op, written)
#define PRECISION(spelling, op, written) WORD (PRECISION, spelling, BASE, op, written)

/* Where one spelling begins with another, the longer comes first. */
const GlassPhrase glass_phrases[] = {
  WORD (AFTER_PERCENTAGE, "of what is", LOOSE, WHOLE_OF),
  WORD (AFTER_PERCENTAGE, "of", PRODUCT, MULTIPLY, .takes_share = TRUE),
  WORD (AFTER_PERCENTAGE, "off", PRODUCT, SUBTRACT_SHARE, .takes_share = TRUE),
  WORD (AFTER_FRACTION, "of", PRODUCT, MULTIPLY, "×"),
  WORD (AFTER_OPERAND, "as % of", LOOSE, PERCENT_OF),
  WORD (AFTER_OPERAND, "as a % of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "as percent of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "as a percent of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "as percentage of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "as a percentage of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "is what % of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "is what percent of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "is what percentage of", LOOSE, PERCENT_OF, "as % of"),
  WORD (AFTER_OPERAND, "percent", POSTFIX, PERCENT, "%"),
  WORD (AFTER_OPERAND, "per cent", POSTFIX, PERCENT, "%"),

  WORD (AFTER_OPERAND, "plus", SIGN, ADD, "+"),
  WORD (AFTER_OPERAND, "minus", SIGN, SUBTRACT, "−"),
  WORD (AFTER_OPERAND, "less", SIGN, SUBTRACT, "−"),
  WORD (AFTER_OPERAND, "times", PRODUCT, MULTIPLY, "×"),
  WORD (AFTER_OPERAND, "divided by", PRODUCT, DIVIDE, "÷"),
  WORD (AFTER_OPERAND, "over", PRODUCT, DIVIDE, "÷"),
  WORD (AFTER_OPERAND, "out of", PRODUCT, DIVIDE, "÷"),
  WORD (AFTER_OPERAND, "div", PRODUCT, QUOTIENT),
  WORD (AFTER_OPERAND, "choose", POWER, NCR),
  WORD (AFTER_OPERAND, "ncr", POWER, NCR, "choose"),
  WORD (AFTER_OPERAND, "npr", POWER, NPR, "nPr"),
  WORD (AFTER_OPERAND, "into", CONVERT, CONVERT, "to"),
  WORD (AFTER_OPERAND, "->", CONVERT, CONVERT, "to"),

  WORD (AFTER_AMOUNT, "dozen", POSTFIX, MULTIPLY, .number = "12"),
  WORD (AFTER_AMOUNT, "hundred", POSTFIX, MULTIPLY, .number = "100"),
  WORD (AFTER_AMOUNT, "thousand", POSTFIX, MULTIPLY, .number = "1e3"),
  WORD (AFTER_AMOUNT, "million", POSTFIX, MULTIPLY, .number = "1e6"),
  WORD (AFTER_AMOUNT, "billion", POSTFIX, MULTIPLY, "bn", .number = "1e9"),
  WORD (AFTER_AMOUNT, "bn", POSTFIX, MULTIPLY, .number = "1e9"),
  WORD (AFTER_AMOUNT, "trillion", POSTFIX, MULTIPLY, "tn", .number = "1e12"),
  WORD (AFTER_AMOUNT, "tn", POSTFIX, MULTIPLY, .number = "1e12"),

  WORD (OPERAND, "square root of", FUNCTION, SQRT, "√", 1, 1),
  WORD (OPERAND, "cube root of", FUNCTION, CBRT, "∛", 1, 1),
  WORD (CALL, "mod", FUNCTION, MOD, NULL, 2, 2),
  WORD (CALL, "hex", FUNCTION, HEX, NULL, 1, 1),
  WORD (CALL, "oct", FUNCTION, OCT, NULL, 1, 1),
  WORD (CALL, "bin", FUNCTION, BIN, NULL, 1, 1),

  WORD (OPERAND, "today", CONSTANT, DATE, .number = "0"),
  WORD (OPERAND, "tomorrow", CONSTANT, DATE, .number = "1"),
  WORD (OPERAND, "yesterday", CONSTANT, DATE, .number = "-1"),
  WORD (OPERAND, "now", CONSTANT, MOMENT, .number = "0"),
  WORD (OPERAND, "noon", CONSTANT, TIME, .number = "12"),
  WORD (OPERAND, "midnight", CONSTANT, TIME, .number = "0"),
  WORD (AFTER_FIRST_UNIT, "since", CONVERT, SUBTRACT),
  WORD (AFTER_FIRST_UNIT, "between", CONVERT, AND),
  WORD (AFTER_OPERAND, "until", CONVERT, SPAN),
  WORD (AFTER_OPERAND, "till", CONVERT, SPAN, "until"),
  WORD (AFTER_DURATION, "from", SIGN, ADD),
  WORD (AFTER_DURATION, "after", SIGN, ADD),
  WORD (AFTER_DURATION, "before", SIGN, NEGATE),
  WORD (AFTER_DURATION, "ago", POSTFIX, NEGATE),

  TARGET ("hexadecimal", HEX, "hex"),
  TARGET ("hex", HEX, "hex"),
  TARGET ("octal", OCT, "oct"),
  TARGET ("oct", OCT, "oct"),
  TARGET ("binary", BIN, "bin"),
  TARGET ("bin", BIN, "bin"),
  TARGET ("decimal", DEC, "dec"),
  TARGET ("dec", DEC, "dec"),
  TARGET ("float", FLOAT, "float"),
  TARGET ("double", DOUBLE, "double"),
  TARGET ("percentage", TO_PERCENT, "%"),
  TARGET ("a percentage", TO_PERCENT, "%"),
  TARGET ("a percent", TO_PERCENT, "%"),
  TARGET ("percent", TO_PERCENT, "%"),
  TARGET ("%", TO_PERCENT, "%"),
  TARGET ("a fraction", TO_FRACTION, "fraction"),
  TARGET ("frac", TO_FRACTION, "fraction"),
  TARGET ("fraction", TO_FRACTION, "fraction"),
  TARGET ("mixed number", TO_MIXED, "mixed"),
  TARGET ("mixed fraction", TO_MIXED, "mixed"),
  TARGET ("mixed", TO_MIXED, "mixed"),
  TARGET ("hh:mm:ss", TO_CLOCK, "time"),
  TARGET ("h:mm:ss", TO_CLOCK, "time"),
  TARGET ("hh:mm", TO_CLOCK, "time"),
  TARGET ("h:mm", TO_CLOCK, "time"),
  TARGET ("h:min:s", TO_CLOCK, "time"),
  TARGET ("h:min", TO_CLOCK, "time"),
  TARGET ("h:m:s", TO_CLOCK, "time"),
  TARGET ("h:m", TO_CLOCK, "time"),
  TARGET ("hms", TO_CLOCK, "time"),
  TARGET ("time", TO_CLOCK, "time"),
  TARGET ("date", TO_DATE, "date"),
  TARGET ("timestamp", TO_UNIX, "unix"),
  TARGET ("unix", TO_UNIX, "unix"),
  WORD (TARGET, "the nearest", PRODUCT, TO_MULTIPLE, "nearest"),
  WORD (TARGET, "nearest", PRODUCT, TO_MULTIPLE),
  TARGET ("dms", TO_DMS, "dms"),
  TARGET ("polar", TO_POLAR, "polar"),
  PRECISION ("decimal places", TO_DECIMALS, "dp"),
  PRECISION ("decimal place", TO_DECIMALS, "dp"),
  PRECISION ("decimals", TO_DECIMALS, "dp"),
  PRECISION ("decimal", TO_DECIMALS, "dp"),
  PRECISION ("places", TO_DECIMALS, "dp"),
  PRECISION ("d.p.", TO_DECIMALS, "dp"),
  PRECISION ("dp", TO_DECIMALS, "dp"),
  PRECISION ("significant figures", TO_FIGURES, "sf"),
  PRECISION ("significant figure", TO_FIGURES, "sf"),
  PRECISION ("significant digits", TO_FIGURES, "sf"),
  PRECISION ("sig figs", TO_FIGURES, "sf"),
  PRECISION ("sig fig", TO_FIGURES, "sf"),
  PRECISION ("s.f.", TO_FIGURES, "sf"),
  PRECISION ("sf", TO_FIGURES, "sf"),
  { 0 },
};

static gpointer
index_phrases (gpointer unused)
{
  GlassInitials *index = g_new0 (GlassInitials, 1);

  for (const GlassPhrase *phrase = glass_phrases; phrase->word.spelling != NULL; phrase++)
    glass_initials_add (index, phrase->word.spelling, phrase);
  return index;
}

const GlassWord *
glass_phrase_match (const GlassGlyph *start, GlassPlace places, const GlassGlyph **end)
{
  static GOnce once = G_ONCE_INIT;
  const GlassInitials *index = g_once (&once, index_phrases, NULL);
  char initial = start->c < 0x80 ? (char) glass_char_to_ascii_lower (start->c) : '\0';

  for (const GSList *link = glass_initials_get (index, initial); link != NULL; link = link->next) {
    const GlassPhrase *phrase = link->data;

    if ((phrase->place & places) &&
        (*end = glass_spelling_match (phrase->word.spelling, start)) != NULL)
      return &phrase->word;
  }
  return NULL;
}
