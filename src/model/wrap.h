/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Text as lines of the Spectrum's screen, where each character takes one column. */

#pragma once

#include <glib.h>

typedef struct
{
  int columns;
  int rows;
} KarstTextRoom;

/* Breaks at line ends and between words, and within a word only if it fills a line. A letter and
 * its accent become one character. Blank lines at the end are dropped, so there may be no lines. */
GStrv karst_wrap (const char *text, int columns);

/* The lines that fit, made as even in length as they can be, to be centred. */
GStrv karst_wrap_into (const char *text, KarstTextRoom room);
/* What that leaves out, or NULL. */
char *karst_wrap_get_excess (const char *text, KarstTextRoom room);
