/* SPDX-License-Identifier: MIT */

/* What the files of the rules share with each other, and with their tests.
 *
 * The rules work on one `game` and one `cave` and pass neither around, because the Z80 reaches a
 * fixed address at less than half the cost of a pointer. On the host each thread has its own, which
 * host.c, ask.c and boxes.c fill for the length of a call. */

#pragma once

#include "rules/game.h"

/* A SCRATCH variable is an ordinary local one, except that it spares the Z80 a stack frame. */
#ifdef __SDCC
#define PER_THREAD
#define SCRATCH static
#else
#define PER_THREAD _Thread_local
#define SCRATCH
extern PER_THREAD Game game;
extern PER_THREAD const Cave *cave;
#endif

#define FULL_FRACTION   0xFF
#define FRAMES_PER_TICK 2

/* The space that the player takes, as ship or as pilot. */
typedef struct
{
  uint8_t left; /* columns: the same, or neighbours */
  uint8_t right;
  uint8_t top; /* lines */
  uint8_t bottom;
} Body;

/* Where the ball plays. */
typedef struct
{
  uint8_t column; /* where x is 0 */
  uint8_t columns;
  uint8_t top_row;
  uint8_t rows;
  uint8_t left_wall;  /* the ball turns when x is below this */
  uint8_t right_wall; /* or has reached this */
  uint8_t roof;
  uint8_t hold_y; /* the ball's y on the racket */
  uint8_t floor;
  uint8_t racket_first; /* the first and last pixels that the racket may take */
  uint8_t racket_last;
} Arena;

/* Bit n, by n. */
extern const uint8_t bit_masks[8];

/* Whether @a is from @before less than @b to @after more, round a ring of 256. */
#define IS_NEAR(a, b, before, after)                                                               \
  ((uint8_t) ((uint8_t) ((a) - (b)) + (before)) <= (uint8_t) ((before) + (after)))
#define IS_ON_FOOT()         (game.mode == MODE_FOOT || game.mode == MODE_LADDER)
#define IS_ON_SCREEN(column) ((uint8_t) ((column) -game.scroll) < SCREEN_COLUMNS)

/* armour.c: for a shot that the enemy being worked on survives. */
void armour_stop_beam (Beam *beam);

/* ball.c */
#define BALL_SIZE   8
#define MAX_BALL_VX 4
void ball_hold (const Arena *arena);
/* False when the ball is lost. */
bool ball_frame (const Arena *arena);
int8_t ball_spin (int8_t offset);

/* body.c */
extern PER_THREAD Body body;
void body_locate (void);
/* Whether the body meets something one cell in size. */
bool body_touches (uint8_t column, uint8_t y);
bool body_is_in (const Berth *berth);

/* boss.c */
#define BOSS_COLUMNS 2
void boss_count (void);
void boss_tick (void);

/* bullets.c */
/* These are fired from the gun of the enemy being worked on. */
void bullet_fire (int8_t dx, int8_t dy);
/* The way along the ring from that gun to the player: -1, 0 or 1. */
int8_t bullet_side (void);
#define GUN_Y() ((uint8_t) (enemy.y + (uint8_t) (CELL_SIZE + (enemy_shape & SHAPE_TALL)) / 2u))
void bullets_tick (void);

/* cells.c: below the map is open air. */
#ifndef __SDCC
/* While .doors is set, it tells which doors have each cell, and .felt gathers those that count. */
typedef struct
{
  const uint16_t (*doors)[CAVE_COLUMNS];
  uint16_t felt;
} DoorWatch;

extern PER_THREAD DoorWatch door_watch;
#endif
uint8_t cell_at (uint8_t column, uint8_t row);
bool cell_is_solid (uint8_t column, uint8_t row);
/* The cell must be in the court. */
void cell_break (uint8_t column, uint8_t row);

/* checkpoints.c */
void checkpoints_check (void);

/* court.c */
void court_check_dock (void);
void court_tick (void);

/* doors.c */
/* Opens and shuts each door as its channel or its shots say, but shuts none on the player. */
void doors_settle (void);
/* A beam has ended against this cell. */
void doors_shoot (uint8_t column, uint8_t row);
#define DOOR_IS_WORKED_OPEN(door, channels)                                                        \
  ((channels) &bit_masks[(door)->channel] ? (door)->opener : !(door)->opener)
#define DOOR_HAS(door, x, y)                                                                       \
  ((uint8_t) ((x) - (door)->column) < (door)->width                                                \
   && (uint8_t) ((y) - (door)->row) < (door)->height)

/* enemies.c: the enemy being worked on, copied to a fixed address, and the step that it is at. */
extern PER_THREAD Enemy enemy;
extern PER_THREAD const Breed *breed;
extern PER_THREAD uint8_t enemy_shape;
extern PER_THREAD Step enemy_step;
#define ENEMY_IS_WIDE() ((uint8_t) (enemy_shape & SHAPE_WIDE))
#define ENEMY_LINES()   ((uint8_t) (CELL_SIZE + (enemy_shape & SHAPE_TALL)))
/* Whether an enemy at @y would have a solid cell of @column in it. */
bool enemy_meets_wall (uint8_t column, uint8_t y);
void enemy_remove (void);
void enemies_tick (void);

/* exit.c */
void exit_check (void);

/* fuel.c */
void fuel_burn (void);
void fill_up (void);
void station_check (void);

/* game.c: the keys that went down on this tick. */
extern PER_THREAD uint8_t fresh_keys;

/* hazards.c */
bool hazard_is_touched (void);

/* hold.c */
void hold_begin (uint8_t hold, uint8_t ticks);
void hold_tick (void);

/* ladder.c */
#define GRAB_SLACK 2
bool ladder_grab (const Ladder *ladders, uint8_t n_ladders);
/* False once the pilot has let go. */
bool ladder_climb (void);

/* laser.c */
#define BEAM_CELLS 15
#define GUN_LINE   4
extern PER_THREAD bool any_beam;
void laser_tick (void);
/* Whether a beam crosses a cell-sized thing. If so, it blows up. */
bool laser_kills (uint8_t column, uint8_t y);

/* lives.c: @altitude may be AT_START, which is the last checkpoint if there is one. */
void life_begin (uint8_t scroll, uint8_t altitude);
void life_lose (uint8_t cause);
void life_next (void);
/* Sends the boss away, and ends all bullets and beams. */
void cease_fire (void);

/* overlay.c */
bool overlay_covers_body (void);
void overlay_check (void);

/* pilot.c */
#define BOARDING_REACH 16
/* The pilot takes the place of a ship that the level does not have. */
void pilot_begin (void);
void pilot_try_landing (void);
/* The pilot's own movement for a tick. False when it is fatal. */
bool pilot_move (void);
bool pilot_is_beside_ship (void);
void pilot_tick (void);

/* pickups.c */
void pickups_check (void);

/* random.c */
uint8_t random_byte (void);

/* roam.c */
void roam (void);

/* score.c */
void score_add (uint16_t points);

/* shield.c */
#define GRACE_TICKS 20
/* From a wall. */
void shield_hit (void);
/* From an enemy or a bullet. */
void shield_harm (uint8_t harm, uint8_t cause);

/* ship.c */
void ship_tick (void);

/* signs.c: how near is near. */
#define SIGN_COLUMNS 4
#define SIGN_ROWS    4
void signs_check (void);

/* steps.c: one move of any step but a roam. False once the step has run its course. */
bool step_take (void);

/* switches.c */
void switches_check (void);

/* view.c */
/* Moves the view a column towards where the mode wants it. False if it is there already. */
bool view_follow (void);
/* Hands the keys to @mode, once the view has got there. */
void view_switch (uint8_t mode);

/* walk.c */
#define PILOT_SIZE  16
#define LEFT_PROBE  5
#define RIGHT_PROBE 11
#define NO_FLOOR    0xFF
/* The column that is @offset pixels right of the pilot's x. */
uint8_t pilot_column (uint8_t offset);
/* The y at which the pilot would stand here, or NO_FLOOR if that is over a row further down. */
uint8_t walk_find_floor (void);
/* One frame on foot. False on a hard landing. */
bool walk_frame (uint8_t floor_y, const Ladder *ladders, uint8_t n_ladders);

/* walls.c: each moves the ship if it can, and does the damage if it cannot. */
bool walls_move_sideways (int8_t columns);
void walls_move_vertically (int8_t pixels);

/* workers.c */
#define RESCUE_SIDE_COLUMNS 1
#define RESCUE_ROWS_BELOW   2
#define IS_BY_BODY(column)  IS_NEAR (column, body.left, RESCUE_SIDE_COLUMNS, 1 + RESCUE_SIDE_COLUMNS)
/* By the ship or by the pilot, whichever is in play. */
bool is_in_reach (uint8_t column, uint8_t row);
bool worker_in_ship_reach (uint8_t column, uint8_t row);
bool worker_in_pilot_reach (uint8_t column, uint8_t row);
void workers_check (void);
