#include "glass-tape.h"

/* More than the tallest display has room for. */
#define MAX_ROWS 24

struct _GlassTape {
  GlassExpression *expression;
  const GlassSession *session;
  GSignalGroup *signals;

  GlassHistory *history; /* may be NULL */
  GPtrArray *recent;     /* of GlassRow, oldest first */
  GlassAnswer *newest;   /* the result of the last of those */

  /* For recall. Both are NULL until it is first used. */
  GlassSnapshot *draft;    /* the expression before the first step */
  GlassAngle draft_angle;  /* the angle unit then */
  GlassSnapshot *recalled; /* the expression after the last step */
  int position;            /* of that in the history; −1 for the draft */
};

GlassTape *
glass_tape_new (GlassExpression *expression, const GlassSession *session,
                void (*changed) (gpointer user_data), gpointer user_data)
{
  GlassTape *self = g_new (GlassTape, 1);

  *self = (GlassTape){ expression, session, g_signal_group_new (GLASS_TYPE_HISTORY),
                       .recent = g_ptr_array_new_with_free_func (g_object_unref) };
  g_signal_group_connect_swapped (self->signals, "items-changed", G_CALLBACK (changed), user_data);
  g_signal_group_connect_swapped (self->signals, "notify::enabled", G_CALLBACK (changed),
                                  user_data);
  return self;
}

void
glass_tape_free (GlassTape *self)
{
  glass_tape_set_history (self, NULL);
  g_object_unref (self->signals);
  g_ptr_array_unref (self->recent);
  g_clear_pointer (&self->newest, glass_answer_unref);
  g_clear_pointer (&self->draft, glass_snapshot_free);
  g_clear_pointer (&self->recalled, glass_snapshot_free);
  g_free (self);
}

void
glass_tape_set_history (GlassTape *self, GlassHistory *history)
{
  g_signal_group_set_target (self->signals, history);
  g_set_object (&self->history, history);
}

GlassHistory *
glass_tape_get_history (const GlassTape *self)
{
  return self->history;
}

static gboolean
is_recording (const GlassTape *self)
{
  gboolean enabled = FALSE;

  if (self->history != NULL)
    g_object_get (self->history, "enabled", &enabled, NULL);
  return enabled;
}

void
glass_tape_add (GlassTape *self)
{
  const GlassEditor *editor = glass_expression_get_editor (self->expression);
  const GPtrArray *held = glass_editor_get_held (editor);

  if (!is_recording (self))
    return;

  glass_answer_set (&self->newest, glass_session_get_answer (self->session));
  glass_history_add (self->history, glass_editor_get_text (editor), (GlassAnswer **) held->pdata,
                     held->len, glass_session_get_modes (self->session),
                     glass_session_get_names (self->session), self->newest);

  g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (self->history), 0);
  if (row != NULL && !g_ptr_array_find (self->recent, row, NULL))
    g_ptr_array_add (self->recent, g_steal_pointer (&row));
  if (self->recent->len > MAX_ROWS)
    g_ptr_array_remove_index (self->recent, 0);
}

void
glass_tape_clear (GlassTape *self)
{
  g_ptr_array_set_size (self->recent, 0);
}

/* A result that has been written anew in another format keeps its true value. */
static gboolean
is_on_display (const GlassTape *self, GlassRow *row)
{
  const GlassAnswer *result = glass_expression_get_result (self->expression);

  return result != NULL && row == g_ptr_array_index (self->recent, self->recent->len - 1) &&
         (result == self->newest || (result->held != NULL && result->held == self->newest->held));
}

void
glass_tape_list (const GlassTape *self, GPtrArray *rows)
{
  guint count = self->recent->len > 0 && is_recording (self) ? self->recent->len : 0;

  for (guint i = 0; i < count; i++) {
    g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (self->history), i);

    if (row != NULL && g_ptr_array_find (self->recent, row, NULL) && !is_on_display (self, row))
      g_ptr_array_add (rows, g_steal_pointer (&row));
  }
}

/* NULL if the row cannot be read. */
static GlassSnapshot *
read_row (GlassTape *self, guint position)
{
  g_autoptr (GlassRow) row = g_list_model_get_item (G_LIST_MODEL (self->history), position);
  g_autoptr (GPtrArray) held = NULL;
  g_autofree char *text = glass_row_dup_editable_text (row, &held, NULL);

  return text != NULL ? glass_snapshot_new (text, glass_session_get_locale (self->session), held)
                      : NULL;
}

static GlassAngle
find_angle (const GlassTape *self, int position)
{
  g_autoptr (GlassRow) row =
    position >= 0 ? g_list_model_get_item (G_LIST_MODEL (self->history), position) : NULL;
  const char *name = row != NULL ? glass_row_get_angle (row) : NULL;

  if (name == NULL)
    return self->draft_angle;
  return g_str_equal (name, "rad") ? GLASS_ANGLE_RADIANS : GLASS_ANGLE_DEGREES;
}

GlassAngle
glass_tape_recall (GlassTape *self, gboolean older)
{
  GlassAngle angle = glass_session_get_modes (self->session)->angle;

  if (self->history == NULL)
    return angle;

  g_autoptr (GlassSnapshot) now = glass_expression_save (self->expression);
  g_autoptr (GlassSnapshot) found = NULL;
  int n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->history));
  int step = older ? 1 : -1;

  /* A recalled expression that has since been edited is the one being typed. */
  if (self->recalled == NULL || self->position < 0 ||
      !glass_snapshot_is_alike (now, self->recalled)) {
    g_clear_pointer (&self->draft, glass_snapshot_free);
    self->draft = g_steal_pointer (&now);
    self->draft_angle = angle;
    self->position = -1;
  }

  int position = MIN (self->position, n_rows) + step;
  while (position >= 0 && position < n_rows && (found = read_row (self, position)) == NULL)
    position += step;
  if (found == NULL && position != -1)
    return angle;

  glass_expression_load (self->expression, found != NULL ? found : self->draft);
  g_clear_pointer (&self->recalled, glass_snapshot_free);
  self->recalled = glass_expression_save (self->expression);
  self->position = position;
  return find_angle (self, position);
}
