#include "glass-integer.h"

#include "glass-format.h"
#include "glass-radix.h"

#define LIMB_BITS 32
#define TOP (GLASS_INTEGER_LIMBS - 1) /* holds only the sign */

/* No window has room for more of the last digits. */
#define MAX_SHOWN_DIGITS 96

static gboolean
get_bit (const GlassInteger *self, guint bit)
{
  return (self->limbs[bit / LIMB_BITS] >> bit % LIMB_BITS & 1) != 0;
}

static void
multiply_add (GlassInteger *self, guint factor, guint64 carry)
{
  for (guint i = 0; i < GLASS_INTEGER_LIMBS; i++) {
    carry += (guint64) self->limbs[i] * factor;
    self->limbs[i] = (guint32) carry;
    carry >>= LIMB_BITS;
  }
}

static void
negate (GlassInteger *self)
{
  for (guint i = 0; i < GLASS_INTEGER_LIMBS; i++)
    self->limbs[i] = ~self->limbs[i];
  multiply_add (self, 1, 1);
}

static void
wrap (GlassInteger *self, gboolean is_signed)
{
  guint size = self->word.word_size;

  if (size == 0)
    return;

  guint32 fill = is_signed && get_bit (self, size - 1) ? G_MAXUINT32 : 0;
  for (guint i = size / LIMB_BITS; i < GLASS_INTEGER_LIMBS; i++) {
    guint32 kept = i == size / LIMB_BITS ? (1U << size % LIMB_BITS) - 1 : 0;

    self->limbs[i] = (self->limbs[i] & kept) | (fill & ~kept);
  }
}

gboolean
glass_integer_init (GlassInteger *self, const GlassAnswer *answer, GlassArithmetic word)
{
  const char *text = answer != NULL ? answer->full : "0";
  gboolean is_negative = *text == '-';
  guint base = glass_radix_of (text + is_negative);

  /* Rounded digits can look whole. */
  if (answer != NULL && !answer->exact && g_str_equal (answer->full, answer->text))
    return FALSE;

  *self = (GlassInteger){ .word = word };
  for (const char *p = text + is_negative + (base != 10 ? 2 : 0); *p != '\0'; p++) {
    guint digit = g_ascii_xdigit_value (*p);

    multiply_add (self, base, digit);
    if (digit >= base || self->limbs[TOP] != 0)
      return FALSE;
  }
  if (is_negative)
    negate (self);
  wrap (self, word.is_signed);
  return TRUE;
}

gboolean
glass_integer_wraps (const GlassAnswer *answer, GlassArithmetic word)
{
  GlassInteger whole, held;

  return glass_integer_init (&whole, answer, (GlassArithmetic){ 0 }) &&
         glass_integer_init (&held, answer, word) &&
         memcmp (whole.limbs, held.limbs, sizeof held.limbs) != 0;
}

void
glass_integer_flip (GlassInteger *self, guint bit)
{
  self->limbs[bit / LIMB_BITS] ^= 1U << bit % LIMB_BITS;
  wrap (self, self->word.is_signed);
}

/* Appends at most @limit digits, lowest first, and says whether there is a minus. In a word, a
 * negative number shows its bits in every base but ten. */
static gboolean
write_backwards (GlassInteger rest, guint base, gsize limit, GString *digits)
{
  guint length = GLASS_INTEGER_LIMBS;

  if (base != 10)
    wrap (&rest, FALSE);

  gboolean is_negative = get_bit (&rest, GLASS_INTEGER_LIMBS * LIMB_BITS - 1);
  if (is_negative)
    negate (&rest);

  do {
    guint64 remainder = 0;

    for (guint i = length; i > 0; i--) {
      remainder = remainder << LIMB_BITS | rest.limbs[i - 1];
      rest.limbs[i - 1] = remainder / base;
      remainder %= base;
    }
    g_string_append_c (digits, "0123456789ABCDEF"[remainder]);
    while (length > 0 && rest.limbs[length - 1] == 0)
      length--;
  } while (length > 0 && digits->len < limit);
  return is_negative;
}

char *
glass_integer_to_string (const GlassInteger *self, guint base)
{
  g_autoptr (GString) digits = g_string_new (NULL);
  const char *sign = write_backwards (*self, base, G_MAXSIZE, digits) ? "-" : "";
  const char *prefix = base == 16 ? "0x" : base == 8 ? "0o" : base == 2 ? "0b" : "";

  return g_strconcat (sign, prefix, g_strreverse (digits->str), NULL);
}

static char *
show_in_base (const GlassInteger *self, guint base, const GlassLocale *locale)
{
  g_autoptr (GString) digits = g_string_new (NULL);
  gboolean is_negative = write_backwards (*self, base, MAX_SHOWN_DIGITS + 1, digits);
  const char *cut = digits->len > MAX_SHOWN_DIGITS ? "…" : "";
  gsize group = base == 8 ? 3 : 4;

  g_string_truncate (digits, MAX_SHOWN_DIGITS);
  for (gsize i = group; base != 10 && i < digits->len; i += group + 1)
    g_string_insert_c (digits, i, ' ');
  g_strreverse (digits->str);

  g_autofree char *grouped = base == 10 ? glass_format_show (digits->str, locale) : NULL;
  return g_strconcat (is_negative ? "−" : "", cut, base == 10 ? grouped : digits->str, NULL);
}

void
glass_integer_show (const GlassInteger *self, const GlassLocale *locale, GlassReadout *readout)
{
  static const guint bases[GLASS_N_BASES] = { 16, 10, 8, 2 };

  for (GlassBase base = 0; base < GLASS_N_BASES; base++)
    readout->bases[base] = show_in_base (self, bases[base], locale);
  readout->bits = (guint64) self->limbs[1] << LIMB_BITS | self->limbs[0];
}
