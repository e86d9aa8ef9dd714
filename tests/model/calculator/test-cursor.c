/* The cursor, the selection, undo and the spoken sum. */

#include "glass-undo.h"
#include "model-support.h"

/* The sum line with "|" at the cursor and "[" at the anchor, then " → " and the number line. */
static char *
describe (const GlassReadout *readout)
{
  GString *text = g_string_new (readout->expression);

  if (readout->cursor >= 0)
    g_string_insert_c (text, readout->cursor, '|');
  if (readout->anchor != readout->cursor)
    g_string_insert_c (text, readout->anchor + (readout->anchor > readout->cursor), '[');
  g_string_append_printf (text, " → %s", readout->number);
  return g_string_free (text, FALSE);
}

static void
expect_rows (const char *const rows[][2], gsize n_rows, const GlassLocale *locale,
             char *(*observe) (GlassCalculator *calculator))
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (locale);

  for (gsize i = 0; i < n_rows; i++) {
    play (calculator, "{clear}{mc}");
    play (calculator, rows[i][0]);

    g_autofree char *got = observe (calculator);
    expect_row (rows[i][0], got, rows[i][1]);
  }
}

static char *
dup_display (GlassCalculator *calculator)
{
  return describe (glass_calculator_get_readout (calculator));
}

static void
test_moves (void)
{
  static const char *const rows[][2] = {
    { "12+34", "12 + 34| → 46" },
    { "12+34{left}", "12 + 3|4 → 46" },
    { "12+34{left}{left}", "12 + |34 → 46" },
    { "12+34{left}{left}{left}", "12| + 34 → 46" },
    { "12+34{home}{left}", "|12 + 34 → 46" },
    { "12+34{home}{end}{right}", "12 + 34| → 46" },
    { "12 + 34 {left}", "12 + 3|4 → 46" },
    { "{left}{home}{all}", " → 0" },
    { "2*sin(30){home}{right}{right}{right}", "2 × sin(|30) → 1" },
    { "2*pi{left}", "2 × |π → 6.28318530718" },
    { "1/3=+1{home}{right}", "0.333333333333| + 1 → 1.33333333333" },
    { ".5+1{home}{right}", "0.|5 + 1 → 1.5" },
    { "1e+03+1{home}{right}{right}", "1e|3 + 1 → 1,001" },
    { "½+1{home}{right}", "½| + 1 → 1.5" },

    { "1234{left}{left}{left}", "1|,234 → 1,234" },
    { "1,234{left}{left}{left}", "1|,234 → 1,234" },
    { "1234{home}", "|1,234 → 1,234" },
    { "1234{home}{end}", " → 1,234" },
    { "5{m-plus}{clear}{mr}{left}", "|5 → 5" },

    { "1234+56{@0}", "|1,234 + 56 → 1,290" },
    { "1234+56{@3}", "1,2|34 + 56 → 1,290" },
    { "1234+56{@99}", "1,234 + 56| → 1,290" },
    { "2*sin(30){@6}", "2 × |sin(30) → 1" },
    { "2*sin(30){@8}", "2 × sin(|30) → 1" },

    { "12+34{shift-left}{shift-left}", "12 + |34[ → 46" },
    { "12+34{@1}{shift-@6}", "1[2 + 3|4 → 46" },
    { "12+34{@1}{shift-@6}{left}", "1|2 + 34 → 46" },
    { "12+34{@6}{shift-home}{right}", "12 + 3|4 → 46" },
    { "12{all}", "[12| → 12" },

    { "12+34={left}", "12 + 3|4 → 46" },
    { "12+34={@1}", "1|2 + 34 → 46" },
    { "12+34{home}={delete}", "12 + 34| → 46" },
  };

  expect_rows (rows, G_N_ELEMENTS (rows), &english, dup_display);
}

static void
test_edits (void)
{
  static const char *const rows[][2] = {
    { "12+34{left}5", "12 + 35|4 → 366" },
    { "12+34{left}{point}", "12 + 3.|4 → 15.4" },
    { "1+2{home}{right}.", "1.| + 2 → 3" },
    { "1+2{home}1,000*", "1,000 × |1 + 2 → 1,002" },
    { "1,000{left}5", "10,05|0 → 10,050" },
    { "1,000+1{@3}{delete}", "1|00 + 1 → 101" },
    { "1000{home}{delete-forward}", "|000 → 000" },
    { "1000{home}{delete-forward}2", "2|,000 → 2,000" },
    { "12+34{@5}*", "12 × |34 → 408" },
    { "12 + 34{@5}*", "12 × |34 → 408" },
    { "12+34{@5}{delete}", "1,2|34 → 1,234" },
    { "12+345{@2}{delete-forward}", "12|,345 → 12,345" },
    { "2+(3){@4}{delete}5", "25|(3) → 75" },
    { "12+34{home}{delete}", "|12 + 34 → 46" },
    { "12+34{delete-forward}", " → 0" },
    { "12+34={delete-forward}", " → 0" },
    { "2*sin(30{@5}{delete-forward}", "2 × |30 → 60" },
    { "2*sin(30{@9}{delete}", "2 × |30 → 60" },
    { "2*pi+1{@5}{delete-forward}", "2 × |+1 → 2" },
    { "7 mod 4{@1}{delete-forward}", "7|4 → 74" },
    { "2*asinh{@5}{delete-forward}", "2 ×| → 2" },
    { "sin(1){home}a", "a|sin(1) → 90" },
    { "5{m-plus}7=+{mr}{home}{delete-forward}1", "1| + 5 → 6" },
    { "5{m-plus}7=-1{home}{mr}-", "5 − |7 − 1 → −3" },

    { "30+1{@2}{sin}", "sin(30)| + 1 → 1.5" },
    { "1+30{@4}{sin}=", "1 + sin(30) = → 1.5" },
    { "3+1{@1}{square}", "3²| + 1 → 10" },
    { "3+1{@1}{sign}{square}", "(−3)²| + 1 → 10" },
    { "3{home}*", "× |3 → …" },

    { "12+34{all}5", " → 5" },
    { "12+34{@1}{shift-@6}0", "10|4 → 104" },
    { "12+34{shift-left}{delete}", "12 + 3| → 15" },
    { "12+34{shift-left}{delete-forward}", "12 + 3| → 15" },
    { "12+34{@2}{shift-right}{multiply}", "12 × |34 → 408" },

    { "2*3+4{@5}{delete-forward}<1+1>", "2 × (1 + 1)| + 4 → 8" },
    { "2*3+4{@5}{shift-right}<1+1>", "2 × (1 + 1)| + 4 → 8" },
    { "2*3{all}<1+1>", "1 + 1| → 2" },
    { "2*3{@1}<+1>", "2 + 1| × 3 → 5" },
    { "$2{all}<€3>", "€3| → €3.00" },
    { "2+3{left}<4>", "2 + |3 → 5" },
    { "1.5{home}{right}<+4>", "1|.5 → 1.5" },
    { "123{home}{right}{shift-right}<4>", "1[2|3 → 123" },
    { "2+3{all}<*4>", "[2 + 3| → 5" },

    { "1+2*3{@5}{delete}", "1 + |× 3 → …" },
    { "1+2*3{@5}{delete}4", "1 + 4| × 3 → 13" },
    { "2+@{left}", "2 + |@ → …" },
    { "1/0+2={@9}", "1 ÷ 0 + |2 → …" },
    { "1/0+2={left}{left}4", "1 ÷ 4| + 2 → 2.25" },
    { "1/0+2{left}{left}=", "Cannot divide by zero → Error" },
    { "1/0+2{left}{left}=4", "1 ÷ 4| + 2 → 2.25" },
  };
  static const char *const in_german[][2] = {
    { "1234,5{left}{left}{left}0", "12.30|4,5 → 12.304,5" },
    { "1.234,5+1.000{@1}{delete}", "|234,5 + 1.000 → 1.234,5" },
  };

  expect_rows (rows, G_N_ELEMENTS (rows), &english, dup_display);
  expect_rows (in_german, G_N_ELEMENTS (in_german), &german, dup_display);
}

static void
test_selection_text (void)
{
  static const char *const rows[][2] = {
    { "1234,5-6{all}", "1234,5 - 6" },
    { "1234+56{@3}{shift-end}", "34 + 56" },
    { "2^64=*2{all}", "18446744073709551616 × 2" },
    { "12+34{left}", NULL },
  };

  expect_rows (rows, G_N_ELEMENTS (rows), &german, glass_calculator_dup_selection);
}

static void
test_undo (void)
{
  static const char *const rows[][2] = {
    { "1{2}{3}{undo}", " → 12" },
    { "1+2{clear}{undo}", "1 + 2| → 3" },
    { "1+2={undo}", "1 + 2| → 3" },
    { "1+2={undo}{redo}", "1 + 2 = → 3" },
    { "1+2=*5{undo}", "1 + 2 = → 3" },
    { "1/3={clear}{undo}*3=", "0.333333333333 × 3 = → 1" },
    { "4=5={undo}{clear}ans", "ans| → 4" },
    { "1/0={clear}{undo}", "Cannot divide by zero → Error" },
    { "2*<3+4>{undo}", "2 ×| → 2" },
    { "12+34{@1}{shift-@6}0{undo}", "1[2 + 3|4 → 46" },
    { "1+2{3}{undo}{home}{redo}", "1 + 23| → 24" },
    { "1+2{3}{undo}4{redo}", "1 + 24| → 25" },
    { "5{sign}{square}{undo}{cube}", "(−5)³| → −125" },
    { "5{m-plus}{m-plus}{undo}{mr}", " → 5" },
    { "5{m-plus}{mc}{undo}{mr}", " → 5" },
  };

  expect_rows (rows, G_N_ELEMENTS (rows), &english, dup_display);
}

static void
test_undo_and_format (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  play (calculator, "2/3={clear}");
  glass_calculator_set_format (calculator, &(GlassFormat){ GLASS_NOTATION_AUTOMATIC, 3 });
  g_assert_cmpstr (play (calculator, "{undo}")->number, ==, "0.667");
  g_assert_false (play (calculator, "{undo}")->committed);
  g_assert_cmpstr (play (calculator, "{redo}{redo}")->number, ==, "0");
}

static void
test_undo_limits (void)
{
  g_autofree char *large = g_strnfill (GLASS_UNDO_MAX_SIZE / 8, '1');
  const struct {
    const char *texts[2];
    guint n_recorded, n_kept;
  } rows[] = {
    { { "1", "2" }, GLASS_UNDO_MAX_STEPS + 50, GLASS_UNDO_MAX_STEPS },
    { { large, large + 1 }, 12, 11 }, /* what they share costs nothing */
    { { large, "" }, 24, 16 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    GlassUndo *undo = glass_undo_new ();
    guint n_kept = 0;

    for (guint step = 0; step < rows[i].n_recorded; step++)
      glass_undo_record (undo, glass_snapshot_new (rows[i].texts[step % 2], &english, NULL));
    for (const GlassSnapshot *state; (state = glass_undo_travel (undo, FALSE)) != NULL; n_kept++)
      g_assert_true (g_str_equal (state->text, rows[i].texts[n_kept % 2]));
    g_assert_cmpuint (n_kept, ==, rows[i].n_kept);
    glass_undo_free (undo);
  }
}

static char *
dup_spoken (GlassCalculator *calculator)
{
  return g_strdup (glass_calculator_get_readout (calculator)->spoken);
}

static void
test_spoken_sum (void)
{
  static const char *const rows[][2] = {
    { "", "" },
    { "1234.5", "1,234.5" },
    { "12+7*-3/2=", "12 plus 7 times minus 3 divided by 2 equals" },
    { "sin(30)^2", "sine open bracket 30 close bracket to the power of 2" },
    { "3{square}+4{reciprocal}", "3 squared plus 4 to the power of minus 1" },
    { "2{e}+2e-3", "2 times Euler’s number plus 2 times ten to the power of minus 3" },
    { "0-3=^2", "open bracket minus 3 close bracket to the power of 2" },
    { "$5+10%", "$5 plus 10 percent" },
    { "2+si", "2 plus si" },
    { "1/0=", "Cannot divide by zero" },
  };

  expect_rows (rows, G_N_ELEMENTS (rows), &english, dup_spoken);
}

static void
log_outcome_cb (GlassCalculator *calculator, const char *spoken, GString *log)
{
  g_string_append_printf (log, "%s;", spoken);
}

static void
test_committed (void)
{
  static const char *const rows[][2] = {
    { "2+3", "" },
    { "5-8=", "minus 3;" },
    { "2+3==", "5;8;" },
    { "7==", "7;7;" },
    { "=", "0;" },
    { "1/3=", "approximately 0.333333333333;" },
    { "10^20=", "1 times ten to the power of 20;" },
    { "1/0=", "Cannot divide by zero;" },
    { "2+sin(=", "A number is missing after “sin”;" },
    { "2+3={undo}{redo}{angle}{left}", "5;" },
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect (calculator, "committed", G_CALLBACK (log_outcome_cb), log);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    play (calculator, "{clear}");
    g_string_truncate (log, 0);
    play (calculator, rows[i][0]);
    expect_row (rows[i][0], log->str, rows[i][1]);
  }
}

static void
test_long_sum (void)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);
  g_autofree char *terms = repeat_text ("1+", 5000);

  play (calculator, terms);
  const GlassReadout *readout = play (calculator, "{home}7");
  g_assert_true (g_str_has_prefix (readout->expression, "71 + 1") &&
                 g_str_has_suffix (readout->expression, "…"));
  g_assert_cmpint (readout->cursor, ==, 1);
  g_assert_cmpuint (strlen (readout->expression), <, 1000);
  g_assert_true (g_str_has_prefix (readout->spoken, "71 plus 1"));
  g_assert_cmpuint (strlen (readout->spoken), <, 1000);

  /* The text stays where it is under the pointer, and moves on when the cursor nears its edge. */
  play (calculator, "{@398}{@398}");
  g_autofree char *before = g_strdup (readout->expression);
  g_assert_true (g_str_has_prefix (before, "…"));
  int index = strstr (before + 200, "1") - before;
  glass_calculator_place_cursor (calculator, index, FALSE);
  g_assert_cmpstr (readout->expression, ==, before);
  g_assert_cmpint (readout->cursor, ==, index);
  g_assert_cmpstr (play (calculator, "2=")->number, ==, "5,090");
}

static void
assert_valid (const GlassReadout *readout)
{
  g_assert_true (g_utf8_validate (readout->expression, -1, NULL));
  g_assert_true (g_utf8_validate (readout->spoken, -1, NULL));
  g_assert_cmpint (readout->cursor < 0, ==, readout->anchor < 0);
  if (readout->cursor < 0)
    return;

  g_assert_cmpuint (MAX (readout->cursor, readout->anchor), <=, strlen (readout->expression));
  g_assert_true (g_utf8_validate_len (readout->expression, readout->cursor, NULL));
  g_assert_true (g_utf8_validate_len (readout->expression, readout->anchor, NULL));
}

static void
play_at_random (GlassCalculator *calculator, GRand *rand)
{
  /* clang-format off */
  static const char *const steps[] = {
    "1", "20", "0", "1,000", ".", ",", " ", "+", "-", "*", "/", "(", ")", ";", "e", "s", "sin(", "pi",
    "ans", "$", "½", "²", "@", "٣", " mod ", "max(", "=", "<7>", "<-2,5>", "<*3+1>", "<1\n2\n3>",
    "{left}", "{left}", "{left}", "{right}", "{home}", "{end}", "{shift-left}", "{shift-right}",
    "{all}", "{@3}", "{@8}", "{shift-@5}", "{delete}", "{delete-forward}", "{mr}", "{undo}", "{redo}",
    "0x", " km", " to ", "ft", " xor ", "i", "x", "x=", "m=2=", "f(x)=", "f(", "<f(a)=a+1>=",
    "sum(", ";m=", "..", "<sum(x; x = 1..3)>",
  };
  /* clang-format on */
  const GlassKey *key = glass_key_get_nth (g_rand_int_range (rand, 0, 250));

  if (key == NULL)
    play (calculator, steps[g_rand_int_range (rand, 0, G_N_ELEMENTS (steps))]);
  else if (key->kind != GLASS_KEY_SWITCH && !g_str_equal (key->name, "factorial"))
    glass_calculator_press (calculator, key);
  assert_valid (settle (calculator));
}

/* Each stop lies past the one before, and a click there finds it. Input after a move has the text
 * rewritten, which must not show; a space at the start does nothing else. */
static void
check_stops (GlassCalculator *calculator)
{
  const GlassReadout *readout = play (calculator, "{home}");
  g_autofree char *sum = g_strdup (readout->expression);
  g_autofree char *value = dup_copied (calculator);

  for (int last = 0; readout->cursor >= 0 && readout->expression[last] != '\0';
       last = readout->cursor) {
    if (play (calculator, "{right}")->cursor < 0)
      break;

    int stop = readout->cursor;
    g_assert_cmpint (stop, >, last);
    glass_calculator_place_cursor (calculator, stop, FALSE);
    g_assert_cmpint (readout->cursor, ==, stop);
  }

  g_assert_cmpstr (play (calculator, "{home} ")->expression, ==, sum);

  g_autofree char *new_value = dup_copied (calculator);
  g_assert_cmpstr (new_value, ==, value);
}

static void
test_random_editing (void)
{
  const guint n_steps = 30;
  g_autofree char *undo_all = repeat_text ("{undo}", 4 * n_steps);
  g_autofree char *redo_all = repeat_text ("{redo}", 4 * n_steps);

  for (guint seed = 0; seed < (g_test_slow () ? 5000 : 48); seed++) {
    g_autoptr (GlassCalculator) calculator = glass_calculator_new (all_locales[seed % N_LOCALES]);
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

    for (guint i = 0; i < n_steps; i++)
      play_at_random (calculator, rand);

    g_autofree char *last = describe (play (calculator, redo_all));
    g_autofree char *first = describe (play (calculator, undo_all));
    g_assert_cmpstr (first, ==, " → 0");
    g_assert_false (settle (calculator)->has_memory);

    g_autofree char *again = describe (play (calculator, redo_all));
    g_assert_cmpstr (again, ==, last);
    check_stops (calculator);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/cursor/moves", test_moves);
  g_test_add_func ("/cursor/edits", test_edits);
  g_test_add_func ("/cursor/selection-text", test_selection_text);
  g_test_add_func ("/cursor/undo", test_undo);
  g_test_add_func ("/cursor/undo-and-format", test_undo_and_format);
  g_test_add_func ("/cursor/undo-limits", test_undo_limits);
  g_test_add_func ("/cursor/spoken-sum", test_spoken_sum);
  g_test_add_func ("/cursor/committed", test_committed);
  g_test_add_func ("/cursor/long-sum", test_long_sum);
  g_test_add_func ("/cursor/random", test_random_editing);
  return g_test_run ();
}
