/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/cut.h"

#include "model/attribute.h"
#include "render/screen.h"

#define CELL_PIXELS (KARST_TILE_SIZE * KARST_TILE_SIZE)
#define SAME_COLOUR 48    /* the distance within which two colours count as one */
#define UNLIKE      0x300 /* further than any two colours are */
#define N_INKS      (KARST_ATTRIBUTE_INK + 1)

/* Colours are counted by the top four bits of red, green and blue. */
#define BLACK_BIN 0
#define CLEAR_BIN (1 << 12)

static int
bin_of (KarstColour colour)
{
  if (colour == KARST_TRANSPARENT)
    return CLEAR_BIN;
  return (int) ((colour >> 12 & 0xF00) | (colour >> 8 & 0xF0) | (colour >> 4 & 0xF));
}

/* A little transparency, or a little black, is not enough: the black may be ink. */
KarstColour
karst_cut_find_paper (const KarstPixels *pixels)
{
  int counts[CLEAR_BIN + 1] = { 0 }, commonest = 0;
  KarstColour colours[CLEAR_BIN + 1] = { 0 };

  for (size_t i = 0; i < (size_t) pixels->width * pixels->height; i++)
    {
      const int bin = bin_of (pixels->data[i]);

      colours[bin] = pixels->data[i];
      if (++counts[bin] > counts[commonest])
        commonest = bin;
    }
  if (counts[CLEAR_BIN] > counts[BLACK_BIN] / 8)
    return KARST_TRANSPARENT;
  return colours[counts[BLACK_BIN] > counts[commonest] / 2 ? BLACK_BIN : commonest];
}

static int
distance_from_paper (KarstColour colour, KarstColour paper)
{
  if (colour == KARST_TRANSPARENT)
    return 0;
  return karst_colour_distance (colour, paper) + (paper == KARST_TRANSPARENT ? UNLIKE : 0);
}

bool
karst_cut_is_paper (KarstColour colour, KarstColour paper)
{
  return distance_from_paper (colour, paper) <= SAME_COLOUR;
}

uint8_t
karst_cut_find_pen (KarstColour colour)
{
  uint8_t best = 0;

  for (int bright = 0; bright <= KARST_ATTRIBUTE_BRIGHT; bright += KARST_ATTRIBUTE_BRIGHT)
    for (int ink = 1; ink < N_INKS; ink++)
      if (karst_colour_distance (colour, karst_attribute_ink (bright | ink))
          < karst_colour_distance (colour, karst_attribute_ink (best)))
        best = bright | ink;
  return best;
}

static void
get_cell (const KarstPixels *pixels, int index, KarstColour colours[CELL_PIXELS])
{
  const int columns = pixels->width / KARST_TILE_SIZE;

  for (int i = 0; i < CELL_PIXELS; i++)
    colours[i] = karst_pixels_get (pixels, index % columns * KARST_TILE_SIZE + i % KARST_TILE_SIZE,
                                   index / columns * KARST_TILE_SIZE + i / KARST_TILE_SIZE);
}

static void
set_ink (KarstSheetCell *cell, int pixel)
{
  cell->lines[pixel / KARST_TILE_SIZE] |= 0x80 >> pixel % KARST_TILE_SIZE;
}

/* In a cell without the paper's colour, the colour nearest to it is the paper. */
static void
cut_shape (const KarstColour colours[CELL_PIXELS], KarstColour paper, KarstSheetCell *cell)
{
  int distances[CELL_PIXELS], least = G_MAXINT, most = 0;

  for (int i = 0; i < CELL_PIXELS; i++)
    {
      distances[i] = distance_from_paper (colours[i], paper);
      least = MIN (least, distances[i]);
      most = MAX (most, distances[i]);
    }

  const int threshold =
      least > SAME_COLOUR && most - least > SAME_COLOUR / 2 ? (least + most) / 2 : SAME_COLOUR;

  for (int i = 0; i < CELL_PIXELS; i++)
    if (distances[i] > threshold)
      set_ink (cell, i);
}

KarstSheet *
karst_cut_shapes (const KarstPixels *pixels, GError **error)
{
  KarstSheet *sheet = karst_sheet_new (pixels->width, pixels->height, error);
  const KarstColour paper = karst_cut_find_paper (pixels);
  KarstColour colours[CELL_PIXELS];

  for (int i = 0; sheet != NULL && i < karst_sheet_count (sheet); i++)
    {
      get_cell (pixels, i, colours);
      cut_shape (colours, paper, &sheet->cells[i]);
    }
  return sheet;
}

static uint8_t
swap_colours (uint8_t attribute)
{
  return (attribute & KARST_ATTRIBUTE_BRIGHT)
         | (attribute & KARST_ATTRIBUTE_INK) << KARST_ATTRIBUTE_PAPER_SHIFT
         | (attribute & KARST_ATTRIBUTE_PAPER) >> KARST_ATTRIBUTE_PAPER_SHIFT;
}

static int
measure_misfit (const KarstColour colours[CELL_PIXELS], uint8_t attribute)
{
  const KarstColour ink = karst_attribute_ink (attribute);
  const KarstColour paper = karst_attribute_paper (attribute);
  int sum = 0;

  for (int i = 0; i < CELL_PIXELS; i++)
    sum += MIN (karst_colour_distance (colours[i], ink), karst_colour_distance (colours[i], paper));
  return sum;
}

/* Of each pair of colours, only the order with the brighter as the ink is tried. */
static uint8_t
find_attribute (const KarstColour colours[CELL_PIXELS])
{
  uint8_t best = 0;
  int least = G_MAXINT;

  for (int attribute = 0; attribute < 2 * KARST_ATTRIBUTE_BRIGHT && least > 0; attribute++)
    {
      const int misfit =
          swap_colours (attribute) > attribute ? measure_misfit (colours, attribute) : G_MAXINT;

      if (misfit < least)
        {
          best = attribute;
          least = misfit;
        }
    }
  return best;
}

/* The commoner colour is the paper. False if a pixel had to change its colour. */
static bool
cut_colours (const KarstColour colours[CELL_PIXELS], KarstSheetCell *cell)
{
  const uint8_t attribute = find_attribute (colours);
  const KarstColour ink = karst_attribute_ink (attribute);
  const KarstColour paper = karst_attribute_paper (attribute);
  bool is_exact = true;
  int n_inked = 0;

  for (int i = 0; i < CELL_PIXELS; i++)
    {
      const bool is_ink =
          karst_colour_distance (colours[i], ink) < karst_colour_distance (colours[i], paper);

      if (is_ink)
        set_ink (cell, i);
      n_inked += is_ink;
      is_exact &= karst_attribute_ink (karst_cut_find_pen (colours[i])) == (is_ink ? ink : paper);
    }

  const bool is_inverted = n_inked > CELL_PIXELS / 2;

  cell->attribute = is_inverted ? swap_colours (attribute) : attribute;
  for (int y = 0; is_inverted && y < KARST_TILE_SIZE; y++)
    cell->lines[y] = ~cell->lines[y];
  return is_exact;
}

KarstSheet *
karst_cut_colours (const KarstPixels *pixels, int *n_clashes, GError **error)
{
  KarstSheet *sheet = karst_sheet_new (pixels->width, pixels->height, error);
  KarstColour colours[CELL_PIXELS];

  *n_clashes = 0;
  for (int i = 0; sheet != NULL && i < karst_sheet_count (sheet); i++)
    {
      get_cell (pixels, i, colours);
      *n_clashes += !cut_colours (colours, &sheet->cells[i]);
    }
  return sheet;
}
