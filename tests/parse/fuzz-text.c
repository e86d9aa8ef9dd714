/* A libFuzzer target; build-aux/fuzz builds and runs it. The first byte picks the locale, and
 * whether the rest is text or a run of keys. */

#include "glass-reader.h"
#include "text-checks.h"
#include "text-support.h"

/* Each key has the whole sum read again. */
#define MAX_KEYS 48

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* Reads each line as the command line does, with the names that those before it defined. */
static void
read_lines (const char *text, const GlassLocale *locale)
{
  g_autoptr (GlassNames) names = glass_names_new (g_free);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_autoptr (GlassPaste) paste =
      glass_paste_read (*line, strlen (*line), locale, GLASS_READ_DEFAULT, names, NULL);

    if (paste != NULL && paste->function != NULL)
      glass_names_set_function (names, g_steal_pointer (&paste->function));
    else if (paste != NULL && paste->variable != NULL)
      glass_names_set_value (names, paste->variable, g_strdup (*line));
    else if (paste != NULL)
      g_assert_cmpuint (paste->tree->depth, ==, 1);
  }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  if (size == 0)
    return 0;

  const GlassLocale *locale = all_locales[data[0] % N_LOCALES];
  const char *text = (const char *) data + 1;
  gsize length = size - 1;

  if (data[0] >= 192) {
    check_editing (data + 1, MIN (length, MAX_KEYS), locale);
    return 0;
  }

  check_paste (text, length, locale);
  if (g_utf8_validate_len (text, length, NULL)) {
    g_autofree char *terminated = g_strndup (text, length);

    g_free (describe_typed (terminated, locale));
    read_lines (terminated, locale);
  }
  return 0;
}
