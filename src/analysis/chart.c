/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/chart.h"

#include <string.h>

/* So a ship between two rows that is near enough to a station is still so on one of them. */
G_STATIC_ASSERT (2 * STATION_SLACK == CELL_SIZE);
G_STATIC_ASSERT (1 << KARST_RIGHT == KEY_RIGHT && 1 << KARST_LEFT == KEY_LEFT
                 && 1 << KARST_DOWN == KEY_DOWN && 1 << KARST_UP == KEY_UP);
G_STATIC_ASSERT (KARST_FIRST_WALL <= 32);

/* How far from the ship a cell can make a difference to it. */
#define FELT_COLUMNS 1
#define FELT_ROWS    2

#define WIDEST_GAP 12 /* columns, to an enemy that is to be shot */

/* The level in one phase. */
typedef struct
{
  const KarstWiring *wiring;
  KarstCharts *charts;
  int phase;
  Game open;               /* with every wall gone */
  Game but_for[MAX_DOORS]; /* and with all gone but one */
  Game shut;               /* with every door shut, and the court not played */
} Surveyor;

static uint32_t
list_finds (const KarstWiring *wiring, const Surroundings *found)
{
  return (found->workers | found->finds.pickups << KARST_FIRST_PICKUP)
         & (wiring->workers | wiring->keys | wiring->cans);
}

static KarstSpotFacts
read_spot (const KarstWiring *wiring, const Game *state, int spot)
{
  const Cave *level = &wiring->level;
  const KarstCell cell = karst_spot_cell (spot);
  const Surroundings found = ask_ship (level, state, cell.column, cell.row * CELL_SIZE);
  const uint32_t finds = list_finds (wiring, &found);

  return (KarstSpotFacts){
    .finds = finds,
    .sure_finds = finds,
    .moves = found.moves,
    .flags = (found.refills ? KARST_SPOT_STATION : 0) | (found.docks ? KARST_SPOT_DOCK : 0)
             | (found.exits ? KARST_SPOT_EXIT : 0) | (found.can_land ? KARST_SPOT_PAD : 0)
             | (found.is_solid ? KARST_SPOT_SOLID : 0),
    .switches = ask_switch_channels (level, found.finds.switches),
    .keys = karst_wiring_key_channels (wiring, finds),
    .checkpoints = 1 << found.finds.checkpoint >> 1,
    .sure_checkpoint = found.finds.checkpoint,
  };
}

/* A door never shuts on the ship, so one that it can hold counts as open while it is in it. */
static const Game *
hold_doors (const KarstWiring *wiring, const Game *state, int spot, Game *holding)
{
  const uint16_t held =
      wiring->holdable != 0
          ? wiring->holdable & karst_wiring_doors_in (wiring, karst_spot_box (spot))
          : 0;

  if (held == 0)
    return state;
  *holding = *state;
  ask_force_doors (&wiring->level, holding, ask_open_doors (&wiring->level, state) | held);
  return holding;
}

static KarstSpotFacts
try_spot (const Surveyor *surveyor, const Game *state, int spot)
{
  const KarstCell cell = karst_spot_cell (spot);
  Game holding;
  const Game *held = hold_doors (surveyor->wiring, state, spot, &holding);
  KarstSpotFacts found = read_spot (surveyor->wiring, held, spot);

  if (held != state)
    found.flags |= KARST_SPOT_DOORWAY;
  if (found.flags & KARST_SPOT_PAD)
    surveyor->charts->landings[spot] =
        ask_landing (&surveyor->wiring->level, held, cell.column, cell.row * CELL_SIZE);
  return found;
}

static void
weigh_wall (KarstSpotFacts *spot, const KarstSpotFacts *with_wall, int door)
{
  for (KarstWay way = 0; way < KARST_N_WAYS; way++)
    if (spot->moves & ~with_wall->moves & 1 << way)
      spot->barriers[way] |= 1 << door;
  if (spot->finds != 0 && with_wall->finds == 0)
    spot->screens |= 1 << door;
  spot->flags |= with_wall->flags & KARST_SPOT_PAD;
}

static KarstSpotFacts
chart_spot (const Surveyor *surveyor, int spot, KarstWorld near)
{
  KarstSpotFacts found = try_spot (surveyor, &surveyor->open, spot);

  for (KarstThings walls = near.things; walls != 0; walls &= walls - 1)
    {
      const int door = karst_things_first (walls) - KARST_FIRST_WALL;
      const KarstSpotFacts with_wall = try_spot (surveyor, &surveyor->but_for[door], spot);

      weigh_wall (&found, &with_wall, door);
    }
  if (found.finds != 0)
    found.sure_finds = read_spot (surveyor->wiring, &surveyor->shut, spot).finds;
  return found;
}

static void
chart_hits (const Surveyor *surveyor, KarstSpotFacts *chart, int door)
{
  const Cave *level = &surveyor->wiring->level;
  const KarstBox box = karst_box_grow (karst_door_box (&level->doors[door]), ASK_SHOT_COLUMNS, 0);

  for (int row = box.row; row < MIN (box.row + box.height, CAVE_ROWS); row++)
    for (int column = box.column; column < box.column + box.width; column++)
      {
        const int spot = karst_spot_at (column, row);
        Game holding;
        const Game *state = hold_doors (surveyor->wiring, &surveyor->but_for[door], spot, &holding);

        chart[spot].hits |= ask_shots (level, state, (uint8_t) column, row * CELL_SIZE);
      }
}

/* A ship is between two rows as it dips into the next, and so can work what is there and hold a
 * door in its own. One that starts in a wall cannot come back from the next row, but can dip far
 * enough to do nearly anything there. What it can reach goes by its upper row. */
static void
add_dip (KarstSpotFacts *spot, const KarstSpotFacts *next, KarstWay way)
{
  const KarstWay back = karst_way_back (way);

  spot->switches |= next->switches;
  spot->keys |= way == KARST_UP ? next->keys : 0;
  if ((next->moves & 1 << back) && next->barriers[back] == 0)
    return;

  spot->flags |= next->flags & (KARST_SPOT_DOCK | KARST_SPOT_STATION);
  spot->checkpoints |= next->checkpoints;
  spot->hits |= next->hits;
  if (way == KARST_UP && next->finds != 0)
    {
      spot->finds |= next->finds;
      spot->screens = 0;
    }
}

static void
add_dips (KarstSpotFacts *chart)
{
  g_autofree KarstSpotFacts *plain = g_memdup2 (chart, KARST_SPOTS * sizeof *chart);

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    for (KarstWay way = KARST_DOWN; way <= KARST_UP; way++)
      if (plain[spot].moves & 1 << way)
        add_dip (&chart[spot], &plain[karst_spot_beside (spot, way)], way);
}

/* Far from doors, a spot is as it was in an earlier phase. */
static void
chart_phase (Surveyor *surveyor, const KarstWorld *near)
{
  const KarstWiring *wiring = surveyor->wiring;
  const int phase = surveyor->phase;
  KarstSpotFacts **by_phase = surveyor->charts->by_phase;

  surveyor->open = karst_wiring_suppose (wiring, (KarstWorld){ wiring->walls, phase });
  for (KarstThings walls = wiring->walls; walls != 0; walls &= walls - 1)
    surveyor->but_for[karst_things_first (walls) - KARST_FIRST_WALL] =
        karst_wiring_suppose (wiring, (KarstWorld){ wiring->walls & ~(walls & -walls), phase });

  by_phase[phase] = g_new (KarstSpotFacts, KARST_SPOTS);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      const int earlier = phase & near[spot].phase;

      by_phase[phase][spot] =
          earlier != phase ? by_phase[earlier][spot] : chart_spot (surveyor, spot, near[spot]);
      by_phase[phase][spot].hits = 0;
    }
  for (KarstThings walls = wiring->walls; walls != 0; walls &= walls - 1)
    chart_hits (surveyor, by_phase[phase], karst_things_first (walls) - KARST_FIRST_WALL);
}

static void
finish_phase (KarstCharts *charts, int phase)
{
  KarstSpotFacts *chart = charts->by_phase[phase];

  add_dips (chart);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      if (chart[spot].flags & KARST_SPOT_PAD)
        charts->pads[spot] |= 1U << phase;
      charts->works_doors[spot] |= chart[spot].switches || chart[spot].keys;
    }
}

KarstCharts *
karst_charts_new (const KarstWiring *wiring, const KarstDeadline *deadline)
{
  g_autoptr (KarstCharts) charts = g_new0 (KarstCharts, 1);
  g_autofree KarstWorld *near = g_new (KarstWorld, KARST_SPOTS);
  Surveyor surveyor = { .wiring = wiring,
                        .charts = charts,
                        .shut = karst_wiring_shut_all (wiring) };

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      const KarstBox felt = karst_box_grow (karst_spot_box (spot), FELT_COLUMNS, FELT_ROWS);

      near[spot] = karst_wiring_near (wiring, karst_wiring_doors_in (wiring, felt), felt);
    }
  for (int rank = 0; rank < wiring->n_phases; rank++)
    {
      if (karst_deadline_has_passed (deadline))
        return NULL;
      surveyor.phase = wiring->phases[rank];
      chart_phase (&surveyor, near);
    }
  for (int rank = 0; rank < wiring->n_phases; rank++)
    finish_phase (charts, wiring->phases[rank]);
  return g_steal_pointer (&charts);
}

void
karst_charts_free (KarstCharts *charts)
{
  for (int phase = 0; phase < KARST_PHASES; phase++)
    g_free (charts->by_phase[phase]);
  g_free (charts);
}

KarstSpotFacts *
karst_chart_new (const KarstWiring *wiring, const Game *state)
{
  KarstSpotFacts *chart = g_new (KarstSpotFacts, KARST_SPOTS);

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    chart[spot] = read_spot (wiring, state, spot);
  return chart;
}

bool
karst_chart_flood (const KarstSpotFacts *chart, uint16_t walls, bool reached[KARST_SPOTS])
{
  uint16_t queue[KARST_SPOTS];
  int length = 0;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (reached[spot])
      queue[length++] = spot;

  const int n_known = length;

  for (int i = 0; i < length; i++)
    for (KarstWay way = 0; way < KARST_N_WAYS; way++)
      {
        const KarstSpotFacts *from = &chart[queue[i]];
        const int next = karst_spot_beside (queue[i], way);

        if ((from->moves & 1 << way) && !(from->barriers[way] & ~walls) && !reached[next])
          {
            reached[next] = true;
            queue[length++] = next;
          }
      }
  return length > n_known;
}

/* From @edge, the enemy's column on this @side of it. */
static bool
look_along (const KarstSpotFacts *chart, KarstCell edge, int side, int8_t gaps[KARST_SPOTS])
{
  bool any = false;

  for (int gap = 0; gap <= WIDEST_GAP; gap++)
    {
      const int nose = edge.column + side * (gap + 1);
      const int spot = karst_spot_at (MIN (nose, nose + side), edge.row);

      if ((chart[karst_spot_at (nose, edge.row)].flags
           | chart[karst_spot_at (nose + side, edge.row)].flags)
          & KARST_SPOT_SOLID)
        break;
      gaps[spot] = (int8_t) gap;
      any = true;
    }
  return any;
}

bool
karst_chart_find_sights (const KarstSpotFacts *chart, const Enemy *enemy, const Breed *breed,
                         int8_t gaps[KARST_SPOTS])
{
  const int right = enemy->column + (breed->shape & SHAPE_WIDE);
  bool any = false;

  memset (gaps, -1, KARST_SPOTS);
  for (int row = 0; row < CAVE_ROWS; row++)
    if (ask_is_level_with_gun (enemy, breed, row * CELL_SIZE))
      {
        any |= look_along (chart, (KarstCell){ enemy->column, row }, -1, gaps);
        any |= look_along (chart, (KarstCell){ right, row }, 1, gaps);
      }
  return any;
}
