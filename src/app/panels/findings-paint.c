/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/findings-paint.h"

#include <string.h>

#include "analysis/cost.h"
#include "app/canvas/paint.h"
#include "app/widgets.h"
#include "render/level.h"

#define SHADES 8

/* The cells that have problems. */
typedef struct
{
  KarstRegion errors, warnings;
} Spots;

/* Green with a full tank, through yellow, to red with none; blue where only the pilot goes. */
static int
shade_of (const KarstSurvey *survey, int column, int row)
{
  if (survey->range[row][column] != KARST_UNREACHED)
    return 1 + survey->range[row][column] * (SHADES - 1) / survey->full_range;
  return survey->on_foot.cells[row][column] ? SHADES + 1 : 0;
}

static void
paint_reach (cairo_t *cr, const KarstPaint *paint, const KarstSurvey *survey)
{
  const int first = MAX ((int) paint->left / KARST_TILE_SIZE, 0);
  const int end = MIN ((int) paint->right / KARST_TILE_SIZE, KARST_COLUMNS);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = first, next; column < end; column = next)
      {
        const int shade = shade_of (survey, column, row);
        const int level = (shade - 1) * 2 * KARST_OPAQUE / (SHADES - 1);

        for (next = column + 1; next < end && shade_of (survey, next, row) == shade;)
          next++;
        if (shade == 0)
          continue;
        karst_set_colour (cr,
                          shade > SHADES ? KARST_BLUE
                          : level < KARST_OPAQUE
                              ? karst_colour_mix (KARST_RED, KARST_YELLOW, level)
                              : karst_colour_mix (KARST_YELLOW, KARST_GREEN, level - KARST_OPAQUE),
                          0.35);
        cairo_rectangle (cr, column * KARST_TILE_SIZE, row * KARST_TILE_SIZE,
                         (next - column) * KARST_TILE_SIZE, KARST_TILE_SIZE);
        cairo_fill (cr);
      }
}

/* A bar for each scroll position, where the ship then is. A full one is a whole tick. */
static void
paint_cost (cairo_t *cr, const KarstCost *cost)
{
  static const KarstColour colours[] = { KARST_GREY, KARST_YELLOW, KARST_RED };

  for (int kind = 0; kind < 3; kind++)
    {
      karst_set_colour (cr, colours[kind], 1);
      for (int scroll = 0; scroll < KARST_COLUMNS; scroll++)
        {
          const double share = (double) cost->usual[scroll] / KARST_TICK_TSTATES;

          if ((cost->busy[scroll] > KARST_TICK_TSTATES) + (share > 1) == kind)
            cairo_rectangle (cr, (uint8_t) (scroll + KARST_START_COLUMN) * KARST_TILE_SIZE,
                             KARST_LEVEL_HEIGHT, KARST_TILE_SIZE, share * KARST_STRIP_HEIGHT);
        }
      cairo_fill (cr);
    }
}

static void
paint_problems (cairo_t *cr, const KarstPaint *paint, const GArray *problems)
{
  for (guint i = problems->len; i-- > 0;)
    {
      const KarstProblem *problem = &g_array_index (problems, KarstProblem, i);
      const double x = problem->cell.column * KARST_TILE_SIZE,
                   y = problem->cell.row * KARST_TILE_SIZE;

      if (!problem->has_cell)
        continue;
      karst_set_colour (cr, problem->is_error ? KARST_RED : KARST_YELLOW, 1);
      cairo_set_line_width (cr, 2 * paint->pixel);
      if (paint->is_overview)
        cairo_rectangle (cr, x - paint->pixel, 0, KARST_TILE_SIZE + 2 * paint->pixel,
                         2 * KARST_TILE_SIZE);
      else
        cairo_rectangle (cr, x - 2, y - 2, KARST_TILE_SIZE + 4, KARST_TILE_SIZE + 4);
      (paint->is_overview ? cairo_fill : cairo_stroke) (cr);
    }
}

static void
on_paint (KarstChecker *checker, cairo_t *cr, const KarstPaint *paint)
{
  const KarstCheckup *findings = karst_checker_get_findings (checker);
  const KarstProof *proof = karst_checker_get_proof (checker);

  if (findings == NULL || paint->right <= 0 || paint->left >= KARST_LEVEL_WIDTH)
    return;
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  if (findings->survey != NULL && paint->is_overview)
    paint_cost (cr, &findings->cost);
  else if (findings->survey != NULL
           && karst_layers_get_reach (karst_editor_get_layers (karst_checker_get_editor (checker))))
    paint_reach (cr, paint, findings->survey);
  paint_problems (cr, paint, findings->problems);
  cairo_restore (cr);
  if (proof != NULL && proof->trail->len > 0 && !paint->is_overview)
    karst_paint_trail (cr, paint, (const KarstTick *) proof->trail->data, (int) proof->trail->len,
                       findings->level, proof->verdict == KARST_PROVED ? KARST_BLUE : KARST_ORANGE);
}

static Spots
find_spots (const KarstCheckup *findings)
{
  Spots spots = { 0 };

  for (guint i = 0; findings != NULL && i < findings->problems->len; i++)
    {
      const KarstProblem *problem = &g_array_index (findings->problems, KarstProblem, i);
      KarstRegion *region = problem->is_error ? &spots.errors : &spots.warnings;
      const int row = CLAMP (problem->cell.row, 0, KARST_ROWS - 1);

      if (problem->has_cell)
        region->cells[row][(uint8_t) problem->cell.column] = true;
    }
  return spots;
}

/* Most strokes change only the cost, which the canvas does not show. */
static void
on_findings_changed (KarstChecker *checker, Spots *shown)
{
  KarstEditor *editor = karst_checker_get_editor (checker);
  const Spots spots = find_spots (karst_checker_get_findings (checker));

  if (karst_layers_get_reach (karst_editor_get_layers (editor))
      || memcmp (&spots, shown, sizeof spots) != 0)
    karst_annotations_queue_draw (karst_editor_get_annotations (editor));
  else
    karst_annotations_queue_draw_overview (karst_editor_get_annotations (editor));
  *shown = spots;
}

static void
free_spots (gpointer spots, GClosure *closure)
{
  g_free (spots);
}

void
karst_findings_paint_install (KarstChecker *checker)
{
  KarstEditor *editor = karst_checker_get_editor (checker);

  karst_follow (karst_editor_get_annotations (editor), "paint", on_paint, checker);
  g_signal_connect_data (checker, "changed", G_CALLBACK (on_findings_changed), g_new0 (Spots, 1),
                         free_spots, G_CONNECT_DEFAULT);
  karst_follow (checker, "proof-changed", karst_annotations_queue_draw,
                karst_editor_get_annotations (editor));
}
