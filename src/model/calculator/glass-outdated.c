#include "config.h"

#include "glass-outdated.h"

#include <glib/gi18n-lib.h>

void
glass_outdated_give_up (GPtrArray *outdated, GlassExpression *expression, GlassSession *session)
{
  const GlassName *defined = glass_expression_get_partial_parse (expression)->tokens->defined;
  const GlassNames *names = glass_session_get_names (session);
  const GlassName *old = defined != NULL ? glass_names_find (names, defined->word.spelling) : NULL;

  if (old != NULL && old->value != NULL)
    g_ptr_array_add (outdated, glass_answer_ref (old->value));
  glass_session_set_answer (session, NULL);
  glass_expression_invalidate (expression);
  glass_expression_abandon (expression);
}

gboolean
glass_outdated_check (const GPtrArray *outdated, GlassExpression *expression)
{
  GPtrArray *used = glass_expression_get_partial_parse (expression)->parse.values;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; used != NULL && outdated != NULL && i < outdated->len; i++) {
    if (g_ptr_array_find (used, outdated->pdata[i], NULL)) {
      glass_set_error (&error, GLASS_ERROR_LIMIT, 0, _ ("Cancelled"));
      glass_expression_fail (expression, error);
      return FALSE;
    }
  }
  return TRUE;
}
