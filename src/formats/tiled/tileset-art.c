/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/tileset-art.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/pictures/cut.h"
#include "formats/pictures/sheet-import.h"
#include "formats/tiled/companion.h"
#include "render/screen.h"

#define RGB_MASK 0xFFFFFF

/* How the tiles lie in the picture. */
typedef struct
{
  int width;
  int height;
  int margin;
  int spacing;
  const char *key; /* the colour that counts as transparent, or "" */
} Tiling;

struct KarstTilesetArt
{
  KarstImport *import;
  const char *picture; /* its file's name, interned */
  Tiling tiling;
  KarstPixels *pixels; /* without the gaps */
  KarstColour paper;   /* of them all, if they are not cut */
  KarstSheet *sheet;   /* if they are */
  bool is_own;
  uint8_t level_colour;
  uint8_t drawn_colour; /* which stands for the level's in the picture */
};

/* The tiles edge to edge, so that what lies between them has no say in what is paper. */
static KarstPixels *
close_gaps (const KarstPixels *picture, const Tiling *tiling)
{
  const int step_x = tiling->width + tiling->spacing, step_y = tiling->height + tiling->spacing;
  const int columns = MAX (picture->width - tiling->margin + tiling->spacing, 0) / step_x;
  const int rows = MAX (picture->height - tiling->margin + tiling->spacing, 0) / step_y;
  const bool has_key = *tiling->key != '\0';
  const guint64 key = g_ascii_strtoull (tiling->key + (*tiling->key == '#'), NULL, 16) & RGB_MASK;
  KarstPixels *pixels = karst_pixels_new (columns * tiling->width, rows * tiling->height);

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      {
        const KarstColour colour =
            karst_pixels_get (picture, tiling->margin + x + x / tiling->width * tiling->spacing,
                              tiling->margin + y + y / tiling->height * tiling->spacing);

        if (!has_key || (colour & RGB_MASK) != key)
          *karst_pixels_at (pixels, x, y) = colour;
      }
  return pixels;
}

static bool
is_one_cell (const Tiling *tiling)
{
  return tiling->width == KARST_TILE_SIZE && tiling->height == KARST_TILE_SIZE;
}

static bool
is_whole_cells (const Tiling *tiling)
{
  return tiling->width % KARST_TILE_SIZE == 0 && tiling->height % KARST_TILE_SIZE == 0;
}

static gboolean
cut (KarstTilesetArt *art, GError **error)
{
  if (art->is_own)
    art->drawn_colour = karst_cut_find_level_colour (art->pixels, art->level_colour);
  art->sheet = karst_cut (art->pixels, art->drawn_colour, error);
  if (art->sheet != NULL)
    karst_sheet_apply_options (art->import, art->sheet);
  return art->sheet != NULL;
}

KarstTilesetArt *
karst_tileset_art_new (KarstImport *import, const KarstJson *json, const char *folder, bool is_own,
                       GError **error)
{
  const Tiling tiling = {
    .width = karst_json_get_int (json, "tilewidth", 1, KARST_MAX_IMPORT_SIZE),
    .height = karst_json_get_int (json, "tileheight", 1, KARST_MAX_IMPORT_SIZE),
    .margin = karst_json_get_int_or (json, "margin", 0, KARST_MAX_IMPORT_SIZE, 0),
    .spacing = karst_json_get_int_or (json, "spacing", 0, KARST_MAX_IMPORT_SIZE, 0),
    .key = karst_json_get_string_or (json, "transparentcolor", ""),
  };
  const char *image = karst_json_get_string_or (json, "image", "");

  if (*json->error != NULL)
    return NULL;
  import->can_cut |= is_whole_cells (&tiling) && !is_one_cell (&tiling);
  if (*image == '\0')
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                   _ ("it is not made from one picture file"));
      return NULL;
    }

  g_autoptr (GBytes) png = karst_tiled_read_companion (import, folder, image, error);
  g_autoptr (KarstPixels) picture =
      png != NULL ? karst_pixels_new_from_png (png, KARST_MAX_IMPORT_SIZE, error) : NULL;

  if (picture == NULL)
    return NULL;

  g_autoptr (KarstTilesetArt) art = g_new (KarstTilesetArt, 1);

  *art = (KarstTilesetArt){
    .import = import,
    .picture = g_intern_string (image),
    .tiling = tiling,
    .pixels = close_gaps (picture, &tiling),
    .is_own = is_own,
    .level_colour = karst_import_get_level (import)->colour,
    .drawn_colour = karst_import_get_level (import)->colour,
  };
  if (!is_one_cell (&tiling) && !(import->options.cut && is_whole_cells (&tiling)))
    art->paper = karst_cut_find_paper (art->pixels);
  else if (!cut (art, error))
    return NULL;
  return g_steal_pointer (&art);
}

void
karst_tileset_art_free (KarstTilesetArt *art)
{
  karst_pixels_free (art->pixels);
  g_free (art->sheet);
  g_free (art);
}

gboolean
karst_tileset_art_check (const KarstTilesetArt *art, GError **error)
{
  return art->sheet != NULL
         || karst_fail (error, KARST_ERROR_UNSUPPORTED,
                        is_whole_cells (&art->tiling)
                            ? _ ("its tiles are %d×%d, not 8×8; have them cut into cells")
                            : _ ("its tiles are %d×%d, which cannot be cut into 8×8 cells"),
                        art->tiling.width, art->tiling.height);
}

int
karst_tileset_art_get_columns (const KarstTilesetArt *art)
{
  return art->pixels->width / art->tiling.width;
}

int
karst_tileset_art_count (const KarstTilesetArt *art)
{
  return karst_tileset_art_get_columns (art) * (art->pixels->height / art->tiling.height);
}

/* It must be plain to count: a faint texture may be rock. */
bool
karst_tileset_art_is_blank (const KarstTilesetArt *art, int index)
{
  if (index >= karst_tileset_art_count (art))
    return false;

  const int left = index % karst_tileset_art_get_columns (art) * art->tiling.width;
  const int top = index / karst_tileset_art_get_columns (art) * art->tiling.height;
  const KarstColour first = karst_pixels_get (art->pixels, left, top);

  for (int y = 0; y < art->tiling.height; y++)
    for (int x = 0; x < art->tiling.width; x++)
      if (karst_pixels_get (art->pixels, left + x, top + y) != first)
        return false;
  return karst_cut_is_paper (first, art->paper);
}

KarstCell
karst_tileset_art_get_size (const KarstTilesetArt *art)
{
  return (KarstCell){ art->tiling.width / KARST_TILE_SIZE, art->tiling.height / KARST_TILE_SIZE };
}

/* A frame that is as Karst exported it comes back just as it was. */
static KarstIncomingTile
get_frame (const KarstTilesetArt *art, int index, KarstCell part, KarstCellColour colour)
{
  const KarstCell size = karst_tileset_art_get_size (art);
  const KarstCell at = { index % karst_tileset_art_get_columns (art),
                         index / karst_tileset_art_get_columns (art) };
  const int cell_index =
      (at.row * size.row + part.row) * art->sheet->columns + at.column * size.column + part.column;
  KarstIncomingTile tile = karst_sheet_get_tile (art->import, art->sheet, cell_index, art->picture);
  KarstSheetCell exact;

  tile.clash.x += art->tiling.margin + at.column * art->tiling.spacing;
  tile.clash.y += art->tiling.margin + at.row * art->tiling.spacing;
  if (art->is_own && !art->import->options.swap_paper
      && karst_cut_exactly (art->pixels, cell_index, colour, art->drawn_colour, &exact))
    {
      memcpy (tile.art.lines, exact.lines, KARST_TILE_SIZE);
      tile.art.colour = karst_import_takes_colours (art->import) ? colour : KARST_FOLLOWS_LEVEL;
      tile.detail = KARST_ART_EXACT;
      tile.clash.is_set = false;
    }
  return tile;
}

static bool
shows_two_colours (const KarstTile *frame)
{
  uint8_t any = 0, all = UINT8_MAX;

  for (int y = 0; y < KARST_TILE_SIZE; y++)
    {
      any |= frame->lines[y];
      all &= frame->lines[y];
    }
  return any != 0 && all != UINT8_MAX;
}

/* The frames of a tile share one colour. Gives @frame that one, and says whether it looks as it
 * did.
 */
static bool
recolour (KarstIncomingTile *frame, KarstCellColour colour, uint8_t level_colour)
{
  KarstIncomingTile seen = { .detail = KARST_ART_LOOK, .art = frame->art };
  KarstTile inverse = frame->art;

  frame->art.colour = inverse.colour = colour;
  if (karst_incoming_tile_has_art_of (&seen, &frame->art, level_colour))
    return true;
  for (int y = 0; y < KARST_TILE_SIZE; y++)
    inverse.lines[y] = ~inverse.lines[y];
  if (!karst_incoming_tile_has_art_of (&seen, &inverse, level_colour))
    return false;
  frame->art = inverse;
  return true;
}

KarstIncomingTile
karst_tileset_art_get_cell (const KarstTilesetArt *art, const KarstTiledFrames *frames,
                            KarstCell part, KarstCellColour colour)
{
  KarstIncomingTile all[KARST_MAX_TILE_FRAMES] = { 0 };
  int leader = 0;

  for (int i = 0; i < frames->count; i++)
    {
      all[i] = get_frame (art, frames->indices[i], part, colour);
      if (!shows_two_colours (&all[leader].art) && !karst_incoming_tile_is_unseen (&all[i]))
        leader = i;
    }
  for (int i = 0; i < frames->count; i++)
    all[i].clash.is_set |= !recolour (&all[i], all[leader].art.colour, art->level_colour);

  KarstIncomingTile tile = all[0];
  bool moves = false;

  for (int i = 1; i < frames->count; i++)
    {
      memcpy (tile.art.animation.frames[i - 1], all[i].art.lines, KARST_TILE_SIZE);
      moves |= memcmp (all[i].art.lines, tile.art.lines, KARST_TILE_SIZE) != 0;
      if (!tile.clash.is_set)
        tile.clash = all[i].clash;
    }
  tile.has_frames = true;
  tile.art.animation.n_frames = frames->count - 1;
  /* Some cells of a large tile may stay still. */
  if (!moves && !art->is_own)
    tile.art.animation = (KarstTileAnimation){ 0 };
  return tile;
}
