#include "text-checks.h"

#include "glass-editor.h"
#include "glass-partial-parse.h"
#include "glass-readings.h"
#include "glass-writer.h"
#include "text-support.h"

static GlassValueText
get_label (guint place, gconstpointer editor)
{
  static const GlassValueType fraction = { .shape = GLASS_NUMBER_FRACTION };

  return (GlassValueText){ &fraction, g_ptr_array_index (glass_editor_get_held (editor), place) };
}

static GlassPartialParse *
read_editor (const GlassEditor *editor, const GlassLocale *locale)
{
  return glass_partial_parse_new (glass_editor_get_text (editor), locale, TRUE);
}

static void
assert_same (const char *text, const char *got, const char *expected)
{
  if (g_strcmp0 (got, expected) != 0)
    g_error ("“%s” was read as “%s”, not as “%s”", text, got, expected);
}

/* The written form reads back as the same tree. The display's grouping can raise a question, as
 * 1.234 does in German, and so can a foreign currency; but the answer is never another number. */
static void
check_written (const GlassPartialParse *partial, const GlassLocale *locale)
{
  g_autofree char *tree = describe_tree (partial->tree);
  GlassLocale ungrouped = *locale;
  gboolean priced = partial->tokens->currency != NULL;

  ungrouped.group_mark = 0;
  for (int grouped = 0; grouped < 2; grouped++) {
    g_autoptr (GString) text = g_string_new (NULL);

    glass_write_closed (text, partial->tokens, partial->range,
                        &(GlassStyle){ grouped ? locale : &ungrouped });

    g_autofree char *again = describe_paste (text->str, locale);
    gboolean may_ask = priced || (grouped && locale->group_mark == '.');
    if (!may_ask || !g_str_equal (again, "error:ambiguous"))
      assert_same (text->str, again, tree);
  }
}

/* Each reading of an ambiguous text is a whole expression, which means the same when written out.
 */
static void
check_readings (const GError *error, const char *text, gsize length, const GlassLocale *locale)
{
  g_autofree char *terminated = g_strndup (text, length);
  g_auto (GStrv) readings = glass_readings_list (error, terminated, FALSE, locale, NULL);

  for (char **reading = readings; reading != NULL && *reading != NULL; reading++) {
    g_autoptr (GlassPaste) paste =
      glass_paste_read (*reading, strlen (*reading), locale,
                        GLASS_READ_HAS_ANSWER | GLASS_READ_MAY_CARRY_ON, NULL, NULL);

    g_assert_nonnull (paste);
    check_paste (*reading, strlen (*reading), locale);
  }
}

void
check_paste (const char *text, gsize length, const GlassLocale *locale)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GlassPaste) paste =
    glass_paste_read (text, length, locale, GLASS_READ_HAS_ANSWER, NULL, &error);

  if (paste == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    g_assert_cmpuint (glass_error_get_position (error), <=, length);
    check_readings (error, text, length, locale);
    return;
  }

  g_autoptr (GlassEditor) editor = glass_editor_new (locale, NULL);
  g_assert_true (glass_editor_paste (editor, paste, NULL));

  /* The brackets round a cell can take the deepest sum over the limit. */
  g_autoptr (GlassPartialParse) partial = read_editor (editor, locale);
  if (g_error_matches (partial->error, GLASS_ERROR, GLASS_ERROR_LIMIT))
    return;

  g_autofree char *pasted = describe_tree (paste->tree);
  g_autofree char *edited = partial->error == NULL ? describe_tree (partial->tree) : NULL;
  assert_same (glass_editor_get_text (editor), edited, pasted);
  check_written (partial, locale);
}

char *
describe_typed (const char *text, const GlassLocale *locale)
{
  g_autoptr (GlassEditor) editor = glass_editor_new (locale, NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    glass_editor_type (editor, g_utf8_get_char (p));

  g_autoptr (GlassPartialParse) partial = read_editor (editor, locale);
  if (partial->error != NULL)
    return g_strconcat ("error:", glass_error_get_name (partial->error), NULL);
  return partial->state == GLASS_PARTIAL_PARSE_COMPLETE ? describe_tree (partial->tree) : NULL;
}

static void
choose_input (GlassEditor *editor, guint8 choice, const GlassLocale *locale)
{
  static const char characters[] = "0123456789012345+-*/^()(),.;'!% x=eEpisnmodalg$€½²⁻√°#\ufffc";
  static const char *const pastes[] = { "7", "-2,5", "*3+1", "$4", "1\n(2)", "max(1, 2)", "ans" };
  const GlassKey *key = glass_key_get_nth (choice % 70);

  if (choice < 128 && key != NULL) {
    glass_editor_press (editor, key);
  } else if (choice < 240) {
    glong index = choice % g_utf8_strlen (characters, -1);

    glass_editor_type (editor, g_utf8_get_char (g_utf8_offset_to_pointer (characters, index)));
  } else if (choice < 248) {
    const char *text = pastes[choice % G_N_ELEMENTS (pastes)];
    g_autoptr (GlassPaste) paste = glass_paste_read (
      text, strlen (text), locale, GLASS_READ_HAS_ANSWER | GLASS_READ_MAY_CARRY_ON, NULL, NULL);

    glass_editor_paste (editor, paste, NULL);
  } else if (choice < 251) {
    glass_editor_add_held (editor, g_strdup ("-1.5"));
  } else {
    glass_editor_finish (editor);

    g_autoptr (GlassPartialParse) partial = read_editor (editor, locale);
    g_autofree char *result = g_strdup ("1/3");
    if (partial->state != GLASS_PARTIAL_PARSE_COMPLETE)
      glass_editor_clear (editor);
    else if (glass_editor_repeat (editor, result))
      result = NULL;
  }
}

void
check_editing (const guint8 *choices, gsize length, const GlassLocale *locale)
{
  g_autoptr (GlassEditor) editor = glass_editor_new (locale, g_free);

  for (gsize i = 0; i < length; i++) {
    choose_input (editor, choices[i], locale);
    g_assert_true (g_utf8_validate (glass_editor_get_text (editor), -1, NULL));

    g_autoptr (GlassPartialParse) partial = read_editor (editor, locale);
    g_autoptr (GString) text = g_string_new (NULL);
    glass_write (text, partial->tokens, glass_tokens_get_range (partial->tokens),
                 &(GlassStyle){ locale, get_label, editor });
    g_assert_true (g_utf8_validate (text->str, -1, NULL));

    if (partial->state == GLASS_PARTIAL_PARSE_COMPLETE && partial->n_held == 0 &&
        !partial->tokens->has_head)
      check_written (partial, locale);
  }
}
