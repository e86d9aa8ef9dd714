#include "glass-root-set.h"

static void
clear_root (gpointer data)
{
  GlassRoot *root = data;

  g_free (root->unknown);
  g_free (root->form);
}

GlassRootSet *
glass_root_set_new (void)
{
  GlassRootSet *self = g_new (GlassRootSet, 1);

  *self = (GlassRootSet){ g_array_new (FALSE, FALSE, sizeof (GlassRoot)),
                          .searched = g_string_new (NULL) };
  g_array_set_clear_func (self->roots, clear_root);
  return self;
}

void
glass_root_set_free (GlassRootSet *self)
{
  g_array_unref (self->roots);
  g_string_free (self->searched, TRUE);
  g_free (self);
}

GlassRoot *
glass_root_set_add (GlassRootSet *self, GlassComplex number)
{
  GlassRoot root = { { number } };

  /* One root may be an operand of another, so its value must not be released after that use. */
  number.re->n_users++;
  if (number.im != NULL)
    number.im->n_users++;
  g_array_append_val (self->roots, root);
  return glass_root_set_get (self, self->roots->len - 1);
}
