#pragma once

#include <gio/gio.h>

#include "glass-format.h"
#include "glass-key.h"
#include "glass-locale.h"
#include "glass-tree.h"

/* What the calculator shows. No string is NULL, and none is markup. */
typedef struct {
  char *number;         /* the large line, without any approximation mark; or "Error", or "…" */
  char *sum;            /* the line above it: the sum, the reason for an error, or "" if hidden */
  char *closing;        /* the brackets still open, to be shown faintly after the sum */
  char *note;           /* the reading taken, why there is no preview, or the sum that failed */
  gboolean approximate; /* the number is rounded */
  gboolean committed;   /* the number is the result of =, not a preview */
  gboolean in_progress; /* there is a sum to delete from, so AC stands as ⌫ */
  gboolean busy;        /* work has run long enough to deserve a spinner */
  gboolean second;      /* 2nd is on */
  gboolean has_memory;
  gboolean negative;
  double magnitude;             /* log10 (1 + |value|), at most 1000; only for the liquid */
  const GlassKey *lit_operator; /* the operator that the sum ends on, or NULL */
  GError *error;                /* in GLASS_ERROR, or NULL */
} GlassReadout;

/* The sum being edited, its result, the memory and the modes that bear on them.
 *
 * Input never blocks and is never lost: what arrives while = is being worked out waits its turn.
 *
 * Signals:
 *   changed ()                     the readout is different
 *   pressed (const GlassKey *key)  a key was pressed, or a character that stands for it was typed
 *   notice (const char *text)      something to tell the user in passing, as plain text
 * Properties:
 *   angle ("deg" or "rad")
 */
#define GLASS_TYPE_CALCULATOR (glass_calculator_get_type ())
G_DECLARE_FINAL_TYPE (GlassCalculator, glass_calculator, GLASS, CALCULATOR, GObject)

GlassCalculator *glass_calculator_new (const GlassLocale *locale);

const GlassLocale *glass_calculator_get_locale (GlassCalculator *self);
const GlassReadout *glass_calculator_get_readout (GlassCalculator *self);
void glass_calculator_set_format (GlassCalculator *self, const GlassFormat *format);

/* While it is busy, the clear key cancels the work and keeps the sum. */
void glass_calculator_press (GlassCalculator *self, const GlassKey *key);

/* As if typed, character by character. */
void glass_calculator_type (GlassCalculator *self, const char *text);

/* Read @text as pasted text, into the sum or in place of it. A refusal changes nothing. */
gboolean glass_calculator_paste (GlassCalculator *self, const char *text, GError **error);
gboolean glass_calculator_replace (GlassCalculator *self, const char *text, GError **error);

/* The number as it goes to the clipboard, or NULL if there is none yet: settle first. */
char *glass_calculator_dup_copy_text (GlassCalculator *self);

/* Completes once all input so far has been worked out and the readout shows it. */
void glass_calculator_settle_async (GlassCalculator *self, GAsyncReadyCallback callback,
                                    gpointer user_data);
void glass_calculator_settle_finish (GlassCalculator *self, GAsyncResult *result);

/* Works @text out on the side, changing nothing. Gives the JSON of `glass-calc-cli --json`. */
void glass_calculator_evaluate_async (GlassCalculator *self, const char *text,
                                      GAsyncReadyCallback callback, gpointer user_data);
char *glass_calculator_evaluate_finish (GlassCalculator *self, GAsyncResult *result);
