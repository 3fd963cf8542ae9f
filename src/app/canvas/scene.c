/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/scene.h"

#include <math.h>

#include "app/canvas/marks.h"
#include "app/canvas/paint.h"
#include "app/widgets.h"
#include "render/level.h"

typedef struct
{
  cairo_t *cr;
  const KarstView *view;
  KarstLayers *layers;
  KarstSelection *selection;
  int first; /* the columns in view */
  int end;
  double line; /* the width of a thin one */
  int frame;
} Scene;

static double
x_of (const Scene *scene, int column)
{
  return karst_view_snap (scene->view, karst_view_x (scene->view, column * KARST_TILE_SIZE));
}

static double
y_of (const Scene *scene, int row)
{
  return karst_view_snap (scene->view, karst_view_y (scene->view, row * KARST_TILE_SIZE));
}

static void
draw_level (const Scene *scene, const KarstProject *project, const KarstLevel *level)
{
  static const int opacities[] = { KARST_OPAQUE, KARST_OPAQUE * 2 / 5, 0 };
  const double scale = scene->view->scale;
  const KarstLevelLook look = {
    opacities[karst_layers_get_view (scene->layers, KARST_LAYER_TILES)],
    opacities[karst_layers_get_view (scene->layers, KARST_LAYER_OBJECTS)],
    opacities[karst_layers_get_view (scene->layers, KARST_LAYER_OVERLAY)],
    karst_layers_get_tint (scene->layers), scene->frame
  };
  g_autoptr (KarstPixels) pixels =
      karst_render_columns (project, level, &look, scene->first, scene->end - scene->first);

  /* In the display's pixels, since a zoom below 1 may be no reduction there, and need no smoothing.
   */
  cairo_save (scene->cr);
  cairo_scale (scene->cr, 1 / scale, 1 / scale);
  karst_draw_pixels (scene->cr, pixels, x_of (scene, scene->first) * scale, y_of (scene, 0) * scale,
                     scene->view->zoom * scale, scene->view->zoom * scale);
  cairo_restore (scene->cr);
}

/* Grey shows on any paper. Each screen's width has a stronger line. */
static void
draw_grid (const Scene *scene)
{
  const double top = y_of (scene, 0), height = y_of (scene, KARST_ROWS) - top;

  for (int step = scene->view->zoom < 2 ? KARST_SCREEN_COLUMNS : 1; step <= KARST_SCREEN_COLUMNS;
       step *= KARST_SCREEN_COLUMNS)
    {
      karst_set_colour (scene->cr, KARST_GREY, step == 1 ? 0.22 : 0.45);
      for (int column = scene->first; column < scene->end; column++)
        if (column % step == 0)
          cairo_rectangle (scene->cr, x_of (scene, column), top, scene->line, height);
      cairo_fill (scene->cr);
      for (int row = 1; step == 1 && row < KARST_ROWS; row++)
        cairo_rectangle (scene->cr, 0, y_of (scene, row), scene->view->width, scene->line);
      cairo_fill (scene->cr);
    }
}

static void
draw_outline (const Scene *scene, const KarstRegion *region, KarstColour colour, int weight)
{
  const double thickness = weight * scene->line;

  karst_set_colour (scene->cr, colour, 1);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = scene->first; column < scene->end; column++)
      {
        if (!region->cells[row][(uint8_t) column])
          continue;

        const double x = x_of (scene, column), width = x_of (scene, column + 1) - x;
        const double y = y_of (scene, row), height = y_of (scene, row + 1) - y;

        if (!karst_region_has (region, (KarstCell){ column - 1, row }))
          cairo_rectangle (scene->cr, x, y, thickness, height);
        if (!karst_region_has (region, (KarstCell){ column + 1, row }))
          cairo_rectangle (scene->cr, x + width - thickness, y, thickness, height);
        if (!karst_region_has (region, (KarstCell){ column, row - 1 }))
          cairo_rectangle (scene->cr, x, y, width, thickness);
        if (!karst_region_has (region, (KarstCell){ column, row + 1 }))
          cairo_rectangle (scene->cr, x, y + height - thickness, width, thickness);
        cairo_fill (scene->cr);
      }
}

/* A painted cell has a corner turned down: filled for a piece, and hollow for a blank. */
static void
draw_painted_cover (const Scene *scene, const KarstLevel *level)
{
  const double size = MAX (3 * scene->view->zoom, 3);

  karst_set_colour (scene->cr, KARST_ORANGE, 1);
  cairo_set_line_width (scene->cr, 1);
  for (int row = 0; row < KARST_ROWS; row += 2)
    for (int column = scene->first & ~1; column < scene->end; column += 2)
      {
        const uint16_t word = level->overlay[row / 2][(uint8_t) column / 2];

        if (word == KARST_OVERLAY_DERIVED)
          continue;
        cairo_move_to (scene->cr, x_of (scene, column) + 0.5, y_of (scene, row) + 0.5);
        cairo_rel_line_to (scene->cr, size, 0);
        cairo_rel_line_to (scene->cr, -size, size);
        cairo_close_path (scene->cr);
        (word == KARST_OVERLAY_BLANK ? cairo_stroke : cairo_fill) (scene->cr);
      }
}

static void
draw_objects (const Scene *scene, const KarstLevel *level, const KarstArt *art)
{
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    {
      const bool selected =
          karst_object_equal (object, karst_selection_get_object (scene->selection));

      if (selected || karst_object_describe (object.kind)->look <= KARST_SHOWN_AS_BADGE)
        {
          const KarstRegion region = karst_region_box (karst_object_extent (level, art, object));

          draw_outline (scene, &region, selected ? KARST_BLUE : KARST_YELLOW, selected ? 2 : 1);
        }
    }
}

static void
emit_paint (const Scene *scene, KarstEditor *editor, const KarstLevel *level)
{
  const double margin = KARST_SCREEN_COLUMNS * KARST_TILE_SIZE;
  const double left = scene->first * KARST_TILE_SIZE, right = scene->end * KARST_TILE_SIZE;

  for (int lap = (int) floor ((left - margin) / KARST_LEVEL_WIDTH);
       lap * KARST_LEVEL_WIDTH < right + margin; lap++)
    {
      const double origin = lap * KARST_LEVEL_WIDTH;
      const KarstPaint paint = { FALSE, 1 / scene->view->zoom, left - origin, right - origin };

      cairo_save (scene->cr);
      cairo_translate (scene->cr, karst_view_x (scene->view, origin), y_of (scene, 0));
      cairo_scale (scene->cr, scene->view->zoom, scene->view->zoom);
      karst_annotations_paint (karst_editor_get_annotations (editor), scene->cr, &paint);
      if (karst_layers_get_view (scene->layers, KARST_LAYER_OBJECTS) != KARST_LAYER_HIDDEN)
        karst_paint_marks (scene->cr, &paint, editor, level);
      cairo_restore (scene->cr);
    }
}

void
karst_scene_draw (cairo_t *cr, const KarstView *view, KarstHand *hand, int frame)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  KarstLayers *layers = karst_editor_get_layers (editor);
  const Scene scene = { cr,
                        view,
                        layers,
                        karst_editor_get_selection (editor),
                        karst_view_cell_at (view, 0, 0).column,
                        karst_view_cell_at (view, view->width, 0).column + 1,
                        karst_view_snap (view, 1),
                        frame };
  KarstLevel level = *karst_editor_get_level (editor);
  const KarstRegion marks = karst_hand_preview (hand, &level);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  draw_level (&scene, karst_editor_get_project (editor), &level);
  if (karst_layers_get_grid (layers))
    draw_grid (&scene);
  emit_paint (&scene, editor, &level);
  if (karst_layers_get_view (layers, KARST_LAYER_OVERLAY) != KARST_LAYER_HIDDEN)
    draw_painted_cover (&scene, &level);
  if (karst_layers_get_view (layers, KARST_LAYER_OBJECTS) != KARST_LAYER_HIDDEN)
    draw_objects (&scene, &level, karst_editor_get_art (editor));
  draw_outline (&scene, karst_selection_get_region (scene.selection), KARST_BLUE, 2);
  draw_outline (&scene, &marks, KARST_WHITE, 1);
}
