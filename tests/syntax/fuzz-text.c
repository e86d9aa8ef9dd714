/* A libFuzzer target; build-aux/fuzz builds and runs it. The first byte picks the locale, and
 * whether the rest is text or a run of keys. */

#include "text-checks.h"
#include "text-support.h"

/* Each key has the whole sum read again. */
#define MAX_KEYS 48

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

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
  }
  return 0;
}
