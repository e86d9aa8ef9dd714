#include "config.h"

#include "glass-arguments.h"

#include <glib/gi18n-lib.h>

gboolean
glass_arguments_check_count (const GlassWord *function, guint count, guint position, GError **error)
{
  const char *name = glass_word_get_written (function);
  const GlassOpInfo *info = glass_op_get_info (function->op);
  gboolean is_in_range = count >= function->min_arguments && count <= function->max_arguments;

  /* normcdf takes one number or three, but not two. */
  if (info->is_binder)
    glass_arguments_fail_for_binding (function->op, position, error);
  else if (is_in_range &&
           (info->with_one_argument == GLASS_OP_NONE || count == 1 || count >= info->min_operands))
    return TRUE;
  else if (function->max_arguments > 2 && info->arguments != NULL)
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("Write it as %s(%s)"), name,
                     info->arguments);
  else if (function->max_arguments == 1)
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("%s takes one number"), name);
  else if (function->min_arguments == 1)
    glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("%s takes one number or two"), name);
  else if (function->max_arguments == 2)
    glass_set_error (error, GLASS_ERROR_SYNTAX, position,
                     _ ("%s takes two numbers, with “;” between them"), name);
  else
    glass_set_error (error, GLASS_ERROR_SYNTAX, position,
                     _ ("%s takes at least %u numbers and at most %u, with “;” between them"), name,
                     function->min_arguments, function->max_arguments);
  return FALSE;
}

void
glass_arguments_fail_for_binding (GlassOp binder, guint position, GError **error)
{
  glass_set_error (error, GLASS_ERROR_SYNTAX, position, _ ("Write it as in %s"),
                   glass_op_get_info (binder)->example);
}
