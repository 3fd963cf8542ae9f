/* SPDX-License-Identifier: MIT */

/* The pilot on foot, a frame at a time. Floors and ceilings are felt by two probes, 3 pixels either
 * side of the centre; walls by the edges of the body. */

#include "rules/parts.h"

#define BODY_LEFT      3
#define BODY_RIGHT     12
#define FOOT_LINE      14 /* a surface counts as floor from here down */
#define SAFE_DROP      18
#define LANDING_FRAMES 3
#define WALK_POSES     4

/* A jump's vertical steps, of which the last repeats. A fall is the same from FALL_ARC on. */
static const int8_t arc_steps[] = { -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, 0, -1, 0,
                                    0,  0,  0,  1,  0,  1,  0,  1,  1,  1,  1,  1, 1,  1, 1,  2 };
#define JUMP_ARC 1
#define FALL_ARC 29

uint8_t
pilot_column (uint8_t offset)
{
  return (uint8_t) ((uint16_t) (game.pilot.x + offset) / CELL_SIZE);
}

static bool
probes_meet (uint8_t row)
{
  return cell_is_solid (pilot_column (LEFT_PROBE), row)
         || cell_is_solid (pilot_column (RIGHT_PROBE), row);
}

uint8_t
walk_find_floor (void)
{
  const uint8_t row = ROW_OF (game.pilot.y + (FOOT_LINE + CELL_SIZE - 1));
  const uint8_t y = row * CELL_SIZE - PILOT_SIZE;

  if (!game.pilot.arc && y && probes_meet (row - 1) && !probes_meet (row - 2)
      && !probes_meet (row - 3))
    return y - CELL_SIZE;
  if (probes_meet (row))
    return y;
  return probes_meet (row + 1) ? y + CELL_SIZE : NO_FLOOR;
}

static bool
is_wall (uint8_t column)
{
  const uint8_t head = ROW_OF (game.pilot.y);

  if (cell_is_solid (column, head))
    return true;
  if (game.pilot.arc)
    return cell_is_solid (column, head + 1)
           || cell_is_solid (column, ROW_OF (game.pilot.y + (PILOT_SIZE - 1)));

  /* What is only as high as the feet is a step, given the headroom. */
  return cell_is_solid (column, head + 1)
         && (head == 0 || cell_is_solid (column, head - 1) || probes_meet (head - 1));
}

static void
move_sideways (int8_t direction)
{
  game.pilot.facing = direction > 0;
  if (game.pilot.frame && !is_wall (pilot_column (direction > 0 ? BODY_RIGHT + 1 : BODY_LEFT - 1)))
    game.pilot.x = (uint16_t) (game.pilot.x + direction) % RING_PIXELS;
}

static void
walk (void)
{
  if (!(game.keys & (KEY_LEFT | KEY_RIGHT)))
    {
      game.pilot.pose = 0;
      return;
    }
  if (game.pilot.frame == 0)
    game.pilot.pose = (uint8_t) (game.pilot.pose + 1) % WALK_POSES;
  move_sideways (game.keys & KEY_LEFT ? -1 : 1);
}

static bool
fly (uint8_t floor_y)
{
  const int8_t drop = arc_steps[game.pilot.arc - 1];
  const uint8_t row = ROW_OF (game.pilot.y);
  uint8_t y = game.pilot.y + drop;

  if (game.pilot.arc < sizeof arc_steps)
    game.pilot.arc++;
  if (game.pilot.drift)
    move_sideways (game.pilot.drift);
  if (drop < 0 && ROW_OF (y) != row && (row == 0 || probes_meet (row - 1)))
    y = row * CELL_SIZE;

  if (y < floor_y)
    {
      game.pilot.y = y;
      return true;
    }

  game.pilot.y = floor_y;
  game.pilot.pose = POSE_LANDED;
  game.pilot.arc = 0;
  game.pilot.drift = 0;
  game.pilot.pause = LANDING_FRAMES;
  return floor_y <= (uint8_t) (game.pilot.stood_y + SAFE_DROP);
}

static void
take_off (void)
{
  game.pilot.arc = JUMP_ARC;
  game.pilot.pose = POSE_JUMP;
  game.events |= EVENT_JUMP;
  if (game.keys & (KEY_UP | KEY_DOWN))
    return;
  if (game.keys & KEY_RIGHT)
    game.pilot.drift++;
  if (game.keys & KEY_LEFT)
    game.pilot.drift--;
}

static void
climb (void)
{
  if (!ladder_climb () && (game.keys & (KEY_LEFT | KEY_RIGHT)))
    walk ();
}

bool
walk_frame (uint8_t floor_y, const Ladder *ladders, uint8_t n_ladders)
{
  game.pilot.frame = (uint8_t) (game.pilot.frame + 1) % 4;
  if (game.pilot.pause)
    {
      game.pilot.pause--;
      return true;
    }
  if (game.pilot.arc)
    return fly (floor_y);
  if (game.pilot.ladder_tall)
    {
      climb ();
      return true;
    }
  if (floor_y == NO_FLOOR || !IS_NEAR (floor_y, game.pilot.y, CELL_SIZE, CELL_SIZE))
    {
      game.pilot.arc = FALL_ARC;
      return fly (floor_y);
    }

  game.pilot.y = floor_y;
  game.pilot.stood_y = floor_y;
  if (game.pilot.pose >= WALK_POSES)
    game.pilot.pose = 0;

  if (game.keys & KEY_FIRE)
    {
      take_off ();
      return fly (floor_y);
    }
  if (!(game.keys & (KEY_UP | KEY_DOWN)))
    walk ();
  else if (ladder_grab (ladders, n_ladders))
    climb ();
  return true;
}
