/* SPDX-License-Identifier: MIT */

/* What the packer hands to the engine. Both sides include this, so no field has padding, and an
 * address is a uint16_t. memory.h says where it all lies. */

#pragma once

#include <stddef.h>

#include "rules/cave.h"
#include "z80/cards.h"

#define MAX_DECOR       32
#define MAX_DECOR_SHOWN 18 /* on one screen: more would take too long to draw */
#define N_PICTURES      256
#define N_QUADS         256
#define N_GUESSES       7 /* in each list by which a map is packed */
#define N_POSES         11
#define NAME_LENGTH     20

#define MAX_TILE_FRAMES      4
#define BEAT_BITS            2    /* a frame of a tile or of decor lasts 1 << BEAT_BITS ticks */
#define OWN_COLOUR           0x80 /* with an attribute, for a cell that does not follow the level */
#define DISSOLVE_COLOUR_STEP (DISSOLVE_STEPS / 2) /* from which cells have their new colours */

/* A sprite's frame is a strip of bytes for its left 8 pixels, top line first, then one for its
 * right 8 if it has them. */
typedef struct
{
  uint8_t ship[2][16];
  uint8_t worker[2][8];
  uint8_t boss[2][16];
  uint8_t ball[8];
  uint8_t racket[3][8];
  uint8_t station[2][32];
  uint8_t exit[2][32];
  uint8_t dock[16];
} Sprites;

typedef struct
{
  uint8_t rightward[N_POSES][32];
  uint8_t leftward[N_POSES][32];
} PilotFrames;

/* enemies.s reads these in order. */
typedef struct
{
  uint8_t n_frames;
  uint8_t pen;
  uint16_t size;      /* as sprite_size */
  uint16_t frames[2]; /* facing left, facing right */
} EnemyLook;

typedef struct
{
  uint8_t pen;
  uint8_t lines[CELL_SIZE];
} CellLook;

typedef struct
{
  CellLook pickups[N_EFFECTS];
  CellLook switches[N_CHANNELS][2]; /* off, on */
  CellLook target;
  CellLook locks[N_CHANNELS];
  CellLook sign;
  uint8_t checkpoint_pen;
  uint8_t checkpoint[2][32]; /* waiting, touched */
} ThingLooks;

/* A level's annex is what has no fixed size: the text of each sign, padded to fill its place on the
 * panel, and then the tiles of each door, row by row. */
#define SIGN_LINES 2
#define SIGN_WIDTH 32
#define SIGN_CELLS (SIGN_LINES * SIGN_WIDTH)

/* The rows of the map that a sign's text hides on the minimap, which has four to a line of text. */
#define SIGN_MAP_ROW  4
#define SIGN_MAP_ROWS (SIGN_LINES * 4)

/* Each sprite's ink and brightness. */
typedef struct
{
  uint8_t ship, pilot, worker, boss, ball, racket, station, exit, dock;
} Colours;

/* Any other home is that bank of a 128K, where each thing starts with its size, as a word. */
enum
{
  HOME_RESIDENT = 0,
  HOME_TAPE = 0xFF,
};

typedef struct
{
  uint16_t address;
  uint8_t home;
  uint8_t unused;
} Storage;

enum
{
  PICTURE_TITLE,
  PICTURE_ENDING,
  N_SCREEN_PICTURES,
};

/* The title screen's demo. Steps follow it, as in Cartridge.demo. */
typedef struct
{
  uint8_t level, scroll, altitude;
} Attraction;

/* Where a level is kept. A packed level is its packed annex; its packed CoverTables and Animations;
 * a count of the cover's pictures, and for each its number, its 8 bytes and its colour; its packed
 * map; the rest of its Stage, packed; and the card of its story. */
typedef struct
{
  uint16_t tiles; /* the packed Stage.pictures and picture_colours */
  uint16_t level;
  uint8_t tiles_home;
  uint8_t level_home;
} Whereabouts;

/* The game's own data, and the way to the rest of it. */
typedef struct
{
  uint16_t levels;     /* Whereabouts for each */
  uint16_t menu;       /* the packed modules that run between games, and then their packed cards */
  uint16_t menu_cards; /* where those cards go */
  uint16_t cards;
  uint16_t glyph_numbers; /* a byte for each code, though only those in use take memory */
  uint16_t glyphs;        /* 8 lines for each number */
  uint16_t attraction;    /* or 0 */
  uint16_t pilot_frames;  /* PilotFrames */
  uint16_t decor_frames;  /* for each type of decor, the address of its DecorType */
  uint16_t enemy_looks;   /* an EnemyLook for each type of enemy */
  uint16_t thing_looks;   /* ThingLooks */
  uint16_t annex;         /* where the level being played has its annex */
  uint16_t demo;          /* pairs of a number of ticks and their keys, ending with 0 ticks */
  uint16_t effects;       /* a list of SoundEffects; see tune.h */
  uint16_t motor;         /* the SoundEffect of the ship's engine */
  uint16_t cues;          /* a Cue for each place, or 0 in a game without music */
  uint16_t stamp;         /* tells this game's files on a tape from another's */
  uint8_t is_by_level;    /* some levels are files on the tape */
  uint8_t title_is_next;  /* the game has come from a tape whose next file is the title's picture */
  Storage pictures[N_SCREEN_PICTURES]; /* packed screens; all zeros where there is none */
  Scheme scheme;
  Sprites sprites;
} Cartridge;

enum
{
  LAUNCH_TITLE,
  LAUNCH_DEMO,     /* straight into play, and to the title afterwards */
  LAUNCH_PLAYTEST, /* straight into play, and ticking for ever */
  LAUNCH_ATTRACT,  /* while the title screen's demo plays */
};

enum
{
  EDITED_NOTHING,
  EDITED_ANYTHING,
  EDITED_MAP, /* only the rows that view_touch() was given, while the game is in full play */
};

/* How this run began, and what Karst tells the engine during a play-test. */
typedef struct
{
  uint32_t modules;    /* a bit for each that is linked */
  uint16_t delivered;  /* set in level_request(), in place of a tape: where the level's file is */
  uint8_t edited;      /* set between two ticks: what must be drawn afresh */
  uint8_t empty_banks; /* those that a 128K has yet to load */
  uint8_t mode;
  uint8_t level;
  uint8_t scroll;
  uint8_t altitude;
  uint8_t keys[N_CONTROLS]; /* the player may change these two */
  uint8_t device;
  uint8_t unused; /* where the host would pad */
} Launch;

typedef struct
{
  uint8_t n_frames;
  uint8_t has_one_colour;
  uint8_t colours[4]; /* as sprite_colour takes them, in the order of a frame's cells */
  uint8_t frames[][32];
} DecorType;

typedef struct
{
  uint8_t column;
  uint8_t y;
  uint8_t type;
} Decor;

/* The level being played. It starts on a page. */
typedef struct
{
  uint8_t pictures[CELL_SIZE][N_PICTURES]; /* the tiles; the cover's take numbers that are free */
  uint8_t picture_colours[N_PICTURES];     /* attributes; when packed, 0 or with OWN_COLOUR */
  Cave level;
  uint16_t animations;    /* the address of its Animations, or 0 */
  Decor decor[MAX_DECOR]; /* the foremost first */
  uint8_t n_decor;
  uint8_t has_cover;
  uint8_t colour;
  Colours colours;
  char name[NAME_LENGTH + 1];
  uint8_t spare; /* keeps the size even */
} Stage;

#define AFTER_MAP (offsetof (Stage, level) + CAVE_ROWS * CAVE_COLUMNS)

/* What that level's overlay shows. Only the part that is in use takes memory. */
typedef struct
{
  uint8_t cells[CAVE_ROWS / 4][CAVE_COLUMNS / 2][2]; /* see COVER_QUAD() */
  uint8_t quads[N_QUADS][2][2];                      /* pictures, by row and column */
} CoverTables;

/* The quad over a cell of the map, or 0 for none. This order makes a column nearly its low byte. */
#define COVER_QUAD(tables, column, row) ((tables)->cells[(row) / 4][(column) / 2][(row) / 2 % 2])

/* What the pass has to do in a row, beside its job. */
enum
{
  CHORE_RENEW = 1 << 0,
  CHORE_ANIMATE = 1 << 1,
};

/* That level's animated tiles. They follow the part of its CoverTables that is in use. */
typedef struct
{
  uint8_t chores[CAVE_ROWS]; /* CHORE_ANIMATE for each row that has one */
  uint8_t is_animated[N_PICTURES];
  uint8_t records[]; /* each a tile, a count and that many frames; tile 0 ends them */
} Animations;

/* After the game itself, a tape may have files that the engine loads. Each has a number, and they
 * are in that order: a bank's is the bank's, and a level's is FIRST_LEVEL_FILE and its index. A
 * file ends at the top of memory, with two bytes of checksum. A level's is its packed tiles, then
 * the packed level. The title's packed picture may come first, out of that order, and the ending's
 * last. */
#define TITLE_FILE       62
#define ENDING_FILE      63
#define FIRST_LEVEL_FILE 8
#define MAX_FILES        64
#define FILE_NAME_LENGTH 10
#define FILE_TYPE_CODE   3
#define CHECKSUM_SIZE    2
#define CRC_POLYNOMIAL   0x1021 /* CCITT's */
#define USUAL_TAG        0x8000 /* what SAVE gives a CODE file */

/* The ROM's header, from .type on. */
typedef struct
{
  uint8_t unused;
  uint8_t type;
  char name[FILE_NAME_LENGTH];
  uint16_t length;
  uint16_t address;
  uint16_t tag; /* the cartridge's stamp and the file's number */
} TapeHeader;

_Static_assert(sizeof (Whereabouts) == 6, "Whereabouts have no padding");
_Static_assert(sizeof (Cartridge) == 316, "a Cartridge has no padding");
_Static_assert(sizeof (EnemyLook) == 8, "an EnemyLook is found by three shifts");
_Static_assert(sizeof (Launch) == 24, "a Launch has no padding");
_Static_assert(sizeof (Stage) == sizeof (Cave) + 2436, "a Stage has no padding");
_Static_assert(sizeof (TapeHeader) == 18, "a TapeHeader has no padding");
