/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/stock-enemies.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/game-rules.h"
#include "model/stock-sprites.h"

/* clang-format off */
static const char *const bat[] = {
  "#......# ........ ........ ........",
  "##.##.## ...##... ...##... ...##...",
  "######## .######. ..####.. ########",
  ".#.##.#. ##.##.## .#.##.#. ##.##.##",
  "..####.. ######## ######## ..####..",
  "..#..#.. #.#..#.# ###..### ..#..#..",
  "........ ........ ##....## .#....#.",
  "........ ........ #......# ........",
  NULL,
};

static const char *const drone[] = {
  "...###########.. ......#####.....",
  "........#....... ........#.......",
  "#....#######.... .....#######....",
  "##.######...##.. ##.######...##..",
  "##########.####. ##########..###.",
  ".#.############# ##.#############",
  "....#.#.#.#.#... .....#.#.#.#.#..",
  "...#.........#.. ....#.........#.",
  NULL,
};

static const char *const crab[] = {
  "#.#..#.# ........",
  "###..### ##....##",
  ".#....#. ##....##",
  ".######. .######.",
  "##.##.## ##.##.##",
  "######## ########",
  ".#.##.#. #.#..#.#",
  "#.#..#.# .#.##.#.",
  NULL,
};

static const char *const gun[] = {
  "...##... ...##...",
  "...##... ...##...",
  "#.####.# #.####.#",
  ".##..##. .######.",
  ".##..##. .##..##.",
  "######## ########",
  "#.#..#.# ##.##.##",
  "######## ########",
  NULL,
};

static const char *const skull[] = {
  ".######. .######.",
  "######## ########",
  "#..##..# #..##..#",
  "##.##.## #.####.#",
  "######## ########",
  ".#.##.#. .#.##.#.",
  ".######. ........",
  "........ ..####..",
  NULL,
};

static const char *const hawk[] = {
  ".###............ ................ ................ ................",
  "..#####....###.. ...........###.. ...........###.. ...........###..",
  "....####..##.##. .#######..##.##. ..........##.##. .#######..##.##.",
  "##...########### ##.############# ###..########### ##.#############",
  ".###########...# .###########...# .###########...# .###########...#",
  "##...#####...... ##...#####...... ##..#####....... ##...#####......",
  "......#.#....... ......#.#....... ..#####......... ......#.#.......",
  ".......#.#...... .......#.#...... .###............ .......#.#......",
  NULL,
};

static const char *const spike[] = {
  "########",
  "#.######",
  ".#.####.",
  ".#.####.",
  "..####..",
  "..#.##..",
  "...##...",
  "...#....",
  NULL,
};

static const char *const demon[] = {
  "#..............# #..............#",
  "##............## ##............##",
  "###..######..### ###..######..###",
  ".##############. .##############.",
  "..############.. ..############..",
  ".##..######..##. .##..######..##.",
  ".##...####...##. .##.#.####.#.##.",
  ".###.#.##.#.###. .###...##...###.",
  "################ ################",
  "#.#####..#####.# #.#####..#####.#",
  "#.############.# #.############.#",
  "..##.#.##.#.##.. #.##.#.##.#.##.#",
  "..##........##.. ..##.#....#.##..",
  "..###.#..#.###.. ...##########...",
  "...##########... ....#.####.#....",
  "....#.#..#.#.... ................",
  NULL,
};

#define ROAM                      { KARST_ACTION_ROAM, .way = true }
#define MOVE(to, cells, pace)     { KARST_ACTION_MOVE, KARST_DIRECTION_##to, cells, KARST_SPEED_##pace }
#define WALK(pace)                { KARST_ACTION_WALK, .speed = KARST_SPEED_##pace }
#define CHASE(moves, pace)        { KARST_ACTION_CHASE, .count = (moves), .speed = KARST_SPEED_##pace }
#define FALL                      { .action = KARST_ACTION_FALL }
#define WAIT(moves)               { KARST_ACTION_WAIT, .count = (moves) }
#define LURK(columns)             { KARST_ACTION_LURK, .count = (columns) }
#define FIRE(aim)                 { KARST_ACTION_FIRE, .way = KARST_AIM_##aim }
#define TURN(how)                 { KARST_ACTION_TURN, .way = KARST_TURN_##how }
#define VANISH                    { .action = KARST_ACTION_VANISH }
#define USUAL                     .sleeps = true, .mirrored = true
#define ROUTINE(...)              .routine = { __VA_ARGS__ }, \
                                  .n_steps = G_N_ELEMENTS (((KarstRoutineStep[]){ __VA_ARGS__ }))

static const struct
{
  KarstSpriteText look;
  KarstEnemyType type;
} stock[] = {
  [KARST_STOCK_ROAMER] = {
    { bat, KARST_PEN_MAGENTA },
    { N_ ("Roamer"), .armour = 1, .harm = KARST_DEADLY, .score = 15, ROUTINE (ROAM) },
  },
  [KARST_STOCK_PATROL] = {
    { drone, KARST_PEN_RED },
    { N_ ("Patrol"), .size = KARST_SIZE_16X8, .armour = 2, .harm = 48, .score = 25, USUAL,
      ROUTINE (MOVE (AHEAD, 12, MEDIUM), WAIT (4), TURN (ROUND)) },
  },
  [KARST_STOCK_WALKER] = {
    { crab, KARST_PEN_RED },
    { N_ ("Walker"), .armour = 1, .harm = 48, .score = 20, USUAL,
      ROUTINE (WALK (SLOW), WAIT (6), TURN (ROUND)) },
  },
  [KARST_STOCK_TURRET] = {
    { gun, KARST_PEN_MAGENTA },
    { N_ ("Turret"), .armour = 3, .harm = 48, .score = 40, USUAL,
      ROUTINE (LURK (12), WAIT (10), FIRE (PLAYER), WAIT (14)) },
  },
  [KARST_STOCK_CHASER] = {
    { skull, KARST_PEN_RED },
    { N_ ("Chaser"), .armour = 1, .harm = 32, .score = 30, USUAL,
      ROUTINE (LURK (12), CHASE (36, SLOW), WAIT (8)) },
  },
  [KARST_STOCK_SWOOPER] = {
    { hawk, KARST_PEN_MAGENTA },
    { N_ ("Swooper"), .size = KARST_SIZE_16X8, .armour = 1, .harm = 48, .score = 35, USUAL,
      ROUTINE (LURK (9), TURN (TO_PLAYER), MOVE (AHEAD_DOWN, 7, FAST), MOVE (AHEAD_UP, 7, MEDIUM),
               WAIT (12)) },
  },
  [KARST_STOCK_FALLING_ROCK] = {
    { spike, KARST_PEN_RED },
    { N_ ("Falling Rock"), .armour = 1, .harm = KARST_DEADLY, .score = 10, USUAL,
      ROUTINE (LURK (3), FALL, VANISH) },
  },
  [KARST_STOCK_GUARDIAN] = {
    { demon, KARST_PEN_RED },
    { N_ ("Guardian"), .size = KARST_SIZE_16X16, .armour = 12, .harm = KARST_DEADLY, .score = 500,
      USUAL, .guardian = true,
      ROUTINE (TURN (TO_PLAYER), MOVE (UP, 4, SLOW), FIRE (SPREAD), WAIT (8), TURN (TO_PLAYER),
               MOVE (DOWN, 4, SLOW), FIRE (PLAYER), WAIT (8)) },
  },
};
/* clang-format on */
G_STATIC_ASSERT (G_N_ELEMENTS (stock) == KARST_N_STOCK_ENEMIES);

void
karst_enemy_type_init_stock (KarstEnemyType *type, KarstStockEnemy which)
{
  memcpy (type, &stock[which].type, sizeof *type);
  type->name = g_intern_string (_ (type->name));
  karst_sprite_from_text (&type->sprite, &stock[which].look);
}

void
karst_enemy_type_init_classic (KarstEnemyType *type)
{
  karst_enemy_type_init_stock (type, KARST_STOCK_ROAMER);
  type->name = g_intern_static_string (KARST_CLASSIC_ENEMY_NAME);
}

bool
karst_enemy_type_is_classic (const KarstEnemyType *type)
{
  const KarstEnemyType *roamer = &stock[KARST_STOCK_ROAMER].type;

  for (const KarstField *field = karst_enemy_type_fields; field->id != NULL; field++)
    if (!karst_field_equal (field, type, roamer))
      return false;
  return type->n_steps == roamer->n_steps
         && memcmp (type->routine, roamer->routine, sizeof type->routine) == 0;
}
