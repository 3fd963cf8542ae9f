/* SPDX-License-Identifier: MIT */

/* Every step but the roam. Each function here is one move of its step, and most give whether the
 * step goes on. An enemy goes sideways by whole columns, and up and down by pixels. */

#include "rules/parts.h"

#define GRAVITY        2 /* pixels a move, gained on each */
#define SINKING_PIXELS 4 /* a walker's, with no floor */
#define BULLET_CLIMB   4 /* pixels a tick: straight up or down, and the most for any */
#define SPREAD_CLIMB   2

#define FACING() (enemy.flags & ENEMY_RIGHT ? 1 : -1)

/* What the step's speed comes to on this move. */
static PER_THREAD bool is_column_due;
static PER_THREAD uint8_t pixels_due;

static void
face (int8_t side)
{
  if (side > 0)
    enemy.flags |= ENEMY_RIGHT;
  else if (side < 0)
    enemy.flags &= ~ENEMY_RIGHT;
}

static uint8_t
column_ahead (void)
{
  return enemy.flags & ENEMY_RIGHT ? enemy.column + ENEMY_IS_WIDE () + 1 : enemy.column - 1;
}

/* False if a wall is in the way. */
static bool
go_ahead (void)
{
  if (!is_column_due)
    return true;
  if (enemy_meets_wall (column_ahead (), enemy.y))
    return false;
  enemy.column += FACING ();
  return true;
}

/* The top and the bottom of the playfield stop an enemy as rock does. */
static bool
is_row_barred (uint8_t row)
{
  return row >= CAVE_ROWS || cell_is_solid (enemy.column, row)
         || (ENEMY_IS_WIDE () && cell_is_solid (enemy.column + 1, row));
}

/* Each takes at most a cell's height. If something is in the way, it stops against that. */
static bool
go_up (uint8_t pixels)
{
  const uint8_t room = enemy.y % CELL_SIZE;
  const bool is_free = pixels <= room || !is_row_barred (ROW_OF (enemy.y) - 1);

  enemy.y -= is_free ? pixels : room;
  return is_free;
}

static bool
go_down (uint8_t pixels)
{
  const uint8_t room = (uint8_t) -enemy.y % CELL_SIZE;
  const bool is_free = pixels <= room || !is_row_barred (ROW_OF (enemy.y + room + ENEMY_LINES ()));

  enemy.y += is_free ? pixels : room;
  return is_free;
}

static bool
move (uint8_t way)
{
  switch (way)
    {
    case WAY_UP:
      return go_up (pixels_due);
    case WAY_DOWN:
      return go_down (pixels_due);
    case WAY_AHEAD_UP:
      return go_ahead () && go_up (pixels_due);
    case WAY_AHEAD_DOWN:
      return go_ahead () && go_down (pixels_due);
    case WAY_FALLING:
      return go_down (enemy.moves < CELL_SIZE / GRAVITY ? enemy.moves * GRAVITY : CELL_SIZE);
    default:
      face (way == WAY_LEFT ? -1 : way == WAY_RIGHT);
      return go_ahead ();
    }
}

/* A drop to the floor is not part of the distance. */
static bool
walk_ahead (void)
{
  const uint8_t y = enemy.y;

  go_down (SINKING_PIXELS);
  if (enemy.y != y)
    {
      enemy.moves--;
      return true;
    }
  return !is_column_due
         || (cell_is_solid (column_ahead (), ROW_OF (y + ENEMY_LINES ())) && go_ahead ());
}

/* -1 or 1, or 0 if the enemy and the player share a column. */
static int8_t
side_of_player (void)
{
  if ((int8_t) (body.right - enemy.column) < 0)
    return -1;
  return (int8_t) (body.left - enemy.column) > (int8_t) ENEMY_IS_WIDE ();
}

/* From the enemy's middle to the player's. */
static int8_t
lines_to_player (void)
{
  return (int8_t) ((uint8_t) (body.top + body.bottom + 1) / 2u - GUN_Y ());
}

static uint8_t
at_most (uint8_t value, uint8_t limit)
{
  return value < limit ? value : limit;
}

static void
chase (void)
{
  const int8_t side = side_of_player ();
  const int8_t lines = lines_to_player ();

  face (side);
  if (side)
    go_ahead ();
  if (lines < 0)
    go_up (at_most (-lines, pixels_due));
  else
    go_down (at_most (lines, pixels_due));
}

static void
flee (void)
{
  face ((int8_t) -side_of_player ());
  go_ahead ();
  if (lines_to_player () < 0)
    go_down (pixels_due);
  else
    go_up (pixels_due);
}

static bool
is_player_within (uint8_t range)
{
  return IS_NEAR (enemy.column, body.left, range + ENEMY_IS_WIDE (),
                  range + (uint8_t) (body.right - body.left));
}

/* A bullet flies a column a tick, so its climb is the lines to go shared among the columns. */
static void
fire_at_player (void)
{
  const int8_t side = side_of_player ();
  const int8_t lines = lines_to_player ();
  uint8_t left = lines < 0 ? -lines : lines;
  uint8_t columns =
      side < 0 ? enemy.column - body.right : body.left - enemy.column - ENEMY_IS_WIDE ();
  int8_t climb = 0;

  face (side);
  if (!side)
    columns = 0;
  for (left += columns / 2u; climb < BULLET_CLIMB && left >= columns; left -= columns)
    climb++;
  bullet_fire (bullet_side (), (int8_t) (lines < 0 ? -climb : climb));
}

static void
fire (uint8_t aim)
{
  if (aim == AIM_PLAYER)
    fire_at_player ();
  else if (aim == AIM_UP || aim == AIM_DOWN)
    bullet_fire (0, aim == AIM_UP ? -BULLET_CLIMB : BULLET_CLIMB);
  else
    bullet_fire (FACING (), 0);
  if (aim == AIM_SPREAD)
    {
      bullet_fire (FACING (), -SPREAD_CLIMB);
      bullet_fire (FACING (), SPREAD_CLIMB);
    }
}

bool
step_take (void)
{
  static const uint8_t pixels[] = { CELL_SIZE / MOVES_A_CELL (0), CELL_SIZE / MOVES_A_CELL (1),
                                    CELL_SIZE / MOVES_A_CELL (2) };
  const uint8_t way = STEP_WAY (enemy_step.code);

  pixels_due = pixels[STEP_SPEED (enemy_step.code)];
  is_column_due = (uint8_t) (enemy.moves & (MOVES_A_CELL (STEP_SPEED (enemy_step.code)) - 1)) == 0;
  switch (STEP_ACTION (enemy_step.code))
    {
    case ACTION_MOVE:
      if (!move (way))
        return false;
      break;
    case ACTION_WALK:
      if (!walk_ahead ())
        return false;
      break;
    case ACTION_CHASE:
      if (way)
        flee ();
      else
        chase ();
      break;
    case ACTION_WAIT:
      if (way)
        return !is_player_within (enemy_step.count);
      break;
    case ACTION_FIRE:
      if (IS_ON_SCREEN (enemy.column))
        fire (way);
      return false;
    case ACTION_TURN:
      face ((int8_t) (way ? side_of_player () : -FACING ()));
      return false;
    default:
      enemy_remove ();
      return true;
    }
  return !enemy_step.count || enemy.moves != enemy_step.count;
}
