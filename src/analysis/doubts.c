/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/doubts.h"

/* How far from the body the pilot feels for walls, and for floors and ceilings. */
#define FELT_COLUMNS 1
#define FELT_ROWS    2

static bool
has_any_in (const KarstRegion *region, KarstBox box)
{
  for (int row = box.row; row < box.row + box.height; row++)
    for (int column = box.column; column < box.column + box.width; column++)
      if (karst_region_has (region, (KarstCell){ column, row }))
        return true;
  return false;
}

static KarstBox
box_round (KarstCell cell, int columns, int rows)
{
  return karst_box_grow ((KarstBox){ cell.column, cell.row, 1, 1 }, columns, rows);
}

/* A broken tile can only help the ship, but the pilot may need one gone and another left. */
static bool
pilot_feels_breakables (const KarstWiring *wiring, const KarstRegion *trodden)
{
  const Cave *level = &wiring->level;
  const Game whole = karst_wiring_shut_all (wiring);
  Game played = whole;

  if (!(wiring->phase_bits & KARST_PHASE_COURT))
    return false;
  ask_break_court (level, &played);
  for (int row = level->court.row; row < level->court.row + level->court.height; row++)
    for (int column = level->court.column; column < level->court.column + level->court.width;
         column++)
      if (ask_is_solid (level, &whole, column, row) && !ask_is_solid (level, &played, column, row)
          && has_any_in (trodden, box_round ((KarstCell){ column, row }, FELT_COLUMNS, FELT_ROWS)))
        return true;
  return false;
}

/* An edge stands for any spot of its shaft that does the same. */
static uint16_t
find_doors_shut_on_ship (const KarstNetwork *network, const KarstEdge *edge)
{
  const KarstWiring *wiring = &network->atlas->wiring;
  const KarstNode *from = karst_network_node (network, edge->from);
  const int phase = karst_network_node (network, edge->to)->phase;
  const Game before = karst_wiring_suppose (wiring, (KarstWorld){ 0, from->phase });
  const Game after = karst_wiring_suppose (wiring, (KarstWorld){ 0, phase });
  uint16_t doors = 0;

  for (int row = 0, spot = (int) from->where; row < from->n_rows; row++, spot += CAVE_COLUMNS)
    if (karst_spot_changes (karst_atlas_spot (network->atlas, from->phase, spot), from->phase,
                            phase))
      doors |= karst_wiring_doors_in (wiring, karst_spot_box (spot));
  return doors & ask_open_doors (&wiring->level, &before)
         & ~ask_open_doors (&wiring->level, &after);
}

/* A bit for each door that the player can be in while working what shuts it. */
static uint16_t
find_held_doors (const KarstNetwork *network, const KarstRegion *trodden)
{
  const KarstWiring *wiring = &network->atlas->wiring;
  uint16_t held = 0;

  for (int i = 0; i < wiring->level.n_doors; i++)
    held |= has_any_in (trodden, karst_door_box (&wiring->level.doors[i])) << i;
  for (guint k = 0; (wiring->holdable & ~held) && k < network->edges->len; k++)
    {
      const KarstEdge *edge = karst_network_edge (network, k);

      if (edge->act == KARST_ACT_SWITCH)
        held |= find_doors_shut_on_ship (network, edge);
    }
  return held & wiring->holdable;
}

/* The ship can hold two at once, from between their rows. */
static bool
has_stacked_doors (const KarstWiring *wiring, uint16_t held)
{
  for (int i = 0; i < wiring->level.n_doors; i++)
    {
      const KarstBox near = karst_box_grow (karst_door_box (&wiring->level.doors[i]), 1, 1);

      if ((held & 1 << i) && (karst_wiring_doors_in (wiring, near) & held & ~(1 << i)))
        return !wiring->level.on_foot;
    }
  return false;
}

/* A door that is held as a life ends is still open as the next begins. And a switch just above a
 * new ship does nothing to a pilot who steps out at once. */
static bool
has_odd_birth (const KarstAtlas *atlas, uint16_t held)
{
  const Cave *level = &atlas->wiring.level;

  for (int i = 0; i <= level->n_checkpoints; i++)
    {
      const int spot = karst_spot_of_ship (&atlas->births[i]);
      const KarstBox box = karst_spot_box (spot);
      const bool is_tall = level->on_foot || atlas->pad_at[spot] != KARST_NOWHERE
                           || atlas->births[i].altitude % CELL_SIZE != 0;

      if (held & karst_wiring_doors_in (&atlas->wiring, karst_box_grow (box, 1, 1 + is_tall)))
        return true;
      for (int k = 0; atlas->pad_at[spot] != KARST_NOWHERE && k < level->n_switches; k++)
        if (karst_box_has (box, (KarstCell){ level->switches[k].cell.column,
                                             level->switches[k].cell.row + 1 }))
          return true;
    }
  return false;
}

static uint8_t
find_channels_worked_on_foot (const KarstNetwork *network)
{
  g_autofree bool *walked = g_memdup2 (network->walked, network->districts->count);
  const KarstHaul found = karst_districts_walk (network->districts, walked);

  return found.switches | karst_wiring_key_channels (&network->atlas->wiring, found.things);
}

/* The parked ship holds a door that it is in, and one that the pilot holds while boarding is still
 * open for the ship's first move. */
static bool
has_odd_landing (const KarstNetwork *network, const KarstRegion *flown, uint16_t held)
{
  const KarstAtlas *atlas = network->atlas;
  const KarstWiring *wiring = &atlas->wiring;
  const uint8_t worked = find_channels_worked_on_foot (network);
  uint16_t doors = held;

  for (int i = 0; i < wiring->level.n_doors; i++)
    if (worked & 1 << wiring->level.doors[i].channel)
      doors |= wiring->shutting & 1 << i;
  for (int spot = 0; doors != 0 && spot < KARST_SPOTS; spot++)
    if (atlas->pad_at[spot] != KARST_NOWHERE && karst_region_has (flown, karst_spot_cell (spot))
        && (g_array_index (atlas->pads, KarstPad, atlas->pad_at[spot]).is_boarded_in_door
            || (doors & karst_wiring_doors_in (wiring, karst_spot_box (spot)))))
      return true;
  return false;
}

/* The cells that need not be solid, or that a ladder leads through. */
static KarstRegion
find_passages (const KarstWiring *wiring)
{
  const Cave *level = &wiring->level;
  const Game open = karst_wiring_open_all (wiring);
  KarstRegion passages;

  for (int row = 0; row < CAVE_ROWS; row++)
    for (int column = 0; column < CAVE_COLUMNS; column++)
      passages.cells[row][column] = !ask_is_solid (level, &open, column, row);
  for (const Ladder *ladder = level->ladders; ladder < level->ladders + level->n_ladders; ladder++)
    {
      const KarstRegion rungs = karst_region_box ((KarstBox){
          ladder->x / CELL_SIZE, ladder->y / CELL_SIZE, 2, ladder->tall / CELL_SIZE + 2 });

      karst_region_unite (&passages, &rungs);
    }
  return passages;
}

static void
wet_neighbours (KarstRegion *wet, const KarstRegion *passages, KarstCell cell, GArray *queue)
{
  for (int row = cell.row - 1; row <= cell.row + 1; row++)
    for (int column = cell.column - 1; column <= cell.column + 1; column++)
      {
        const KarstCell next = { (uint8_t) column, row };

        if (karst_region_has (passages, next) && !karst_region_has (wet, next))
          {
            wet->cells[next.row][next.column] = true;
            g_array_append_val (queue, next);
          }
      }
}

/* Upwards and round corners too, which is more than anything in the game can do. */
static void
flood (KarstRegion *wet, const KarstRegion *passages)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (KarstCell));

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (karst_region_has (wet, karst_spot_cell (spot)))
      wet_neighbours (wet, passages, karst_spot_cell (spot), queue);
  for (guint i = 0; i < queue->len; i++)
    wet_neighbours (wet, passages, g_array_index (queue, KarstCell, i), queue);
}

/* A life can begin in a wall, and so lead through it. */
static void
wet_births (const KarstAtlas *atlas, KarstRegion *wet)
{
  for (int i = 0; i <= atlas->wiring.level.n_checkpoints; i++)
    {
      const KarstRegion birth = karst_region_box (
          karst_box_grow (karst_spot_box (karst_spot_of_ship (&atlas->births[i])), 0, 1));

      karst_region_unite (wet, &birth);
    }
}

static KarstHaul
find_wet_goals (const KarstWiring *wiring, KarstRegion *wet)
{
  const KarstRegion passages = find_passages (wiring);
  const Berth *exit = &wiring->level.exit;
  KarstHaul goals = { 0 };

  flood (wet, &passages);
  for (int i = 0; i < wiring->level.n_workers; i++)
    if (karst_region_has (&passages, karst_wiring_thing_cell (wiring, i))
        && has_any_in (wet, box_round (karst_wiring_thing_cell (wiring, i), 1, 1)))
      goals.things |= KARST_THING (i);
  goals.exits = has_any_in (
      wet, karst_box_grow ((KarstBox){ exit->column, exit->y / CELL_SIZE, 2, 2 }, COLUMN_SLACK, 0));
  return goals;
}

KarstDoubts
karst_doubts_find (const KarstNetwork *network, const KarstRegion *flown,
                   const KarstRegion *trodden)
{
  const KarstWiring *wiring = &network->atlas->wiring;
  const bool feels_breakables = pilot_feels_breakables (wiring, trodden);
  const uint16_t held = find_held_doors (network, trodden);
  KarstRegion wet = *trodden;
  KarstDoubts doubts = {
    .is_total = (feels_breakables && (wiring->keys || wiring->cans || wiring->switched))
                || has_stacked_doors (wiring, held) || has_odd_birth (network->atlas, held)
                || has_odd_landing (network, flown, held),
  };

  if (doubts.is_total)
    {
      karst_region_unite (&wet, flown);
      wet_births (network->atlas, &wet);
    }
  if (doubts.is_total || feels_breakables)
    doubts.goals = find_wet_goals (wiring, &wet);
  doubts.goals.exits &= doubts.is_total;
  return doubts;
}

bool
karst_doubts_rule_out_enemy (const KarstNetwork *network, const KarstRegion *flown, int index)
{
  const KarstAtlas *atlas = network->atlas;
  const Enemy *enemy = &atlas->wiring.level.enemies[index];
  const int shape = atlas->wiring.level.breeds[index].shape;
  const int top = enemy->y / CELL_SIZE;
  const int bottom = (enemy->y + (shape & SHAPE_TALL) + CELL_SIZE - 1) / CELL_SIZE;
  KarstRegion wet = karst_region_box (
      (KarstBox){ enemy->column, top, 1 + (shape & SHAPE_WIDE), bottom - top + 1 });
  KarstRegion passages = { 0 };

  for (KarstPhases left = network->phases; left != 0; left &= left - 1)
    for (int spot = 0; spot < KARST_SPOTS; spot++)
      passages.cells[spot / CAVE_COLUMNS][spot % CAVE_COLUMNS] |=
          !(karst_atlas_spot (atlas, karst_things_first (left), spot)->flags & KARST_SPOT_SOLID);
  flood (&wet, &passages);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (karst_region_has (&wet, karst_spot_cell (spot))
        && has_any_in (flown, box_round (karst_spot_cell (spot), 1, 1)))
      return false;
  return true;
}
