/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Spectrum's colours, and its screen as pixels. */

#pragma once

#include "machine/picture.h"
#include "model/attribute.h"
#include "render/pixels.h"

KarstColour karst_attribute_ink (uint8_t attribute);
KarstColour karst_attribute_paper (uint8_t attribute);

/* Writes eight pixels, bit 7 first. */
void karst_render_strip (KarstColour *out, uint8_t bits, uint8_t attribute);

/* KARST_SCREEN_WIDTH x KARST_SCREEN_HEIGHT, from the bytes of a .scr file or of memory at $4000. */
KarstPixels *karst_render_screen (const uint8_t screen[KARST_SCREEN_SIZE]);

/* Writes the screen as it is if @path ends in .scr, and else as a PNG. */
gboolean karst_screen_write (const uint8_t screen[KARST_SCREEN_SIZE], const char *path,
                             GError **error);

/* The translated name of one of the eight colours. */
const char *karst_colour_title (int colour);
