/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A best-first search. A plan's guide tells how far each state is from the end, so the search goes
 * straight there until something is in the way, and then tries the next best state that it has. */

#include "analysis/search.h"

#include <string.h>

#include "analysis/heap.h"
#include "rules/host.h"

#define MAX_NODES  120000
#define VISIT_BITS 20
#define AIM_LINES  10
#define AIM_CELLS  17

typedef struct
{
  Game state;
  uint32_t parent;
  int32_t distance;
  uint16_t ticks; /* @keys for the first, and none for the rest */
  uint8_t keys;
  uint8_t leg;
} Node;

typedef struct
{
  const Cave *level;
  const KarstChart *chart;
  const KarstLeg *legs;
  int n_legs;
  int attempt;
  GRand *random;
  GArray *nodes;
  GArray *heap;
  uint8_t *visits;
  uint32_t best;
} Search;

static bool
is_on_foot (const Game *state)
{
  return state->mode == MODE_FOOT || state->mode == MODE_LADDER;
}

static int
spot_of (const Game *state)
{
  return KARST_SPOT (state->ship_column, state->altitude / CELL_SIZE);
}

static bool
is_done (const Search *search, const KarstLeg *leg, const Game *state)
{
  switch (leg->kind)
    {
    case KARST_LEG_STATION:
      return state->fuel == search->level->tank
             && (search->chart->flags[spot_of (state)] & KARST_SPOT_STATION);
    case KARST_LEG_LAND:
      return is_on_foot (state) && spot_of (state) == leg->spot;
    case KARST_LEG_BOARD:
      return state->mode == MODE_SHIP;
    case KARST_LEG_DOCK:
      return state->mode == MODE_COURT;
    case KARST_LEG_EXIT:
      return state->mode == MODE_WON;
    default:
      return state->workers_saved & leg->worker;
    }
}

/* KARST_FAR if the plan can no longer be kept. */
static int32_t
measure (const Search *search, const KarstLeg *leg, const Game *state)
{
  const int spot = spot_of (state), below = state->altitude % CELL_SIZE;
  const int32_t *guide = &leg->guide.at[spot];

  if (is_on_foot (state) != (leg->on_foot != NULL) || leg->need.at[spot] > karst_game_range (state))
    return KARST_FAR;
  if (leg->on_foot == NULL)
    return below == 0 ? *guide
                      : MIN (guide[0] + below * KARST_GUIDE_PIXEL,
                             guide[CAVE_COLUMNS] + (CELL_SIZE - below) * KARST_GUIDE_PIXEL);

  const int stand = karst_footpaths_find (search->chart->paths, &state->pilot);

  return stand < 0 || leg->on_foot[stand] >= KARST_FAR
             ? KARST_FAR
             : *guide + leg->on_foot[stand] * KARST_GUIDE_COLUMN;
}

/* A place may be come to only so often, or the search would wait for ever beside a dead end. */
static bool
may_visit (const Search *search, const Node *node)
{
  const Game *state = &node->state;
  const uint32_t place = is_on_foot (state)
                             ? state->pilot.x << 9 | state->pilot.y << 2 | state->pilot.frame
                             : state->ship_column << 10 | state->altitude << 3 | state->climb_count;
  const uint32_t key = (place << 4 | (state->keys & 15)) ^ node->leg << 24 ^ state->mode << 29;
  uint8_t *visits = &search->visits[key * 0x9E3779B1u >> (32 - VISIT_BITS)];

  return *visits <= search->attempt % 8 + 1 && ++*visits;
}

static void
add_node (Search *search, Node *node)
{
  while (node->leg < search->n_legs && is_done (search, &search->legs[node->leg], &node->state))
    node->leg++;
  node->distance =
      node->leg < search->n_legs ? measure (search, &search->legs[node->leg], &node->state) : 0;
  if (node->distance >= KARST_FAR || (node->leg < search->n_legs && !may_visit (search, node)))
    return;

  const int noise = search->attempt > 0 ? g_rand_int_range (search->random, 0, 8) : 0;
  /* A jump gets further in one step than a walk does, and is no quicker. */
  const int jump =
      is_on_foot (&node->state) && (node->keys & KEY_FIRE) ? node->ticks * KARST_GUIDE_COLUMN : 0;
  const int64_t left =
      (int64_t) (search->n_legs - node->leg) << 32 | (node->distance + noise + jump);

  g_array_append_val (search->nodes, *node);

  const Node *best = &g_array_index (search->nodes, Node, search->best);

  if (node->leg > best->leg || (node->leg == best->leg && node->distance < best->distance))
    search->best = search->nodes->len - 1;
  karst_heap_push (search->heap, left, search->nodes->len - 1);
}

static void
try_keys (Search *search, uint32_t parent, uint8_t keys)
{
  Node node = g_array_index (search->nodes, Node, parent);
  Game *state = &node.state;

  node.parent = parent;
  node.keys = keys;
  node.ticks = 0;
  do
    {
      host_tick (state, search->level, node.ticks++ == 0 ? keys : 0);
      if (state->events & (EVENT_HIT | EVENT_DEATH))
        return;
    }
  while ((state->hold && state->hold != HOLD_END)
         || (is_on_foot (state) && !karst_pilot_heeds_keys (&state->pilot)));
  add_node (search, &node);
}

static bool
is_in_sights (const Game *state, uint8_t column, uint8_t y)
{
  return ABS ((int8_t) (column - state->ship_column)) <= AIM_CELLS
         && ABS (y - state->altitude) <= AIM_LINES;
}

static uint8_t
trigger (const Game *state)
{
  bool any = state->boss.active && is_in_sights (state, state->boss.column, state->boss.y);

  for (const Enemy *enemy = state->enemies; enemy < state->enemies + MAX_ENEMIES; enemy++)
    any |= (enemy->flags & ENEMY_ALIVE) && is_in_sights (state, enemy->column, enemy->y);
  return any && !(state->keys & KEY_FIRE) ? KEY_FIRE : 0;
}

static void
expand (Search *search, uint32_t index)
{
  static const uint8_t sideways[] = { 0, KEY_RIGHT, KEY_LEFT }, upward[] = { 0, KEY_DOWN, KEY_UP };
  const Game state = g_array_index (search->nodes, Node, index).state;

  if (state.mode == MODE_COURT)
    try_keys (search, index, state.keys & KEY_UP ? 0 : KEY_UP);
  else if (state.mode == MODE_SHIP)
    for (int i = 0; i < 9; i++)
      try_keys (search, index, sideways[i % 3] | upward[i / 3] | trigger (&state));
  else
    {
      const KarstFootpaths *paths = search->chart->paths;
      const KarstStand *stand =
          &g_array_index (paths->stands, KarstStand, karst_footpaths_find (paths, &state.pilot));

      for (guint i = 0; i < stand->n_steps; i++)
        try_keys (search, index,
                  g_array_index (paths->steps, KarstStep, stand->first_step + i).keys);
      try_keys (search, index, KEY_DOWN);
    }
}

static void
write_keys (const Node *nodes, uint32_t last, GByteArray *keys)
{
  guint end = keys->len;

  for (uint32_t i = last; i != 0; i = nodes[i].parent)
    end += nodes[i].ticks;
  g_byte_array_set_size (keys, end);
  for (uint32_t i = last; i != 0; i = nodes[i].parent)
    {
      end -= nodes[i].ticks;
      memset (keys->data + end, 0, nodes[i].ticks);
      keys->data[end] = nodes[i].keys;
    }
}

bool
karst_search_plan (const Cave *level, const KarstChart *chart, const GArray *plan, int attempt,
                   Game *state, GByteArray *keys)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (attempt);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) heap = karst_heap_new ();
  g_autofree uint8_t *visits = g_malloc0 (1 << VISIT_BITS);
  Search search = {
    level,  chart, (const KarstLeg *) plan->data, (int) plan->len, attempt, random, nodes, heap,
    visits, 0,
  };
  Node first = { .state = *state };

  /* Later attempts set off later, and so find the enemies elsewhere. */
  for (int i = 0; i < attempt % 32 && first.state.mode == MODE_SHIP; i++)
    {
      host_tick (&first.state, level, 0);
      g_byte_array_append (keys, &(uint8_t){ 0 }, 1);
    }
  if (plan->len == 0 || first.state.mode == MODE_DYING)
    return false;
  add_node (&search, &first);
  while (heap->len > 0 && nodes->len < MAX_NODES
         && g_array_index (nodes, Node, search.best).leg < search.n_legs)
    expand (&search, karst_heap_pop (heap));
  if (nodes->len == 0)
    return false;

  write_keys ((const Node *) nodes->data, search.best, keys);
  *state = g_array_index (nodes, Node, search.best).state;
  return g_array_index (nodes, Node, search.best).leg == search.n_legs;
}
