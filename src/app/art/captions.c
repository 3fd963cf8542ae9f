/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/captions.h"

#include <glib/gi18n.h>

#include "model/bank.h"
#include "model/brush-art.h"

char *
karst_caption_title (const KarstProject *project, const KarstMosaic *mosaic)
{
  const KarstTileSet *set = &project->art.tile_sets[mosaic->tile_set];
  const int terrain = karst_terrain_of_mosaic (set, mosaic);

  if (mosaic->columns == 0)
    return g_strdup ("");
  if (mosaic->bank == KARST_BANK_FONT)
    return karst_character_describe (
        project->art.font.glyphs[karst_mosaic_first (mosaic)].character);
  if (mosaic->columns * mosaic->rows == 1)
    return karst_picture_title (&project->art, karst_mosaic_ref (mosaic, 0));
  if (terrain >= 0)
    return g_strdup (set->terrains[terrain].name);

  return g_strdup_printf (mosaic->bank == KARST_BANK_TILES ? _ ("%d×%d tiles from $%02X")
                                                           : _ ("%d×%d pieces from $%02X"),
                          mosaic->columns, mosaic->rows, (guint) karst_mosaic_first (mosaic));
}

char *
karst_caption_summary (const KarstProject *project, const KarstMosaic *mosaic)
{
  const KarstPictureShape shape = karst_mosaic_shape (mosaic, &project->art);
  GString *text = g_string_new (NULL);
  guint uses[KARST_TILES], total = 0;
  int pictures[KARST_TILES], twin = -1;
  const int count = karst_mosaic_list (mosaic, pictures);

  if (count == 0)
    return g_string_free (text, FALSE);

  g_string_printf (text, _ ("%d×%d pixels"), shape.width, shape.height);
  if (karst_bank_count_uses (project, mosaic->bank, mosaic->tile_set, uses))
    {
      for (int i = 0; i < count; i++)
        total += uses[pictures[i]];
      g_string_append_printf (text, ngettext (", %u use", ", %u uses", total), total);
    }
  if (mosaic->bank == KARST_BANK_TILES && count == 1)
    twin = karst_bank_find_duplicate (&project->art.tile_sets[mosaic->tile_set], pictures[0]);
  if (twin >= 0)
    g_string_append_printf (text, _ (", same as $%02X"), (guint) twin);
  return g_string_free (text, FALSE);
}
