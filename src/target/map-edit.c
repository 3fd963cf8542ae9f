/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/map-edit.h"

#include <string.h>

#include "target/annex.h"

static bool
differ_only_in_map (const KarstProject *before, const KarstProject *after, int index)
{
  g_autoptr (KarstProject) painted = karst_project_copy (before);

  memcpy (painted->levels[index].map, after->levels[index].map, sizeof after->levels[index].map);
  return karst_project_equal (painted, after);
}

static bool
use_same_tiles (const KarstLevel *before, const KarstLevel *after)
{
  bool old_tiles[KARST_TILES] = { false }, new_tiles[KARST_TILES] = { false };

  karst_stage_mark_tiles (before, old_tiles);
  karst_stage_mark_tiles (after, new_tiles);
  return memcmp (old_tiles, new_tiles, sizeof new_tiles) == 0;
}

static bool
have_same_annex (const KarstProject *before, const KarstProject *after, int index)
{
  g_autoptr (GBytes) old_annex = g_byte_array_free_to_bytes (karst_annex_new (before, index));
  g_autoptr (GBytes) new_annex = g_byte_array_free_to_bytes (karst_annex_new (after, index));

  return g_bytes_equal (old_annex, new_annex);
}

bool
karst_map_edit_find (const KarstCargo *cargo, const KarstProject *before, const KarstProject *after,
                     int index, Cave *cave)
{
  KarstStage old, new;

  if (!differ_only_in_map (before, after, index)
      || !use_same_tiles (&before->levels[index], &after->levels[index])
      || !have_same_annex (before, after, index))
    return false;
  karst_cargo_get_stage (cargo, before, index, &old);
  karst_cargo_get_stage (cargo, after, index, &new);
  *cave = new.stage.level;
  memcpy (old.stage.level.map, cave->map, sizeof cave->map);
  return memcmp (&old.stage, &new.stage, sizeof new.stage) == 0
         && old.tables_size == new.tables_size &&memcmp (old.tables, new.tables, new.tables_size)
                == 0;
}
