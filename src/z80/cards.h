/* SPDX-License-Identifier: MIT */

/* The game's words, for the engine and the packer.
 *
 * The packer does all the wrapping and centring. A card is what it makes of some text: lines, each
 * a CardLine and then codes that end with a 0, and a 0 after the last. Where the engine is to add a
 * number or a name, the last line ends at that place. Cards lie in order, each after its size as a
 * word; one that the game cannot show is empty. */

#pragma once

#include <stdint.h>

enum
{
  CARD_PANEL,
  CARD_DEMO,
  CARD_PAUSED,
  CARD_WON,
  CARD_GAME_OVER,
  CARD_NEW_HIGH_SCORE,
  CARD_GO_ON,
  CARD_LEVEL,
  CARD_START_TAPE,
  CARD_SEARCHING,
  CARD_LOADING,
  CARD_REWIND_TAPE,
  CARD_TAPE_ERROR,
  CARD_WRONG_TAPE,
  CARD_STOP_TAPE,

  /* These lie packed with the menu. */
  CARD_TITLE,
  CARD_TITLE_FOOT, /* in its place, over a picture */
  CARD_ENDING,
  CARD_CONTROLS,
  CARD_PRESS_KEY,
  CARD_KEY_NAMES, /* not lines, but the name of each key, ending with a 0 */
  N_CARDS,
};

#define FIRST_MENU_CARD CARD_TITLE

/* Tall letters take two lines, each of which doubles half of every glyph. */
#define LINE_PLAIN       0x80
#define LINE_UPPER_HALF  (LINE_PLAIN | LINE_IS_HALF)
#define LINE_LOWER_HALF  (LINE_UPPER_HALF | LINE_HALF_OFFSET)
#define LINE_IS_HALF     0x40
#define LINE_HALF_OFFSET 0x04 /* in the glyph */
#define LINE_THIRD       0x03 /* of the screen: the high bits of the cell */

typedef struct
{
  uint8_t style; /* with the third */
  uint8_t cell;
  uint8_t colour;
} CardLine;

/* Places that both sides need. */
#define LEVEL_ROW   16
#define SCORE_ROW   17
#define SHIELD_ROW  18
#define FUEL_ROW    19
#define PAUSE_ROW   20
#define NAME_X      3
#define RESCUED_X   29
#define PROMPT_ROW  12
#define PROMPT_ROWS 2

/* On the screen of controls. The devices are two by two. */
#define DEVICE_X     3
#define DEVICE_ROW   3
#define DEVICE_WIDTH 14
#define KEY_X        23
#define KEY_ROW      8

#define KEY_NAME_LENGTH 7

/* Keys are numbered along the half rows, from Caps Shift. */
#define KEYS_IN_HALF_ROW 5
#define N_SPECTRUM_KEYS  40
#define N_CONTROLS       10 /* up, down, left, right, fire, thrust, turn, give up, pause, quit */

enum
{
  DEVICE_KEYBOARD,
  DEVICE_KEMPSTON,
  DEVICE_SINCLAIR,
  DEVICE_CURSOR,
  N_DEVICES,
};

#define N_BANDS 5

/* Attributes for what the engine writes itself. */
typedef struct
{
  uint8_t panel, name, numbers, all_rescued;
  uint8_t shield[N_BANDS], fuel[N_BANDS];
  uint8_t text, chosen;
} Scheme;
