/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The limits and traps of an engine that a profile describes. */

#include <glib/gi18n.h>
#include <string.h>

#include "analysis/problems.h"
#include "model/objects.h"

#define LASER_BYTE 0xEF
#define ROCK_TILE  1

static void
check_limits (GArray *problems, const KarstProject *project, int index, const KarstTarget *target)
{
  const KarstLevel *level = &project->levels[index];
  const bool used[KARST_N_FEATURES] = {
    [KARST_FEATURE_LADDERS] = level->n_ladders > 0,
    [KARST_FEATURE_OVERLAY] = level->overlay_on,
    [KARST_FEATURE_COURT] = level->court.present,
    [KARST_FEATURE_STATION] = level->station.present,
    [KARST_FEATURE_WORKERS] = level->n_workers > 0,
    [KARST_FEATURE_ENEMIES] = level->n_enemies > 0,
    [KARST_FEATURE_DECOR] = level->n_decor > 0,
    [KARST_FEATURE_TANK] = level->tank != KARST_MAX_TANK,
  };

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GError) error = NULL;

      if (!karst_layout_check (&karst_target_get_profile (target)->layout, project,
                               i == 0 ? -1 : index, &error))
        karst_problems_add (problems, "engine-limit", true, NULL, "%s", error->message);
    }
  for (int feature = 0; feature < KARST_N_FEATURES; feature++)
    if (used[feature] && karst_target_why_missing (target, feature) != NULL)
      karst_problems_add (problems, "left-out", false, NULL, _ ("%s, so the level’s is left out"),
                          karst_target_why_missing (target, feature));
}

static void
check_tiles (GArray *problems, const KarstTileSet *set, const KarstLevel *level, KarstTraps traps)
{
  const KarstBitmap first = karst_tile_set_get_tile (set, 0);
  bool reported[KARST_TILES] = { false };

  if ((traps & KARST_TRAP_BLANK_TILE) && !karst_bitmap_is_blank (&first))
    karst_problems_add (problems, "blank-tile", true, NULL,
                        _ ("Tile 0 must stay blank, or open air hurts the ship"));
  for (int i = 0; (traps & KARST_TRAP_LASER_BYTE) && i < KARST_ROWS * KARST_COLUMNS; i++)
    {
      const KarstCell cell = { i / KARST_ROWS, i % KARST_ROWS };
      const uint8_t tile = level->map[cell.row][cell.column];

      if (!reported[tile] && memchr (set->tiles[tile], LASER_BYTE, KARST_TILE_SIZE) != NULL)
        karst_problems_add (problems, "laser-byte", false, &cell,
                            _ ("Tile $%02X has the line $EF, which enemies take for laser fire"),
                            tile);
      reported[tile] = true;
    }
  for (int i = 0; (traps & KARST_TRAP_START_AND_EXIT) && i < 2; i++)
    {
      const KarstCell cell = { KARST_START_COLUMN, i == 0 ? 0 : KARST_EXIT_ROW };
      const uint8_t *tiles = &level->map[cell.row][cell.column];

      if (tiles[0] != 0 || tiles[1] != 0)
        karst_problems_add (problems, i == 0 ? "start-blocked" : "exit-blocked",
                            tiles[0] == ROCK_TILE && tiles[1] == ROCK_TILE, &cell,
                            i == 0 ? _ ("The start is blocked") : _ ("The exit is blocked"));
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
check_objects (GArray *problems, const KarstArt *art, const KarstLevel *level, KarstTraps traps)
{
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    {
      const KarstBox box = karst_object_bounds (level, object);
      const KarstCell cell = { box.column, box.row };
      const uint8_t tile = level->map[cell.row][cell.column];
      const int type = object.kind == KARST_OBJECT_DECOR ? level->decor[object.index].type : -1;
      const int n_frames =
          type >= 0 && type < art->n_decor_types ? art->decor_types[type].n_frames : 1;

      if (object.kind == KARST_OBJECT_ENEMY && (traps & KARST_TRAP_BURIED_ENEMY) && tile != 0)
        karst_problems_add (problems, "buried-enemy", true, &cell,
                            _ ("Enemy %d starts inside a tile, which can hang the game"),
                            object.index + 1);
      if (object.kind == KARST_OBJECT_WORKER && (traps & KARST_TRAP_START_AND_EXIT)
          && tile == ROCK_TILE)
        karst_problems_add (problems, "worker-in-rock", false, &cell, _ ("Worker %d is in rock"),
                            object.index + 1);
      if (object.kind == KARST_OBJECT_STATION && (traps & KARST_TRAP_UNMARKED_STATION)
          && !is_marked (level, cell))
        karst_problems_add (problems, "unmarked-station", false, &cell,
                            _ ("This engine draws no fuel station; mark it with tiles or decor"));
      if (type >= art->n_decor_types)
        karst_problems_add (problems, "unknown-decor", true, &cell, _ ("There is no decor type %d"),
                            type);
      if ((traps & KARST_TRAP_FRAME_COUNT) && (n_frames & (n_frames - 1)) != 0)
        karst_problems_add (
            problems, "frame-count", false, &cell,
            _ ("Decor type %d has %d frames; only 1, 2, 4, 8 or 16 animate properly"), type,
            n_frames);
    }
}

void
karst_problems_find_foreign (GArray *problems, const KarstProject *project, int index,
                             const KarstTarget *target)
{
  const KarstTraps traps = karst_target_get_profile (target)->traps;

  check_limits (problems, project, index, target);
  check_tiles (problems, &project->art.tile_sets[0], &project->levels[index], traps);
  check_objects (problems, &project->art, &project->levels[index], traps);
}
