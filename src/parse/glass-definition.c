#include "config.h"

#include "glass-definition.h"

#include <glib/gi18n-lib.h>

#include "glass-lexicon.h"

/* In bytes: a name has to fit in GLASS_MAX_SPELLING. */
#define MAX_NAME_SIZE 47

/* The names that cannot be defined, in any letter case. Never add to this list, because a user may
 * have saved that name already. Other built-in names can be shadowed. */
static const char *const reserved[] = {
  "abs",   "acos",   "acosh", "and",     "ans",   "arccos", "arcsin", "arctan", "arg",  "asin",
  "asinh", "atan",   "atanh", "average", "cbrt",  "ceil",   "conj",   "cos",    "cosh", "e",
  "exp",   "factor", "floor", "fv",      "gamma", "gcd",    "i",      "im",     "in",   "lcm",
  "ln",    "log",    "log10", "log2",    "max",   "mean",   "median", "min",    "mod",  "ncr",
  "not",   "nper",   "npr",   "or",      "per",   "pi",     "pmt",    "pv",     "rate", "re",
  "root",  "round",  "sin",   "sinh",    "sqrt",  "stdev",  "stdevp", "sum",    "tan",  "tanh",
  "to",    "var",    "varp",  "xor",     NULL,
};

gboolean
glass_definition_is_reserved (GlassSpan span)
{
  g_autofree char *spelling = glass_span_quote (span);
  g_autofree char *lower = g_ascii_strdown (spelling, -1);
  const GlassGlyph *end = NULL;

  /* Built-in symbols such as π and √ cannot be defined either. */
  if (!g_str_is_ascii (spelling) || glass_lexicon_skip_name (span.start) != span.end)
    return glass_word_match (span.start, &end) != NULL && end == span.end;
  return g_strv_contains (reserved, lower) && !g_str_equal (spelling, "I");
}

/* Returns what follows the name at @start, or NULL if there is none. */
static const GlassGlyph *
read_name (const GlassGlyph *start, GArray *spans)
{
  GlassSpan span = { glass_glyph_skip_spaces (start) };

  /* Accept π here too, though it is not a name, so that it gets the same error as pi. */
  span.end = glass_lexicon_skip_name (span.start);
  if (span.end == span.start && glass_word_match (span.start, &span.end) == NULL)
    return NULL;

  g_array_append_val (spans, span);
  return glass_glyph_skip_spaces (span.end);
}

/* Returns the "=" after the name and its parameters, or NULL. */
static const GlassGlyph *
read_head (const GlassGlyph *start, GArray *spans)
{
  const GlassGlyph *glyph = read_name (start, spans);

  if (glyph != NULL && glyph->c == '(') {
    do
      glyph = read_name (glyph + 1, spans);
    while (glyph != NULL && (glyph->c == ';' || glyph->c == ','));
    glyph = glyph != NULL && glyph->c == ')' ? glass_glyph_skip_spaces (glyph + 1) : NULL;
  }
  return glyph != NULL && glyph->c == '=' ? glyph : NULL;
}

static gboolean
add_name (GPtrArray *spellings, GlassSpan span, GError **error)
{
  g_autofree char *spelling = glass_span_quote (span);
  guint position = span.start->position;

  if (glass_definition_is_reserved (span))
    glass_set_error (error, GLASS_ERROR_SYNTAX, position,
                     _ ("“%s” is built in, and cannot be given another meaning"), spelling);
  else if (span.end - span.start > GLASS_MAX_NAME_LENGTH || strlen (spelling) > MAX_NAME_SIZE ||
           spellings->len > GLASS_MAX_PARAMETERS)
    glass_set_error (error, GLASS_ERROR_LIMIT, position,
                     _ ("A name is too long, or there are too many"));
  else if (g_ptr_array_find_with_equal_func (spellings, spelling, g_str_equal, NULL))
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("“%s” stands twice before “=”"),
                     spelling);
  else {
    g_ptr_array_add (spellings, g_steal_pointer (&spelling));
    return TRUE;
  }
  return FALSE;
}

gboolean
glass_definition_read (GlassSpan *text, GlassName **name, GError **error)
{
  const GlassGlyph *equals = text->start;

  while (equals < text->end && equals->c != '=')
    equals++;
  if (equals + 1 >= text->end)
    return TRUE;

  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (GlassSpan));
  if (read_head (text->start, spans) != equals)
    return TRUE;

  g_autoptr (GPtrArray) spellings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; i < spans->len; i++)
    if (!add_name (spellings, g_array_index (spans, GlassSpan, i), error))
      return FALSE;

  *name = glass_name_new_function (spellings->pdata[0], (const char **) spellings->pdata + 1);
  text->start = glass_glyph_skip_spaces (equals + 1);
  return TRUE;
}
