/* SPDX-License-Identifier: MIT */

#include "rules/ask.h"

#include <string.h>

#include "rules/parts.h"

#define SIDEWAYS_KEYS (KEY_LEFT | KEY_RIGHT)
#define VERTICAL_KEYS (KEY_UP | KEY_DOWN)
#define PILOT_KEYS    (SIDEWAYS_KEYS | VERTICAL_KEYS | KEY_FIRE)

/* How near a ladder the pilot must be to take it within a tick. */
#define LADDER_REACH (GRAB_SLACK + FRAMES_PER_TICK)

/* No fall carries the pilot further sideways than this. */
#define TREAD_COLUMNS 15

#define BELOW_THE_MAP (2 * CAVE_ROWS * CELL_SIZE - 2 * CELL_SIZE)

_Static_assert(4 * (PILOT_KEYS + 1) == ASK_MAX_STRIDES, "each set of keys can have its strides");
_Static_assert(BOARDING_REACH == ASK_BOARDING_PIXELS, "boarding is as near as said");
_Static_assert(BEAM_CELLS + SHIP_COLUMNS == ASK_SHOT_COLUMNS, "a shot goes as far as said");

/* The strides from one footing. */
typedef struct
{
  const ObjectMap *objects;
  Stride *strides;
  int count;
  Tread *tread;
  uint32_t cells;   /* a number for those that the body was last seen to be in, or 0 */
  bool is_at_thing; /* one of them has */
} Walk;

static void
suppose (const Cave *level, const Game *state)
{
  cave = level;
  game = *state;
  game.workers_saved = 0;
}

static uint32_t
list_taken (void)
{
  uint32_t taken = 0;

  for (size_t i = 0; i < sizeof game.taken; i++)
    taken |= (uint32_t) game.taken[i] << 8 * i;
  return taken;
}

static void
find_things (Finds *finds)
{
  const uint32_t taken = list_taken ();

  game.checkpoint = finds->checkpoint;
  workers_check ();
  pickups_check ();
  switches_check ();
  checkpoints_check ();
  finds->pickups |= list_taken () & ~taken;
  finds->switches |= game.pressed;
  finds->checkpoint = game.checkpoint;
}

static bool
is_in_hazard (void)
{
  return cave->has_hazards && hazard_is_touched ();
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
ask_open_doors (const Cave *level, const Game *state)
{
  uint16_t open = 0;

  for (int i = 0; i < level->n_doors; i++)
    open |= (state->doors[i] & DOOR_OPEN ? 1 : 0) << i;
  return open;
}

void
ask_force_doors (const Cave *level, Game *state, uint16_t open)
{
  state->n_open = 0;
  state->settled = UNSETTLED;
  for (int i = 0; i < level->n_doors; i++)
    {
      state->doors[i] = (state->doors[i] & ~DOOR_OPEN) | (open >> i & 1 ? DOOR_OPEN : 0);
      state->n_open += open >> i & 1;
    }
}

static void
mark_thing (ObjectMap *objects, Cell cell)
{
  objects->has_thing[cell.row][cell.column] = true;
}

void
ask_map_objects (const Cave *level, ObjectMap *objects)
{
  memset (objects, 0, sizeof *objects);
  for (int i = 0; i < level->n_doors; i++)
    for (int row = 0; row < CAVE_ROWS; row++)
      for (int column = 0; column < CAVE_COLUMNS; column++)
        objects->doors[row][column] |= DOOR_HAS (&level->doors[i], column, row) << i;
  for (int i = 0; i < level->n_workers; i++)
    mark_thing (objects, level->workers[i]);
  for (int i = 0; i < level->n_pickups; i++)
    mark_thing (objects, level->pickups[i].cell);
  for (int i = 0; i < level->n_switches; i++)
    mark_thing (objects, level->switches[i].cell);
}

uint8_t
ask_switch_channels (const Cave *level, uint8_t switches)
{
  uint8_t channels = 0;

  for (int i = 0; switches >> i != 0 && i < level->n_switches; i++)
    if (switches & bit_masks[i])
      channels |= bit_masks[level->switches[i].channel];
  return channels;
}

uint16_t
ask_shots (const Cave *level, const Game *state, uint8_t column, uint8_t altitude)
{
  uint16_t hit = 0;

  suppose (level, state);
  place_ship (column, altitude);
  fresh_keys = KEY_FIRE;
  for (game.facing = 0; game.facing <= 1; game.facing++)
    {
      cease_fire ();
      laser_tick ();
    }
  for (int i = 0; i < level->n_doors; i++)
    hit |= (game.doors[i] != state->doors[i]) << i;
  return hit;
}

bool
ask_is_level_with_gun (const Enemy *target, const Breed *kind, uint8_t altitude)
{
  return (uint8_t) (altitude + GUN_LINE - target->y) < CELL_SIZE + (kind->shape & SHAPE_TALL);
}

bool
ask_may_vanish (const Breed *kind)
{
  for (int i = 0; i < kind->n_steps; i++)
    if (STEP_ACTION (kind->routine[i].code) == ACTION_VANISH)
      return true;
  return false;
}

static int
columns_per_unit (uint8_t column_cost)
{
  return FULL_FRACTION / column_cost + 1;
}

int
ask_unit_range (const Cave *level)
{
  return columns_per_unit (level->rules.column_cost);
}

int
ask_full_range (const Cave *level)
{
  return level->tank * ask_unit_range (level);
}

int
ask_range (const Game *state)
{
  if (state->fuel == 0)
    return 0;
  return (state->fuel - 1) * columns_per_unit (state->column_cost)
         + state->fuel_fraction / state->column_cost + 1;
}

Game
ask_new_life (const Cave *level, const Game *state, uint8_t checkpoint)
{
  cave = level;
  game = *state;
  game.checkpoint = checkpoint;
  life_begin (0, AT_START);
  return game;
}

static bool
can_move (uint8_t column, uint8_t altitude, uint8_t key)
{
  place_ship (column, altitude);
  if (key & SIDEWAYS_KEYS)
    walls_move_sideways (key == KEY_LEFT ? -1 : 1);
  else
    walls_move_vertically (key == KEY_UP ? -1 : 1);
  body_locate ();
  return (game.ship_column != column || game.altitude != altitude) && !is_in_hazard ();
}

Surroundings
ask_ship (const Cave *level, const Game *state, uint8_t column, uint8_t altitude)
{
  static const uint8_t directions[] = { KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP };
  Surroundings found = { 0 };

  suppose (level, state);
  found.is_solid = cell_is_solid (column, ROW_OF (altitude));
  for (size_t i = 0; i < sizeof directions; i++)
    if (can_move (column, altitude, directions[i]))
      found.moves |= directions[i];

  place_ship (column, altitude);
  pilot_try_landing ();
  found.can_land = game.mode == MODE_FOOT;

  place_ship (column, altitude);
  body_locate ();
  memset (game.taken, 0, sizeof game.taken);
  find_things (&found.finds);
  found.workers = game.workers_saved;

  game.fuel = 0;
  station_check ();
  found.refills = game.events & EVENT_REFILL;

  game.in_dock = true; /* so that no ball game begins */
  court_check_dock ();
  found.docks = game.in_dock;

  found.exits = would_exit ();
  return found;
}

Footing
ask_landing (const Cave *level, const Game *state, uint8_t column, uint8_t altitude)
{
  suppose (level, state);
  place_ship (column, altitude);
  body_locate ();
  switches_check ();
  pilot_try_landing ();
  return (Footing){ .pilot = game.pilot, .pressed = game.pressed };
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

Footing
ask_footing (const Cave *level, const Game *state)
{
  Footing footing = { .pilot = state->pilot, .pressed = state->pressed };

  for (int i = 0; state->settled != state->channels && i < level->n_doors; i++)
    {
      const Door *door = &level->doors[i];

      if ((state->doors[i] & DOOR_OPEN) && door->channel != NO_CHANNEL
          && !DOOR_IS_WORKED_OPEN (door, state->channels))
        footing.held |= 1 << i;
    }
  return footing;
}

/* Floors and the ends of ladders lie on whole rows, and a tick begins on an even frame. */
uint64_t
ask_footing_number (const Footing *footing)
{
  const Pilot *pilot = &footing->pilot;
  const uint8_t support_y = pilot->ladder_tall ? pilot->ladder_y : pilot->stood_y;
  uint64_t number = (footing->held << MAX_SWITCHES | footing->pressed) * 2 + footing->only_boards;

  number = number * CAVE_ROWS + ROW_OF (pilot->ladder_tall);
  number = number * CAVE_ROWS + ROW_OF (support_y);
  number = number * 2 * FRAMES_PER_TICK + pilot->pause;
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

/* Gives whether the body is in other cells than it was, and so may meet something new. */
static bool
tread_on (Walk *walk)
{
  body_locate ();

  const int top = ROW_OF (body.top), bottom = ROW_OF (body.bottom);
  const uint32_t cells =
      ((bottom * CAVE_ROWS + top) * CAVE_COLUMNS + body.left) * 2 + (body.right != body.left);
  const uint32_t columns = 1U << (uint8_t) (body.left - walk->tread->column)
                           | 1U << (uint8_t) (body.right - walk->tread->column);

  if (cells == walk->cells)
    return false;
  walk->cells = cells;
  walk->is_at_thing = false;
  for (int row = top; row <= bottom; row++)
    {
      const bool *has_thing = walk->objects->has_thing[row];

      walk->tread->rows[row] |= columns;
      walk->is_at_thing |= has_thing[body.left] | has_thing[body.right];
      door_watch.felt |= door_watch.doors[row][body.left] | door_watch.doors[row][body.right];
    }
  return true;
}

static void
end_stride (Stride *stride)
{
  stride->end = ask_footing (cave, &game);
  stride->workers = game.workers_saved;
  stride->channels = game.channels;
}

/* A pilot who boards within a tick escapes whatever is met at its end. */
static void
meet_on_stride (Walk *walk, Stride *stride, uint8_t keys)
{
  const bool might_board = !cave->on_foot && !game.pilot.arc && !game.pilot.ladder_tall
                           && ((keys & KEY_DOWN) || !(keys & SIDEWAYS_KEYS));
  Stride *boarding = &walk->strides[walk->count];

  if (might_board)
    {
      *boarding = *stride;
      end_stride (boarding);
      boarding->end.only_boards = true;
    }
  stride->is_fatal = is_in_hazard ();
  if (!stride->is_fatal && (walk->is_at_thing || game.pressed || cave->on_foot))
    {
      find_things (&stride->finds);
      stride->exits |= cave->on_foot && would_exit ();
    }
  walk->count += might_board && (stride->is_fatal || game.channels != boarding->channels);
}

static void
move_pilot (Stride *stride, uint8_t keys)
{
  game.keys = keys;
  stride->ticks++;
  stride->is_fatal = !pilot_move ();
}

/* The rest of a tick, once the pilot has moved. */
static void
finish_tick (Walk *walk, Stride *stride, uint8_t keys)
{
  if (tread_on (walk) && !stride->is_fatal)
    meet_on_stride (walk, stride, keys);
  if (!stride->is_fatal && cave->n_doors && game.settled != game.channels)
    {
      doors_settle ();
      walk->cells = 0;
    }
}

static bool
is_among (const Pilot *pilot, const Pilot *others, int n_others)
{
  for (int i = 0; i < n_others; i++)
    if (memcmp (pilot, &others[i], sizeof *pilot) == 0)
      return true;
  return false;
}

static void
place_pilot (const Footing *footing)
{
  game.mode = MODE_FOOT;
  game.altitude = BELOW_THE_MAP;
  game.pilot = footing->pilot;
  game.pressed = footing->pressed;
  if (footing->held != 0)
    ask_force_doors (cave, &game, ask_open_doors (cave, &game) | footing->held);
}

/* Nearly all of a survey's time goes here, so all that it calls is inlined. */
__attribute__ ((flatten)) int
ask_strides (const Cave *level, const ObjectMap *objects, const Game *state, const Footing *footing,
             Stride strides[ASK_MAX_STRIDES], Tread *tread)
{
  Walk walk = { .objects = objects, .strides = strides, .tread = tread };
  Pilot after_first_tick[PILOT_KEYS + 1];
  int n_tried = 0;

  *tread = (Tread){ .column = footing->pilot.x / CELL_SIZE - TREAD_COLUMNS };
  suppose (level, state);
  door_watch = (DoorWatch){ .doors = objects->doors };
  place_pilot (footing);
  tread_on (&walk);

  const Game before = game;
  const bool near_ladder = is_near_ladder (&footing->pilot);

  for (int keys = 0; keys <= PILOT_KEYS && !footing->only_boards; keys++)
    {
      Stride stride = { .keys = keys };

      if (!near_ladder && is_for_ladders (keys))
        continue;
      move_pilot (&stride, keys);
      if (is_among (&game.pilot, after_first_tick, n_tried))
        {
          game.pilot = footing->pilot;
          continue;
        }

      after_first_tick[n_tried++] = game.pilot;
      walk.cells = 0;
      finish_tick (&walk, &stride, keys);
      while (!stride.is_fatal && !ask_heeds_keys (&game.pilot))
        {
          move_pilot (&stride, 0);
          finish_tick (&walk, &stride, 0);
        }
      end_stride (&stride);
      strides[walk.count++] = stride;
      game = before;
    }
  tread->doors = door_watch.felt;
  door_watch.doors = NULL;
  return walk.count;
}
