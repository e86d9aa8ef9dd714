#include "glass-builder.h"

#include "glass-routine.h"
#include "glass-rules.h"

GlassTerm *
glass_builder_add_variable (const GlassBuilder *self)
{
  GlassTerm *term = glass_builder_apply (self, NULL, NULL, NULL);

  term->is_exact = FALSE;
  term->is_variable = TRUE;
  return term;
}

static GlassTerm *
prepend (const GlassBuilder *self, GlassTerm *item, GlassTerm *list)
{
  /* The rule above the list reads the item too, so its value must not be released before that. */
  item->n_users++;
  return glass_builder_apply (self, &glass_rule_list, item, list);
}

GlassTerm *
glass_builder_prepend (const GlassBuilder *self, GlassTerm *const *items, GlassTerm *list)
{
  return *items != NULL ? prepend (self, *items, glass_builder_prepend (self, items + 1, list))
                        : list;
}

GlassTerm *
glass_builder_add_list (const GlassBuilder *self, GlassTerm *const *items)
{
  return glass_builder_prepend (self, items, NULL);
}

GlassTerm *
glass_builder_apply_routine (const GlassBuilder *self, const GlassRule *rule,
                             GlassTerm *const *arguments, GlassTerm *const *variables,
                             GlassTerm *const *outputs)
{
  g_autoptr (GPtrArray) captured = g_ptr_array_new ();
  const GlassRoutine *routine = glass_routine_extract (self->program, variables, outputs, captured);
  GlassTerm *list = NULL;

  for (guint i = captured->len; i-- > 0;)
    list = prepend (self, captured->pdata[i], list);

  GlassTerm *term =
    glass_builder_apply (self, rule, glass_builder_prepend (self, arguments, list), NULL);
  term->routine = routine;
  return term;
}
