/* SPDX-License-Identifier: MIT */

/* What the files of the rules share with each other, and with their tests.
 *
 * The rules work on one `game` and one `cave` and pass neither around, because the Z80 reaches a
 * fixed address at less than half the cost of a pointer. On the host each thread has its own, which
 * host.c, ask.c and boxes.c fill for the length of a call. */

#pragma once

#include "rules/game.h"

#ifdef __SDCC
#define PER_THREAD
#else
#define PER_THREAD _Thread_local
extern PER_THREAD Game game;
extern PER_THREAD const Cave *cave;
#endif

#define FULL_FRACTION   0xFF
#define FRAMES_PER_TICK 2

#define WORKER_POINTS 50
#define ENEMY_POINTS  15
#define BOSS_POINTS   20
#define LEVEL_POINTS  1000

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

/* The row that has line @y. */
#define ROW_OF(y) ((uint8_t) ((uint8_t) (y) / CELL_SIZE))
/* Whether @a is from @before less than @b to @after more, round a ring of 256. */
#define IS_NEAR(a, b, before, after)                                                               \
  ((uint8_t) ((uint8_t) ((a) - (b)) + (before)) <= (uint8_t) ((before) + (after)))
#define IS_ON_SCREEN(column) ((uint8_t) ((column) -game.scroll) < SCREEN_COLUMNS)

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

/* boss.c */
#define BOSS_COLUMNS 2
void boss_count (void);
void boss_tick (void);

/* bullets.c */
void bullet_fire (uint8_t column, uint8_t y);
void bullets_tick (void);

/* cells.c: below the map is open air. */
uint8_t cell_at (uint8_t column, uint8_t row);
bool cell_is_solid (uint8_t column, uint8_t row);
/* The cell must be in the court. */
void cell_break (uint8_t column, uint8_t row);

/* court.c */
void court_check_dock (void);
void court_tick (void);

/* enemies.c */
void enemies_tick (void);
/* Sends the boss away, and ends all bullets and beams. */
void cease_fire (void);

/* exit.c */
void exit_check (void);

/* fuel.c */
#define COLUMN_COST (256 / COLUMNS_PER_FUEL) /* of the accumulator */
void fuel_burn (void);
void fill_up (void);
void station_check (void);

/* game.c: the keys that went down on this tick. */
extern PER_THREAD uint8_t fresh_keys;

/* hold.c */
void hold_begin (uint8_t hold, uint8_t ticks);
void hold_tick (void);

/* ladder.c */
#define GRAB_SLACK 2
bool ladder_grab (const Ladder *ladders, uint8_t n_ladders);
/* False once the pilot has let go. */
bool ladder_climb (void);

/* laser.c */
void laser_tick (void);
/* Whether a beam crosses a cell-sized thing. If so, it blows up. */
bool laser_kills (uint8_t column, uint8_t y);

/* lives.c */
void life_begin (uint8_t scroll, uint8_t altitude);
void life_lose (void);
void life_next (void);

/* overlay.c */
bool overlay_covers_body (void);
void overlay_check (void);

/* pilot.c */
#define BOARDING_REACH 16
void pilot_try_landing (void);
/* The pilot's own movement for a tick. False when it is fatal. */
bool pilot_move (void);
bool pilot_is_beside_ship (void);
void pilot_tick (void);

/* random.c */
uint8_t random_byte (void);

/* score.c */
void score_add (uint16_t points);

/* shield.c */
void shield_hit (void);

/* ship.c */
void ship_tick (void);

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
bool worker_in_ship_reach (uint8_t column, uint8_t row);
bool worker_in_pilot_reach (uint8_t column, uint8_t row);
void workers_check (void);
