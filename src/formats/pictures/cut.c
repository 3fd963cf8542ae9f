/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/cut.h"

#include "formats/pictures/pens.h"
#include "render/screen.h"

#define N_HUES (KARST_ATTRIBUTE_INK + 1)
#define NO_HUE (-1)

/* With no more than one pixel in this many, transparency is a slip and not the picture's ground. */
#define STRAY_SHARE 64

/* A hue is a colour without its brightness. */
typedef struct
{
  int pixels[N_HUES];
  int bright_pixels[N_HUES];
  int n_clear;
} Tally;

/* What the whole picture says about which colour is the paper. */
typedef struct
{
  uint8_t level_colour;
  int n_cells[N_HUES]; /* that have any of each hue */
  int n_pixels[N_HUES];
  bool has_clear_ground;
  int first_paper;
  bool is_ground[N_HUES]; /* it is most of some cell, and its paper; so a plain cell of it is too */
} Survey;

static int
get_ink (uint8_t attribute)
{
  return attribute & KARST_ATTRIBUTE_INK;
}

static int
get_paper (uint8_t attribute)
{
  return (attribute & KARST_ATTRIBUTE_PAPER) >> KARST_ATTRIBUTE_PAPER_SHIFT;
}

static Tally
count_hues (const KarstPenCell *cell)
{
  Tally tally = { 0 };

  for (const uint8_t *pen = cell->pens; pen < cell->pens + KARST_CELL_PIXELS; pen++)
    if (*pen == KARST_CLEAR_PEN)
      tally.n_clear++;
    else
      {
        tally.pixels[get_ink (*pen)]++;
        tally.bright_pixels[get_ink (*pen)] += (*pen & KARST_ATTRIBUTE_BRIGHT) != 0;
      }
  return tally;
}

static int
find_commonest (const Tally *tally, int barred_hue)
{
  int commonest = NO_HUE;

  for (int hue = 0; hue < N_HUES; hue++)
    if (hue != barred_hue
        && tally->pixels[hue] > (commonest == NO_HUE ? 0 : tally->pixels[commonest]))
      commonest = hue;
  return commonest;
}

/* One order for the whole picture. */
static bool
is_better_paper (const Survey *survey, int hue, int other)
{
  const int level_ink = get_ink (survey->level_colour),
            level_paper = get_paper (survey->level_colour);

  if (survey->has_clear_ground && (hue == level_paper || other == level_paper))
    return hue == level_paper;
  if (survey->n_cells[hue] != survey->n_cells[other])
    return survey->n_cells[hue] > survey->n_cells[other];
  if (hue == level_ink || other == level_ink)
    return other == level_ink;
  if (survey->n_pixels[hue] != survey->n_pixels[other])
    return survey->n_pixels[hue] > survey->n_pixels[other];
  return hue < other;
}

/* NO_HUE for a cell that has fewer than two colours. */
static int
choose_paper_of_two (const Survey *survey, const Tally *tally)
{
  const int first = find_commonest (tally, NO_HUE), second = find_commonest (tally, first);

  if (survey->has_clear_ground && tally->n_clear > 0)
    return get_paper (survey->level_colour);
  if (second == NO_HUE)
    return NO_HUE;
  return is_better_paper (survey, first, second) ? first : second;
}

static Survey
survey_cells (const KarstPenCell *cells, int n_cells, uint8_t level_colour)
{
  Survey survey = { .level_colour = level_colour };
  int n_clear = 0;

  for (int i = 0; i < n_cells; i++)
    {
      const Tally tally = count_hues (&cells[i]);

      n_clear += tally.n_clear;
      for (int hue = 0; hue < N_HUES; hue++)
        {
          survey.n_cells[hue] += tally.pixels[hue] > 0;
          survey.n_pixels[hue] += tally.pixels[hue];
        }
    }
  survey.has_clear_ground = n_clear > n_cells * KARST_CELL_PIXELS / STRAY_SHARE;
  for (int hue = 1; hue < N_HUES; hue++)
    if (is_better_paper (&survey, hue, survey.first_paper))
      survey.first_paper = hue;

  survey.is_ground[survey.first_paper] = true;
  for (int i = 0; i < n_cells; i++)
    {
      const Tally tally = count_hues (&cells[i]);
      const int paper = choose_paper_of_two (&survey, &tally);

      if (paper != NO_HUE && tally.pixels[paper] > KARST_CELL_PIXELS / 2)
        survey.is_ground[paper] = true;
    }
  return survey;
}

static int
choose_paper (const Survey *survey, const Tally *tally)
{
  const int of_two = choose_paper_of_two (survey, tally), only = find_commonest (tally, NO_HUE);

  if (of_two != NO_HUE)
    return of_two;
  if (only != NO_HUE && survey->is_ground[only])
    return only;
  return only == NO_HUE ? get_paper (survey->level_colour) : survey->first_paper;
}

/* A cell without ink is given one that would show, for whoever draws on it. */
static uint8_t
choose_attribute (const Survey *survey, const Tally *tally)
{
  const int paper = choose_paper (survey, tally);
  const int drawn = find_commonest (tally, paper), level_ink = get_ink (survey->level_colour);
  const int ink = drawn != NO_HUE      ? drawn
                  : level_ink != paper ? level_ink
                                       : paper ^ KARST_ATTRIBUTE_INK;
  const int n_bright = tally->bright_pixels[ink] + tally->bright_pixels[paper];
  const int n_lit = (ink != KARST_BLACK_PEN ? tally->pixels[ink] : 0)
                    + (paper != KARST_BLACK_PEN ? tally->pixels[paper] : 0);
  const int bright = n_lit == 0             ? survey->level_colour & KARST_ATTRIBUTE_BRIGHT
                     : 2 * n_bright > n_lit ? KARST_ATTRIBUTE_BRIGHT
                                            : 0;

  return bright | paper << KARST_ATTRIBUTE_PAPER_SHIFT | ink;
}

static void
set_ink (KarstSheetCell *cell, int pixel)
{
  cell->lines[pixel / KARST_TILE_SIZE] |= 0x80 >> pixel % KARST_TILE_SIZE;
}

/* Whether the level's ink is all that there is on a transparent ground. */
static bool
follows_level (const Survey *survey, const Tally *tally, uint8_t attribute)
{
  return survey->has_clear_ground
         && tally->n_clear + tally->pixels[get_ink (attribute)]
                    + (tally->n_clear > 0 ? tally->pixels[get_paper (attribute)] : 0)
                == KARST_CELL_PIXELS
         && get_paper (attribute) == get_paper (survey->level_colour)
         && karst_attribute_ink (attribute) == karst_attribute_ink (survey->level_colour);
}

static KarstSheetCell
cut_cell (const Survey *survey, const KarstPenCell *source)
{
  const Tally tally = count_hues (source);
  const uint8_t attribute = choose_attribute (survey, &tally);
  const KarstColour ink = karst_attribute_ink (attribute),
                    paper = karst_attribute_paper (attribute);
  KarstSheetCell cell = {
    .colour = tally.n_clear == KARST_CELL_PIXELS || follows_level (survey, &tally, attribute)
                  ? KARST_FOLLOWS_LEVEL
                  : KARST_OWN_COLOUR | attribute,
    .clashes = source->is_dithered,
  };

  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    {
      if (source->pens[i] == KARST_CLEAR_PEN)
        continue;

      const KarstColour colour = karst_attribute_ink (source->pens[i]);
      const bool is_ink =
          karst_colour_distance (colour, ink) < karst_colour_distance (colour, paper);

      if (is_ink)
        set_ink (&cell, i);
      cell.clashes |= colour != (is_ink ? ink : paper);
    }
  return cell;
}

/* Ink that is the colour of the level's paper, alone on a transparent ground, could not be seen.
 * Such a picture is of shapes. */
static bool
is_silhouette (const Survey *survey)
{
  for (int hue = 0; hue < N_HUES; hue++)
    if (survey->n_pixels[hue] > 0 && hue != get_paper (survey->level_colour))
      return false;
  return survey->has_clear_ground;
}

static KarstSheetCell
cut_silhouette (const KarstPenCell *source)
{
  KarstSheetCell cell = { .colour = KARST_FOLLOWS_LEVEL };

  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    if (source->pens[i] != KARST_CLEAR_PEN)
      set_ink (&cell, i);
  return cell;
}

KarstSheet *
karst_cut (const KarstPixels *pixels, uint8_t level_colour, GError **error)
{
  KarstSheet *sheet = karst_sheet_new (pixels->width, pixels->height, error);
  bool is_native;

  if (sheet == NULL)
    return NULL;

  g_autofree KarstPenCell *cells = karst_pens_new (pixels, &is_native);
  const Survey survey = survey_cells (cells, karst_sheet_count (sheet), level_colour);

  sheet->has_colours = true;
  sheet->is_approximate = !is_native;
  for (int i = 0; i < karst_sheet_count (sheet); i++)
    sheet->cells[i] =
        is_silhouette (&survey) ? cut_silhouette (&cells[i]) : cut_cell (&survey, &cells[i]);
  return sheet;
}

bool
karst_cut_exactly (const KarstPixels *pixels, int index, KarstCellColour colour,
                   uint8_t level_colour, KarstSheetCell *cell)
{
  const KarstInkAndPaper drawn = karst_sheet_get_drawn_colours (colour, level_colour);
  KarstSheetCell exact = { .colour = colour };
  KarstColour colours[KARST_CELL_PIXELS];

  karst_pens_get_colours (pixels, index, colours);
  for (int i = 0; i < KARST_CELL_PIXELS; i++)
    if (colours[i] == drawn.ink)
      set_ink (&exact, i);
    else if (colours[i] != drawn.paper)
      return false;
  *cell = exact;
  return true;
}

uint8_t
karst_cut_find_level_colour (const KarstPixels *pixels, uint8_t level_colour)
{
  int counts[KARST_ATTRIBUTE_PEN + 1] = { 0 };
  uint8_t commonest = level_colour & KARST_ATTRIBUTE_PEN;
  bool is_native;
  g_autofree KarstPenCell *cells = karst_pens_new (pixels, &is_native);

  for (int i = 0; i < pixels->width / KARST_TILE_SIZE * (pixels->height / KARST_TILE_SIZE); i++)
    {
      const bool is_on_clear = count_hues (&cells[i]).n_clear > 0;

      for (const uint8_t *pen = cells[i].pens; pen < cells[i].pens + KARST_CELL_PIXELS; pen++)
        if (is_on_clear && *pen != KARST_CLEAR_PEN && ++counts[*pen] > counts[commonest])
          commonest = *pen;
    }
  return (level_colour & KARST_ATTRIBUTE_PAPER) | commonest;
}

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

bool
karst_cut_is_paper (KarstColour colour, KarstColour paper)
{
  return colour == KARST_TRANSPARENT
         || (paper != KARST_TRANSPARENT
             && karst_colour_distance (colour, paper) <= KARST_SAME_COLOUR);
}
