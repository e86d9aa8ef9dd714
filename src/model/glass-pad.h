#pragma once

#include "glass-inputs.h"
#include "glass-preview.h"

/* The sum in its phase, with its preview and the last result, and what editing does to them in
 * each phase. Others may read the fields. */
typedef struct {
  GlassPhase phase;
  GlassSlate *slate;
  GlassEditor *sum; /* the slate's */
  GlassPreview preview;
  GlassAnswer *result;
  gboolean follows_result; /* all of the sum has been typed since the last = */
  GError *failure;         /* why it has no result, or NULL */
} GlassPad;

void glass_pad_init (GlassPad *self, const GlassLocale *locale, GlassPreview preview);
void glass_pad_destroy (GlassPad *self);

void glass_pad_clear (GlassPad *self);
void glass_pad_type (GlassPad *self, gunichar c);

/* Any key but those for =, the memory and the switches. */
void glass_pad_press (GlassPad *self, const GlassKey *key);
gboolean glass_pad_is_cleared_by (const GlassPad *self, const GlassKey *key);

/* As a key with @entry and @word would. Returns the entry that it came to. After =, a function
 * takes the result as its first argument. */
GlassEntry glass_pad_add_word (GlassPad *self, GlassEntry entry, const char *word);

/* Replaces the sum with @text, which has all of its held values or none. The cursor goes to the
 * end. */
void glass_pad_set_text (GlassPad *self, const char *text, GlassCaret caret);

/* A refusal changes nothing. */
gboolean glass_pad_paste (GlassPad *self, const GlassPaste *paste, gboolean replaces,
                          GError **error);

/* If @stands_alone and there is an operand beside the cursor, @value starts a new sum. */
void glass_pad_add_value (GlassPad *self, GlassAnswer *value, gboolean stands_alone);

/* Replaces the sum with @value, its value, with @bit the other way. */
void glass_pad_flip (GlassPad *self, const GlassAnswer *value, guint bit, GlassArithmetic word);

/* Makes the sum one that is being edited, as it stands. */
void glass_pad_reopen (GlassPad *self);

/* Makes a committed sum its own last operation, done to its result, if it has one. */
gboolean glass_pad_repeat (GlassPad *self);

/* Readies the sum for =. If it cannot be worked out, that stops it; then, or if it is empty, this
 * returns FALSE. */
gboolean glass_pad_finish (GlassPad *self);

/* The two ends of =. After a failure, input goes on with the same sum. */
void glass_pad_commit (GlassPad *self, GlassAnswer *result);
void glass_pad_stop (GlassPad *self, const GError *reason);

/* Takes the text of @shown, which is the committed result in another format. */
void glass_pad_reformat (GlassPad *self, const GlassAnswer *shown);

/* Notes that the = which has just failed was a typed character, not a key such as Enter. */
void glass_pad_keep_equals (GlassPad *self);

/* Gives up on the sum, so that a digit or a letter begins a new one. */
void glass_pad_abandon (GlassPad *self);

/* Replaces the sum with @text, which may be any bytes, and shows @reason until that is edited. */
void glass_pad_refuse (GlassPad *self, const char *text, const GError *reason);

/* All of a snapshot but its memory and format; or only its sum. */
GlassSnapshot *glass_pad_dup_state (const GlassPad *self);
void glass_pad_load (GlassPad *self, const GlassSnapshot *state);
void glass_pad_load_sum (GlassPad *self, const GlassSnapshot *state);
