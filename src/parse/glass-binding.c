#include "glass-binding.h"

#include "glass-definition.h"
#include "glass-lexicon.h"
#include "glass-name-clash.h"
#include "glass-names.h"

#define ELLIPSIS 0x2026

static const GlassWord equals = { "=", GLASS_TOKEN_BINDS };
static const GlassWord dots = { "..", GLASS_TOKEN_RANGE };

struct _GlassScopes {
  const GlassGlyph **bindings; /* for each opening bracket, the variable it binds */
  GPtrArray *pending;          /* bindings not yet reached, the nearest last */
  GHashTable *n_scopes;        /* for each variable, its number of pending bindings */
};

/* Whether the text at @start is "name =". Of the reserved names, only i and e can be variables. */
static gboolean
is_binding (const GlassGlyph *start)
{
  GlassSpan name = { start, glass_lexicon_skip_name (start) };

  return name.end > start && name.end - start <= GLASS_MAX_NAME_LENGTH &&
         glass_glyph_skip_spaces (name.end)->c == '=' &&
         (name.end == start + 1 || !glass_definition_is_reserved (name));
}

/* One pass for the whole text, as looking ahead from each bracket would be quadratic. */
static const GlassGlyph **
find_bindings (GlassSpan text)
{
  guint length = text.end - text.start;
  const GlassGlyph **bindings = g_new0 (const GlassGlyph *, length);
  g_autofree guint *open = g_new (guint, length);
  guint depth = 0;

  for (guint i = 0; i < length; i++) {
    gunichar c = text.start[i].c;

    if (c == '(') {
      open[depth++] = i;
    } else if (depth > 0 && c == ')') {
      depth--;
    } else if (depth > 0 && (c == ';' || c == ',') && bindings[open[depth - 1]] == NULL) {
      const GlassGlyph *next = glass_glyph_skip_spaces (&text.start[i + 1]);

      if (next < text.end && is_binding (next))
        bindings[open[depth - 1]] = next;
    }
  }
  return bindings;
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

/* Adds @change to the scope count of the variable named at @binding, and returns the variable. */
static const GlassName *
count_scope (Scanner *self, const GlassGlyph *binding, int change, const GlassGlyph **end)
{
  g_autofree char *spelling = dup_name (binding, end);
  GlassName *variable = glass_names_add_bound (self->tokens, spelling);
  int count = GPOINTER_TO_INT (g_hash_table_lookup (self->scopes->n_scopes, variable));

  g_hash_table_insert (self->scopes->n_scopes, variable, GINT_TO_POINTER (count + change));
  return variable;
}

void
glass_binding_open (Scanner *self)
{
  GlassSpan text = self->brackets.text;
  const GlassGlyph *end;

  if (self->scopes == NULL) {
    self->scopes = g_new (GlassScopes, 1);
    *self->scopes =
      (GlassScopes){ find_bindings (text), g_ptr_array_new (), g_hash_table_new (NULL, NULL) };
  }

  const GlassGlyph *binding = self->scopes->bindings[self->next - text.start];
  if (binding != NULL) {
    g_ptr_array_add (self->scopes->pending, (gpointer) binding);
    count_scope (self, binding, 1, &end);
  }
}

/* A variable's scope ends at its binding, so the second k of "k = 1..k" is an outer name. */
static gboolean
scan_binding (Scanner *self)
{
  GPtrArray *pending = self->scopes->pending;
  const GlassGlyph *binding = pending->pdata[pending->len - 1], *end;

  if (self->next < binding)
    return FALSE;

  const GlassName *variable = count_scope (self, binding, -1, &end);
  g_ptr_array_set_size (pending, pending->len - 1);

  /* An invalid token may already have consumed the binding. */
  if (self->next > binding)
    return FALSE;

  add_word (self, &variable->word, end);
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
  if (self->scopes->pending->len > 0 && (scan_binding (self) || scan_variable (self)))
    return TRUE;
  return self->brackets.innermost.takes_range && scan_sign (self);
}

void
glass_binding_finish (Scanner *self)
{
  if (self->scopes == NULL)
    return;

  g_free (self->scopes->bindings);
  g_ptr_array_unref (self->scopes->pending);
  g_hash_table_unref (self->scopes->n_scopes);
  g_clear_pointer (&self->scopes, g_free);
}
