/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/site.h"

#include "model/object-record.h"
#include "model/overlay.h"

typedef struct
{
  const KarstLevel *level;
  const KarstArt *art;
  const KarstMosaic *mosaic;
  int first_column;
  int step;  /* the cells to the side of one picture */
  int width; /* in cells */
  int height;
} Search;

static int
get_picture_at (const Search *search, int column, int row)
{
  if (row < 0 || row >= KARST_ROWS)
    return KARST_NO_PICTURE;
  if (search->mosaic->bank == KARST_BANK_TILES)
    return search->level->map[row][(uint8_t) column];

  const uint16_t word =
      karst_overlay_word (search->level, (uint8_t) column / search->step, row / search->step);

  return word == KARST_OVERLAY_BLANK ? KARST_NO_PICTURE : word & KARST_OVERLAY_NUMBER_MASK;
}

/* Air is everywhere, so it counts only where it is all that is sought. */
static bool
is_telling (const KarstMosaic *mosaic, int picture)
{
  const bool is_air = mosaic->bank == KARST_BANK_TILES && picture == 0;

  return picture != KARST_NO_PICTURE && (!is_air || mosaic->columns * mosaic->rows == 1);
}

static int
count_matches (const Search *search, int column, int row)
{
  const KarstMosaic *mosaic = search->mosaic;
  int matches = 0;

  for (int y = 0; y < mosaic->rows; y++)
    for (int x = 0; x < mosaic->columns; x++)
      matches +=
          is_telling (mosaic, mosaic->pictures[y][x])
          && mosaic->pictures[y][x]
                 == get_picture_at (search, column + x * search->step, row + y * search->step);
  return matches;
}

static KarstSite
find_in_grid (const Search *search)
{
  const int first = search->first_column - search->first_column % search->step;
  KarstSite best = { 0 };
  int most = 0;

  for (int column = first; column < first + KARST_COLUMNS; column += search->step)
    for (int row = search->step - search->height; row < KARST_ROWS; row += search->step)
      {
        const int matches = count_matches (search, column, row);

        if (matches > most)
          {
            most = matches;
            best = (KarstSite){ (uint8_t) column, row * KARST_TILE_SIZE, true };
          }
      }
  return best;
}

static KarstSite
find_among_objects (const Search *search)
{
  KarstSite best = { 0 };
  int nearest = KARST_COLUMNS;

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (search->level, &object);)
    {
      KarstPlacedPicture placed;

      if (!karst_object_find_picture (search->level, search->art, object, &placed)
          || placed.ref.bank != search->mosaic->bank
          || !karst_mosaic_has (search->mosaic, placed.ref.index))
        continue;

      const int distance = (uint8_t) (placed.column - search->first_column);

      if (distance < nearest)
        {
          nearest = distance;
          best = (KarstSite){ placed.column, placed.top, true };
        }
    }
  return best;
}

static bool
is_open_floor (const Search *search, int column, int row)
{
  const KarstTileSet *set = karst_art_tile_set (search->art, search->level);

  for (int x = column; x < column + search->width; x++)
    for (int y = row; y <= row + search->height; y++)
      {
        const uint8_t tile = search->level->map[y][(uint8_t) x];

        if (y < row + search->height ? tile != 0 : !karst_tile_set_is_solid (set, tile))
          return false;
      }
  return true;
}

/* Failing a floor, in mid-air. */
static KarstSite
find_open_floor (const Search *search)
{
  const int first = search->first_column;

  for (int column = first; column < first + KARST_COLUMNS; column++)
    for (int row = KARST_ROWS - 1 - search->height; row >= 0; row--)
      if (is_open_floor (search, column, row))
        return (KarstSite){ (uint8_t) column, row * KARST_TILE_SIZE, false };
  return (KarstSite){ first, (KARST_ROWS - search->height) / 2 * KARST_TILE_SIZE, false };
}

KarstSite
karst_site_find (const KarstLevel *level, const KarstArt *art, const KarstMosaic *mosaic,
                 int column)
{
  const KarstBankLayout *layout = karst_bank_layout (mosaic->bank);
  const KarstPictureShape shape = karst_mosaic_shape (mosaic, art);
  const Search search = {
    level,
    art,
    mosaic,
    (uint8_t) column,
    .step = layout->picture_size / KARST_TILE_SIZE,
    .width = shape.width / KARST_TILE_SIZE,
    .height = shape.height / KARST_TILE_SIZE,
  };
  const KarstSite use = layout->numbered ? find_in_grid (&search) : find_among_objects (&search);

  return use.is_use ? use : find_open_floor (&search);
}
