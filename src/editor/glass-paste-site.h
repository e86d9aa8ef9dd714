#pragma once

#include "glass-reader.h"

/* Checks whether pasted text fits the text on either side of the place where it would go. */

/* A paste site: the bytes of @text from @start to @end, which the paste would replace. */
typedef struct {
  const char *text;
  gsize start;
  gsize end;
} GlassPasteSite;

/* Whether the paste site has neither an operand before it nor a number after it. */
gboolean glass_paste_site_has_room (GlassPasteSite self);

/* Whether the paste site starts an argument of a function that takes any number of them. */
gboolean glass_paste_site_is_in_list (GlassPasteSite self, const GlassLocale *locale);

gboolean glass_paste_site_check_paste (GlassPasteSite self, const GlassPaste *paste,
                                       const GlassLocale *locale, GError **error);

/* If the site is in the body of a function or of a call such as sum(), and @text can stand there,
 * returns what to insert. Otherwise returns NULL. */
char *glass_paste_site_fit_body (GlassPasteSite self, const char *text, const GlassLocale *locale,
                                 const GlassNames *names);

/* Whether the start of @text would merge with a number inserted before it. */
gboolean glass_text_begins_number (const char *text);

/* Whether @text begins with an infix or postfix operator, or with the end of an argument. */
gboolean glass_text_needs_operand (const char *text);
