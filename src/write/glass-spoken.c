#include "config.h"

#include "glass-spoken.h"

#include <glib/gi18n-lib.h>

#include "glass-date-text.h"
#include "glass-format.h"
#include "glass-names.h"

/* Limits on what is spoken: more is too long to listen to, and it is rebuilt on every key press. */
#define MAX_TOKENS 60
#define MAX_CHARACTERS 120

typedef struct {
  const char *written;
  const char *words;
} Phrase;

/* The spoken forms of symbols. Names use their descriptions in glass-function-table.h. */
static const Phrase phrases[] = {
  { "+", N_ ("plus") },
  { "−", N_ ("minus") },
  { "×", N_ ("times") },
  { "÷", N_ ("divided by") },
  { "(", N_ ("open bracket") },
  { ")", N_ ("close bracket") },
  { "^", N_ ("to the power of") },
  { "%", N_ ("percent") },
  { "!", N_ ("factorial") },
  { "²", N_ ("squared") },
  { "³", N_ ("cubed") },
  { "°", N_ ("degrees") },
  { "′", N_ ("minutes") },
  { "″", N_ ("seconds") },
  { "k", N_ ("thousand") },
  { "M", N_ ("million") },
  { "bn", N_ ("billion") },
  { "tn", N_ ("trillion") },
  /* Translators: spoken between the arguments of a function. */
  { ";", N_ ("and") },
  { "=", N_ ("equals") },
  /* Translators: spoken between the ends of a range, as in 1..100. */
  { "..", N_ ("up to") },
  /* Translators: spoken between two numbers, as are the next two. */
  { "ʸ√", N_ ("root of degree") },
  { "yˣ", N_ ("as the exponent of") },
  { "logᵧ", N_ ("logarithm to base") },
  { "·", N_ ("times") },
  /* Translators: spoken between two units, as in km/h. */
  { "/", N_ ("per") },
};

/* Spoken forms of the symbols within a number. Hexadecimal digits are capitals. */
static const Phrase number_parts[] = {
  { "−", N_ ("minus") },
  { "+", N_ ("plus") },
  { "×", N_ ("times") },
  { "·", N_ ("times") },
  { "(", N_ ("open bracket") },
  { ")", N_ ("close bracket") },
  { "%", N_ ("percent") },
  { "°", N_ ("degrees") },
  /* Translators: spoken between the two parts of a fraction. */
  { "/", N_ ("over") },
  { "e+", N_ ("times ten to the power of") },
  { "e", N_ ("times ten to the power of") },
  { NULL },
};

static const Phrase unit_parts[] = {
  { "·", N_ ("times") },
  { "/", N_ ("per") },
  { "(", N_ ("open bracket") },
  { ")", N_ ("close bracket") },
  { NULL },
};

/* For a result that has its units in its text. */
static const Phrase form_parts[] = {
  { "−", N_ ("minus") },
  { "%", N_ ("percent") },
  { "°", N_ ("degrees") },
  { "′", N_ ("minutes") },
  { "″", N_ ("seconds") },
  { "∠", N_ ("at an angle of") },
  { NULL },
};

static void
say (GString *out, const char *text, gssize length)
{
  if (length == 0)
    return;
  if (out->len > 0)
    g_string_append_c (out, ' ');
  g_string_append_len (out, text, length);
}

/* The entry of @parts that matches at @p, or NULL if the text there can be read out as written. */
static const Phrase *
find_part (const Phrase *parts, const char *p)
{
  for (; !g_ascii_isdigit (*p) && parts->written != NULL; parts++)
    if (*p == *parts->written && g_str_has_prefix (p, parts->written))
      return parts;
  return NULL;
}

static void
say_run (GString *out, const char *start, const char *end)
{
  gsize length = end - start;

  if (length <= MAX_CHARACTERS || g_utf8_strlen (start, length) <= MAX_CHARACTERS) {
    say (out, start, length);
  } else {
    say (out, start, g_utf8_offset_to_pointer (start, MAX_CHARACTERS) - start);
    say (out, _ ("and so on"), -1);
  }
}

static void
say_parts (GString *out, const Phrase *parts, const char *start, const char *end)
{
  const char *run = start;

  for (const char *p = start; p < end;) {
    const Phrase *part = find_part (parts, p);

    if (part == NULL && *p != ' ') {
      p = g_utf8_next_char (p);
      continue;
    }
    say_run (out, run, p);
    if (part != NULL)
      say (out, _ (part->words), -1);
    run = p += part != NULL ? strlen (part->written) : 1;
  }
  if (run < end)
    say_run (out, run, end);
}

static void
say_number (GString *out, const char *shown)
{
  say_parts (out, number_parts, shown, shown + strlen (shown));
}

static void
say_date (GString *out, const char *iso, const GlassLocale *locale)
{
  g_autofree char *words = glass_date_text_show (iso, locale, TRUE);

  say (out, words, -1);
}

void
glass_speak_value (GString *out, GlassValueText value, const GlassLocale *locale)
{
  if (value.type->shape == GLASS_NUMBER_DATE) {
    say_date (out, value.number, locale);
    return;
  }
  if (glass_number_shape_includes_unit (value.type->shape)) {
    g_autofree char *shown = glass_value_text_show (value, locale);

    say_parts (out, form_parts, shown, shown + strlen (shown));
    return;
  }

  g_autoptr (GString) text = g_string_new (NULL);
  gsize unit_start = glass_value_text_write (text, value, locale);

  say_parts (out, number_parts, text->str, text->str + unit_start);
  say_parts (out, unit_parts, text->str + unit_start, text->str + text->len);
}

static const char *
find_phrase (const char *written, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    if (*written == *phrases[i].written && strncmp (written, phrases[i].written, length) == 0 &&
        phrases[i].written[length] == '\0')
      return _ (phrases[i].words);
  return NULL;
}

const char *
glass_speak_word (const GlassWord *word)
{
  const char *written = glass_word_get_written (word);
  const char *phrase = find_phrase (written, strlen (written));
  const char *description = glass_op_get_info (word->op)->description;

  /* These words share their operation with others, and say best what they mean themselves. */
  if (word->kind == GLASS_TOKEN_CONVERT && word->op != GLASS_OP_CONVERT &&
      word->op != GLASS_OP_SPAN)
    return NULL;
  return phrase == NULL && description != NULL ? _ (description) : phrase;
}

static void
say_token (GString *out, const GlassWrittenLine *line, guint place)
{
  const GlassToken *token = glass_tokens_get (line->tokens, place);
  GlassExtent extent = g_array_index (line->extents, GlassExtent, place);
  const char *start = line->written->str + extent.start, *end = line->written->str + extent.end;
  gboolean has_phrase = token->word != NULL || token->kind == GLASS_TOKEN_SUPERSCRIPT;
  const char *words = has_phrase ? find_phrase (start, end - start) : NULL;

  const GlassName *name = glass_token_is_name (token) ? (gconstpointer) token->word : NULL;

  if (name != NULL && name->description != NULL)
    words = _ (name->description);
  else if (words == NULL && token->word != NULL)
    words = glass_speak_word (token->word);

  if (words != NULL) {
    say (out, words, -1);
    if (token->word != NULL && token->word->power != NULL) {
      say (out, _ ("to the power of"), -1);
      say_number (out, token->word->power);
    }
  } else if (token->kind == GLASS_TOKEN_SUPERSCRIPT) {
    const char *power = glass_tokens_get_text (line->tokens, token);

    say (out, _ ("to the power of"), -1);
    if (*power == '-')
      say (out, _ ("minus"), -1);
    say_number (out, power + (*power == '-'));
  } else if (token->kind == GLASS_TOKEN_HEAD) {
    say_run (out, start, end - strlen (" ="));
    say (out, _ ("equals"), -1);
  } else if (token->literal >= GLASS_LITERAL_DATE) {
    say_date (out, glass_tokens_get_text (line->tokens, token), &line->locale);
  } else if (token->kind == GLASS_TOKEN_NUMBER) {
    say_parts (out, number_parts, start, end);
  } else if (token->kind == GLASS_TOKEN_HELD) {
    say_parts (out, number_parts, start, line->written->str + extent.unit_start);
    say_parts (out, unit_parts, line->written->str + extent.unit_start, end);
  } else {
    say_run (out, start, end);
  }
}

void
glass_speak_expression (GString *out, const GlassWrittenLine *line, GlassRange range, gsize index)
{
  const GlassExtent *extents = &g_array_index (line->extents, GlassExtent, 0);
  GlassRange said = range;

  while (said.end - said.first > MAX_TOKENS && extents[said.end - MAX_TOKENS / 2].start > index)
    said.end--;
  if (said.end - said.first > MAX_TOKENS) {
    said.first = said.end - MAX_TOKENS;
    /* Translators: spoken in place of the start of a long sum. */
    say (out, _ ("continuing with"), -1);
  }

  for (guint i = said.first; i < said.end; i++) {
    /* The gap between two operands may hold a times sign. */
    if (i > said.first)
      say_parts (out, number_parts, line->written->str + extents[i - 1].end,
                 line->written->str + extents[i].start);
    say_token (out, line, i);
  }
  if (said.end < range.end)
    say (out, _ ("and so on"), -1);
}
