#include "config.h"

#include "glass-names.h"

#include "glass-unit.h"

#include <glib/gi18n-lib.h>

/* G and the constants after it are measured rather than exact; their values are from
 * CODATA 2022. */
const GlassName glass_constants[] = {
  { GLASS_NAME_WORD ("speed_of_light", "c"), "299792458 m/s", N_ ("Speed of light") },
  { GLASS_NAME_WORD ("gravity", "g_0"), "9.80665 m/s²", N_ ("Standard gravity") },
  { GLASS_NAME_WORD ("planck", NULL), "6.62607015e-34 J·s", N_ ("Planck constant") },
  { GLASS_NAME_WORD ("hbar", "ħ"), "planck / (2π)", N_ ("Reduced Planck constant") },
  { GLASS_NAME_WORD ("elementary_charge", "q_e"), "1.602176634e-19 C", N_ ("Elementary charge") },
  { GLASS_NAME_WORD ("boltzmann", "k_B"), "1.380649e-23 J/K", N_ ("Boltzmann constant") },
  { GLASS_NAME_WORD ("avogadro", "N_A"), "6.02214076e23 / mol", N_ ("Avogadro constant") },
  { GLASS_NAME_WORD ("gas_constant", "R"), "k_B × N_A", N_ ("Molar gas constant") },
  { GLASS_NAME_WORD ("faraday", NULL), "q_e × N_A", N_ ("Faraday constant") },
  { GLASS_NAME_WORD ("stefan_boltzmann", "σ"), "2π⁵ k_B⁴ / (15 planck³ c²) to W/(m²·K⁴)",
    N_ ("Stefan–Boltzmann constant") },
  { GLASS_NAME_WORD ("gravitational_constant", "G"), "6.6743e-11 m³/(kg·s²)",
    N_ ("Gravitational constant") },
  { GLASS_NAME_WORD ("electron_mass", "m_e"), "9.1093837139e-31 kg", N_ ("Mass of the electron") },
  { GLASS_NAME_WORD ("proton_mass", "m_p"), "1.67262192595e-27 kg", N_ ("Mass of the proton") },
  { GLASS_NAME_WORD ("neutron_mass", "m_n"), "1.67492750056e-27 kg", N_ ("Mass of the neutron") },
  { GLASS_NAME_WORD ("epsilon_0", "ε_0"), "8.8541878188e-12 F/m", N_ ("Electric constant") },
  { GLASS_NAME_WORD ("mu_0", "μ_0"), "1.25663706127e-6 N/A²", N_ ("Magnetic constant") },
  { { NULL } },
};

/* Removing a name keeps its entry, because the bodies of functions may point to it. */
struct _GlassNames {
  GHashTable *entries;
  GHashTable *stems; /* "new" and "new car" of the entry "new car loan" */
  GDestroyNotify free_value;
};

static gboolean
is_spelt (const char *known, const char *spelling)
{
  return known != NULL && *known == *spelling && g_str_equal (known, spelling);
}

const GlassName *
glass_constant_find (const char *spelling)
{
  for (const GlassName *name = glass_constants; name->word.spelling != NULL; name++)
    if (is_spelt (name->word.spelling, spelling) || is_spelt (name->word.written, spelling))
      return name;
  return NULL;
}

char *
glass_name_describe_clash (const char *spelling)
{
  GlassUnitPart part;

  if (!glass_unit_part_find (&part, spelling))
    return NULL;

  g_autofree char *unit = glass_unit_part_dup_name (part);
  /* Translators: the first is a name that the user has defined, such as "h"; the second is the
   * English name of a unit, such as "hour". */
  return g_strdup_printf (_ ("“%1$s” is also a unit (%2$s): write 2*%1$s to use your name"),
                          spelling, unit);
}

GlassNames *
glass_names_new (GDestroyNotify free_value)
{
  GlassNames *self = g_new (GlassNames, 1);

  self->entries =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) glass_name_free);
  self->stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->free_value = free_value;
  return self;
}

static void
clear_entry (gpointer spelling, gpointer entry, gpointer names)
{
  GlassName *name = entry;

  glass_name_clear_function (name);
  g_clear_pointer (&name->value, ((GlassNames *) names)->free_value);
}

void
glass_names_free (GlassNames *self)
{
  g_hash_table_foreach (self->entries, clear_entry, self);
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->stems);
  g_free (self);
}

gboolean
glass_names_is_empty (const GlassNames *self)
{
  return g_hash_table_size (self->entries) == 0;
}

const GlassName *
glass_names_find (const GlassNames *self, const char *spelling)
{
  const GlassName *name = g_hash_table_lookup (self->entries, spelling);

  return name != NULL && (name->value != NULL || name->body != NULL) ? name : NULL;
}

gboolean
glass_names_may_continue (const GlassNames *self, const char *words)
{
  return g_hash_table_contains (self->stems, words);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(GlassName *const *) a)->word.spelling,
                 (*(GlassName *const *) b)->word.spelling);
}

GPtrArray *
glass_names_list (const GlassNames *self)
{
  GPtrArray *list = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer spelling, name;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, &spelling, &name))
    if (glass_names_find (self, spelling) != NULL)
      g_ptr_array_add (list, name);
  g_ptr_array_sort (list, compare_names);
  return list;
}

static GlassName *
get_entry (GlassNames *self, const char *spelling)
{
  GlassName *name = g_hash_table_lookup (self->entries, spelling);

  if (name == NULL) {
    name = g_new (GlassName, 1);
    *name = glass_name_make (spelling);
    g_hash_table_insert (self->entries, (char *) name->word.spelling, name);
    for (const char *space = spelling; (space = strchr (space, ' ')) != NULL; space++)
      g_hash_table_add (self->stems, g_strndup (spelling, space - spelling));
  }
  return name;
}

static GlassName *
get_empty_entry (GlassNames *self, const char *spelling)
{
  GlassName *name = get_entry (self, spelling);

  clear_entry (NULL, name, self);
  return name;
}

gboolean
glass_names_is_parameter (const GlassTokens *tokens, const char *spelling)
{
  for (guint i = 0; tokens->function != NULL && i < tokens->function->word.max_arguments; i++)
    if (g_str_equal (tokens->function->parameters[i].word.spelling, spelling))
      return TRUE;
  return FALSE;
}

GlassName *
glass_names_add_bound (GlassTokens *tokens, const char *spelling)
{
  if (tokens->bound == NULL)
    tokens->bound =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) glass_name_free);

  GlassName *name = g_hash_table_lookup (tokens->bound, spelling);
  if (name == NULL) {
    name = g_new (GlassName, 1);
    *name = glass_name_make (spelling);
    name->is_bound = TRUE;
    g_hash_table_insert (tokens->bound, (char *) name->word.spelling, name);
  }
  return name;
}

/* False for a physical constant, a parameter or a bound variable. */
static gboolean
is_users_name (const GlassTokens *tokens, const GlassToken *token)
{
  return token->word != NULL && token->word->op == GLASS_OP_CALL &&
         ((const GlassName *) token->word)->formula == NULL &&
         !((const GlassName *) token->word)->is_bound &&
         !glass_names_is_parameter (tokens, token->word->spelling);
}

gboolean
glass_names_shadow (const GlassTokens *tokens, const char *spelling)
{
  return glass_names_is_parameter (tokens, spelling) ||
         (tokens->bound != NULL && g_hash_table_contains (tokens->bound, spelling)) ||
         (tokens->function != NULL && g_str_equal (tokens->function->word.spelling, spelling)) ||
         (tokens->names != NULL && glass_names_find (tokens->names, spelling) != NULL);
}

GStrv
glass_names_list_used (const GlassTokens *tokens)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GStrvBuilder) uses = g_strv_builder_new ();

  for (guint i = 0; i < tokens->array->len; i++) {
    const GlassToken *token = glass_tokens_get (tokens, i);

    if (is_users_name (tokens, token) && g_hash_table_add (seen, (gpointer) token->word)) {
      g_autofree char *use =
        g_strdup_printf ("%s/%u", token->word->spelling, token->word->max_arguments);

      g_strv_builder_add (uses, token->kind == GLASS_TOKEN_FUNCTION ? use : token->word->spelling);
    }
  }
  return g_strv_builder_end (uses);
}

GlassNames *
glass_names_new_declared (const char *const *uses)
{
  GlassNames *self = glass_names_new (g_free);

  for (; *uses != NULL; uses++) {
    g_autofree char *spelling = g_strndup (*uses, strcspn (*uses, "/"));
    const char *slash = strchr (*uses, '/');
    guint64 count = slash != NULL ? g_ascii_strtoull (slash + 1, NULL, 10) : 0;
    const char *parameters[GLASS_MAX_PARAMETERS + 1] = { NULL };

    if (count == 0 || count > GLASS_MAX_PARAMETERS) {
      glass_names_set_value (self, spelling, g_strdup (spelling));
      continue;
    }

    while (count > 0)
      parameters[--count] = "";

    GlassName *function = glass_name_new_function (spelling, parameters);
    function->body = glass_tokens_new ();
    glass_names_set_function (self, function);
  }
  return self;
}

void
glass_names_set_value (GlassNames *self, const char *spelling, gpointer value)
{
  get_empty_entry (self, spelling)->value = value;
}

void
glass_names_set_function (GlassNames *self, GlassName *function)
{
  GlassName *entry = get_empty_entry (self, function->word.spelling);
  const char *spelling = entry->word.spelling;

  *entry = *function;
  entry->word.spelling = spelling;
  for (guint i = 0; i < entry->body->array->len; i++) {
    GlassToken *token = glass_tokens_get (entry->body, i);

    if (is_users_name (entry->body, token))
      token->word = &get_entry (self, token->word->spelling)->word;
  }
  entry->body->names = self;
  entry->body->function = entry;
  g_free ((char *) function->word.spelling);
  g_free (function);
}

void
glass_names_remove (GlassNames *self, const char *spelling)
{
  if (glass_names_find (self, spelling) != NULL)
    get_empty_entry (self, spelling);
}
