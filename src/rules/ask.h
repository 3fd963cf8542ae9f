/* SPDX-License-Identifier: MIT */

/* Questions to the rules, for the host: what would happen if the ship or the pilot were here?
 *
 * Each is answered by running the rules themselves on a scratch game, with no enemies, so an answer
 * cannot drift from what the game does. A @state gives what play has changed in the @level, such as
 * its broken tiles and open doors; where its player is, and who or what has been taken, make no
 * difference. Any thread may ask. */

#pragma once

#include "rules/game.h"

#define ASK_MAX_STRIDES 32

/* The pilot can board only with x in a column at most this far from the ship's. */
#define ASK_BOARDING_COLUMNS 2

/* What the player meets, besides workers. Nothing that is met has its effect. */
typedef struct
{
  uint32_t pickups;   /* a bit for each that is in reach */
  uint8_t switches;   /* likewise, that is touched */
  uint8_t checkpoint; /* 1 + the index of the last one touched, or 0 */
} Finds;

/* What a ship finds in one place. */
typedef struct
{
  uint8_t moves;   /* the KEY_ bits of the directions that are open */
  uint8_t workers; /* a bit for each that it rescues */
  bool refills;    /* if it needs to */
  bool docks;
  bool exits;    /* once the exit is open */
  bool is_fatal; /* it touches a hazard */
  Finds finds;
} Surroundings;

/* The pilot holds some keys for a tick, and then none until keys count again. */
typedef struct
{
  Pilot pilot; /* at its end */
  uint8_t keys;
  uint8_t ticks;
  uint8_t workers; /* a bit for each that is rescued on the way */
  bool is_fatal;   /* by a fall or a hazard */
  bool exits;      /* on the way, once the exit is open */
  Finds finds;     /* on the way, though the doors stay as they are */
} Stride;

bool ask_is_solid (const Cave *level, const Game *state, uint8_t column, uint8_t row);

/* Breaks every tile that the ball might. False if there is none left. */
bool ask_break_court (const Cave *level, Game *state);

/* Sets the doors of @state as they are with these @channels on, once the player is clear of them.
 * @shot has a bit for each door that has had all its shots. */
void ask_set_doors (const Cave *level, Game *state, uint8_t channels, uint16_t shot);
/* A bit for each door that a shot from a ship here would hit. */
uint16_t ask_shot (const Cave *level, const Game *state, uint8_t column, uint8_t altitude,
                   bool rightward);

/* The columns that a full tank flies, and that the fuel in @state does. */
int ask_full_range (const Cave *level);
int ask_range (const Game *state);

Surroundings ask_ship (const Cave *level, const Game *state, uint8_t column, uint8_t altitude);

/* Whether a ship can land here. If so, @pilot is the one who steps out. */
bool ask_landing (const Cave *level, const Game *state, uint8_t column, uint8_t altitude,
                  Pilot *pilot);
bool ask_can_board (const Pilot *pilot, uint8_t ship_column, uint8_t altitude);

bool ask_is_on_foot (const Game *state);
/* Keys do nothing in the air, or just after it. */
bool ask_heeds_keys (const Pilot *pilot);

/* Two pilots who heed keys, and have the same number, can do the same things. */
uint32_t ask_pilot_number (const Pilot *pilot);

/* Gives the number of different @strides that @pilot can take, and sets each cell of @trodden that
 * the pilot's body is in on the way. */
int ask_strides (const Cave *level, const Game *state, const Pilot *pilot,
                 Stride strides[ASK_MAX_STRIDES], bool trodden[CAVE_ROWS][CAVE_COLUMNS]);
