/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/pens.h"

#include <stdlib.h>

#include "render/screen.h"

#define N_HUES   (KARST_ATTRIBUTE_INK + 1)
#define N_GUNS   3
#define GUN_BITS 8
#define GUN_MASK 0xFF

/* Emulators and paint programs disagree by this much on a gun's level. */
#define GUN_TOLERANCE 0x30

/* What the grain of a dither counts for, against an error in its mean colour. */
#define GRAIN_WEIGHT 0.06

typedef struct
{
  double guns[N_GUNS];
} Shade;

static int
get_gun (KarstColour colour, int gun)
{
  return (int) (colour >> gun * GUN_BITS & GUN_MASK);
}

static uint8_t
find_nearest_but (KarstColour colour, int barred_hue)
{
  uint8_t best = KARST_BLACK_PEN;
  int least = G_MAXINT;

  for (int bright = 0; bright <= KARST_ATTRIBUTE_BRIGHT; bright += KARST_ATTRIBUTE_BRIGHT)
    for (int hue = 0; hue < N_HUES; hue++)
      {
        const int distance = karst_colour_distance (colour, karst_attribute_ink (bright | hue));

        if (hue != barred_hue && distance < least)
          {
            best = bright | hue;
            least = distance;
          }
      }
  return best;
}

uint8_t
karst_pen_find_nearest (KarstColour colour)
{
  return find_nearest_but (colour, N_HUES);
}

void
karst_pens_get_colours (const KarstPixels *pixels, int index,
                        KarstColour colours[KARST_CELL_PIXELS])
{
  const int columns = pixels->width / KARST_TILE_SIZE;

  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    colours[i] = karst_pixels_get (pixels, index % columns * KARST_TILE_SIZE + i % KARST_TILE_SIZE,
                                   index / columns * KARST_TILE_SIZE + i / KARST_TILE_SIZE);
}

static bool
is_near (KarstColour colour, uint8_t pen)
{
  for (int gun = 0; gun < N_GUNS; gun++)
    if (abs (get_gun (colour, gun) - get_gun (karst_attribute_ink (pen), gun)) > GUN_TOLERANCE)
      return false;
  return true;
}

/* The different colours of a cell, but for transparency. */
typedef struct
{
  KarstColour colours[KARST_CELL_PIXELS];
  int count;
  uint8_t indices[KARST_CELL_PIXELS]; /* of each pixel's */
} Palette;

static void
list_colours (const KarstColour colours[KARST_CELL_PIXELS], Palette *palette)
{
  palette->count = 0;
  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    {
      int index = 0;

      while (index < palette->count && palette->colours[index] != colours[i])
        index++;
      if (index == palette->count && colours[i] != KARST_TRANSPARENT)
        palette->colours[palette->count++] = colours[i];
      palette->indices[i] = index;
    }
}

/* A drawing in two colours must not vanish because both are nearest to one pen. */
static void
keep_apart (const KarstColour colours[2], uint8_t pens[2])
{
  const KarstColour shared = karst_attribute_ink (pens[0]);
  const int further =
      karst_colour_distance (colours[1], shared) > karst_colour_distance (colours[0], shared);

  if (pens[0] == pens[1] && karst_colour_distance (colours[0], colours[1]) > KARST_SAME_COLOUR)
    pens[further] = find_nearest_but (colours[further], pens[0] & KARST_ATTRIBUTE_INK);
}

/* Gives whether the cell's colours are all the Spectrum's. */
static bool
take_nearest (const KarstColour colours[KARST_CELL_PIXELS], const Palette *palette,
              KarstPenCell *cell)
{
  uint8_t pens[KARST_CELL_PIXELS];
  bool is_native = true;

  for (int i = 0; i < palette->count; i++)
    {
      pens[i] = karst_pen_find_nearest (palette->colours[i]);
      is_native &= is_near (palette->colours[i], pens[i]);
    }
  if (palette->count == 2 && !is_native)
    keep_apart (palette->colours, pens);
  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    cell->pens[i] = colours[i] == KARST_TRANSPARENT ? KARST_CLEAR_PEN : pens[palette->indices[i]];
  return is_native;
}

static Shade
to_shade (KarstColour colour)
{
  return (Shade){ { get_gun (colour, 0), get_gun (colour, 1), get_gun (colour, 2) } };
}

/* Two pens, and all that dithering them can show. */
typedef struct
{
  uint8_t pens[2];
  Shade start;
  Shade span;
  double length_squared;
} Blend;

static Blend
make_blend (uint8_t from, uint8_t to)
{
  const Shade end = to_shade (karst_attribute_ink (to));
  Blend blend = { .pens = { from, to }, .start = to_shade (karst_attribute_ink (from)) };

  for (int gun = 0; gun < N_GUNS; gun++)
    {
      blend.span.guns[gun] = end.guns[gun] - blend.start.guns[gun];
      blend.length_squared += blend.span.guns[gun] * blend.span.guns[gun];
    }
  return blend;
}

/* The share of the second pen that comes nearest to @shade. */
static double
find_share (const Blend *blend, Shade shade)
{
  double sum = 0;

  for (int gun = 0; gun < N_GUNS; gun++)
    sum += (shade.guns[gun] - blend->start.guns[gun]) * blend->span.guns[gun];
  return CLAMP (sum / blend->length_squared, 0, 1);
}

static double
measure_misfit (const Blend *blend, Shade shade)
{
  const double share = find_share (blend, shade);
  double sum = GRAIN_WEIGHT * share * (1 - share) * blend->length_squared;

  for (int gun = 0; gun < N_GUNS; gun++)
    {
      const double error = blend->start.guns[gun] + share * blend->span.guns[gun] - shade.guns[gun];

      sum += error * error;
    }
  return sum;
}

static Blend
find_blend (const KarstColour colours[KARST_CELL_PIXELS])
{
  Shade mean = { { 0 } };
  Blend best = { 0 };
  double least = G_MAXDOUBLE;
  int count = 0;

  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    count += colours[i] != KARST_TRANSPARENT;
  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    for (int gun = 0; gun < N_GUNS; gun++)
      mean.guns[gun] += (double) get_gun (colours[i], gun) / MAX (count, 1);

  for (int bright = 0; bright <= KARST_ATTRIBUTE_BRIGHT; bright += KARST_ATTRIBUTE_BRIGHT)
    for (int to = 1; to < N_HUES; to++)
      for (int from = 0; from < to; from++)
        {
          const Blend blend =
              make_blend (from == KARST_BLACK_PEN ? from : bright | from, bright | to);
          const double misfit = measure_misfit (&blend, mean);

          if (misfit < least)
            {
              best = blend;
              least = misfit;
            }
        }
  return best;
}

/* The pattern is small, so that textures which are nearly alike become one tile. */
static void
dither (const KarstColour colours[KARST_CELL_PIXELS], KarstPenCell *cell)
{
  static const double thresholds[2][2] = { { 0.125, 0.625 }, { 0.875, 0.375 } };
  const Blend blend = find_blend (colours);

  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    if (colours[i] != KARST_TRANSPARENT)
      cell->pens[i] = blend.pens[find_share (&blend, to_shade (colours[i]))
                                 > thresholds[i / KARST_TILE_SIZE % 2][i % 2]];
}

KarstPenCell *
karst_pens_new (const KarstPixels *pixels, bool *is_native)
{
  const int n_cells = pixels->width / KARST_TILE_SIZE * (pixels->height / KARST_TILE_SIZE);
  KarstPenCell *cells = g_new0 (KarstPenCell, n_cells);
  KarstColour colours[KARST_CELL_PIXELS];
  Palette palette;
  int n_drawn = 0, n_shaded = 0;

  *is_native = true;
  for (int i = 0; i < n_cells; i++)
    {
      karst_pens_get_colours (pixels, i, colours);
      list_colours (colours, &palette);

      const bool is_cell_native = take_nearest (colours, &palette, &cells[i]);

      *is_native &= is_cell_native;
      n_drawn += palette.count > 1;
      n_shaded += palette.count > 2 && !is_cell_native;
    }
  for (int i = 0; i < n_cells && 2 * n_shaded > n_drawn; i++)
    {
      karst_pens_get_colours (pixels, i, colours);
      list_colours (colours, &palette);
      dither (colours, &cells[i]);
      cells[i].is_dithered = palette.count > 2;
    }
  return cells;
}
