#pragma once

#include "glass-modes.h"
#include "glass-slate.h"

/* The value of a sum that is still being edited. */
typedef struct {
  GlassClient *client;
  void (*answered) (gpointer user_data);
  gpointer user_data;

  gboolean is_asked; /* it has been asked for, if the sum has one */
  guint request;
  GlassAnswer *answer;
  GError *error;
} GlassPreview;

void glass_preview_forget (GlassPreview *self);

/* Does nothing if it has been asked for since it was last forgotten. */
void glass_preview_ask (GlassPreview *self, GlassSlate *slate, const GlassModes *modes,
                        const GlassFormat *format);

/* Shows the sum of @slate with its value, or else with @failure, which may be NULL. Until an answer
 * is overdue, the number of @shown stands in for it. */
void glass_preview_show (const GlassPreview *self, GlassSlate *slate, const GlassFormat *format,
                         const GError *failure, GlassReadout *readout, const GlassReadout *shown);
