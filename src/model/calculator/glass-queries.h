#pragma once

#include <gio/gio.h>

#include "glass-expression.h"

/* Answers questions that change nothing: D-Bus's Evaluate, and the details of the value on the
 * display. It uses a copy of the session with a worker of its own, so that a slow query does not
 * hold up the keys. */
typedef struct _GlassQueries GlassQueries;

/* @session and @expression must outlive the queries. */
GlassQueries *glass_queries_new (const GlassSession *session, GlassExpression *expression);
void glass_queries_free (GlassQueries *self);

/* Each takes over @task, whose source object must keep the queries alive. The first task returns
 * the JSON of `glass-calc-cli --json`, and the second GlassDetails or an error. */
void glass_queries_add_evaluation (GlassQueries *self, const char *text, GTask *task);
void glass_queries_add_details (GlassQueries *self, guint digits, GTask *task);

/* A query waits until one of these is called, so that it sees the input that came before it. */
void glass_queries_start_evaluations (GlassQueries *self);
void glass_queries_start_details (GlassQueries *self);
