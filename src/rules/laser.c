/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define BEAM_CELLS 15
#define GUN_LINE   4

PER_THREAD bool any_beam;

static void
fire (Beam *beam)
{
  const uint8_t row = ROW_OF (game.altitude + GUN_LINE);
  const int8_t side = game.facing ? 1 : -1;
  uint8_t tip = game.ship_column + game.facing;
  uint8_t length = 0;

  while (length < BEAM_CELLS && !cell_is_solid (tip + side, row))
    {
      tip += side;
      length++;
    }
  if (length < BEAM_CELLS)
    doors_shoot (tip + side, row);
  beam->is_spent = false;
  beam->length = length;
  beam->column = game.facing ? game.ship_column + 2 : tip;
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
        fire (beam);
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
