#include "config.h"

#include "glass-server.h"

#include "glass-engine.h"
#include "glass-wire.h"

#include <glib/gi18n-lib.h>
#include <sys/socket.h>
#include <unistd.h>

/* The longest that a batched reply waits for others. */
#define BATCH_TIME (2 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  int fd;
  GString *outbox;
  gint64 flush_time;
  gboolean may_hold_reply;
  GArray *steps;
  GlassEngine *engine;
} Server;

/* If the client is gone, the next read says so. */
static void
flush (Server *self)
{
  gssize count = 0;

  for (gsize sent = 0; sent < self->outbox->len && count >= 0; sent += count)
    count = TEMP_FAILURE_RETRY (
      send (self->fd, self->outbox->str + sent, self->outbox->len - sent, MSG_NOSIGNAL));

  g_string_truncate (self->outbox, 0);
  self->flush_time = g_get_monotonic_time ();
}

static void
tell (Server *self, GlassWireKind kind)
{
  glass_wire_end (self->outbox, glass_wire_begin (self->outbox, kind));
  flush (self);
}

static void
proof_cb (gboolean proving, gpointer user_data)
{
  Server *self = user_data;

  self->may_hold_reply = FALSE;
  tell (self, proving ? GLASS_WIRE_PROVING : GLASS_WIRE_PROVED);
}

static void
read_step (const char **cursor, GlassStep *step)
{
  const GlassWireStep *wire = glass_wire_take (cursor, sizeof *wire);

  *step =
    (GlassStep){ .n_nodes = wire->n_nodes, .angle = wire->angle, .arithmetic = wire->arithmetic };
  if (wire->n_nodes == 0) {
    step->encoding = glass_wire_take_text (cursor);
    return;
  }

  step->nodes = glass_wire_take (cursor, wire->n_nodes * sizeof (GlassNode));
  step->texts = glass_wire_take (cursor, wire->texts_size);
  step->held = glass_wire_take (cursor, wire->n_held * sizeof (guint32));
}

static GString
view_text (const char *text)
{
  return (GString){ (char *) text, text != NULL ? strlen (text) : 0 };
}

static void
put_solution (GString *outbox, const GlassSolution *solution)
{
  GString unknown = view_text (solution->unknown), searched = view_text (solution->searched);
  const GString *texts[] = {
    solution->text,     solution->full, solution->form,   solution->percent,
    solution->decimal,  solution->hex,  solution->amount, solution->mixed,
    solution->encoding, &unknown,       &searched,
  };
  GlassWireAnswer answer = {
    .type = solution->type,
    .magnitude = solution->magnitude,
    .zero_bound = solution->zero_bound,
    .exact = solution->exact,
    .amount_is_exact = solution->amount_is_exact,
    .mixed_is_exact = solution->mixed_is_exact,
    .mixed_leads = solution->mixed_leads,
    .negative = solution->negative,
    .encoding_is_exact = solution->encoding_is_exact,
    .is_system = solution->solutions != NULL && solution->is_system,
    .n_solutions = solution->solutions != NULL ? solution->solutions->len : 0,
    .plot_size = solution->plot != NULL ? g_bytes_get_size (solution->plot) : 0,
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    answer.texts |= (guint) (texts[i]->len > 0) << i;
  glass_wire_put (outbox, &answer, sizeof answer);
  for (guint i = 0; answer.texts >> i != 0; i++)
    if (texts[i]->len > 0)
      glass_wire_put (outbox, texts[i]->str, texts[i]->len + 1);
  if (answer.plot_size > 0)
    glass_wire_put (outbox, g_bytes_get_data (solution->plot, NULL), answer.plot_size);
  for (guint i = 0; i < answer.n_solutions; i++)
    put_solution (outbox, solution->solutions->pdata[i]);
}

static void
write_solution (GString *outbox, const GlassSolution *solution)
{
  gsize start = glass_wire_begin (outbox, GLASS_WIRE_ANSWER);

  put_solution (outbox, solution);
  glass_wire_end (outbox, start);
}

static void
write_error (GString *outbox, const GError *error)
{
  GlassWireError wire = { error->code, glass_error_get_position (error) };
  gsize start = glass_wire_begin (outbox, GLASS_WIRE_ERROR);

  glass_wire_put (outbox, &wire, sizeof wire);
  glass_wire_put_text (outbox, error->message);
  if (glass_error_get_wanted_rate (error) != NULL)
    glass_wire_put_text (outbox, glass_error_get_wanted_rate (error));
  glass_wire_end (outbox, start);
}

static void
answer_request (Server *self, const char *cursor)
{
  const GlassWireRequest *request = glass_wire_take (&cursor, sizeof *request);
  g_autoptr (GError) error = NULL;

  g_array_set_size (self->steps, request->n_steps);
  GlassStep *steps = (gpointer) self->steps->data;
  for (guint i = 0; i < request->n_steps; i++)
    read_step (&cursor, &steps[i]);

  self->may_hold_reply = request->is_batched;
  if (!self->may_hold_reply)
    flush (self);

  GlassProblem problem = {
    steps,           request->n_steps,    request->format,
    request->effort, request->max_proofs, request->has_history,
  };
  const GlassSolution *solution = glass_engine_solve (self->engine, &problem, &error);

  if (solution != NULL)
    write_solution (self->outbox, solution);
  else if (error != NULL)
    write_error (self->outbox, error);
  else
    tell (self, GLASS_WIRE_NEEDS_STEPS);

  if (!self->may_hold_reply || g_get_monotonic_time () > self->flush_time + BATCH_TIME)
    flush (self);
}

void
glass_serve (int fd)
{
  g_autoptr (GString) received = g_string_new (NULL);
  g_autoptr (GString) outbox = g_string_new (NULL);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (GlassStep));
  Server self = { .fd = fd, .outbox = outbox, .steps = steps };
  g_autoptr (GlassEngine) engine = glass_engine_new (proof_cb, &self);
  GlassInbox inbox = { received };

  self.engine = engine;
  tell (&self, GLASS_WIRE_READY);

  while (glass_inbox_fill (&inbox, fd, 0) > 0) {
    for (const GlassWireFrame *frame; (frame = glass_inbox_take (&inbox)) != NULL;)
      answer_request (&self, (const char *) (frame + 1));
    flush (&self);
    glass_wire_spin (fd);
  }
}

void
glass_refuse (int fd)
{
  g_autoptr (GString) received = g_string_new (NULL);
  g_autoptr (GString) outbox = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  Server self = { .fd = fd, .outbox = outbox };
  GlassInbox inbox = { received };

  glass_set_error (&error, GLASS_ERROR_LIMIT, 0,
                   _ ("Glass Calculator has been updated: quit it and start it again"));
  tell (&self, GLASS_WIRE_READY);

  while (glass_inbox_fill (&inbox, fd, 0) > 0) {
    while (glass_inbox_take (&inbox) != NULL)
      write_error (outbox, error);
    flush (&self);
  }
}
