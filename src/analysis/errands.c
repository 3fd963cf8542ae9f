/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Dijkstra's algorithm, which comes to a node again only with more fuel, or more cans
 * taken or walls shot, which some edges need. */

#include "analysis/errands.h"

#include "analysis/heap.h"

/* The pilot is slow and dodges badly, so a trip is for what the ship cannot do, from the nearest
 * pad. A game in the court, or a death, is the last resort. */
static const int prices[] = {
  [KARST_ACT_FLY] = 4,     [KARST_ACT_MOVE] = 1,          [KARST_ACT_TAKE] = 1,
  [KARST_ACT_SWITCH] = 16, [KARST_ACT_CHECKPOINT] = 1,    [KARST_ACT_REFILL] = 64,
  [KARST_ACT_SHOOT] = 16,  [KARST_ACT_HUNT] = 1,          [KARST_ACT_DOCK] = 100000,
  [KARST_ACT_TRIP] = 2000, [KARST_ACT_LAST_TRIP] = 20000, [KARST_ACT_DIE] = 20000,
  [KARST_ACT_EXIT] = 1,
};

G_STATIC_ASSERT (G_N_ELEMENTS (prices) == KARST_ACT_EXIT + 1);

#define WALKING_PRICE 24  /* a column */
#define MOST_NOISE    256 /* added at random to the price of a task */

/* Workers who are this much further from a pad than the nearest are left for another trip. */
#define TRIP_COLUMNS 16

typedef struct
{
  KarstWaypoint at;
  uint32_t parent;
  int price;
  bool is_goal;
} Label;

/* The best that a node has been left with, for one page of the needs. */
typedef struct
{
  int range;
  KarstThings means;
  int n_means;
} Record;

typedef struct
{
  const KarstErrand *errand;
  const KarstWiring *wiring;
  int full;
  GArray *labels;
  GArray *heap;
  GHashTable *records; /* by page, each an array by node */
} Runner;

static int
walk_to (const Runner *runner, int column, KarstThings thing)
{
  return karst_columns_between (
      column, karst_wiring_thing_cell (runner->wiring, karst_things_first (thing)).column);
}

static int
walk_to_furthest (const Runner *runner, int column, KarstThings things)
{
  int furthest = 0;

  for (; things != 0; things &= things - 1)
    furthest = MAX (furthest, walk_to (runner, column, things));
  return furthest;
}

static int
walk_to_opener (const Runner *runner, int column, int channels)
{
  const Cave *level = &runner->wiring->level;
  int nearest = CAVE_COLUMNS / 2;

  for (int i = 0; i < level->n_switches; i++)
    if (channels & 1 << level->switches[i].channel)
      nearest = MIN (nearest, karst_columns_between (column, level->switches[i].cell.column));
  for (KarstThings keys = runner->wiring->keys; keys != 0; keys &= keys - 1)
    if (channels & karst_wiring_key_channels (runner->wiring, keys & -keys))
      nearest = MIN (nearest, walk_to (runner, column, keys));
  return channels != 0 ? nearest : 0;
}

static bool
is_trip (const KarstEdge *edge)
{
  return edge->act == KARST_ACT_TRIP || edge->act == KARST_ACT_LAST_TRIP;
}

static int
price_edge (const Runner *runner, const KarstEdge *edge, KarstThings gains)
{
  const KarstErrand *errand = runner->errand;
  int price = prices[edge->act];

  if (runner->wiring->level.on_foot)
    price += WALKING_PRICE * walk_to_furthest (runner, errand->column, gains);
  else if (is_trip (edge))
    {
      const int changes = karst_network_node (errand->network, edge->from)->phase
                          ^ karst_network_node (errand->network, edge->to)->phase;

      price += WALKING_PRICE
               * MAX (walk_to_furthest (runner, edge->spot, gains),
                      walk_to_opener (runner, edge->spot, changes));
    }
  if (errand->random != NULL && edge->act > KARST_ACT_MOVE)
    price += g_rand_int_range (errand->random, 0, MOST_NOISE);
  return price;
}

static Record *
find_record (const Runner *runner, const KarstWaypoint *at)
{
  gpointer page = GUINT_TO_POINTER (karst_ledger_find_page (runner->errand->needs, at->things));
  Record *records = g_hash_table_lookup (runner->records, page);

  if (records == NULL)
    {
      records = g_new0 (Record, runner->errand->network->n_nodes);
      g_hash_table_insert (runner->records, page, records);
    }
  return &records[at->node];
}

/* A record's range is one more than the waypoint's, so that an empty one is beaten by any. */
static bool
beats (const Runner *runner, const KarstWaypoint *at, const Record *record)
{
  const KarstThings means = at->things & (runner->wiring->walls | runner->wiring->cans);

  return at->range >= record->range || (means & ~record->means)
         || karst_things_count (means) > record->n_means;
}

static bool
set_record (const Runner *runner, const KarstWaypoint *at)
{
  Record *record = find_record (runner, at);
  const KarstThings means = at->things & (runner->wiring->walls | runner->wiring->cans);

  if (!beats (runner, at, record))
    return false;
  *record = (Record){ MAX (record->range, at->range + 1), record->means | means,
                      MAX (record->n_means, karst_things_count (means)) };
  return true;
}

static void
add_label (const Runner *runner, const Label *label)
{
  const KarstErrand *errand = runner->errand;
  const int need = karst_ledger_get (errand->needs, label->at.things, label->at.node);

  if (need > label->at.range - errand->spare
      || !(label->is_goal || beats (runner, &label->at, find_record (runner, &label->at))))
    return;
  karst_heap_push (runner->heap, label->price, runner->labels->len);
  g_array_append_val (runner->labels, *label);
}

static void
take_edge (const Runner *runner, uint32_t parent, uint32_t index, KarstThings gains)
{
  const KarstErrand *errand = runner->errand;
  const KarstEdge *edge = karst_network_edge (errand->network, index);
  const Label *from = &g_array_index (runner->labels, Label, parent);
  const int can_range = karst_wiring_can_range (runner->wiring, gains);
  const int range = from->at.range - (edge->act == KARST_ACT_FLY) + can_range;
  const bool wants_can = (gains & errand->loose_cans) && range - can_range / 2 <= runner->full;
  const Label label = {
    .at = { from->at.things | gains, edge->to, index,
            karst_edge_fills (edge) ? runner->full : MIN (range, runner->full) },
    .parent = parent,
    .price = from->price + price_edge (runner, edge, gains),
    .is_goal = (gains & errand->wanted) || wants_can || edge->act == KARST_ACT_EXIT,
  };

  if (edge->act != KARST_ACT_EXIT || !(errand->wanted & ~label.at.things))
    add_label (runner, &label);
}

static KarstThings
pick_near_workers (const Runner *runner, int column, KarstThings workers)
{
  int nearest = CAVE_COLUMNS;
  KarstThings near = 0;

  for (KarstThings left = workers; left != 0; left &= left - 1)
    nearest = MIN (nearest, walk_to (runner, column, left));
  for (KarstThings left = workers; left != 0; left &= left - 1)
    if (walk_to (runner, column, left) <= nearest + TRIP_COLUMNS)
      near |= left & -left;
  return near;
}

static void
leave (const Runner *runner, uint32_t index)
{
  const KarstWaypoint at = g_array_index (runner->labels, Label, index).at;
  const KarstNode *node = karst_network_node (runner->errand->network, at.node);

  for (uint32_t i = node->first_edge; i < node[1].first_edge; i++)
    {
      const KarstEdge *edge = karst_network_edge (runner->errand->network, i);
      const KarstThings gains = edge->gains & ~at.things & ~runner->wiring->keys;
      const KarstThings workers = is_trip (edge) ? gains & runner->wiring->workers : 0;

      if ((edge->cans | karst_things_from_doors (edge->walls)) & ~at.things)
        continue;
      take_edge (runner, index, i, gains);
      if (workers != 0)
        {
          take_edge (runner, index, i, pick_near_workers (runner, edge->spot, workers));
          take_edge (runner, index, i, 0);
        }
    }
}

static GArray *
trace_back (const Runner *runner, uint32_t index)
{
  GArray *way = g_array_new (FALSE, FALSE, sizeof (KarstWaypoint));

  for (; index != KARST_NOWHERE; index = g_array_index (runner->labels, Label, index).parent)
    g_array_prepend_val (way, g_array_index (runner->labels, Label, index).at);
  return way;
}

GArray *
karst_errand_run (const KarstErrand *errand, KarstWaypoint start)
{
  const KarstWiring *wiring = &errand->network->atlas->wiring;
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (Label));
  g_autoptr (GArray) heap = karst_heap_new ();
  g_autoptr (GHashTable) records = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const Runner runner = { errand, wiring, ask_full_range (&wiring->level), labels, heap, records };

  add_label (&runner, &(Label){ .at = start, .parent = KARST_NOWHERE });
  while (heap->len > 0)
    {
      const uint32_t index = karst_heap_pop (heap);
      const Label *label = &g_array_index (labels, Label, index);

      if (label->is_goal)
        return trace_back (&runner, index);
      if (set_record (&runner, &label->at))
        leave (&runner, index);
    }
  return NULL;
}
