/* SPDX-License-Identifier: MIT */

/* The ball and the racket, a frame at a time. */

#include "rules/parts.h"

#define BALL_SPEED   2
#define RACKET_SPEED 2
#define RACKET_BOOST 4
#define RACKET_DEPTH 4 /* how far below hold_y the racket still hits */

static uint8_t
racket_half (void)
{
  return game.ball.racket_tiles * (CELL_SIZE / 2);
}

static void
move_racket (const Arena *arena)
{
  const uint8_t speed = game.keys & KEY_THRUST ? RACKET_BOOST : RACKET_SPEED;
  const uint8_t first = arena->racket_first;
  const uint8_t last = arena->racket_last + 1 - 2 * racket_half ();
  uint8_t x = game.ball.racket_x;

  if (game.keys & KEY_LEFT)
    x = x < (uint8_t) (first + speed) ? first : x - speed;
  else if (game.keys & KEY_RIGHT)
    x += speed;
  game.ball.racket_x = x > last ? last : x;
}

void
ball_hold (const Arena *arena)
{
  game.ball.x = game.ball.racket_x + racket_half () - BALL_SIZE / 2;
  game.ball.y = arena->hold_y;
  game.ball.vx = 0;
  game.ball.vy = 0;
}

/* An eighth, rounded down, but for the band just left of the centre, which goes straight up. */
int8_t
ball_spin (int8_t offset)
{
  for (uint8_t i = 0; i < 3; i++)
    offset = offset == -1 ? 0 : offset >> 1;
  return offset;
}

static void
bounce_off_racket (void)
{
  const uint8_t reach = racket_half () + BALL_SIZE / 2;
  const int16_t offset = game.ball.x + BALL_SIZE / 2 - game.ball.racket_x - racket_half ();
  int8_t vx;

  if (offset > reach || offset < -reach)
    return;

  vx = game.ball.vx + ball_spin ((int8_t) offset);
  if (vx > MAX_BALL_VX)
    vx = MAX_BALL_VX;
  else if (vx < -MAX_BALL_VX)
    vx = -MAX_BALL_VX;
  game.ball.vx = vx;
  game.ball.vy = -game.ball.vy;
  game.events |= EVENT_BOUNCE;
}

/* Whether the cell under a point stops the ball, as all outside the arena do. It breaks if it can.
 */
static bool
strike (const Arena *arena, uint8_t x, uint8_t y)
{
  SCRATCH uint8_t column, row;
  uint8_t behaviour;

  column = x / (unsigned) CELL_SIZE;
  row = ROW_OF (y);
  if (column >= arena->columns || (uint8_t) (row - arena->top_row) >= arena->rows)
    return true;
  column += arena->column;

  behaviour = cell_at (column, row);
  if (behaviour == CELL_BREAKABLE)
    cell_break (column, row);
  return behaviour >= CELL_SOLID;
}

/* The ball's leading edge after a move, if that takes it into new cells. */
#define SAME_CELLS 0x100
static uint16_t
edge_after (uint8_t position, int8_t velocity)
{
  const uint8_t before = velocity < 0 ? position : position + (BALL_SIZE - 1);
  const uint8_t after = before + velocity;

  return (uint8_t) (before ^ after) < CELL_SIZE ? SAME_CELLS : after;
}

/* Strikes the cells under both ends of an edge. */
static bool
strike_edge (const Arena *arena, uint8_t x, uint8_t y, uint8_t width, uint8_t height)
{
  const bool first = strike (arena, x, y);

  if (!strike (arena, x + width, y + height) && !first)
    return false;
  game.events |= EVENT_BOUNCE;
  return true;
}

static void
move_ball (const Arena *arena)
{
  uint16_t edge = edge_after (game.ball.x, game.ball.vx);

  if (edge != SAME_CELLS && strike_edge (arena, (uint8_t) edge, game.ball.y, 0, BALL_SIZE - 1))
    game.ball.vx = -game.ball.vx;
  else
    game.ball.x += game.ball.vx;

  edge = edge_after (game.ball.y, game.ball.vy);
  if (edge != SAME_CELLS && strike_edge (arena, game.ball.x, (uint8_t) edge, BALL_SIZE - 1, 0))
    game.ball.vy = -game.ball.vy;
  else
    game.ball.y += game.ball.vy;
}

bool
ball_frame (const Arena *arena)
{
  move_racket (arena);
  if (game.ball.vy == 0)
    {
      ball_hold (arena);
      if (!(game.keys & KEY_FIRE))
        return true;
      game.ball.vy = -BALL_SPEED;
    }

  move_ball (arena);
  if (game.ball.x < arena->left_wall || game.ball.x >= arena->right_wall)
    {
      if ((game.ball.x < arena->left_wall) == (game.ball.vx < 0))
        game.ball.vx = -game.ball.vx;
      game.events |= EVENT_BOUNCE;
    }
  else if (game.ball.vy < 0)
    {
      if (game.ball.y <= arena->roof)
        {
          game.ball.y = arena->roof;
          game.ball.vy = -game.ball.vy;
          game.events |= EVENT_BOUNCE;
        }
    }
  else if (IS_NEAR (game.ball.y, arena->hold_y, 0, RACKET_DEPTH))
    bounce_off_racket ();
  else if (game.ball.y >= arena->floor)
    return false;
  return true;
}
