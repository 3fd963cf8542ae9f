/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

/* The game's controls. The first five are in the order of a Kempston stick's bits. */
typedef enum
{
  KARST_KEY_RIGHT = 1 << 0,
  KARST_KEY_LEFT = 1 << 1,
  KARST_KEY_DOWN = 1 << 2,
  KARST_KEY_UP = 1 << 3,
  KARST_KEY_FIRE = 1 << 4,
  KARST_KEY_THRUST = 1 << 5,
  KARST_KEY_TURN = 1 << 6,
  KARST_KEY_GIVEUP = 1 << 7,
} KarstKey;

#define KARST_N_KEYS 8

/* The keys as a script spells them, by bit number, ending with NULL. */
extern const char *const karst_key_ids[];
