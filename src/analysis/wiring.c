/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/wiring.h"

G_STATIC_ASSERT (KARST_N_THINGS <= 8 * sizeof (KarstThings));
G_STATIC_ASSERT (KARST_PHASES <= 8 * sizeof (KarstPhases));

/* A player who works a key or a switch has no cell further from it than this. */
#define ARMS_LENGTH 2

static bool
boxes_meet (KarstBox a, KarstBox b)
{
  return a.row < b.row + b.height && b.row < a.row + a.height
         && ((uint8_t) (a.column - b.column) < b.width
             || (uint8_t) (b.column - a.column) < a.width);
}

static KarstBox
cell_box (Cell cell)
{
  return (KarstBox){ cell.column, cell.row, 1, 1 };
}

uint16_t
karst_wiring_doors_in (const KarstWiring *wiring, KarstBox box)
{
  uint16_t doors = 0;

  for (int i = 0; i < wiring->level.n_doors; i++)
    doors |= boxes_meet (box, karst_door_box (&wiring->level.doors[i])) << i;
  return doors;
}

static KarstThings
read_things (const Cave *level, const Game *state)
{
  KarstThings things = state->workers_saved;

  for (size_t i = 0; i < sizeof state->taken; i++)
    things |= (KarstThings) state->taken[i] << (KARST_FIRST_PICKUP + 8 * i);
  for (int i = 0; i < level->n_doors; i++)
    if (level->doors[i].channel == NO_CHANNEL && (state->doors[i] & DOOR_OPEN))
      things |= KARST_THING (KARST_FIRST_WALL + i);
  for (int i = 0; level->n_guardians > 0 && i < level->n_enemies; i++)
    if (level->breeds[i].is_guardian && !(state->enemies[i].flags & ENEMY_ALIVE))
      things |= KARST_THING (KARST_FIRST_GUARDIAN + i);
  return things;
}

KarstWorld
karst_wiring_read (const KarstWiring *wiring, const Game *state)
{
  return (KarstWorld){ read_things (&wiring->level, state), state->channels & wiring->phase_bits };
}

static void
list_phases (KarstWiring *wiring)
{
  const Cave *level = &wiring->level;
  Game played = wiring->state;

  for (int i = 0; i < level->n_doors; i++)
    if (level->doors[i].channel != NO_CHANNEL)
      wiring->phase_bits |= 1 << level->doors[i].channel;
  if (!level->on_foot && ask_break_court (level, &played))
    wiring->phase_bits |= KARST_PHASE_COURT;
  for (int phase = 0; phase < KARST_PHASES; phase++)
    if (!(phase & ~wiring->phase_bits))
      {
        wiring->ranks[phase] = wiring->n_phases;
        wiring->phases[wiring->n_phases++] = phase;
      }
}

static void
list_things (KarstWiring *wiring)
{
  const Cave *level = &wiring->level;
  const KarstThings left = ~read_things (level, &wiring->state);

  wiring->workers = level->all_workers & left;
  for (int i = 0; i < level->n_switches; i++)
    wiring->switched |= 1 << level->switches[i].channel;
  for (int i = 0; i < level->n_pickups; i++)
    {
      const KarstThings thing = KARST_THING (KARST_FIRST_PICKUP + i) & left;
      const int effect = level->pickups[i].effect;

      if (effect == EFFECT_FUEL && !level->on_foot)
        wiring->cans |= thing;
      if (effect < N_CHANNELS)
        wiring->keys |= thing;
      if (effect < N_CHANNELS && (wiring->switched & 1 << effect))
        wiring->spare_keys |= thing;
    }
  for (int i = 0; i < level->n_doors; i++)
    if (level->doors[i].channel == NO_CHANNEL)
      wiring->walls |= KARST_THING (KARST_FIRST_WALL + i) & left;
  for (int i = 0; i < level->n_enemies; i++)
    if (level->breeds[i].is_guardian)
      wiring->guardians |= KARST_THING (KARST_FIRST_GUARDIAN + i) & left;
  wiring->keyed = karst_wiring_key_channels (wiring, wiring->keys);
}

/* A key only turns its channel on, so it shuts only the doors that are open while that is off. */
static void
note_shutter (KarstWiring *wiring, Cell cell, int channel, bool is_key)
{
  const uint16_t near =
      karst_wiring_doors_in (wiring, karst_box_grow (cell_box (cell), ARMS_LENGTH, ARMS_LENGTH));

  for (int i = 0; i < wiring->level.n_doors; i++)
    if (wiring->level.doors[i].channel == channel && !(is_key && wiring->level.doors[i].opener))
      {
        wiring->shutting |= 1 << i;
        wiring->holdable |= near & 1 << i;
      }
}

void
karst_wiring_init (KarstWiring *wiring, const Cave *level, const Game *state)
{
  *wiring = (KarstWiring){ .level = *level, .state = *state };
  list_phases (wiring);
  list_things (wiring);
  for (int i = 0; i < level->n_switches; i++)
    note_shutter (wiring, level->switches[i].cell, level->switches[i].channel, false);
  for (int i = 0; i < level->n_pickups; i++)
    if (wiring->keys & KARST_THING (KARST_FIRST_PICKUP + i))
      note_shutter (wiring, level->pickups[i].cell, level->pickups[i].effect, true);
}

Game
karst_wiring_suppose (const KarstWiring *wiring, KarstWorld world)
{
  Game state = wiring->state;

  state.workers_saved |= (uint8_t) (world.things >> KARST_FIRST_WORKER);
  for (KarstThings left = world.things & wiring->guardians; left != 0; left &= left - 1)
    state.enemies[karst_things_first (left) - KARST_FIRST_GUARDIAN].flags = 0;
  for (size_t i = 0; i < sizeof state.taken; i++)
    state.taken[i] |= (uint8_t) (world.things >> (KARST_FIRST_PICKUP + 8 * i));
  ask_set_doors (&wiring->level, &state, world.phase & KARST_PHASE_CHANNELS,
                 karst_things_to_doors (world.things | ~wiring->walls));
  if (world.phase & KARST_PHASE_COURT)
    ask_break_court (&wiring->level, &state);
  return state;
}

Game
karst_wiring_open_all (const KarstWiring *wiring)
{
  Game state = karst_wiring_suppose (wiring, (KarstWorld){ .phase = wiring->phase_bits });

  ask_force_doors (&wiring->level, &state, G_MAXUINT16);
  return state;
}

Game
karst_wiring_shut_all (const KarstWiring *wiring)
{
  Game state = wiring->state;

  ask_force_doors (&wiring->level, &state, 0);
  return state;
}

KarstWorld
karst_wiring_near (const KarstWiring *wiring, uint16_t doors, KarstBox box)
{
  const Cave *level = &wiring->level;
  const Court *court = &level->court;
  KarstWorld near = { karst_things_from_doors (doors) & wiring->walls, 0 };

  for (int i = 0; doors >> i != 0; i++)
    if ((doors & 1 << i) && level->doors[i].channel != NO_CHANNEL)
      near.phase |= 1 << level->doors[i].channel;
  if (boxes_meet (box, (KarstBox){ court->column, court->row, court->width, court->height }))
    near.phase |= wiring->phase_bits & KARST_PHASE_COURT;
  return near;
}

uint8_t
karst_wiring_key_channels (const KarstWiring *wiring, KarstThings things)
{
  uint8_t channels = 0;

  for (things &= wiring->keys; things != 0; things &= things - 1)
    channels |= 1 << wiring->level.pickups[karst_things_first (things) - KARST_FIRST_PICKUP].effect;
  return channels;
}

int
karst_wiring_can_range (const KarstWiring *wiring, KarstThings things)
{
  int units = 0;

  for (things &= wiring->cans; things != 0; things &= things - 1)
    units += wiring->level.pickups[karst_things_first (things) - KARST_FIRST_PICKUP].amount;
  return units > 0 ? units * ask_unit_range (&wiring->level) : 0;
}

KarstCell
karst_wiring_thing_cell (const KarstWiring *wiring, int thing)
{
  const Cave *level = &wiring->level;

  if (thing >= KARST_FIRST_GUARDIAN)
    {
      const Enemy *enemy = &level->enemies[thing - KARST_FIRST_GUARDIAN];

      return (KarstCell){ enemy->column, enemy->y / CELL_SIZE };
    }
  if (thing >= KARST_FIRST_WALL)
    {
      const Door *door = &level->doors[thing - KARST_FIRST_WALL];

      return (KarstCell){ door->column, door->row };
    }

  const Cell cell = thing >= KARST_FIRST_PICKUP ? level->pickups[thing - KARST_FIRST_PICKUP].cell
                                                : level->workers[thing];

  return (KarstCell){ cell.column, cell.row };
}
