/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/breed.h"

#include <glib.h>

#define SAME(a, b) G_STATIC_ASSERT ((int) (a) == (int) (b))

SAME (KARST_MAX_STEPS, MAX_STEPS);
SAME (KARST_DIRECTION_AHEAD, WAY_AHEAD);
SAME (KARST_DIRECTION_LEFT, WAY_LEFT);
SAME (KARST_DIRECTION_UP, WAY_UP);
SAME (KARST_DIRECTION_AHEAD_UP, WAY_AHEAD_UP);
SAME (KARST_N_DIRECTIONS, WAY_FALLING);
SAME (KARST_AIM_PLAYER, AIM_PLAYER);
SAME (KARST_AIM_UP, AIM_UP);
SAME (KARST_AIM_SPREAD, AIM_SPREAD);
SAME (KARST_TURN_TO_PLAYER, true);

static Step
pack_step (KarstRoutineStep step)
{
  const uint8_t moves = step.count * MOVES_A_CELL (step.speed);

  switch ((KarstAction) step.action)
    {
    case KARST_ACTION_ROAM:
      return (Step){ STEP_CODE (ACTION_ROAM, step.way, 0), step.count };
    case KARST_ACTION_MOVE:
      return (Step){ STEP_CODE (ACTION_MOVE, step.way, step.speed), moves };
    case KARST_ACTION_WALK:
      return (Step){ STEP_CODE (ACTION_WALK, 0, step.speed), moves };
    case KARST_ACTION_CHASE:
    case KARST_ACTION_FLEE:
      return (Step){ STEP_CODE (ACTION_CHASE, step.action == KARST_ACTION_FLEE, step.speed),
                     step.count };
    case KARST_ACTION_FALL:
      return (Step){ STEP_CODE (ACTION_MOVE, WAY_FALLING, 0), 0 };
    case KARST_ACTION_WAIT:
    case KARST_ACTION_LURK:
      return (Step){ STEP_CODE (ACTION_WAIT, step.action == KARST_ACTION_LURK, 0), step.count };
    case KARST_ACTION_FIRE:
      return (Step){ STEP_CODE (ACTION_FIRE, step.way, 0), 0 };
    case KARST_ACTION_TURN:
      return (Step){ STEP_CODE (ACTION_TURN, step.way, 0), 0 };
    case KARST_ACTION_VANISH:
      return (Step){ STEP_CODE (ACTION_VANISH, 0, 0), 0 };
    case KARST_N_ACTIONS:
      break;
    }
  g_assert_not_reached ();
}

Breed
karst_breed_make (const KarstArt *art, int index)
{
  static const uint8_t shapes[] = { 0, SHAPE_WIDE, SHAPE_WIDE | SHAPE_TALL };
  static const KarstRoutineStep wait_for_ever = { .action = KARST_ACTION_WAIT };
  const KarstEnemyType *type = &art->enemy_types[index];
  Breed breed = {
    .score = type->score,
    .shape = shapes[type->size],
    .armour = type->armour,
    .harm = type->harm,
    .type = index,
    .is_guardian = type->guardian,
    .n_steps = MAX (type->n_steps, 1),
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (shapes) == KARST_N_SIZES);
  for (int i = 0; i < breed.n_steps; i++)
    breed.routine[i] = pack_step (i < type->n_steps ? type->routine[i] : wait_for_ever);
  return breed;
}
