#pragma once

#include "glass-application.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* A new window of the default size, for each test. */
typedef struct {
  GlassApplication *application;
  GtkWindow *window;
  GlassStage *stage;
  const GlassScene *scene;
} Fixture;

#define RUN_UNTIL(condition)                                                                       \
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE; !(condition);) {                      \
    g_assert_cmpint (g_get_monotonic_time (), <, deadline);                                        \
    if (!g_main_context_iteration (NULL, FALSE))                                                   \
      g_usleep (500);                                                                              \
  }

GlassApplication *start_application (void);

void activate (Fixture *fixture, const char *action, const char *target);

/* Waits until all input so far has been worked out, and the readout shows it. */
void settle (Fixture *fixture);

const char *get_number (Fixture *fixture);
void run_frame (Fixture *fixture);
void run_until_in_place (Fixture *fixture);
void resize (Fixture *fixture, int width, int height);
void set_up (Fixture *fixture, gconstpointer application);
void tear_down (Fixture *fixture, gconstpointer application);
