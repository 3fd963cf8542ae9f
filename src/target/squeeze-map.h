/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Packs a map by guessing each tile from those to its left and above, and writing only the
 * surprises. Terrain is so regular that nine guesses in ten are right.
 *
 * Both sides keep lists of the tiles that have come next, likeliest first: one for each tile on the
 * left, and one for each recent pair of neighbours, which starts as a copy of the former. The guess
 * is the head of the pair's list. The stream is, again and again:
 *
 *   a number, 1 more than the count of right guesses; and unless that ends the map,
 *   a bit: 1 and the tile's place in the list as a number, or 0 and the tile as a byte. */

#pragma once

#include "target/bit-writer.h"

/* @tiles are the map's rows, one after another. */
void karst_squeeze_map (KarstBitWriter *writer, const uint8_t *tiles, int size);
