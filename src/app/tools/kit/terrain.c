/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/painting.h"
#include "model/terrain.h"

static const KarstToolOption carve_option = {
  .id = "carve",
  .title = N_ ("Carve"),
};

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region = karst_stroke_sweep_square (stroke);
  const bool carves = karst_tool_options_get (stroke->options, &carve_option) != stroke->control;

  karst_terrain_paint (level, stroke->tile_set, karst_brush_get_terrain (stroke->brush), &region,
                       !carves);
}

static const char *
why_useless (KarstEditor *editor)
{
  return karst_editor_get_tile_set (editor)->n_terrains == 0
             ? _ ("There is no terrain yet; add one with “Terrains…” in the palette")
             : NULL;
}

const KarstTool karst_tool_terrain = {
  .id = "terrain",
  .title = N_ ("Terrain"),
  .hint = N_ ("The edges shape themselves; Ctrl carves"),
  .icon = "karst-terrain-symbolic",
  .key = "t",
  .layer = KARST_LAYER_TILES,
  .material = KARST_MATERIAL_TERRAIN,
  .flags = KARST_TOOL_BRUSH,
  .options = { &carve_option, &karst_option_size },
  .apply = apply,
  .why_useless = why_useless,
};
