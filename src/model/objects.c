/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/objects.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/ladder.h"

#define NEW_COURT_WIDTH  16
#define NEW_COURT_HEIGHT 10
#define DOCK_WIDTH       2
#define STATION_CENTRE   4 /* pixels from the picture's top to the ship's */

/* Where a level keeps each kind. The count of the station and the court is their "present". */
static const struct
{
  const char *id;
  const char *title;
  int limit;
  size_t count;
  size_t records;
  size_t record_size;
} kinds[KARST_N_OBJECT_KINDS] = {
#define KEPT_IN(count, records, type)                                                              \
  offsetof (KarstLevel, count), offsetof (KarstLevel, records), sizeof (type)
  [KARST_OBJECT_COURT] = { "court", N_ ("Ball Court"), 1,
                           KEPT_IN (court.present, court, KarstCourt) },
  [KARST_OBJECT_LADDER] = { "ladder", N_ ("Ladder"), KARST_MAX_LADDERS,
                            KEPT_IN (n_ladders, ladders, KarstLadder) },
  [KARST_OBJECT_DECOR] = { "decor", N_ ("Decor"), KARST_MAX_DECOR,
                           KEPT_IN (n_decor, decor, KarstDecor) },
  [KARST_OBJECT_STATION] = { "station", N_ ("Fuel Station"), 1,
                             KEPT_IN (station.present, station, KarstStation) },
  [KARST_OBJECT_DOCK] = { "dock", N_ ("Dock"), 1, KEPT_IN (court.present, court, KarstCourt) },
  [KARST_OBJECT_WORKER] = { "worker", N_ ("Worker"), KARST_MAX_WORKERS,
                            KEPT_IN (n_workers, workers, KarstWorker) },
  [KARST_OBJECT_ENEMY] = { "enemy", N_ ("Enemy"), KARST_MAX_ENEMIES,
                           KEPT_IN (n_enemies, enemies, KarstEnemy) },
#undef KEPT_IN
};

static size_t
record_offset (KarstObject object)
{
  return kinds[object.kind].records + object.index * kinds[object.kind].record_size;
}

static void
set_count (KarstLevel *level, KarstObjectKind kind, int count)
{
  G_STRUCT_MEMBER (uint8_t, level, kinds[kind].count) = count;
}

const char *
karst_object_kind_id (KarstObjectKind kind)
{
  return kinds[kind].id;
}

const char *
karst_object_kind_title (KarstObjectKind kind)
{
  return _ (kinds[kind].title);
}

int
karst_object_limit (KarstObjectKind kind)
{
  return kinds[kind].limit;
}

int
karst_object_count (const KarstLevel *level, KarstObjectKind kind)
{
  return kind == KARST_OBJECT_NONE ? 0 : ((const uint8_t *) level)[kinds[kind].count];
}

bool
karst_object_exists (const KarstLevel *level, KarstObject object)
{
  return object.index < karst_object_count (level, object.kind);
}

bool
karst_object_equal (KarstObject a, KarstObject b)
{
  return a.kind == b.kind && a.index == b.index;
}

bool
karst_object_next (const KarstLevel *level, KarstObject *object)
{
  for (object->index++; object->kind < KARST_N_OBJECT_KINDS; object->kind++, object->index = 0)
    if (karst_object_exists (level, *object))
      return true;

  *object = KARST_NO_OBJECT;
  return false;
}

KarstObject
karst_object_at (const KarstLevel *level, KarstCell cell)
{
  KarstObject found = KARST_NO_OBJECT;

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    {
      const KarstBox box = karst_object_bounds (level, object);
      const KarstBox inside = { box.column + 1, box.row + 1, box.width - 2, box.height - 2 };

      if (karst_box_has (box, cell)
          && !(object.kind == KARST_OBJECT_COURT && karst_box_has (inside, cell)))
        found = object;
    }
  return found;
}

KarstBox
karst_object_bounds (const KarstLevel *level, KarstObject object)
{
  const KarstCourt *court = &level->court;
  const int i = object.index;

  switch (object.kind)
    {
    case KARST_OBJECT_COURT:
      return (KarstBox){ court->column, court->row, court->width, court->height };
    case KARST_OBJECT_LADDER:
      return (KarstBox){ level->ladders[i].column, level->ladders[i].top, 2,
                         level->ladders[i].bottom - level->ladders[i].top };
    case KARST_OBJECT_DECOR:
      return (KarstBox){ level->decor[i].column, level->decor[i].row, 2, 2 };
    case KARST_OBJECT_STATION:
      return (KarstBox){ level->station.column,
                         MIN (level->station.altitude / KARST_TILE_SIZE, KARST_ROWS - 2), 2, 2 };
    case KARST_OBJECT_DOCK:
      return (KarstBox){ court->dock_column, court->dock_row, DOCK_WIDTH, 1 };
    case KARST_OBJECT_WORKER:
      return (KarstBox){ level->workers[i].column, level->workers[i].row, 1, 1 };
    case KARST_OBJECT_ENEMY:
      return (KarstBox){ level->enemies[i].column,
                         (level->enemies[i].altitude + KARST_TILE_SIZE / 2) / KARST_TILE_SIZE, 1,
                         1 };
    default:
      return (KarstBox){ 0 };
    }
}

static uint8_t
shift_altitude (uint8_t altitude, int rows)
{
  return CLAMP (altitude + rows * KARST_TILE_SIZE, 0, KARST_MAX_ALTITUDE);
}

void
karst_object_move_record (KarstLevel *level, KarstObject object, KarstCell cell)
{
  const KarstBox box = karst_object_bounds (level, object);
  const bool is_ladder = object.kind == KARST_OBJECT_LADDER;
  const int row = is_ladder ? CLAMP (cell.row, KARST_MIN_LADDER_TOP, KARST_ROWS - 1 - box.height)
                            : CLAMP (cell.row, 0, KARST_ROWS - box.height);
  const int i = object.index;

  switch (object.kind)
    {
    case KARST_OBJECT_COURT:
      level->court.column = cell.column;
      level->court.row = row;
      break;
    case KARST_OBJECT_LADDER:
      level->ladders[i] = (KarstLadder){ cell.column, row, row + box.height };
      break;
    case KARST_OBJECT_DECOR:
      level->decor[i].column = cell.column;
      level->decor[i].row = row;
      break;
    case KARST_OBJECT_STATION:
      level->station.column = cell.column;
      level->station.altitude = shift_altitude (level->station.altitude, row - box.row);
      break;
    case KARST_OBJECT_DOCK:
      level->court.dock_column = cell.column;
      level->court.dock_row = row;
      break;
    case KARST_OBJECT_WORKER:
      level->workers[i].column = cell.column;
      level->workers[i].row = row;
      break;
    case KARST_OBJECT_ENEMY:
      level->enemies[i].column = cell.column;
      level->enemies[i].altitude = shift_altitude (level->enemies[i].altitude, row - box.row);
      break;
    default:
      break;
    }
}

static void
move_with_dock (KarstLevel *level, KarstObject object, KarstCell cell)
{
  const KarstCourt before = level->court;

  karst_object_move_record (level, object, cell);
  if (object.kind == KARST_OBJECT_COURT)
    karst_object_move_record (level, (KarstObject){ KARST_OBJECT_DOCK, 0 },
                              (KarstCell){ before.dock_column + cell.column - before.column,
                                           before.dock_row + level->court.row - before.row });
}

static void
show_rungs (KarstLevel *level, const KarstArt *art, KarstObject object)
{
  if (object.kind == KARST_OBJECT_LADDER)
    karst_ladder_paint (level, karst_art_tile_set (art, level), level->ladders[object.index]);
}

static void
hide_rungs (KarstLevel *level, const KarstArt *art, KarstObject object)
{
  if (object.kind == KARST_OBJECT_LADDER)
    karst_ladder_unpaint (level, karst_art_tile_set (art, level), level->ladders[object.index]);
}

/* Makes room for one more record, which the caller fills. */
static KarstObject
append (KarstLevel *level, KarstObjectKind kind, GError **error)
{
  const int limit = kinds[kind].limit;
  const int index = limit == 1 ? 0 : karst_object_count (level, kind);

  if (index == limit)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_LIMIT,
                   /* Translators: the first is a kind of object, such as “Worker”. */
                   _ ("%s: a level holds at most %d; delete one first"),
                   karst_object_kind_title (kind), limit);
      return KARST_NO_OBJECT;
    }
  set_count (level, kind, index + 1);
  return (KarstObject){ kind, index };
}

KarstObject
karst_object_add (KarstLevel *level, const KarstArt *art, KarstObjectKind kind, KarstCell cell,
                  GError **error)
{
  const bool had_court = level->court.present;
  const KarstObject object = append (level, kind, error);

  if (object.kind == KARST_OBJECT_LADDER)
    {
      const KarstBox box = karst_ladder_snap (level, karst_art_tile_set (art, level), cell.column,
                                              cell.row, cell.row);

      level->ladders[object.index] = (KarstLadder){ box.column, box.row, box.row + box.height };
      cell.row = box.row;
    }
  else if (object.kind == KARST_OBJECT_STATION)
    level->station.altitude = STATION_CENTRE;
  else if (object.kind == KARST_OBJECT_ENEMY)
    level->enemies[object.index] = (KarstEnemy){ .heading_right = true };
  else if (level->court.present && !had_court)
    level->court = (KarstCourt){ .present = true,
                                 .width = NEW_COURT_WIDTH,
                                 .height = NEW_COURT_HEIGHT,
                                 .dock_column = (NEW_COURT_WIDTH - DOCK_WIDTH) / 2,
                                 .dock_row = NEW_COURT_HEIGHT - 1 };

  move_with_dock (level, object, cell);
  show_rungs (level, art, object);
  return object;
}

KarstObject
karst_object_copy (KarstLevel *level, const KarstLevel *source, KarstObject object, KarstCell cell,
                   GError **error)
{
  const KarstObject twin = append (level, object.kind, error);

  if (twin.kind != KARST_OBJECT_NONE)
    {
      memmove ((uint8_t *) level + record_offset (twin),
               (const uint8_t *) source + record_offset (object), kinds[twin.kind].record_size);
      move_with_dock (level, twin, cell);
    }
  return twin;
}

void
karst_object_move (KarstLevel *level, const KarstArt *art, KarstObject object, KarstCell cell)
{
  hide_rungs (level, art, object);
  move_with_dock (level, object, cell);
  show_rungs (level, art, object);
}

void
karst_object_resize (KarstLevel *level, const KarstArt *art, KarstObject object, KarstBox box)
{
  hide_rungs (level, art, object);
  if (object.kind == KARST_OBJECT_LADDER)
    {
      const int top = CLAMP (box.row, KARST_MIN_LADDER_TOP, KARST_ROWS - 2);

      level->ladders[object.index].top = top;
      level->ladders[object.index].bottom = CLAMP (box.row + box.height, top + 1, KARST_ROWS - 1);
    }
  else if (object.kind == KARST_OBJECT_COURT)
    {
      level->court.width = CLAMP (box.width, KARST_MIN_COURT_WIDTH, KARST_SCREEN_COLUMNS);
      level->court.height = CLAMP (box.height, KARST_MIN_COURT_HEIGHT, KARST_ROWS);
    }
  karst_object_move_record (level, object, (KarstCell){ box.column, box.row });
  show_rungs (level, art, object);
}

void
karst_object_remove_record (KarstLevel *level, KarstObject object)
{
  const size_t size = kinds[object.kind].record_size;
  const int last = karst_object_count (level, object.kind) - 1;
  uint8_t *record = (uint8_t *) level + record_offset (object);
  const size_t later = (last - object.index) * size;

  memmove (record, record + size, later);
  memset (record + later, 0, size);
  set_count (level, object.kind, last);
}

void
karst_object_remove (KarstLevel *level, const KarstArt *art, KarstObject object)
{
  hide_rungs (level, art, object);
  karst_object_remove_record (level, object);
}
