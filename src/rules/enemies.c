/* SPDX-License-Identifier: MIT */

/* Runs each enemy's routine, and settles what happens when it meets the player or a beam. */

#include <stddef.h>

#include "rules/parts.h"

/* This is the rules' busiest code. For the Z80's sake, it keeps what it works on in variables, and
 * rules most enemies out by tests that need no more than their own first bytes. */
static PER_THREAD Enemy *slot;
static PER_THREAD uint8_t slot_number; /* of that slot, from 0 */

/* The beams that can harm, ending with NULL, and each y at which an enemy might be in one. */
static PER_THREAD Beam *live_beams[MAX_BEAMS + 1], **next_beam;
static PER_THREAD uint8_t highest_beam, lowest_beam, band_top, band_lines;

#define TALLEST_LINES (CELL_SIZE + SHAPE_TALL)
#define IS_IN_BAND(y) ((uint8_t) ((y) -band_top) < band_lines)
#define MAY_BE_MET(it)                                                                             \
  ((IS_NEAR ((it).column, body.left, 1, 1) || IS_IN_BAND ((it).y)) && IS_ON_SCREEN ((it).column))

/* Half of the enemies move on each tick, which spreads the cost. */
#define HAS_MOVE() ((uint8_t) (game.clock + slot_number) & 1)

bool
enemy_meets_wall (uint8_t column, uint8_t y)
{
  SCRATCH uint8_t x, row, last;

  x = column;
  row = ROW_OF (y);
  last = ROW_OF ((uint8_t) (y - 1) + ENEMY_LINES ());
  while (!cell_is_solid (x, row))
    if (row++ == last)
      return false;
  return true;
}

void
enemy_remove (void)
{
  enemy.flags = 0;
  game.guardians -= breed->is_guardian;
}

/* No step runs on into the next, so no routine can take more than a move's time. */
static void
take_move (void)
{
  uint8_t place = enemy.flags & ENEMY_STEP;

  enemy_step = breed->routine[place];
  enemy.moves++;
  if (STEP_ACTION (enemy_step.code) == ACTION_ROAM)
    {
      roam ();
      if (!enemy_step.count || enemy.moves != enemy_step.count)
        return;
    }
  else if (step_take ())
    return;

  if (++place == breed->n_steps)
    place = 0;
  enemy.flags = (enemy.flags & ~ENEMY_STEP) | place;
  enemy.moves = 0;
}

/* Gives whether the shot kills. */
static bool
take_shot (Beam *beam)
{
  if ((uint8_t) (enemy.column + ENEMY_IS_WIDE () - beam->column)
      >= (uint8_t) (beam->length + ENEMY_IS_WIDE ()))
    return false;
  if (breed->armour && ++enemy.wounds == breed->armour)
    return true;
  armour_stop_beam (beam);
  return false;
}

static bool
is_shot_dead (void)
{
  for (next_beam = live_beams; *next_beam; next_beam++)
    {
      Beam *beam = *next_beam;

      if ((uint8_t) (beam->y - enemy.y) < ENEMY_LINES () && !beam->is_spent && take_shot (beam))
        return true;
    }
  return false;
}

static void
meet_player (void)
{
  if (!(enemy.flags & ENEMY_ALIVE))
    return;
  if (IS_IN_BAND (enemy.y) && is_shot_dead ())
    {
      game.blast_column = enemy.column;
      game.blast_y = GUN_Y () - CELL_SIZE / 2;
      game.events |= EVENT_KILL;
      score_add (breed->score);
      enemy_remove ();
    }
  else if ((uint8_t) (body.right - enemy.column)
               <= (uint8_t) (ENEMY_IS_WIDE () + body.right - body.left)
           && enemy.y <= body.bottom && (uint8_t) (enemy.y + ENEMY_LINES ()) > body.top)
    shield_harm (breed->harm, CAUSE_ENEMY + slot_number);
}

static void
attend (void)
{
  enemy = *slot;
  breed = cave->breeds + slot_number;
  enemy_shape = breed->shape;
  if (HAS_MOVE ())
    {
      boss_count ();
      take_move ();
    }
  if (MAY_BE_MET (enemy))
    meet_player ();
  *slot = enemy;
}

static void
consider (uint8_t left, Enemy *it)
{
  slot_number = cave->n_enemies - left;
  slot = it;
  if ((it->flags & ENEMY_ALIVE) && (HAS_MOVE () || MAY_BE_MET (*it)))
    attend ();
}

static void
note_live_beam (Beam *beam)
{
  const uint8_t y = beam->y;

  *next_beam++ = beam;
  if (y < highest_beam)
    highest_beam = y;
  if (y > lowest_beam)
    lowest_beam = y;
}

static void
find_live_beams (void)
{
  next_beam = live_beams;
  highest_beam = UINT8_MAX;
  lowest_beam = 0;
  for (Beam *beam = game.beams; beam != game.beams + MAX_BEAMS; beam++)
    if (beam->length && !beam->is_spent)
      note_live_beam (beam);
  *next_beam = NULL;
  if (highest_beam > lowest_beam)
    return;
  band_top = highest_beam - (TALLEST_LINES - 1);
  band_lines = lowest_beam - band_top + 1;
}

void
enemies_tick (void)
{
  SCRATCH uint8_t first_awake;
  Enemy *it = game.enemies;

  band_lines = 0;
  if (any_beam)
    find_live_beams ();
  first_awake = game.scroll - WAKING_COLUMNS;
  for (uint8_t left = cave->n_enemies; left; left--, it++)
    if ((uint8_t) (it->column - first_awake) < SCREEN_COLUMNS + 2 * WAKING_COLUMNS
        || !(it->flags & ENEMY_SLEEPS))
      consider (left, it);
}
