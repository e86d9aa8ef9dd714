/* The calculator's functions that do no more than make one GlassInput and enter it. */

#include "glass-calculator.h"

#include "glass-definition-input.h"

void
glass_calculator_set_format (GlassCalculator *self, const GlassFormat *format)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_FORMAT, .format = *format });
}

void
glass_calculator_hold (GlassCalculator *self, const GlassKey *key)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_HELD_KEY, .key = key });
}

void
glass_calculator_move (GlassCalculator *self, GlassMove move, gboolean extend)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_MOVE, .move = move, .extends = extend });
}

void
glass_calculator_take_offer (GlassCalculator *self, guint index)
{
  GStrv offers = glass_calculator_get_readout (self)->offers;
  GlassOfferKind kind = glass_calculator_get_readout (self)->offer_kind;

  if (offers == NULL || index >= g_strv_length (offers))
    return;

  if (kind == GLASS_OFFER_READING)
    glass_calculator_take_reading (self, index);
  else if (kind == GLASS_OFFER_SOLUTION)
    glass_calculator_take_solution (self, index);
  else
    glass_calculator_insert (
      self, kind == GLASS_OFFER_COMPLETION ? GLASS_ENTRY_COMPLETION : GLASS_ENTRY_CONVERSION,
      offers[index]);
}

void
glass_calculator_take_reading (GlassCalculator *self, guint index)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_READING, .index = index });
}

void
glass_calculator_take_solution (GlassCalculator *self, guint index)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_SOLUTION, .index = index });
}

void
glass_calculator_insert (GlassCalculator *self, GlassEntry entry, const char *text)
{
  glass_calculator_enter (self,
                          (GlassInput){ GLASS_INPUT_WORD, .word = { entry, g_strdup (text) } });
}

gboolean
glass_calculator_name_value (GlassCalculator *self, const char *spelling, GError **error)
{
  if (!glass_definition_input_check_name (spelling, error))
    return FALSE;

  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_NAME, .text = g_strdup (spelling) });
  return TRUE;
}

void
glass_calculator_forget_name (GlassCalculator *self, const char *spelling)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_FORGET, .text = g_strdup (spelling) });
}

void
glass_calculator_flip_bit (GlassCalculator *self, guint bit)
{
  g_return_if_fail (bit < 64);

  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_FLIP, .index = bit });
}

void
glass_calculator_recall (GlassCalculator *self, gboolean older)
{
  glass_calculator_enter (self, (GlassInput){ older ? GLASS_INPUT_OLDER : GLASS_INPUT_NEWER });
}

void
glass_calculator_undo (GlassCalculator *self)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_UNDO });
}

void
glass_calculator_redo (GlassCalculator *self)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_REDO });
}

void
glass_calculator_drop_restored (GlassCalculator *self)
{
  glass_calculator_enter (self, (GlassInput){ GLASS_INPUT_DROP_RESTORED });
}
