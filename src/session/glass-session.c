#include "glass-session.h"

#include "glass-definition.h"
#include "glass-exchanges.h"
#include "glass-plot.h"

struct _GlassSession {
  GlassLocale locale;
  GlassModes modes;
  GlassFormat format;
  GlassAnswer *answer;
  GlassDefinitions *definitions;
  GlassNames *names; /* always has the same names as @definitions */
  GlassRates *rates;
  char *rates_path;    /* to read @rates from when they are first needed; or NULL */
  GlassClient *client; /* NULL until the worker is needed */
};

GlassSession *
glass_session_new (const GlassLocale *locale)
{
  GlassSession *self = g_new0 (GlassSession, 1);

  self->locale = *locale;
  self->modes = GLASS_MODES_DEFAULT;
  self->format = GLASS_FORMAT_DEFAULT;
  self->names = glass_names_new ((GDestroyNotify) glass_answer_unref);
  return self;
}

void
glass_session_free (GlassSession *self)
{
  g_clear_pointer (&self->client, glass_client_free);
  glass_session_set_rates (self, NULL);
  glass_names_free (self->names);
  glass_definitions_set (&self->definitions, NULL);
  glass_answer_set (&self->answer, NULL);
  g_free (self);
}

void
glass_session_start_worker (GlassSession *self)
{
  if (self->client == NULL)
    self->client = glass_client_new ();
}

void
glass_session_copy_state (GlassSession *self, const GlassSession *other)
{
  self->modes = other->modes;
  self->format = other->format;
  glass_session_set_answer (self, other->answer);
  glass_session_set_definitions (self, other->definitions);
  glass_session_set_rates (self, other->rates);
  self->rates_path = g_strdup (other->rates_path);
}

const GlassLocale *
glass_session_get_locale (const GlassSession *self)
{
  return &self->locale;
}

const GlassModes *
glass_session_get_modes (const GlassSession *self)
{
  return &self->modes;
}

void
glass_session_set_modes (GlassSession *self, const GlassModes *modes)
{
  self->modes = *modes;
}

const GlassFormat *
glass_session_get_format (const GlassSession *self)
{
  return &self->format;
}

void
glass_session_set_format (GlassSession *self, const GlassFormat *format)
{
  self->format = *format;
}

GlassAnswer *
glass_session_get_answer (const GlassSession *self)
{
  return self->answer;
}

void
glass_session_set_answer (GlassSession *self, GlassAnswer *answer)
{
  glass_answer_set (&self->answer, answer);
}

static GlassRates *
get_rates (GlassSession *self)
{
  g_autofree char *path = g_steal_pointer (&self->rates_path);

  if (path != NULL)
    self->rates = glass_rates_new_from_file (path, NULL);
  return self->rates;
}

void
glass_session_set_rates (GlassSession *self, GlassRates *rates)
{
  if (rates != NULL)
    glass_rates_ref (rates);
  g_clear_pointer (&self->rates, glass_rates_unref);
  g_clear_pointer (&self->rates_path, g_free);
  self->rates = rates;
}

gboolean
glass_session_has_same_rates (const GlassSession *self, const GlassSession *other)
{
  return self->rates == other->rates || other->rates_path != NULL;
}

void
glass_session_use_cached_rates (GlassSession *self)
{
  glass_session_set_rates (self, NULL);
  self->rates_path = glass_rates_dup_cache_path ();
}

/* Names */

const GlassNames *
glass_session_get_names (const GlassSession *self)
{
  return self->names;
}

GlassDefinitions *
glass_session_get_definitions (const GlassSession *self)
{
  return self->definitions;
}

void
glass_session_set_definitions (GlassSession *self, GlassDefinitions *definitions)
{
  glass_definitions_apply (definitions, self->definitions, self->names);
  glass_definitions_set (&self->definitions, definitions);
}

/* Takes over the members of @definition. */
static void
define (GlassSession *self, GlassDefinition definition)
{
  definition.time = g_get_real_time ();
  glass_definition_apply (&definition, self->names);
  glass_definitions_put (&self->definitions, definition);
}

static void
define_rate (GlassSession *self, const char *head, GlassAnswer *value)
{
  g_autofree char *rival = glass_exchanges_find_rival (self->definitions, head, value);

  if (rival != NULL)
    glass_session_remove_name (self, rival);
  define (self,
          (GlassDefinition){ glass_exchanges_make_name (head, value), glass_answer_ref (value) });
}

char *
glass_session_define_variable (GlassSession *self, const char *spelling, GlassAnswer *value)
{
  if (glass_definition_get_currency (spelling) != NULL) {
    define_rate (self, spelling, value);
    return NULL;
  }

  gboolean is_new = glass_names_find (self->names, spelling) == NULL;
  define (self, (GlassDefinition){ g_strdup (spelling), glass_answer_ref (value) });
  return is_new ? glass_name_describe_clash (spelling) : NULL;
}

void
glass_session_define_function (GlassSession *self, const char *text, const GlassTokens *tokens)
{
  define (self, (GlassDefinition){ .spelling = g_strdup (tokens->function->word.spelling),
                                   .text = g_strdup (text),
                                   .uses = glass_names_list_used (tokens) });
}

void
glass_session_remove_name (GlassSession *self, const char *spelling)
{
  glass_names_remove (self->names, spelling);
  glass_definitions_remove (&self->definitions, spelling);
}

/* Parsing */

GlassPartialParse *
glass_session_parse_typed (const GlassSession *self, const char *text)
{
  return glass_partial_parse_new_with_names (text, &self->locale, self->answer != NULL,
                                             self->names);
}

GlassPaste *
glass_session_parse_paste (const GlassSession *self, const char *text, gsize length,
                           GlassReadFlags flags, GError **error)
{
  if (self->answer != NULL)
    flags |= GLASS_READ_HAS_ANSWER;
  return glass_paste_read (text, length, &self->locale, flags, self->names, error);
}

/* Evaluating */

/* A request before the session has completed it. */
typedef struct {
  const GlassTree *tree;
  GlassEffort effort;
  GlassArithmetic arithmetic;
  const GlassAnswer *const *held; /* those that the tree does not use may be NULL */
  guint n_held;
  const char *defined; /* the name that is to get the value, or NULL */
} Task;

static GlassCurrencySet
find_currencies (const Task *task)
{
  GlassCurrencySet set = { .count = 0 };

  for (guint i = 0; i < task->tree->nodes->len; i++) {
    const GlassNode *node = &g_array_index (task->tree->nodes, GlassNode, i);
    const char *text = glass_tree_get_text (task->tree, node);

    if (node->op == GLASS_OP_UNIT || node->op == GLASS_OP_CONVERT)
      glass_currency_set_add_text (&set, text);
    else if (node->op == GLASS_OP_HELD && task->n_held > 0)
      glass_currency_set_add_unit (&set, &task->held[g_ascii_strtoull (text, NULL, 10)]->type.unit);
  }
  return set;
}

/* A copy of the task's tree that defines a rate or carries rates; NULL if it needs to do neither.
 */
static GlassTree *
add_rates (GlassSession *self, const Task *task)
{
  const GlassCurrency *defined =
    task->defined != NULL ? glass_definition_get_currency (task->defined) : NULL;
  GlassCurrencySet set = find_currencies (task);

  if (defined == NULL && set.count < 2)
    return NULL;

  GlassTree *tree = glass_tree_copy (task->tree);
  guint position = g_array_index (tree->nodes, GlassNode, tree->nodes->len - 1).position;
  if (defined != NULL)
    glass_tree_append (tree, GLASS_OP_AS_RATE, 1, position, defined->row.symbol);
  if (set.count >= 2) {
    g_autofree char *rates = glass_exchanges_write (&set, self->definitions, get_rates (self));

    glass_tree_append (tree, GLASS_OP_RATES, 1, position, rates);
  }
  return tree;
}

static guint
submit_in (GlassSession *self, GlassAngle angle, const Task *task, GlassAnswerFunc callback,
           gpointer user_data)
{
  g_autoptr (GlassTree) with_rates = add_rates (self, task);
  g_autofree GlassTrueValue **held = g_new (GlassTrueValue *, task->n_held);
  GlassRequest request = {
    with_rates != NULL ? with_rates : task->tree,
    angle,
    self->format,
    task->effort,
    held,
    task->n_held,
    task->arithmetic,
  };

  for (guint i = 0; i < task->n_held; i++)
    held[i] = task->held[i] != NULL ? task->held[i]->held : NULL;
  glass_session_start_worker (self);
  return glass_client_submit (self->client, &request, callback, user_data);
}

static guint
submit (GlassSession *self, const Task *task, GlassAnswerFunc callback, gpointer user_data)
{
  return submit_in (self, self->modes.angle, task, callback, user_data);
}

/* The parser numbers the GLASS_OP_HELD nodes of a tree in this order: the @n_in_text earlier
 * results in the text, then ans, then the @variables. */
static const GlassAnswer *
find_held (const GlassSession *self, const GPtrArray *in_text, guint n_in_text,
           const GPtrArray *variables, guint place)
{
  if (place < n_in_text)
    return in_text->pdata[place];
  return place == n_in_text ? self->answer : variables->pdata[place - n_in_text - 1];
}

static const GlassAnswer **
list_held (const GlassSession *self, const GPtrArray *in_text, guint n_in_text,
           const GPtrArray *variables, guint *n_held)
{
  *n_held = n_in_text + 1 + (variables != NULL ? variables->len : 0);

  const GlassAnswer **held = g_new (const GlassAnswer *, *n_held);
  for (guint i = 0; i < *n_held; i++)
    held[i] = find_held (self, in_text, n_in_text, variables, i);
  return held;
}

const GlassAnswer *
glass_session_find_held (const GlassSession *self, const GlassPartialParse *partial,
                         const GPtrArray *held, guint place)
{
  return find_held (self, held, partial->n_held, partial->parse.values, place);
}

guint
glass_session_evaluate_partial_parse (GlassSession *self, const GlassPartialParse *partial,
                                      const GPtrArray *held, GlassEffort effort,
                                      GlassAnswerFunc callback, gpointer user_data)
{
  const GlassName *defined =
    partial->state == GLASS_PARTIAL_PARSE_COMPLETE && partial->range.end > 1
      ? partial->tokens->defined
      : NULL;
  Task task = { partial->tree, .effort = effort,
                .defined = defined != NULL ? defined->word.spelling : NULL,
                .arithmetic = glass_modes_get_arithmetic (&self->modes) };
  g_autofree const GlassAnswer **values = NULL;

  if (partial->n_held > 0 || partial->parse.uses_answer || partial->parse.values != NULL)
    task.held = values =
      list_held (self, held, partial->n_held, partial->parse.values, &task.n_held);
  return submit (self, &task, callback, user_data);
}

guint
glass_session_evaluate_paste (GlassSession *self, const GlassPaste *paste, GlassEffort effort,
                              GlassAnswerFunc callback, gpointer user_data)
{
  Task task = { paste->tree, .effort = effort, .defined = paste->variable,
                .arithmetic = glass_modes_get_arithmetic (&self->modes) };
  g_autofree const GlassAnswer **values = NULL;

  if (paste->uses_answer || paste->values != NULL)
    task.held = values = list_held (self, NULL, 0, paste->values, &task.n_held);
  return submit (self, &task, callback, user_data);
}

guint
glass_session_evaluate_line (GlassSession *self, const GlassPaste *paste, GlassEffort effort,
                             GlassAnswerFunc callback, gpointer user_data)
{
  const GArray *nodes = paste->tree->nodes;

  if (paste->variable != NULL ||
      g_array_index (nodes, GlassNode, nodes->len - 1).op != GLASS_OP_PLOT)
    return glass_session_evaluate_paste (self, paste, effort, callback, user_data);

  g_autoptr (GlassTree) tree = glass_plot_request_attach (&(GlassPlotRequest){ 0 }, paste->tree);
  GlassPaste plot = *paste;

  plot.tree = tree;
  return glass_session_evaluate_paste (self, &plot, effort, callback, user_data);
}

guint
glass_session_flip_bit (GlassSession *self, const GlassAnswer *value, guint bit, guint base,
                        GlassAnswerFunc callback, gpointer user_data)
{
  g_autofree char *mask = g_strdup_printf ("0x%" G_GINT64_MODIFIER "X", (guint64) 1 << bit);
  g_autoptr (GlassTree) tree = glass_tree_new ();
  GlassOp shown = base == 16  ? GLASS_OP_HEX
                  : base == 8 ? GLASS_OP_OCT
                  : base == 2 ? GLASS_OP_BIN
                              : GLASS_OP_DEC;
  Task task = { tree, .effort = GLASS_EFFORT_COMMIT, .held = &value, .n_held = 1,
                .arithmetic = glass_modes_get_arithmetic (&self->modes) };

  glass_tree_append (tree, GLASS_OP_HELD, 0, 0, "0");
  glass_tree_append (tree, GLASS_OP_NUMBER, 0, 0, mask);
  glass_tree_append (tree, GLASS_OP_XOR, 2, 0, NULL);
  glass_tree_append (tree, shown, 1, 0, NULL);

  /* In the other angle mode, an angle would no longer be the integer that is shown. */
  return submit_in (self, value->type.angle, &task, callback, user_data);
}

guint
glass_session_preview_tree (GlassSession *self, const GlassTree *tree, GlassAnswerFunc callback,
                            gpointer user_data)
{
  return submit (self, &(Task){ tree, .effort = GLASS_EFFORT_PREVIEW }, callback, user_data);
}

guint
glass_session_reformat (GlassSession *self, const GlassAnswer *value, GlassAnswerFunc callback,
                        gpointer user_data)
{
  g_autoptr (GlassTree) tree = glass_tree_new ();
  Task task = { tree, .effort = GLASS_EFFORT_COMMIT };
  gboolean is_angle = value != NULL && value->type.kind == GLASS_KIND_ANGLE;

  if (value != NULL) {
    task.held = &value;
    task.n_held = 1;
  }
  glass_tree_append (tree, value != NULL ? GLASS_OP_HELD : GLASS_OP_NUMBER, 0, 0, "0");
  return submit_in (self, is_angle ? value->type.angle : self->modes.angle, &task, callback,
                    user_data);
}

guint
glass_session_accumulate (GlassSession *self, const GlassAnswer *total, const GlassAnswer *value,
                          gboolean subtracts, GlassAnswerFunc callback, gpointer user_data)
{
  g_autoptr (GlassTree) tree = glass_tree_new ();
  const GlassAnswer *held[] = { value, total };
  Task task = { tree, .effort = GLASS_EFFORT_COMMIT, .held = held,
                .n_held = total != NULL ? 2 : 1 };

  if (total != NULL)
    glass_tree_append (tree, GLASS_OP_HELD, 0, 0, "1");
  glass_tree_append (tree, GLASS_OP_HELD, 0, 0, "0");
  if (total != NULL)
    glass_tree_append (tree, subtracts ? GLASS_OP_SUBTRACT : GLASS_OP_ADD, 2, 0, NULL);
  else if (subtracts)
    glass_tree_append (tree, GLASS_OP_NEGATE, 1, 0, NULL);
  return submit (self, &task, callback, user_data);
}

void
glass_session_cancel (GlassSession *self, guint request)
{
  if (request != 0)
    glass_client_cancel (self->client, request);
}

gboolean
glass_session_wait (GlassSession *self, guint request, gint64 timeout)
{
  return request == 0 || glass_client_wait (self->client, request, timeout);
}
