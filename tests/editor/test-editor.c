#include "glass-editor.h"
#include "glass-partial-parse.h"
#include "glass-writer.h"
#include "text-support.h"

typedef struct {
  GlassEditor *editor;
  const GlassLocale *locale;
} Desk;

static void
take_step (const ScriptStep *step, gpointer user_data)
{
  Desk *desk = user_data;

  if (step->key != NULL) {
    glass_editor_press (desk->editor, step->key);
  } else if (step->pasted != NULL) {
    g_autoptr (GlassPaste) paste = glass_paste_read (
      step->pasted, strlen (step->pasted), desk->locale, GLASS_READ_MAY_CARRY_ON, NULL, NULL);

    g_assert_nonnull (paste);
    glass_editor_paste (desk->editor, paste, NULL);
  } else {
    for (const char *p = step->typed; *p != '\0'; p = g_utf8_next_char (p))
      glass_editor_type (desk->editor, g_utf8_get_char (p));
  }
}

static GlassPartialParse *
play (const char *script, const GlassLocale *locale)
{
  g_autoptr (GlassEditor) editor = glass_editor_new (locale, NULL);

  play_script (script, take_step, &(Desk){ editor, locale });
  return glass_partial_parse_new (glass_editor_get_text (editor), locale, TRUE);
}

static void
expect_written (const char *const rows[][2], gsize n_rows, const GlassLocale *locale)
{
  for (gsize i = 0; i < n_rows; i++) {
    g_autoptr (GlassPartialParse) partial = play (rows[i][0], locale);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GArray) extents = g_array_new (FALSE, FALSE, sizeof (GlassExtent));

    glass_write_editable (text, partial->tokens, &(GlassStyle){ locale }, extents);
    expect_row (rows[i][0], text->str, rows[i][1]);
  }
}

static void
test_typing (void)
{
  static const char *const rows[][2] = {
    { "12+7*3-4/2", "12 + 7 × 3 − 4 ÷ 2" },
    { "1234567.50", "1,234,567.50" },
    { "1,5*4", "1.5 × 4" },
    { "48 500", "48,500" },
    { "007", "007" },
    { "{0}{0}{7}", "7" },
    { "12x3", "12 × 3" },
    { "2pi", "2π" },
    { "2SIN(30)", "2 sin(30)" },
    { "max(1,2)", "max(1; 2)" },
    { "log(1024)", "log(1024)" },
    { "$5+6 $", "$5 + 6 $" },
    { "1½", "1½" },
    { "2024-01-15", "2024-01-15" },
    { "=2024-1-15", "2,024 − 1 − 15" },
    { "2024{subtract}1{subtract}15", "2,024 − 1 − 15" },
    { "12{divide}4{divide}2024", "12 ÷ 4 ÷ 2,024" },
    { "2+@3", "2 + @ 3" },
    { "1+\ufffc", "1 + \ufffd" },

    { "5+*3", "5 × 3" },
    { "5*/3", "5 ÷ 3" },
    { "5-+3", "5 + 3" },
    { "5*-+3", "5 + 3" },
    { "5 mod *3", "5 mod × 3" },
    { "5{mod}{multiply}3", "5 × 3" },
    { "5 g to /kg", "5 g to /kg" },
    { "5 g to {divide}kg", "5 g to /kg" },
    { "7//2", "7 div 2" },
    { "3{factorial}{factorial}", "3! !" },
    { "3/4 in", "(3 ÷ 4) in" },
    { "1/20 ms to Hz", "1 ÷ (20 ms) to Hz" },
    { "3 per 100 km", "3 per 100 km" },
    { "0xF0^0xF", "0xF0 xor 0xF" },
    { "0xF0{power}2", "0xF0**2" },
    { "0xF0^2", "0xF0^2" },
    { "10h to dec", "0x10 to dec" },
    { "7*-2", "7 × −2" },
    { "5--3", "5 − −3" },
    { "2**10", "2^10" },
    { "2***10", "2 × 10" },
    { "2××10", "2 × 10" },
    { "2^+3", "2^+3" },
    { "1e+3", "1e3" },
    { "*5", "0 × 5" },
    { "-5", "−5" },
  };

  expect_written (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_keys (void)
{
  static const char *const rows[][2] = {
    { "{point}", "0." },
    { "${point}5", "$0.5" },
    { "(2){point}5", "(2) × 0.5" },
    { "1{point}2{point}3", "1.23" },
    { "1{point}{add}2", "1. + 2" },
    { "2{multiply}{multiply}3", "2 × 3" },
    { "2{root}{add}3", "2 + 3" },
    { "2{e}{subtract}3", "2 × e − 3" },
    { "2{e}3", "2 × e × 3" },
    { "8{root}3", "8 ʸ√ 3" },
    { "2{power-of}3", "2 yˣ 3" },
    { "8{log-base}2", "8 logᵧ 2" },

    { "{square}", "0²" },
    { "3{add}{square}", "3²" },
    { "({square}", "(" },
    { "3{square}{cube}", "(3²)³" },
    { "4{reciprocal}", "4⁻¹" },
    { "8/{reciprocal}4", "8 ÷ (1 ÷ 4" },
    { "2{cube}{sqrt}8", "2³ √(8" },

    { "{sin}30", "sin(30" },
    { "2{sin}30", "2 sin(30" },
    { "2{exp10}3", "2 × 10^(3" },
    { "1+30{sin}+", "1 + sin(30) +" },
    { "(1+8){sqrt}{square}", "√(1 + 8)²" },
    { "2π{exp2}*", "2 × 2^(π) ×" },

    { "2{ee}3", "2e3" },
    { "{ee}3", "1e3" },
    { "2{ee}-3", "2e−3" },
    { "2{ee}3{ee}", "2e3" },
    { "2{ee}3{point}", "2e3" },
    { "π{ee}3", "π × 1e3" },
    { "2{ee}3{sign}", "2e−3" },
    { "2{ee}{sign}3{sign}", "2e3" },

    { "5{sign}", "−5" },
    { "5{sign}{sign}", "5" },
    { "{sign}5", "−5" },
    { "{sign}{sign}", "" },
    { "5-3{sign}", "5 − −3" },
    { "5*-3{sign}", "5 × 3" },
    { "2π{sign}", "2 × −π" },
    { "1+sin(30)!{sign}", "1 + −sin(30)!" },
    { "5{sign}{square}", "(−5)²" },
    { "{sign}5^2", "(−5)^2" },
    { "5{sign}**2", "(−5)^2" },
    { "5{sign}+2^2", "−5 + 2^2" },
    { "8{sign}{cbrt}+", "∛(−8) +" },
    { "5{sign}x3^2", "−5 × 3^2" },
    { "5{sign}{sin}3^2", "−5 sin(3^2" },
    { "{sign}{pi}{square}", "(−π)²" },
    { "{sign}(1+2){square}", "−(1 + 2)²" },
    { "-5{square}", "−5²" },

    { "123{delete}", "12" },
    { "2+sin({delete}", "2 +" },
    { "2{asinh}{delete}", "2" },
    { "2*pi{delete}", "2 ×" },
    { "5 mod {delete}", "5" },
    { "8{log-base}{delete}", "8" },
    { "2+foo{delete}", "2 + fo" },
    { "{delete}", "" },
  };

  expect_written (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_comma_locale (void)
{
  static const char *const rows[][2] = {
    { "1234{point}5", "1.234,5" }, { "1{point}234", "1,234" },      { "3.5*2", "3,5 × 2" },
    { "1.234,5", "1.234,5" },      { "max(1,5;2)", "max(1,5; 2)" }, { "5,", "5," },
    { "1,5{point}5", "1,55" },     { "1,5+<2.5>", "1,5 + 2,5" },
  };

  expect_written (rows, G_N_ELEMENTS (rows), &german);
}

static void
test_paste (void)
{
  static const char *const rows[][2] = {
    { "<3+4>", "3 + 4" },
    { "2*<3+4>", "2 × (3 + 4)" },
    { "2*<sqrt(4)>", "2 × sqrt(4)" },
    { "50+<10%>", "50 + 10%" },
    { "2^<-3>", "2^(−3)" },
    { "<-3>{square}", "(−3)²" },
    { "1.5+<2,5>", "1.5 + 2.5" },
    { "2e-<3>", "2 × e − 3" },
    { "max(1,<234>", "max(1; 234" },
    { "12<34>", "12" },
    { "12.<34>", "12." },
    { "12<($5)>", "12" },
    { "12<-5>", "12 − 5" },
    { "12<*2+1>", "12 × 2 + 1" },
    { "12+</2>", "12 ÷ 2" },
    { "<*2>", "" },
    { "$5+<€5>", "$5 + €5" },
    { "<1\n2\n(3)>", "1 + 2 + (−3)" },
    { "<100\t10%>", "100 + (10%)" },
    { "<1\n2>+3", "1 + 2 + 3" },
    { "<1\n2>*3", "(1 + 2) × 3" },
    { "<1\n2>x3", "(1 + 2) × 3" },
    { "<1\n2>{sqrt}+", "√(1 + 2) +" },
    { "<1\n2>{sign}", "−(1 + 2)" },
    { "9-<1\n2>", "9 − (1 + 2)" },
  };

  expect_written (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_drafts (void)
{
  static const char *const states[] = { "empty", "whole", "unfinished", "doubtful", "wrong" };
  static const char *const rows[][2] = {
    { "", "empty" },
    { "-(", "empty" },
    { "si", "empty" },
    { "sin(", "empty" },
    { "$", "empty" },
    { "2+", "whole 2" },
    { "2*(3+", "whole 2 3 *" },
    { "max(1;", "whole 1 max" },
    { "1,0", "whole 1.0" },
    { "1e", "whole 1 e *" },
    { "1,", "unfinished 1" },
    { "1,000,0", "unfinished 1000" },
    { "1,000,00", "unfinished 1000" },
    { "48 50", "unfinished 48" },
    { "2+si", "unfinished 2" },
    { "2+sin(", "unfinished 2" },
    { "2+sin(co", "unfinished 2" },
    { "2{ee}-", "unfinished 2" },
    { "10⁻", "unfinished 10" },
    { "ncr(52", "unfinished" },
    { "log(1,024", "doubtful" },
    { "1.2.3", "wrong" },
    { "2+@", "wrong" },
    { "foo+1", "wrong" },
    { "2)", "wrong" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GlassPartialParse) partial = play (rows[i][0], &english);
    g_autofree char *tree = partial->tree != NULL ? describe_tree (partial->tree) : NULL;
    g_autofree char *got = g_strjoin (" ", states[partial->state], tree, NULL);

    expect_row (rows[i][0], got, rows[i][1]);
  }
}

static void
test_key_table (void)
{
  const GlassKey *key;

  for (guint i = 0; (key = glass_key_get_nth (i)) != NULL; i++) {
    g_assert_true (glass_key_find (key->name) == key);
    g_assert_true (key->second == NULL || glass_key_find (key->second) != NULL);
  }

  g_assert_cmpstr (glass_key_find ("*")->name, ==, "multiply");
  g_assert_cmpstr (glass_key_find ("×")->name, ==, "multiply");
  g_assert_cmpstr (glass_key_find ("−")->name, ==, "subtract");
  g_assert_cmpstr (glass_key_find (".")->name, ==, "point");
  g_assert_null (glass_key_find (""));
  g_assert_null (glass_key_find ("\xff"));
  g_assert_null (glass_key_find ("plus"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/editor/typing", test_typing);
  g_test_add_func ("/editor/keys", test_keys);
  g_test_add_func ("/editor/comma-locale", test_comma_locale);
  g_test_add_func ("/editor/paste", test_paste);
  g_test_add_func ("/editor/drafts", test_drafts);
  g_test_add_func ("/editor/key-table", test_key_table);
  return g_test_run ();
}
