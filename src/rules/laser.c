/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

PER_THREAD bool any_beam;

/* How far a beam gets from @column. Only a cell that is solid on the map needs a closer look. The
 * statics are for SDCC: with locals, this is the dearest loop of a busy tick. */
static uint8_t
measure_reach (uint8_t column, uint8_t row)
{
  SCRATCH const uint8_t *tiles;
  SCRATCH uint8_t next, side, length;

  tiles = cave->map[row];
  side = game.facing ? 1 : UINT8_MAX;
  next = column;
  for (length = 0; length != BEAM_CELLS; length++)
    {
      next += side;
      if (cave->behaviours[tiles[next]] >= CELL_SOLID && cell_is_solid (next, row))
        break;
    }
  return length;
}

static void
fire_beam (Beam *beam)
{
  const uint8_t row = ROW_OF (game.altitude + GUN_LINE);
  const uint8_t nose = game.ship_column + game.facing;
  const uint8_t length = measure_reach (nose, row);
  const uint8_t wall = game.facing ? nose + length + 1 : nose - length - 1;

  if (length < BEAM_CELLS)
    doors_shoot (wall, row);
  beam->is_spent = false;
  beam->length = length;
  beam->column = (game.facing ? nose : wall) + 1;
  beam->y = game.altitude + GUN_LINE;
  beam->rightward = game.facing;
  game.events |= EVENT_LASER;
}

void
laser_tick (void)
{
  bool trigger = (fresh_keys & KEY_FIRE) && game.mode == MODE_SHIP;

  any_beam = trigger;
  for (Beam *beam = game.beams; beam != game.beams + MAX_BEAMS; beam++)
    if (beam->length)
      {
        beam->length--;
        beam->column += beam->rightward;
        any_beam = true;
      }
    else if (trigger)
      {
        fire_beam (beam);
        trigger = false;
      }
}

bool
laser_kills (uint8_t column, uint8_t y)
{
  if (!any_beam)
    return false;

  for (const Beam *beam = game.beams; beam != game.beams + MAX_BEAMS; beam++)
    if ((uint8_t) (beam->y - y) < CELL_SIZE && (uint8_t) (column - beam->column) < beam->length)
      {
        game.blast_column = column;
        game.blast_y = y;
        game.events |= EVENT_KILL;
        return true;
      }
  return false;
}
