#include "glass-binding.h"

#include "glass-definition.h"
#include "glass-lexicon.h"
#include "glass-name-clash.h"
#include "glass-names.h"
#include "glass-unknown.h"

#define ELLIPSIS 0x2026

static const char *const unknowns[] = { GLASS_UNKNOWNS };

static const GlassWord equals = { "=", GLASS_TOKEN_BINDS };
static const GlassWord dots = { "..", GLASS_TOKEN_RANGE };

/* The last argument in a pair of brackets that names a variable. */
typedef struct {
  const GlassGlyph *name;
  gboolean is_alone; /* as in solve(2r = 8; r) */
  gboolean has_range;
  guint unknowns; /* a bit for each of x, y and z that stands anywhere in the brackets */
} Naming;

typedef struct {
  const GlassName *variable;
  const GlassGlyph *binding; /* where it ends; NULL if it ends with its brackets */
  guint depth;               /* within those brackets */
  gboolean ends_with_argument;
} Scope;

struct _GlassScopes {
  Naming *namings;      /* for each opening bracket */
  GArray *open;         /* of Scope, the innermost last */
  GHashTable *n_scopes; /* for each variable, its number of open scopes */
};

/* Reads "name =", or a name that ends the brackets. Of the reserved names, only i and e can be
 * variables. */
static void
read_naming (const GlassGlyph *start, const GlassGlyph *text_end, Naming *naming)
{
  GlassSpan name = { start, glass_lexicon_skip_name (start) };
  const GlassGlyph *next = glass_glyph_skip_spaces (name.end);
  gboolean is_alone = glass_char_get_bracket_step (next->c) < 0 || next >= text_end;

  if (name.end > start && name.end - start <= GLASS_MAX_NAME_LENGTH &&
      (is_alone ? naming->name == NULL || !naming->has_range : next->c == '=') &&
      (name.end == start + 1 || !glass_definition_is_reserved (name)))
    *naming = (Naming){ start, is_alone, .unknowns = naming->unknowns };
}

/* The bit of the unknown that @glyph is, unless it is a part of a word; or 0. @glyph is not the
 * first of its text. */
static guint
get_unknown_bit (const GlassGlyph *glyph)
{
  for (gsize i = 0; i < G_N_ELEMENTS (unknowns); i++)
    if (glyph->c == (gunichar) *unknowns[i] && !glass_char_is_letter (glyph[-1].c) &&
        !glass_char_is_letter (glyph[1].c))
      return 1U << i;
  return 0;
}

/* One pass for the whole text, as looking ahead from each bracket would be quadratic. */
static Naming *
find_namings (GlassSpan text)
{
  guint length = text.end - text.start;
  Naming *namings = g_new0 (Naming, length);
  g_autofree guint *open = g_new (guint, length);
  guint depth = 0;

  for (guint i = 0; i < length; i++) {
    const GlassGlyph *glyph = &text.start[i];

    if (glass_char_get_bracket_step (glyph->c) > 0)
      open[depth++] = i;
    else if (depth > 0 && glass_char_get_bracket_step (glyph->c) < 0 && --depth > 0)
      namings[open[depth - 1]].unknowns |= namings[open[depth]].unknowns;
    else if (depth > 0 && (glyph->c == ELLIPSIS || (glyph->c == '.' && glyph[1].c == '.')))
      namings[open[depth - 1]].has_range = TRUE;
    else if (depth > 0 && (glyph->c == ';' || glyph->c == ',') && i + 1 < length)
      read_naming (glass_glyph_skip_spaces (glyph + 1), text.end, &namings[open[depth - 1]]);
    else if (depth > 0)
      namings[open[depth - 1]].unknowns |= get_unknown_bit (glyph);
  }
  return namings;
}

static char *
dup_name (const GlassGlyph *start, const GlassGlyph **end)
{
  GString *name = g_string_new (NULL);

  /* Stopping at the maximum name length keeps "1m1m1m…" from taking quadratic time. */
  for (*end = start;
       *end - start <= GLASS_MAX_NAME_LENGTH &&
       (glass_char_is_letter ((*end)->c) || glass_glyph_is_digit (*end) || (*end)->c == '_');
       ++*end)
    g_string_append_unichar (name, (*end)->c);
  return g_string_free (name, FALSE);
}

static void
count_scope (GlassScopes *self, const GlassName *variable, int change)
{
  int count = GPOINTER_TO_INT (g_hash_table_lookup (self->n_scopes, variable));

  g_hash_table_insert (self->n_scopes, (gpointer) variable, GINT_TO_POINTER (count + change));
}

static void
open_scope (Scanner *self, const char *spelling, Scope scope)
{
  scope.variable = glass_names_add_bound (self->tokens, spelling);
  scope.depth = self->depth + 1;
  g_array_append_val (self->scopes->open, scope);
  count_scope (self->scopes, scope.variable, 1);
}

static const Scope *
get_innermost (const GlassScopes *self)
{
  return self->open->len > 0 ? &g_array_index (self->open, Scope, self->open->len - 1) : NULL;
}

static void
close_scope (GlassScopes *self)
{
  count_scope (self, get_innermost (self)->variable, -1);
  g_array_set_size (self->open, self->open->len - 1);
}

/* The "y = 2" of solve(y³ = 5; y = 2) is a starting value. Beside another unknown, as in
 * solve(x + y = 5; y = 2), it is an equation and binds nothing. */
static gboolean
binds (const Scanner *self, GlassOp binder, const Naming *naming)
{
  if (naming->name == NULL || binder != GLASS_OP_SOLVE)
    return naming->name != NULL && !naming->is_alone;

  guint others = naming->unknowns & ~get_unknown_bit (naming->name);

  for (gsize i = 0; i < G_N_ELEMENTS (unknowns); i++)
    if (glass_unknown_is_defined (self->tokens, unknowns[i]))
      others &= ~(1U << i);
  return naming->is_alone || naming->has_range || others == 0;
}

void
glass_binding_open (Scanner *self, GlassOp binder)
{
  GlassSpan text = self->brackets.text;
  const GlassGlyph *end;

  if (self->scopes == NULL) {
    self->scopes = g_new (GlassScopes, 1);
    *self->scopes = (GlassScopes){ find_namings (text), g_array_new (FALSE, FALSE, sizeof (Scope)),
                                   g_hash_table_new (NULL, NULL) };
  }

  for (gsize i = 0; binder == GLASS_OP_SOLVE && i < G_N_ELEMENTS (unknowns); i++)
    if (!glass_unknown_is_defined (self->tokens, unknowns[i]))
      open_scope (self, unknowns[i], (Scope){ 0 });

  const Naming *naming = &self->scopes->namings[self->next - text.start];
  if (binds (self, binder, naming)) {
    g_autofree char *spelling = dup_name (naming->name, &end);

    open_scope (self, spelling, (Scope){ .binding = naming->name });
  } else if (binder == GLASS_OP_INTEGRATE || binder == GLASS_OP_PLOT) {
    open_scope (self, unknowns[0], (Scope){ .ends_with_argument = binder == GLASS_OP_INTEGRATE });
  }
}

void
glass_binding_follow (Scanner *self)
{
  for (const Scope *scope; (scope = get_innermost (self->scopes)) != NULL;) {
    if (scope->depth <= self->depth && !(scope->ends_with_argument && scope->depth == self->depth &&
                                         follows (self, GLASS_TOKEN_SEPARATOR)))
      return;
    close_scope (self->scopes);
  }
}

/* A variable's scope ends at its binding, so the second k of "k = 1..k" is an outer name. */
static gboolean
scan_binding (Scanner *self)
{
  Scope scope = *get_innermost (self->scopes);

  if (scope.binding == NULL || self->next < scope.binding)
    return FALSE;
  close_scope (self->scopes);

  /* An invalid token may already have consumed the binding. */
  if (self->next > scope.binding)
    return FALSE;

  add_word (self, &scope.variable->word, glass_lexicon_skip_name (scope.binding));
  self->brackets.innermost.takes_range = TRUE;
  return TRUE;
}

static gboolean
scan_variable (Scanner *self)
{
  const GlassGlyph *end;

  if (!glass_char_is_letter (self->next->c) || self->tokens->wants_unit)
    return FALSE;

  g_autofree char *spelling = dup_name (self->next, &end);
  const GlassName *variable = g_hash_table_lookup (self->tokens->bound, spelling);

  if (variable == NULL || g_hash_table_lookup (self->scopes->n_scopes, variable) == NULL)
    return FALSE;
  glass_name_clash_check (self, &variable->word, end);
  add_word (self, &variable->word, end);
  return TRUE;
}

static gboolean
scan_sign (Scanner *self)
{
  const GlassGlyph *next = self->next;

  if (next->c == '=' && follows (self, GLASS_TOKEN_CONSTANT) &&
      get_previous (self)[-1].kind == GLASS_TOKEN_SEPARATOR)
    add_word (self, &equals, next + 1);
  else if (next->c == ELLIPSIS)
    add_word (self, &dots, next + 1);
  else if (glass_brackets_has_dots (&self->brackets, next))
    add_word (self, &dots, next + (next[2].c == '.' ? 3 : 2));
  return self->next > next;
}

gboolean
glass_binding_scan (Scanner *self)
{
  if (self->scopes->open->len > 0 && (scan_binding (self) || scan_variable (self)))
    return TRUE;
  return self->brackets.innermost.takes_range && scan_sign (self);
}

void
glass_binding_finish (Scanner *self)
{
  if (self->scopes == NULL)
    return;

  g_free (self->scopes->namings);
  g_array_unref (self->scopes->open);
  g_hash_table_unref (self->scopes->n_scopes);
  g_clear_pointer (&self->scopes, g_free);
}
