#pragma once

#include "glass-answers.h"
#include "glass-client.h"
#include "glass-definitions.h"
#include "glass-modes.h"
#include "glass-partial-parse.h"
#include "glass-rates.h"
#include "glass-reader.h"

/* Everything that gives an expression its value: the user's names, ans, the modes and the number
 * format, with a worker process to evaluate it. The window, D-Bus, desktop search and the command
 * line all parse and evaluate through a session. */
typedef struct _GlassSession GlassSession;

/* Text is parsed in @locale. */
GlassSession *glass_session_new (const GlassLocale *locale);

/* Ends the worker, and cancels any evaluations. */
void glass_session_free (GlassSession *self);

/* The first evaluation starts the worker. Call this to have the worker ready before then. */
void glass_session_start_worker (GlassSession *self);

/* Takes the names, ans, the modes, the format and the rates of @other. The two sessions keep their
 * own workers, so that a slow evaluation in one does not hold up the other. */
void glass_session_copy_state (GlassSession *self, const GlassSession *other);

const GlassLocale *glass_session_get_locale (const GlassSession *self);

const GlassModes *glass_session_get_modes (const GlassSession *self);
void glass_session_set_modes (GlassSession *self, const GlassModes *modes);

const GlassFormat *glass_session_get_format (const GlassSession *self);
void glass_session_set_format (GlassSession *self, const GlassFormat *format);

/* The value of "ans", or NULL if there is none. */
GlassAnswer *glass_session_get_answer (const GlassSession *self);
void glass_session_set_answer (GlassSession *self, GlassAnswer *answer);

/* The bank's exchange rates, or NULL for none. The user's own are among the names. */
void glass_session_set_rates (GlassSession *self, GlassRates *rates);

/* Whether @self, a copy of @other, still has its rates. It has if @other is yet to read them. */
gboolean glass_session_has_same_rates (const GlassSession *self, const GlassSession *other);

/* Takes the rates from glass_rates_dup_cache_path(), but reads that file only when an expression
 * has two currencies. A file that is missing or damaged gives no rates. */
void glass_session_use_cached_rates (GlassSession *self);

/* Names. A partial parse or a paste points into them, so parse its text again after any change. */

/* The table for the parser. The value of each variable is a GlassAnswer. */
const GlassNames *glass_session_get_names (const GlassSession *self);

/* The same names as a set that can be kept and brought back. */
GlassDefinitions *glass_session_get_definitions (const GlassSession *self);
void glass_session_set_definitions (GlassSession *self, GlassDefinitions *definitions);

/* Returns a warning for the user if the name is new and is also a unit, as "h" is; or else NULL.
 * The head of an exchange rate, such as "1 EUR", defines that rate; see glass-exchanges.h. */
char *glass_session_define_variable (GlassSession *self, const char *spelling, GlassAnswer *value);

/* @text is the whole definition, written without a locale. @tokens are those of the definition or
 * of its body. */
void glass_session_define_function (GlassSession *self, const char *text,
                                    const GlassTokens *tokens);

void glass_session_remove_name (GlassSession *self, const char *spelling);

/* Parsing. A definition is only recognised; the caller decides whether to carry it out. */

/* Parses text that is being typed, and so may be unfinished. */
GlassPartialParse *glass_session_parse_typed (const GlassSession *self, const char *text);

/* Parses finished text, which may be any bytes. */
GlassPaste *glass_session_parse_paste (const GlassSession *self, const char *text, gsize length,
                                       GlassReadFlags flags, GError **error);

/* Evaluating. Each function takes the session's state as it is at the call, and returns the id of a
 * request. @callback is called as glass_client_submit() describes. */

/* The value that a GLASS_OP_HELD node of @partial's tree refers to. @held is as in the next
 * function.
 */
const GlassAnswer *glass_session_find_held (const GlassSession *self,
                                            const GlassPartialParse *partial, const GPtrArray *held,
                                            guint place);

/* @partial must have a tree. @held has a GlassAnswer for each earlier result in its text. */
guint glass_session_evaluate_partial_parse (GlassSession *self, const GlassPartialParse *partial,
                                            const GPtrArray *held, GlassEffort effort,
                                            GlassAnswerFunc callback, gpointer user_data);

guint glass_session_evaluate_paste (GlassSession *self, const GlassPaste *paste, GlassEffort effort,
                                    GlassAnswerFunc callback, gpointer user_data);

/* The same for a script, to which plot(…) gives a graph instead of an error. Such an answer has a
 * plot and no value. */
guint glass_session_evaluate_line (GlassSession *self, const GlassPaste *paste, GlassEffort effort,
                                   GlassAnswerFunc callback, gpointer user_data);

/* Evaluates the integer @value with @bit inverted, in the word size, and writes it in @base. */
guint glass_session_flip_bit (GlassSession *self, const GlassAnswer *value, guint bit, guint base,
                              GlassAnswerFunc callback, gpointer user_data);

/* The next three ignore the word size and complex mode, as their operands are not user input. */

/* Previews @tree, which must use no variables and no earlier results. */
guint glass_session_preview_tree (GlassSession *self, const GlassTree *tree,
                                  GlassAnswerFunc callback, gpointer user_data);

/* Writes @value anew in the session's format; an angle keeps its unit. NULL stands for 0. */
guint glass_session_reformat (GlassSession *self, const GlassAnswer *value,
                              GlassAnswerFunc callback, gpointer user_data);

/* Evaluates @total + @value, or @total − @value, for m+ and m−. @total may be NULL. */
guint glass_session_accumulate (GlassSession *self, const GlassAnswer *total,
                                const GlassAnswer *value, gboolean subtracts,
                                GlassAnswerFunc callback, gpointer user_data);

/* See glass_client_cancel() and glass_client_wait(). A @request of 0 counts as finished. */
void glass_session_cancel (GlassSession *self, guint request);
gboolean glass_session_wait (GlassSession *self, guint request, gint64 timeout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GlassSession, glass_session_free)
