#pragma once

#include "glass-reader.h"

/* The place in the text of a sum where something is to go in: its bytes from @start to @end. */
typedef struct {
  const char *text;
  gsize start;
  gsize end;
} GlassSeam;

/* Whether an operand there would have neither an operand before it nor a number after it. */
gboolean glass_seam_has_room (GlassSeam self);

/* Whether an argument would begin there, of a function that takes any number of them. */
gboolean glass_seam_is_in_list (GlassSeam self, const GlassLocale *locale);

gboolean glass_seam_check_paste (GlassSeam self, const GlassPaste *paste, const GlassLocale *locale,
                                 GError **error);

/* Whether @text begins with something that would become part of a number put before it. */
gboolean glass_text_begins_number (const char *text);

/* Whether @text begins with an operator, a postfix or the end of an argument. */
gboolean glass_text_needs_operand (const char *text);
