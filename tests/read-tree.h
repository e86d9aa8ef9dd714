#pragma once

#include "glass-reader.h"

/* Parses @text as one paste. If @has_answer, "ans" is held value 0. */
static inline GlassTree *
read_tree (const char *text, gsize length, const GlassLocale *locale, gboolean has_answer,
           GError **error)
{
  g_autoptr (GlassPaste) paste = glass_paste_read (
    text, length, locale, has_answer ? GLASS_READ_HAS_ANSWER : GLASS_READ_DEFAULT, NULL, error);

  return paste != NULL ? g_steal_pointer (&paste->tree) : NULL;
}
