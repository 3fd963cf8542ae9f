/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define TOP_CLIMB_COUNT 7

static void
fly_sideways (void)
{
  if (game.keys & KEY_LEFT)
    game.facing = 0;
  else if (game.keys & KEY_RIGHT)
    game.facing = 1;
  else if (fresh_keys & KEY_TURN)
    game.facing ^= 1;

  if ((game.keys & (KEY_LEFT | KEY_RIGHT | KEY_THRUST)) && game.fuel
      && walls_move_sideways (game.facing ? 1 : -1))
    fuel_burn ();
}

static void
fly_vertically (void)
{
  uint8_t key = game.keys & (KEY_UP | KEY_DOWN);
  int8_t pixels;

  if (key == (KEY_UP | KEY_DOWN))
    key = 0;
  if (key != game.climb_key)
    game.climb_count = 0;
  game.climb_key = key;
  if (!key)
    return;

  if (game.climb_count < TOP_CLIMB_COUNT)
    game.climb_count++;
  pixels = (int8_t) ((game.climb_count >> 1) | 1);
  walls_move_vertically (key == KEY_UP ? -pixels : pixels);
}

void
ship_tick (void)
{
  if (fresh_keys & KEY_DOWN)
    pilot_try_landing ();
  if (game.mode == MODE_SHIP)
    fly_sideways ();
  if (game.mode == MODE_SHIP)
    fly_vertically ();
}
