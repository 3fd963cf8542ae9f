/* SPDX-License-Identifier: MIT */

/* What the menu's files share. They run between games, in the stage's place. */

#pragma once

#include "z80/engine.h"

/* Keys by number, and what else a wait can end with. */
enum
{
  NUMBER_1 = 15,
  NUMBER_2,
  NUMBER_3,
  NUMBER_4,
  NUMBER_5,
  NUMBER_0,
  NUMBER_9,
  NUMBER_8,
  NUMBER_7,
  NUMBER_6,
  ENTER = 30,
  SPACE = 35,
  NO_KEY = N_SPECTRUM_KEYS,
  ANY_FIRE,
};

/* bindings.c */
void bindings_update (void);
const char *key_get_name (uint8_t key);
uint8_t key_find_held (void);

/* controls.c. Gives whether the player wants to play. */
bool controls_show (void);

/* jingle.c. A step takes about a tick. */
void jingle_start (uint8_t cue);
void jingle_step (void);

/* title.c. Gives a key from 1 to 5 or ANY_FIRE once it is newly pressed, or else NO_KEY in time. */
uint8_t menu_wait (uint16_t steps);
