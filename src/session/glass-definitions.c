#include "glass-definitions.h"

#include "glass-partial-parse.h"

struct _GlassDefinitions {
  grefcount references;
  GTree *tree; /* of reference-counted GlassDefinition, by spelling; never empty */
};

void
glass_definition_clear (GlassDefinition *self)
{
  g_free (self->spelling);
  g_clear_pointer (&self->value, glass_answer_unref);
  g_free (self->text);
  g_strfreev (self->uses);
}

static void
definition_unref (gpointer self)
{
  g_rc_box_release_full (self, (GDestroyNotify) glass_definition_clear);
}

void
glass_definition_apply (const GlassDefinition *self, GlassNames *names)
{
  if (self->value != NULL) {
    glass_names_set_value (names, self->spelling, glass_answer_ref (self->value));
    return;
  }

  g_autoptr (GlassNames) used = glass_names_new_declared ((const char **) self->uses);

  /* Unless sec is one of the user's names, "sec(x) = 5" is an equation. */
  if (glass_names_find (used, self->spelling) == NULL)
    glass_names_set_value (used, self->spelling, g_strdup (self->spelling));

  g_autoptr (GlassTokens) tokens = glass_scan_typed (self->text, &GLASS_LOCALE_PLAIN, used);

  if (tokens->function == NULL || tokens->error != NULL || tokens->n_held > 0)
    return;

  /* The first token is "f(x) =", and the others are the body. */
  GlassName *function = g_steal_pointer (&tokens->defined);
  g_array_remove_index (tokens->array, 0);
  function->body = g_steal_pointer (&tokens);
  glass_names_set_function (names, function);
}

void
glass_definitions_unref (GlassDefinitions *self)
{
  if (g_ref_count_dec (&self->references)) {
    g_tree_unref (self->tree);
    g_free (self);
  }
}

void
glass_definitions_set (GlassDefinitions **place, GlassDefinitions *definitions)
{
  if (definitions != NULL)
    g_ref_count_inc (&definitions->references);
  g_clear_pointer (place, glass_definitions_unref);
  *place = definitions;
}

static GTreeNode *
get_first (const GlassDefinitions *self)
{
  return self != NULL ? g_tree_node_first (self->tree) : NULL;
}

static GlassDefinition *
find (const GlassDefinitions *self, const char *spelling)
{
  return self != NULL ? g_tree_lookup (self->tree, spelling) : NULL;
}

static int
compare_spellings (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

/* Returns the tree of a set that nobody else refers to, copying the set first if need be. */
static GTree *
get_writable_tree (GlassDefinitions **self)
{
  if (*self == NULL || !g_ref_count_compare (&(*self)->references, 1)) {
    g_autoptr (GlassDefinitions) shared = *self;

    *self = g_new (GlassDefinitions, 1);
    g_ref_count_init (&(*self)->references);
    (*self)->tree = g_tree_new_full (compare_spellings, NULL, NULL, definition_unref);
    glass_definitions_put_all (self, shared);
  }
  return (*self)->tree;
}

void
glass_definitions_put (GlassDefinitions **self, GlassDefinition definition)
{
  g_tree_replace (get_writable_tree (self), definition.spelling,
                  g_rc_box_dup (sizeof definition, &definition));
}

void
glass_definitions_put_all (GlassDefinitions **self, const GlassDefinitions *other)
{
  for (GTreeNode *node = get_first (other); node != NULL; node = g_tree_node_next (node))
    g_tree_replace (get_writable_tree (self), g_tree_node_key (node),
                    g_rc_box_acquire (g_tree_node_value (node)));
}

void
glass_definitions_remove (GlassDefinitions **self, const char *spelling)
{
  g_tree_remove (get_writable_tree (self), spelling);
  if (glass_definitions_get_size (*self) == 0)
    glass_definitions_set (self, NULL);
}

guint
glass_definitions_get_size (const GlassDefinitions *self)
{
  return self != NULL ? g_tree_nnodes (self->tree) : 0;
}

GPtrArray *
glass_definitions_list (const GlassDefinitions *self)
{
  GPtrArray *list = g_ptr_array_new ();

  for (GTreeNode *node = get_first (self); node != NULL; node = g_tree_node_next (node))
    g_ptr_array_add (list, g_tree_node_value (node));
  return list;
}

void
glass_definitions_apply (const GlassDefinitions *self, const GlassDefinitions *before,
                         GlassNames *names)
{
  if (self == before)
    return;

  for (GTreeNode *node = get_first (before); node != NULL; node = g_tree_node_next (node))
    if (find (self, g_tree_node_key (node)) != g_tree_node_value (node))
      glass_names_remove (names, g_tree_node_key (node));

  for (GTreeNode *node = get_first (self); node != NULL; node = g_tree_node_next (node))
    if (find (before, g_tree_node_key (node)) != g_tree_node_value (node))
      glass_definition_apply (g_tree_node_value (node), names);
}
