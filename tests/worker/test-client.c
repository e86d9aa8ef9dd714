#include "worker-support.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define REQUEST(effort_name, n_digits)                                                             \
  ((GlassRequest){ .format.digits = (n_digits), .effort = GLASS_EFFORT_##effort_name })

/* Calcium does not come back from this. */
#define STALLING_SUM "sin(12.3)^2+cos(12.3)^2+ln(6)-ln(2)-ln(3)"

static char *
read_process_file (const char *process, const char *name)
{
  g_autofree char *path = g_build_filename ("/proc", process, name, NULL);
  char *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) ? contents : g_strdup ("");
}

/* The one child of this process, dead or alive, or 0. */
static GPid
find_worker (void)
{
  g_autoptr (GDir) processes = g_dir_open ("/proc", 0, NULL);
  g_autofree char *mark = g_strdup_printf ("\nPPid:\t%d\n", getpid ());
  GPid worker = 0;

  for (const char *name; (name = g_dir_read_name (processes)) != NULL;) {
    g_autofree char *status = read_process_file (name, "status");

    if (strstr (status, mark) != NULL) {
      g_assert_cmpint (worker, ==, 0);
      worker = g_ascii_strtoll (name, NULL, 10);
    }
  }
  return worker;
}

static void
kill_worker (void)
{
  GPid worker = find_worker ();

  g_assert_cmpint (worker, >, 0);
  kill (worker, SIGKILL);
}

static void
run_until (const Outcome *outcome)
{
  while (outcome->n_calls == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_text (const Outcome *outcome, const char *text)
{
  run_until (outcome);
  g_assert_no_error (outcome->error);
  g_assert_cmpstr (outcome->answer->text, ==, text);
}

static void
assert_works (GlassClient *client)
{
  g_auto (Outcome) outcome = { 0 };

  submit_text (client, "6*7", NULL, REQUEST (COMMIT, 12), &outcome);
  assert_text (&outcome, "42");
}

static void
test_answers_in_order (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_auto (Outcome) first = { 0 };
  g_auto (Outcome) second = { 0 };
  g_auto (Outcome) third = { 0 };

  submit_text (client, "-sqrt(8)", NULL, REQUEST (COMMIT, 12), &first);
  submit_text (client, "1+1/0", NULL, REQUEST (SCRIPT, 12), &second);
  submit_text (client, "2^64", NULL, REQUEST (PREVIEW, 12), &third);
  g_assert_true (glass_client_wait (client, third.id, -1));

  g_assert_cmpstr (first.answer->text, ==, "-2.82842712475");
  g_assert_cmpstr (first.answer->full, ==, "-2.82842712475");
  g_assert_cmpstr (first.answer->form, ==, "-2√2");
  g_assert_true (first.answer->negative && !first.answer->exact && first.answer->held != NULL);
  g_assert_error (second.error, GLASS_ERROR, GLASS_ERROR_DIVISION_BY_ZERO);
  g_assert_cmpuint (glass_error_get_position (second.error), ==, 3);
  g_assert_cmpstr (third.answer->full, ==, "18446744073709551616");
}

static void
test_stale_previews_are_dropped (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  Outcome stale[3] = { 0 };
  g_auto (Outcome) fresh = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (stale); i++)
    submit_text (client, SLOW_SUM, NULL, REQUEST (PREVIEW, 100000), &stale[i]);
  submit_text (client, "1+2", NULL, REQUEST (PREVIEW, 12), &fresh);

  assert_text (&fresh, "3");
  for (gsize i = 0; i < G_N_ELEMENTS (stale); i++)
    g_assert_cmpuint (stale[i].n_calls, ==, 0);
}

static void
test_slow_preview_is_given_up (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_auto (Outcome) slow = { 0 };

  submit_text (client, SLOW_SUM, NULL, REQUEST (PREVIEW, 100000), &slow);
  run_until (&slow);
  g_assert_error (slow.error, GLASS_ERROR, GLASS_ERROR_LIMIT);
  assert_works (client);
}

static void
test_cancel_stops_the_work (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_auto (Outcome) slow = { 0 };

  assert_works (client);
  GPid busy = find_worker ();
  submit_text (client, SLOW_SUM, NULL, REQUEST (COMMIT, 100000), &slow);
  g_assert_false (glass_client_wait (client, slow.id, GLASS_CLIENT_KEY_WAIT));
  glass_client_cancel (client, slow.id);

  assert_works (client);
  g_assert_cmpuint (slow.n_calls, ==, 0);
  g_assert_cmpint (find_worker (), !=, busy);
}

static void
test_stalled_proof_costs_only_the_proof (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_auto (Outcome) outcome = { 0 };

  /* The proof that ceil needs comes first, and is kept. */
  submit_text (client, "ceil(ln(8)/ln(2))+" STALLING_SUM, NULL, REQUEST (COMMIT, 5), &outcome);
  run_until (&outcome);
  g_assert_no_error (outcome.error);
  g_assert_cmpstr (outcome.answer->text, ==, outcome.answer->exact ? "4" : "4.0000");
}

static void
test_killed_worker_loses_nothing (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_auto (Outcome) before = { 0 };
  g_auto (Outcome) after = { 0 };

  submit_text (client, "ln(2)", NULL, REQUEST (COMMIT, 12), &before);
  run_until (&before);
  kill_worker ();
  submit_text (client, "exp(3*ans)", before.answer->held, REQUEST (COMMIT, 12), &after);
  assert_text (&after, "8");

  /* Killed while idle, it is replaced before it is needed. */
  GPid idle = find_worker ();
  kill_worker ();
  while (find_worker () == idle)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (find_worker (), >, 0);
  assert_works (client);
}

static void
test_killed_batch_loses_nothing (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  const guint n_sums = 5000;
  g_autofree Outcome *outcomes = g_new0 (Outcome, n_sums);

  for (guint i = 0; i < n_sums; i++) {
    g_autofree char *sum = g_strdup_printf ("%u*2", i);

    submit_text (client, sum, NULL, REQUEST (SCRIPT, 12), &outcomes[i]);
  }
  run_until (&outcomes[1]);
  kill_worker ();

  for (guint i = 0; i < n_sums; i++) {
    g_autofree char *twice = g_strdup_printf ("%u", 2 * i);

    assert_text (&outcomes[i], twice);
    outcome_clear (&outcomes[i]);
  }
}

static void
test_sum_that_always_crashes_fails_alone (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_auto (Outcome) fatal = { 0 };
  g_auto (Outcome) next = { 0 };

  submit_text (client, SLOW_SUM, NULL, REQUEST (COMMIT, 100000), &fatal);
  submit_text (client, "1+2", NULL, REQUEST (COMMIT, 12), &next);
  while (!glass_client_wait (client, fatal.id, 100 * G_TIME_SPAN_MILLISECOND)) {
    if (find_worker () != 0)
      kill_worker ();
  }

  g_assert_error (fatal.error, GLASS_ERROR, GLASS_ERROR_LIMIT);
  assert_text (&next, "3");
}

static void
test_long_request_does_not_block (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  g_autoptr (GString) sum = g_string_new ("1");
  g_auto (Outcome) outcome = { 0 };
  GPid worker = find_worker ();

  for (guint i = 1; i < 100000; i++)
    g_string_append (sum, "+1");

  /* Megabytes go to a worker that reads none of them. */
  g_assert_cmpint (worker, >, 0);
  kill (worker, SIGSTOP);
  submit_text (client, sum->str, NULL, REQUEST (COMMIT, 12), &outcome);
  g_assert_false (glass_client_wait (client, outcome.id, GLASS_CLIENT_KEY_WAIT));
  kill (worker, SIGCONT);
  assert_text (&outcome, "100000");
}

static void
test_idle_client_has_no_timer (void)
{
  g_autoptr (GlassClient) client = glass_client_new ();
  GMainContext *context = g_main_context_default ();
  int priority;
  int timeout;

  assert_works (client);
  g_assert_true (g_main_context_acquire (context));
  g_assert_false (g_main_context_prepare (context, &priority));
  g_main_context_query (context, priority, &timeout, NULL, 0);
  g_main_context_release (context);
  g_assert_cmpint (timeout, ==, -1);
}

static void
free_client_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  g_clear_pointer ((GlassClient **) user_data, glass_client_free);
}

static void
test_free_from_a_callback_ends_the_worker (void)
{
  GlassClient *client = glass_client_new ();
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassRequest request = REQUEST (SCRIPT, 12);
  g_auto (Outcome) never = { 0 };

  glass_tree_append (tree, GLASS_OP_PI, 0, 0, NULL);
  request.tree = tree;
  glass_client_submit (client, &request, free_client_cb, &client);
  submit_text (client, "1", NULL, request, &never);
  glass_client_wait (client, never.id, -1);

  g_assert_null (client);
  g_assert_cmpuint (never.n_calls, ==, 0);
  g_assert_cmpint (find_worker (), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/client/answers-in-order", test_answers_in_order);
  g_test_add_func ("/client/stale-previews-are-dropped", test_stale_previews_are_dropped);
  g_test_add_func ("/client/slow-preview-is-given-up", test_slow_preview_is_given_up);
  g_test_add_func ("/client/cancel-stops-the-work", test_cancel_stops_the_work);
  g_test_add_func ("/client/stalled-proof", test_stalled_proof_costs_only_the_proof);
  g_test_add_func ("/client/killed-worker", test_killed_worker_loses_nothing);
  g_test_add_func ("/client/killed-batch", test_killed_batch_loses_nothing);
  g_test_add_func ("/client/sum-that-always-crashes", test_sum_that_always_crashes_fails_alone);
  g_test_add_func ("/client/long-request-does-not-block", test_long_request_does_not_block);
  g_test_add_func ("/client/idle-client-has-no-timer", test_idle_client_has_no_timer);
  g_test_add_func ("/client/free-from-a-callback", test_free_from_a_callback_ends_the_worker);
  return g_test_run ();
}
