#pragma once

#include "glass-modes.h"
#include "glass-question.h"

/* The value of a sum that is still being edited, and those of its other readings. */
typedef struct {
  GlassClient *client;
  void (*answered) (gpointer user_data);
  gpointer user_data;

  gboolean is_asked; /* it has been asked for, if the sum has one */
  guint request;
  GlassAnswer *answer;
  GError *error;

  gboolean has_sought_question;
  GlassQuestion *question; /* may be NULL */
} GlassPreview;

void glass_preview_forget (GlassPreview *self);

/* Asks for the next value that is lacking, and says whether there was one. If @is_finished, = has
 * been pressed and only the readings lack theirs; @failure is then why it gave no result, or NULL.
 */
gboolean glass_preview_ask (GlassPreview *self, GlassSlate *slate, gboolean is_finished,
                            const GError *failure, const GlassModes *modes,
                            const GlassFormat *format);

/* Takes over @question, which is about a paste. It may be NULL. */
void glass_preview_set_question (GlassPreview *self, GlassQuestion *question);

/* Shows the sum of @slate with its value, or else with @failure, which may be NULL. Until an answer
 * is overdue, the number of @shown stands in for it. */
void glass_preview_show (const GlassPreview *self, GlassSlate *slate, const GlassFormat *format,
                         const GError *failure, GlassReadout *readout, const GlassReadout *shown);
