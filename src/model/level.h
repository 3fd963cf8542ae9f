/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One level: a ring of 256 columns by 16 rows, and what stands in it. Columns are bytes, so
 * arithmetic on them wraps round the ring by itself. An object's column and row are those of its
 * top left cell. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#define KARST_COLUMNS         256
#define KARST_ROWS            16
#define KARST_SCREEN_COLUMNS  32
#define KARST_OVERLAY_COLUMNS (KARST_COLUMNS / 2)
#define KARST_OVERLAY_ROWS    (KARST_ROWS / 2)

#define KARST_MAX_LADDERS     32
#define KARST_MAX_WORKERS     8
#define KARST_MAX_ENEMIES     16
#define KARST_MAX_STATIONS    4
#define KARST_MAX_CHECKPOINTS 4
#define KARST_MAX_PICKUPS     24
#define KARST_MAX_SWITCHES    8
#define KARST_MAX_DOORS       16
#define KARST_MAX_SIGNS       8
#define KARST_MAX_SIGN_LENGTH 64 /* characters */
#define KARST_MAX_DECOR       32
#define KARST_MAX_REPLAYS     32
#define KARST_MAX_TANK        95
#define KARST_MAX_ALTITUDE    120
#define KARST_MAX_FIRE_RATE   16

/* Channels count from 1. Keys and switches turn them on, and doors follow them. */
#define KARST_CHANNELS 4

/* Unless they are moved, the start is at the top of this column and the next, and the exit is at
 * their foot. The ship always flies in this column of the screen. */
#define KARST_START_COLUMN 15
#define KARST_EXIT_ROW     14

/* The pilot is two rows tall, and must fit above a ladder's upper floor. */
#define KARST_MIN_LADDER_TOP 2

#define KARST_MIN_COURT_WIDTH  8
#define KARST_MIN_COURT_HEIGHT 5

/* An overlay cell is a word: blank, or KARST_OVERLAY_PIECE with a piece's number and flips. */
#define KARST_OVERLAY_DERIVED     0x0000 /* not painted: the map decides */
#define KARST_OVERLAY_BLANK       0x01CE
#define KARST_OVERLAY_PIECE       0x2100
#define KARST_OVERLAY_NUMBER_MASK 0x007F
#define KARST_OVERLAY_FLIP_X      0x4000
#define KARST_OVERLAY_FLIP_Y      0x8000

/* When the boss comes. The value is what its timer gains on each count. */
typedef enum
{
  KARST_BOSS_NEVER,
  KARST_BOSS_LATE,
  KARST_BOSS_EARLY,
  KARST_N_BOSSES,
} KarstBoss;

/* As the project file spells them, ending with NULL. */
extern const char *const karst_boss_ids[];

/* Two columns wide. @top and @bottom are the rows of the floors that it joins. */
typedef struct
{
  uint8_t column;
  uint8_t top;
  uint8_t bottom;
} KarstLadder;

/* In workers, enemies and decor, @extra holds the bytes of another engine's record that Karst does
 * not interpret. It is 0 in an object made here. */
typedef struct
{
  uint8_t column;
  uint8_t row;
  uint16_t extra;
} KarstWorker;

/* A type that the art lacks is left out of the game. */
typedef struct
{
  uint8_t column;
  uint8_t altitude; /* of its top line, in pixels from the top */
  bool heading_right;
  bool heading_down;
  uint16_t extra;
  uint8_t type;
} KarstEnemy;

/* 2x2 cells. A type that the art lacks shows nothing. */
typedef struct
{
  uint8_t column;
  uint8_t row; /* at most 14 */
  uint8_t type;
  uint16_t extra;
} KarstDecor;

/* A station or a checkpoint: the ship's left column and top line. The picture takes 2x2 cells from
 * row MIN (altitude / 8, 14), so an altitude of 8n + 4 centres the ship in it. */
typedef struct
{
  uint8_t column;
  uint8_t altitude;
} KarstBerth;

/* The start or the exit, which is pictured as a berth is. A pilot who starts on foot stands where
 * the ship would. */
typedef struct
{
  bool present; /* in every level, and in no clip */
  uint8_t column;
  uint8_t altitude;
  bool on_foot; /* of a start: the level has no ship */
} KarstEnd;

typedef enum
{
  KARST_EFFECT_KEY,
  KARST_EFFECT_FUEL,
  KARST_EFFECT_SHIELD,
  KARST_EFFECT_LIFE,
  KARST_EFFECT_POINTS,
  KARST_N_EFFECTS,
} KarstEffect;

typedef struct
{
  uint8_t column;
  uint8_t row;
  uint8_t effect;  /* KarstEffect */
  uint8_t channel; /* of a key */
  uint8_t amount;  /* of fuel or shield */
} KarstPickup;

typedef struct
{
  uint8_t column;
  uint8_t row;
  uint8_t channel;
} KarstSwitch;

/* While it is open its cells are tile 0, and while it is shut they are the map's. */
typedef struct
{
  uint8_t column;
  uint8_t row;
  uint8_t width;
  uint8_t height;
  uint8_t channel; /* 0 for a wall to shoot */
  uint8_t shots;   /* that open such a wall */
  bool inverted;   /* it is open while its channel is off */
} KarstDoor;

typedef struct
{
  uint8_t column;
  uint8_t row;
  const char *text; /* interned */
} KarstSign;

/* The rectangle is the ball's space: at most one screen, and it may cross the seam. The dock is
 * 2x1 cells, anywhere. */
typedef struct
{
  bool present;
  uint8_t column;
  uint8_t row;
  uint8_t width;
  uint8_t height;
  uint8_t dock_column;
  uint8_t dock_row;
} KarstCourt;

/* How a replay went when it was saved. Where that is not known, it must finish with no deaths. */
typedef struct
{
  const uint32_t *hits; /* on the project's shelf; the ticks with one */
  uint32_t n_hits;
  uint16_t deaths;
  bool finished;
  bool is_known;
} KarstOutcome;

typedef struct
{
  const char *name;   /* interned */
  const char *script; /* on the project's shelf; the text of a KarstScript */
  KarstOutcome outcome;
} KarstReplay;

typedef struct
{
  const char *name;  /* interned, as are the next two */
  const char *story; /* told before it is played */
  const char *demo;  /* the name of the replay that the title screen falls into, or "" */
  const char *tune;  /* the name of one of the project's, or NULL */
  uint8_t map[KARST_ROWS][KARST_COLUMNS];
  uint8_t tile_set;
  uint8_t colour; /* a Spectrum attribute, without flash */
  uint8_t tank;
  uint8_t fire_rate; /* an enemy on the screen fires on this many moves in KARST_MAX_FIRE_RATE */
  uint8_t boss;      /* KarstBoss */
  bool overlay_on;
  uint16_t overlay[KARST_OVERLAY_ROWS][KARST_OVERLAY_COLUMNS]; /* painted cells */
  KarstEnd start;
  KarstEnd exit;
  KarstCourt court;
  uint8_t n_ladders;
  uint8_t n_workers;
  uint8_t n_enemies;
  uint8_t n_decor;
  uint8_t n_stations;
  uint8_t n_checkpoints;
  uint8_t n_pickups;
  uint8_t n_switches;
  uint8_t n_doors;
  uint8_t n_signs;
  uint8_t n_replays;
  KarstLadder ladders[KARST_MAX_LADDERS];
  KarstWorker workers[KARST_MAX_WORKERS];
  KarstEnemy enemies[KARST_MAX_ENEMIES];
  KarstDecor decor[KARST_MAX_DECOR];
  KarstBerth stations[KARST_MAX_STATIONS];
  KarstBerth checkpoints[KARST_MAX_CHECKPOINTS];
  KarstPickup pickups[KARST_MAX_PICKUPS];
  KarstSwitch switches[KARST_MAX_SWITCHES];
  KarstDoor doors[KARST_MAX_DOORS];
  KarstSign signs[KARST_MAX_SIGNS];
  KarstReplay replays[KARST_MAX_REPLAYS];
} KarstLevel;

/* Open air, green on black, with a full-sized tank. */
void karst_level_init (KarstLevel *level, const char *name);

/* As with projects, these compare bytes. */
bool karst_level_equal (const KarstLevel *a, const KarstLevel *b);
bool karst_level_equal_but_for_map (const KarstLevel *a, const KarstLevel *b);

/* Whether its map is all of tile 0, as a new level's is. */
bool karst_level_has_no_tiles (const KarstLevel *level);

/* Whether the start and the exit are where a new level has them, with a ship. */
bool karst_level_has_usual_ends (const KarstLevel *level);

/* The fire rate and the boss that a level has by default at @index: later ones are harder. */
void karst_level_set_usual_difficulty (KarstLevel *level, int index);
