#include "glass-search-provider.h"

#include "glass-clipboard.h"
#include "glass-money-text.h"
#include "glass-search-dbus.h"
#include "glass-session.h"
#include "glass-writer.h"

/* In bytes. Nobody types more into a search, and parsing more would hold up the window. */
#define MAX_TEXT_LENGTH 4096

/* The id of a result has these lines. The shell caches what it is told about an id, so an id
 * without the answer would go stale when the angle unit changes. */
enum { ID_ANSWER, ID_EXPRESSION, ID_COPY_TEXT };

typedef struct {
  GlassWorkspace *workspace;
  GlassSession *session; /* its own, so that a search never waits for the window's evaluation */

  /* The search that is being evaluated. */
  GDBusMethodInvocation *invocation;
  guint request;
  GString *expression;
} Provider;

static void
finish_search (Provider *self, const char *id)
{
  const char *ids[] = { id, NULL };

  g_dbus_method_invocation_return_value (g_steal_pointer (&self->invocation),
                                         g_variant_new ("(^as)", ids));
  g_application_release (glass_workspace_get_application (self->workspace));
}

static void
answered_cb (GlassAnswer *answer, const GError *error, gpointer user_data)
{
  Provider *self = user_data;
  g_autofree char *id = NULL;

  /* A search result has no room for a note such as "not proven zero", so such an answer is not
   * shown. */
  if (answer != NULL && answer->note == NULL) {
    const GlassLocale *locale = glass_session_get_locale (self->session);
    g_autofree char *number = glass_answer_show_marked (answer, locale);
    g_autofree char *rate = glass_rate_origin_describe_briefly (answer->type.rates);
    g_autofree char *line =
      rate != NULL ? g_strdup_printf ("%s (%s)", number, rate) : g_steal_pointer (&number);
    g_autofree char *copy = glass_answer_dup_copy_text (answer, NULL, locale);

    id = g_strjoin ("\n", line, self->expression->str, copy, NULL);
  }
  finish_search (self, id);
}

/* "pie" parses as π × e, but whoever types it is searching for a word. */
static gboolean
is_only_words (const char *text)
{
  while (g_ascii_isalpha (*text) || *text == ' ' || *text == '-')
    text++;
  return *text == '\0';
}

/* Whether there is more to it than a number with a sign, brackets, a unit, a currency or a % sign.
 */
static gboolean
has_work (const GlassTree *tree)
{
  for (guint i = 0; i < tree->nodes->len; i++) {
    const GlassNode *node = &g_array_index (tree->nodes, GlassNode, i);

    if (node->n_operands > 0 && node->op != GLASS_OP_NEGATE && node->op != GLASS_OP_PERCENT &&
        node->op != GLASS_OP_DEGREES && node->op != GLASS_OP_UNIT)
      return TRUE;
  }
  return FALSE;
}

/* Takes the calculator's names, but not its ans. The modes come from the settings, since a change
 * reaches the calculator's session only after any slow evaluation. There is never a word size, as
 * nothing in a search result would say that the value has wrapped round. */
static void
update_session (Provider *self)
{
  GlassCalculator *calculator = glass_workspace_get_calculator (self->workspace);
  GSettings *settings = glass_workspace_get_settings (self->workspace);
  g_autofree char *angle = g_settings_get_string (settings, "angle");
  GlassFormat format = glass_workspace_get_format (self->workspace);
  GlassModes modes = {
    .angle = g_str_equal (angle, "rad") ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES,
    .is_complex = g_settings_get_boolean (settings, "complex"),
  };

  if (self->session == NULL)
    self->session = glass_session_new (glass_calculator_get_locale (calculator));

  glass_session_set_definitions (
    self->session, glass_session_get_definitions (glass_calculator_get_session (calculator)));
  glass_session_use_cached_rates (self->session);
  glass_session_set_modes (self->session, &modes);
  glass_session_set_format (self->session, &format);
}

/* NULL unless @text is something that the user would want calculated. */
static GlassPaste *
parse_search (Provider *self, const char *text)
{
  gsize length = strlen (text);

  if (length > MAX_TEXT_LENGTH || is_only_words (text))
    return NULL;

  update_session (self);

  g_autoptr (GlassPaste) paste =
    glass_session_parse_paste (self->session, text, length, GLASS_READ_DEFAULT, NULL);
  if (paste == NULL || paste->function != NULL || paste->variable != NULL ||
      paste->cells->len > 1 || paste->tokens->array->len == 1 || !has_work (paste->tree))
    return NULL;
  return g_steal_pointer (&paste);
}

static void
submit (Provider *self, const GlassPaste *paste)
{
  glass_write (g_string_truncate (self->expression, 0), paste->tokens,
               glass_tokens_get_range (paste->tokens),
               &(GlassStyle){ glass_session_get_locale (self->session) });
  self->request =
    glass_session_evaluate_paste (self->session, paste, GLASS_EFFORT_PREVIEW, answered_cb, self);
}

/* A new search makes the one before it pointless. */
static void
abandon_search (Provider *self)
{
  if (self->invocation != NULL) {
    glass_session_cancel (self->session, self->request);
    finish_search (self, NULL);
  }
}

static gboolean
search_cb (Provider *self, GDBusMethodInvocation *invocation, GStrv terms)
{
  g_autofree char *text = g_strjoinv (" ", terms);
  g_autoptr (GlassPaste) paste = parse_search (self, text);

  abandon_search (self);
  g_application_hold (glass_workspace_get_application (self->workspace));
  self->invocation = invocation;
  if (paste != NULL)
    submit (self, paste);
  else
    finish_search (self, NULL);
  return G_DBUS_METHOD_INVOCATION_HANDLED;
}

static gboolean
subsearch_cb (Provider *self, GDBusMethodInvocation *invocation, GStrv earlier_ids, GStrv terms)
{
  return search_cb (self, invocation, terms);
}

/* Any client can send an id, so it may have too few lines. Its last one then serves. */
static char *
dup_id_line (const char *id, guint line)
{
  for (; line > 0 && strchr (id, '\n') != NULL; line--)
    id = strchr (id, '\n') + 1;
  return g_strndup (id, strcspn (id, "\n"));
}

static gboolean
get_metas_cb (Provider *self, GDBusMethodInvocation *invocation, GStrv ids)
{
  GVariantBuilder metas = G_VARIANT_BUILDER_INIT ((const GVariantType *) "aa{sv}");

  for (; *ids != NULL; ids++) {
    g_autofree char *answer = dup_id_line (*ids, ID_ANSWER);
    g_autofree char *expression = dup_id_line (*ids, ID_EXPRESSION);
    g_autofree char *copy = dup_id_line (*ids, ID_COPY_TEXT);

    g_variant_builder_add_parsed (
      &metas, "{'id': <%s>, 'name': <%s>, 'description': <%s>, 'clipboardText': <%s>}", *ids,
      answer, expression, copy);
  }
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(aa{sv})", &metas));
  return G_DBUS_METHOD_INVOCATION_HANDLED;
}

static gboolean
open_expression (Provider *self, GDBusMethodInvocation *invocation, const char *expression,
                 guint32 timestamp)
{
  GlassWindow *window = glass_workspace_ensure_window (self->workspace);

  glass_replace_expression (window, expression);
  gtk_window_present_with_time (GTK_WINDOW (window), timestamp);
  g_dbus_method_invocation_return_value (invocation, NULL);
  return G_DBUS_METHOD_INVOCATION_HANDLED;
}

static gboolean
activate_cb (Provider *self, GDBusMethodInvocation *invocation, const char *id, GStrv terms,
             guint32 timestamp)
{
  g_autofree char *expression = dup_id_line (id, ID_EXPRESSION);

  return open_expression (self, invocation, expression, timestamp);
}

static gboolean
launch_cb (Provider *self, GDBusMethodInvocation *invocation, GStrv terms, guint32 timestamp)
{
  g_autofree char *text = g_strjoinv (" ", terms);

  return open_expression (self, invocation, text, timestamp);
}

static void
provider_free (gpointer data)
{
  Provider *self = data;

  abandon_search (self);
  g_clear_pointer (&self->session, glass_session_free);
  g_string_free (self->expression, TRUE);
  g_free (self);
}

GDBusInterfaceSkeleton *
glass_search_provider_new (GlassWorkspace *workspace)
{
  static const struct {
    const char *signal;
    GCallback handler;
  } methods[] = {
    { "handle-get-initial-result-set", G_CALLBACK (search_cb) },
    { "handle-get-subsearch-result-set", G_CALLBACK (subsearch_cb) },
    { "handle-get-result-metas", G_CALLBACK (get_metas_cb) },
    { "handle-activate-result", G_CALLBACK (activate_cb) },
    { "handle-launch-search", G_CALLBACK (launch_cb) },
  };
  GlassDBusSearchProvider2 *skeleton = glass_dbus_search_provider2_skeleton_new ();
  Provider *self = g_new0 (Provider, 1);

  self->workspace = workspace;
  self->expression = g_string_new (NULL);
  g_object_set_data_full (G_OBJECT (skeleton), "provider", self, provider_free);
  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    g_signal_connect_swapped (skeleton, methods[i].signal, methods[i].handler, self);
  return G_DBUS_INTERFACE_SKELETON (skeleton);
}
