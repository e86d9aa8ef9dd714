#pragma once

#include "glass-client.h"
#include "glass-inputs.h"
#include "glass-readout.h"

/* The sum, its result and the memory, and what each input does to them. It takes one input at a
 * time: one that starts work, as = does, must be finished or cancelled before the next. */
typedef struct _GlassMachine GlassMachine;

typedef struct {
  void (*notice) (const char *text, gpointer user_data);

  /* = has finished, with @spoken to say. If it gave a new result, @row has that and its sum. */
  void (*committed) (const char *spoken, const GlassSnapshot *row, gpointer user_data);

  gpointer user_data;
} GlassMachineHooks;

/* @answered is called whenever work or a preview has finished. */
GlassMachine *glass_machine_new (const GlassLocale *locale, const GlassMachineHooks *hooks,
                                 void (*answered) (gpointer user_data), gpointer user_data);
void glass_machine_free (GlassMachine *self);

/* Only pasted text can be refused. After a plain GLASS_INPUT_PASTE, nothing has changed then. */
gboolean glass_machine_take (GlassMachine *self, const GlassInput *input, GError **error);

gboolean glass_machine_is_working (const GlassMachine *self);

/* Stops the work and keeps the sum. If @input_follows, that was meant for after the result, so a
 * digit in it starts a new sum. */
void glass_machine_cancel (GlassMachine *self, gboolean input_follows);

/* Whether the value that is being worked out goes into a name or the memory. */
gboolean glass_machine_is_storing (const GlassMachine *self);

/* For quitting. Stops the work, and makes later sums fail if they would have used its result. */
void glass_machine_give_up (GlassMachine *self);

/* Starts the next preview that the sum or one of its readings lacks, and says whether there was
 * one. Call it once no more input is waiting. */
gboolean glass_machine_preview (GlassMachine *self);
gboolean glass_machine_is_previewing (const GlassMachine *self);

/* Blocks for at most @timeout microseconds, until the work or the preview has finished.
 * Returns whether it has. */
gboolean glass_machine_wait (GlassMachine *self, gint64 timeout);

/* Whether a preview or a readout would hold up the keys. */
gboolean glass_machine_is_slow_to_show (const GlassMachine *self);

/* Fills a fresh @readout. Until an answer is overdue, the number of @shown stands in for it. */
void glass_machine_show (GlassMachine *self, GlassReadout *readout, const GlassReadout *shown);

/* The value of the sum as it stands, and the last result of =. Either may be NULL. */
const GlassAnswer *glass_machine_get_value (GlassMachine *self);
const GlassAnswer *glass_machine_get_result (const GlassMachine *self);

const GlassModes *glass_machine_get_modes (const GlassMachine *self);
const GlassNames *glass_machine_get_names (const GlassMachine *self);
GlassDefinitions *glass_machine_get_definitions (const GlassMachine *self);

/* Has @client work the value on the display out anew. Returns the request, or 0 if there is none.
 */
guint glass_machine_submit_value (GlassMachine *self, GlassClient *client,
                                  const GlassFormat *format, GlassAnswerFunc callback,
                                  gpointer user_data);

char *glass_machine_dup_selection (GlassMachine *self);
GlassSnapshot *glass_machine_dup_state (const GlassMachine *self);
