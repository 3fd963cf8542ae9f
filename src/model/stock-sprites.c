/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/stock-sprites.h"

#include <glib.h>
#include <string.h>

/* clang-format off */
static const char *const circle_key[] = {
  "..####..",
  ".##..##.",
  ".#....#.",
  ".##..##.",
  "..####..",
  "...##...",
  "...####.",
  "...###..",
  NULL,
};

static const char *const square_key[] = {
  ".######.",
  ".#....#.",
  ".#....#.",
  ".#....#.",
  ".######.",
  "...##...",
  "...####.",
  "...###..",
  NULL,
};

static const char *const triangle_key[] = {
  "...##...",
  "..####..",
  ".##..##.",
  "##....##",
  "########",
  "...##...",
  "...####.",
  "...###..",
  NULL,
};

static const char *const cross_key[] = {
  "##....##",
  ".##..##.",
  "..####..",
  ".##..##.",
  "##.##.##",
  "...##...",
  "...####.",
  "...###..",
  NULL,
};

static const char *const fuel[] = {
  ".##.###.",
  ".####.#.",
  "#######.",
  "#.###.#.",
  "##.#.##.",
  "###.###.",
  "#.###.#.",
  "#######.",
  NULL,
};

static const char *const shield[] = {
  "#######.",
  "#..####.",
  "#..####.",
  "####..#.",
  "####..#.",
  ".###.#..",
  "..###...",
  "...#....",
  NULL,
};

static const char *const life[] = {
  ".##.##..",
  "#.#####.",
  "#.#####.",
  "#######.",
  ".#####..",
  "..###...",
  "...#....",
  "........",
  NULL,
};

static const char *const gem[] = {
  "........",
  "..####..",
  ".#.#.##.",
  "########",
  ".#.####.",
  "..#.##..",
  "...##...",
  "........",
  NULL,
};

static const char *const circle_switch[] = {
  "..####.. ........",
  ".##..##. ..####..",
  ".#....#. .######.",
  ".##..##. .######.",
  "..####.. .######.",
  "...##... ..####..",
  "...##... ........",
  "######## ########",
  NULL,
};

static const char *const square_switch[] = {
  ".######. ........",
  ".#....#. .######.",
  ".#....#. .######.",
  ".#....#. .######.",
  ".######. .######.",
  "...##... .######.",
  "...##... ........",
  "######## ########",
  NULL,
};

static const char *const triangle_switch[] = {
  "...##... ........",
  "..#..#.. ...##...",
  ".#....#. ..####..",
  "#......# .######.",
  "######## ########",
  "...##... ########",
  "...##... ........",
  "######## ########",
  NULL,
};

static const char *const cross_switch[] = {
  ".#....#. ........",
  "..#..#.. ###..###",
  "...##... .######.",
  "..#..#.. ..####..",
  ".#....#. .######.",
  "...##... ###..###",
  "...##... ........",
  "######## ########",
  NULL,
};

static const char *const target[] = {
  "..####..",
  ".#....#.",
  "#..##..#",
  "#.####.#",
  "#.####.#",
  "#..##..#",
  ".#....#.",
  "..####..",
  NULL,
};

static const char *const circle_lock[] = {
  "########",
  "###..###",
  "##....##",
  "#......#",
  "#......#",
  "##....##",
  "###..###",
  "########",
  NULL,
};

static const char *const square_lock[] = {
  "########",
  "########",
  "##....##",
  "##....##",
  "##....##",
  "##....##",
  "########",
  "########",
  NULL,
};

static const char *const triangle_lock[] = {
  "########",
  "###..###",
  "###..###",
  "##....##",
  "##....##",
  "#......#",
  "#......#",
  "########",
  NULL,
};

static const char *const cross_lock[] = {
  "########",
  "#..##..#",
  "#......#",
  "##....##",
  "##....##",
  "#......#",
  "#..##..#",
  "########",
  NULL,
};

static const char *const checkpoint[] = {
  "...##........... ...##...........",
  "..####.......... ..####..........",
  "...##........... ...##.####......",
  "...##........... ...##########.##",
  "...##........... ...####..#######",
  "...##........... ...###....#####.",
  "...##........... ...####..######.",
  "...##........... ...#############",
  "...##.##........ ...##....####.##",
  "...##.#.#....... ...##...........",
  "...##.#..#...... ...##...........",
  "...##.#.##...... ...##...........",
  "...##.##........ ...##...........",
  "...##........... ...##...........",
  "..####.......... ..####..........",
  "########........ ########........",
  NULL,
};

static const char *const sign[] = {
  "########",
  "#......#",
  "#.####.#",
  "#......#",
  "########",
  "...##...",
  "...##...",
  "..####..",
  NULL,
};
/* clang-format on */

const KarstSpriteText karst_stock_sprites[] = {
  { circle_key, KARST_PEN_RED },       { square_key, KARST_PEN_GREEN },
  { triangle_key, KARST_PEN_CYAN },    { cross_key, KARST_PEN_YELLOW },
  { fuel, KARST_PEN_YELLOW },          { shield, KARST_PEN_CYAN },
  { life, KARST_PEN_MAGENTA },         { gem, KARST_PEN_WHITE },
  { circle_switch, KARST_PEN_RED },    { square_switch, KARST_PEN_GREEN },
  { triangle_switch, KARST_PEN_CYAN }, { cross_switch, KARST_PEN_YELLOW },
  { target, KARST_PEN_WHITE },         { circle_lock, KARST_PEN_RED },
  { square_lock, KARST_PEN_GREEN },    { triangle_lock, KARST_PEN_CYAN },
  { cross_lock, KARST_PEN_YELLOW },    { checkpoint, KARST_PEN_GREEN },
  { sign, KARST_PEN_WHITE },
};
G_STATIC_ASSERT (G_N_ELEMENTS (karst_stock_sprites) == KARST_N_STOCK_SPRITES);

void
karst_sprite_from_text (KarstSprite *sprite, const KarstSpriteText *text)
{
  const int step = (int) strcspn (text->lines[0], " ") + 1;

  memset (sprite, 0, sizeof *sprite);
  sprite->colour = text->colour;
  sprite->n_frames = (strlen (text->lines[0]) + 1) / step;
  for (int y = 0; text->lines[y] != NULL; y++)
    for (int x = 0; text->lines[y][x] != '\0'; x++)
      if (text->lines[y][x] == '#')
        karst_bitmap_set (&sprite->frames[x / step], x % step, y, true);
}
