/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/cargo.h"

#include "target/depot.h"
#include "target/squeeze.h"

static GByteArray *
pack_tiles (const KarstTileSet *set, const bool used[KARST_TILES])
{
  GByteArray *bytes = g_byte_array_new ();
  KarstStageTiles tiles;

  karst_stage_copy_tiles (&tiles, set, used);
  karst_squeeze (bytes, &tiles, sizeof tiles);
  return bytes;
}

static void
add_marks (bool *marks, const bool *more, int count)
{
  for (int i = 0; i < count; i++)
    marks[i] |= more[i];
}

/* Takes over @parcel. */
static void
take_level (KarstCargo *cargo, const KarstProject *project, int index, KarstParcel parcel)
{
  const int set = cargo->set_of_level[index] = project->levels[index].tile_set;

  cargo->levels[index] = parcel.bytes;
  cargo->modules |= parcel.modules;
  cargo->tables_size = MAX (cargo->tables_size, parcel.tables_size);
  cargo->annex_size = MAX (cargo->annex_size, parcel.annex_size);
  cargo->enemy_types |= parcel.enemy_types;
  add_marks (cargo->tiles[set], parcel.tiles, KARST_TILES);
  add_marks (cargo->codes, parcel.codes, KARST_N_CODES);
  for (int type = 0; type < KARST_MAX_DECOR_TYPES; type++)
    if (parcel.decor_types[type])
      cargo->decor_frames[type] = project->art.decor_types[type].n_frames;
}

static void
take_all_levels (KarstCargo *cargo, const KarstProject *project)
{
  KarstParcel parcels[KARST_MAX_LEVELS];

  karst_depot_fetch_parcels (project, parcels);
  for (int i = 0; i < project->n_levels; i++)
    take_level (cargo, project, i, parcels[i]);
}

/* Every level marks its set's first tile. */
static void
take_tile_sets (KarstCargo *cargo, const KarstArt *art)
{
  for (int set = 0; set < KARST_MAX_TILE_SETS; set++)
    if (cargo->tiles[set][0])
      cargo->tile_sets[set] = pack_tiles (&art->tile_sets[set], cargo->tiles[set]);
}

static void
take_pictures (KarstCargo *cargo, const KarstArt *art)
{
  for (int i = 0; i < N_SCREEN_PICTURES; i++)
    {
      const KarstScreenPicture *screen = &art->screens[KARST_SCREEN_OF_PICTURE (i)];

      if (screen->present)
        karst_squeeze (cargo->pictures[i] = g_byte_array_new (), screen->bytes, KARST_SCREEN_SIZE);
    }
}

void
karst_cargo_init (KarstCargo *cargo, const KarstProject *project, int only)
{
  *cargo = (KarstCargo){
    .only = only,
    .modules = karst_modules_of_game (project),
    .n_levels = only == KARST_ALL_LEVELS ? project->n_levels : only + 1,
  };
  if (only == KARST_ALL_LEVELS)
    take_all_levels (cargo, project);
  else
    take_level (cargo, project, only, karst_parcel_make (project, only, true));
  take_tile_sets (cargo, &project->art);
  take_pictures (cargo, &project->art);
}

void
karst_cargo_clear (KarstCargo *cargo)
{
  for (int i = 0; i < KARST_MAX_TILE_SETS; i++)
    g_clear_pointer (&cargo->tile_sets[i], g_byte_array_unref);
  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    g_clear_pointer (&cargo->levels[i], g_byte_array_unref);
  for (int i = 0; i < N_SCREEN_PICTURES; i++)
    g_clear_pointer (&cargo->pictures[i], g_byte_array_unref);
}

void
karst_cargo_get_stage (const KarstCargo *cargo, const KarstProject *project, int index,
                       KarstStage *stage)
{
  karst_stage_init (stage, project, index, cargo->tiles[cargo->set_of_level[index]]);
  stage->stage.level.is_last |= cargo->only == index;
}
