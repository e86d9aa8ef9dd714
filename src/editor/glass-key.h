#pragma once

#include <glib.h>

/* The table of keypad keys: their names, labels and shortcuts, and what each of them enters. */

/* A key's category, which also decides its look and how the liquid reacts to it. */
typedef enum {
  GLASS_KEY_DIGIT,
  GLASS_KEY_POINT,
  GLASS_KEY_OPERATOR, /* + − × ÷ */
  GLASS_KEY_EQUALS,
  GLASS_KEY_SIGN,
  GLASS_KEY_CLEAR,
  GLASS_KEY_DELETE,
  GLASS_KEY_BRACKET,
  GLASS_KEY_FUNCTION, /* %, powers, roots and EE too */
  GLASS_KEY_CONSTANT,
  GLASS_KEY_MEMORY,
  GLASS_KEY_SWITCH, /* 2nd, rad/deg, the base, word size and signedness */
} GlassKeyKind;

/* What pressing a key does. */
typedef enum {
  GLASS_ENTRY_DIGIT,
  GLASS_ENTRY_POINT,
  GLASS_ENTRY_EXPONENT,
  GLASS_ENTRY_SIGN,
  GLASS_ENTRY_CHARACTER, /* as if its text were typed */
  GLASS_ENTRY_INFIX,
  GLASS_ENTRY_POSTFIX,
  GLASS_ENTRY_RECIPROCAL,
  GLASS_ENTRY_CALL,    /* its text ends with an opening bracket */
  GLASS_ENTRY_OPERAND, /* its text begins a new operand, and takes in none */
  GLASS_ENTRY_RANDOM,
  GLASS_ENTRY_HEX_DIGIT,
  GLASS_ENTRY_PREFIX,
  GLASS_ENTRY_CONVERSION, /* its text is what to convert to */
  GLASS_ENTRY_WORD,       /* its text is a name, a separator, or a function with its bracket */
  GLASS_ENTRY_UNIT,       /* a word, or a conversion if it follows a quantity */
  GLASS_ENTRY_COMPLETION, /* its text replaces the word being typed */
  GLASS_ENTRY_DELETE,
  GLASS_ENTRY_DELETE_FORWARD, /* at the end of the expression, it acts as Clear */

  /* These act on the calculator rather than on the expression. */
  GLASS_ENTRY_EQUALS,
  GLASS_ENTRY_CLEAR,
  GLASS_ENTRY_SECOND,
  GLASS_ENTRY_ANGLE,
  GLASS_ENTRY_BASE, /* its text is the name of the base, as in "to hex" */
  GLASS_ENTRY_WORD_SIZE,
  GLASS_ENTRY_SIGNED,
  GLASS_ENTRY_MEMORY_CLEAR,
  GLASS_ENTRY_MEMORY_ADD,
  GLASS_ENTRY_MEMORY_SUBTRACT,
  GLASS_ENTRY_MEMORY_RECALL,
} GlassEntry;

typedef struct {
  const char *name;   /* public: the target of the press action */
  const char *label;  /* Pango markup */
  const char *spoken; /* untranslated */
  GlassKeyKind kind;
  GlassEntry entry;
  const char *shortcuts; /* a GtkShortcutTrigger string, for keys that type no character; or NULL */
  const char *second;    /* the name of the key that takes its place under 2nd; or NULL */
  const char *text;      /* the text that it inserts; or NULL */
  const char *signs;     /* ASCII characters that are aliases for it; or NULL */
} GlassKey;

/* Finds a key by its name or by an alias such as "+". Returns NULL if there is none. */
const GlassKey *glass_key_find (const char *name);

/* The key that is equivalent to typing @c, or NULL. */
const GlassKey *glass_key_for_char (gunichar c);

/* NULL past the last key. */
const GlassKey *glass_key_get_nth (guint index);

/* The base that a GLASS_ENTRY_BASE key chooses. */
guint glass_key_get_base (const GlassKey *self);

/* FALSE for a digit that @base lacks, and for a decimal mark in any base but ten. In base ten, the
 * keys A to F make a number hexadecimal. */
gboolean glass_key_fits_base (const GlassKey *self, guint base);
