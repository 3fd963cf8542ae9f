/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/palette/caption.h"

#include <glib/gi18n.h>

static char *
describe_stamp (const KarstStamp *stamp, const KarstTileSet *set)
{
  const uint8_t tile = karst_stamp_first_tile (stamp);

  if (stamp->width > 1 || stamp->height > 1)
    return g_strdup_printf (_ ("Stamp of %d × %d tiles"), stamp->width, stamp->height);
  /* Translators: the first is a behaviour, such as “Solid”. */
  return g_strdup_printf (_ ("%s · tile $%02X"), karst_behaviour_title (set->behaviours[tile]),
                          tile);
}

static char *
describe_object (KarstObjectKind kind, const KarstLevel *level)
{
  /* Translators: as in “Worker · 2 of 8 in this level”. */
  return g_strdup_printf (_ ("%s · %d of %d in this level"), karst_object_kind_title (kind),
                          karst_object_count (level, kind), karst_object_limit (kind));
}

char *
karst_material_describe (KarstMaterial material, KarstEditor *editor)
{
  KarstBrush *brush = karst_editor_get_brush (editor);
  const KarstTileSet *set = karst_editor_get_tile_set (editor);

  switch (material)
    {
    case KARST_MATERIAL_STAMP:
      return describe_stamp (karst_brush_get_stamp (brush), set);
    case KARST_MATERIAL_TERRAIN:
      return g_strdup (set->n_terrains > 0 ? set->terrains[karst_brush_get_terrain (brush)].name
                                           : _ ("No terrain yet"));
    case KARST_MATERIAL_OBJECT:
      return describe_object (karst_brush_get_object_kind (brush), karst_editor_get_level (editor));
    case KARST_MATERIAL_PIECE:
      return karst_picture_title (
          karst_editor_get_art (editor),
          (KarstPictureRef){ .bank = KARST_BANK_PIECES, .index = karst_brush_get_piece (brush) });
    case KARST_MATERIAL_NONE:
    case KARST_N_MATERIALS:
      break;
    }
  g_assert_not_reached ();
}
