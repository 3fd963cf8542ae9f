/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

#define LEAST_RACKET_TILES 2

static PER_THREAD Arena arena;

/* The ball turns only after it has passed a wall, so the walls stand inside the rectangle by as
 * much as it can overshoot. */
static void
measure (void)
{
  const uint8_t last_x = cave->court.width * CELL_SIZE - 1;
  const uint8_t racket_y = (uint8_t) (cave->court.row + cave->court.height - 1) * CELL_SIZE;

  arena.column = cave->court.column;
  arena.columns = cave->court.width;
  arena.top_row = cave->court.row;
  arena.rows = cave->court.height;
  arena.left_wall = MAX_BALL_VX;
  arena.right_wall = last_x - (BALL_SIZE + MAX_BALL_VX - 2);
  arena.roof = cave->court.row * CELL_SIZE + 2;
  arena.hold_y = racket_y - BALL_SIZE;
  arena.floor = racket_y - 2;
  arena.racket_first = 0;
  arena.racket_last = last_x;
}

void
court_check_dock (void)
{
  const uint8_t was_in_dock = game.in_dock;

  game.in_dock =
      cave->court.width
      && IS_NEAR (game.ship_column, cave->court.dock.column, COLUMN_SLACK, COLUMN_SLACK)
      && IS_NEAR (game.altitude, cave->court.dock.row * CELL_SIZE, CELL_SIZE - 1, CELL_SIZE - 1);
  if (!game.in_dock || was_in_dock)
    return;

  measure ();
  game.ball.racket_tiles = MAX_RACKET_TILES;
  game.ball.racket_x = (uint8_t) (cave->court.width - MAX_RACKET_TILES) * (CELL_SIZE / 2);
  ball_hold (&arena);
  view_switch (MODE_COURT);
}

static void
lose_ball (void)
{
  if (game.score)
    game.score--;
  if (game.ball.racket_tiles > LEAST_RACKET_TILES)
    game.ball.racket_tiles--;
  game.events |= EVENT_BALL_LOST;
  ball_hold (&arena);
}

/* The editor can move or remove a court while it is being played. */
void
court_tick (void)
{
  if ((fresh_keys & KEY_UP) || !cave->court.width)
    {
      view_switch (MODE_SHIP);
      return;
    }

  view_follow ();
  measure ();
  for (uint8_t i = 0; i < FRAMES_PER_TICK; i++)
    if (!ball_frame (&arena))
      lose_ball ();
}
