#pragma once

#include "glass-locale.h"

/* The date @iso, as glass-calendar.h writes it, for people: "Sat 25 Dec 2027", in the user's
 * language. With @in_full, the names are not shortened. It reads back as the same date. */
char *glass_date_text_show (const char *iso, const GlassLocale *locale, gboolean in_full);
