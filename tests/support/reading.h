/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Reads the words on a Spectrum's screen, as a player would. */

#pragma once

#include "model/font.h"

#define READING_UNKNOWN '#'

/* Without the spaces at its ends. Tall letters are read on their upper row, and what has one colour
 * for ink and paper is a space. */
char *reading_get_row (const uint8_t *screen, const KarstFont *font, int row);

/* All the rows that have anything, joined by line ends. */
char *reading_get_screen (const uint8_t *screen, const KarstFont *font);
