#pragma once

#include <glib.h>

/* Answers the requests that come in on the socket @fd, until it closes. */
void glass_serve (int fd);
