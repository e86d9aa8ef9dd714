#pragma once

#include "glass-key.h"
#include "glass-locale.h"
#include "glass-tree.h"

extern const GlassLocale english, german, french, swiss, indian, persian;

#define N_LOCALES 6
extern const GlassLocale *const all_locales[N_LOCALES];

/* g_test_init(), with messages that can show any character. */
void init_tests (int *argc, char ***argv);

/* The tree in postfix order, such as "1 2.5 +". Numbers lose their leading zeros. */
char *describe_tree (const GlassTree *tree);

/* What reading @text as a paste gives: its tree, or "error:" and the name of the code. */
char *describe_paste (const char *text, const GlassLocale *locale);

/* One step of a script such as "12{sqrt}+<3,5>", in which a key's name stands in braces, a paste in
 * angle brackets, and the rest is typed. */
typedef struct {
  const GlassKey *key;
  const char *pasted;
  const char *typed;
  const char *command; /* a name in braces that is no key's */
} ScriptStep;

void play_script (const char *script, void (*take) (const ScriptStep *step, gpointer user_data),
                  gpointer user_data);

char *repeat_text (const char *text, guint times);

/* Checks one row of a table without stopping the test, so that one run lists every wrong row. */
void expect_row (const char *input, const char *got, const char *expected);
