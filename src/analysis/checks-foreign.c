/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The limits and traps of an engine that a profile describes. */

#include <glib/gi18n.h>
#include <string.h>

#include "analysis/check.h"
#include "model/object-record.h"
#include "model/stock-enemies.h"

#define LASER_BYTE 0xEF
#define ROCK_TILE  1
#define WHOLE_GAME (-1)

static uint8_t
tile_at (const KarstInspection *it, KarstCell cell)
{
  return it->level->map[cell.row][(uint8_t) cell.column];
}

static void
check_layout (const KarstInspection *it, int index)
{
  g_autoptr (GError) error = NULL;

  if (!karst_layout_check (&karst_target_get_profile (it->target)->layout, it->project, index,
                           &error))
    karst_check_report (it, KARST_SEVERITY_ERROR, NULL, "%s", error->message);
}

static void
check_limits (const KarstInspection *it)
{
  check_layout (it, WHOLE_GAME);
  check_layout (it, it->index);
}

static void
check_feature (const KarstInspection *it, KarstFeature feature, bool is_used)
{
  const char *why_missing = karst_target_why_missing (it->target, feature);

  if (is_used && why_missing != NULL)
    karst_check_report (it, KARST_SEVERITY_WARNING, NULL, _ ("%s, so the level’s is left out"),
                        why_missing);
}

static bool
has_own_colour (const KarstTileSet *set, uint8_t tile)
{
  return set->colours[tile] != KARST_FOLLOWS_LEVEL;
}

static bool
is_animated (const KarstTileSet *set, uint8_t tile)
{
  return karst_tile_set_count_frames (set, tile) > 1;
}

static bool
uses_tile_that (const KarstInspection *it, bool (*test) (const KarstTileSet *, uint8_t))
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (test (it->tile_set, it->level->map[row][column]))
        return true;
  return false;
}

static bool
uses_coloured_decor (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_decor; i++)
    if (it->level->decor[i].type < it->project->art.n_decor_types
        && !karst_cell_colours_follow_level (
            it->project->art.decor_types[it->level->decor[i].type].cells))
      return true;
  return false;
}

static void
check_tile_set (const KarstInspection *it)
{
  if (it->level->tile_set != 0)
    karst_check_report (it, KARST_SEVERITY_ERROR, NULL, _ ("%s; move the level to “%s”"),
                        karst_target_why_missing (it->target, KARST_FEATURE_TILE_SETS),
                        it->project->art.tile_sets[0].name);
}

static bool
has_things (const KarstInspection *it)
{
  const KarstTileSet *set = karst_art_tile_set (&it->project->art, it->level);

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (it->level, &object);)
    if (karst_object_describe (object.kind)->feature == KARST_FEATURE_THINGS)
      return true;
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (set->behaviours[tile] == KARST_BEHAVIOUR_HAZARD
        && memchr (it->level->map, tile, sizeof it->level->map) != NULL)
      return true;
  return false;
}

static bool
has_own_enemies (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_enemies; i++)
    if (!karst_enemy_type_is_classic (&it->project->art.enemy_types[it->level->enemies[i].type]))
      return true;
  return false;
}

static void
check_features (const KarstInspection *it)
{
  const KarstLevel *level = it->level;

  check_feature (it, KARST_FEATURE_LADDERS, level->n_ladders > 0);
  check_feature (it, KARST_FEATURE_OVERLAY, level->overlay_on);
  check_feature (it, KARST_FEATURE_COURT, level->court.present);
  check_feature (it, KARST_FEATURE_REFUELLING, level->n_stations > 0);
  check_feature (it, KARST_FEATURE_TANK, level->tank != KARST_MAX_TANK);
  check_feature (it, KARST_FEATURE_CELL_COLOUR,
                 uses_tile_that (it, has_own_colour) || uses_coloured_decor (it));
  check_feature (it, KARST_FEATURE_ANIMATION, uses_tile_that (it, is_animated));
  check_feature (it, KARST_FEATURE_WORKERS, level->n_workers > 0);
  check_feature (it, KARST_FEATURE_ENEMIES, level->n_enemies > 0);
  check_feature (it, KARST_FEATURE_DECOR, level->n_decor > 0);
  check_feature (it, KARST_FEATURE_ENDS, !karst_level_has_usual_ends (level));
  check_feature (it, KARST_FEATURE_THINGS, has_things (it));
  check_feature (it, KARST_FEATURE_ENEMY_TYPES, has_own_enemies (it));
}

static void
check_blank_tile (const KarstInspection *it)
{
  const KarstBitmap first = karst_tile_set_get_tile (it->tile_set, 0, 0);

  if (!karst_bitmap_is_blank (&first))
    karst_check_report (it, KARST_SEVERITY_ERROR, NULL,
                        _ ("Tile 0 must stay blank, or open air hurts the ship"));
}

static void
check_laser_bytes (const KarstInspection *it)
{
  bool seen[KARST_TILES] = { false };

  for (int column = 0; column < KARST_COLUMNS; column++)
    for (int row = 0; row < KARST_ROWS; row++)
      {
        const uint8_t tile = it->level->map[row][column];

        if (!seen[tile] && memchr (it->tile_set->tiles[tile], LASER_BYTE, KARST_TILE_SIZE) != NULL)
          karst_check_report (it, KARST_SEVERITY_WARNING, &(KarstCell){ column, row },
                              _ ("Tile $%02X has the line $EF, which enemies take for laser fire"),
                              tile);
        seen[tile] = true;
      }
}

/* Any tile scrapes the ship, and two of rock kill it. */
static void
check_berth (const KarstInspection *it, KarstCell cell, const char *if_fatal, const char *otherwise)
{
  const uint8_t left = tile_at (it, cell);
  const uint8_t right = tile_at (it, (KarstCell){ cell.column + 1, cell.row });

  if (left == ROCK_TILE && right == ROCK_TILE)
    karst_check_report (it, KARST_SEVERITY_ERROR, &cell, "%s", if_fatal);
  else if (left != 0 || right != 0)
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell, "%s", otherwise);
}

static void
check_start (const KarstInspection *it)
{
  check_berth (it, (KarstCell){ KARST_START_COLUMN, 0 }, _ ("The start is blocked"),
               _ ("The ship starts inside a wall"));
}

static void
check_exit (const KarstInspection *it)
{
  check_berth (it, (KarstCell){ KARST_START_COLUMN, KARST_EXIT_ROW }, _ ("The exit is blocked"),
               _ ("A tile in the exit scrapes the ship"));
}

static void
check_workers (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_workers; i++)
    {
      const KarstCell cell = { it->level->workers[i].column, it->level->workers[i].row };

      if (tile_at (it, cell) == ROCK_TILE)
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("Worker %d is in rock"), i + 1);
    }
}

static void
check_enemies (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_enemies; i++)
    {
      const KarstEnemy *enemy = &it->level->enemies[i];
      const KarstCell cell = { enemy->column, enemy->altitude / KARST_TILE_SIZE };

      if (tile_at (it, cell) != 0)
        karst_check_report (it, KARST_SEVERITY_ERROR, &cell,
                            _ ("Enemy %d starts inside a tile, which can hang the game"), i + 1);
    }
}

static bool
is_marked (const KarstLevel *level, KarstCell cell)
{
  const KarstBox near = { cell.column - 2, cell.row - 2, 6, 5 };

  for (int i = 0; i < level->n_decor; i++)
    if (karst_box_has (near, (KarstCell){ level->decor[i].column, level->decor[i].row }))
      return true;
  for (int row = MAX (near.row, 0); row < MIN (near.row + near.height, KARST_ROWS); row++)
    for (int x = 0; x < near.width; x++)
      if (level->map[row][(uint8_t) (near.column + x)] != 0)
        return true;
  return false;
}

static void
check_station (const KarstInspection *it)
{
  const KarstBerth *station = it->level->stations;
  const KarstCell cell = { station->column,
                           MIN (station->altitude / KARST_TILE_SIZE, KARST_ROWS - 2) };

  if (it->level->n_stations > 0 && !is_marked (it->level, cell))
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                        _ ("This engine draws no fuel station; mark it with tiles or decor"));
}

static void
check_decor_types (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_decor; i++)
    {
      const KarstDecor *decor = &it->level->decor[i];

      if (decor->type >= it->project->art.n_decor_types)
        karst_check_report (it, KARST_SEVERITY_ERROR, &(KarstCell){ decor->column, decor->row },
                            _ ("There is no decor type %d"), decor->type);
    }
}

static void
check_frame_counts (const KarstInspection *it)
{
  const KarstArt *art = &it->project->art;

  for (int i = 0; i < it->level->n_decor; i++)
    {
      const KarstDecor *decor = &it->level->decor[i];
      const int n_frames =
          decor->type < art->n_decor_types ? art->decor_types[decor->type].n_frames : 1;
      const bool is_power_of_two = (n_frames & (n_frames - 1)) == 0;

      if (!is_power_of_two)
        karst_check_report (
            it, KARST_SEVERITY_WARNING, &(KarstCell){ decor->column, decor->row },
            _ ("Decor type %d has %d frames; only 1, 2, 4, 8 or 16 animate properly"), decor->type,
            n_frames);
    }
}

const KarstCheck karst_foreign_checks[] = {
  { .id = "engine-limit", .run = check_limits },
  { .id = "left-out", .run = check_features },
  { .id = "other-tile-set", .run = check_tile_set },
  { .id = "blank-tile", .run = check_blank_tile, .trap = KARST_TRAP_BLANK_TILE },
  { .id = "laser-byte", .run = check_laser_bytes, .trap = KARST_TRAP_LASER_BYTE },
  { .id = "start-blocked", .run = check_start, .trap = KARST_TRAP_START_AND_EXIT },
  { .id = "exit-blocked", .run = check_exit, .trap = KARST_TRAP_START_AND_EXIT },
  { .id = "worker-in-rock", .run = check_workers, .trap = KARST_TRAP_START_AND_EXIT },
  { .id = "buried-enemy", .run = check_enemies, .trap = KARST_TRAP_BURIED_ENEMY },
  { .id = "unmarked-station", .run = check_station, .trap = KARST_TRAP_UNMARKED_STATION },
  { .id = "unknown-decor", .run = check_decor_types },
  { .id = "frame-count", .run = check_frame_counts, .trap = KARST_TRAP_FRAME_COUNT },
  { 0 },
};
