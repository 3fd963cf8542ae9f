/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

/* A ladder is taken only at its ends, and only when the pilot is nearly centred on it. */
bool
ladder_grab (const Ladder *ladders, uint8_t n_ladders)
{
  for (; n_ladders; n_ladders--, ladders++)
    {
      uint8_t depth;

      if ((uint16_t) (game.pilot.x + GRAB_SLACK - ladders->x) % RING_PIXELS > 2 * GRAB_SLACK)
        continue;

      depth = game.pilot.y - ladders->y;
      if ((depth == 0 && (game.keys & KEY_DOWN))
          || (depth == ladders->tall && (game.keys & KEY_UP)))
        {
          game.pilot.x = ladders->x;
          game.pilot.ladder_y = ladders->y;
          game.pilot.ladder_tall = ladders->tall;
          return true;
        }
    }
  return false;
}

static uint8_t
pose_at (uint8_t depth)
{
  if (depth < CELL_SIZE)
    return POSE_CLIMB_OVER_HIGH;
  if (depth < 2 * CELL_SIZE)
    return POSE_CLIMB_OVER_LOW;
  return depth & 4 ? POSE_CLIMB + 1 : POSE_CLIMB;
}

bool
ladder_climb (void)
{
  uint8_t depth = game.pilot.y - game.pilot.ladder_y;

  if (game.pilot.frame & 1)
    {
      const uint8_t key = game.keys & (KEY_UP | KEY_DOWN);

      if (key == KEY_UP && depth)
        depth--;
      else if (key == KEY_DOWN && depth < game.pilot.ladder_tall)
        depth++;
      game.pilot.y = game.pilot.ladder_y + depth;
    }

  if (depth && depth != game.pilot.ladder_tall)
    {
      game.pilot.pose = pose_at (depth);
      return true;
    }

  game.pilot.pose = POSE_LADDER_END;
  if (!(game.keys & (KEY_LEFT | KEY_RIGHT | KEY_FIRE)))
    return true;
  game.pilot.ladder_y = 0;
  game.pilot.ladder_tall = 0;
  game.pilot.stood_y = game.pilot.y;
  return false;
}
