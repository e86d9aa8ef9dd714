#pragma once

#include <glib.h>

/* What a key is for, which also decides how it looks and how the liquid answers it. */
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
  GLASS_KEY_SWITCH, /* 2nd, rad/deg and those of the word */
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
  GLASS_ENTRY_CALL, /* its text ends on an opening bracket */
  GLASS_ENTRY_RANDOM,
  GLASS_ENTRY_HEX_DIGIT,
  GLASS_ENTRY_PREFIX,
  GLASS_ENTRY_CONVERSION, /* its text is what to convert to */
  GLASS_ENTRY_WORD,       /* its text is a name, a separator, or a function with its bracket */
  GLASS_ENTRY_UNIT,       /* a word, or a conversion if it follows a quantity */
  GLASS_ENTRY_COMPLETION, /* its text takes the place of the word being typed */
  GLASS_ENTRY_DELETE,
  GLASS_ENTRY_DELETE_FORWARD, /* the calculator makes it clear at the end of the sum */

  /* These act on the calculator rather than on the sum. */
  GLASS_ENTRY_EQUALS,
  GLASS_ENTRY_CLEAR,
  GLASS_ENTRY_SECOND,
  GLASS_ENTRY_ANGLE,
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
  const char *text;      /* what it puts into the sum; or NULL */
  const char *signs;     /* the ASCII characters that stand for it; or NULL */
} GlassKey;

/* NULL if no key has this name. A sign that stands for a key, such as "+", names it too. */
const GlassKey *glass_key_find (const char *name);

/* The key that typing @c amounts to, or NULL. */
const GlassKey *glass_key_for_char (gunichar c);

/* NULL past the last key. */
const GlassKey *glass_key_get_nth (guint index);
