#include "glass-curve.h"

#include "glass-curvature.h"
#include "glass-interval-rules.h"
#include "glass-rules.h"

/* Repeated instructions are looked for only this far back. */
#define TWIN_REACH 64

typedef struct {
  GlassIntervalRule apply; /* NULL for an input, and for an instruction that needs balls */
  const fmpq *rational;    /* of a captured fraction */
  guint twin;              /* the first slot that has the same value; mostly this one */
  GlassInterval curvature;
} Slot;

struct _GlassCurve {
  const GlassRoutine *routine;
  guint n_slots;
  Slot *slots;
  GlassJet *jets;
  GlassBallSteps balls;
  gboolean is_slow;
};

static const GlassInstruction *
get_instruction (const GlassCurve *self, guint slot)
{
  return &self->routine->instructions[slot - self->routine->n_inputs];
}

static gboolean
are_twins (const GlassCurve *self, guint earlier, guint slot)
{
  const Slot *slots = self->slots;

  if (earlier < self->routine->n_inputs)
    return slots[slot].rational != NULL && slots[earlier].rational != NULL &&
           fmpq_equal (slots[slot].rational, slots[earlier].rational);

  const GlassInstruction *a = get_instruction (self, earlier), *b = get_instruction (self, slot);
  return a->rule == b->rule && a->routine == b->routine && a->angle == b->angle &&
         slots[a->a].twin == slots[b->a].twin &&
         (a->b == GLASS_NO_SLOT || b->b == GLASS_NO_SLOT ? a->b == b->b
                                                         : slots[a->b].twin == slots[b->b].twin);
}

GlassCurve *
glass_curve_new (GlassProgram *program, const GlassTerm *owner)
{
  GlassCurve *self = g_new0 (GlassCurve, 1);
  guint slot = 1;

  self->routine = owner->routine;
  self->n_slots = self->routine->n_inputs + self->routine->n_instructions;
  self->slots = g_new0 (Slot, self->n_slots);
  self->jets = g_new0 (GlassJet, self->n_slots);
  glass_ball_steps_init (&self->balls, program, owner);

  for (const GlassTerm *list = owner->a->b; list != NULL; list = list->b, slot++) {
    self->jets[slot].value = glass_term_get_interval (list->a);
    self->slots[slot].rational = glass_term_get_rational (list->a);
  }
  for (; slot < self->n_slots; slot++) {
    self->slots[slot].apply = glass_interval_rule_find (get_instruction (self, slot)->rule);
    self->is_slow |= self->slots[slot].apply == NULL;
  }

  /* Both floors of x − floor(x) + floor(x)² have to take the same side of a jump. */
  for (slot = 1; slot < self->n_slots; slot++) {
    guint twin = slot > TWIN_REACH ? slot - TWIN_REACH : 1;

    while (twin < slot && !are_twins (self, twin, slot))
      twin++;
    self->slots[slot].twin = twin < slot ? self->slots[twin].twin : slot;
  }
  return self;
}

void
glass_curve_free (GlassCurve *self)
{
  glass_ball_steps_clear (&self->balls);
  g_free (self->slots);
  g_free (self->jets);
  g_free (self);
}

static gboolean
do_instruction (GlassCurve *self, GlassPath *path, guint slot)
{
  const GlassInstruction *instruction = get_instruction (self, slot);

  if (self->slots[slot].twin != slot) {
    self->jets[slot] = self->jets[self->slots[slot].twin];
    return TRUE;
  }
  if (self->slots[slot].apply == NULL)
    return glass_ball_steps_apply (&self->balls, path, self->jets, slot);

  guint b = instruction->b != GLASS_NO_SLOT ? instruction->b : instruction->a;
  GlassOperands operands = {
    path,          instruction->rule,       instruction->angle, self->jets[instruction->a],
    self->jets[b], self->slots[b].rational,
  };

  self->jets[slot].slope = GLASS_INTERVAL_ALL;
  return self->slots[slot].apply (&operands, &self->jets[slot]);
}

static gboolean
follow_path (GlassCurve *self, GlassPath *path)
{
  for (guint slot = self->routine->n_inputs; slot < self->n_slots; slot++)
    if (!do_instruction (self, path, slot))
      return FALSE;
  return TRUE;
}

void
glass_curve_enclose (GlassCurve *self, GlassInterval x, gboolean wants_slope,
                     GlassEnclosure *enclosure)
{
  const GlassJet *output = &self->jets[self->routine->outputs[0]];
  guint most_forks = 0;

  self->jets[0] = (GlassJet){ x, { 1, 1 } };
  enclosure->n_parts = 0;
  enclosure->is_total = enclosure->is_continuous = TRUE;
  enclosure->is_scattered = enclosure->may_cancel = FALSE;

  for (guint choices = 0; choices >> most_forks == 0; choices++) {
    GlassPath path = { wants_slope, choices };
    gboolean has_value = follow_path (self, &path);

    /* A path that forks less often than @choices has bits was followed already. */
    if (has_value && choices >> path.n_forks == 0)
      enclosure->parts[enclosure->n_parts++] = output->value;
    most_forks = MAX (most_forks, path.n_forks);
    enclosure->is_total &= has_value && !path.is_partial;
    enclosure->is_continuous &= enclosure->is_total && !path.is_broken;
    enclosure->is_scattered |= path.is_scattered;
    enclosure->may_cancel |= path.may_cancel;
  }
  enclosure->slope = enclosure->is_continuous && wants_slope ? output->slope : GLASS_INTERVAL_ALL;
}

GlassInterval
glass_curve_find_curvature (GlassCurve *self)
{
  Slot *slots = self->slots;

  for (guint slot = self->routine->n_inputs; slot < self->n_slots; slot++) {
    const GlassInstruction *instruction = get_instruction (self, slot);
    guint a = instruction->a, b = instruction->b != GLASS_NO_SLOT ? instruction->b : a;
    GlassOperands operands = { NULL, instruction->rule, instruction->angle, self->jets[a],
                               self->jets[b] };

    slots[slot].curvature = glass_find_curvature (
      &operands, self->jets[slot], (GlassInterval[]){ slots[a].curvature, slots[b].curvature });
    if (!glass_interval_is_bounded (slots[slot].curvature))
      return GLASS_INTERVAL_ALL;
  }
  return slots[self->routine->outputs[0]].curvature;
}

GlassBallSteps *
glass_curve_get_balls (GlassCurve *self)
{
  return &self->balls;
}

gboolean
glass_curve_is_slow (const GlassCurve *self)
{
  return self->is_slow;
}

GlassPlotScale
glass_curve_find_scale (GlassCurve *self)
{
  GlassPath path = { TRUE };

  self->jets[0] = (GlassJet){ { 0.3, 0.4 }, { 1, 1 } };
  for (guint slot = self->routine->n_inputs; slot < self->n_slots; slot++) {
    const GlassInstruction *instruction = get_instruction (self, slot);
    GlassInterval speed = glass_interval_abs (self->jets[instruction->a].slope);

    /* The angle has to be k × x + c, with a simple fraction for k. */
    if ((instruction->rule == &glass_rule_sin || instruction->rule == &glass_rule_cos ||
         instruction->rule == &glass_rule_tan) &&
        speed.low > 0.1 && speed.high < 13 && glass_interval_get_width (speed) < 1e-9 &&
        fabs (remainder (12 * speed.low, 1)) < 1e-9)
      return instruction->angle == GLASS_ANGLE_DEGREES ? GLASS_PLOT_SCALE_DEGREES
                                                       : GLASS_PLOT_SCALE_PI;
    if (!do_instruction (self, &path, slot))
      self->jets[slot] = (GlassJet){ GLASS_INTERVAL_ALL, GLASS_INTERVAL_ALL };
  }
  return GLASS_PLOT_SCALE_DECIMAL;
}
