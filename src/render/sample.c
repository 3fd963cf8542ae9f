/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/sample.h"

#include <string.h>

#include "model/objects.h"
#include "model/terrain.h"
#include "render/level.h"

#define OUTLINE_COLOUR 0xFFF6D32D
#define ISLAND_MARGIN  4

/* Clear of the start and of the level's top and bottom. */
static const KarstBox site = { .column = KARST_COLUMNS / 2, .row = 5, .width = 5, .height = 3 };

static void
clear_like (KarstLevel *bare, const KarstLevel *level)
{
  karst_level_init (bare, level->name);
  bare->tile_set = level->tile_set;
  bare->colour = level->colour;
}

/* @width by @height pixels about the middle of @box. */
static KarstPixels *
render_about (const KarstProject *project, const KarstLevel *level, KarstBox box, int width,
              int height)
{
  const KarstLevelLook look = { .tiles = KARST_OPAQUE, .objects = KARST_OPAQUE };
  const int left = box.column * KARST_TILE_SIZE + (box.width * KARST_TILE_SIZE - width) / 2;
  const int top = CLAMP (box.row * KARST_TILE_SIZE + (box.height * KARST_TILE_SIZE - height) / 2, 0,
                         KARST_LEVEL_HEIGHT - height);
  g_autoptr (KarstPixels) columns = karst_render_columns (
      project, level, &look, left / KARST_TILE_SIZE, width / KARST_TILE_SIZE + 2);
  KarstPixels *sample = karst_pixels_new (width, height);

  for (int y = 0; y < height; y++)
    memcpy (karst_pixels_at (sample, 0, y),
            karst_pixels_at (columns, left % KARST_TILE_SIZE, top + y),
            width * sizeof (KarstColour));
  return sample;
}

static void
draw_frame (KarstPixels *square)
{
  const int last = square->width - 1;

  for (int i = 0; i <= last; i++)
    {
      *karst_pixels_at (square, i, 0) = *karst_pixels_at (square, i, last) = OUTLINE_COLOUR;
      *karst_pixels_at (square, 0, i) = *karst_pixels_at (square, last, i) = OUTLINE_COLOUR;
    }
}

/* An outline has no picture, so it is shown as a frame round its part. */
KarstPixels *
karst_render_object_sample (const KarstProject *project, const KarstLevel *level,
                            KarstObjectKind kind, int type)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (kind);
  const KarstCell from = { site.column, site.row }, to = { site.column, site.row + 2 };
  KarstLevel bare;

  clear_like (&bare, level);

  const KarstObject object =
      karst_object_add_between (&bare, &project->art, kind, type, from, to, NULL);
  const KarstObject part = karst_object_get_part (object);
  const KarstBox box =
      karst_object_extent (&bare, &project->art, part.kind != KARST_OBJECT_NONE ? part : object);
  const bool is_one_cell = box.width == 1 && box.height == 1;
  const int side = is_one_cell ? KARST_OBJECT_SAMPLE_SIZE / 2 : KARST_OBJECT_SAMPLE_SIZE;
  KarstPixels *sample = render_about (project, &bare, box, side, side);

  if (descriptor->look == KARST_SHOWN_AS_OUTLINE && descriptor->tiles == NULL)
    draw_frame (sample);
  return sample;
}

KarstPixels *
karst_render_terrain_sample (const KarstProject *project, const KarstLevel *level, int terrain)
{
  const KarstRegion island = karst_region_box (site);
  KarstLevel bare;

  clear_like (&bare, level);
  karst_terrain_paint (&bare, karst_art_tile_set (&project->art, level), terrain, &island, true);
  return render_about (project, &bare, site, site.width * KARST_TILE_SIZE + 2 * ISLAND_MARGIN,
                       site.height * KARST_TILE_SIZE + 2 * ISLAND_MARGIN);
}
