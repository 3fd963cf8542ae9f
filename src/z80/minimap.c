/* SPDX-License-Identifier: MIT */

/* The whole ring at the foot of the screen: 1x2 pixels a cell, and markers drawn with XOR. */

#include <string.h>

#include "z80/engine.h"

#define MINIMAP_ROW  20
#define MINIMAP_LINE (MINIMAP_ROW * CELL_SIZE)
#define MINIMAP_ROWS 4
#define N_MARKERS    (MAX_WORKERS + MAX_ENEMIES + 1)
#define PLAYER       (N_MARKERS - 1)
#define BLINK        16

typedef struct
{
  uint8_t *line; /* the upper of its two bytes, or NULL */
  uint8_t bits;
} Marker;

static Marker markers[N_MARKERS];
static uint8_t *lit; /* the attribute of the player's cell */

static uint8_t
resting_colour (void)
{
  return stage.colour & WHITE ? stage.colour & WHITE : WHITE;
}

static void
toggle (const Marker *marker)
{
  uint8_t *line = marker->line;

  if (line)
    {
      line[0] ^= marker->bits;
      line[256] ^= marker->bits;
    }
}

/* A @row past the last takes the marker away. */
static void
move (Marker *marker, uint8_t column, uint8_t row)
{
  toggle (marker);
  marker->line = NULL;
  if (row >= CAVE_ROWS)
    return;
  marker->line = screen_line (MINIMAP_LINE + 2 * row) + column / 8;
  marker->bits = 0xC0 >> (column & 6);
  toggle (marker);
}

void
minimap_draw (void)
{
  for (uint8_t row = 0; row < CAVE_ROWS; row++)
    outline_row (stage.level.map[row], screen_line (MINIMAP_LINE + 2 * row));

  lit = attributes + CELL_AT (0, MINIMAP_ROW);
  memset (lit, resting_colour (), MINIMAP_ROWS * SCREEN_COLUMNS);
  memset (markers, 0, sizeof markers);
}

/* One marker moves in each tick, and the player's in every fourth. */
void
minimap_update (void)
{
  const uint8_t turn = (uint8_t) ticks % N_MARKERS;

  if (turn < MAX_WORKERS)
    {
      const bool waiting = (uint8_t) (stage.level.all_workers & ~game.workers_saved) >> turn & 1;

      move (markers + turn, stage.level.workers[turn].column,
            waiting && (ticks & BLINK) ? stage.level.workers[turn].row : CAVE_ROWS);
    }
  else if (turn != PLAYER)
    {
      const Enemy *enemy = game.enemies + (uint8_t) (turn - MAX_WORKERS);

      move (markers + turn, enemy->column,
            enemy->flags & ENEMY_ALIVE ? enemy->y / CELL_SIZE : CAVE_ROWS);
    }

  if (turn % 4 == 3)
    {
      const uint8_t column = game.ship_column;
      const uint8_t row = game.altitude / CELL_SIZE;

      move (markers + PLAYER, column, row);
      *lit = resting_colour ();
      lit = attributes + CELL_AT (column / 8, MINIMAP_ROW + row / 4);
      *lit = BRIGHT | WHITE;
    }
}
