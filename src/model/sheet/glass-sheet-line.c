#include "config.h"

#include "glass-sheet-line.h"

#include <glib/gi18n-lib.h>

#include "glass-line-comment.h"
#include "glass-line-doubts.h"
#include "glass-line-label.h"
#include "glass-line-shorthand.h"
#include "glass-readings.h"
#include "glass-writer.h"

#define LINE_SEPARATOR "\u2028"

GlassSheetLine *
glass_sheet_line_new (const char *text, gsize length)
{
  GlassSheetLine *self = g_malloc (sizeof *self + length + 1);

  *self = (GlassSheetLine){ .length = length };
  memcpy (self->text, text, length);
  self->text[length] = '\0';
  return self;
}

static void
binding_free (GlassBinding *binding)
{
  glass_definition_clear (&binding->definition);
  g_free (binding);
}

static void
total_word_free (gpointer data)
{
  GlassTotalWord *word = data;

  glass_definition_clear (&word->binding.definition);
  glass_total_clear (&word->total);
  g_free (word);
}

/* Keeps the cells, which a new reading may use again. */
static void
clear_reading (GlassSheetLine *self)
{
  g_clear_pointer (&self->function, g_free);
  g_clear_pointer (&self->readings, g_strfreev);
  g_clear_pointer (&self->error, g_error_free);
  g_clear_pointer (&self->binding, binding_free);
  self->is_read = self->uses_total = FALSE;
  self->first_covered = G_MAXUINT;
  self->warning = NULL;
}

void
glass_sheet_line_clear (GlassSheetLine *self)
{
  clear_reading (self);
  g_clear_pointer (&self->cell, glass_sheet_cell_free);
  g_clear_pointer (&self->amount.chunk, glass_sheet_cell_free);
  g_clear_pointer (&self->total_words, g_ptr_array_unref);
}

void
glass_sheet_line_free (GlassSheetLine *self)
{
  glass_sheet_line_clear (self);
  g_free (self);
}

/* Errors */

/* The characters from @start up to @end, with spaces for the tabs and the other characters at which
 * the parser would split a paste into cells. */
static char *
dup_part (const GlassSheetLine *self, guint start, guint end)
{
  const char *first = g_utf8_offset_to_pointer (self->text, start);
  char *part = g_strndup (first, g_utf8_offset_to_pointer (first, end - start) - first);
  char *next = part;

  for (const char *p = part; *p != '\0'; p++) {
    gboolean is_separator = *p == *LINE_SEPARATOR && g_str_has_prefix (p, LINE_SEPARATOR);

    *next++ = is_separator || g_ascii_isspace (*p) || *p == '\v' ? ' ' : *p;
    p += is_separator ? strlen (LINE_SEPARATOR) - 1 : 0;
  }
  *next = '\0';
  return part;
}

/* Fails with an @error about the whole line, which it takes. */
static void
fail_line (GlassSheetLine *self, GlassLineContext *context, GError *error)
{
  const GPtrArray *edits = glass_error_get_readings (error);

  self->sum_start = 0;
  self->readings = g_new0 (char *, edits != NULL ? edits->len + 1 : 1);
  for (guint i = 0; edits != NULL && i < edits->len; i++)
    self->readings[i] = glass_text_edits_apply (edits->pdata[i], self->text);
  glass_cell_queue_put_error (context->queue, &self->cell, error);
}

/* Lists the readings of the cell's error, each put back between the label and the comment. */
static void
list_readings (GlassSheetLine *self, const GlassLocale *locale, const GlassNames *names)
{
  g_autofree char *sum = dup_part (self, self->sum_start, self->end);
  const char *start = g_utf8_offset_to_pointer (self->text, self->sum_start);

  self->readings = glass_readings_list (self->cell->error, sum, FALSE, locale, names);
  if (self->readings == NULL)
    self->readings = g_new0 (char *, 1);
  for (char **reading = self->readings; *reading != NULL; reading++) {
    g_autofree char *part = *reading;

    *reading = g_strdup_printf ("%.*s%s%s", (int) (start - self->text), self->text, part,
                                g_utf8_offset_to_pointer (start, self->end - self->sum_start));
  }
}

void
glass_sheet_line_explain (GlassSheetLine *self, const GlassLocale *locale)
{
  const GError *error = self->cell != NULL ? self->cell->error : NULL;

  if (error == NULL || self->error != NULL)
    return;

  self->error = glass_error_move (error, self->sum_start + glass_error_get_position (error));
  if (self->readings != NULL)
    return;

  /* The error is the worker's, and the scope has moved on since the line was parsed. */
  g_autoptr (GPtrArray) uses = g_ptr_array_new ();
  for (guint i = 0; i < self->cell->n_inputs; i++)
    if (self->cell->inputs[i].name != NULL)
      g_ptr_array_add (uses, (char *) self->cell->inputs[i].name->word.spelling);
  g_ptr_array_add (uses, NULL);

  g_autoptr (GlassNames) names = glass_names_new_declared ((const char **) uses->pdata);
  list_readings (self, locale, names);
}

/* Reading */

/* One line while it is being read. */
typedef struct {
  GlassSheetLine *line;
  GlassCellSite site;
  const GlassLineState *before;
  GlassLineContext *context;
  GlassLineLayout layout;
  guint n_total_words; /* that are bound */
} Reading;

static GlassTotalWord *
get_total_word (const Reading *self, guint index)
{
  return self->line->total_words->pdata[index];
}

static gboolean
bind_total_words (Reading *self, GError **error)
{
  GlassSheetLine *line = self->line;
  GlassLineContext *context = self->context;
  GlassSpan sum = self->layout.sum, span = { .end = sum.start };

  while ((span = glass_span_find_total (sum, span.end, context->scope)).start != NULL) {
    gboolean is_alone = line->role != GLASS_TOTAL_NONE && !line->is_stated;
    GlassTotalKind kind =
      is_alone && span.start == sum.start ? line->role : glass_span_get_total_kind (span);
    GlassAmounts covered =
      glass_block_cover (&self->before->block, kind, is_alone, span.start->position, error);

    line->is_contextual = line->uses_total = TRUE;
    if (covered.first == covered.end)
      return FALSE;
    if (is_alone && kind == GLASS_TOTAL_SUM)
      line->warning = glass_block_get_warning (&self->before->block);

    if (line->total_words == NULL)
      line->total_words = g_ptr_array_new_with_free_func (total_word_free);
    if (self->n_total_words == line->total_words->len)
      g_ptr_array_add (line->total_words, g_new0 (GlassTotalWord, 1));

    GlassTotalWord *word = get_total_word (self, self->n_total_words++);
    g_free (word->binding.definition.spelling);
    word->binding.definition.spelling = glass_span_quote (span);
    word->binding.cell = glass_total_update (&word->total, kind, context->amounts, covered,
                                             context->queue, self->site);
    glass_scope_bind (context->scope, &word->binding);
    line->first_covered = ((GlassAmount *) context->amounts->pdata[covered.first])->site.line;
    line->last_covered = ((GlassAmount *) context->amounts->pdata[covered.end - 1])->site.line;
  }
  return TRUE;
}

/* The result holds until the next call. */
static GlassPaste *
parse (const Reading *self, GlassSpan sum, GError **error)
{
  GlassLineContext *context = self->context;
  g_autofree char *text = dup_part (self->line, sum.start->position, sum.end->position);

  if (sum.start == self->layout.sum.start && sum.end == self->layout.sum.end)
    glass_line_expand_shorthand (&self->layout, context->locale, &text);
  return glass_paste_fill (context->paste, text, strlen (text), context->locale,
                           GLASS_READ_HAS_ANSWER, glass_scope_get_names (context->scope), error)
           ? context->paste
           : NULL;
}

/* Offers a comment for words that the parser failed on at @position: the end of "$300 for the
 * band", or all of "Pancakes (serves 4)". */
static void
offer_comments (Reading *self, guint position)
{
  GlassSpan sum = self->layout.sum;
  const GlassGlyph *remark = glass_line_find_remark (sum, sum.start->position + position);
  const GlassGlyph *starts[] = {
    remark != NULL && parse (self, (GlassSpan){ sum.start, remark }, NULL) != NULL ? remark : NULL,
    self->line->binding == NULL && (sum.start == self->layout.body.start || sum.end[-1].c == ')') &&
        glass_line_may_be_note ((GlassSpan){ self->layout.label_start, sum.end })
      ? self->layout.label_start
      : NULL,
  };
  g_autoptr (GStrvBuilder) readings = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
    if (starts[i] == NULL)
      continue;

    const char *text = self->line->text,
               *rest = g_utf8_offset_to_pointer (text, starts[i]->position);
    g_autofree char *reading = g_strdup_printf ("%.*s// %s", (int) (rest - text), text, rest);
    g_strv_builder_add (readings, reading);
  }
  g_strfreev (self->line->readings);
  self->line->readings = g_strv_builder_end (readings);
}

/* Fails with the parser's @error, which it takes, unless a longer label would mend the line. */
static void
fail_sum (Reading *self, GError *error)
{
  const GlassLineLayout *layout = &self->layout;
  const GlassGlyph *later = error->code == GLASS_ERROR_SYNTAX && self->line->binding == NULL
                              ? glass_label_find_later_end (layout->body, layout->sum.start)
                              : NULL;

  if (later != NULL && parse (self, (GlassSpan){ later, layout->sum.end }, NULL) != NULL) {
    g_clear_error (&error);
    glass_label_ask (layout->body, later, &error);
    self->line->start = layout->body.start->position;
    fail_line (self->line, self->context, error);
    return;
  }

  glass_cell_queue_put_error (self->context->queue, &self->line->cell, error);
  list_readings (self->line, self->context->locale, glass_scope_get_names (self->context->scope));
  if (error->code == GLASS_ERROR_SYNTAX && *self->line->readings == NULL &&
      layout->label_start != NULL)
    offer_comments (self, glass_error_get_position (error));
}

static GlassCellInput
make_input (const Reading *self, const GlassBinding *binding)
{
  const GlassName *name =
    glass_names_find (glass_scope_get_names (self->context->scope), binding->definition.spelling);

  for (guint i = 0; i < self->n_total_words; i++)
    if (binding == &get_total_word (self, i)->binding)
      name = NULL;
  return GLASS_CELL_INPUT (binding->cell, name);
}

static void
evaluate (Reading *self, const GlassPaste *paste)
{
  guint n_values = paste->values != NULL ? paste->values->len : 0;
  guint n_inputs = n_values > 0 || paste->uses_answer ? 1 + n_values : 0;
  g_autofree GlassCellInput *inputs = g_new0 (GlassCellInput, n_inputs);

  self->line->is_equation =
    g_array_index (paste->tree->nodes, GlassNode, paste->tree->nodes->len - 1).op ==
      GLASS_OP_SOLVE &&
    self->layout.sum.start == self->layout.label_start;
  if (paste->uses_answer)
    inputs[0] = GLASS_CELL_INPUT (self->before->answer, NULL);
  for (guint i = 0; i < n_values; i++)
    inputs[i + 1] = make_input (self, paste->values->pdata[i]);
  glass_cell_queue_put_tree (self->context->queue, &self->line->cell, self->site, paste->tree,
                             paste->variable, inputs, n_inputs);
}

static void
read_sum (Reading *self)
{
  GlassSheetLine *line = self->line;
  gboolean is_function = line->binding != NULL && self->layout.name.start == self->layout.sum.start;
  GError *error = NULL;

  if (!is_function && !bind_total_words (self, &error)) {
    fail_line (line, self->context, error);
    return;
  }

  const GlassPaste *paste = parse (self, self->layout.sum, &error);
  if (paste != NULL &&
      ((paste->variable != NULL && !line->is_rate) || (paste->function != NULL && !is_function))) {
    glass_set_error (&error, GLASS_ERROR_SYNTAX, 0, _ ("A line can define only one name"));
    paste = NULL;
  } else if (paste != NULL && paste->uses_answer && self->before->answer == NULL) {
    glass_set_error (&error, GLASS_ERROR_SYNTAX, 0, _ ("No line above has a result for “ans”"));
    line->is_contextual = TRUE;
    paste = NULL;
  }

  if (paste == NULL) {
    fail_sum (self, error);
  } else if (is_function && paste->function != NULL) {
    line->function = glass_name_to_string (paste->function, self->context->locale);
    line->binding->definition.text = glass_name_to_string (paste->function, NULL);
    line->binding->definition.uses = glass_names_list_used (paste->function->body);
    g_clear_pointer (&line->cell, glass_sheet_cell_free);
  } else {
    evaluate (self, paste);
  }
}

static void
take_layout (GlassSheetLine *self, const GlassLineLayout *layout, gboolean is_sound)
{
  gboolean has_name = layout->name.start < layout->name.end;

  self->kind = layout->kind;
  self->role = layout->role;
  self->is_rate = layout->is_rate;
  self->is_stated = layout->is_stated;
  self->hints = (has_name ? GLASS_HINT_NAMED : 0) | (layout->may_be_total ? GLASS_HINT_TOTAL : 0) |
                (layout->is_head_count ? GLASS_HINT_COUNT : 0);
  self->is_contextual = layout->has_dash;
  self->has_dash_bullet = layout->has_dash_bullet;
  self->sum_start = layout->sum.start->position;
  self->start = has_name ? layout->name.start->position : is_sound ? self->sum_start : 0;
  self->name_end = has_name ? layout->name.end->position : self->start;
  self->end = layout->sum.end->position;
  if (has_name) {
    self->binding = g_new0 (GlassBinding, 1);
    self->binding->definition.spelling = glass_span_dup_words (layout->name);
  }
}

static void
read_line (Reading *self)
{
  GlassSheetLine *line = self->line;
  GlassLineContext *context = self->context;
  GError *error = NULL;
  gsize n_glyphs;

  clear_reading (line);
  line->is_read = TRUE;
  line->is_equation = FALSE;
  line->vocabulary = glass_scope_get_vocabulary (context->scope);
  if (!glass_text_check (line->text, line->length, GLASS_MAX_TEXT_LENGTH, &error)) {
    line->kind = GLASS_LINE_SUM;
    fail_line (line, context, error);
    return;
  }

  g_autofree GlassGlyph *glyphs = glass_glyphs_new (line->text, line->length, &n_glyphs);
  if (glass_line_layout_read (&self->layout, (GlassSpan){ glyphs, glyphs + n_glyphs },
                              context->scope, context->locale, self->before->above, &error))
    glass_line_check_doubts (&self->layout, &error);
  take_layout (line, &self->layout, error == NULL);

  /* A total's warnings depend on these, and it looks again only at terms that are new. */
  if (line->cell != NULL && line->cell->hints != line->hints)
    g_clear_pointer (&line->cell, glass_sheet_cell_free);

  if (error != NULL)
    fail_line (line, context, error);
  else if (line->kind == GLASS_LINE_SUM)
    read_sum (self);
  else
    g_clear_pointer (&line->cell, glass_sheet_cell_free);

  while (self->n_total_words > 0)
    glass_scope_unbind (context->scope, &get_total_word (self, --self->n_total_words)->binding);
}

/* Going down and up */

static gboolean
is_current (const GlassSheetLine *self, const GlassLineState *before, const GlassScope *scope)
{
  if (!self->is_read || self->is_contextual ||
      self->vocabulary != glass_scope_get_vocabulary (scope) ||
      (self->cell != NULL && !glass_sheet_cell_holds (self->cell, before->rate)))
    return FALSE;

  for (guint i = 0; self->cell != NULL && i < self->cell->n_inputs; i++) {
    const GlassCellInput *input = &self->cell->inputs[i];
    const GlassSheetCell *now =
      input->name != NULL ? ((GlassBinding *) input->name->value)->cell : before->answer;

    if (input->serial != 0 && (now == NULL || now->serial != input->serial))
      return FALSE;
  }
  return TRUE;
}

void
glass_sheet_line_enter (GlassSheetLine *self, guint index, const GlassLineState *before,
                        GlassLineContext *context)
{
  GlassLineState *after = &self->after;

  if (!is_current (self, before, context->scope))
    read_line (&(Reading){ self, { index, before->rate }, before, context });

  *after = *before;
  if (self->kind == GLASS_LINE_BLANK || self->kind == GLASS_LINE_HEADING) {
    glass_block_break (&after->block, self->kind == GLASS_LINE_HEADING);
    after->above = 0;
  } else if (self->is_rate) {
    after->answer = after->rate = self->cell;
  } else if (self->cell != NULL && self->is_equation) {
    after->answer = self->cell;
  } else if (self->cell != NULL) {
    /* With no amounts above it, "Total: 500" is an amount like any other. */
    guint first =
      self->role == GLASS_TOTAL_GRAND ? before->block.grand_first : before->block.block.first;
    gboolean is_first = self->is_stated && first == before->block.block.end;
    GlassAmountFlags flags =
      (self->uses_total ? GLASS_AMOUNT_USES_TOTAL : 0) |
      (self->binding != NULL || self->cell->n_inputs > 0 ? GLASS_AMOUNT_HAS_NAME : 0);

    after->answer = self->amount.cell = self->cell;
    after->above |= self->has_dash_bullet ? GLASS_ABOVE_DASH_BULLET : GLASS_ABOVE_PLAIN_AMOUNT;
    self->amount.site = (GlassCellSite){ index, before->rate };
    self->cell->hints = self->hints;
    glass_block_pass (&after->block, context->amounts, &self->amount,
                      is_first ? GLASS_TOTAL_NONE : self->role, flags);
  }

  if (self->binding != NULL) {
    self->binding->cell = self->cell;
    glass_scope_bind (context->scope, self->binding);
  }
}

void
glass_sheet_line_leave (GlassSheetLine *self, GlassLineContext *context)
{
  if (self->binding != NULL)
    glass_scope_unbind (context->scope, self->binding);
}
