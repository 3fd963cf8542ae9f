/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/item-colours.h"

#include "formats/pictures/cut.h"
#include "formats/pictures/pens.h"
#include "render/screen.h"

#define N_PENS  (KARST_ATTRIBUTE_PEN + 1)
#define NO_PEN  (-1)
#define ACROSS  (KARST_BITMAP_SIZE / KARST_TILE_SIZE)
#define N_CELLS (ACROSS * ACROSS)

/* One cell, through all the frames. */
typedef struct
{
  int pens[N_PENS]; /* the pixels of each, but for the sheet's paper */
  int n_pens;
  int n_paper;
  int n_clear;  /* among those */
  bool is_kept; /* it is in the colour that it had */
} Cell;

typedef struct
{
  const KarstPixels *pixels;
  KarstColour paper;
  const KarstItemStrip *strip;
  KarstBitmap *frames;
  int n_frames;
  Cell cells[N_CELLS];
  int pens[N_PENS]; /* of them all */
} Reader;

/* Of the cell's first frame, in the sheet's cells. */
static KarstCell
locate (const Reader *reader, int cell)
{
  return (KarstCell){ reader->strip->x / KARST_TILE_SIZE + cell % ACROSS,
                      reader->strip->y / KARST_TILE_SIZE + cell / ACROSS };
}

static int
get_index (const Reader *reader, int cell, int frame)
{
  const KarstCell at = locate (reader, cell);

  return at.row * (reader->pixels->width / KARST_TILE_SIZE) + at.column + frame * ACROSS;
}

static void
count_pens (Reader *reader, int index)
{
  Cell *cell = &reader->cells[index];
  KarstColour colours[KARST_CELL_PIXELS];

  for (int frame = 0; frame < reader->n_frames; frame++)
    {
      karst_pens_get_colours (reader->pixels, get_index (reader, index, frame), colours);
      for (int i = 0; i < KARST_CELL_PIXELS; i++)
        if (karst_cut_is_paper (colours[i], reader->paper))
          {
            cell->n_paper++;
            cell->n_clear += colours[i] == KARST_TRANSPARENT;
          }
        else
          {
            const uint8_t pen = karst_pen_find_nearest (colours[i]);

            cell->n_pens += cell->pens[pen]++ == 0;
            reader->pens[pen]++;
          }
    }
}

static int
find_commonest (const int pens[N_PENS], int barred)
{
  int commonest = NO_PEN;

  for (int pen = 0; pen < N_PENS; pen++)
    if (pen != barred && pens[pen] > (commonest == NO_PEN ? 0 : pens[commonest]))
      commonest = pen;
  return commonest;
}

static bool
is_drawn_in (const Reader *reader, int cell, KarstCellColour colour)
{
  KarstSheetCell unused;

  for (int frame = 0; frame < reader->n_frames; frame++)
    if (!karst_cut_exactly (reader->pixels, get_index (reader, cell, frame), colour, 0, &unused))
      return false;
  return true;
}

/* Each pixel is the nearer of the two colours. */
static void
redraw (Reader *reader, int cell, KarstCellColour colour)
{
  const KarstInkAndPaper drawn = karst_sheet_get_drawn_colours (colour, 0);
  KarstColour colours[KARST_CELL_PIXELS];

  for (int frame = 0; frame < reader->n_frames; frame++)
    {
      karst_pens_get_colours (reader->pixels, get_index (reader, cell, frame), colours);
      for (int i = 0; i < KARST_CELL_PIXELS; i++)
        karst_bitmap_set (&reader->frames[frame],
                          cell % ACROSS * KARST_TILE_SIZE + i % KARST_TILE_SIZE,
                          cell / ACROSS * KARST_TILE_SIZE + i / KARST_TILE_SIZE,
                          karst_colour_distance (colours[i], drawn.ink)
                              < karst_colour_distance (colours[i], drawn.paper));
    }
}

static KarstCellColour
join (int ink, int paper)
{
  return KARST_OWN_COLOUR | ink | (paper & KARST_ATTRIBUTE_BRIGHT)
         | (paper & KARST_ATTRIBUTE_INK) << KARST_ATTRIBUTE_PAPER_SHIFT;
}

static bool
has_two_inks (const Cell *cell)
{
  return cell->n_paper == 0 && cell->n_pens > 1;
}

/* The pen that the cells which follow the level are drawn with, or NO_PEN. */
static int
find_usual_pen (const Reader *reader)
{
  int pens[N_PENS] = { 0 };

  for (const Cell *cell = reader->cells; cell < reader->cells + N_CELLS; cell++)
    for (int pen = 0; pen < N_PENS && !cell->is_kept && !has_two_inks (cell); pen++)
      pens[pen] += cell->pens[pen];
  return find_commonest (pens, NO_PEN);
}

/* A sheet of pieces may have been exported in the ink of any level that has them. */
static bool
is_a_level_ink (KarstImport *import, int pen)
{
  const KarstProject *project = import->project;

  for (const KarstLevel *level = project->levels; level < project->levels + project->n_levels;
       level++)
    if (level->tile_set == karst_import_get_level (import)->tile_set
        && (level->colour & KARST_ATTRIBUTE_PEN) == pen)
      return true;
  return false;
}

static KarstCellColour
choose_colour (Reader *reader, int index, int usual_pen, uint8_t level_colour)
{
  const Cell *cell = &reader->cells[index];
  const int first = find_commonest (cell->pens, NO_PEN),
            second = find_commonest (cell->pens, first);
  const int ground = karst_pen_find_nearest (reader->paper);

  if (has_two_inks (cell))
    {
      const KarstCellColour colour =
          reader->pens[first] >= reader->pens[second] ? join (second, first) : join (first, second);

      redraw (reader, index, colour);
      return colour;
    }
  /* Black ink is the usual way to draw a shape. */
  if (ground != KARST_BLACK_PEN && find_commonest (reader->pens, KARST_BLACK_PEN) != NO_PEN)
    return join (first != NO_PEN ? first : KARST_BLACK_PEN, ground);
  if (first == NO_PEN || first == usual_pen || first == KARST_BLACK_PEN)
    return KARST_FOLLOWS_LEVEL;
  return KARST_OWN_COLOUR | first | (cell->n_clear > 0 ? level_colour & KARST_ATTRIBUTE_PAPER : 0);
}

static bool
clashes (const Cell *cell, KarstCellColour colour)
{
  if (cell->n_pens + (cell->n_paper > 0) > 2)
    return true;
  for (int pen = KARST_BLACK_PEN + 1; pen < N_PENS && colour != KARST_FOLLOWS_LEVEL; pen++)
    if (cell->pens[pen] > 0 && ((pen ^ colour) & KARST_ATTRIBUTE_BRIGHT))
      return true;
  return false;
}

void
karst_item_read_colours (KarstImport *import, const KarstPixels *pixels, KarstColour paper,
                         const KarstItemStrip *strip, KarstBitmap *frames, int n_frames)
{
  KarstArt *art = &import->project->art;
  const uint8_t level_colour = karst_import_get_level (import)->colour;
  Reader reader = {
    .pixels = pixels, .paper = paper, .strip = strip, .frames = frames, .n_frames = n_frames
  };
  KarstCellColours colours = karst_picture_get_colours (art, strip->ref);

  for (int i = 0; i < N_CELLS; i++)
    {
      const KarstCellColour old = colours.at[i / ACROSS][i % ACROSS];

      count_pens (&reader, i);
      reader.cells[i].is_kept = old != KARST_FOLLOWS_LEVEL && is_drawn_in (&reader, i, old);
    }

  int usual_pen = find_usual_pen (&reader);

  if (strip->ref.bank == KARST_BANK_DECOR && usual_pen > KARST_BLACK_PEN)
    karst_picture_set_pen (art, strip->ref, usual_pen);
  else if (strip->ref.bank == KARST_BANK_PIECES && !is_a_level_ink (import, usual_pen))
    usual_pen = level_colour & KARST_ATTRIBUTE_PEN;

  for (int i = 0; i < N_CELLS; i++)
    {
      KarstCellColour *colour = &colours.at[i / ACROSS][i % ACROSS];
      const KarstCell at = locate (&reader, i);

      if (reader.cells[i].is_kept)
        redraw (&reader, i, *colour);
      else
        *colour = choose_colour (&reader, i, usual_pen, level_colour);
      karst_import_add_clash (import,
                              (KarstSpot){ clashes (&reader.cells[i], *colour), NULL,
                                           at.column * KARST_TILE_SIZE, at.row * KARST_TILE_SIZE },
                              at);
    }
  karst_picture_set_colours (art, strip->ref, colours);
}
