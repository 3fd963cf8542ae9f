/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/exhaustive.h"

#include <glib.h>
#include <string.h>

#include "rules/host.h"

#define PILOT_KEYS   (KEY_LEFT | KEY_RIGHT | KEY_UP | KEY_DOWN | KEY_FIRE)
#define PARTS_A_UNIT 16 /* of fuel: no column costs less than one */
#define FUEL_LEVELS  ((EXHAUSTIVE_MAX_TANK + 1) * PARTS_A_UNIT)

typedef struct
{
  const Cave *level;
  bool has_endless_fuel;
  Game start;

  GHashTable *most_fuel;        /* plus 1, by the fingerprint of all else in a state */
  GArray *waiting[FUEL_LEVELS]; /* Game, by fuel: the fullest go first, so few are tried twice */
  GArray *reborn;               /* Game: the lives after the first, which wait until it is done */
  GHashTable *legacies;         /* the fingerprints of those */
  bool is_first_life;
  Exhaustive found;
} Search;

/* It falls with each column flown. */
static guint
fuel_in (const Game *state)
{
  return state->fuel * PARTS_A_UNIT + state->fuel_fraction * PARTS_A_UNIT / 256;
}

static bool
is_taken (const Game *state, int pickup)
{
  return state->taken[pickup / 8] >> pickup % 8 & 1;
}

/* Makes the same of states that differ only in what is shown or counted. The shield and the lives
 * are topped up, the gun is always ready, and the ship needs no run-up, which can only allow more.
 */
static void
forget_trifles (const Search *search, Game *state)
{
  state->events = state->score = state->clock = state->rescued = state->cause = 0;
  state->blast_column = state->blast_y = state->keys_held = 0;
  state->facing = state->pilot.facing = state->pilot.pose = 0;
  state->course = state->lag = 0;
  state->keys &= KEY_DOWN; /* only a fresh press lands or boards */
  state->lives = MOST_LIVES;
  state->shield = search->start.shield;
  state->shield_fraction = search->start.shield_fraction;
  state->scroll = state->ship_column - SHIP_SCREEN_COLUMN;
  memset (state->beams, 0, sizeof state->beams);
  for (int i = 0; i < search->level->n_pickups; i++)
    if (search->level->pickups[i].effect > EFFECT_FUEL - search->has_endless_fuel)
      state->taken[i / 8] |= 1 << i % 8;
  if (state->mode == MODE_SHIP)
    state->pilot = search->start.pilot;
  if (search->level->on_foot)
    state->keys = state->scroll = state->ship_column = state->altitude = 0;
  if (search->has_endless_fuel)
    {
      state->fuel = search->start.fuel;
      state->fuel_fraction = search->start.fuel_fraction;
    }
}

static bool
has_cans (const Cave *level, const Game *state)
{
  for (int i = 0; i < level->n_pickups; i++)
    if (level->pickups[i].effect == EFFECT_FUEL && !is_taken (state, i))
      return true;
  return false;
}

static uint64_t
scramble (uint64_t value)
{
  static const uint64_t golden_ratio = 0x9E3779B97F4A7C15;

  value = (value ^ value >> 32) * golden_ratio;
  return (value ^ value >> 29) * golden_ratio;
}

/* More fuel can do all that less can, so the fuel is left out. The exceptions are a tank too full
 * for a station to serve, and the part of a unit, which a can leaves as it is. */
static uint64_t
fingerprint (const Search *search, const Game *state)
{
  union
  {
    uint64_t words[sizeof (Game) / sizeof (uint64_t) + 1];
    Game state;
  } copy = { { 0 } };
  uint64_t hash = 0;

  copy.state = *state;
  if (!search->level->n_stations || state->fuel < search->level->tank)
    {
      copy.state.fuel = 0;
      if (!has_cans (search->level, state))
        copy.state.fuel_fraction = 0;
    }
  for (size_t i = 0; i < G_N_ELEMENTS (copy.words); i++)
    if (copy.words[i] != 0)
      hash = scramble (hash + i) ^ copy.words[i];
  return scramble (hash);
}

static void
add_state (Search *search, Game *state)
{
  forget_trifles (search, state);

  gpointer key = GSIZE_TO_POINTER (fingerprint (search, state));

  if (GPOINTER_TO_UINT (g_hash_table_lookup (search->most_fuel, key)) > fuel_in (state))
    return;
  g_hash_table_insert (search->most_fuel, key, GUINT_TO_POINTER (fuel_in (state) + 1));
  g_array_append_val (search->waiting[fuel_in (state)], *state);
}

/* The ship may be a column to either side, and the pilot need only touch it with the middle seven
 * of sixteen pixels. */
static bool
is_in_exit (const Cave *level, const Game *state)
{
  const int x = (state->pilot.x - level->exit.column * CELL_SIZE + 11) & (RING_PIXELS - 1);

  if (state->mode >= MODE_DYING)
    return state->mode == MODE_WON;
  if (level->on_foot)
    return x < 22 && ABS (state->pilot.y - level->exit.y) < 16;
  return state->mode == MODE_SHIP && state->altitude >= level->exit.y
         && state->altitude <= level->exit.y + CELL_SIZE
         && ABS ((int8_t) (state->ship_column - level->exit.column)) <= COLUMN_SLACK;
}

static void
note (Search *search, const Game *state)
{
  Exhaustive *found = &search->found;
  const bool is_at_exit = is_in_exit (search->level, state);

  found->rescued |= state->workers_saved;
  found->gets_to_exit |= is_at_exit;
  found->is_won |= state->mode == MODE_WON;
  found->is_won_unharmed |= state->mode == MODE_WON && search->is_first_life;
  if (is_at_exit && search->is_first_life)
    found->brought_out |= state->workers_saved | 1 << MAX_WORKERS;
}

static void
play_tick (Search *search, Game *state, uint8_t keys)
{
  host_tick (state, search->level, keys);
  note (search, state);
}

/* All that a new life keeps. */
static Game
get_legacy (const Game *state)
{
  Game legacy = { .workers_saved = state->workers_saved,
                  .channels = state->channels,
                  .checkpoint = state->checkpoint };

  memcpy (legacy.taken, state->taken, sizeof legacy.taken);
  memcpy (legacy.doors, state->doors, sizeof legacy.doors);
  return legacy;
}

static void
give_up (Search *search, Game state)
{
  const Game legacy = get_legacy (&state);

  if (!g_hash_table_add (search->legacies, GSIZE_TO_POINTER (fingerprint (search, &legacy))))
    return;
  state.lives = MOST_LIVES;
  while (state.hold)
    host_tick (&state, search->level, 0);
  host_tick (&state, search->level, KEY_GIVEUP);
  while (state.hold)
    host_tick (&state, search->level, 0);
  g_array_append_val (search->reborn, state);
}

/* Giving up after each change in the legacy stands for every death. */
static void
try_keys (Search *search, const Game *from, uint8_t keys)
{
  Game state = *from;

  play_tick (search, &state, keys);
  if (state.mode >= MODE_DYING)
    return;
  if (state.events & (EVENT_RESCUE | EVENT_THING | EVENT_HATCH | EVENT_BOUNCE))
    give_up (search, state);
  while (state.hold)
    play_tick (search, &state, 0);
  add_state (search, &state);
}

static bool
has_opposites (uint8_t keys)
{
  return ((keys & KEY_LEFT) && (keys & KEY_RIGHT)) || ((keys & KEY_UP) && (keys & KEY_DOWN));
}

static bool
has_walls (const Cave *level, const Game *state)
{
  for (int i = 0; i < level->n_doors; i++)
    if (level->doors[i].channel == NO_CHANNEL && !(state->doors[i] & DOOR_OPEN))
      return true;
  return false;
}

/* Nothing hurries the ship, so it may as well stop to shoot. A jump cannot be steered, but the
 * pilot can board as it ends. */
static void
try_all_keys (Search *search, const Game *state)
{
  const bool in_ship = state->mode == MODE_SHIP;
  const uint8_t heeded = in_ship            ? PILOT_KEYS & ~KEY_FIRE
                         : state->pilot.arc ? KEY_DOWN
                                            : PILOT_KEYS;

  for (uint8_t keys = 0; keys <= heeded; keys++)
    if (!(keys & ~heeded) && (!in_ship || !has_opposites (keys)))
      try_keys (search, state, keys);
  if (in_ship && has_walls (search->level, state))
    {
      try_keys (search, state, KEY_FIRE);
      try_keys (search, state, KEY_FIRE | KEY_TURN);
    }
}

static bool
take_fullest (Search *search, Game *state)
{
  for (int i = (int) fuel_in (&search->start); i >= 0; i--)
    {
      GArray *states = search->waiting[i];

      if (states->len > 0)
        {
          *state = g_array_index (states, Game, states->len - 1);
          g_array_set_size (states, states->len - 1);
          return true;
        }
    }
  return false;
}

static void
explore_from (Search *search, Game state)
{
  add_state (search, &state);
  while (!search->found.is_won_unharmed && take_fullest (search, &state))
    try_all_keys (search, &state);
}

Exhaustive
exhaustive_search (const Cave *level, bool has_endless_fuel)
{
  g_autoptr (GHashTable) most_fuel = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) legacies = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) reborn = g_array_new (FALSE, FALSE, sizeof (Game));
  Search search = { level, has_endless_fuel, .most_fuel = most_fuel, .reborn = reborn,
                    .legacies = legacies };

  g_assert_cmpint (level->tank, <=, EXHAUSTIVE_MAX_TANK);
  for (int i = 0; i < FUEL_LEVELS; i++)
    search.waiting[i] = g_array_new (FALSE, FALSE, sizeof (Game));
  host_start (&search.start, level, 0, 0, AT_START);

  search.is_first_life = true;
  give_up (&search, search.start);
  explore_from (&search, search.start);
  search.is_first_life = false;
  for (guint i = 0; i < reborn->len && !search.found.is_won_unharmed; i++)
    explore_from (&search, g_array_index (reborn, Game, i));

  for (int i = 0; i < FUEL_LEVELS; i++)
    g_array_unref (search.waiting[i]);
  return search.found;
}
