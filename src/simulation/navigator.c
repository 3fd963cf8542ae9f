/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/navigator.h"

#include <string.h>

#include "analysis/guides.h"
#include "simulation/memo.h"

#define FUEL_LEVELS 6  /* that plans tell apart */
#define MOST_TRIES  16 /* at a plan */

struct KarstNavigator
{
  const Cave *level;
  Game start;
  const KarstDeadline *deadline;
  KarstMemo *atlases; /* by the broken tiles */
  KarstMemo *courses; /* by Position */
  KarstMemo *detours; /* by Detour */
};

/* These two are keys, and so have no padding. */
typedef struct
{
  const KarstAtlas *atlas;
  KarstThings things;
  uint32_t place; /* the top of the ship's shaft, or the first stand of the pilot's area */
  uint16_t fuel;
  uint8_t phase;
  uint8_t checkpoint;
} Position;

typedef struct
{
  const KarstNetwork *network;
  KarstThings walls; /* that are gone */
  KarstThings can;   /* or none, for a station */
  int64_t column;
} Detour;

static gpointer
make_atlas (gconstpointer broken, gpointer data)
{
  const KarstNavigator *navigator = data;
  Game state = navigator->start;

  memcpy (state.broken, broken, sizeof state.broken);
  return karst_atlas_new (navigator->level, &state, navigator->deadline);
}

static Game
suppose (const Cave *level, const Position *position)
{
  const KarstAtlas *atlas = position->atlas;
  const Game world =
      karst_wiring_suppose (&atlas->wiring, (KarstWorld){ position->things, position->phase });
  Game state = ask_new_life (level, &world, position->checkpoint);

  if (!level->on_foot)
    {
      state.ship_column = karst_spot_cell ((int) position->place).column;
      state.altitude = karst_spot_cell ((int) position->place).row * CELL_SIZE;
      state.fuel = position->fuel;
    }
  else if (position->place != KARST_NOWHERE)
    {
      const Footing *footing = &karst_footpaths_stand (atlas->paths, position->place)->footing;

      state.pilot = footing->pilot;
      state.pressed = footing->pressed;
    }
  return state;
}

static gpointer
make_course (gconstpointer key, gpointer data)
{
  const KarstNavigator *navigator = data;
  const Position *position = key;
  const Game state = suppose (navigator->level, position);
  KarstCourse *course = g_new0 (KarstCourse, 1);

  course->planner = karst_planner_new (position->atlas, &state, false, navigator->deadline);
  if (course->planner == NULL && position->fuel == navigator->level->tank)
    course->planner = karst_planner_new (position->atlas, &state, true, navigator->deadline);
  for (int variety = 0; course->planner != NULL && course->plan == NULL && variety < MOST_TRIES;
       variety++)
    course->plan = karst_planner_plan (course->planner, variety, navigator->deadline);
  if (course->plan != NULL)
    karst_guides_keep_clear (course->plan);
  return course;
}

static void
free_course (gpointer data)
{
  KarstCourse *course = data;

  g_clear_pointer (&course->plan, karst_plan_free);
  g_clear_pointer (&course->planner, karst_planner_free);
  g_free (course);
}

static gpointer
make_detour (gconstpointer key, gpointer data)
{
  const Detour *detour = key;
  const KarstDeadline never = karst_deadline_never (NULL);
  const KarstLeg leg = {
    .kind = detour->can != 0 ? KARST_LEG_TAKE : KARST_LEG_REFILL,
    .thing = detour->can,
    .held = detour->walls,
    .spot = karst_spot_at ((int) detour->column, 0),
  };
  KarstPlan *plan = karst_plan_new (detour->network);

  g_array_append_val (plan->legs, leg);
  karst_guides_measure (plan, &never);
  karst_guides_keep_clear (plan);
  return plan;
}

KarstNavigator *
karst_navigator_new (const Cave *level, const Game *start, const KarstDeadline *deadline)
{
  KarstNavigator *navigator = g_new (KarstNavigator, 1);

  *navigator = (KarstNavigator){
    level,
    *start,
    deadline,
    karst_memo_new (sizeof start->broken, make_atlas, navigator, (GDestroyNotify) karst_atlas_free),
    karst_memo_new (sizeof (Position), make_course, navigator, free_course),
    karst_memo_new (sizeof (Detour), make_detour, NULL, (GDestroyNotify) karst_plan_free),
  };
  return navigator;
}

void
karst_navigator_free (KarstNavigator *navigator)
{
  karst_memo_free (navigator->detours);
  karst_memo_free (navigator->courses);
  karst_memo_free (navigator->atlases);
  g_free (navigator);
}

static uint32_t
find_shaft (const KarstAtlas *atlas, int phase, const Game *state)
{
  int spot = karst_spot_of_ship (state);

  while (spot >= CAVE_COLUMNS && karst_atlas_can_move (atlas, phase, spot, KARST_UP)
         && karst_atlas_spot (atlas, phase, spot)->barriers[KARST_UP] == 0
         && karst_atlas_can_move (atlas, phase, spot - CAVE_COLUMNS, KARST_DOWN))
    spot -= CAVE_COLUMNS;
  return spot;
}

static uint32_t
find_area (const KarstAtlas *atlas, const Game *state)
{
  const uint32_t stand = karst_footpaths_find (atlas->paths, &atlas->wiring.level, state);
  uint32_t first = 0;

  if (stand == KARST_NOWHERE)
    return KARST_NOWHERE;
  while (atlas->areas->of_stand[first] != atlas->areas->of_stand[stand])
    first++;
  return first;
}

static int
round_fuel_down (int fuel, int tank)
{
  const int step = MAX (tank / FUEL_LEVELS, 1);

  return fuel == tank ? tank : fuel / step * step;
}

const KarstCourse *
karst_navigator_plan (KarstNavigator *navigator, const Game *state, bool minds_fuel)
{
  static const KarstCourse none = { NULL, NULL };
  const Cave *level = navigator->level;
  const KarstAtlas *atlas = karst_memo_get (navigator->atlases, state->broken);

  if (atlas == NULL)
    return &none;

  const KarstWiring *wiring = &atlas->wiring;
  const KarstWorld world = karst_wiring_read (wiring, state);
  const Position position = {
    .atlas = atlas,
    .things = world.things
              & (wiring->workers | wiring->keys | wiring->cans | wiring->walls | wiring->guardians),
    .place = level->on_foot ? find_area (atlas, state) : find_shaft (atlas, world.phase, state),
    .fuel = minds_fuel ? round_fuel_down (state->fuel, level->tank) : level->tank,
    .phase = world.phase,
    .checkpoint = state->checkpoint,
  };

  return karst_memo_get (navigator->courses, &position);
}

const KarstPlan *
karst_navigator_find_fuel (KarstNavigator *navigator, const KarstPlan *plan, const Game *state)
{
  const Cave *level = navigator->level;
  const KarstWiring *wiring = &plan->network->atlas->wiring;
  const KarstThings held = karst_wiring_read (wiring, state).things, walls = held & wiring->walls;
  Detour detours[MAX_STATIONS + MAX_PICKUPS];
  int n_detours = 0;
  const KarstPlan *nearest = NULL;
  int32_t least = KARST_FAR;

  for (int i = 0; i < level->n_stations && state->fuel < level->tank; i++)
    detours[n_detours++] = (Detour){ plan->network, walls, 0, level->stations[i].column };
  for (KarstThings left = wiring->cans & ~held; left != 0; left &= left - 1)
    detours[n_detours++] =
        (Detour){ plan->network, walls, left & -left,
                  karst_wiring_thing_cell (wiring, karst_things_first (left)).column };

  for (int i = 0; i < n_detours; i++)
    {
      if (karst_columns_between ((int) detours[i].column, state->ship_column)
          > ask_range (state) + SHIP_COLUMNS)
        continue;

      const KarstPlan *detour = karst_memo_get (navigator->detours, &detours[i]);
      const int32_t distance = karst_plan_measure (detour, 0, state);

      nearest = distance < least ? detour : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}
