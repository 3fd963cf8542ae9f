/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/clip.h"

#include <string.h>

#include "model/overlay.h"

static bool
is_part (KarstObjectKind kind)
{
  return karst_object_describe (kind)->whole != KARST_OBJECT_NONE;
}

/* A permanent object is in no region, so it is neither copied nor erased. */
static bool
holds (const KarstRegion *region, const KarstLevel *level, KarstObject object)
{
  const KarstBox box = karst_object_bounds (level, object);

  if (karst_object_describe (object.kind)->is_permanent)
    return false;
  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      if (!karst_region_has (region, (KarstCell){ box.column + x, box.row + y }))
        return false;
  return true;
}

/* Removes the objects that are inside @region, or those that are not. */
static void
remove_objects (KarstLevel *level, const KarstRegion *region, bool inside)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    for (int i = karst_object_count (level, kind) - 1; i >= 0 && !is_part (kind); i--)
      if (holds (region, level, (KarstObject){ kind, i }) == inside)
        karst_object_remove_record (level, (KarstObject){ kind, i });
}

KarstClip
karst_clip_from_region (const KarstLevel *level, const KarstRegion *region)
{
  KarstClip clip = { *level, *region, karst_region_bounds (region) };

  remove_objects (&clip.level, region, false);
  return clip;
}

KarstClip
karst_clip_from_object (const KarstLevel *level, KarstObject object)
{
  KarstClip clip = { 0 };

  object = karst_object_get_whole (object);
  clip.box = karst_object_bounds (level, object);
  karst_object_copy (&clip.level, level, object, (KarstCell){ clip.box.column, clip.box.row },
                     NULL);
  if (karst_object_describe (object.kind)->tiles != NULL || object.kind == KARST_OBJECT_DOOR)
    {
      memcpy (clip.level.map, level->map, sizeof level->map);
      clip.region = karst_region_box (clip.box);
    }
  return clip;
}

/* The top left cell of @part's mirror image in @box. */
static KarstCell
mirror (KarstBox box, KarstBox part, KarstFlip flip)
{
  if (flip == KARST_FLIP_X)
    return (KarstCell){ (uint8_t) (2 * box.column + box.width - part.column - part.width),
                        part.row };
  return (KarstCell){ part.column, 2 * box.row + box.height - part.row - part.height };
}

static void
flip_cells (KarstClip *clip, const KarstTileSet *set, KarstFlip flip)
{
  const KarstClip before = *clip;
  const KarstStamp tiles = karst_stamp_from_map (&before.level, &before.region);
  const KarstStamp flipped = karst_stamp_flip (&tiles, set, flip);
  const uint16_t flip_bit = flip == KARST_FLIP_X ? KARST_OVERLAY_FLIP_X : KARST_OVERLAY_FLIP_Y;

  karst_stamp_put (&flipped, &clip->level, (KarstCell){ clip->box.column, clip->box.row });
  clip->region = (KarstRegion){ 0 };
  memset (clip->level.overlay, KARST_OVERLAY_DERIVED, sizeof clip->level.overlay);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (before.region.cells[row][column])
        {
          const KarstCell cell = mirror (clip->box, (KarstBox){ column, row, 1, 1 }, flip);
          const uint16_t word = before.level.overlay[row / 2][column / 2];
          const bool is_piece = word != KARST_OVERLAY_DERIVED && word != KARST_OVERLAY_BLANK;

          clip->region.cells[cell.row][cell.column] = true;
          if (cell.column % 2 == 0 && cell.row % 2 == 0)
            clip->level.overlay[cell.row / 2][cell.column / 2] = is_piece ? word ^ flip_bit : word;
        }
}

static void
flip_object (KarstClip *clip, const KarstTileSet *set, KarstObject object, KarstFlip flip)
{
  KarstLevel *level = &clip->level;
  const KarstField *heading = karst_object_find_field (
      object.kind, flip == KARST_FLIP_X ? KARST_ROLE_RIGHTWARD : KARST_ROLE_DOWNWARD);

  karst_object_move_record (level, object,
                            mirror (clip->box, karst_object_bounds (level, object), flip));
  if (heading != NULL)
    karst_object_store_field (level, object, heading,
                              !karst_object_get_field (level, object, heading));

  /* Mirrored rungs would have their head at the foot, or their rails on the inside. */
  karst_object_paint (level, set, object);
}

void
karst_clip_flip (KarstClip *clip, const KarstTileSet *set, KarstFlip flip)
{
  flip_cells (clip, set, flip);
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (&clip->level, &object);)
    flip_object (clip, set, object, flip);
}

KarstRegion
karst_clip_put (const KarstClip *clip, KarstLevel *level, KarstCell corner, GError **error)
{
  /* An overlay cell is 2x2 tiles, and must stay over the same ones. */
  const int step = karst_overlay_is_painted (&clip->level, &clip->region) ? 2 : 1;
  const int columns = (corner.column - clip->box.column) / step * step;
  const int rows =
      (CLAMP (corner.row, 0, KARST_ROWS - clip->box.height) - clip->box.row) / step * step;

  level->overlay_on |= step == 2 && clip->level.overlay_on;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (clip->region.cells[row][column])
        {
          const uint8_t to = column + columns;

          level->map[row + rows][to] = clip->level.map[row][column];
          if (column % 2 == 0 && row % 2 == 0)
            level->overlay[(row + rows) / 2][to / 2] = clip->level.overlay[row / 2][column / 2];
        }

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (&clip->level, &object);)
    {
      const KarstBox box = karst_object_bounds (&clip->level, object);

      if (!is_part (object.kind))
        karst_object_copy (level, &clip->level, object,
                           (KarstCell){ box.column + columns, box.row + rows },
                           error != NULL && *error == NULL ? error : NULL);
    }
  return karst_region_shift (&clip->region, columns, rows);
}

void
karst_clip_erase (KarstLevel *level, const KarstRegion *region)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region->cells[row][column])
        {
          level->map[row][column] = 0;
          if (column % 2 == 0 && row % 2 == 0)
            level->overlay[row / 2][column / 2] = KARST_OVERLAY_DERIVED;
        }
  remove_objects (level, region, true);
}
