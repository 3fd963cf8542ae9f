/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What play can change in a level, and what works what.
 *
 * A phase is the channels that are on, and whether the court has been played. Things are what is
 * done once and stays done: a rescue, a pick-up, a wall shot away, a guardian killed. */

#pragma once

#include <glib.h>

#include "model/region.h"
#include "rules/ask.h"

/* The cost of what cannot be done. Two of them can be added. */
#define KARST_FAR (G_MAXINT32 / 2)

/* In place of an index. */
#define KARST_NOWHERE G_MAXUINT32

#define KARST_PHASE_CHANNELS ((1 << N_CHANNELS) - 1)
#define KARST_PHASE_COURT    (1 << N_CHANNELS) /* every breakable tile in it is gone */
#define KARST_PHASES         (2 * KARST_PHASE_COURT)

/* A bit for each phase. */
typedef uint32_t KarstPhases;

/* A bit for each thing, by its index in the cave from one of these. */
typedef uint64_t KarstThings;

enum
{
  KARST_FIRST_WORKER = 0,
  KARST_FIRST_PICKUP = KARST_FIRST_WORKER + MAX_WORKERS,
  KARST_FIRST_WALL = KARST_FIRST_PICKUP + MAX_PICKUPS,
  KARST_FIRST_GUARDIAN = KARST_FIRST_WALL + MAX_DOORS,
  KARST_N_THINGS = KARST_FIRST_GUARDIAN + MAX_ENEMIES,
};

#define KARST_THING(index) ((KarstThings) 1 << (index))

/* A state of the level, or a choice of the bits of one. */
typedef struct
{
  KarstThings things;
  uint8_t phase;
} KarstWorld;

typedef struct
{
  Cave level;
  Game state; /* from which play goes on */

  /* The phases that differ in what is open. Each is some of .phase_bits. */
  uint8_t phase_bits;
  int n_phases;
  uint8_t phases[KARST_PHASES];
  uint8_t ranks[KARST_PHASES]; /* by phase: its place among them */

  /* What is still to be had. */
  KarstThings workers, keys, cans, walls, guardians;

  /* The keys whose channel has a switch too, so that a phase does not tell if they are taken. */
  KarstThings spare_keys;
  uint8_t switched; /* the channels that have a switch */
  uint8_t keyed;    /* and a key */

  /* A bit for each door that can shut, and for each of those that is so near to what shuts it that
   * the player can hold it open by being in it. */
  uint16_t shutting;
  uint16_t holdable;
} KarstWiring;

void karst_wiring_init (KarstWiring *wiring, const Cave *level, const Game *state);

/* The wiring's state, with the level as it is in @world. */
Game karst_wiring_suppose (const KarstWiring *wiring, KarstWorld world);

/* With every door open and the court played, and with nothing so. */
Game karst_wiring_open_all (const KarstWiring *wiring);
Game karst_wiring_shut_all (const KarstWiring *wiring);

/* The world that @state is in. The court counts as not played: the wiring's state has its tiles. */
KarstWorld karst_wiring_read (const KarstWiring *wiring, const Game *state);

/* The bits of a world that make a difference to @doors, or to the court within @box. */
KarstWorld karst_wiring_near (const KarstWiring *wiring, uint16_t doors, KarstBox box);

/* A bit for each door that has a cell in @box. */
uint16_t karst_wiring_doors_in (const KarstWiring *wiring, KarstBox box);

/* The channels of the keys among @things, and the columns that the cans among them fly. */
uint8_t karst_wiring_key_channels (const KarstWiring *wiring, KarstThings things);
int karst_wiring_can_range (const KarstWiring *wiring, KarstThings things);

/* Where the thing with this index is at first. */
KarstCell karst_wiring_thing_cell (const KarstWiring *wiring, int thing);

/* The index of the first of @things, which must not be none. */
static inline int
karst_things_first (KarstThings things)
{
  return __builtin_ctzll (things);
}

static inline int
karst_things_count (KarstThings things)
{
  return __builtin_popcountll (things);
}

/* From a bit for each door, and back. */
static inline KarstThings
karst_things_from_doors (uint16_t doors)
{
  return (KarstThings) doors << KARST_FIRST_WALL;
}

static inline uint16_t
karst_things_to_doors (KarstThings things)
{
  return (uint16_t) (things >> KARST_FIRST_WALL);
}

static inline KarstBox
karst_door_box (const Door *door)
{
  return (KarstBox){ door->column, door->row, door->width, door->height };
}

static inline KarstBox
karst_box_grow (KarstBox box, int columns, int rows)
{
  return (KarstBox){ box.column - columns, box.row - rows, box.width + 2 * columns,
                     box.height + 2 * rows };
}

/* The shorter way round the ring. */
static inline int
karst_columns_between (int one, int other)
{
  return ABS ((int8_t) (one - other));
}
