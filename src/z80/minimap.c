/* SPDX-License-Identifier: MIT */

/* The whole ring at the foot of the screen: 1x2 pixels a cell, and markers drawn with XOR. The
 * cells that have the player, a worker or the exit are picked out in colour. */

#include <string.h>

#include "z80/engine.h"

#define MINIMAP_LINE (MINIMAP_ROW * CELL_SIZE)
#define TURNS        MAX_ENEMIES
#define FLASH        0x80
#define BLINK        16

/* The markers: each worker's, and then these. */
enum
{
  EXIT = MAX_WORKERS,
  PLAYER,
  FIRST_ENEMY,
  N_MARKERS = FIRST_ENEMY + MAX_ENEMIES,
};

typedef struct
{
  uint8_t *line; /* the upper of its two bytes, or NULL */
  uint8_t bits;
} Marker;

static Marker markers[N_MARKERS];
static uint8_t shown_saved;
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
  marker->line = screen_line (MINIMAP_LINE + 2 * row) + column / 8u;
  marker->bits = 0xC0 >> (column & 6);
  toggle (marker);
}

static uint8_t *
colour_cell (uint8_t column, uint8_t row)
{
  return attributes + CELL_AT (0, MINIMAP_ROW)
         + (uint8_t) ((uint8_t) (row / 4u * SCREEN_COLUMNS) + column / 8u);
}

void
minimap_colour (void)
{
  shown_saved = game.workers_saved;
  lit = attributes + CELL_AT (0, MINIMAP_ROW);
  memset (lit, resting_colour (), MINIMAP_ROWS * SCREEN_COLUMNS);
}

void
minimap_draw_row (uint8_t row)
{
  outline_row (stage.level.map[row], screen_line (MINIMAP_LINE + 2 * row));
}

/* A live edit lifts them with this, draws its rows, and puts them back. */
void
minimap_toggle_markers (void)
{
  for (const Marker *marker = markers; marker != markers + N_MARKERS; marker++)
    toggle (marker);
}

void
minimap_remove_markers (void)
{
  minimap_toggle_markers ();
  memset (markers, 0, sizeof markers);
}

void
minimap_draw (void)
{
  for (uint8_t row = 0; row < CAVE_ROWS; row++)
    minimap_draw_row (row);

  minimap_colour ();
  memset (markers, 0, sizeof markers);
}

static void
mark_worker (uint8_t index)
{
  const Cell *worker = stage.level.workers + index;
  const bool waiting = (uint8_t) (stage.level.all_workers & ~game.workers_saved) >> index & 1;

  move (markers + index, worker->column, waiting && (ticks & BLINK) ? worker->row : CAVE_ROWS);
  if (waiting)
    *colour_cell (worker->column, worker->row) = BRIGHT | BLUE << 3 | WHITE;
}

static void
mark_exit (void)
{
  const uint8_t row = ROW_OF (stage.level.exit.y);

  move (markers + EXIT, stage.level.exit.column, row);
  *colour_cell (stage.level.exit.column, row) =
      game.exit_open ? FLASH | BRIGHT | GREEN << 3 : RED << 3 | WHITE;
}

static void
mark_player (void)
{
  const bool on_foot = game.mode == MODE_FOOT || game.mode == MODE_LADDER;
  const uint8_t column = on_foot ? (uint8_t) (game.pilot.x / CELL_SIZE) : game.ship_column;
  const uint8_t row = ROW_OF (on_foot ? game.pilot.y : game.altitude);

  move (markers + PLAYER, column, row);
  *lit = resting_colour ();
  lit = colour_cell (column, row);
  *lit = BRIGHT | WHITE;
}

/* In each tick one enemy's marker moves, and one other's: the player's in every fourth. */
void
minimap_update (void)
{
  const uint8_t turn = (uint8_t) ticks % TURNS;
  const uint8_t goal = turn - turn / 4u;

  if (turn < stage.level.n_enemies)
    {
      const Enemy *enemy = game.enemies + turn;

      move (markers + FIRST_ENEMY + turn, enemy->column,
            enemy->flags & ENEMY_ALIVE ? ROW_OF (enemy->y) : CAVE_ROWS);
    }

  if (turn % 4u == 3)
    mark_player ();
  else if (goal < stage.level.n_workers)
    mark_worker (goal);
  else if (goal == EXIT)
    mark_exit ();
  else if (goal > EXIT && shown_saved != game.workers_saved)
    minimap_colour ();
}
