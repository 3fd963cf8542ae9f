/* SPDX-License-Identifier: MIT */

/* Questions to the rules, for the host: what would happen if the ship or the pilot were here?
 *
 * Each is answered by running the rules themselves on a scratch game, with no enemies, so an answer
 * cannot drift from what the game does. A @state gives what play has changed in the @level, such as
 * its broken tiles and open doors; where its player is, and who or what has been taken, make no
 * difference. Any thread may ask. */

#pragma once

#include "rules/game.h"

/* Each of 32 sets of keys has its stride, and may have a few that end early by boarding. */
#define ASK_MAX_STRIDES 128

/* The pilot can board only with x at most this far from the ship's. */
#define ASK_BOARDING_PIXELS 16

/* No shot hits a cell that is further than this from the ship's left column. */
#define ASK_SHOT_COLUMNS 17

/* What the player meets, besides workers. */
typedef struct
{
  uint32_t pickups;   /* a bit for each that is in reach */
  uint8_t switches;   /* likewise, that is touched */
  uint8_t checkpoint; /* 1 + the index of the last one touched, or 0 */
} Finds;

/* What a ship finds in one place. Nothing that it finds has its effect. */
typedef struct
{
  uint8_t moves;   /* the KEY_ bits of the directions in which there is no wall or hazard */
  uint8_t workers; /* a bit for each that it rescues */
  bool refills;    /* if it needs to */
  bool docks;
  bool exits; /* once the exit is open */
  bool can_land;
  bool is_solid; /* the cell at its left end */
  Finds finds;
} Surroundings;

/* All of a game that belongs to where the pilot is. */
typedef struct
{
  Pilot pilot;
  uint16_t held;    /* a bit for each door that is open only because the pilot is in it */
  uint8_t pressed;  /* and for each switch that must be left before it works again */
  bool only_boards; /* the pilot is not here at the end of a tick, unless by boarding in it */
} Footing;

/* The pilot holds some keys for a tick, and then none until keys count again. Keys, switches and
 * doors work on the way. */
typedef struct
{
  Footing end;
  uint8_t keys;
  uint8_t ticks;
  uint8_t workers;  /* a bit for each that is rescued on the way */
  uint8_t channels; /* at its end */
  bool is_fatal;    /* by a fall or a hazard */
  bool exits;       /* on the way, once the exit is open */
  Finds finds;      /* but for the pick-ups that the state has as taken */
} Stride;

/* The cells that the pilot's body is in. */
typedef struct
{
  uint32_t rows[CAVE_ROWS]; /* bit n: n columns right of .column */
  uint8_t column;
  uint16_t doors; /* a bit for each whose being open or shut can have made a difference */
} Tread;

/* What is in each cell, besides its tile. */
typedef struct
{
  uint16_t doors[CAVE_ROWS][CAVE_COLUMNS]; /* a bit for each */
  bool has_thing[CAVE_ROWS][CAVE_COLUMNS]; /* a worker, a pick-up or a switch */
} ObjectMap;

bool ask_is_solid (const Cave *level, const Game *state, uint8_t column, uint8_t row);

/* Breaks every tile that the ball might. False if there is none left. */
bool ask_break_court (const Cave *level, Game *state);

/* Sets the doors of @state as they are with these @channels on, once the player is clear of them.
 * @shot has a bit for each door that has had all its shots. */
void ask_set_doors (const Cave *level, Game *state, uint8_t channels, uint16_t shot);

/* A bit for each door that is open; and the opening of just these, whatever the channels say. */
uint16_t ask_open_doors (const Cave *level, const Game *state);
void ask_force_doors (const Cave *level, Game *state, uint16_t open);

void ask_map_objects (const Cave *level, ObjectMap *objects);

/* A bit for the channel of each of @switches. */
uint8_t ask_switch_channels (const Cave *level, uint8_t switches);

/* A bit for each door that a ship here can hit, facing either way. */
uint16_t ask_shots (const Cave *level, const Game *state, uint8_t column, uint8_t altitude);
bool ask_is_level_with_gun (const Enemy *target, const Breed *kind, uint8_t altitude);
bool ask_may_vanish (const Breed *kind);

/* The columns that a unit of fuel flies, that a full tank does, and that the fuel in @state does.
 */
int ask_unit_range (const Cave *level);
int ask_full_range (const Cave *level);
int ask_range (const Game *state);

/* @state as a life begins at a checkpoint, counting from 1, or with 0 at the start. */
Game ask_new_life (const Cave *level, const Game *state, uint8_t checkpoint);

Surroundings ask_ship (const Cave *level, const Game *state, uint8_t column, uint8_t altitude);

/* How the pilot steps out of a ship that can land here. */
Footing ask_landing (const Cave *level, const Game *state, uint8_t column, uint8_t altitude);
bool ask_can_board (const Pilot *pilot, uint8_t ship_column, uint8_t altitude);

bool ask_is_on_foot (const Game *state);
/* Keys do nothing in the air, or just after it. */
bool ask_heeds_keys (const Pilot *pilot);

Footing ask_footing (const Cave *level, const Game *state);

/* Two pilots who heed keys, and have the same number, can do the same things. */
uint64_t ask_footing_number (const Footing *footing);

/* Gives the number of different @strides that can be taken from @footing, with the ship parked
 * clear of every door. @tread is of them all. */
int ask_strides (const Cave *level, const ObjectMap *objects, const Game *state,
                 const Footing *footing, Stride strides[ASK_MAX_STRIDES], Tread *tread);
