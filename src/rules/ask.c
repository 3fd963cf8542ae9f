/* SPDX-License-Identifier: MIT */

#include "rules/ask.h"

#include <string.h>

#include "rules/parts.h"

#define SIDEWAYS_KEYS (KEY_LEFT | KEY_RIGHT)
#define VERTICAL_KEYS (KEY_UP | KEY_DOWN)
#define PILOT_KEYS    (SIDEWAYS_KEYS | VERTICAL_KEYS | KEY_FIRE)

/* How near a ladder the pilot must be to take it within a tick. */
#define LADDER_REACH (GRAB_SLACK + FRAMES_PER_TICK)

_Static_assert(PILOT_KEYS + 1 == ASK_MAX_STRIDES, "each set of keys can have its stride");
_Static_assert(BOARDING_REACH <= ASK_BOARDING_COLUMNS * CELL_SIZE, "boarding is as near as said");

static void
suppose (const Cave *level, const Game *state)
{
  cave = level;
  game = *state;
  game.workers_saved = 0;
}

static void
find_things (Finds *finds)
{
  memset (game.taken, 0, sizeof game.taken);
  game.checkpoint = finds->checkpoint;
  pickups_check ();
  switches_check ();
  checkpoints_check ();
  for (size_t i = 0; i < sizeof game.taken; i++)
    finds->pickups |= (uint32_t) game.taken[i] << 8 * i;
  finds->switches |= game.pressed;
  finds->checkpoint = game.checkpoint;
}

static bool
would_exit (void)
{
  const uint8_t mode = game.mode;

  game.events = 0;
  game.exit_open = true;
  exit_check ();

  const bool exits = game.mode == MODE_WON || (game.events & EVENT_NEXT_LEVEL);

  game.mode = mode;
  return exits;
}

static void
place_ship (uint8_t column, uint8_t altitude)
{
  game.mode = MODE_SHIP;
  game.ship_column = column;
  game.altitude = altitude;
  game.events = 0;
}

bool
ask_is_solid (const Cave *level, const Game *state, uint8_t column, uint8_t row)
{
  suppose (level, state);
  return cell_is_solid (column, row);
}

bool
ask_break_court (const Cave *level, Game *state)
{
  const Court *court = &level->court;
  bool any = false;

  suppose (level, state);
  for (int row = court->row; row < court->row + court->height; row++)
    for (int column = court->column; column < court->column + court->width; column++)
      if (cell_at (column, row) == CELL_BREAKABLE)
        {
          game.n_just_broken = 0;
          cell_break (column, row);
          any = true;
        }
  memcpy (state->broken, game.broken, sizeof state->broken);
  return any;
}

void
ask_set_doors (const Cave *level, Game *state, uint8_t channels, uint16_t shot)
{
  suppose (level, state);
  game.channels = channels;
  game.n_open = 0;
  for (int i = 0; i < level->n_doors; i++)
    game.doors[i] =
        level->doors[i].channel == NO_CHANNEL && (shot >> i & 1) ? level->doors[i].opener : 0;
  doors_settle ();
  state->channels = state->settled = channels;
  state->n_open = game.n_open;
  memcpy (state->doors, game.doors, sizeof state->doors);
}

uint16_t
ask_shot (const Cave *level, const Game *state, uint8_t column, uint8_t altitude, bool rightward)
{
  uint16_t hit = 0;

  suppose (level, state);
  place_ship (column, altitude);
  game.facing = rightward;
  fresh_keys = KEY_FIRE;
  cease_fire ();
  laser_tick ();
  for (int i = 0; i < level->n_doors; i++)
    hit |= (game.doors[i] != state->doors[i]) << i;
  return hit;
}

static int
columns_per_unit (uint8_t column_cost)
{
  return FULL_FRACTION / column_cost + 1;
}

int
ask_full_range (const Cave *level)
{
  return level->tank * columns_per_unit (level->rules.column_cost);
}

int
ask_range (const Game *state)
{
  if (state->fuel == 0)
    return 0;
  return (state->fuel - 1) * columns_per_unit (state->column_cost)
         + state->fuel_fraction / state->column_cost + 1;
}

static bool
can_move (uint8_t column, uint8_t altitude, uint8_t key)
{
  place_ship (column, altitude);
  if (key & SIDEWAYS_KEYS)
    return walls_move_sideways (key == KEY_LEFT ? -1 : 1);
  walls_move_vertically (key == KEY_UP ? -1 : 1);
  return game.altitude != altitude;
}

Surroundings
ask_ship (const Cave *level, const Game *state, uint8_t column, uint8_t altitude)
{
  static const uint8_t directions[] = { KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP };
  Surroundings found = { 0 };

  suppose (level, state);
  for (size_t i = 0; i < sizeof directions; i++)
    if (can_move (column, altitude, directions[i]))
      found.moves |= directions[i];

  place_ship (column, altitude);
  body_locate ();
  workers_check ();
  found.workers = game.workers_saved;
  found.is_fatal = level->has_hazards && hazard_is_touched ();
  find_things (&found.finds);

  game.fuel = 0;
  station_check ();
  found.refills = game.events & EVENT_REFILL;

  game.in_dock = true; /* so that no ball game begins */
  court_check_dock ();
  found.docks = game.in_dock;

  found.exits = would_exit ();
  return found;
}

bool
ask_landing (const Cave *level, const Game *state, uint8_t column, uint8_t altitude, Pilot *pilot)
{
  suppose (level, state);
  place_ship (column, altitude);
  pilot_try_landing ();
  *pilot = game.pilot;
  return game.mode == MODE_FOOT;
}

bool
ask_can_board (const Pilot *pilot, uint8_t ship_column, uint8_t altitude)
{
  place_ship (ship_column, altitude);
  game.pilot = *pilot;
  return pilot_is_beside_ship ();
}

bool
ask_is_on_foot (const Game *state)
{
  return state->mode == MODE_FOOT || state->mode == MODE_LADDER;
}

bool
ask_heeds_keys (const Pilot *pilot)
{
  return !pilot->arc && pilot->pause < FRAMES_PER_TICK;
}

/* Floors and the ends of ladders lie on whole rows, and a tick begins on an even frame. */
uint32_t
ask_pilot_number (const Pilot *pilot)
{
  const uint8_t support_y = pilot->ladder_tall ? pilot->ladder_y : pilot->stood_y;
  uint32_t number = ROW_OF (pilot->ladder_tall);

  number = number * CAVE_ROWS + ROW_OF (support_y);
  number = number * FRAMES_PER_TICK + pilot->pause;
  number = number * 2 + pilot->frame / FRAMES_PER_TICK;
  number = number * CAVE_ROWS * CELL_SIZE + pilot->y;
  return number * RING_PIXELS + pilot->x;
}

static bool
is_near_ladder (const Pilot *pilot)
{
  for (const Ladder *ladder = cave->ladders; ladder < cave->ladders + cave->n_ladders; ladder++)
    if ((uint16_t) (pilot->x + LADDER_REACH - ladder->x) % RING_PIXELS <= 2 * LADDER_REACH)
      return true;
  return false;
}

/* Away from ladders, these do only what some simpler set of keys does. */
static bool
is_for_ladders (uint8_t keys)
{
  return (keys & VERTICAL_KEYS) || (keys & SIDEWAYS_KEYS) == SIDEWAYS_KEYS;
}

static void
advance (Stride *stride, uint8_t keys, bool trodden[CAVE_ROWS][CAVE_COLUMNS])
{
  game.keys = keys;
  stride->ticks++;
  stride->is_fatal = !pilot_move ();
  body_locate ();
  stride->is_fatal |= cave->has_hazards && hazard_is_touched ();
  if (stride->is_fatal)
    return;

  workers_check ();
  find_things (&stride->finds);
  stride->exits |= cave->on_foot && would_exit ();
  for (int row = ROW_OF (body.top); row <= ROW_OF (body.bottom); row++)
    trodden[row][body.left] = trodden[row][body.right] = true;
}

static bool
is_among (const Pilot *pilot, const Pilot *others, int n_others)
{
  for (int i = 0; i < n_others; i++)
    if (memcmp (pilot, &others[i], sizeof *pilot) == 0)
      return true;
  return false;
}

int
ask_strides (const Cave *level, const Game *state, const Pilot *pilot,
             Stride strides[ASK_MAX_STRIDES], bool trodden[CAVE_ROWS][CAVE_COLUMNS])
{
  Pilot after_first_tick[ASK_MAX_STRIDES];
  int n_strides = 0;

  suppose (level, state);
  game.mode = MODE_FOOT;

  const bool near_ladder = is_near_ladder (pilot);

  for (int keys = 0; keys <= PILOT_KEYS; keys++)
    {
      Stride stride = { .keys = keys };

      if (!near_ladder && is_for_ladders (keys))
        continue;
      game.pilot = *pilot;
      game.workers_saved = 0;
      advance (&stride, keys, trodden);
      if (is_among (&game.pilot, after_first_tick, n_strides))
        continue;

      after_first_tick[n_strides] = game.pilot;
      while (!stride.is_fatal && !ask_heeds_keys (&game.pilot))
        advance (&stride, 0, trodden);
      stride.pilot = game.pilot;
      stride.workers = game.workers_saved;
      strides[n_strides++] = stride;
    }
  return n_strides;
}
