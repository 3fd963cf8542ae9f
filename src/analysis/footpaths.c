/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/footpaths.h"

KarstFootpaths *
karst_footpaths_new (void)
{
  KarstFootpaths *paths = g_new0 (KarstFootpaths, 1);
  const KarstStand grave = { .last_arrival = KARST_NOWHERE };

  paths->stands = g_array_new (FALSE, FALSE, sizeof (KarstStand));
  paths->steps = g_array_new (FALSE, FALSE, sizeof (KarstStep));
  paths->variants = g_array_new (FALSE, FALSE, sizeof (KarstVariant));
  g_array_append_val (paths->stands, grave);
  for (int row = 0; row < CAVE_ROWS; row++)
    for (int x = 0; x < RING_PIXELS; x++)
      paths->last_at_x[row][x] = KARST_NOWHERE;
  return paths;
}

void
karst_footpaths_free (KarstFootpaths *paths)
{
  g_array_unref (paths->stands);
  g_array_unref (paths->steps);
  g_array_unref (paths->variants);
  g_free (paths);
}

static uint32_t
look_up (const KarstFootpaths *paths, const Footing *footing)
{
  const uint64_t number = ask_footing_number (footing);
  uint32_t index = paths->last_at_x[footing->pilot.y / CELL_SIZE][footing->pilot.x];

  while (index != KARST_NOWHERE && karst_footpaths_stand (paths, index)->number != number)
    index = karst_footpaths_stand (paths, index)->earlier_at_x;
  return index;
}

/* The footpaths know nothing of a door that the parked ship holds. */
uint32_t
karst_footpaths_find (const KarstFootpaths *paths, const Cave *level, const Game *state)
{
  Footing footing = ask_footing (level, state);
  const uint32_t found = look_up (paths, &footing);

  if (found != KARST_NOWHERE)
    return found;
  footing.held = 0;
  return look_up (paths, &footing);
}

static bool
is_uneventful (const KarstStep *step)
{
  return step->variant == KARST_NOWHERE && step->to != KARST_GRAVE && step->finds == 0
         && step->switches == 0 && step->checkpoint == 0 && !step->exits;
}

int
karst_footpaths_leap (const KarstFootpaths *paths, const Cave *level, Game *state, uint8_t keys)
{
  const Footing footing = ask_footing (level, state);
  const uint32_t from = footing.held == 0 ? look_up (paths, &footing) : KARST_NOWHERE;

  for (uint32_t i = 0; from != KARST_NOWHERE && i < karst_footpaths_stand (paths, from)->n_steps;
       i++)
    {
      const KarstStep *step =
          karst_footpaths_step (paths, karst_footpaths_stand (paths, from)->first_step + i);
      const Footing *end = &karst_footpaths_stand (paths, step->to)->footing;

      if (step->keys == keys && is_uneventful (step) && !end->only_boards)
        {
          state->pilot = end->pilot;
          state->pressed = end->pressed;
          return step->ticks;
        }
    }
  return 0;
}

uint32_t
karst_footpaths_add (KarstFootpaths *paths, const Footing *footing)
{
  const uint32_t known = look_up (paths, footing);

  if (known != KARST_NOWHERE)
    return known;

  uint32_t *last = &paths->last_at_x[footing->pilot.y / CELL_SIZE][footing->pilot.x];
  const KarstStand stand = {
    .footing = *footing,
    .number = ask_footing_number (footing),
    .last_arrival = KARST_NOWHERE,
    .earlier_at_x = *last,
  };

  *last = paths->stands->len;
  g_array_append_val (paths->stands, stand);
  return *last;
}

GArray *
karst_footpaths_beside_ship (const KarstFootpaths *paths, KarstCell ship)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  const int middle = RING_PIXELS + ship.column * CELL_SIZE;

  for (int x = middle - ASK_BOARDING_PIXELS; x <= middle + ASK_BOARDING_PIXELS; x++)
    for (uint32_t i = paths->last_at_x[ship.row - 1][x % RING_PIXELS]; i != KARST_NOWHERE;
         i = karst_footpaths_stand (paths, i)->earlier_at_x)
      if (ask_can_board (&karst_footpaths_stand (paths, i)->footing.pilot, ship.column,
                         ship.row * CELL_SIZE))
        g_array_append_val (found, i);
  return found;
}
