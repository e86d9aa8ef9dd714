#pragma once

#include "glass-client.h"
#include "glass-definitions.h"
#include "glass-editor.h"
#include "glass-readout.h"

/* The sum on the display: its text, how that is read and written out, and where the cursor goes. */
typedef struct _GlassSlate GlassSlate;

GlassSlate *glass_slate_new (const GlassLocale *locale);
void glass_slate_free (GlassSlate *self);

const GlassLocale *glass_slate_get_locale (const GlassSlate *self);

/* Its held values are GlassAnswers. Call glass_slate_change() whenever its text changes. */
GlassEditor *glass_slate_get_editor (const GlassSlate *self);

/* @answer is what "ans" means from now on, or NULL. */
void glass_slate_change (GlassSlate *self, GlassAnswer *answer);

/* The names that the sum may use, in two forms. The values of the second are GlassAnswers. */
void glass_slate_set_definitions (GlassSlate *self, GlassDefinitions *definitions);
GlassDefinitions *glass_slate_get_definitions (const GlassSlate *self);
const GlassNames *glass_slate_get_names (const GlassSlate *self);

const GlassDraft *glass_slate_get_draft (GlassSlate *self);

/* Puts the value of each "ans" in its place, so that the sum keeps its meaning. */
void glass_slate_hold_answer (GlassSlate *self);

/* Whether the sum is one number or earlier result, with a sign or without. */
gboolean glass_slate_is_lone_value (GlassSlate *self);

/* Reads another @text, which has the same held values as the sum or none, as the sum is read. */
GlassDraft *glass_slate_read (const GlassSlate *self, const char *text);

/* These two take the sum's draft, or one from the function above. */

/* The whole expression, as the display writes it. */
char *glass_slate_write (const GlassSlate *self, const GlassDraft *draft);

/* Submits @request with the tree of @draft, which must have one, and with its held values. */
guint glass_slate_submit (GlassSlate *self, const GlassDraft *draft, GlassClient *client,
                          GlassRequest request, GlassAnswerFunc callback, gpointer user_data);

void glass_slate_move (GlassSlate *self, GlassMove move, gboolean extend);

/* @index is into the sum as it was last shown. */
void glass_slate_place_cursor (GlassSlate *self, gsize index, gboolean extend);

char *glass_slate_dup_selection (GlassSlate *self);

/* Whether showing it would hold up the keys. */
gboolean glass_slate_is_slow_to_show (const GlassSlate *self);

/* Returns whether the sum is a lone number, which then stands in the number line as it was typed,
 * with its trailing zeros, and needs no answer to be shown. */
gboolean glass_slate_show (GlassSlate *self, GlassReadout *readout, const GlassFormat *format);
void glass_slate_show_committed (GlassSlate *self, GlassReadout *readout);
