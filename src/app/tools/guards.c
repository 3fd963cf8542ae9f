/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/guards.h"

#include <string.h>

static void
copy_tiles (KarstLevel *to, const KarstLevel *from)
{
  memcpy (to->map, from->map, sizeof to->map);
}

static void
copy_overlay (KarstLevel *to, const KarstLevel *from)
{
  memcpy (to->overlay, from->overlay, sizeof to->overlay);
  to->overlay_on = from->overlay_on;
}

/* They are whatever is in neither of the other layers. */
static void
copy_objects (KarstLevel *to, const KarstLevel *from)
{
  const KarstLevel others = *to;

  *to = *from;
  copy_tiles (to, &others);
  copy_overlay (to, &others);
}

static void (*const copy_layer[]) (KarstLevel *to, const KarstLevel *from) = {
  [KARST_LAYER_TILES] = copy_tiles,
  [KARST_LAYER_OBJECTS] = copy_objects,
  [KARST_LAYER_OVERLAY] = copy_overlay,
};
G_STATIC_ASSERT (G_N_ELEMENTS (copy_layer) == KARST_N_LAYERS);

const char *
karst_keep_locked (KarstLevel *level, const KarstLevel *before, KarstLayers *layers)
{
  const char *reason = NULL;

  for (KarstLayer layer = 0; layer < KARST_N_LAYERS; layer++)
    if (karst_layers_is_locked (layers, layer))
      {
        const KarstLevel edited = *level;

        copy_layer[layer](level, before);
        if (!karst_level_equal (level, &edited))
          reason = karst_layers_why_closed (layers, layer);
      }
  return reason;
}

/* An overlay cell goes with its top left tile. */
void
karst_keep_outside (KarstLevel *level, const KarstLevel *before, const KarstRegion *region)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (!region->cells[row][column])
        {
          level->map[row][column] = before->map[row][column];
          if (row % 2 == 0 && column % 2 == 0)
            level->overlay[row / 2][column / 2] = before->overlay[row / 2][column / 2];
        }
}
