#pragma once

#include "glass-answer.h"
#include "glass-calculator.h"
#include "glass-draft.h"
#include "glass-excerpt.h"
#include "glass-writer.h"

/* That of an empty calculator. */
void glass_readout_init (GlassReadout *self);
void glass_readout_clear (GlassReadout *self);
gboolean glass_readout_equal (const GlassReadout *a, const GlassReadout *b);

/* Shows the sum in progress. @cursor and @anchor are indexes into @written. */
void glass_readout_show_line (GlassReadout *self, const GString *written, GlassExcerpt excerpt,
                              gsize cursor, gsize anchor);

/* Then adds what follows from @draft. Returns whether the number line now has the sum itself. */
gboolean glass_readout_show_draft (GlassReadout *self, const GlassDraft *draft,
                                   const GlassStyle *style, const GlassFormat *format);

/* Takes over @sum. */
void glass_readout_show_committed (GlassReadout *self, char *sum, const GlassDraft *draft,
                                   const GlassStyle *style);

/* These three come after the sum has been shown. */
void glass_readout_show_answer (GlassReadout *self, const GlassAnswer *answer,
                                const GlassLocale *locale);
void glass_readout_show_no_number (GlassReadout *self, const char *reason);
void glass_readout_show_error (GlassReadout *self, const GError *error);

/* Take the number line, or the bases and bits, of @other, for the moment until an answer comes. */
void glass_readout_keep_number (GlassReadout *self, const GlassReadout *other);
void glass_readout_keep_bases (GlassReadout *self, const GlassReadout *other);

/* What to tell the user about a pasted column or row. */
char *glass_readout_describe_cells (guint n_cells, gboolean as_list, const char *heading,
                                    gboolean ends_on_total);

/* A result in words. */
char *glass_readout_speak_answer (const GlassAnswer *answer, const GlassLocale *locale);
