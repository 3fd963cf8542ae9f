/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Levels for tests to play. */

#pragma once

#include "model/region.h"
#include "target/native.h"

/* The tiles of caves_new(), by behaviour. */
enum
{
  AIR,
  ROCK,
  WALL,
  BRICK,
  PAD,
  SPIKES,
  INTERIOR = 0x80,
};

/* The default art with those behaviours, the classic rules, and one level of open air. */
KarstProject *caves_new (void);

void caves_fill (KarstLevel *level, int column, int row, int width, int height, uint8_t tile);
void caves_add_worker (KarstLevel *level, int column, int row);
void caves_add_key (KarstLevel *level, int column, int row, int channel);
void caves_add_switch (KarstLevel *level, int column, int row, int channel);
void caves_add_can (KarstLevel *level, int column, int row, int amount);

/* Full of wall. With a @channel of 0, it takes three shots. */
KarstDoor *caves_add_door (KarstLevel *level, KarstBox box, int channel);

/* Four floors of pads round the whole ring, with every ladder and worker that a level may have: the
 * most that there can be for a pilot to walk. */
void caves_add_pad_floors (KarstLevel *level);

/* Whatever the editor could make and a Spectrum can hold: buried objects, the seam, every limit,
 * and any rules and routines. Type 0 stays the roamer. */
void caves_randomise (KarstProject *project, GRand *random);

/* Each gives a colour of its own to every tile, or to every cell of the overlay's pieces and decor.
 */
void caves_colour_tiles (KarstArt *art, GRand *random);
void caves_colour_pieces (KarstArt *art, GRand *random);

/* Runs the steps of an input script, with ";" for a line end, and gives every event that they had.
 */
int caves_play (KarstNative *native, const char *steps);
