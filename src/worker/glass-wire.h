#pragma once

#include "glass-effort.h"
#include "glass-error.h"
#include "glass-format.h"
#include "glass-value-type.h"

/* The messages between the client and the worker. Both come from one build, so structs are sent
 * as raw memory. A message is a frame, then its parts, each padded so that the next is aligned.
 *
 * A request:  GlassWireRequest, then for each step GlassWireStep and either its encoding or its
 *             nodes, its texts, and the step that gives each of its held values.
 * An answer:  GlassWireAnswer, then those of its number, full, form, percent, decimal, hex,
 *             amount, mixed, encoding, unknown and searched that it has. Then its plot, and the
 *             same parts again for each of several solutions.
 * An error:   GlassWireError, then its message, and any rate that it wants.
 *
 * A client of any build has to understand the worker that refuses it. So the frame, an error and
 * the numbers of GLASS_WIRE_READY, GLASS_WIRE_ERROR and GLASS_ERROR_LIMIT must never change.
 */

typedef enum {
  GLASS_WIRE_REQUEST,
  GLASS_WIRE_READY,   /* the worker has started */
  GLASS_WIRE_PROVING, /* a proof begins */
  GLASS_WIRE_PROVED,  /* it has ended, one way or another */
  GLASS_WIRE_ANSWER,
  GLASS_WIRE_ERROR,
  GLASS_WIRE_NEEDS_STEPS, /* send the request again, with the expressions behind its encodings */
} GlassWireKind;

typedef struct {
  GlassWireKind kind;
  guint32 size; /* of the parts that follow */
} GlassWireFrame;

typedef struct {
  GlassFormat format;
  GlassEffort effort;
  guint32 n_steps;
  guint32 max_proofs;
  gboolean has_history; /* earlier results are sent as their expressions, if kept */
  gboolean is_batched;  /* the reply may wait for those after it, unless it took a proof */
} GlassWireRequest;

typedef struct {
  guint32 n_nodes; /* 0 for an encoding */
  guint32 texts_size;
  guint32 n_held;
  GlassAngle angle;
  GlassArithmetic arithmetic;
} GlassWireStep;

typedef struct {
  GlassValueType type;
  double magnitude;
  int zero_bound;
  gboolean exact;
  gboolean mixed_is_exact;
  gboolean mixed_leads;
  gboolean negative;
  gboolean amount_is_exact;
  gboolean encoding_is_exact;
  gboolean is_system;
  guint32 n_solutions;
  guint32 plot_size;
  guint32 texts; /* a bit for each text that follows, in the order above */
} GlassWireAnswer;

typedef struct {
  GlassError code;
  guint32 position;
} GlassWireError;

/* Starts a message, and returns what glass_wire_end() needs to end it. */
gsize glass_wire_begin (GString *buffer, GlassWireKind kind);
void glass_wire_end (GString *buffer, gsize start);
void glass_wire_put (GString *buffer, gconstpointer part, gsize size);
void glass_wire_put_text (GString *buffer, const char *text);

/* Each returns the part at @cursor, and moves @cursor past it. */
gconstpointer glass_wire_take (const char **cursor, gsize size);
const char *glass_wire_take_text (const char **cursor);

/* Watches @fd for input for a moment. Call this before blocking on it: going to sleep and being
 * woken takes several times as long as an everyday sum, and a sum often needs the one before. */
void glass_wire_spin (int fd);

/* Bytes that have been read and not yet used. */
typedef struct {
  GString *bytes;
  gsize used;
} GlassInbox;

/* Reads once from the socket @fd, as recv() does. Frames taken earlier become invalid. */
gssize glass_inbox_fill (GlassInbox *self, int fd, int flags);

/* The next whole message, or NULL. Its parts follow the frame. */
const GlassWireFrame *glass_inbox_peek (const GlassInbox *self);
const GlassWireFrame *glass_inbox_take (GlassInbox *self);
