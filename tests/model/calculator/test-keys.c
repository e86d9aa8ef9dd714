/* What the display shows after a run of keys. */

#include "model-support.h"

typedef struct {
  const char *script;
  const char *number;
  const char *expression; /* with any brackets that close it; NULL if the row is not about it */
  const char *note;
} Row;

static void
check_rows (const Row *rows, gsize n_rows, const GlassLocale *locale)
{
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (locale);

  for (const Row *row = rows; row < rows + n_rows; row++) {
    play (calculator, "{clear}{mc}");
    g_object_set (calculator, "angle", "deg", NULL);

    const GlassReadout *readout = play (calculator, row->script);
    g_autofree char *sum = g_strconcat (readout->expression, readout->closing, NULL);

    expect_row (row->script, readout->number, row->number);
    if (row->expression != NULL)
      expect_row (row->script, sum, row->expression);
    expect_row (row->script, readout->note, row->note != NULL ? row->note : "");
    g_assert_cmpint (readout->error != NULL, ==, g_str_equal (readout->number, "Error"));
  }
}

static void
test_units_and_bases (void)
{
  static const Row rows[] = {
    { "5 miles per hour in km/h=", "8.04672 km/h", "5 mi/h to km/h =" },
    { "5 in in cm=", "12.7 cm", "5 in to cm =" },
    { "1500m", "1,500 m", "1,500 m" },
    { "2 c=", "599,584,916 m/s", "2 × c =" },
    { "1mi to km=*2=", "3.218688 km", "1.609344 km × 2 =" },
    { "1mi to km= to ft=", "5,280 ft", "1.609344 km to ft =" },
    { "1 ft=in in=", "12 in", "1 ft to in =" },
    { "1 ft=ton to lb=", "2,000 lb", "ton to lb =" },
    { "1 ft=<to in>=", "12 in", "1 ft to in =" },
    { "1 ft={clear}to in=", "Error", "A number is missing before “to”", "to in" },
    { "3 ft=^2=", "9 ft²", "(3 ft)^2 =" },
    { "3=km to m=", "1,000 m", "km to m =" },
    { "3= km", "0", "km" },
    { "4 s{reciprocal}=", "0.25 s⁻¹", "(4 s)⁻¹ =" },
    { "9 m²{sqrt}=", "3 m", "√(9 m²) =" },
    { "5 ft 6 in{sign}=", "−5 ft 6 in", "−5 ft 6 in =" },
    { "1 m+2 km==", "4,001 m" },
    { "1 km{m-plus}500 m{m-plus}{mr} to m=", "1,500 m" },
    { "5 ft 11 i", "5 ft", "5 ft 11i" },
    { "5 square f", "5", "5 square f" },
    { "255= to hex=", "0xFF", "255 to hex =" },
    { "0xFFFF=>>4=", "0xFFF", "0xFFFF >> 4 =" },
    { "12=xor 5=", "9", "12 xor 5 =" },
    { "12 and <10>=", "8", "12 and 10 =" },
    { "4096 to bin=+1=", "0b1000000000001", "0b1000000000000 + 1 =" },
    { "1000+2000i=*i=", "−2,000+1,000i", "(1,000+2,000i) × i =" },
    { "factor(12)=^2=", "144", "(2² × 3)^2 =" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_everyday (void)
{
  static const Row rows[] = {
    { "", "0", "" },
    { "12+7*3-4/2=", "31", "12 + 7 × 3 − 4 ÷ 2 =" },
    { "12+7*3", "33", "12 + 7 × 3" },
    { "2+3*4=", "14", "2 + 3 × 4 =" },
    { "100-10*2/4+6=", "101", "100 − 10 × 2 ÷ 4 + 6 =" },
    { "(2+3)*4=", "20", "(2 + 3) × 4 =" },
    { "2*3=+4=", "10", "6 + 4 =" },
    { "5-8=", "−3", "5 − 8 =" },
    { "0.1+0.2=", "0.3", "0.1 + 0.2 =" },
    { "1/0=", "Error", "Cannot divide by zero", "1 ÷ 0" },
    { "123456789*987654321=", "1.21932631113e+17", "123,456,789 × 987,654,321 =" },
    { "sin(30)+2^2*(3+4)=", "28.5", "sin(30) + 2^2 × (3 + 4) =" },
    { "1,000,000", "1,000,000", "" },
    { "1,5*4=", "6", "1.5 × 4 =" },
    { "($45.00)=", "−$45.00", "−$45.00 =" },
    { "($45.00)+=", "$45.00", "$45.00 =" },
    { "2024 - 01 - 15=", "2,008" },
    { "2+3\n", "5", "2 + 3 =" },
    { "2+3=\r\n", "5", "2 + 3 =" },
    { "=", "0", "" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_preview (void)
{
  static const Row rows[] = {
    { "1.50", "1.50", "" },
    { "{point}", "0.", "" },
    { "-0.0", "−0.0", "" },
    { "123456789012345", "1.23456789012e+14", "123,456,789,012,345" },
    { "12+", "12", "12 +" },
    { "12+=", "12", "12 =" },
    { "2*((3+4", "14", "2 × ((3 + 4))" },
    { "2*((3+4=", "14", "2 × ((3 + 4)) =" },
    { "1,000,0", "1,000", "1,000,0" },
    { "2+si", "2", "2 + si" },
    { "2{ee}", "2", "2E" },
    { "ncr(52", "…", "ncr(52)" },
    { "1/0", "…", "1 ÷ 0", "Cannot divide by zero" },
    { "1/0.5", "2", "1 ÷ 0.5" },
    { "9^9^9^9", "…", "9^9^9^9", "Press = to work it out" },
    { "log(1,024", "…", NULL, "This comma may be part of a number: put “;” between arguments" },
    { "8/2(1+3)", "16", "8 ÷ 2(1 + 3)", "Read as (8 ÷ 2) × (1 + 3)" },
    { "50+10%=", "55", "50 + 10% =", "Read as 10% of 50" },
    { "200+10%+10%", "242", NULL, "Read as 10% of (200 + 10%)" },
    { "20%+20%", "0.4" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_errors (void)
{
  static const Row rows[] = {
    { "2+@", "Error", "“@” has no meaning here", "2 + @" },
    { "2+@{delete}3", "5", "2 + 3" },
    { "2+si=", "Error", "“si” is not a number or a known name", "2 + si" },
    { "2+sin(=", "Error", "A number is missing after “sin”", "2 + sin(" },
    { "12 34=", "Error", "An operator is missing between the numbers “12 34”", "12 34" },
    { "1/0={delete}2=", "0.5", "1 ÷ 2 =" },
    { "1/0\n2+2\n", "4", "2 + 2 =" },
    { "1/0=\r\n2+2=", "4", "2 + 2 =" },
    { "ncr(52\n5\n", "5", "5 =" },
    { "1/0{equals}.5=", "2", "1 ÷ 0.5 =" },
    { "sqrt(-4{equals}+5=", "1", "sqrt(−4 + 5) =" },
    { "2+sin(=30=", "2.5", "2 + sin(30) =" },
    { "ncr(52=;5=", "2,598,960", "ncr(52; 5) =" },
    { "1/0={clear}", "0", "" },
    { "1+\xff", "Error", "The text is not valid UTF-8" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

/* Each would have a value if its "=" were dropped, or if a new sum began there. */
static void
test_text_after_failed_equals (void)
{
  static const char *const scripts[] = {
    "y^2=16",
    "monthly rent = 900",
    "1/0=5",
    "1/0=.5",
    "1/0==5",
    "1/0={5}",
    "1/0={point}5",
    "sqrt(-4=+5",
    "ln(0=1",
    "ncr(52=5;2",
    "1/0={pi}",
    "1/0={sqrt}4",
    "1/0=(2)",
    "2+si=n(30)",
    "a=b=3",
    "1/0=5{undo}5",
    "1/0{left}{right}=5",
    "monthly rent = -900",
    "1/0=2+2",
    "1/0\n+2",
  };
  g_autoptr (GlassCalculator) calculator = glass_calculator_new (&english);

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++) {
    play (calculator, "{clear}");
    play (calculator, scripts[i]);
    expect_row (scripts[i], play (calculator, "{equals}")->number, "Error");
  }
}

static void
test_after_equals (void)
{
  static const Row rows[] = {
    { "20/7=*7=", "20", "2.85714285714 × 7 =" },
    { "2{sqrt}={square}=", "2" },
    { "5-8=^2=", "9", "(−3)^2 =" },
    { "2+3=7", "7", "" },
    { "2+3={point}5", "0.5", "" },
    { "2+3=pi", "3.14159265359", "π" },
    { "2+3=(1", "1", "(1)" },
    { "4+5={sqrt}", "3", "√(9)" },
    { "1+2={exp10}", "1,000", "10^(3)" },
    { "2+2={reciprocal}", "0.25", "4⁻¹" },
    { "2+3={sign}", "−5", "−5" },
    { "2+3=!", "120", "5!" },
    { "2+3={delete}0", "32", "2 + 30" },
    { "2+3=+{delete}{delete}", "0", "" },
    { "2+3=10-ans=", "5", "10 − 5 =" },
    { "2+3=ans*2={delete}", "10", "5 × 2" },
    { "2-5=ans^2+ANS={delete}", "6", "(−3)^2 + (−3)" },
    { "2+3=*ans+max(ans,1)={delete}", "30", "5 × 5 + max(5; 1)" },
    { "2+3=2ans={delete}", "10", "2 × 5" },
    { "2+3=1+ans==", "11", "6 + 5 =" },
    { "2+3={clear}2ans", "10", "2 ans" },

    { "2+3===", "11", "8 + 3 =" },
    { "2+3*4==", "56", "14 × 4 =" },
    { "5*-2==", "20", "−10 × −2 =" },
    { "2*(1+2==", "18", "6 × (1 + 2) =" },
    { "3+2^2==", "11", "7 + 2^2 =" },
    { "50+10%==", "60.5", "55 + 10% =", "Read as 10% of 55" },
    { "3{square}==", "81", "9² =" },
    { "81={sqrt}==", "3", "√(9) =" },
    { "7==", "7", "7 =" },
    { "7{m-plus}1+{mr}==", "15", "8 + 7 =" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_scientific (void)
{
  static const Row rows[] = {
    { "3{cube}=", "27" },
    { "2{power}10=", "1,024" },
    { "2{power-of}10=", "100" },
    { "8{root}3=", "2" },
    { "8{log-base}2=", "3" },
    { "5{factorial}=", "120" },
    { "{exp}1=", "2.71828182846" },
    { "{exp2}5=", "32" },
    { "{cbrt}27=", "3" },
    { "{ln}{e}=", "1" },
    { "{log10}1000=", "3" },
    { "{log2}8=", "3" },
    { "30{sin}=", "0.5", "sin(30) =" },
    { "{cos}60=", "0.5" },
    { "{tan}45=", "1" },
    { "{asin}1=", "90" },
    { "{acos}1=", "0" },
    { "{atan}1=", "45" },
    { "{sinh}1=", "1.17520119364" },
    { "{cosh}1=", "1.54308063482" },
    { "{tanh}1=", "0.761594155956" },
    { "{asinh}1=", "0.88137358702" },
    { "{acosh}2=", "1.31695789692" },
    { "{atanh}.5=", "0.549306144334" },
    { "2{e}{subtract}3=", "2.43656365692", "2 × e − 3 =" },
    { "2{ee}{subtract}3=", "0.002" },
    { "5{sign}{square}=", "25" },
    { "floor({rand}+2)=", "2" },
    { "{angle}{cos}{pi}=", "−1" },
    { "cos(pi){angle}", "−1" },
    { "sin(90)={angle}*asin(1)=", "1.57079632679" },
    { "{second}{sin}1{second}=", "90", "asin(1) =" },
    { "{second}8{ln}2{second}=", "3", "8 logᵧ 2 =" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_memory (void)
{
  static const Row rows[] = {
    { "2+3{m-plus}", "5", "2 + 3 =" },
    { "5{m-plus}2{m-plus}1{m-minus}{mr}", "6", "" },
    { "5{m-minus}{clear}2*{mr}", "−10", "2 × (−5)" },
    { "1/3{m-plus}{m-plus}{m-plus}{mr}=", "1" },
    { "5{m-plus}2{mr}", "10", "2 × 5" },
    { "sum(k;k=1..<8>)=", "36" },
    { "20 °C{m-plus}5 K{m-plus}{mr}=", "25 °C" },
    { "300 K{m-plus}290 K{m-minus}{mr} to °C=", "10 Δ°C" },
    { "5{m-plus}1/0{m-plus}{mr}", "5", "" },
    { "5{m-plus}{mc}{clear}{mr}", "0", "" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_paste (void)
{
  static const Row rows[] = {
    { "2*<3+4>", "14", "2 × (3 + 4)" },
    { "12<-5>", "7", "12 − 5" },
    { "12<34>", "34", "" },
    { "12{sign}<3+4>", "7", "3 + 4" },
    { "$12<€3>+1", "€4.00", "€3 + 1" },
    { "5{m-plus}{clear}{mr}<34>", "34", "" },
    { "12<34>{undo}", "12", "" },
    { "1+12<34>", "13", "1 + 12" },
    { "12+<junk>", "12", "12 +" },
    { "2+3=<-5>", "−5", "" },
    { "2+3=<*2>", "10", "5 × 2" },
    { "2+3=<ans*2>", "10", "ans × 2" },
    { "2+3=<junk>", "5", "2 + 3 =" },
    { "1/0=<7>", "7", "" },
    { "<$1,200.00\n($200.00)>", "$1,000.00", "$1,200.00 + (−$200.00)" },
  };

  check_rows (rows, G_N_ELEMENTS (rows), &english);
}

static void
test_locales (void)
{
  static const Row in_german[] = {
    { "1234{point}50", "1.234,50", "" },
    { "3,5*2000=", "7.000", "3,5 × 2.000 =" },
    { "1{point}234*2==", "4,936", "2,468 × 2 =" },
    { "1.250*2=", "2.500", "1.250 × 2 =" },
    { "1.250{point}5*2", "2.501", "1.250,5 × 2" },
    { "1{point}250*2", "2,5", "1,250 × 2" },
    { "1.5*2", "3", "1,5 × 2" },
    { "3.14*2", "6,28", "3,14 × 2" },
    { "0.125*8", "1", "0,125 × 8" },
    { "1.250*1.5", "1,875", "1,250 × 1,5" },
    { "7+<1.250>", "7", "7 +" },
  };
  static const Row in_india[] = { { "1234567*10", "1,23,45,670", "12,34,567 × 10" } };

  check_rows (in_german, G_N_ELEMENTS (in_german), &german);

  /* French groups digits with spaces, so there a point is never what the display wrote. */
  static const Row in_french[] = {
    { "1 250*2=", "2\u202f500", "1\u202f250 × 2 =" },
    { "3.14*2", "6,28", "3,14 × 2" },
    { "1.234=", "Error", "“1.234” can be read in two ways: write 1234 or 1,2340", "1.234" },
  };
  check_rows (in_french, G_N_ELEMENTS (in_french), &french);
  check_rows (in_india, G_N_ELEMENTS (in_india), &indian);
}

/* The manual lists every key, and each row of its examples is | `keys` | `sum` | `number` |. */
static void
test_manual (void)
{
  g_autoptr (GRegex) example = g_regex_new ("\\| `(.+)` \\| `(.+)` \\| `(.+)` \\|$", 0, 0, NULL);
  g_auto (GStrv) lines = read_lines ("../../docs/keys.md");
  g_autofree char *manual = g_strjoinv ("\n", lines);
  const GlassKey *key;
  guint n_examples = 0;

  for (guint i = 0; (key = glass_key_get_nth (i)) != NULL; i++) {
    g_autofree char *name = g_strdup_printf ("`%s`", key->name);

    if (key->kind != GLASS_KEY_DIGIT)
      expect_row (name, strstr (manual, name) != NULL ? "listed" : "missing", "listed");
  }

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) parts = g_regex_split (example, *line, 0);

    if (g_strv_length (parts) >= 4) {
      check_rows (&(Row){ parts[1], parts[3], parts[2] }, 1, &english);
      n_examples++;
    }
  }
  g_assert_cmpuint (n_examples, >, 10);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/keys/units-and-bases", test_units_and_bases);
  g_test_add_func ("/keys/everyday", test_everyday);
  g_test_add_func ("/keys/preview", test_preview);
  g_test_add_func ("/keys/errors", test_errors);
  g_test_add_func ("/keys/text-after-failed-equals", test_text_after_failed_equals);
  g_test_add_func ("/keys/after-equals", test_after_equals);
  g_test_add_func ("/keys/scientific", test_scientific);
  g_test_add_func ("/keys/memory", test_memory);
  g_test_add_func ("/keys/paste", test_paste);
  g_test_add_func ("/keys/locales", test_locales);
  g_test_add_func ("/keys/manual", test_manual);
  return g_test_run ();
}
