/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/object-kind.h"

#include <glib/gi18n.h>

#include "model/ladder.h"

#define NEW_COURT_WIDTH  16
#define NEW_COURT_HEIGHT 10
#define NEW_DOOR_HEIGHT  4
#define NEW_AMOUNT       32
#define NEW_SHOTS        3
#define MAX_SHOTS        99
#define DOCK_WIDTH       2
#define HALF_CELL        (KARST_TILE_SIZE / 2)

#define WHITE  0xFFFFFF
#define ORANGE 0xFF7800
#define YELLOW 0xF6D32D
#define BLUE   0x62A0EA
#define GREEN  0x57E389

#define KEPT_IN(Record, counter, array)                                                            \
  .count = offsetof (KarstLevel, counter), .records = offsetof (KarstLevel, array),                \
  .record_size = sizeof (Record)

#define FIELD(...)                                                                                 \
  {                                                                                                \
    KARST_FIELD (__VA_ARGS__)                                                                      \
  }
#define COLUMN(Record)      FIELD (Record, column, N_ ("Column"), COLUMN, 0, KARST_COLUMNS - 1, 0)
#define ROW(Record, height) FIELD (Record, row, N_ ("Row"), ROW, 0, KARST_ROWS - (height), 0)
#define ALTITUDE(Record, usual)                                                                    \
  FIELD (Record, altitude, N_ ("Altitude"), ALTITUDE, 0, KARST_MAX_ALTITUDE, usual)
#define EXTRA(Record)                                                                              \
  {                                                                                                \
    KARST_FIELD (Record, extra, NULL, EXTRA, 0, UINT16_MAX, 0), .is_optional = true                \
  }
#define CHANNEL(Record, least)                                                                     \
  KARST_FIELD (Record, channel, N_ ("Channel"), CHOICE, least, KARST_CHANNELS, 1),                 \
      .choices = channels

#define SPRITE(name)                                                                               \
  {                                                                                                \
    .bank = KARST_BANK_SPRITES, .index = KARST_SPRITE_##name                                       \
  }

/* As their stock pictures are. Only a door can be without one. */
static const KarstChoice channels[] = {
  { NULL, N_ ("None: Shots Open It") }, { NULL, N_ ("Red Circle") },
  { NULL, N_ ("Green Square") },        { NULL, N_ ("Cyan Triangle") },
  { NULL, N_ ("Yellow Cross") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (channels) == 1 + KARST_CHANNELS);

static KarstBox
snap_ladder (const KarstLevel *level, const KarstTileSet *set, KarstCell from, KarstCell to)
{
  return karst_ladder_snap (level, set, from.column, from.row, to.row);
}

static void
paint_ladder (KarstLevel *level, const KarstTileSet *set, int index)
{
  karst_ladder_paint (level, set, level->ladders[index]);
}

static void
unpaint_ladder (KarstLevel *level, const KarstTileSet *set, int index)
{
  karst_ladder_unpaint (level, set, level->ladders[index]);
}

static const KarstObjectTiles rungs = { snap_ladder, paint_ladder, unpaint_ladder };

static const KarstObjectDescriptor court = {
  .id = "court",
  .member = "court",
  .title = N_ ("Ball Court"),
  .feature = KARST_FEATURE_COURT,
  .limit = 1,
  .part = KARST_OBJECT_DOCK,
  KEPT_IN (KarstCourt, court.present, court),
  .fields = {
    COLUMN (KarstCourt),
    ROW (KarstCourt, KARST_MIN_COURT_HEIGHT),
    FIELD (KarstCourt, width, N_ ("Width"), WIDTH, KARST_MIN_COURT_WIDTH, KARST_SCREEN_COLUMNS, NEW_COURT_WIDTH),
    FIELD (KarstCourt, height, N_ ("Height"), HEIGHT, KARST_MIN_COURT_HEIGHT, KARST_ROWS, NEW_COURT_HEIGHT),
  },
};

static const KarstObjectDescriptor dock = {
  .id = "dock",
  .title = N_ ("Dock"),
  .feature = KARST_FEATURE_COURT,
  .limit = 1,
  .whole = KARST_OBJECT_COURT,
  KEPT_IN (KarstCourt, court.present, court),
  .fields = {
    FIELD (KarstCourt, dock_column, N_ ("Column"), COLUMN, 0, KARST_COLUMNS - 1, (NEW_COURT_WIDTH - DOCK_WIDTH) / 2),
    FIELD (KarstCourt, dock_row, N_ ("Row"), ROW, 0, KARST_ROWS - 1, NEW_COURT_HEIGHT - 1),
  },
  .width = DOCK_WIDTH,
  .height = 1,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (DOCK),
  .marker = YELLOW,
};

static const KarstObjectDescriptor ladder = {
  .id = "ladder",
  .member = "ladders",
  .title = N_ ("Ladder"),
  .feature = KARST_FEATURE_LADDERS,
  .limit = KARST_MAX_LADDERS,
  KEPT_IN (KarstLadder, n_ladders, ladders),
  .fields = {
    COLUMN (KarstLadder),
    FIELD (KarstLadder, top, N_ ("Row"), ROW, KARST_MIN_LADDER_TOP, KARST_ROWS - 2, KARST_MIN_LADDER_TOP),
    FIELD (KarstLadder, bottom, N_ ("Lower Floor"), BOTTOM, KARST_MIN_LADDER_TOP + 1, KARST_ROWS - 1, KARST_MIN_LADDER_TOP + 1),
  },
  .width = 2,
  .rows_below = 1,
  .tiles = &rungs,
};

static const KarstObjectDescriptor decor = {
  .id = "decor",
  .member = "decor",
  .title = N_ ("Decor"),
  .feature = KARST_FEATURE_DECOR,
  .limit = KARST_MAX_DECOR,
  KEPT_IN (KarstDecor, n_decor, decor),
  .fields = {
    COLUMN (KarstDecor),
    ROW (KarstDecor, 2),
    FIELD (KarstDecor, type, N_ ("Type"), TYPE, 0, KARST_MAX_DECOR_TYPES - 1, 0),
    EXTRA (KarstDecor),
  },
  .width = 2,
  .height = 2,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = { .bank = KARST_BANK_DECOR },
};

static const KarstObjectDescriptor station = {
  .id = "station",
  .member = "stations",
  .title = N_ ("Fuel Station"),
  .feature = KARST_FEATURE_REFUELLING,
  .limit = KARST_MAX_STATIONS,
  KEPT_IN (KarstBerth, n_stations, stations),
  .fields = { COLUMN (KarstBerth), ALTITUDE (KarstBerth, HALF_CELL) },
  .width = 2,
  .height = 2,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (STATION),
  .marker = YELLOW,
};

static const KarstObjectDescriptor worker = {
  .id = "worker",
  .member = "workers",
  .title = N_ ("Worker"),
  .feature = KARST_FEATURE_WORKERS,
  .limit = KARST_MAX_WORKERS,
  KEPT_IN (KarstWorker, n_workers, workers),
  .fields = { COLUMN (KarstWorker), ROW (KarstWorker, 1), EXTRA (KarstWorker) },
  .width = 1,
  .height = 1,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (WORKER),
  .marker = WHITE,
};

static const KarstObjectDescriptor enemy = {
  .id = "enemy",
  .member = "enemies",
  .title = N_ ("Enemy"),
  .feature = KARST_FEATURE_ENEMIES,
  .limit = KARST_MAX_ENEMIES,
  KEPT_IN (KarstEnemy, n_enemies, enemies),
  .fields = {
    COLUMN (KarstEnemy),
    ALTITUDE (KarstEnemy, 0),
    FIELD (KarstEnemy, heading_right, N_ ("Heading Right"), RIGHTWARD, false, true, true),
    FIELD (KarstEnemy, heading_down, N_ ("Heading Down"), DOWNWARD, false, true, false),
    FIELD (KarstEnemy, type, N_ ("Type"), TYPE, 0, KARST_MAX_ENEMY_TYPES - 1, 0),
    EXTRA (KarstEnemy),
  },
  .width = 1,
  .height = 1,
  .row_rounding = HALF_CELL,
  .look = KARST_SHOWN_AS_CREATURE,
  .picture = { .bank = KARST_BANK_ENEMIES },
  .marker = ORANGE,
};

static int
get_start_type (const void *record)
{
  return ((const KarstEnd *) record)->on_foot;
}

static void
set_start_type (void *record, int type)
{
  ((KarstEnd *) record)->on_foot = type;
}

G_STATIC_ASSERT (KARST_SPRITE_PILOT == KARST_SPRITE_SHIP + 1);

static const KarstObjectDescriptor start = {
  .id = "start",
  .member = "start",
  .title = N_ ("Start"),
  .feature = KARST_FEATURE_ENDS,
  .limit = 1,
  .is_permanent = true,
  KEPT_IN (KarstEnd, start.present, start),
  .fields = {
    COLUMN (KarstEnd),
    ALTITUDE (KarstEnd, 0),
    { KARST_FIELD (KarstEnd, on_foot, N_ ("On Foot"), SWITCH, false, true, false), .is_optional = true,
      .hint = N_ ("The level has no ship, and the pilot takes the exit") },
  },
  .width = 2,
  .height = 1,
  .look = KARST_SHOWN_AS_PLAYER,
  .picture = SPRITE (SHIP),
  .marker = GREEN,
  .types = &(const KarstObjectTypes){ 2, get_start_type, set_start_type },
};

static const KarstObjectDescriptor way_out = {
  .id = "exit",
  .member = "exit",
  .title = N_ ("Exit"),
  .feature = KARST_FEATURE_ENDS,
  .limit = 1,
  .is_permanent = true,
  KEPT_IN (KarstEnd, exit.present, exit),
  .fields = { COLUMN (KarstEnd), ALTITUDE (KarstEnd, 0) },
  .width = 2,
  .height = 2,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (EXIT),
  .marker = GREEN,
};

static const KarstObjectDescriptor checkpoint = {
  .id = "checkpoint",
  .member = "checkpoints",
  .title = N_ ("Checkpoint"),
  .feature = KARST_FEATURE_THINGS,
  .limit = KARST_MAX_CHECKPOINTS,
  KEPT_IN (KarstBerth, n_checkpoints, checkpoints),
  .fields = { COLUMN (KarstBerth), ALTITUDE (KarstBerth, HALF_CELL) },
  .width = 2,
  .height = 2,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (CHECKPOINT),
  .marker = GREEN,
};

static const KarstChoice effects[] = {
  { "key", N_ ("Key") },         { "fuel", N_ ("Fuel") },     { "shield", N_ ("Shield") },
  { "life", N_ ("Extra Life") }, { "points", N_ ("Points") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (effects) == KARST_N_EFFECTS);

static bool
is_key (const void *record)
{
  return ((const KarstPickup *) record)->effect == KARST_EFFECT_KEY;
}

static bool
has_amount (const void *record)
{
  const KarstPickup *pickup = record;

  return pickup->effect == KARST_EFFECT_FUEL || pickup->effect == KARST_EFFECT_SHIELD;
}

/* A key of each channel, and then the other effects. */
static int
get_pickup_type (const void *record)
{
  const KarstPickup *pickup = record;

  return (is_key (pickup) ? pickup->channel : KARST_CHANNELS + pickup->effect) - 1;
}

static void
set_pickup_type (void *record, int type)
{
  KarstPickup *pickup = record;

  pickup->effect = MAX (type + 1 - KARST_CHANNELS, KARST_EFFECT_KEY);
  if (is_key (pickup))
    pickup->channel = type + 1;
}

static const KarstObjectDescriptor pickup = {
  .id = "pickup",
  .member = "pickups",
  .title = N_ ("Pick-Up"),
  .feature = KARST_FEATURE_THINGS,
  .limit = KARST_MAX_PICKUPS,
  KEPT_IN (KarstPickup, n_pickups, pickups),
  .fields = {
    COLUMN (KarstPickup),
    ROW (KarstPickup, 1),
    { KARST_FIELD (KarstPickup, effect, N_ ("Effect"), CHOICE, 0, KARST_N_EFFECTS - 1, KARST_EFFECT_KEY), .choices = effects },
    { CHANNEL (KarstPickup, 1), .applies = is_key },
    { KARST_FIELD (KarstPickup, amount, N_ ("Amount"), NUMBER, 1, KARST_MAX_TANK, NEW_AMOUNT), .applies = has_amount },
  },
  .width = 1,
  .height = 1,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (KEY),
  .marker = BLUE,
  .types = &(const KarstObjectTypes){ KARST_SPRITE_SWITCH - KARST_SPRITE_KEY, get_pickup_type, set_pickup_type },
};

static int
get_switch_type (const void *record)
{
  return ((const KarstSwitch *) record)->channel - 1;
}

static void
set_switch_type (void *record, int type)
{
  ((KarstSwitch *) record)->channel = type + 1;
}

static const KarstObjectDescriptor lever = {
  .id = "switch",
  .member = "switches",
  .title = N_ ("Switch"),
  .feature = KARST_FEATURE_THINGS,
  .limit = KARST_MAX_SWITCHES,
  KEPT_IN (KarstSwitch, n_switches, switches),
  .fields = { COLUMN (KarstSwitch), ROW (KarstSwitch, 1), { CHANNEL (KarstSwitch, 1) } },
  .width = 1,
  .height = 1,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (SWITCH),
  .marker = BLUE,
  .types = &(const KarstObjectTypes){ KARST_CHANNELS, get_switch_type, set_switch_type },
};

static int
get_door_type (const void *record)
{
  return ((const KarstDoor *) record)->channel;
}

static void
set_door_type (void *record, int type)
{
  ((KarstDoor *) record)->channel = type;
}

static bool
has_channel (const void *record)
{
  return get_door_type (record) != 0;
}

static bool
is_wall_to_shoot (const void *record)
{
  return !has_channel (record);
}

static const KarstObjectDescriptor door = {
  .id = "door",
  .member = "doors",
  .title = N_ ("Door"),
  .feature = KARST_FEATURE_THINGS,
  .limit = KARST_MAX_DOORS,
  KEPT_IN (KarstDoor, n_doors, doors),
  .fields = {
    COLUMN (KarstDoor),
    ROW (KarstDoor, 1),
    FIELD (KarstDoor, width, N_ ("Width"), WIDTH, 1, KARST_SCREEN_COLUMNS, 1),
    FIELD (KarstDoor, height, N_ ("Height"), HEIGHT, 1, KARST_ROWS, NEW_DOOR_HEIGHT),
    { CHANNEL (KarstDoor, 0), .is_optional = true },
    { KARST_FIELD (KarstDoor, shots, N_ ("Shots"), NUMBER, 1, MAX_SHOTS, NEW_SHOTS), .applies = is_wall_to_shoot },
    { KARST_FIELD (KarstDoor, inverted, N_ ("Inverted"), SWITCH, false, true, false), .is_optional = true, .applies = has_channel,
      .hint = N_ ("It starts open and its channel shuts it, as for a bridge") },
  },
  .look = KARST_SHOWN_AS_BADGE,
  .picture = SPRITE (TARGET),
  .marker = BLUE,
  .types = &(const KarstObjectTypes){ 1 + KARST_CHANNELS, get_door_type, set_door_type },
};

static const KarstObjectDescriptor sign = {
  .id = "sign",
  .member = "signs",
  .title = N_ ("Sign"),
  .feature = KARST_FEATURE_THINGS,
  .limit = KARST_MAX_SIGNS,
  KEPT_IN (KarstSign, n_signs, signs),
  .fields = {
    COLUMN (KarstSign),
    ROW (KarstSign, 1),
    FIELD (KarstSign, text, N_ ("Text"), TEXT, 0, KARST_MAX_SIGN_LENGTH, 0),
  },
  .width = 1,
  .height = 1,
  .look = KARST_SHOWN_AS_SCENERY,
  .picture = SPRITE (SIGN),
};

static const KarstObjectDescriptor nothing;

/* In the order of KarstObjectKind. */
static const KarstObjectDescriptor *const descriptors[] = {
  &nothing, &court, &ladder, &door,   &way_out, &decor, &station, &checkpoint,
  &dock,    &sign,  &lever,  &pickup, &worker,  &enemy, &start,
};
G_STATIC_ASSERT (G_N_ELEMENTS (descriptors) == KARST_N_OBJECT_KINDS);

const KarstObjectDescriptor *
karst_object_describe (KarstObjectKind kind)
{
  return descriptors[kind];
}
