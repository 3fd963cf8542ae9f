/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/brush-link.h"

#include "app/tools/tool.h"
#include "model/brush-art.h"

static KarstMaterial
get_material (KarstBrush *brush)
{
  return karst_tool_find (karst_brush_get_tool (brush))->material;
}

static bool
get_object_mosaic (KarstEditor *editor, KarstBrush *brush, KarstMosaic *mosaic)
{
  KarstPictureRef picture;

  if (!karst_object_kind_picture (karst_editor_get_art (editor),
                                  karst_brush_get_object_kind (brush),
                                  karst_brush_get_object_type (brush), &picture))
    return false;

  *mosaic = karst_mosaic_single (picture.bank, picture.index);
  return true;
}

bool
karst_brush_get_mosaic (KarstEditor *editor, KarstMosaic *mosaic)
{
  KarstBrush *brush = karst_editor_get_brush (editor);
  const KarstTileSet *set = karst_editor_get_tile_set (editor);

  switch (get_material (brush))
    {
    case KARST_MATERIAL_STAMP:
      *mosaic = karst_mosaic_from_stamp (karst_brush_get_stamp (brush));
      return true;
    case KARST_MATERIAL_TERRAIN:
      *mosaic = karst_slot_mosaic (set, karst_brush_get_terrain (brush), 0);
      return set->n_terrains > 0;
    case KARST_MATERIAL_PIECE:
      *mosaic = karst_mosaic_single (KARST_BANK_PIECES, karst_brush_get_piece (brush));
      return true;
    case KARST_MATERIAL_OBJECT:
      return get_object_mosaic (editor, brush, mosaic);
    case KARST_MATERIAL_NONE:
    case KARST_N_MATERIALS:
      break;
    }
  return false;
}

static void
take_tool_for (KarstBrush *brush, KarstMaterial material)
{
  for (const KarstTool *const *tool = karst_tools; get_material (brush) != material; tool++)
    if ((*tool)->material == material)
      karst_brush_set_tool (brush, (*tool)->id);
}

static void
take_object (KarstBrush *brush, KarstBank bank, int type)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (karst_object_describe (kind)->picture.bank == bank
        && karst_object_find_field (kind, KARST_ROLE_TYPE) != NULL)
      {
        karst_brush_set_object_kind (brush, kind);
        karst_brush_set_object_type (brush, type);
        take_tool_for (brush, KARST_MATERIAL_OBJECT);
      }
}

void
karst_brush_take_mosaic (KarstEditor *editor, const KarstMosaic *mosaic)
{
  KarstBrush *brush = karst_editor_get_brush (editor);
  const int terrain = karst_terrain_of_mosaic (karst_editor_get_tile_set (editor), mosaic);

  if (terrain >= 0)
    {
      karst_brush_set_terrain (brush, terrain);
      take_tool_for (brush, KARST_MATERIAL_TERRAIN);
    }
  else if (mosaic->bank == KARST_BANK_TILES)
    {
      const KarstStamp stamp = karst_mosaic_to_stamp (mosaic);

      karst_brush_set_stamp (brush, &stamp);
      take_tool_for (brush, KARST_MATERIAL_STAMP);
    }
  else if (mosaic->bank == KARST_BANK_PIECES)
    {
      karst_brush_set_piece (brush, karst_mosaic_first (mosaic));
      take_tool_for (brush, KARST_MATERIAL_PIECE);
    }
  else
    take_object (brush, mosaic->bank, karst_mosaic_first (mosaic));
}
