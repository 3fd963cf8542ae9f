/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/mosaic.h"

#include <string.h>

#include "model/screen-drawing.h"

static KarstMosaic *
copy_mosaic (const KarstMosaic *mosaic)
{
  return g_memdup2 (mosaic, sizeof *mosaic);
}

G_DEFINE_BOXED_TYPE (KarstMosaic, karst_mosaic, copy_mosaic, g_free)

/* Places are counted row after row. */
static int
count_places (const KarstMosaic *mosaic)
{
  return mosaic->columns * mosaic->rows;
}

static int
get_picture (const KarstMosaic *mosaic, int place)
{
  return mosaic->pictures[place / mosaic->columns][place % mosaic->columns];
}

static KarstPictureRef
get_ref (const KarstMosaic *mosaic, int place, int frame)
{
  return (KarstPictureRef){ mosaic->bank, get_picture (mosaic, place), frame, mosaic->tile_set };
}

static KarstBox
get_bounds (const KarstMosaic *mosaic, const KarstArt *art, int place)
{
  const KarstPictureShape shape = karst_picture_shape (art, get_ref (mosaic, place, 0));

  return (KarstBox){ place % mosaic->columns * shape.width, place / mosaic->columns * shape.height,
                     shape.width, shape.height };
}

KarstMosaic
karst_mosaic_single (KarstBank bank, int index)
{
  return karst_mosaic_block (bank, index, index);
}

KarstMosaic
karst_mosaic_block (KarstBank bank, int corner, int other_corner)
{
  const int columns = karst_bank_layout (bank)->columns;
  const KarstBox box =
      karst_box_between ((KarstCell){ corner % columns, corner / columns },
                         (KarstCell){ other_corner % columns, other_corner / columns });
  KarstMosaic mosaic = { .bank = bank, .columns = box.width, .rows = box.height };

  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      mosaic.pictures[y][x] = (box.row + y) * columns + box.column + x;
  return mosaic;
}

KarstMosaic
karst_mosaic_from_stamp (const KarstStamp *stamp)
{
  const int last = stamp->tiles[stamp->height - 1][stamp->width - 1];
  const KarstMosaic from_zero = karst_mosaic_block (KARST_BANK_TILES, 0, MAX (last, 0));
  KarstMosaic mosaic = { .bank = KARST_BANK_TILES,
                         .columns = MIN (stamp->width, KARST_MOSAIC_SIZE),
                         .rows = stamp->height };

  for (int y = 0; y < mosaic.rows; y++)
    memcpy (mosaic.pictures[y], stamp->tiles[y], mosaic.columns * sizeof (int16_t));
  if (karst_mosaic_equal (&mosaic, &from_zero))
    return mosaic;

  for (int y = 0; y < mosaic.rows; y++)
    for (int x = 0; x < mosaic.columns; x++)
      if (mosaic.pictures[y][x] == 0)
        mosaic.pictures[y][x] = KARST_NO_PICTURE;
  return mosaic;
}

KarstStamp
karst_mosaic_to_stamp (const KarstMosaic *mosaic)
{
  KarstStamp stamp = { .width = mosaic->columns, .height = mosaic->rows };

  for (int y = 0; y < mosaic->rows; y++)
    memcpy (stamp.tiles[y], mosaic->pictures[y], mosaic->columns * sizeof (int16_t));
  return stamp;
}

KarstMosaic
karst_mosaic_clamp (const KarstMosaic *mosaic, const KarstArt *art, int tile_set)
{
  const int size = karst_bank_size (art, mosaic->bank), first = karst_mosaic_first (mosaic);
  KarstMosaic clamped = *mosaic;

  if (size == 0)
    clamped = (KarstMosaic){ .bank = mosaic->bank };
  else if (first == KARST_NO_PICTURE || first >= size)
    clamped = karst_mosaic_single (mosaic->bank, CLAMP (first, 0, size - 1));
  clamped.tile_set = tile_set;
  return clamped;
}

bool
karst_mosaic_equal (const KarstMosaic *a, const KarstMosaic *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

bool
karst_mosaic_has (const KarstMosaic *mosaic, int index)
{
  for (int place = 0; place < count_places (mosaic); place++)
    if (get_picture (mosaic, place) == index)
      return true;
  return false;
}

int
karst_mosaic_list (const KarstMosaic *mosaic, int indices[KARST_TILES])
{
  bool listed[KARST_TILES] = { false };
  int count = 0;

  for (int place = 0; place < count_places (mosaic); place++)
    {
      const int index = get_picture (mosaic, place);

      if (index != KARST_NO_PICTURE && !listed[index])
        {
          listed[index] = true;
          indices[count++] = index;
        }
    }
  return count;
}

int
karst_mosaic_first (const KarstMosaic *mosaic)
{
  int indices[KARST_TILES];

  return karst_mosaic_list (mosaic, indices) > 0 ? indices[0] : KARST_NO_PICTURE;
}

int
karst_mosaic_at (const KarstMosaic *mosaic, KarstCell pixel)
{
  const int size = karst_bank_layout (mosaic->bank)->picture_size;

  if (pixel.column < 0 || pixel.column >= mosaic->columns * size || pixel.row < 0
      || pixel.row >= mosaic->rows * size)
    return KARST_NO_PICTURE;
  return mosaic->pictures[pixel.row / size][pixel.column / size];
}

KarstPictureRef
karst_mosaic_ref (const KarstMosaic *mosaic, int frame)
{
  return (KarstPictureRef){ mosaic->bank, karst_mosaic_first (mosaic), frame, mosaic->tile_set };
}

KarstPictureShape
karst_mosaic_shape (const KarstMosaic *mosaic, const KarstArt *art)
{
  if (mosaic->columns == 0)
    return (KarstPictureShape){ .n_frames = 1 };

  const KarstPictureShape first = karst_picture_shape (art, karst_mosaic_ref (mosaic, 0));
  int n_frames = 1;

  for (int place = 0; place < count_places (mosaic); place++)
    if (get_picture (mosaic, place) != KARST_NO_PICTURE)
      n_frames = MAX (n_frames, karst_picture_shape (art, get_ref (mosaic, place, 0)).n_frames);
  return (KarstPictureShape){ mosaic->columns * first.width, mosaic->rows * first.height,
                              n_frames };
}

static void
read_picture (KarstDrawing *drawing, KarstBox box, const KarstBitmap *bitmap,
              KarstCellColours colours)
{
  for (int y = 0; y < box.height; y++)
    for (int slice = 0; slice < box.width / KARST_TILE_SIZE; slice++)
      {
        const int line = box.row + y, column = box.column / KARST_TILE_SIZE + slice;

        drawing->lines[line][column] = bitmap->lines[y][slice];
        drawing->colours[line / KARST_TILE_SIZE][column] = colours.at[y / KARST_TILE_SIZE][slice];
      }
}

KarstDrawing
karst_mosaic_read (const KarstMosaic *mosaic, const KarstArt *art, int frame, uint8_t level_colour)
{
  if (mosaic->bank == KARST_BANK_SCREENS)
    return karst_screen_read (&art->screens[karst_mosaic_first (mosaic)]);

  const KarstPictureShape shape = karst_mosaic_shape (mosaic, art);
  KarstDrawing drawing = karst_drawing_blank (shape.width, shape.height, level_colour);

  drawing.has_colours = karst_bank_has_cell_colours (mosaic->bank);
  for (int place = 0; place < count_places (mosaic); place++)
    if (get_picture (mosaic, place) != KARST_NO_PICTURE)
      {
        const KarstPictureRef ref = get_ref (mosaic, place, frame);
        const KarstBitmap bitmap = karst_picture_get (art, ref);

        drawing.usual = karst_picture_colour (art, ref, level_colour);
        read_picture (&drawing, get_bounds (mosaic, art, place), &bitmap,
                      karst_picture_get_colours (art, ref));
      }
  return drawing;
}

KarstDrawing
karst_mosaic_show (const KarstMosaic *mosaic, const KarstProject *project, int frame,
                   uint8_t level_colour)
{
  KarstDrawing drawing = karst_mosaic_read (mosaic, &project->art, frame, level_colour);

  if (mosaic->bank == KARST_BANK_TILES
      && !karst_project_may_have (project, KARST_FEATURE_CELL_COLOUR))
    memset (drawing.colours, KARST_FOLLOWS_LEVEL, sizeof drawing.colours);
  return drawing;
}

static void
write_changes (KarstBitmap *bitmap, KarstCellColours *colours, KarstBox box,
               const KarstDrawing *before, const KarstDrawing *after)
{
  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      {
        const KarstCell pixel = { box.column + x, box.row + y };
        const bool ink = karst_drawing_get (after, pixel);
        const KarstCellColour colour = karst_drawing_get_colour (after, pixel);

        if (ink != karst_drawing_get (before, pixel))
          karst_bitmap_set (bitmap, x, y, ink);
        if (colour != karst_drawing_get_colour (before, pixel))
          colours->at[y / KARST_TILE_SIZE][x / KARST_TILE_SIZE] = colour;
      }
}

void
karst_mosaic_write (const KarstMosaic *mosaic, KarstArt *art, int frame,
                    const KarstDrawing *drawing)
{
  if (mosaic->bank == KARST_BANK_SCREENS)
    {
      karst_screen_write_drawing (&art->screens[karst_mosaic_first (mosaic)], drawing);
      return;
    }

  const KarstDrawing before = karst_mosaic_read (mosaic, art, frame, 0);

  for (int place = 0; place < count_places (mosaic); place++)
    if (get_picture (mosaic, place) != KARST_NO_PICTURE)
      {
        const KarstPictureRef ref = get_ref (mosaic, place, frame);
        KarstBitmap bitmap = karst_picture_get (art, ref);
        KarstCellColours colours = karst_picture_get_colours (art, ref);

        write_changes (&bitmap, &colours, get_bounds (mosaic, art, place), &before, drawing);
        karst_picture_set (art, ref, &bitmap);
        karst_picture_set_colours (art, ref, colours);
      }
}

static void
swap_cell_inks (KarstArt *art, KarstPictureRef ref, KarstCell cell, uint8_t level_colour)
{
  KarstCellColours colours = karst_picture_get_colours (art, ref);
  KarstCellColour *colour = &colours.at[cell.row][cell.column];

  *colour = KARST_OWN_COLOUR
            | karst_attribute_swap (
                karst_cell_attribute (*colour, karst_picture_colour (art, ref, level_colour)));
  karst_picture_set_colours (art, ref, colours);
  for (ref.frame = 0; ref.frame < karst_picture_shape (art, ref).n_frames; ref.frame++)
    {
      KarstBitmap bitmap = karst_picture_get (art, ref);

      for (int y = 0; y < KARST_TILE_SIZE; y++)
        bitmap.lines[cell.row * KARST_TILE_SIZE + y][cell.column] ^= 0xFF;
      karst_picture_set (art, ref, &bitmap);
    }
}

void
karst_mosaic_swap_inks (const KarstMosaic *mosaic, KarstArt *art, KarstBox box,
                        uint8_t level_colour)
{
  const int size = karst_bank_layout (mosaic->bank)->picture_size;
  bool swapped[KARST_TILES][2][2] = { { { false } } };

  g_return_if_fail (karst_bank_has_cell_colours (mosaic->bank));

  if (mosaic->bank == KARST_BANK_SCREENS)
    {
      karst_screen_swap_inks (&art->screens[karst_mosaic_first (mosaic)], box);
      return;
    }
  for (int y = box.row; y < box.row + box.height; y++)
    for (int x = box.column; x < box.column + box.width; x++)
      {
        const int index = karst_mosaic_at (mosaic, (KarstCell){ x, y });
        const KarstCell cell = { x % size / KARST_TILE_SIZE, y % size / KARST_TILE_SIZE };

        if (index == KARST_NO_PICTURE || swapped[index][cell.row][cell.column])
          continue;
        swapped[index][cell.row][cell.column] = true;
        swap_cell_inks (art, (KarstPictureRef){ mosaic->bank, index, 0, mosaic->tile_set }, cell,
                        level_colour);
      }
}

guint
karst_mosaic_get_behaviours (const KarstMosaic *mosaic, const KarstArt *art)
{
  const uint8_t *behaviours = art->tile_sets[mosaic->tile_set].behaviours;
  int tiles[KARST_TILES];
  const int count = mosaic->bank == KARST_BANK_TILES ? karst_mosaic_list (mosaic, tiles) : 0;
  guint found = 0;

  for (int i = 0; i < count; i++)
    if (tiles[i] != 0 || count == 1)
      found |= 1U << behaviours[tiles[i]];
  return found;
}

void
karst_mosaic_set_behaviour (const KarstMosaic *mosaic, KarstArt *art, KarstBehaviour behaviour)
{
  g_return_if_fail (mosaic->bank == KARST_BANK_TILES);

  for (int place = 0; place < count_places (mosaic); place++)
    if (get_picture (mosaic, place) > 0)
      art->tile_sets[mosaic->tile_set].behaviours[get_picture (mosaic, place)] = behaviour;
}
