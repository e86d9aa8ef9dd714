/* The operations behind "to float" and "to double", against the C library's rounding. */

#include "number-support.h"

#include "../read-tree.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Gives the result's text, or the name of its error. */
static char *
find_bits (GlassEngine *engine, const char *text, GlassOp op, GlassArithmetic arithmetic)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassTree) tree = read_tree (text, strlen (text), &GLASS_LOCALE_PLAIN, FALSE, &error);

  g_assert_no_error (error);
  glass_tree_append (tree, op, 1, 0, NULL);

  GlassStep step = {
    NULL,
    (gpointer) tree->nodes->data,
    tree->nodes->len,
    tree->texts->str,
    .arithmetic = arithmetic,
  };
  GlassProblem problem = {
    &step, 1, { GLASS_NOTATION_AUTOMATIC, 12 }, GLASS_EFFORT_COMMIT, G_MAXUINT,
  };
  const GlassSolution *solution = glass_engine_solve (engine, &problem, &error);
  return g_strdup (solution != NULL ? solution->text->str : glass_error_get_name (error));
}

static void
assert_bits (GlassEngine *engine, const char *text, GlassOp op, const char *expected)
{
  g_autofree char *bits = find_bits (engine, text, op, (GlassArithmetic){ 0 });

  if (!g_str_equal (bits, expected))
    g_error ("“%s” gave %s, not %s", text, bits, expected);
}

static void
test_decimals (void)
{
  GlassEngine *engine = new_engine ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 500; i++) {
    int range = i % 2 == 0 ? 55 : 340;
    g_autofree char *text = g_strdup_printf ("%de%d", (int) (g_rand_int (rand) | 1U),
                                             g_rand_int_range (rand, -range, range));
    union {
      float number;
      guint32 bits;
    } narrow = { strtof (text, NULL) };
    union {
      double number;
      guint64 bits;
    } wide = { strtod (text, NULL) };
    g_autofree char *narrow_bits = g_strdup_printf ("0x%08" PRIX32, narrow.bits);
    g_autofree char *wide_bits = g_strdup_printf ("0x%016" PRIX64, wide.bits);

    assert_bits (engine, text, GLASS_OP_FLOAT, narrow_bits);
    assert_bits (engine, text, GLASS_OP_DOUBLE, wide_bits);
  }
  glass_engine_free (engine);
}

static void
test_edges (void)
{
  static const char *const floats[][2] = {
    { "0", "0x00000000" },
    { "pi", "0x40490FDB" },
    { "2^24 + 1", "0x4B800000" },
    { "2^24 + 3", "0x4B800002" },
    { "2^24 + 1 + 1e-100", "0x4B800001" },
    { "2^24 + 1 + exp(-500)", "0x4B800001" },
    { "2^24 + sin(1)^2 + cos(1)^2", "0x4B800000" },
    { "sin(1)^2 + cos(1)^2 - 1", "0x00000000" },
    { "2^-150", "0x00000000" },
    { "3 * 2^-150", "0x00000002" },
    { "2^-126 - 2^-150", "0x00800000" },
    { "2^128 - 2^103 - 1", "0x7F7FFFFF" },
    { "2^128 - 2^103", "0x7F800000" },
    { "-9^9^9", "0xFF800000" },
    { "-1 / 9^9^9", "0x80000000" },
    { "0x10", "0x41800000" },
    { "0x3F800000", "domain" },
    { "i", "domain" },
    { "5 m", "dimension" },
  };
  GlassEngine *engine = new_engine ();

  for (gsize i = 0; i < G_N_ELEMENTS (floats); i++)
    assert_bits (engine, floats[i][0], GLASS_OP_FLOAT, floats[i][1]);
  assert_bits (engine, "2^-1074", GLASS_OP_DOUBLE, "0x0000000000000001");

  g_autofree char *unwrapped =
    find_bits (engine, "-300", GLASS_OP_DOUBLE, (GlassArithmetic){ 8, .is_signed = TRUE });
  g_assert_cmpstr (unwrapped, ==, "0xC072C00000000000");
  glass_engine_free (engine);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/float-bits/decimals", test_decimals);
  g_test_add_func ("/float-bits/edges", test_edges);
  return g_test_run ();
}
