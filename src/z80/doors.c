/* SPDX-License-Identifier: MIT */

/* Doors. The rules count on the map to have tile 0 wherever one is open. */

#include <string.h>

#include "z80/engine.h"

#define UNKNOWN 1 /* neither open nor shut */

static uint8_t shown[MAX_DOORS]; /* DOOR_OPEN or 0, as the map has each */

/* A tile that the ball has broken does not come back. */
static void
write_door (const Door *door, const uint8_t *tiles)
{
  for (uint8_t row = door->row; row != (uint8_t) (door->row + door->height); row++)
    {
      uint8_t *line = stage.level.map[row];
      uint8_t column = door->column;

      for (uint8_t left = door->width; left; left--, column++)
        {
          uint8_t tile = tiles ? *tiles++ : 0;

          if (stage.level.behaviours[tile] == CELL_BREAKABLE && cell_is_broken (column, row))
            tile = 0;
          line[column] = tile;
        }
      view_touch (row);
    }
}

/* Gives whether there were any. */
static bool
shut_doors (void)
{
  const uint8_t *tiles = at_address (cartridge.annex) + stage.level.n_signs * SIGN_CELLS;
  const Door *door = stage.level.doors;
  bool any = false;

  for (uint8_t i = 0; i != stage.level.n_doors; i++, door++)
    {
      if (shown[i] && !(game.doors[i] & DOOR_OPEN))
        {
          write_door (door, tiles);
          shown[i] = 0;
          any = true;
        }
      for (uint8_t rows = door->height; rows; rows--)
        tiles += door->width;
    }
  return any;
}

/* Doors may overlap, and then the open one counts. */
static void
follow_doors (void)
{
  const bool any_shut = shut_doors ();

  for (uint8_t i = 0; i != stage.level.n_doors; i++)
    if ((game.doors[i] & DOOR_OPEN) && (any_shut || shown[i] != DOOR_OPEN))
      {
        write_door (stage.level.doors + i, NULL);
        shown[i] = DOOR_OPEN;
      }
}

void
doors_reset (void)
{
  memset (shown, UNKNOWN, sizeof shown);
  follow_doors ();
}

void
doors_update (void)
{
  if (game.events & EVENT_HATCH)
    follow_doors ();
}

static void
draw_plate (const Door *door)
{
  static Cell middle;

  middle.column = door->column + door->width / 2u;
  middle.row = door->row + door->height / 2u;
  thing_put (&middle, door->channel == NO_CHANNEL ? &THING_LOOKS->target
                                                  : THING_LOOKS->locks + door->channel);
}

void
doors_draw (void)
{
  const Door *door = stage.level.doors + stage.level.n_doors;

  for (uint8_t i = stage.level.n_doors; i--;)
    {
      door--;
      if (IS_IN_VIEW (door->column + door->width / 2u) && !shown[i])
        draw_plate (door);
    }
}
