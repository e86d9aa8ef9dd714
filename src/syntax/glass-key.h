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
  GLASS_KEY_SWITCH, /* 2nd and rad/deg */
} GlassKeyKind;

typedef struct {
  const char *name;   /* public: the target of the press action */
  const char *label;  /* Pango markup */
  const char *spoken; /* untranslated */
  GlassKeyKind kind;
  const char *shortcuts; /* a GtkShortcutTrigger string, for keys that type no character; or NULL */
  const char *second;    /* the name of the key that takes its place under 2nd; or NULL */
} GlassKey;

/* NULL if no key has this name. */
const GlassKey *glass_key_find (const char *name);

/* NULL past the last key. */
const GlassKey *glass_key_get_nth (guint index);
