#pragma once

#include <glib.h>

/* Answers the requests that come in on the socket @fd, until it closes. */
void glass_serve (int fd);

/* Serves a client of another build, such as a window that stayed open during an upgrade. Its
 * operations may have other numbers, so each request gets an error that asks for a restart. */
void glass_refuse (int fd);
