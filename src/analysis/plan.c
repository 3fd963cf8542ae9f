/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/plan.h"

static void
clear_leg (gpointer data)
{
  KarstLeg *leg = data;

  g_free (leg->need);
  g_free (leg->guide);
}

KarstPlan *
karst_plan_new (const KarstNetwork *network)
{
  KarstPlan *plan = g_new (KarstPlan, 1);

  plan->network = network;
  plan->legs = g_array_new (FALSE, FALSE, sizeof (KarstLeg));
  g_array_set_clear_func (plan->legs, clear_leg);
  return plan;
}

void
karst_plan_free (KarstPlan *plan)
{
  g_array_unref (plan->legs);
  g_free (plan);
}

static int
get_phase (const KarstAtlas *atlas, const Game *state)
{
  return state->channels & atlas->wiring.phase_bits;
}

static bool
has_range (const KarstAtlas *atlas, const KarstLeg *leg, const Game *state)
{
  const int rank = atlas->wiring.ranks[get_phase (atlas, state)];

  return ask_range (state) >= (leg->is_on_foot
                                   ? leg->need_at_end
                                   : leg->need[rank * KARST_SPOTS + karst_spot_of_ship (state)]);
}

/* A station gives nothing until a whole unit is missing, so it may take more than getting there. */
static bool
has_filled_up (const KarstAtlas *atlas, const KarstLeg *leg, const Game *state)
{
  const int spot = karst_spot_of_ship (state);

  return state->fuel == atlas->wiring.level.tank
         && karst_columns_between (spot, leg->spot) <= 2 * COLUMN_SLACK
         && has_range (atlas, leg + 1, state);
}

static bool
is_done (const KarstAtlas *atlas, const KarstLeg *leg, const Game *state)
{
  const bool is_in_phase = get_phase (atlas, state) == leg->phase;

  switch (leg->kind)
    {
    case KARST_LEG_TAKE:
    case KARST_LEG_SHOOT:
    case KARST_LEG_HUNT:
      return karst_wiring_read (&atlas->wiring, state).things & leg->thing;
    case KARST_LEG_REFILL:
      return has_filled_up (atlas, leg, state);
    case KARST_LEG_CHECKPOINT:
      return state->checkpoint == leg->checkpoint;
    case KARST_LEG_LAND:
      return ask_is_on_foot (state) && karst_spot_of_ship (state) == leg->spot;
    case KARST_LEG_BOARD:
      return state->mode == MODE_SHIP && is_in_phase;
    case KARST_LEG_DOCK:
      return state->mode == MODE_COURT && is_in_phase;
    case KARST_LEG_DIE:
      return state->mode == MODE_DYING && is_in_phase && state->checkpoint == leg->checkpoint;
    case KARST_LEG_EXIT:
      return false;
    }
  g_assert_not_reached ();
}

/* A level can be won before its plan is done: the way to a refill may lead through the exit. */
guint
karst_plan_pass_legs (const KarstPlan *plan, guint index, const Game *state)
{
  if (state->mode == MODE_WON)
    return plan->legs->len;
  while (index < plan->legs->len
         && is_done (plan->network->atlas, karst_plan_leg (plan, index), state))
    index++;
  return index;
}

int32_t
karst_field_measure (const int32_t *field, const Game *state)
{
  const int spot = karst_spot_of_ship (state), below = state->altitude % CELL_SIZE;
  const int32_t by_upper_row = field[spot] + below * KARST_GUIDE_PIXEL;
  const int32_t by_lower_row =
      below > 0 ? field[spot + CAVE_COLUMNS] + (CELL_SIZE - below) * KARST_GUIDE_PIXEL : KARST_FAR;

  return MIN (MIN (by_upper_row, by_lower_row), KARST_FAR);
}

int32_t
karst_plan_measure (const KarstPlan *plan, guint index, const Game *state)
{
  const KarstAtlas *atlas = plan->network->atlas;
  const KarstLeg *leg = karst_plan_leg (plan, index);
  const size_t rank = atlas->wiring.ranks[get_phase (atlas, state)];

  if (state->mode == MODE_DYING || ask_is_on_foot (state) != leg->is_on_foot
      || !has_range (atlas, leg, state))
    return KARST_FAR;
  if (!leg->is_on_foot)
    return karst_field_measure (leg->guide + rank * KARST_SPOTS, state);

  const uint32_t stand = karst_footpaths_find (atlas->paths, &atlas->wiring.level, state);

  return stand != KARST_NOWHERE ? leg->guide[rank * atlas->paths->stands->len + stand] : KARST_FAR;
}
