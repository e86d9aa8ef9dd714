#include "config.h"

#include "glass-slate.h"

#include <glib/gi18n-lib.h>

#include "glass-copy-text.h"
#include "glass-snapshot.h"
#include "glass-spoken.h"

/* In bytes. Reading this much takes about a millisecond. */
#define MAX_QUICK_LENGTH 16384

struct _GlassSlate {
  GlassLocale locale;
  GlassStyle style;
  GlassEditor *editor;
  GlassAnswer *answer;
  GlassDefinitions *definitions;
  GlassNames *names;
  GlassDraft *draft; /* these two are made when they are needed */
  GlassLine *line;
  GlassExcerpt excerpt; /* the part of the line that was last shown */
};

static const GlassAnswer *
get_held (const GlassSlate *self, guint place)
{
  return g_ptr_array_index (glass_editor_get_held (self->editor), place);
}

static const char *
get_label (guint place, gconstpointer self)
{
  return get_held (self, place)->text;
}

static const char *
get_listed_label (guint place, gconstpointer labels)
{
  return g_ptr_array_index ((const GPtrArray *) labels, place);
}

GlassSlate *
glass_slate_new (const GlassLocale *locale)
{
  GlassSlate *self = g_new0 (GlassSlate, 1);

  self->locale = *locale;
  self->style = (GlassStyle){ &self->locale, get_label, self };
  self->editor = glass_editor_new (locale, (GDestroyNotify) glass_answer_unref);
  self->names = glass_names_new ((GDestroyNotify) glass_answer_unref);
  glass_editor_set_names (self->editor, self->names);
  return self;
}

void
glass_slate_free (GlassSlate *self)
{
  glass_slate_change (self, NULL);
  glass_editor_free (self->editor);
  glass_names_free (self->names);
  glass_definitions_set (&self->definitions, NULL);
  g_free (self);
}

const GlassLocale *
glass_slate_get_locale (const GlassSlate *self)
{
  return &self->locale;
}

GlassEditor *
glass_slate_get_editor (const GlassSlate *self)
{
  return self->editor;
}

void
glass_slate_change (GlassSlate *self, GlassAnswer *answer)
{
  g_clear_pointer (&self->line, glass_line_free);
  g_clear_pointer (&self->draft, glass_draft_free);
  glass_answer_set (&self->answer, answer);
}

void
glass_slate_set_definitions (GlassSlate *self, GlassDefinitions *definitions)
{
  glass_slate_change (self, self->answer);
  glass_definitions_apply (definitions, self->definitions, self->names);
  glass_definitions_set (&self->definitions, definitions);
}

GlassDefinitions *
glass_slate_get_definitions (const GlassSlate *self)
{
  return self->definitions;
}

const GlassNames *
glass_slate_get_names (const GlassSlate *self)
{
  return self->names;
}

GlassDraft *
glass_slate_read (const GlassSlate *self, const char *text)
{
  return glass_draft_new_with_names (text, &self->locale, self->answer != NULL, self->names);
}

char *
glass_slate_write (const GlassSlate *self, const GlassDraft *draft)
{
  GString *text = g_string_new (NULL);

  glass_write_closed (text, draft->tokens, draft->range, &self->style);
  return g_string_free (text, FALSE);
}

const GlassDraft *
glass_slate_get_draft (GlassSlate *self)
{
  if (self->draft == NULL)
    self->draft = glass_slate_read (self, glass_editor_get_text (self->editor));
  return self->draft;
}

static GlassLine *
write_line (GlassSlate *self, const GlassStyle *style)
{
  const GlassTokens *tokens = glass_slate_get_draft (self)->tokens;

  return glass_line_new (glass_editor_get_text (self->editor), tokens, style);
}

static GlassLine *
get_line (GlassSlate *self)
{
  if (self->line == NULL)
    self->line = write_line (self, &self->style);
  return self->line;
}

void
glass_slate_hold_answer (GlassSlate *self)
{
  if (!glass_slate_get_draft (self)->parse.uses_answer)
    return;

  g_autoptr (GlassLine) line = write_line (self, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  GPtrArray *earlier = glass_editor_get_held (self->editor), *held = glass_answers_copy (NULL);
  guint place = 0, copied = 0;

  for (guint i = 0; i < line->extents->len; i++) {
    const GlassToken *token = glass_tokens_get (line->tokens, i);
    GlassExtent extent = g_array_index (line->extents, GlassExtent, i);

    if (token->kind == GLASS_TOKEN_HELD) {
      g_ptr_array_add (held, glass_answer_ref (g_ptr_array_index (earlier, place++)));
    } else if (glass_token_is (token, GLASS_TOKEN_CONSTANT, GLASS_OP_HELD)) {
      g_ptr_array_add (held, glass_answer_ref (self->answer));
      g_string_append_len (text, line->written->str + copied, extent.start - copied);
      g_string_append (text, GLASS_TEXT_HELD);
      copied = extent.end;
    }
  }
  g_string_append (text, line->written->str + copied);

  glass_editor_load (self->editor, text->str, &self->locale, held,
                     (GlassCaret){ text->len, text->len });
  glass_slate_change (self, self->answer);
}

gboolean
glass_slate_is_lone_value (GlassSlate *self)
{
  const GlassTokens *tokens = glass_slate_get_draft (self)->tokens;
  guint first = tokens->array->len > 0 && glass_tokens_get (tokens, 0)->kind == GLASS_TOKEN_SIGN;

  if (tokens->array->len != first + 1)
    return FALSE;

  GlassTokenKind kind = glass_tokens_get (tokens, first)->kind;
  return kind == GLASS_TOKEN_NUMBER || kind == GLASS_TOKEN_HELD;
}

guint
glass_slate_submit (GlassSlate *self, const GlassDraft *draft, GlassClient *client,
                    GlassRequest request, GlassAnswerFunc callback, gpointer user_data)
{
  g_autoptr (GPtrArray) held = g_ptr_array_sized_new (draft->n_held + 1);

  for (guint i = 0; i < draft->n_held; i++)
    g_ptr_array_add (held, get_held (self, i)->held);
  glass_held_append (held, self->answer, draft->parse.values);

  request.tree = draft->tree;
  request.held = (GlassHeld **) held->pdata;
  request.n_held =
    draft->parse.uses_answer || draft->parse.values != NULL ? held->len : draft->n_held;
  return glass_client_submit (client, &request, callback, user_data);
}

/* The cursor */

static void
put_cursor (GlassSlate *self, gsize cursor, gboolean extend)
{
  gsize anchor = extend ? glass_editor_get_caret (self->editor).anchor : cursor;

  if (glass_editor_get_length (self->editor) > 0)
    glass_editor_set_caret (self->editor, (GlassCaret){ cursor, anchor, .moved = TRUE });
}

void
glass_slate_move (GlassSlate *self, GlassMove move, gboolean extend)
{
  GlassCaret caret = glass_editor_get_caret (self->editor);
  gboolean forward = move == GLASS_MOVE_RIGHT || move == GLASS_MOVE_END;
  gsize cursor;

  if (move == GLASS_MOVE_HOME || move == GLASS_MOVE_END)
    cursor = forward ? glass_editor_get_length (self->editor) : 0;
  else if (caret.cursor != caret.anchor && !extend)
    cursor = forward ? MAX (caret.cursor, caret.anchor) : MIN (caret.cursor, caret.anchor);
  else
    cursor = glass_line_step (get_line (self), caret.cursor, forward);
  put_cursor (self, cursor, extend);
}

void
glass_slate_place_cursor (GlassSlate *self, gsize index, gboolean extend)
{
  index = glass_excerpt_find_in_text (self->excerpt, index);
  put_cursor (self, glass_line_find_stop (get_line (self), index), extend);
}

char *
glass_slate_dup_selection (GlassSlate *self)
{
  GlassCaret caret = glass_editor_get_caret (self->editor);
  GlassLocale ungrouped = { .decimal_mark = self->locale.decimal_mark,
                            .region = self->locale.region };

  if (caret.cursor == caret.anchor)
    return NULL;

  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < glass_editor_get_held (self->editor)->len; i++) {
    const GlassAnswer *value = get_held (self, i);

    g_ptr_array_add (labels, glass_copy_text_unhide (value->full, value, self->names));
  }

  g_autoptr (GlassLine) line =
    write_line (self, &(GlassStyle){ &ungrouped, get_listed_label, labels });
  gsize start = glass_line_get_index (line, MIN (caret.cursor, caret.anchor));
  gsize end = glass_line_get_index (line, MAX (caret.cursor, caret.anchor));
  g_autofree char *part = g_strndup (line->written->str + start, end - start);
  GString *text = g_string_new (NULL);

  for (const char *p = g_strstrip (part); *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    g_string_append_unichar (text, glass_char_fold (c) == '-' ? '-' : c);
  }
  return g_string_free (text, text->len == 0);
}

/* Showing */

gboolean
glass_slate_is_slow_to_show (const GlassSlate *self)
{
  return self->line == NULL && glass_editor_get_length (self->editor) > MAX_QUICK_LENGTH;
}

static void
speak (GlassSlate *self, GlassReadout *readout, GlassRange range, gsize index, const char *ending)
{
  GString *words = g_string_new (NULL);

  glass_speak_sum (words, get_line (self), range, index);
  if (ending != NULL)
    g_string_append (g_string_append_c (words, ' '), ending);
  g_free (readout->spoken);
  readout->spoken = g_string_free (words, FALSE);
}

gboolean
glass_slate_show (GlassSlate *self, GlassReadout *readout, const GlassFormat *format)
{
  GlassLine *line = get_line (self);
  GlassCaret caret = glass_editor_get_caret (self->editor);
  gsize cursor = glass_line_get_index (line, caret.cursor);
  gsize anchor = caret.anchor != caret.cursor ? glass_line_get_index (line, caret.anchor) : cursor;

  readout->in_progress = glass_editor_get_length (self->editor) > 0;
  if (line->written->len == 0)
    return FALSE;

  self->excerpt = glass_excerpt_follow (self->excerpt, line->written, cursor);
  glass_readout_show_line (readout, line->written, self->excerpt, cursor, anchor);
  speak (self, readout, glass_tokens_get_range (line->tokens), cursor, NULL);
  return glass_readout_show_draft (readout, self->draft, &self->style, format);
}

void
glass_slate_show_committed (GlassSlate *self, GlassReadout *readout)
{
  const GlassDraft *draft = glass_slate_get_draft (self);
  gboolean defines = draft->tokens->defined != NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  glass_write_closed (text, draft->tokens, draft->range, &self->style);
  g_string_append (text, defines ? "" : " =");
  self->excerpt = glass_excerpt_follow (self->excerpt, text, text->len);
  glass_readout_show_committed (readout, glass_excerpt_dup (self->excerpt, text), draft,
                                &self->style);
  speak (self, readout, draft->range, G_MAXSIZE, defines ? NULL : _ ("equals"));
}
