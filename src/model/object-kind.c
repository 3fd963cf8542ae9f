/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/object-kind.h"

#include <glib/gi18n.h>

#include "model/ladder.h"

#define NEW_COURT_WIDTH  16
#define NEW_COURT_HEIGHT 10
#define DOCK_WIDTH       2
#define HALF_CELL        (KARST_TILE_SIZE / 2)

#define WHITE  0xFFFFFF
#define ORANGE 0xFF7800
#define YELLOW 0xF6D32D

#define KEPT_IN(Record, counter, array)                                                            \
  .count = offsetof (KarstLevel, counter), .records = offsetof (KarstLevel, array),                \
  .record_size = sizeof (Record)

/* A field is named in the project file as its member is here. */
#define FIELD(Record, member, title, role, min, max, usual)                                        \
  {                                                                                                \
#member, title, KARST_ROLE_##role, offsetof(Record, member), sizeof((Record *) NULL)->member,  \
        min, max, usual                                                                            \
  }
#define COLUMN(Record)      FIELD (Record, column, N_ ("Column"), COLUMN, 0, KARST_COLUMNS - 1, 0)
#define ROW(Record, height) FIELD (Record, row, N_ ("Row"), ROW, 0, KARST_ROWS - (height), 0)
#define ALTITUDE(Record, usual)                                                                    \
  FIELD (Record, altitude, N_ ("Altitude"), ALTITUDE, 0, KARST_MAX_ALTITUDE, usual)
#define EXTRA(Record) FIELD (Record, extra, NULL, EXTRA, 0, UINT16_MAX, 0)

#define SPRITE(name)                                                                               \
  {                                                                                                \
    .bank = KARST_BANK_SPRITES, .index = KARST_SPRITE_##name                                       \
  }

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
  .member = "station",
  .title = N_ ("Fuel Station"),
  .feature = KARST_FEATURE_STATION,
  .limit = 1,
  KEPT_IN (KarstStation, station.present, station),
  .fields = { COLUMN (KarstStation), ALTITUDE (KarstStation, HALF_CELL) },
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
  .look = KARST_SHOWN_AS_CREATURE,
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
    EXTRA (KarstEnemy),
  },
  .width = 1,
  .height = 1,
  .row_rounding = HALF_CELL,
  .look = KARST_SHOWN_AS_CREATURE,
  .picture = SPRITE (ENEMY),
  .marker = ORANGE,
};

static const KarstObjectDescriptor nothing;

/* In the order of KarstObjectKind. */
static const KarstObjectDescriptor *const descriptors[] = {
  &nothing, &court, &ladder, &decor, &station, &dock, &worker, &enemy,
};
G_STATIC_ASSERT (G_N_ELEMENTS (descriptors) == KARST_N_OBJECT_KINDS);

const KarstObjectDescriptor *
karst_object_describe (KarstObjectKind kind)
{
  return descriptors[kind];
}

KarstObjectKind
karst_object_kind_from_id (const char *id)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (g_ascii_strcasecmp (id, descriptors[kind]->id) == 0)
      return kind;
  return KARST_OBJECT_NONE;
}

const char *
karst_object_kind_id (KarstObjectKind kind)
{
  return descriptors[kind]->id;
}

const char *
karst_object_kind_title (KarstObjectKind kind)
{
  return _ (descriptors[kind]->title);
}

int
karst_object_limit (KarstObjectKind kind)
{
  return descriptors[kind]->limit;
}

const KarstField *
karst_object_find_field (KarstObjectKind kind, KarstFieldRole role)
{
  for (const KarstField *field = descriptors[kind]->fields; field->id != NULL; field++)
    if (field->role == role)
      return field;
  return NULL;
}

bool
karst_field_is_geometry (const KarstField *field)
{
  return field->role <= KARST_ROLE_BOTTOM;
}

bool
karst_field_is_switch (const KarstField *field)
{
  return field->role == KARST_ROLE_RIGHTWARD || field->role == KARST_ROLE_DOWNWARD;
}

bool
karst_object_kind_has_width (KarstObjectKind kind)
{
  return descriptors[kind]->width == 0;
}

bool
karst_object_kind_has_height (KarstObjectKind kind)
{
  return descriptors[kind]->height == 0;
}

int
karst_object_count_types (const KarstArt *art, KarstObjectKind kind)
{
  return karst_object_find_field (kind, KARST_ROLE_TYPE) != NULL
             ? karst_bank_size (art, descriptors[kind]->picture.bank)
             : 1;
}

bool
karst_object_kind_picture (const KarstArt *art, KarstObjectKind kind, int type,
                           KarstPictureRef *picture)
{
  *picture = descriptors[kind]->picture;
  picture->index += type;
  return descriptors[kind]->look != KARST_SHOWN_AS_OUTLINE
         && type < karst_object_count_types (art, kind);
}

char *
karst_object_type_title (const KarstArt *art, KarstObjectKind kind, int type)
{
  KarstPictureRef picture;

  if (karst_object_find_field (kind, KARST_ROLE_TYPE) != NULL
      && karst_object_kind_picture (art, kind, type, &picture))
    return karst_picture_title (picture);
  return g_strdup (karst_object_kind_title (kind));
}
