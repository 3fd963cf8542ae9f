/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/traffic.h"

#include <glib.h>

#include "rules/host.h"

/* A sample also stands for the positions this near, as a player's timing is never the same. */
#define BLUR 8

static const struct
{
  int step;
  uint8_t altitude;
} laps[] = { { 1, 24 }, { -1, 88 }, { 1, 88 }, { -1, 24 } };

typedef struct
{
  bool visited[MAX_ENEMIES][CAVE_COLUMNS];
  bool has_bullets;
} Haunts;

/* Whatever the last tick did to the ship is undone. */
static void
fly_to (Game *game, const Cave *cave, uint8_t scroll, uint8_t altitude)
{
  game->mode = MODE_SHIP;
  game->hold = HOLD_NONE;
  game->shield = FULL_SHIELD;
  game->scroll = scroll;
  game->ship_column = scroll + SHIP_SCREEN_COLUMN;
  game->altitude = altitude;
  host_tick (game, cave, 0);
}

static bool
is_within (uint8_t column, uint8_t scroll, int margin)
{
  return (uint8_t) (column - scroll + margin) < SCREEN_COLUMNS + 2 * margin;
}

static void
add_sample (KarstThrong *crowd, const Game *game, double weight)
{
  for (int i = 0; i < MAX_ENEMIES; i++)
    {
      const Enemy *enemy = &game->enemies[i];

      if (!(enemy->flags & ENEMY_ALIVE))
        continue;
      if (is_within (enemy->column, game->scroll, 0))
        crowd->shown[i] += weight;
      if (!(enemy->flags & ENEMY_SLEEPS) || is_within (enemy->column, game->scroll, WAKING_COLUMNS))
        crowd->awake += weight;
    }
  for (int i = 0; i < MAX_BULLETS; i++)
    crowd->bullets += game->bullets[i].ticks_left > 0 ? weight : 0;
  crowd->boss += game->boss.active ? weight : 0;
}

static void
note_haunts (Haunts *haunts, const Game *game)
{
  for (int i = 0; i < MAX_ENEMIES; i++)
    haunts->visited[i][game->enemies[i].column] |= (game->enemies[i].flags & ENEMY_ALIVE) != 0;
  haunts->has_bullets |= (game->events & EVENT_ENEMY_FIRE) != 0;
}

static bool
comes_within (const Haunts *haunts, int enemy, uint8_t scroll, int margin)
{
  for (int x = -margin; x < SCREEN_COLUMNS + margin; x++)
    if (haunts->visited[enemy][(uint8_t) (scroll + x)])
      return true;
  return false;
}

static KarstThrong
find_most (const Haunts *haunts, const Cave *cave, uint8_t scroll)
{
  KarstThrong crowd = { .boss = cave->boss_pace > 0 && cave->n_enemies > 0 };
  bool is_under_fire = crowd.boss > 0;

  for (int i = 0; i < cave->n_enemies; i++)
    {
      const bool is_near = comes_within (haunts, i, scroll, WAKING_COLUMNS);

      crowd.shown[i] = comes_within (haunts, i, scroll, 1);
      crowd.awake += is_near || !(cave->enemies[i].flags & ENEMY_SLEEPS);
      is_under_fire |= is_near && haunts->has_bullets;
    }
  crowd.bullets = is_under_fire ? MAX_BULLETS : 0;
  return crowd;
}

KarstTraffic *
karst_traffic_new (const Cave *cave)
{
  const int n_laps = G_N_ELEMENTS (laps);
  KarstTraffic *traffic = g_new0 (KarstTraffic, 1);
  Haunts haunts = { 0 };
  Game game;

  host_start (&game, cave, 0, 0, AT_START);

  uint8_t scroll = game.scroll;

  for (int lap = 0; lap < n_laps; lap++)
    for (int tick = 0; tick < CAVE_COLUMNS; tick++, scroll += laps[lap].step)
      {
        fly_to (&game, cave, scroll, laps[lap].altitude);
        note_haunts (&haunts, &game);
        for (int near = -BLUR; near <= BLUR; near++)
          add_sample (&traffic->usual[(uint8_t) (scroll + near)], &game,
                      1.0 / (n_laps * (2 * BLUR + 1)));
      }
  for (int i = 0; i < CAVE_COLUMNS; i++)
    traffic->most[i] = find_most (&haunts, cave, i);
  return traffic;
}
