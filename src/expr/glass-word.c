#include "glass-word.h"

#include <string.h>

static const GlassWord signs[128] = {
  ['+'] = { "+", GLASS_TOKEN_SIGN, GLASS_OP_ADD },
  ['-'] = { "-", GLASS_TOKEN_SIGN, GLASS_OP_SUBTRACT, "−" },
  ['*'] = { "*", GLASS_TOKEN_PRODUCT, GLASS_OP_MULTIPLY, "×" },
  ['/'] = { "/", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE, "÷" },
  ['^'] = { "^", GLASS_TOKEN_POWER, GLASS_OP_POWER },
  ['!'] = { "!", GLASS_TOKEN_POSTFIX, GLASS_OP_FACTORIAL },
  ['%'] = { "%", GLASS_TOKEN_POSTFIX, GLASS_OP_PERCENT },
  ['('] = { "(", GLASS_TOKEN_OPEN },
  [')'] = { ")", GLASS_TOKEN_CLOSE },
  ['['] = { "[", GLASS_TOKEN_OPEN, .written = "(" },
  [']'] = { "]", GLASS_TOKEN_CLOSE, .written = ")" },
  ['{'] = { "{", GLASS_TOKEN_OPEN, .written = "(" },
  ['}'] = { "}", GLASS_TOKEN_CLOSE, .written = ")" },
  [';'] = { ";", GLASS_TOKEN_SEPARATOR },
};

/* The names of functions and constants are in glass-function-table.h. */
static const GlassWord operators[] = {
  { "√", GLASS_TOKEN_FUNCTION, GLASS_OP_SQRT, NULL, 1, 1 },
  { "∛", GLASS_TOKEN_FUNCTION, GLASS_OP_CBRT, NULL, 1, 1 },
  { "³√", GLASS_TOKEN_FUNCTION, GLASS_OP_CBRT, "∛", 1, 1 },
  { "logᵧ", GLASS_TOKEN_POWER, GLASS_OP_LOG },
  { "ʸ√", GLASS_TOKEN_POWER, GLASS_OP_ROOT },
  { "yˣ", GLASS_TOKEN_POWER, GLASS_OP_POWER_OF },
  { "mod", GLASS_TOKEN_PRODUCT, GLASS_OP_MOD },
  { "∠", GLASS_TOKEN_PRODUCT, GLASS_OP_POLAR },
  { "°", GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES },

  { "to", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT },
  { "→", GLASS_TOKEN_CONVERT, GLASS_OP_CONVERT, "to" },
  { "per", GLASS_TOKEN_PRODUCT, GLASS_OP_DIVIDE, "÷" },

  { "and", GLASS_TOKEN_LOOSE, GLASS_OP_AND },
  { "or", GLASS_TOKEN_LOOSE, GLASS_OP_OR },
  { "xor", GLASS_TOKEN_LOOSE, GLASS_OP_XOR },
  { "<<", GLASS_TOKEN_LOOSE, GLASS_OP_SHIFT_LEFT },
  { ">>", GLASS_TOKEN_LOOSE, GLASS_OP_SHIFT_RIGHT },
};

/* The words of the function table and the operators. Built once and never changed. */
typedef struct {
  GArray *words;           /* of GlassWord */
  GSList *by_initial[256]; /* the words that begin with each byte, longest first */
  GArray *raised;          /* of GlassWord: sin², sin³ and so on */
  GStringChunk *spellings;
} Vocabulary;

static void
add_row (Vocabulary *self, GlassOp op)
{
  static const char *const powers[][2] = { { "²", "2" }, { "³", "3" }, { "⁴", "4" } };
  const GlassOpInfo *info = glass_op_get_info (op);
  char *rest = g_string_chunk_insert (self->spellings, info->spellings);
  const char *first = strsep (&rest, " ");
  GlassWord word = {
    first,
    info->arguments != NULL ? GLASS_TOKEN_FUNCTION : GLASS_TOKEN_CONSTANT,
    op,
    .min_arguments = info->with_one_argument != GLASS_OP_NONE ? 1 : info->min_operands,
    .max_arguments = info->max_operands,
  };

  /* As written, it has two arguments: the body, and a binding such as "k = 1..9". */
  if (info->is_binder)
    word.min_arguments = word.max_arguments = 2;

  for (gsize i = 0; (info->flags & GLASS_OP_TAKES_POWER) && i < G_N_ELEMENTS (powers); i++) {
    g_autofree char *spelling = g_strconcat (first, powers[i][0], NULL);
    GlassWord raised = word;

    raised.spelling = g_string_chunk_insert (self->spellings, spelling);
    raised.power = powers[i][1];
    g_array_append_val (self->raised, raised);
  }

  for (; word.spelling != NULL; word.spelling = strsep (&rest, " "), word.written = first)
    g_array_append_val (self->words, word);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) strlen (((const GlassWord *) b)->spelling) -
         (int) strlen (((const GlassWord *) a)->spelling);
}

static gpointer
make_vocabulary (gpointer unused)
{
  Vocabulary *self = g_new0 (Vocabulary, 1);

  self->words = g_array_sized_new (FALSE, FALSE, sizeof (GlassWord), 2 * GLASS_N_OPS);
  self->raised = g_array_new (FALSE, FALSE, sizeof (GlassWord));
  self->spellings = g_string_chunk_new (1024);
  for (GlassOp op = 0; op < GLASS_N_OPS; op++)
    if (glass_op_get_info (op)->spellings != NULL)
      add_row (self, op);
  g_array_append_vals (self->words, operators, G_N_ELEMENTS (operators));

  for (guint i = 0; i < self->words->len; i++) {
    GlassWord *word = &g_array_index (self->words, GlassWord, i);
    GSList **list = &self->by_initial[(guchar) *word->spelling];

    *list = g_slist_insert_sorted (*list, word, compare_lengths);
  }
  return self;
}

static const Vocabulary *
get_vocabulary (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_vocabulary, NULL);
}

const GlassWord *
glass_word_get_nth (guint index)
{
  const GArray *words = get_vocabulary ()->words;

  return index < words->len ? &g_array_index (words, GlassWord, index) : NULL;
}

const GlassWord *
glass_word_raise (const GlassWord *self, int power)
{
  const GArray *words = power == -1 ? get_vocabulary ()->words : get_vocabulary ()->raised;
  GlassOp op = power == -1 ? glass_op_get_info (self->op)->inverse : self->op;

  for (guint i = 0; i < words->len; i++) {
    const GlassWord *word = &g_array_index (words, GlassWord, i);

    if (word->op == op && (power == -1 || *word->power - '0' == power))
      return word;
  }
  return NULL;
}

gboolean
glass_word_is_prose (const GlassWord *self)
{
  return self->kind == GLASS_TOKEN_CONVERT || self->kind == GLASS_TOKEN_LOOSE ||
         self->op == GLASS_OP_DIVIDE || self->op == GLASS_OP_I || self->op == GLASS_OP_TAU ||
         self->op == GLASS_OP_PHI;
}

const GlassWord *
glass_word_for_sign (gunichar c)
{
  if (c == GLASS_CHAR_TIMES || c == GLASS_CHAR_DIVIDE)
    return &signs[c == GLASS_CHAR_TIMES ? '*' : '/'];
  return c < G_N_ELEMENTS (signs) && signs[c].spelling != NULL ? &signs[c] : NULL;
}

gboolean
glass_char_acts_on_operand (gunichar c)
{
  const GlassWord *word = glass_word_for_sign (c);

  if (word == NULL)
    return c == 0x00b0 /* ° */ || glass_char_lower_superscript (c) != 0;
  return word->kind == GLASS_TOKEN_POSTFIX || glass_token_kind_is_operator (word->kind);
}

/* Whether the character of a spelling at @p is that of @glyph, in either letter case. */
static gboolean
is_same_char (const char *p, const GlassGlyph *glyph)
{
  return (guchar) *p < 0x80 ? (gunichar) *p == glass_char_to_ascii_lower (glyph->c)
                            : g_utf8_get_char (p) == glyph->c;
}

const GlassGlyph *
glass_spelling_match (const char *spelling, const GlassGlyph *start)
{
  const GlassGlyph *end = start;

  for (const char *p = spelling; *p != '\0'; p = g_utf8_next_char (p)) {
    /* A space can be left out beside a sign, as in "as% of". */
    if (*p == ' ' && (end->c == ' ' || (p > spelling && p[-1] == '%') || p[1] == '%'))
      end = glass_glyph_skip_spaces (end);
    else if (!is_same_char (p, end++))
      return NULL;
  }
  return glass_char_is_letter (end[-1].c) && (glass_char_is_letter (end->c) || end->c == '_') ? NULL
                                                                                              : end;
}

/* Whether a name or a number continues past @end, so that "sine" does not match "sin". */
static gboolean
runs_on (const GlassGlyph *end)
{
  if (glass_glyph_is_digit (end - 1))
    return glass_glyph_is_digit (end) || end->c == '.' || end->c == ',';
  if (end[-1].c >= 0x80 || !glass_char_is_letter (end[-1].c))
    return FALSE;

  /* The x of "pix2" is a times sign. */
  return end->c == '_' ||
         (glass_char_is_letter (end->c) && !(end->c == 'x' && glass_glyph_is_digit (end + 1)));
}

/* Without its brackets, "atan2" is the inverse tangent of 2. */
static gboolean
lacks_brackets (const GlassWord *word, const GlassGlyph *end)
{
  return word->op == GLASS_OP_ATAN2 && glass_glyph_skip_spaces (end)->c != '(';
}

const GlassWord *
glass_word_match (const GlassGlyph *start, const GlassGlyph **end)
{
  gunichar first = glass_char_to_ascii_lower (start->c);

  /* Only a lower-case i is the imaginary unit. */
  if (start->c == 'I' && !glass_char_is_letter (start[1].c))
    return NULL;

  char initial[6];
  g_unichar_to_utf8 (first, initial);

  for (GSList *link = get_vocabulary ()->by_initial[(guchar) *initial]; link; link = link->next) {
    const GlassWord *word = link->data;
    const char *p = word->spelling;
    const GlassGlyph *glyph = start;

    for (; *p != '\0' && is_same_char (p, glyph); p = g_utf8_next_char (p))
      glyph++;
    if (*p == '\0' && !runs_on (glyph) && !lacks_brackets (word, glyph)) {
      *end = glyph;
      return word;
    }
  }
  return NULL;
}
