/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A best-first search. A plan's guide tells how far each state is from the end, so the search goes
 * straight there until something is in the way, and then tries the next best state that it has.
 * When that gets nowhere it backs up along its best way, and begins a new round from there. */

#include "analysis/search.h"

#include <string.h>

#include "analysis/gunner.h"
#include "analysis/heap.h"
#include "rules/host.h"

#define MAX_NODES      100000 /* in a round */
#define PATIENCE       20000  /* nodes, without getting any further */
#define NODES_A_GLANCE 16     /* expanded between looks at the deadline */
#define VISIT_BITS     22
#define MOST_VISITS    8
#define MOST_NOISE     (8 * KARST_GUIDE_PIXEL)
#define STEERING_KEYS  (KEY_LEFT | KEY_RIGHT | KEY_UP | KEY_DOWN)

/* After each round in a row that gets no further, the search backs up twice as far. */
#define FIRST_BACKING   24 /* ticks */
#define MOST_SETBACKS   6
#define SETBACKS_UNHURT 3 /* after which it will let enemies hit the player */

/* What a tick gone by counts for, where time is part of a place. */
#define WAITING_ON_FOOT (KARST_GUIDE_COLUMN / 8)
#define WAITING_IN_SHIP (KARST_GUIDE_PIXEL / 2)

#define RUN_UP_CREDIT (KARST_GUIDE_COLUMN / 4) /* for keeping a key held through the run-up */
#define SHIELD_PRICE  KARST_GUIDE_COLUMN       /* for each unit that is lost */

typedef struct
{
  Game state;
  uint32_t parent;
  uint32_t elapsed; /* ticks since the search began */
  int32_t distance;
  uint16_t ticks; /* since the parent: @keys for the first, and none for the rest */
  uint16_t leg;
  uint8_t keys;
} Node;

typedef struct
{
  const KarstAttempt *attempt;
  const KarstPlan *plan;
  KarstGunner *gunner;
  GRand *random;
  GArray *way; /* the nodes of the best so far, from the first */
  int round, setbacks;

  /* Of the round. */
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

static const KarstLeg *
leg_of (const Search *search, const Node *node)
{
  return karst_plan_leg (search->plan, node->leg);
}

static bool
has_arrived (const Search *search, const Node *node)
{
  return node->leg == search->plan->legs->len;
}

/* Telling times apart lets the player wait for an enemy to pass, but is slow to find a way round
 * one that stays. So the ship does so only in every other round, and while it shoots. */
static bool
counts_time (const Search *search, const Node *node)
{
  if (karst_leg_is_shooting (leg_of (search, node)))
    return true;
  return !karst_attempt_is_quiet (search->attempt)
         && (leg_of (search, node)->is_on_foot || search->round % 2 == 1);
}

static uint64_t
mix (uint64_t hash, uint64_t value)
{
  static const uint64_t golden_ratio = 0x9E3779B97F4A7C15;

  return ((hash ^ hash >> 32) + value + 1) * golden_ratio;
}

/* The ship has too many states to tell apart, so this leaves out the enemies, but for the harm done
 * to them. It leaves out the fuel too, unless some has to be burnt before a station will give any.
 */
static uint64_t
place_in_ship (const Search *search, const Node *node)
{
  const Game *state = &node->state;
  const KarstLeg *leg = leg_of (search, node);
  const bool is_too_full =
      leg->kind == KARST_LEG_REFILL && state->fuel == search->attempt->level->tank;
  const uint8_t parts[] = {
    state->mode,
    state->in_dock,
    state->ship_column,
    state->altitude,
    state->climb_count,
    state->lag,
    state->keys & (STEERING_KEYS | (karst_leg_is_shooting (leg) ? KEY_FIRE : 0)),
    karst_leg_is_shooting (leg) && state->facing,
    is_too_full ? state->fuel_fraction : 0,
  };
  uint64_t hash = 0;

  for (size_t i = 0; i < sizeof parts; i++)
    hash = mix (hash, parts[i]);
  for (int i = 0; i < search->attempt->level->n_enemies; i++)
    hash += state->enemies[i].wounds;
  for (int i = 0; i < search->attempt->level->n_doors; i++)
    hash += state->doors[i];
  return hash;
}

static uint64_t
place_on_foot (const Search *search, const Game *state)
{
  const Footing footing = ask_footing (search->attempt->level, state);

  return mix (ask_footing_number (&footing), state->keys & KEY_DOWN);
}

/* A place may be come to only so often, or the search would wait for ever beside a dead end. */
static bool
visit (const Search *search, const Node *node)
{
  const Game *state = &node->state;
  const bool is_timed = counts_time (search, node);
  const int allowed = is_timed ? 1 : 2 + (search->attempt->number + search->round) % MOST_VISITS;
  const uint8_t world[] = { state->channels, state->pressed, state->checkpoint, state->shield };
  uint64_t place =
      ask_is_on_foot (state) ? place_on_foot (search, state) : place_in_ship (search, node);

  for (size_t i = 0; i < sizeof world; i++)
    place = mix (place, world[i]);
  place = mix (mix (place, node->leg), is_timed ? node->elapsed : 0);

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
  const bool on_foot = leg_of (search, node)->is_on_foot;
  int64_t cost = node->distance + (FULL_SHIELD - node->state.shield) * SHIELD_PRICE;

  if (search->attempt->number + search->round > 0)
    cost += g_rand_int_range (search->random, 0, MOST_NOISE);
  if (counts_time (search, node))
    cost += (int64_t) node->elapsed * (on_foot ? WAITING_ON_FOOT : WAITING_IN_SHIP);
  if (!on_foot && node->state.lag > 0)
    cost -= RUN_UP_CREDIT;

  /* A jump gets further in one step than a walk does, and is no quicker. */
  if (on_foot && (node->keys & KEY_FIRE))
    cost += (int64_t) node->ticks * KARST_GUIDE_COLUMN;
  return ((int64_t) (search->plan->legs->len - node->leg) << 32) + cost;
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

  node->leg = karst_plan_pass_legs (search->plan, node->leg, &node->state);
  node->distance = 0;
  if (!has_arrived (search, node))
    {
      node->distance = karst_gunner_measure (search->gunner, node->leg, &node->state);
      if (node->distance >= KARST_FAR || !visit (search, node))
        return;
      karst_heap_push (search->heap, priority_of (search, node), index);
    }
  g_array_append_val (search->nodes, *node);
  if (is_further (node, node_at (search, search->best)))
    search->best = index;
}

static bool
heeds_keys (const Game *state)
{
  return !state->hold && (!ask_is_on_foot (state) || ask_heeds_keys (&state->pilot));
}

/* A scrape is never any use. */
static bool
can_bear_hit (const Search *search, const Game *state, int shield_before)
{
  return search->setbacks >= SETBACKS_UNHURT && state->grace > 0 && state->shield < shield_before;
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
      const int shield = state->shield;

      host_tick (state, search->attempt->level, node.ticks == 0 ? keys : 0);
      node.ticks++;
      node.elapsed++;
      if ((state->events & EVENT_HIT) && !can_bear_hit (search, state, shield))
        return;
    }
  while (!heeds_keys (state) && state->mode < MODE_DYING);
  add_node (search, &node);
}

static void
expand_flight (Search *search, uint32_t index, const Node *node)
{
  static const uint8_t sideways[] = { 0, KEY_RIGHT, KEY_LEFT }, upward[] = { 0, KEY_DOWN, KEY_UP };
  const bool has_target = karst_gunner_has_target (search->gunner, node->leg, &node->state);
  const uint8_t trigger = has_target && !(node->state.keys & KEY_FIRE) ? KEY_FIRE : 0;

  for (size_t y = 0; y < sizeof upward; y++)
    for (size_t x = 0; x < sizeof sideways; x++)
      try_keys (search, index, sideways[x] | upward[y] | trigger);
  if (has_target && karst_leg_is_shooting (leg_of (search, node)))
    try_keys (search, index, KEY_TURN | trigger);
}

/* Boarding is no step of the footpaths, which know of no ship. */
static void
expand_walk (Search *search, uint32_t index, const Node *node)
{
  const KarstFootpaths *paths = search->plan->network->atlas->paths;
  const KarstStand *stand = karst_footpaths_stand (
      paths, karst_footpaths_find (paths, search->attempt->level, &node->state));
  uint32_t tried = 0;

  for (uint32_t i = 0; i < stand->n_steps; i++)
    tried |= 1U << karst_footpaths_step (paths, stand->first_step + i)->keys;
  if (leg_of (search, node)->kind == KARST_LEG_BOARD)
    tried |= 1U << KEY_DOWN;
  for (; tried != 0; tried &= tried - 1)
    try_keys (search, index, karst_things_first (tried));
}

static void
expand (Search *search, uint32_t index)
{
  const Node node = *node_at (search, index);

  if (leg_of (search, &node)->kind == KARST_LEG_DIE)
    try_keys (search, index, KEY_GIVEUP);
  if (ask_is_on_foot (&node.state))
    expand_walk (search, index, &node);
  else if (node.state.mode == MODE_COURT) /* docked in passing: a fresh press of up leaves */
    try_keys (search, index, node.state.keys & KEY_UP ? 0 : KEY_UP);
  else
    expand_flight (search, index, &node);
}

/* Gives whether @root can keep to the plan at all. */
static bool
play_round (Search *search, Node root)
{
  g_array_set_size (search->nodes, 0);
  g_array_set_size (search->heap, 0);
  memset (search->visits, 0, 1 << VISIT_BITS);
  search->best = 0;
  add_node (search, &root);
  for (int n = 0;
       search->heap->len > 0 && search->nodes->len < MIN (MAX_NODES, search->best + PATIENCE)
       && !has_arrived (search, node_at (search, search->best));
       n++)
    {
      if (n % NODES_A_GLANCE == 0 && karst_deadline_has_passed (search->attempt->deadline))
        break;
      expand (search, karst_heap_pop (search->heap));
    }
  return search->nodes->len > 0;
}

/* Puts the round's best way in place of all from the node at @root on. */
static void
keep_round (const Search *search, guint root)
{
  guint length = 1;

  for (uint32_t i = search->best; i != 0; i = node_at (search, i)->parent)
    length++;
  g_array_set_size (search->way, root + length);
  for (uint32_t i = search->best; length-- > 0; i = node_at (search, i)->parent)
    g_array_index (search->way, Node, root + length) = *node_at (search, i);
}

static const Node *
get_furthest (const Search *search)
{
  return &g_array_index (search->way, Node, search->way->len - 1);
}

static guint
back_up (const Search *search)
{
  const uint32_t ticks = FIRST_BACKING << search->setbacks;
  guint root = search->way->len - 1;

  while (root > 0
         && get_furthest (search)->elapsed - g_array_index (search->way, Node, root).elapsed
                < ticks)
    root--;
  return root;
}

static void
play_rounds (Search *search)
{
  const int most_setbacks = karst_attempt_is_quiet (search->attempt) ? 1 : MOST_SETBACKS;

  for (; !has_arrived (search, get_furthest (search)) && search->setbacks < most_setbacks
         && !karst_deadline_has_passed (search->attempt->deadline);
       search->round++)
    {
      const guint root = back_up (search);

      if (!play_round (search, g_array_index (search->way, Node, root)))
        return;
      search->setbacks++;
      if (is_further (node_at (search, search->best), get_furthest (search)))
        {
          keep_round (search, root);
          search->setbacks = 0;
        }
    }
}

static void
append_keys (const GArray *way, GByteArray *keys)
{
  for (guint i = 1; i < way->len; i++)
    for (int tick = 0; tick < g_array_index (way, Node, i).ticks; tick++)
      g_byte_array_append (keys, &(uint8_t){ tick == 0 ? g_array_index (way, Node, i).keys : 0 },
                           1);
}

bool
karst_search_plan (KarstAttempt *attempt, const KarstPlan *plan)
{
  g_autoptr (KarstGunner) gunner = karst_gunner_new (plan);
  g_autoptr (GRand) random = g_rand_new_with_seed (attempt->number);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) heap = karst_heap_new ();
  g_autofree uint8_t *visits = g_malloc (1 << VISIT_BITS);
  const Node first = { .state = attempt->state, .distance = KARST_FAR };
  Search search = { attempt, plan, gunner, random, way, 0, 0, nodes, heap, visits, 0 };

  g_array_append_val (way, first);
  play_rounds (&search);
  append_keys (way, attempt->keys);
  attempt->state = get_furthest (&search)->state;
  return has_arrived (&search, get_furthest (&search));
}
