#pragma once

#include "glass-client.h"
#include "glass-history.h"
#include "text-support.h"

/* Stands for an earlier result in a sum. */
#define HELD "\xef\xbf\xbc"

/* A history in a folder of its own, which is not there at first, and a worker for its sums. */
typedef struct {
  char *folder;
  char *path; /* of history.jsonl */
  const GlassLocale *locale;
  GlassFormat format;
  GlassClient *client;
  GlassHistory *history;
  GPtrArray *notices;
} Desk;

void desk_init (Desk *self, gconstpointer unused);
void desk_clear (Desk *self, gconstpointer unused);

/* Replaces the history with a new one that has not read the file yet, and forgets the notices. */
void desk_reopen (Desk *self);

/* The same, and waits for the file to be read. */
void desk_restart (Desk *self);

/* Commits @sum, in which HELD stands for @held. */
GlassAnswer *desk_work_out (Desk *self, const char *sum, GlassAnswer *held);

/* Adds a row for each of the @sums, which "|" parts. */
void desk_add (Desk *self, const char *sums);

/* The row is borrowed. */
GlassRow *desk_get_row (Desk *self, guint position);

/* Waits for the disk, and compares the rows, as in "2 + 2 = 4|1 ÷ 3 ≈ 0.333333333333". */
void desk_expect (Desk *self, const char *rows);

void desk_add_test (const char *path, void (*test) (Desk *desk, gconstpointer unused));

char *read_file (const char *path);

/* An asynchronous callback that keeps its result at @place, and the wait for that. */
void keep_result_cb (GObject *source, GAsyncResult *result, gpointer place);
void await_result (GAsyncResult **place);
