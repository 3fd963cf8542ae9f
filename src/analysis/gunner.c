/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/gunner.h"

#include "analysis/guides.h"

#define AIM_LINES 10
#define AIM_CELLS 17

#define SHOT_PRICE (8 * KARST_GUIDE_COLUMN)

/* More than any way within one phase. */
#define OUT_OF_SIGHT (KARST_SPOTS * KARST_GUIDE_COLUMN)

#define MOST_AIMS 512 /* that are kept */

struct KarstGunner
{
  const KarstPlan *plan;
  const KarstAtlas *atlas;
  GHashTable *aims; /* fields, by the leg, the phase and the guardian's place */
};

KarstGunner *
karst_gunner_new (const KarstPlan *plan)
{
  KarstGunner *gunner = g_new (KarstGunner, 1);

  gunner->plan = plan;
  gunner->atlas = plan->network->atlas;
  gunner->aims = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return gunner;
}

void
karst_gunner_free (KarstGunner *gunner)
{
  g_hash_table_unref (gunner->aims);
  g_free (gunner);
}

static const int32_t *
find_aim (KarstGunner *gunner, guint leg, int index, const Game *state)
{
  const KarstWiring *wiring = &gunner->atlas->wiring;
  const Enemy *enemy = &state->enemies[index];
  const Breed *breed = &wiring->level.breeds[index];
  const KarstWorld world = { karst_plan_leg (gunner->plan, leg)->held,
                             state->channels & wiring->phase_bits };
  int row = 0;

  while (row < CAVE_ROWS - 1 && !ask_is_level_with_gun (enemy, breed, row * CELL_SIZE))
    row++;

  gpointer key = GUINT_TO_POINTER ((leg * KARST_PHASES + world.phase) * KARST_SPOTS
                                   + karst_spot_at (enemy->column, row));
  int32_t *aim = g_hash_table_lookup (gunner->aims, key);

  if (aim != NULL)
    return aim;
  if (g_hash_table_size (gunner->aims) == MOST_AIMS)
    g_hash_table_remove_all (gunner->aims);
  aim = karst_guides_aim (gunner->atlas, world, enemy, breed);
  g_hash_table_insert (gunner->aims, key, aim);
  return aim;
}

int32_t
karst_gunner_measure (KarstGunner *gunner, guint leg, const Game *state)
{
  const Cave *level = &gunner->atlas->wiring.level;
  const KarstLeg *task = karst_plan_leg (gunner->plan, leg);
  const int32_t by_plan = karst_plan_measure (gunner->plan, leg, state);

  if (by_plan >= KARST_FAR || !karst_leg_is_shooting (task))
    return by_plan;
  if (task->kind == KARST_LEG_SHOOT)
    {
      const int door = karst_things_first (task->thing) - KARST_FIRST_WALL;

      return by_plan + (level->doors[door].opener - state->doors[door]) * SHOT_PRICE;
    }

  const int index = karst_things_first (task->thing) - KARST_FIRST_GUARDIAN;
  const int32_t by_sight = karst_field_measure (find_aim (gunner, leg, index, state), state);

  return (by_sight < KARST_FAR ? by_sight : OUT_OF_SIGHT + by_plan)
         + (level->breeds[index].armour - state->enemies[index].wounds) * SHOT_PRICE;
}

static bool
is_in_sights (const Game *state, uint8_t column, uint8_t y)
{
  return karst_columns_between (column, state->ship_column) <= AIM_CELLS
         && ABS (y - state->altitude) <= AIM_LINES;
}

static bool
faces_wall (const KarstGunner *gunner, const KarstLeg *leg, const Game *state)
{
  const int phase = state->channels & gunner->atlas->wiring.phase_bits;
  const int spot =
      karst_spot_at (state->ship_column, (state->altitude + CELL_SIZE / 2) / CELL_SIZE);

  return karst_things_from_doors (karst_atlas_spot (gunner->atlas, phase, spot)->hits) & leg->thing;
}

bool
karst_gunner_has_target (const KarstGunner *gunner, guint leg, const Game *state)
{
  const Cave *level = &gunner->atlas->wiring.level;

  for (int i = 0; i < level->n_enemies; i++)
    {
      const Enemy *enemy = &state->enemies[i];

      if ((enemy->flags & ENEMY_ALIVE) && level->breeds[i].armour != 0
          && is_in_sights (state, enemy->column,
                           enemy->y + (level->breeds[i].shape & SHAPE_TALL) / 2))
        return true;
    }
  return (state->boss.active && is_in_sights (state, state->boss.column, state->boss.y))
         || faces_wall (gunner, karst_plan_leg (gunner->plan, leg), state);
}
