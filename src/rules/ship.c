/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define CREEPING_TICKS 3 /* of a pixel each, before a climb gathers speed */

/* The first column of a course is flown at once. The run-up, and any speed below a column a tick,
 * leave a lag to make up. */
static bool
has_run_up (void)
{
  const uint8_t course = 1 + game.facing;

  if (game.course != course)
    {
      game.course = course;
      game.lag = cave->rules.run_up;
    }
  else if (game.lag >= cave->rules.flying_speed)
    {
      game.lag -= cave->rules.flying_speed;
      return false;
    }
  game.lag += COLUMN_PARTS - cave->rules.flying_speed;
  return true;
}

static void
fly_sideways (void)
{
  if (game.keys & KEY_LEFT)
    game.facing = 0;
  else if (game.keys & KEY_RIGHT)
    game.facing = 1;
  else if (fresh_keys & KEY_TURN)
    game.facing ^= 1;

  if (!(game.keys & (KEY_LEFT | KEY_RIGHT | KEY_THRUST)))
    game.course = game.lag = 0;
  else if (game.fuel && has_run_up () && walls_move_sideways (game.facing ? 1 : -1))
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

  if (game.climb_count <= CREEPING_TICKS)
    game.climb_count++;
  pixels = (int8_t) (game.climb_count > CREEPING_TICKS ? cave->rules.climbing_speed : 1);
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
