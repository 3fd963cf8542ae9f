/* SPDX-License-Identifier: MIT */

/* Capitals, digits and signs: ASCII from the space on. */

#pragma once

#include <stdint.h>

#define FIRST_GLYPH ' '
#define N_GLYPHS    64
#define GLYPH_LINES 6

extern const uint8_t font[N_GLYPHS][GLYPH_LINES];
