/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A best-first search. A plan's guide tells how far each state is from the end, so the search goes
 * straight there until something is in the way, and then tries the next best state that it has. */

#include "analysis/search.h"

#include <string.h>

#include "analysis/heap.h"
#include "rules/host.h"

#define MAX_NODES      120000
#define NODES_A_GLANCE 64 /* expanded between looks at the deadline */
#define VISIT_BITS     22
#define MOST_VISITS    8
#define MOST_NOISE     8 /* in the guide's units */
#define AIM_LINES      10
#define AIM_CELLS      17
#define STEERING_KEYS  (KEY_LEFT | KEY_RIGHT | KEY_UP | KEY_DOWN)

/* What a tick gone by counts for on foot, where a tick still to walk is KARST_GUIDE_COLUMN. */
#define WAITING_COST (KARST_GUIDE_COLUMN / 8)

typedef struct
{
  Game state;
  uint32_t parent;
  uint32_t elapsed; /* ticks since the search began */
  int32_t distance;
  uint16_t ticks; /* since the parent: @keys for the first, and none for the rest */
  uint8_t keys;
  uint8_t leg;
} Node;

typedef struct
{
  const KarstAttempt *attempt;
  const KarstChart *chart;
  const KarstLeg *legs;
  int n_legs;
  GRand *random;
  GArray *nodes;
  GArray *heap;
  uint8_t *visits; /* by a hash of the place */
  uint32_t best;
} Search;

static const Node *
node_at (const Search *search, uint32_t index)
{
  return &g_array_index (search->nodes, Node, index);
}

/* A station gives nothing until a whole unit is missing, so it may take more than getting there. */
static bool
has_filled_up (const Search *search, const KarstLeg *leg, const Game *state)
{
  const int spot = karst_spot_of_ship (state);

  return (search->chart->flags[spot] & KARST_SPOT_STATION)
         && state->fuel == search->chart->level.tank && leg[1].need.at[spot] <= ask_range (state);
}

static bool
is_done (const Search *search, const KarstLeg *leg, const Game *state)
{
  switch (leg->kind)
    {
    case KARST_LEG_WORKER:
    case KARST_LEG_WALK:
      return state->workers_saved & leg->worker;
    case KARST_LEG_STATION:
      return has_filled_up (search, leg, state);
    case KARST_LEG_LAND:
      return ask_is_on_foot (state) && karst_spot_of_ship (state) == leg->spot;
    case KARST_LEG_BOARD:
      return !ask_is_on_foot (state);
    case KARST_LEG_DOCK:
      return state->mode == MODE_COURT;
    case KARST_LEG_EXIT:
      return state->mode == MODE_WON;
    }
  g_assert_not_reached ();
}

/* An errand can be done before its plan is: the way to a refill may lead through the exit. */
static void
pass_finished_legs (const Search *search, Node *node)
{
  if (karst_attempt_succeeds_in (search->attempt, &node->state))
    node->leg = search->n_legs;
  while (node->leg < search->n_legs && is_done (search, &search->legs[node->leg], &node->state))
    node->leg++;
}

static int32_t
measure_flight (const KarstLeg *leg, const Game *state)
{
  const int spot = karst_spot_of_ship (state), below = state->altitude % CELL_SIZE;
  const int32_t by_upper_row = leg->guide.at[spot] + below * KARST_GUIDE_PIXEL;

  if (below == 0)
    return by_upper_row;
  return MIN (by_upper_row,
              leg->guide.at[spot + CAVE_COLUMNS] + (CELL_SIZE - below) * KARST_GUIDE_PIXEL);
}

static int32_t
measure_walk (const Search *search, const KarstLeg *leg, const Game *state)
{
  const uint32_t stand = karst_footpaths_find (search->chart->paths, &state->pilot);

  if (stand == KARST_NOWHERE || leg->on_foot[stand] >= KARST_FAR)
    return KARST_FAR;
  return leg->guide.at[karst_spot_of_ship (state)] + leg->on_foot[stand] * KARST_GUIDE_COLUMN;
}

/* KARST_FAR if the plan can no longer be kept. */
static int32_t
measure (const Search *search, const KarstLeg *leg, const Game *state)
{
  if (ask_is_on_foot (state) != (leg->on_foot != NULL)
      || leg->need.at[karst_spot_of_ship (state)] > ask_range (state))
    return KARST_FAR;
  return leg->on_foot != NULL ? measure_walk (search, leg, state) : measure_flight (leg, state);
}

static uint64_t
mix (uint64_t hash, uint32_t value)
{
  static const uint64_t golden_ratio = 0x9E3779B97F4A7C15;

  return (hash + value + 1) * golden_ratio;
}

/* Enemies take no notice of the pilot, so a stand and a time are the whole of the state. */
static uint64_t
place_on_foot (const Node *node)
{
  return mix (mix (node->leg, ask_pilot_number (&node->state.pilot)), node->elapsed);
}

/* The ship has too many states to tell apart, so this leaves out the time. It leaves out the fuel
 * too, unless some has to be burnt before a station will give any. */
static uint64_t
place_in_ship (const Search *search, const Node *node)
{
  const Game *state = &node->state;
  const bool is_too_full =
      search->legs[node->leg].kind == KARST_LEG_STATION && state->fuel == search->chart->level.tank;
  const uint8_t parts[] = {
    state->mode,
    state->in_dock,
    state->ship_column,
    state->altitude,
    state->climb_count,
    state->lag,
    state->keys & STEERING_KEYS,
    is_too_full ? state->fuel_fraction : 0,
  };
  uint64_t hash = node->leg;

  for (size_t i = 0; i < sizeof parts; i++)
    hash = mix (hash, parts[i]);
  return hash;
}

/* A place may be come to only so often, or the search would wait for ever beside a dead end. */
static bool
visit (const Search *search, const Node *node)
{
  const bool on_foot = ask_is_on_foot (&node->state);
  const uint64_t place = on_foot ? place_on_foot (node) : place_in_ship (search, node);
  const int allowed = on_foot ? 1 : 2 + search->attempt->number % MOST_VISITS;
  uint8_t *visits = &search->visits[place >> (64 - VISIT_BITS)];

  if (*visits >= allowed)
    return false;
  ++*visits;
  return true;
}

/* The lowest goes first: the latest leg, and then the nearest to its end. */
static int64_t
priority_of (const Search *search, const Node *node)
{
  int64_t cost = node->distance;

  if (search->attempt->number > 0)
    cost += g_rand_int_range (search->random, 0, MOST_NOISE);
  if (ask_is_on_foot (&node->state))
    {
      cost += (int64_t) node->elapsed * WAITING_COST;
      /* A jump gets further in one step than a walk does, and is no quicker. */
      if (node->keys & KEY_FIRE)
        cost += (int64_t) node->ticks * KARST_GUIDE_COLUMN;
    }
  return ((int64_t) (search->n_legs - node->leg) << 32) + cost;
}

static bool
is_further (const Node *node, const Node *other)
{
  return node->leg != other->leg ? node->leg > other->leg : node->distance < other->distance;
}

static void
add_node (Search *search, Node *node)
{
  const uint32_t index = search->nodes->len;

  pass_finished_legs (search, node);
  node->distance = 0;
  if (node->leg < search->n_legs)
    {
      node->distance = measure (search, &search->legs[node->leg], &node->state);
      if (node->distance >= KARST_FAR || !visit (search, node))
        return;
    }

  g_array_append_val (search->nodes, *node);
  karst_heap_push (search->heap, priority_of (search, node), index);
  if (is_further (node, node_at (search, search->best)))
    search->best = index;
}

static bool
heeds_keys (const Game *state)
{
  return !state->hold && (!ask_is_on_foot (state) || ask_heeds_keys (&state->pilot));
}

static void
try_keys (Search *search, uint32_t parent, uint8_t keys)
{
  Node node = *node_at (search, parent);
  Game *state = &node.state;

  node.parent = parent;
  node.keys = keys;
  node.ticks = 0;
  do
    {
      host_tick (state, search->attempt->level, node.ticks == 0 ? keys : 0);
      node.ticks++;
      node.elapsed++;
      if (state->events & (EVENT_HIT | EVENT_DEATH))
        return;
    }
  while (!heeds_keys (state) && !karst_attempt_succeeds_in (search->attempt, state));
  add_node (search, &node);
}

static bool
is_in_sights (const Game *state, uint8_t column, uint8_t y)
{
  return ABS ((int8_t) (column - state->ship_column)) <= AIM_CELLS
         && ABS (y - state->altitude) <= AIM_LINES;
}

static bool
has_target (const Game *state)
{
  for (const Enemy *enemy = state->enemies; enemy < state->enemies + MAX_ENEMIES; enemy++)
    if ((enemy->flags & ENEMY_ALIVE) && is_in_sights (state, enemy->column, enemy->y))
      return true;
  return state->boss.active && is_in_sights (state, state->boss.column, state->boss.y);
}

static void
expand_flight (Search *search, uint32_t index, const Game *state)
{
  static const uint8_t sideways[] = { 0, KEY_RIGHT, KEY_LEFT }, upward[] = { 0, KEY_DOWN, KEY_UP };
  const uint8_t trigger = has_target (state) && !(state->keys & KEY_FIRE) ? KEY_FIRE : 0;

  for (size_t y = 0; y < sizeof upward; y++)
    for (size_t x = 0; x < sizeof sideways; x++)
      try_keys (search, index, sideways[x] | upward[y] | trigger);
}

/* Boarding is no step of the footpaths, which know of no ship. */
static void
expand_walk (Search *search, uint32_t index, const Game *state)
{
  const KarstFootpaths *paths = search->chart->paths;
  const KarstStand *stand =
      karst_footpaths_stand (paths, karst_footpaths_find (paths, &state->pilot));

  for (uint32_t i = 0; i < stand->n_steps; i++)
    try_keys (search, index, karst_footpaths_step (paths, stand->first_step + i)->keys);
  try_keys (search, index, KEY_DOWN);
}

static void
expand (Search *search, uint32_t index)
{
  const Game state = node_at (search, index)->state;

  if (ask_is_on_foot (&state))
    expand_walk (search, index, &state);
  else if (state.mode == MODE_COURT) /* docked in passing: a fresh press of up leaves */
    try_keys (search, index, state.keys & KEY_UP ? 0 : KEY_UP);
  else
    expand_flight (search, index, &state);
}

static bool
has_arrived (const Search *search)
{
  return node_at (search, search->best)->leg == search->n_legs;
}

static void
run (Search *search)
{
  for (int n = 0; search->heap->len > 0 && search->nodes->len < MAX_NODES && !has_arrived (search);
       n++)
    {
      if (n % NODES_A_GLANCE == 0 && karst_deadline_has_passed (search->attempt->deadline))
        return;
      expand (search, karst_heap_pop (search->heap));
    }
}

static void
append_best_keys (const Search *search, GByteArray *keys)
{
  const guint before = keys->len;

  g_byte_array_set_size (keys, before + node_at (search, search->best)->elapsed);
  for (uint32_t i = search->best; i != 0; i = node_at (search, i)->parent)
    {
      const Node *node = node_at (search, i);
      uint8_t *first = keys->data + before + node->elapsed - node->ticks;

      memset (first, 0, node->ticks);
      *first = node->keys;
    }
}

bool
karst_search_plan (KarstAttempt *attempt, const KarstChart *chart, const GArray *plan)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (attempt->number);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) heap = karst_heap_new ();
  g_autofree uint8_t *visits = g_malloc0 (1 << VISIT_BITS);
  Search search = {
    attempt, chart, (const KarstLeg *) plan->data, (int) plan->len, random, nodes, heap, visits, 0,
  };

  add_node (&search, &(Node){ .state = attempt->state });
  if (nodes->len == 0)
    return false;

  run (&search);
  append_best_keys (&search, attempt->keys);
  attempt->state = node_at (&search, search.best)->state;
  return has_arrived (&search);
}
