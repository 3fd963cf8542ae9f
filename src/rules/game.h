/* SPDX-License-Identifier: MIT */

/* The game: its whole state, and the calls that start and advance it.
 *
 * A Game is plain data with no padding and the same bytes on the Z80 as on a little-endian host, so
 * a copy is a snapshot and memcmp() compares two. On the Z80 a front end runs it so:
 *
 *   load the level into cave;
 *   game_start (level, scroll, altitude);
 *   game_enter_level ();                      (only to open with the slide-in)
 *   while (game.mode < MODE_WON)
 *     {
 *       game_tick (keys);
 *       if (game.events & EVENT_NEXT_LEVEL)
 *         {
 *           load game.level into cave;
 *           game_enter_level ();
 *         }
 *       put tile 0 in the map for each cell of an open door, and the tiles back for a shut one;
 *       draw and sound;
 *     }
 *
 * The host has the same calls, on any Game and Cave, in rules/host.h.
 *
 * Columns are those of the ring; subtract game.scroll for the screen's. A y or an altitude is the
 * top line of a thing, in pixels from the top of the playfield, and all of the thing is within the
 * playfield's 128 lines. The scroll moves by at most one column a tick, except with EVENT_NEW_LIFE.
 */

#pragma once

#include "rules/cave.h"

#define SCREEN_COLUMNS     32
#define SHIP_SCREEN_COLUMN 15
#define SHIP_COLUMNS       2
#define MAX_ALTITUDE       120
#define AT_START           0xFF /* in place of an altitude: where the level starts */
#define COLUMN_SLACK       1    /* how far the ship may be to the side of a station, dock or exit */
#define STATION_SLACK      4    /* and above or below a station */
#define FULL_SHIELD        95
#define MOST_LIVES         9

#define MAX_BEAMS       4
#define MAX_BULLETS     6
#define MAX_JUST_BROKEN 8

#define MAX_RACKET_TILES 4
#define WAKING_COLUMNS   8 /* for an enemy that sleeps, beyond either side of the screen */

enum
{
  KEY_RIGHT = 1 << 0,
  KEY_LEFT = 1 << 1,
  KEY_DOWN = 1 << 2,
  KEY_UP = 1 << 3,
  KEY_FIRE = 1 << 4,
  KEY_THRUST = 1 << 5,
  KEY_TURN = 1 << 6,
  KEY_GIVEUP = 1 << 7,
};

enum
{
  MODE_SHIP,
  MODE_FOOT,
  MODE_LADDER,
  MODE_COURT,
  MODE_DYING,
  MODE_WON,
  MODE_OVER,
  N_MODES,
};

/* Why play is frozen. The tick that begins a hold leaves game.hold_ticks at the hold's length; each
 * later one takes 1 off, and the one that reaches 0 ends the hold. */
enum
{
  HOLD_NONE,
  HOLD_SLIDE_IN, /* the cave slides up, a row a tick; HOLD_SPAWN follows */
  HOLD_SPAWN,    /* dots close on the ship */
  HOLD_REFILL,   /* fuel and shield are full already; the bars may catch up */
  HOLD_DISSOLVE, /* see overlay_shown() */
  HOLD_DEATH,    /* with MODE_DYING: the burst, at game.blast_column and game.blast_y */
  HOLD_PAN,      /* the view moves to a court or back to the ship, for as long as it takes */
  HOLD_END,      /* for good, with MODE_WON or MODE_OVER */
};

#define SLIDE_IN_TICKS 16
#define SPAWN_TICKS    20
#define REFILL_TICKS   24
#define DISSOLVE_STEPS 16
#define DISSOLVE_TICKS (DISSOLVE_STEPS + 1) /* the tick that ends a hold must be a quick one */
#define DEATH_TICKS    32

/* What the latest tick did. */
enum
{
  EVENT_LASER = 1 << 0,
  EVENT_KILL = 1 << 1, /* an enemy or the boss, at game.blast_column and game.blast_y */
  EVENT_HIT = 1 << 2,
  EVENT_RESCUE = 1 << 3,
  EVENT_REFILL = 1 << 4,
  EVENT_DEATH = 1 << 5,
  EVENT_NEW_LIFE = 1 << 6, /* also at the start of a level: draw everything afresh */
  EVENT_NEXT_LEVEL = 1 << 7,
  EVENT_ENEMY_FIRE = 1 << 8,
  EVENT_HATCH = 1 << 9, /* landing, boarding, docking or undocking; or a door has moved */
  EVENT_JUMP = 1 << 10,
  EVENT_BOUNCE = 1 << 11, /* the ball, or a shot that does not kill */
  EVENT_BREAK = 1 << 12,  /* see game.just_broken */
  EVENT_BALL_LOST = 1 << 13,
  EVENT_DISSOLVE = 1 << 14, /* overlay_shown() has changed */
};

/* A pick-up, a switch or a checkpoint. To SDCC this is too big for an enum. */
#define EVENT_THING 0x8000U

/* What took the latest life. */
enum
{
  CAUSE_NONE,
  CAUSE_GIVING_UP,
  CAUSE_ROCK,
  CAUSE_SCRAPE,
  CAUSE_FALL,
  CAUSE_HAZARD,
  CAUSE_BULLET,
  CAUSE_BOSS,
  CAUSE_ENEMY, /* plus its index */
};

/* In Game.doors. The lower bits count the shots that the door has had. */
#define DOOR_OPEN 0x80
#define UNSETTLED 0xFF

/* Poses 0 to 3 are the walk. */
enum
{
  POSE_JUMP = 3,
  POSE_LANDED = 4,
  POSE_CLIMB = 6, /* and 7 */
  POSE_CLIMB_OVER_LOW = 8,
  POSE_CLIMB_OVER_HIGH = 9,
  POSE_LADDER_END = 10,
};

/* 16x16 pixels; seen in MODE_FOOT and MODE_LADDER. */
typedef struct
{
  uint16_t x; /* round the ring, below RING_PIXELS */
  uint8_t y;
  uint8_t pose;
  uint8_t facing; /* 1 is right */
  uint8_t frame;  /* two to a tick, modulo 4 */
  uint8_t arc;    /* in the air, 1 + the place in the table of vertical steps; else 0 */
  int8_t drift;   /* a jump's direction */
  uint8_t pause;  /* frames left of a landing */
  uint8_t stood_y;
  uint8_t ladder_y;
  uint8_t ladder_tall; /* 0 when no ladder is held */
} Pilot;

/* Seen in MODE_COURT. Each x is in pixels from the court's left column. The ball is 8x8, and the
 * racket lies along the court's bottom row. */
typedef struct
{
  uint8_t x;
  uint8_t y;
  int8_t vx;
  int8_t vy; /* 0 while the ball is held */
  uint8_t racket_x;
  uint8_t racket_tiles;
} Ball;

/* A line one pixel thick. */
typedef struct
{
  uint8_t length; /* in cells; 0 when there is no beam */
  uint8_t column; /* its leftmost */
  uint8_t y;
  uint8_t rightward;
  uint8_t is_spent; /* armour has stopped it */
} Beam;

/* A point. */
typedef struct
{
  uint8_t ticks_left; /* 0 when there is no bullet */
  uint8_t column;
  uint8_t y;
  int8_t dx;
  int8_t dy;
} Bullet;

/* 16x8 pixels. */
typedef struct
{
  uint8_t active;
  uint8_t column;
  uint8_t y;
  int8_t momentum; /* positive to the right */
  uint8_t appearances;
} Boss;

typedef struct
{
  uint16_t events;
  uint16_t score;
  uint16_t random;
  uint16_t boss_timer;
  Pilot pilot;

  uint8_t mode;
  uint8_t hold;
  uint8_t hold_ticks;
  uint8_t clock;         /* counts the level's unfrozen ticks */
  uint8_t keys;          /* held on the latest tick */
  uint8_t level;         /* from 0 */
  uint8_t lives;         /* with the present one */
  uint8_t rescued;       /* in the whole game */
  uint8_t workers_saved; /* on this level, a bit for each */
  uint8_t exit_open;

  uint8_t scroll;
  uint8_t ship_column; /* its left one: scroll + SHIP_SCREEN_COLUMN, unless landed or docked */
  uint8_t altitude;
  uint8_t facing;      /* 1 is right */
  uint8_t climb_key;   /* KEY_UP, KEY_DOWN or 0 */
  uint8_t climb_count; /* ticks for which that has been held, until the climb is at full speed */
  uint8_t course;      /* 0, or while a key flies the ship sideways, 1 + its facing */
  uint8_t lag;         /* parts of a column to make up before the next */
  uint8_t column_cost; /* the cave's, so that a state can tell its range */
  uint8_t fuel;
  uint8_t fuel_fraction; /* the accumulators: a borrow from one costs a unit */
  uint8_t shield;
  uint8_t shield_fraction;
  uint8_t grace; /* ticks for which only what is deadly can harm the player again */
  uint8_t cause;

  uint8_t under_cover; /* the overlay is dissolved, or on its way there */
  uint8_t in_dock;     /* the dock is disarmed until the ship has left it */
  uint8_t blast_column;
  uint8_t blast_y;

  uint8_t channels;               /* a bit for each that is on */
  uint8_t keys_held;              /* likewise, for each whose key has been taken */
  uint8_t taken[MAX_PICKUPS / 8]; /* a bit for each pick-up */
  uint8_t pressed;    /* a bit for each switch that must be left before it works again */
  uint8_t checkpoint; /* 1 + the index of the last one touched, or 0 */
  uint8_t sign;       /* likewise, of one that is near */
  uint8_t guardians;  /* that are alive */
  uint8_t settled;    /* the channels that the doors have followed, or UNSETTLED */
  uint8_t n_open;     /* doors */
  uint8_t doors[MAX_DOORS];

  Boss boss;
  Enemy enemies[MAX_ENEMIES];
  Bullet bullets[MAX_BULLETS];
  Beam beams[MAX_BEAMS];
  Ball ball;

  uint8_t n_just_broken;
  Cell just_broken[MAX_JUST_BROKEN];
  uint8_t broken[CAVE_ROWS][SCREEN_COLUMNS / 8]; /* bit n: n columns from the court's left */
} Game;

_Static_assert(sizeof (Game) == 314, "a Game has no padding");

#ifdef __SDCC
extern Game game;
/* The front end defines this, at an address of its choice. As an array of one it reads like the
 * host's pointer, and costs no more than any fixed address. */
extern Cave cave[1];
#endif

/* A new game, ready for its first playable tick. With AT_START, @scroll does not count. */
void game_start (uint8_t level, uint8_t scroll, uint8_t altitude);
/* Begins game.level with its slide-in. Once that and the spawn-in are over, the level plays exactly
 * as it does after game_start (level, 0, AT_START). */
void game_enter_level (void);
/* Does nothing from MODE_WON on. */
void game_tick (uint8_t keys);

/* Which pixels of the overlay show on a @line, 0 to 7, of each of its 8x8 pictures. */
uint8_t overlay_shown (uint8_t line);
/* Whether the ball has removed the breakable tile that the map has here. */
bool cell_is_broken (uint8_t column, uint8_t row);
