/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/heat-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/font.h"
#include "render/level.h"

#define BLACK 0xFF000000
#define WHITE 0xFFFFFFFF
#define GREY  0xFFA0A0A0

/* The whole picture has the level in strips, one under another, each with a ruler above it. */
#define N_STRIPS      2
#define SCALE         2
#define STRIP_COLUMNS (KARST_COLUMNS / N_STRIPS)
#define CELL          (KARST_TILE_SIZE * SCALE)
#define LETTER        (KARST_GLYPH_SIZE * SCALE)
#define LINE          (LETTER * 3 / 2)
#define STRIP_HEIGHT  (LINE + KARST_ROWS * CELL)
#define RULER_COLUMNS 16
#define LEVEL_OPACITY (KARST_OPAQUE * 2 / 5)

/* A mark's area grows with its count, until that is .full of the players. So maps can be compared,
 * and a rare mishap looks small. Radii are in pixels. */
static const struct
{
  const char *title;
  KarstColour colour;
  double full, least_radius, most_radius;
} styles[] = {
  [KARST_TRACE_VISITS] = { N_ ("Paths"), 0xFF62A0EA, 0.6, 0.8, 2.6 },
  [KARST_TRACE_SCRAPES] = { N_ ("Scrapes"), 0xFFF8E45C, 0.5, 0.8, 4 },
  [KARST_TRACE_DRY] = { N_ ("Empty tanks"), 0xFFDC8ADD, 0.05, 2, 8 },
  [KARST_TRACE_DEATHS] = { N_ ("Deaths"), 0xFFFF3038, 0.08, 1, 6 },
};
G_STATIC_ASSERT (G_N_ELEMENTS (styles) == KARST_N_TRACES);

KarstColour
karst_trace_colour (KarstTrace trace)
{
  return styles[trace].colour;
}

const char *
karst_trace_title (KarstTrace trace)
{
  return _ (styles[trace].title);
}

/* It goes round the ring. */
static void
draw_disc (KarstPixels *pixels, int middle_x, int middle_y, double radius, KarstColour colour)
{
  const int reach = (int) ceil (radius);

  for (int y = MAX (middle_y - reach, 0); y < MIN (middle_y + reach, pixels->height); y++)
    for (int x = middle_x - reach; x < middle_x + reach; x++)
      if (hypot (x + 0.5 - middle_x, y + 0.5 - middle_y) <= radius)
        *karst_pixels_at (pixels, (x + pixels->width) % pixels->width, y) = colour;
}

static void
draw_trace (KarstPixels *pixels, const KarstFindings *findings, KarstTrace trace)
{
  const double full = styles[trace].full * (findings->players - findings->unsteered);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        const guint32 count = findings->traces[trace][row][column];

        if (count > 0)
          draw_disc (pixels, column * KARST_TILE_SIZE + KARST_TILE_SIZE / 2,
                     row * KARST_TILE_SIZE + KARST_TILE_SIZE / 2,
                     MAX (styles[trace].most_radius * sqrt (MIN (count / full, 1)),
                          styles[trace].least_radius),
                     styles[trace].colour);
      }
}

KarstPixels *
karst_heat_map_render_marks (const KarstFindings *findings, unsigned traces)
{
  KarstPixels *pixels = karst_pixels_new (KARST_LEVEL_WIDTH, KARST_LEVEL_HEIGHT);

  for (KarstTrace trace = 0; trace < KARST_N_TRACES; trace++)
    if (traces & 1U << trace)
      draw_trace (pixels, findings, trace);
  return pixels;
}

/* On black, and cut off at the picture's right. Gives the x at which it ends. */
static int
draw_text (KarstPixels *pixels, int left, int top, KarstColour colour, const char *text)
{
  for (; *text != '\0' && left + LETTER <= pixels->width; text = g_utf8_next_char (text))
    {
      const int place = karst_font_find (&karst_stock_font, g_utf8_get_char (text));
      const KarstGlyph *glyph = &karst_stock_font.glyphs[MAX (place, 0)];

      for (int y = 0; y < LETTER; y++)
        for (int x = 0; x < LETTER; x++)
          *karst_pixels_at (pixels, left + x, top + y) =
              glyph->lines[y / SCALE] << x / SCALE & 0x80 ? colour : BLACK;
      left += LETTER;
    }
  return left;
}

static void
draw_strips (KarstPixels *pixels, const KarstProject *project, const KarstFindings *findings)
{
  const KarstLevelLook look = { .tiles = KARST_OPAQUE, .objects = KARST_OPAQUE };
  g_autoptr (KarstPixels) level =
      karst_render_columns (project, &project->levels[findings->level], &look, 0, KARST_COLUMNS);
  g_autoptr (KarstPixels) marks = karst_heat_map_render_marks (findings, KARST_ALL_TRACES);

  for (int y = 0; y < level->height * SCALE; y++)
    for (int x = 0; x < level->width * SCALE; x++)
      {
        const KarstColour mark = karst_pixels_get (marks, x / SCALE, y / SCALE);
        const KarstColour scene = karst_pixels_get (level, x / SCALE, y / SCALE);

        *karst_pixels_at (pixels, x % pixels->width, x / pixels->width * STRIP_HEIGHT + LINE + y) =
            mark != KARST_TRANSPARENT ? mark : karst_colour_mix (BLACK, scene, LEVEL_OPACITY);
      }
  for (int column = 0; column < KARST_COLUMNS; column += RULER_COLUMNS)
    {
      g_autofree char *label = g_strdup_printf ("|%d", column);

      draw_text (pixels, column % STRIP_COLUMNS * CELL,
                 column / STRIP_COLUMNS * STRIP_HEIGHT + LINE - LETTER, GREY, label);
    }
}

/* It stands @rows above the cell, or below it where there is no room. */
static void
draw_label (KarstPixels *pixels, KarstCell cell, int rows, KarstColour colour, const char *label)
{
  const int row = cell.row + (cell.row < rows ? 2 : -rows);

  draw_text (pixels, cell.column % STRIP_COLUMNS * CELL,
             cell.column / STRIP_COLUMNS * STRIP_HEIGHT + LINE + row * CELL, colour, label);
}

static void
draw_hot_spot (KarstPixels *pixels, const KarstLevel *level, const KarstHotSpot *spot, int number,
               int line_y)
{
  g_autofree char *label = g_strdup_printf ("%d", number);
  g_autofree char *summary = karst_hot_spot_summarise (spot);

  if (spot->enemy >= 0)
    {
      const KarstEnemy *enemy = &level->enemies[spot->enemy];
      g_autofree char *name = g_strdup_printf (_ ("Enemy %d"), spot->enemy + 1);

      draw_label (pixels, (KarstCell){ enemy->column, enemy->altitude / KARST_TILE_SIZE }, 1, GREY,
                  name);
    }
  draw_label (pixels, spot->cell, 2, WHITE, label);
  draw_text (pixels, draw_text (pixels, LETTER, line_y, WHITE, label) + LETTER, line_y, GREY,
             summary);
}

KarstPixels *
karst_heat_map_render (const KarstProject *project, const KarstFindings *findings)
{
  const int n_lines = 3 + findings->n_hot_spots;
  KarstPixels *pixels =
      karst_pixels_new (STRIP_COLUMNS * CELL, N_STRIPS * STRIP_HEIGHT + n_lines * LINE);
  g_autofree char *summary = karst_findings_summarise (findings);
  int x = 0, y = N_STRIPS * STRIP_HEIGHT + LINE / 2;

  for (int i = 0; i < pixels->width * pixels->height; i++)
    pixels->data[i] = BLACK;
  draw_strips (pixels, project, findings);
  draw_text (pixels, LETTER, y, WHITE, summary);
  y += LINE;
  for (KarstTrace trace = 0; trace < KARST_N_TRACES; trace++)
    x = draw_text (pixels, x + LETTER, y, styles[trace].colour, karst_trace_title (trace)) + LETTER;
  draw_text (pixels, x + LETTER, y, GREY, karst_findings_caveat ());
  for (int i = 0; i < findings->n_hot_spots; i++)
    draw_hot_spot (pixels, &project->levels[findings->level], &findings->hot_spots[i], i + 1,
                   y + (i + 1) * LINE);
  return pixels;
}
