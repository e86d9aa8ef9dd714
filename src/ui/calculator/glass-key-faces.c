#include "config.h"

#include "glass-key-faces.h"

#include <glib/gi18n.h>

/* clang-format off */
static const char *const main_block[GLASS_MAIN_KEYS] = {
  "clear", "sign",  "percent", "divide",
  "7",     "8",     "9",       "multiply",
  "4",     "5",     "6",       "subtract",
  "1",     "2",     "3",       "add",
  "0",              "point",   "equals",
};

static const char *const slim_row[GLASS_SLIM_KEYS] = { "open", "close", "sqrt", "power" };

static const char *const scientific_block[GLASS_FUNCTION_KEYS] = {
  "open",       "close",  "mc",   "m-plus", "m-minus", "mr",
  "second",     "square", "cube", "power",  "exp",     "exp10",
  "reciprocal", "sqrt",   "cbrt", "root",   "ln",      "log10",
  "factorial",  "sin",    "cos",  "tan",    "e",       "ee",
  "angle",      "sinh",   "cosh", "tanh",   "pi",      "unknown",
};

static const char *const programmer_block[GLASS_FUNCTION_KEYS] = {
  "open",       "close",      "mc",         "m-plus",   "m-minus",    "mr",
  "word",       "signed",     "not",        "and",      "or",         "xor",
  "base-hex",   "base-dec",   "base-oct",   "base-bin", "shift-left", "shift-right",
  "prefix-hex", "prefix-oct", "prefix-bin", "hex-a",    "hex-b",      "hex-c",
  "mod",        "power",      "exp2",       "hex-d",    "hex-e",      "hex-f",
};

/* Each page has two columns. */
static const char *const scientific_pages[GLASS_KEY_PAGES][GLASS_PAGED_KEYS] = {
  { "open", "close",   "sqrt", "power",      "square", "reciprocal", "pi", "unknown",          "ee" },
  { "second", "rand",  "sin", "sinh",        "cos", "cosh",          "tan", "tanh",            "factorial" },
  { "second", "e",     "exp", "exp10",       "ln", "log10",          "cbrt", "root",           "cube" },
  { "mc", "mr",        "m-plus", "m-minus",  "equation", "solve",    "integral", "derivative", "sigma" },
};

static const char *const programmer_pages[GLASS_KEY_PAGES][GLASS_PAGED_KEYS] = {
  { "hex-a", "hex-b",       "hex-c", "hex-d",       "hex-e", "hex-f",            "open", "close",            "prefix-hex" },
  { "and", "or",            "xor", "not",           "shift-left", "shift-right", "mod", "power",             "exp2" },
  { "base-hex", "base-dec", "base-oct", "base-bin", "word", "signed",            "prefix-oct", "prefix-bin", "prefix-hex" },
  { "mc", "mr",             "m-plus", "m-minus",    "to-hex", "to-dec",          "to-oct", "to-bin",         "sqrt" },
};
/* clang-format on */

/* Under 2nd these buttons hold other keys. Unlike a key's own second function, that does not change
 * what a script's "mc" does. */
static const char *const swapped_keys[][2] = {
  { "mc", "equation" },   { "m-plus", "solve" },    { "m-minus", "integral" },
  { "mr", "derivative" }, { "factorial", "sigma" }, { "ee", "rand" },
};

/* The calculator does not know this key: its button turns the page. */
static const GlassKey pager = { "more", "•••", N_ ("more keys"), GLASS_KEY_SWITCH };

static const char *
get_name (const GlassKeyFaces *self, int index)
{
  int place = index - GLASS_FIRST_FUNCTION_KEY;

  if (index < GLASS_MAIN_KEYS)
    return main_block[index];
  if (place < 0)
    return slim_row[index - GLASS_MAIN_KEYS];
  if (self->is_paged && place < GLASS_PAGED_KEYS)
    return (self->is_programmer ? programmer_pages : scientific_pages)[self->page][place];
  return (self->is_programmer ? programmer_block : scientific_block)[place];
}

const GlassKey *
glass_key_faces_get (const GlassKeyFaces *self, int index, const GlassReadout *readout)
{
  if (index == GLASS_PAGER_KEY)
    return &pager;

  const GlassKey *key = glass_key_find (get_name (self, index));
  gboolean swaps = readout->second && !self->is_programmer && !self->is_paged;

  if (key->kind == GLASS_KEY_CLEAR && readout->in_progress && !readout->busy)
    return glass_key_find ("delete");
  for (gsize i = 0; swaps && i < G_N_ELEMENTS (swapped_keys); i++)
    if (g_str_equal (key->name, swapped_keys[i][0]))
      return glass_key_find (swapped_keys[i][1]);
  return readout->second && key->second != NULL ? glass_key_find (key->second) : key;
}

gboolean
glass_key_faces_has (const GlassKeyFaces *self, int index, const GlassKey *key)
{
  static const GlassReadout plain = { 0 }, second = { .second = TRUE, .in_progress = TRUE };

  return key == glass_key_faces_get (self, index, &plain) ||
         key == glass_key_faces_get (self, index, &second);
}
