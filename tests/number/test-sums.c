#include "glass-error.h"
#include "number-support.h"

enum { KIND, ANGLE, INPUT, EXPECTED, N_COLUMNS };

static const GlassFormat format = { GLASS_NOTATION_AUTOMATIC, 30 };

static char *
work_out (const char *const *row, GlassEffort effort, gboolean marked)
{
  g_autoptr (GlassEngine) engine = new_engine ();
  g_autoptr (GError) error = NULL;
  GlassAngle angle = g_str_equal (row[ANGLE], "rad") ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;
  const GlassSolution *solution = solve_text (engine, row[INPUT], angle, format, effort, &error);

  g_test_message ("%s", row[INPUT]);
  if (solution == NULL)
    return g_strconcat ("error:", glass_error_get_name (error), NULL);
  return marked ? mark_text (solution) : g_strdup (solution->text->str);
}

static void
test_sum (gconstpointer data)
{
  const char *const *row = data;
  g_autofree char *committed = work_out (row, GLASS_EFFORT_COMMIT, FALSE);
  g_autofree char *previewed = work_out (row, GLASS_EFFORT_PREVIEW, FALSE);

  g_assert_cmpstr (committed, ==, row[EXPECTED]);
  g_assert_cmpstr (previewed, ==, row[EXPECTED]);
}

static void
test_hard_sum (gconstpointer data)
{
  const char *const *row = data;
  g_autofree char *committed = work_out (row, GLASS_EFFORT_COMMIT, TRUE);

  g_assert_cmpstr (committed, ==, row[EXPECTED]);
}

static void
add_rows (const char *table, GTestDataFunc test, GPtrArray *rows)
{
  g_autofree char *name = g_strconcat (table, ".tsv", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, name, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (contents), "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++) {
    if (lines[i][0] == '#')
      continue;

    GStrv row = g_strsplit (lines[i], "\t", -1);
    g_assert_cmpuint (g_strv_length (row), ==, N_COLUMNS);

    g_autofree char *test_path = g_strdup_printf ("/%s/%s/line-%u", table, row[KIND], i + 1);
    g_test_add_data_func (test_path, row, test);
    g_ptr_array_add (rows, row);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  add_rows ("sums", test_sum, rows);
  add_rows ("hard-sums", test_hard_sum, rows);
  return g_test_run ();
}
