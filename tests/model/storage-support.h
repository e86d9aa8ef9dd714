#pragma once

#include "history-support.h"
#include "model-support.h"

/* What version 0.1.0 stored. It is never changed: every later version has to open it whole. */
#define RELEASED "../released/0.1.0/"

/* One run of the program. */
typedef struct {
  GlassCalculator *calculator;
  GlassHistory *history;
  guint n_notices;
} Instance;

/* Starts it on the folder of @desk, and waits until it has read both files. */
void start (Instance *self, Desk *desk);
void quit (Instance *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Instance, quit)

/* Starts an instance, plays @script and quits. */
void run_once (Desk *desk, const char *script);
void play_and_save (Instance *self, const char *script);

void expect_value (Instance *self, const char *sum, const char *value);
gboolean has_name (Instance *self, const char *spelling);

/* The row is borrowed. */
GlassRow *get_row (Instance *self, guint position);

/* These work on the file @name in the folder of @desk. cut_off() returns what is left of it. */
char *read_data (Desk *desk, const char *name);
void write_data (Desk *desk, const char *name, const char *text, gssize length);
char *cut_off (Desk *desk, const char *name, gsize n_bytes);
void plant_released (Desk *desk, const char *name);

guint count_files_with (Desk *desk, const char *text);

/* Runs an instance, which must give @n_notices. Returns how many of the released state's eight
 * stored values it has: seven names and the memory. */
guint count_survivors (Desk *desk, guint n_notices);
