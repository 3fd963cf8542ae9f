/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An X server and a home folder for this process and its children, with no session bus.
 * PULSE_SERVER names a socket in that folder, where nothing listens. Make it before anything has
 * read the environment. */

#pragma once

#include "support/scratch.h"

typedef struct
{
  Scratch *home;
  int width;
  int height;
} Desktop;

Desktop *desktop_new (void);
/* The server itself ends with this process. */
void desktop_free (Desktop *desktop);
