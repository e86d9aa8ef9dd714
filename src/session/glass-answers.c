#include "glass-answers.h"

void
glass_answer_set (GlassAnswer **place, GlassAnswer *answer)
{
  if (answer != NULL)
    glass_answer_ref (answer);
  g_clear_pointer (place, glass_answer_unref);
  *place = answer;
}

GPtrArray *
glass_answers_copy (const GPtrArray *answers)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_answer_unref);

  for (guint i = 0; answers != NULL && i < answers->len; i++)
    g_ptr_array_add (copy, glass_answer_ref (g_ptr_array_index (answers, i)));
  return copy;
}
