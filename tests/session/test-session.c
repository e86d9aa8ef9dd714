/* A session's names and ans, and copies of them. */

#include "glass-session.h"

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer place)
{
  g_assert_no_error (error);
  glass_answer_set (place, answer);
}

/* NULL if @text does not parse. */
static GlassAnswer *
evaluate (GlassSession *session, const char *text)
{
  g_autoptr (GlassPaste) paste =
    glass_session_parse_paste (session, text, strlen (text), GLASS_READ_DEFAULT, NULL);
  GlassAnswer *answer = NULL;

  if (paste != NULL)
    glass_session_wait (
      session,
      glass_session_evaluate_paste (session, paste, GLASS_EFFORT_COMMIT, answered_cb, &answer), -1);
  return answer;
}

static void
check (GlassSession *session, const char *text, const char *expected)
{
  g_autoptr (GlassAnswer) answer = evaluate (session, text);

  g_assert_cmpstr (answer != NULL ? answer->text : NULL, ==, expected);
}

static void
define (GlassSession *session, const char *spelling, const char *text)
{
  g_autoptr (GlassAnswer) answer = evaluate (session, text);

  g_assert_null (glass_session_define_variable (session, spelling, answer));
}

static void
test_held_values (void)
{
  g_autoptr (GlassSession) session = glass_session_new (&GLASS_LOCALE_PLAIN);
  g_autoptr (GlassAnswer) earlier = evaluate (session, "1000");
  g_autoptr (GlassAnswer) last = evaluate (session, "200");
  g_autoptr (GPtrArray) held = g_ptr_array_new ();
  g_autoptr (GlassAnswer) answer = NULL;

  g_ptr_array_add (held, earlier);
  glass_session_set_answer (session, last);
  define (session, "rent", "30");
  define (session, "tax", "4");

  g_autoptr (GlassPartialParse) partial =
    glass_session_parse_typed (session, "tax - ans*2 + " GLASS_TEXT_HELD "*3 + rent*5");
  glass_session_wait (session,
                      glass_session_evaluate_partial_parse (
                        session, partial, held, GLASS_EFFORT_PREVIEW, answered_cb, &answer),
                      -1);
  g_assert_cmpstr (answer->text, ==, "2754");
}

static void
test_kept_definitions (void)
{
  g_autoptr (GlassSession) session = glass_session_new (&GLASS_LOCALE_PLAIN);
  g_autoptr (GlassDefinitions) kept = NULL;

  define (session, "rent", "1");
  glass_definitions_set (&kept, glass_session_get_definitions (session));
  define (session, "rent", "2");
  define (session, "tax", "3");
  check (session, "rent + tax", "5");

  glass_session_set_definitions (session, kept);
  check (session, "rent", "1");
  check (session, "tax", NULL);

  glass_session_remove_name (session, "rent");
  g_assert_null (glass_session_get_definitions (session));
  g_assert_cmpuint (glass_definitions_get_size (kept), ==, 1);
}

static void
test_copy (void)
{
  g_autoptr (GlassSession) session = glass_session_new (&GLASS_LOCALE_PLAIN);
  g_autoptr (GlassSession) copy = glass_session_new (&GLASS_LOCALE_PLAIN);
  g_autoptr (GlassAnswer) last = evaluate (session, "1/3");

  define (session, "rent", "100");
  glass_session_set_answer (session, last);
  glass_session_set_modes (session, &(GlassModes){ GLASS_ANGLE_RADIANS });
  glass_session_copy_state (copy, session);
  check (copy, "rent + 3*ans + cos(pi)", "100");

  define (copy, "rent", "7");
  check (copy, "rent", "7");
  check (session, "rent", "100");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/held-values", test_held_values);
  g_test_add_func ("/session/kept-definitions", test_kept_definitions);
  g_test_add_func ("/session/copy", test_copy);
  return g_test_run ();
}
