/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where things are in a .pt3 file. Its order lists patterns; a pattern has a track of rows for each
 * channel; and a note is played through a sample and an ornament, which give it a level, a
 * detuning and a transposition for each frame. */

#pragma once

#include "music/pt3-tables.h"
#include "music/score.h"

typedef struct
{
  const uint8_t *data;
  size_t size;
  bool overrun; /* something has been sought past the end, and read as 0 */

  int version;
  uint8_t tempo; /* frames a row */
  int n_positions;
  int loop_position;
  uint16_t periods[KARST_PT3_N_NOTES];
} KarstPt3Module;

/* A place in a sample or an ornament. One that the module lacks has zeros for ever. */
typedef struct
{
  size_t start; /* of its loop and length, which its steps follow; or 0 */
  uint8_t step;
} KarstPt3Cursor;

bool karst_pt3_recognise (const uint8_t *data, size_t size);

/* Borrows @data. */
gboolean karst_pt3_module_open (KarstPt3Module *module, const uint8_t *data, size_t size,
                                GError **error);

/* Each moves @at on. */
uint8_t karst_pt3_read_byte (KarstPt3Module *module, size_t *at);
uint16_t karst_pt3_read_word (KarstPt3Module *module, size_t *at);

size_t karst_pt3_find_track (KarstPt3Module *module, int position, int channel);
size_t karst_pt3_find_sample (KarstPt3Module *module, int number);
size_t karst_pt3_find_ornament (KarstPt3Module *module, int number);

/* Copies the step at @cursor, and moves that on. */
void karst_pt3_take_step (KarstPt3Module *module, KarstPt3Cursor *cursor, uint8_t *step,
                          size_t step_size);
