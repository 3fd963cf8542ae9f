/* SPDX-License-Identifier: MIT */

/* Runs each enemy's routine, and settles what happens when it meets the player or a beam. */

#include "rules/parts.h"

static PER_THREAD Enemy *slot;

bool
enemy_meets_wall (uint8_t column, uint8_t y)
{
  const uint8_t last = ROW_OF (y + ENEMY_LINES () - 1);

  for (uint8_t row = ROW_OF (y); row <= last; row++)
    if (cell_is_solid (column, row))
      return true;
  return false;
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

static bool
is_shot_dead (void)
{
  for (Beam *beam = game.beams; beam != game.beams + MAX_BEAMS; beam++)
    {
      if (!beam->length || (uint8_t) (beam->y - enemy.y) >= ENEMY_LINES () || beam->is_spent
          || (uint8_t) (enemy.column + ENEMY_IS_WIDE () - beam->column)
                 >= (uint8_t) (beam->length + ENEMY_IS_WIDE ()))
        continue;
      if (breed->armour && ++enemy.wounds == breed->armour)
        return true;
      armour_stop_beam (beam);
    }
  return false;
}

static bool
touches_player (void)
{
  return (uint8_t) (body.right - enemy.column)
             <= (uint8_t) (ENEMY_IS_WIDE () + body.right - body.left)
         && enemy.y <= body.bottom && (uint8_t) (enemy.y + ENEMY_LINES ()) > body.top;
}

static void
meet_player (uint8_t index)
{
  if (any_beam && is_shot_dead ())
    {
      game.blast_column = enemy.column;
      game.blast_y = GUN_Y () - CELL_SIZE / 2;
      game.events |= EVENT_KILL;
      score_add (breed->score);
      enemy_remove ();
    }
  else if (touches_player ())
    shield_harm (breed->harm, CAUSE_ENEMY + index);
}

/* Half of the enemies move on each tick, which spreads the cost. */
static void
attend (uint8_t index)
{
  enemy = *slot;
  breed = cave->breeds + index;
  enemy_shape = breed->shape;
  if ((uint8_t) (game.clock + index) & 1)
    {
      boss_count ();
      take_move ();
    }
  if ((enemy.flags & ENEMY_ALIVE) && IS_ON_SCREEN (enemy.column))
    meet_player (index);
  *slot = enemy;
}

/* Between its moves, an enemy matters only if a beam or the player may be on it. */
void
enemies_tick (void)
{
  slot = game.enemies;
  for (uint8_t i = 0; i != cave->n_enemies; i++, slot++)
    {
      const uint8_t flags = slot->flags;
      uint8_t x;

      if (!(flags & ENEMY_ALIVE))
        continue;
      x = slot->column - game.scroll;
      if ((uint8_t) (game.clock + i) & 1
              ? !(flags & ENEMY_SLEEPS)
                    || IS_NEAR (x, 0, WAKING_COLUMNS, SCREEN_COLUMNS - 1 + WAKING_COLUMNS)
              : x < SCREEN_COLUMNS && (any_beam || IS_NEAR (slot->column, body.left, 1, 1)))
        attend (i);
    }
}
