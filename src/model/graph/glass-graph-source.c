#include "glass-graph-source.h"

/* The variable, its use, and the plot. */
#define LONE_VARIABLE_NODES 3

struct _GlassGraphSource {
  GlassCalculator *calculator;
  GlassSession *session;
  char *text;                 /* as last read */
  GlassPartialParse *partial; /* in the names of @session; NULL if there is no graph */
  GPtrArray *held;
  gboolean is_kept; /* the graph is of a function that was then defined, which cleared the text */
};

GlassGraphSource *
glass_graph_source_new (GlassCalculator *calculator)
{
  GlassGraphSource *self = g_new (GlassGraphSource, 1);

  *self = (GlassGraphSource){
    calculator,
    glass_session_new (glass_calculator_get_locale (calculator)),
    .held = g_ptr_array_new_with_free_func ((GDestroyNotify) glass_answer_unref),
  };
  return self;
}

void
glass_graph_source_free (GlassGraphSource *self)
{
  g_clear_pointer (&self->partial, glass_partial_parse_free);
  glass_session_free (self->session);
  g_ptr_array_unref (self->held);
  g_free (self->text);
  g_free (self);
}

static GlassPartialParse *
parse_as_it_stands (const GlassSession *session, const char *text)
{
  return glass_partial_parse_new_plot (text, glass_session_get_locale (session),
                                       glass_session_get_answer (session) != NULL,
                                       glass_session_get_names (session));
}

/* While "x" may begin a definition, and "2x" may become "2x3", they are graphs only if @is_wanted.
 */
static GlassPartialParse *
parse (const GlassSession *session, const char *text, gboolean is_wanted)
{
  g_autoptr (GlassPartialParse) partial = parse_as_it_stands (session, text);

  if (partial == NULL && is_wanted && g_str_has_suffix (text, "x")) {
    g_autofree char *definition = g_strconcat ("y = ", text, NULL);

    return parse_as_it_stands (session, definition);
  }
  if (partial != NULL && !is_wanted && partial->tree->nodes->len == LONE_VARIABLE_NODES)
    return NULL;
  return g_steal_pointer (&partial);
}

/* ans is left out: committing an expression changes ans, but not what that expression meant. */
static gboolean
has_same_values (const GlassGraphSource *self, const GlassSession *main, const GPtrArray *held)
{
  for (guint i = 0; i < held->len; i++)
    if (i >= self->held->len || held->pdata[i] != self->held->pdata[i])
      return FALSE;
  return glass_session_get_modes (main)->angle == glass_session_get_modes (self->session)->angle &&
         glass_session_get_definitions (main) == glass_session_get_definitions (self->session);
}

static gboolean
has_just_defined (const GlassGraphSource *self, const GlassSession *main)
{
  return self->partial != NULL && self->partial->tokens->function != NULL &&
         glass_session_get_definitions (main) != glass_session_get_definitions (self->session);
}

static GlassGraphSourceChange
drop_graph (GlassGraphSource *self, const GlassSession *main, gboolean is_wanted)
{
  g_clear_pointer (&self->partial, glass_partial_parse_free);
  self->is_kept = FALSE;
  if (!is_wanted || glass_session_get_modes (main)->programmer)
    return GLASS_GRAPH_SOURCE_NONE;

  g_autoptr (GlassPartialParse) plain = glass_session_parse_typed (main, self->text);
  return plain->tree != NULL || plain->state == GLASS_PARTIAL_PARSE_EMPTY
           ? GLASS_GRAPH_SOURCE_NONE
           : GLASS_GRAPH_SOURCE_UNREADABLE;
}

GlassGraphSourceChange
glass_graph_source_update (GlassGraphSource *self, gboolean is_wanted)
{
  const GlassSession *main = glass_calculator_get_session (self->calculator);
  const GlassEditor *editor = glass_calculator_get_editor (self->calculator);
  const GPtrArray *held = glass_editor_get_held (editor);
  const char *text = glass_editor_get_text (editor);
  gboolean has_same_text = g_strcmp0 (self->text, text) == 0;
  gboolean keeps_values = self->partial != NULL && has_same_values (self, main, held);

  if (glass_session_get_modes (main)->programmer)
    return drop_graph (self, main, is_wanted);

  self->is_kept = *text == '\0' && (self->is_kept || has_just_defined (self, main));
  if (has_same_text && keeps_values)
    return GLASS_GRAPH_SOURCE_SAME;
  if (!self->is_kept) {
    g_free (self->text);
    self->text = g_strdup (text);
  }

  g_autoptr (GlassPartialParse) trial = parse (main, self->text, is_wanted);
  if (trial == NULL)
    return drop_graph (self, main, is_wanted);
  if (keeps_values && trial->parse.values == NULL && !trial->parse.uses_answer &&
      glass_tree_equal (trial->tree, self->partial->tree))
    return GLASS_GRAPH_SOURCE_SAME;

  g_clear_pointer (&self->partial, glass_partial_parse_free);
  glass_session_copy_state (self->session, main);
  self->partial = parse (self->session, self->text, is_wanted);
  g_ptr_array_set_size (self->held, 0);
  for (guint i = 0; i < held->len; i++)
    g_ptr_array_add (self->held, glass_answer_ref (held->pdata[i]));
  return GLASS_GRAPH_SOURCE_NEW;
}

void
glass_graph_source_release (GlassGraphSource *self)
{
  self->is_kept = FALSE;
}

gboolean
glass_graph_source_has_graph (const GlassGraphSource *self)
{
  return self->partial != NULL;
}

/* The request has its own limit of time. A preview's would end the worker instead. */
guint
glass_graph_source_submit (GlassGraphSource *self, const GlassPlotRequest *request,
                           GlassAnswerFunc callback, gpointer user_data)
{
  g_autoptr (GlassTree) tree = glass_plot_request_attach (request, self->partial->tree);
  GlassPartialParse partial = *self->partial;

  partial.tree = tree;
  return glass_session_evaluate_partial_parse (self->session, &partial, self->held,
                                               GLASS_EFFORT_COMMIT, callback, user_data);
}

void
glass_graph_source_cancel (GlassGraphSource *self, guint *id)
{
  glass_session_cancel (self->session, *id);
  *id = 0;
}
