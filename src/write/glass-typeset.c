#include "glass-typeset.h"

#include "glass-radix.h"

/* Powers of powers beyond this depth would be too small to read, so they keep their "^". */
#define MAX_LEVEL 3

#define DIGITS "0123456789"

/* Results */

static void
replace (GlassMath *math, guint start, guint end, const char *text)
{
  glass_math_add_span (math, (GlassMathSpan){ GLASS_SPAN_REPLACED, start, end, text });
}

/* The length of the "e+60" at @p, or 0 if there is none. @p follows a digit. */
static guint
measure_exponent (const char *p)
{
  if (*p != 'e')
    return 0;

  guint before_digits = g_str_has_prefix (p, "e−") ? strlen ("e−") : 1 + (p[1] == '+');
  guint n_digits = strspn (p + before_digits, DIGITS);
  return n_digits > 0 ? before_digits + n_digits : 0;
}

/* The length of the "√12" or "√(1+√5)" at @p, or 0 if there is none. */
static guint
measure_root (const char *p)
{
  if (!g_str_has_prefix (p, "√") && !g_str_has_prefix (p, "∛"))
    return 0;

  guint length = strlen ("√");
  if (p[length] != '(')
    return length + strspn (p + length, DIGITS);

  for (int depth = 0; p[length] != '\0';) {
    depth += glass_char_get_bracket_step (p[length++]);
    if (depth == 0)
      break;
  }
  return length;
}

static void
typeset_value (GlassMath *math, guint start, guint end)
{
  const char *text = math->text->str;

  for (guint i = start; i < end; i++) {
    guint exponent = i > start && g_ascii_isdigit (text[i - 1]) ? measure_exponent (text + i) : 0;
    guint root = measure_root (text + i);

    if (exponent > 0) {
      guint power = i + 1 + (text[i + 1] == '+');

      replace (math, i, power, "×10");
      glass_math_add_span (math,
                           (GlassMathSpan){ GLASS_SPAN_RAISED, power, MIN (i + exponent, end) });
    } else if (root > 0) {
      if (g_str_has_prefix (text + i, "∛") && i > start && g_ascii_isdigit (text[i - 1]))
        glass_math_add_span (math, (GlassMathSpan){ GLASS_SPAN_BRACKETED, i, i + root });
      glass_math_add_span (math, (GlassMathSpan){ GLASS_SPAN_ROOT, i, i + root });
    }
  }
}

void
glass_typeset_append_value (GlassMath *math, const char *text)
{
  guint start = math->text->len;

  g_string_append (math->text, text);
  typeset_value (math, start, math->text->len);
}

/* Expressions */

/* A "place" counts the tokens of the range, and then the closing brackets that were added. */
typedef struct {
  GlassMath *math;
  const GlassToken *first;
  const GlassTokens *tokens;
  const GArray *extents;
  guint n_places;
  gboolean hides_brackets;
} Typesetter;

static const GlassToken *
get_token (const Typesetter *self, guint place)
{
  static const GlassToken added = { GLASS_TOKEN_CLOSE }, none = { GLASS_TOKEN_INVALID };

  return place < self->extents->len ? self->first + place : place < self->n_places ? &added : &none;
}

static gboolean
is_kind (const Typesetter *self, guint place, GlassTokenKind kind)
{
  return get_token (self, place)->kind == kind;
}

static GlassExtent
get_extent (const Typesetter *self, guint place)
{
  guint added_at = self->math->text->len - (self->n_places - place);

  return place < self->extents->len ? g_array_index (self->extents, GlassExtent, place)
                                    : (GlassExtent){ added_at, added_at + 1 };
}

static void
add_span (const Typesetter *self, GlassMathSpanKind kind, guint first, guint end, const char *text)
{
  glass_math_add_span (self->math, (GlassMathSpan){ kind, get_extent (self, first).start,
                                                    get_extent (self, end - 1).end, text });
}

static gboolean
follows_operand (const Typesetter *self, guint place)
{
  return place > 0 && glass_tokens_follows_operand (
                        self->tokens, self->first + place - glass_tokens_get (self->tokens, 0));
}

/* The next four follow the rules of glass-parser.c. Each returns the place after what begins at
 * @place, which may be unfinished or missing. */

static guint skip_postfix (const Typesetter *self, guint place);

static guint
skip_signs (const Typesetter *self, guint place)
{
  while (is_kind (self, place, GLASS_TOKEN_SIGN))
    place++;
  return place;
}

static guint
skip_primary (const Typesetter *self, guint place)
{
  const GlassToken *token = get_token (self, place);

  if (token->kind == GLASS_TOKEN_FUNCTION)
    return is_kind (self, place + 1, GLASS_TOKEN_OPEN)
             ? skip_primary (self, place + 1)
             : skip_postfix (self, skip_signs (self, place + 1));
  if (token->kind != GLASS_TOKEN_OPEN)
    return place + (glass_token_starts_operand (token) ||
                    (token->kind == GLASS_TOKEN_INVALID && place < self->n_places));

  guint depth = 0;
  do {
    depth += is_kind (self, place, GLASS_TOKEN_OPEN) - is_kind (self, place, GLASS_TOKEN_CLOSE);
  } while (++place < self->n_places && depth > 0);
  return place;
}

static gboolean
is_degree_mark (const Typesetter *self, guint place)
{
  return glass_token_is (get_token (self, place), GLASS_TOKEN_POSTFIX, GLASS_OP_DEGREES);
}

static guint
skip_postfix (const Typesetter *self, guint place)
{
  guint end = skip_primary (self, place);

  /* The second case is the 30 of 12°30′. */
  while (end > place &&
         (glass_token_is_postfix (get_token (self, end)) ||
          (is_degree_mark (self, end - 1) && is_kind (self, end, GLASS_TOKEN_NUMBER) &&
           is_degree_mark (self, end + 1))))
    end++;
  return end;
}

static guint
skip_exponent (const Typesetter *self, guint place)
{
  guint end = skip_postfix (self, skip_signs (self, place));

  return end > place && is_kind (self, end, GLASS_TOKEN_POWER) ? skip_exponent (self, end + 1)
                                                               : end;
}

static gboolean
is_base (const Typesetter *self, guint end)
{
  return is_kind (self, end, GLASS_TOKEN_POWER) || glass_token_is_postfix (get_token (self, end));
}

static void
hide_brackets (const Typesetter *self, guint first, guint end)
{
  if (self->hides_brackets && end > first + 2 && is_kind (self, first, GLASS_TOKEN_OPEN) &&
      skip_primary (self, first) == end) {
    add_span (self, GLASS_SPAN_REPLACED, first, first + 1, "");
    add_span (self, GLASS_SPAN_REPLACED, end - 1, end, "");
  }
}

/* Raising the 3 of 2²^3 would show 2²³, and that of 1 1/2^3 would cube only the 2. */
static gboolean
can_raise (const Typesetter *self, guint place)
{
  const GlassToken *token = get_token (self, place);

  return glass_token_is (token, GLASS_TOKEN_POWER, GLASS_OP_POWER) && !token->may_be_xor &&
         follows_operand (self, place) && token[-1].kind != GLASS_TOKEN_SUPERSCRIPT &&
         token[-1].literal == GLASS_LITERAL_NUMERAL;
}

/* Returns the place after the exponent. */
static guint
raise_power (const Typesetter *self, guint place)
{
  guint end = skip_exponent (self, place + 1);

  if (end == place + 1) {
    add_span (self, GLASS_SPAN_RAISED, place, end, NULL);
    add_span (self, GLASS_SPAN_FAINT, place, end, NULL);
    add_span (self, GLASS_SPAN_REPLACED, place, end, "□");
  } else {
    add_span (self, GLASS_SPAN_REPLACED, place, place + 1, "");
    add_span (self, GLASS_SPAN_RAISED, place + 1, end, NULL);
    hide_brackets (self, place + 1, end);
  }
  return end;
}

static void
bar_root (const Typesetter *self, guint place, gboolean is_cube)
{
  guint end = skip_primary (self, place);

  /* A power must not seem to be under the bar, nor the 3 of 2∛8 to be a power of the 2. */
  if (is_base (self, end) || (is_cube && follows_operand (self, place)))
    add_span (self, GLASS_SPAN_BRACKETED, place, end, NULL);
  add_span (self, GLASS_SPAN_ROOT, place, end, NULL);
  replace (self->math, get_extent (self, place).start,
           end > place + 1 ? get_extent (self, place + 1).start : get_extent (self, place).end,
           is_cube ? "∛" : "√");
  hide_brackets (self, place + 1, end);
}

/* Whether the operand at @place means the same if it is written as a product, as 2×10³ is. */
static gboolean
may_be_product (const Typesetter *self, guint place)
{
  if (is_base (self, place + 1))
    return FALSE;

  while (place > 0 && is_kind (self, place - 1, GLASS_TOKEN_SIGN) &&
         !follows_operand (self, place - 1))
    place--;
  if (place == 0)
    return TRUE;

  const GlassToken *before = get_token (self, place - 1);
  return before->kind == GLASS_TOKEN_PRODUCT
           ? before->word->op == GLASS_OP_MULTIPLY
           : before->kind != GLASS_TOKEN_FUNCTION && before->kind != GLASS_TOKEN_POWER;
}

static void
typeset_number (const Typesetter *self, guint place)
{
  const GlassToken *token = get_token (self, place);
  GlassExtent extent = get_extent (self, place);
  const char *text = self->math->text->str;
  gboolean has_exponent = FALSE;

  if (token->kind == GLASS_TOKEN_NUMBER &&
      glass_radix_of (glass_tokens_get_text (self->tokens, token)) != 10)
    return;

  for (guint i = extent.start + 1; i < extent.end; i++)
    has_exponent |= g_ascii_isdigit (text[i - 1]) && measure_exponent (text + i) > 0;
  if (has_exponent && text[extent.start] != '(' && !may_be_product (self, place))
    add_span (self, GLASS_SPAN_BRACKETED, place, place + 1, NULL);
  typeset_value (self->math, extent.start, extent.end);
}

/* Within an exponent, the spaces round a sign would pull it apart. */
static void
tighten (const Typesetter *self, guint place)
{
  GlassExtent extent = get_extent (self, place);
  const char *text = self->math->text->str;

  if (!g_ascii_isalpha (text[extent.start]) && text[extent.start - 1] == ' ' &&
      text[extent.end] == ' ') {
    replace (self->math, extent.start - 1, extent.start, "");
    replace (self->math, extent.end, extent.end + 1, "");
  }
}

static void
typeset (GlassMath *math, const GlassTokens *tokens, GlassRange range, const GArray *extents,
         gboolean hides_brackets)
{
  if (extents->len == 0 || math->text->len > GLASS_MAX_TYPESET_LENGTH)
    return;

  guint n_added = math->text->len - g_array_index (extents, GlassExtent, extents->len - 1).end;
  Typesetter self = {
    math,          glass_tokens_get (tokens, range.first), tokens, extents, extents->len + n_added,
    hides_brackets
  };
  guint exponent_ends[MAX_LEVEL], level = 0;

  for (guint place = 0; place < extents->len; place++) {
    const GlassToken *token = get_token (&self, place);
    gboolean is_cube = glass_token_is (token, GLASS_TOKEN_FUNCTION, GLASS_OP_CBRT);

    while (level > 0 && exponent_ends[level - 1] <= place)
      level--;

    if (token->kind == GLASS_TOKEN_NUMBER || token->kind == GLASS_TOKEN_HELD)
      typeset_number (&self, place);
    else if (is_cube || glass_token_is (token, GLASS_TOKEN_FUNCTION, GLASS_OP_SQRT))
      bar_root (&self, place, is_cube);
    else if (level < MAX_LEVEL && can_raise (&self, place))
      exponent_ends[level++] = raise_power (&self, place);
    else if (level > 0 && glass_token_is_operator (token))
      tighten (&self, place);
  }
}

void
glass_typeset_editable (GlassMath *math, const GlassTokens *tokens, const GArray *extents)
{
  typeset (math, tokens, glass_tokens_get_range (tokens), extents, FALSE);
}

GlassMath *
glass_typeset_closed (const GlassTokens *tokens, GlassRange range, const GlassStyle *style)
{
  GlassMath *math = glass_math_new ("");
  g_autoptr (GArray) extents = g_array_new (FALSE, FALSE, sizeof (GlassExtent));

  range = glass_write_closed_with_extents (math->text, tokens, range, style, extents);
  typeset (math, tokens, range, extents, TRUE);
  return math;
}
