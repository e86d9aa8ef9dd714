#include "worker-support.h"

#include "../read-tree.h"

#include <string.h>

void
outcome_clear (Outcome *self)
{
  g_clear_pointer (&self->answer, glass_answer_unref);
  g_clear_error (&self->error);
}

static void
answer_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  Outcome *outcome = user_data;

  g_assert_cmpuint (outcome->n_calls++, ==, 0);
  g_assert_true ((answer == NULL) != (error == NULL));
  outcome->answer = answer != NULL ? glass_answer_ref (answer) : NULL;
  outcome->error = error != NULL ? g_error_copy (error) : NULL;
}

void
submit_text (GlassClient *client, const char *text, GlassTrueValue *ans, GlassRequest request,
             Outcome *outcome)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassTree) tree =
    read_tree (text, strlen (text), &GLASS_LOCALE_PLAIN, ans != NULL, &error);

  g_assert_no_error (error);
  request.tree = tree;
  request.held = &ans;
  request.n_held = ans != NULL;
  outcome->id = glass_client_submit (client, &request, answer_cb, outcome);
  g_assert_cmpuint (outcome->n_calls, ==, 0);
}
