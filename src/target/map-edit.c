/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/map-edit.h"

#include <string.h>

#include "target/annex.h"

static bool
differ_only_in_map (const KarstProject *before, const KarstProject *after, int index)
{
  bool is_so = karst_project_equal_but_for_levels (before, after);

  for (int i = 0; is_so && i < after->n_levels; i++)
    is_so = i == index ? karst_level_equal_but_for_map (&before->levels[i], &after->levels[i])
                       : karst_level_equal (&before->levels[i], &after->levels[i]);
  return is_so;
}

static void
compare_tiles (const KarstLevel *before, const KarstLevel *after, bool differs[KARST_TILES])
{
  bool old_tiles[KARST_TILES] = { false }, new_tiles[KARST_TILES] = { false };

  karst_stage_mark_tiles (before, old_tiles);
  karst_stage_mark_tiles (after, new_tiles);
  for (int tile = 0; tile < KARST_TILES; tile++)
    differs[tile] = old_tiles[tile] != new_tiles[tile];
}

static bool
have_same_annex (const KarstProject *before, const KarstProject *after, int index)
{
  g_autoptr (GBytes) old_annex = g_byte_array_free_to_bytes (karst_annex_new (before, index));
  g_autoptr (GBytes) new_annex = g_byte_array_free_to_bytes (karst_annex_new (after, index));

  return g_bytes_equal (old_annex, new_annex);
}

static bool
have_same_tables (const KarstStage *a, const KarstStage *b)
{
  return a->tables_size == b->tables_size && memcmp (a->tables, b->tables, a->tables_size) == 0;
}

bool
karst_map_edit_find (const KarstCargo *cargo, const KarstProject *before, const KarstProject *after,
                     int index, KarstMapEdit *edit)
{
  KarstStage old, new;

  if (!differ_only_in_map (before, after, index) || !have_same_annex (before, after, index))
    return false;
  karst_cargo_get_stage (cargo, before, index, &old);
  karst_cargo_get_stage (cargo, after, index, &new);
  edit->stage = new.stage;
  compare_tiles (&before->levels[index], &after->levels[index], edit->comes_or_goes);
  memcpy (old.stage.level.map, new.stage.level.map, sizeof new.stage.level.map);
  return memcmp (&old.stage, &new.stage, sizeof new.stage) == 0 && have_same_tables (&old, &new);
}
