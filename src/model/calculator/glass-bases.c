#include "glass-bases.h"

#include "glass-format.h"
#include "glass-radix.h"

/* No window has room for more of the last digits. */
#define MAX_SHOWN_DIGITS 96

#define HEX_DIGITS_IN_64_BITS 16

/* The lowest 64 bits of an integer, in two's complement. */
static guint64
get_low_bits (const GlassAnswer *answer)
{
  gsize length = strlen (answer->hex);
  guint64 bits =
    g_ascii_strtoull (answer->hex + length - MIN (length, HEX_DIGITS_IN_64_BITS), NULL, 16);

  return answer->negative ? -bits : bits;
}

static guint64
get_mask (GlassArithmetic word)
{
  return G_MAXUINT64 >> (64 - word.word_size);
}

static gboolean
is_negative_in (guint64 bits, GlassArithmetic word)
{
  return word.is_signed && (bits >> (word.word_size - 1) & 1) != 0;
}

static guint64
wrap (guint64 bits, GlassArithmetic word)
{
  return is_negative_in (bits, word) ? bits | ~get_mask (word) : bits & get_mask (word);
}

gboolean
glass_bases_wraps (const GlassAnswer *answer, GlassArithmetic word)
{
  if (answer->hex == NULL || word.word_size == 0)
    return FALSE;

  guint64 bits = get_low_bits (answer);
  return strlen (answer->hex) > HEX_DIGITS_IN_64_BITS || wrap (bits, word) != bits ||
         is_negative_in (bits, word) != answer->negative;
}

/* The same bits as @hex, with @n_bits to a digit. */
static char *
regroup (const char *hex, guint n_bits)
{
  GString *digits = g_string_new (NULL);
  guint waiting = 0, n_waiting = 0;

  for (gsize i = strlen (hex); i > 0 || waiting != 0 || digits->len == 0;) {
    if (n_waiting < n_bits) {
      waiting |= (i > 0 ? g_ascii_xdigit_value (hex[--i]) : 0) << n_waiting;
      n_waiting += 4;
    }
    g_string_append_c (digits, '0' + (waiting & ((1U << n_bits) - 1)));
    waiting >>= n_bits;
    n_waiting -= n_bits;
  }
  return g_strreverse (g_string_free (digits, FALSE));
}

static char *
write_word (guint64 bits, GlassArithmetic word)
{
  return g_strdup_printf ("%" G_GINT64_MODIFIER "X", bits & get_mask (word));
}

GlassAnswer *
glass_bases_rewrite (GlassAnswer *answer, guint base, GlassArithmetic word)
{
  if (base == 10 || answer->hex == NULL || glass_bases_wraps (answer, word))
    return glass_answer_ref (answer);

  g_autofree char *hex =
    word.word_size > 0 ? write_word (get_low_bits (answer), word) : g_strdup (answer->hex);
  g_autofree char *digits = base == 16 ? g_strdup (hex) : regroup (hex, base == 8 ? 3 : 1);
  g_autofree char *number = g_strconcat (answer->negative && word.word_size == 0 ? "-" : "",
                                         glass_radix_get_prefix (base), digits, NULL);
  GlassAnswer fields = *answer;

  fields.type.shape = base == 16  ? GLASS_NUMBER_HEX
                      : base == 8 ? GLASS_NUMBER_OCT
                                  : GLASS_NUMBER_BIN;
  fields.number = fields.full = number;
  fields.exact = TRUE;
  return glass_answer_copy (&fields);
}

/* A @group of 0 is for decimal digits, which are grouped as in @locale. */
static char *
show_digits (const char *digits, gboolean is_negative, gsize group, const GlassLocale *locale)
{
  gsize length = strlen (digits), n_shown = MIN (length, MAX_SHOWN_DIGITS);
  g_autoptr (GString) shown = g_string_new (digits + length - n_shown);

  for (gsize i = n_shown; group > 0 && i > group; i -= group)
    g_string_insert_c (shown, i - group, ' ');

  g_autofree char *decimal = group == 0 ? glass_format_show (shown->str, locale) : NULL;
  return g_strconcat (is_negative ? "−" : "", n_shown < length ? "…" : "",
                      decimal != NULL ? decimal : shown->str, NULL);
}

static void
show_bits (const char *hex, gboolean is_negative, GlassReadout *readout)
{
  g_autofree char *octal = regroup (hex, 3);
  g_autofree char *binary = regroup (hex, 1);

  readout->bases[GLASS_BASE_HEX] = show_digits (hex, is_negative, 4, NULL);
  readout->bases[GLASS_BASE_OCT] = show_digits (octal, is_negative, 3, NULL);
  readout->bases[GLASS_BASE_BIN] = show_digits (binary, is_negative, 4, NULL);
}

void
glass_bases_show (const GlassAnswer *answer, GlassArithmetic word, const GlassLocale *locale,
                  GlassReadout *readout)
{
  static const GlassAnswer zero = { .decimal = "0", .hex = "0" };

  answer = answer != NULL ? answer : &zero;
  if (answer->hex == NULL)
    return;

  readout->bits = get_low_bits (answer);
  if (word.word_size == 0) {
    show_bits (answer->hex, answer->negative, readout);
    readout->bases[GLASS_BASE_DEC] =
      show_digits (answer->decimal + answer->negative, answer->negative, 0, locale);
    return;
  }

  /* In a word, a negative number shows its bits in every base but ten. */
  guint64 bits = readout->bits = wrap (readout->bits, word);
  gboolean is_negative = is_negative_in (bits, word);
  g_autofree char *hex = write_word (bits, word);
  g_autofree char *decimal = g_strdup_printf ("%" G_GUINT64_FORMAT, is_negative ? -bits : bits);

  show_bits (hex, FALSE, readout);
  readout->bases[GLASS_BASE_DEC] = show_digits (decimal, is_negative, 0, locale);
}
