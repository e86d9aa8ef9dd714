#include "glass-exchanges.h"

#include "glass-definition.h"

#define OWN_COST 1
#define BANK_COST GLASS_N_CURRENCIES /* more than any chain of the user's own rates */

/* One of currencies[0] is @factor of currencies[1]. */
typedef struct {
  guint currencies[2];
  char *factor;
  GlassRateOrigin origin;
  gint64 time; /* when the user defined it */
} Link;

/* The best way so far to one currency. */
typedef struct {
  guint cost;
  const Link *link; /* the last */
} Route;

static void
add_currency (GlassCurrencySet *self, const GlassCurrency *currency)
{
  if (currency != NULL && !self->has[glass_currency_get_index (currency)]) {
    self->has[glass_currency_get_index (currency)] = TRUE;
    self->count++;
  }
}

void
glass_currency_set_add_unit (GlassCurrencySet *self, const GlassUnit *unit)
{
  for (guint i = 0; i < unit->n_parts; i++)
    add_currency (self, glass_unit_part_get_currency (unit->parts[i]));
}

void
glass_currency_set_add_text (GlassCurrencySet *self, const char *text)
{
  for (; *text != '\0'; text++)
    if (g_ascii_isupper (text[0]) && g_ascii_isupper (text[1]) && g_ascii_isupper (text[2]))
      add_currency (self, glass_currency_find ((char[]){ text[0], text[1], text[2], '\0' }));
}

char *
glass_exchanges_make_name (const char *head, const GlassAnswer *value)
{
  return g_strconcat (head, " to ", glass_unit_get_currency (&value->type.unit)->row.symbol, NULL);
}

/* FALSE if the name is no rate. */
static gboolean
get_pair (const char *spelling, const GlassAnswer *value, guint pair[2])
{
  const GlassCurrency *from = glass_definition_get_currency (spelling);

  if (from == NULL || value == NULL || !glass_unit_is_currency (&value->type.unit))
    return FALSE;
  pair[0] = glass_currency_get_index (from);
  pair[1] = glass_currency_get_index (glass_unit_get_currency (&value->type.unit));
  return TRUE;
}

char *
glass_exchanges_find_rival (const GlassDefinitions *definitions, const char *head,
                            const GlassAnswer *value)
{
  g_autoptr (GPtrArray) list = glass_definitions_list (definitions);
  guint ours[2], theirs[2];

  for (guint i = 0; i < list->len && get_pair (head, value, ours); i++) {
    const GlassDefinition *other = list->pdata[i];

    if (get_pair (other->spelling, other->value, theirs) &&
        MIN (ours[0], ours[1]) == MIN (theirs[0], theirs[1]) &&
        MAX (ours[0], ours[1]) == MAX (theirs[0], theirs[1]))
      return g_strdup (other->spelling);
  }
  return NULL;
}

static void
clear_link (gpointer link)
{
  g_free (((Link *) link)->factor);
}

static guint32
get_local_day (gint64 time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, time / G_USEC_PER_SEC);
  return g_date_get_julian (&date);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Link *) a)->time, second = ((const Link *) b)->time;

  return (first < second) - (first > second);
}

/* Of two chains that are as long, the one that is found first is taken; so newer rates come first.
 */
static void
add_own_links (GArray *links, const GlassDefinitions *definitions)
{
  g_autoptr (GPtrArray) list = glass_definitions_list (definitions);

  for (guint i = 0; i < list->len; i++) {
    const GlassDefinition *rate = list->pdata[i];
    Link link = { .time = rate->time };

    if (!get_pair (rate->spelling, rate->value, link.currencies))
      continue;

    g_autofree char *value = glass_true_value_dup_fraction (rate->value->held);
    g_autofree char *amount = g_strndup (rate->spelling, strcspn (rate->spelling, " "));
    if (value == NULL)
      continue;

    link.factor = g_strjoin ("/", value, g_str_equal (amount, "1") ? NULL : amount, NULL);
    link.origin.own_day = get_local_day (rate->time);
    g_array_append_val (links, link);
  }
  g_array_sort (links, compare_newest_first);
}

static void
add_bank_links (GArray *links, const GlassRates *bank)
{
  guint euro = glass_currency_get_index (glass_currency_find ("EUR"));

  for (guint i = 0; i < GLASS_N_CURRENCIES; i++) {
    Link link = { { euro, i },
                  g_strdup (glass_rates_lookup (bank, &glass_currencies[i])),
                  { .bank_day = glass_rates_get_day (bank) } };

    if (link.factor != NULL)
      g_array_append_val (links, link);
  }
}

/* Bellman and Ford's algorithm for the cheapest routes from the currency @start. */
static void
find_routes (Route *routes, const GArray *links, guint start)
{
  for (guint i = 0; i < GLASS_N_CURRENCIES; i++)
    routes[i] = (Route){ i == start ? 0 : G_MAXINT };

  for (gboolean has_improved = TRUE; has_improved;) {
    has_improved = FALSE;
    for (guint i = 0; i < 2 * links->len; i++) {
      const Link *link = &g_array_index (links, Link, i / 2);
      guint cost =
        routes[link->currencies[i % 2]].cost + (link->origin.own_day != 0 ? OWN_COST : BANK_COST);
      Route *next = &routes[link->currencies[1 - i % 2]];

      if (cost < next->cost) {
        *next = (Route){ cost, link };
        has_improved = TRUE;
      }
    }
  }
}

static void
append_factor (GString *product, const char *factor, gboolean divides)
{
  g_string_append_c (product, divides ? '/' : '*');
  for (; *factor != '\0'; factor++)
    g_string_append_c (product, divides && *factor == '/' ? '*' : *factor);
}

/* Writes both directions from one route, so that converting there and back changes nothing. */
static void
write_pair (GString *text, const Route *routes, guint start, guint end)
{
  g_autoptr (GString) there = g_string_new ("1");
  g_autoptr (GString) back = g_string_new ("1");
  GlassRateOrigin origin = { 0 };

  for (guint place = end; place != start;) {
    const Link *link = routes[place].link;
    gboolean is_reversed = link->currencies[0] == place;

    append_factor (there, link->factor, is_reversed);
    append_factor (back, link->factor, !is_reversed);
    glass_rate_origin_merge (&origin, link->origin);
    place = link->currencies[is_reversed];
  }
  glass_exchange_write (text, &glass_currencies[start], &glass_currencies[end], there->str, origin);
  glass_exchange_write (text, &glass_currencies[end], &glass_currencies[start], back->str, origin);
}

char *
glass_exchanges_write (const GlassCurrencySet *set, const GlassDefinitions *definitions,
                       const GlassRates *bank)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (Link));
  GString *text = g_string_new (NULL);
  Route routes[GLASS_N_CURRENCIES];

  g_array_set_clear_func (links, clear_link);
  add_own_links (links, definitions);
  if (bank != NULL)
    add_bank_links (links, bank);

  for (guint start = 0; start < GLASS_N_CURRENCIES; start++) {
    if (!set->has[start])
      continue;

    find_routes (routes, links, start);
    for (guint end = start + 1; end < GLASS_N_CURRENCIES; end++)
      if (set->has[end] && routes[end].link != NULL)
        write_pair (text, routes, start, end);
  }
  return g_string_free (text, FALSE);
}
