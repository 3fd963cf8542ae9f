/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/scene.h"

#include <math.h>
#include <string.h>

#include "app/canvas/marks.h"
#include "app/canvas/paint.h"
#include "app/widgets.h"
#include "render/level.h"

/* What a scene is drawn on. */
typedef struct
{
  cairo_t *cr;
  const KarstView *view;
  KarstLayers *layers;
  KarstSelection *selection;
  int first; /* the columns to draw */
  int end;
  double line; /* the width of a thin one */
  int frame;
} Sheet;

static double
x_of (const Sheet *sheet, int column)
{
  return karst_view_column_x (sheet->view, column);
}

static double
y_of (const Sheet *sheet, int row)
{
  return karst_view_snap (sheet->view, karst_view_y (sheet->view, row * KARST_TILE_SIZE));
}

static void
draw_level (const Sheet *sheet, const KarstProject *project, const KarstLevel *level)
{
  static const int opacities[] = { KARST_OPAQUE, KARST_OPAQUE * 2 / 5, 0 };
  const double scale = sheet->view->scale;
  const KarstLevelLook look = {
    opacities[karst_layers_get_view (sheet->layers, KARST_LAYER_TILES)],
    opacities[karst_layers_get_view (sheet->layers, KARST_LAYER_OBJECTS)],
    opacities[karst_layers_get_view (sheet->layers, KARST_LAYER_OVERLAY)],
    karst_layers_get_tint (sheet->layers), sheet->frame
  };
  g_autoptr (KarstPixels) pixels =
      karst_render_columns (project, level, &look, sheet->first, sheet->end - sheet->first);

  /* In the display's pixels, since a zoom below 1 may be no reduction there, and need no smoothing.
   */
  cairo_save (sheet->cr);
  cairo_scale (sheet->cr, 1 / scale, 1 / scale);
  karst_draw_pixels (sheet->cr, pixels,
                     karst_view_x (sheet->view, sheet->first * KARST_TILE_SIZE) * scale,
                     y_of (sheet, 0) * scale, sheet->view->zoom * scale, sheet->view->zoom * scale);
  cairo_restore (sheet->cr);
}

/* Grey shows on any paper. Each screen's width has a stronger line. */
static void
draw_grid (const Sheet *sheet)
{
  const double top = y_of (sheet, 0), height = y_of (sheet, KARST_ROWS) - top;

  for (int step = sheet->view->zoom < 2 ? KARST_SCREEN_COLUMNS : 1; step <= KARST_SCREEN_COLUMNS;
       step *= KARST_SCREEN_COLUMNS)
    {
      karst_set_colour (sheet->cr, KARST_GREY, step == 1 ? 0.22 : 0.45);
      for (int column = sheet->first; column < sheet->end; column++)
        if (column % step == 0)
          cairo_rectangle (sheet->cr, x_of (sheet, column), top, sheet->line, height);
      cairo_fill (sheet->cr);
      for (int row = 1; step == 1 && row < KARST_ROWS; row++)
        cairo_rectangle (sheet->cr, 0, y_of (sheet, row), sheet->view->width, sheet->line);
      cairo_fill (sheet->cr);
    }
}

static void
draw_outline (const Sheet *sheet, const KarstRegion *region, KarstColour colour, int weight)
{
  const double thickness = weight * sheet->line;

  karst_set_colour (sheet->cr, colour, 1);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = sheet->first; column < sheet->end; column++)
      {
        if (!region->cells[row][(uint8_t) column])
          continue;

        const double x = x_of (sheet, column), width = x_of (sheet, column + 1) - x;
        const double y = y_of (sheet, row), height = y_of (sheet, row + 1) - y;

        if (!karst_region_has (region, (KarstCell){ column - 1, row }))
          cairo_rectangle (sheet->cr, x, y, thickness, height);
        if (!karst_region_has (region, (KarstCell){ column + 1, row }))
          cairo_rectangle (sheet->cr, x + width - thickness, y, thickness, height);
        if (!karst_region_has (region, (KarstCell){ column, row - 1 }))
          cairo_rectangle (sheet->cr, x, y, width, thickness);
        if (!karst_region_has (region, (KarstCell){ column, row + 1 }))
          cairo_rectangle (sheet->cr, x, y + height - thickness, width, thickness);
        cairo_fill (sheet->cr);
      }
}

/* A painted cell has a corner turned down: filled for a piece, and hollow for a blank. */
static void
draw_painted_cover (const Sheet *sheet, const KarstLevel *level)
{
  const double size = MAX (3 * sheet->view->zoom, 3);

  karst_set_colour (sheet->cr, KARST_ORANGE, 1);
  cairo_set_line_width (sheet->cr, 1);
  for (int row = 0; row < KARST_ROWS; row += 2)
    for (int column = sheet->first & ~1; column < sheet->end; column += 2)
      {
        const uint16_t word = level->overlay[row / 2][(uint8_t) column / 2];

        if (word == KARST_OVERLAY_DERIVED)
          continue;
        cairo_move_to (sheet->cr, x_of (sheet, column) + 0.5, y_of (sheet, row) + 0.5);
        cairo_rel_line_to (sheet->cr, size, 0);
        cairo_rel_line_to (sheet->cr, -size, size);
        cairo_close_path (sheet->cr);
        (word == KARST_OVERLAY_BLANK ? cairo_stroke : cairo_fill) (sheet->cr);
      }
}

static void
draw_objects (const Sheet *sheet, const KarstLevel *level, const KarstArt *art)
{
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    {
      const bool selected =
          karst_object_equal (object, karst_selection_get_object (sheet->selection));

      if (selected || karst_object_describe (object.kind)->look <= KARST_SHOWN_AS_BADGE)
        {
          const KarstRegion region = karst_region_box (karst_object_extent (level, art, object));

          draw_outline (sheet, &region, selected ? KARST_BLUE : KARST_YELLOW, selected ? 2 : 1);
        }
    }
}

static void
emit_paint (const Sheet *sheet, KarstEditor *editor, const KarstLevel *level)
{
  const double margin = KARST_SCREEN_COLUMNS * KARST_TILE_SIZE;
  const double left = sheet->first * KARST_TILE_SIZE, right = sheet->end * KARST_TILE_SIZE;

  for (int lap = (int) floor ((left - margin) / KARST_LEVEL_WIDTH);
       lap * KARST_LEVEL_WIDTH < right + margin; lap++)
    {
      const double origin = lap * KARST_LEVEL_WIDTH;
      const KarstPaint paint = { FALSE, 1 / sheet->view->zoom, left - origin, right - origin };

      cairo_save (sheet->cr);
      cairo_translate (sheet->cr, karst_view_x (sheet->view, origin), y_of (sheet, 0));
      cairo_scale (sheet->cr, sheet->view->zoom, sheet->view->zoom);
      karst_annotations_paint (karst_editor_get_annotations (editor), sheet->cr, &paint);
      if (karst_layers_get_view (sheet->layers, KARST_LAYER_OBJECTS) != KARST_LAYER_HIDDEN)
        karst_paint_marks (sheet->cr, &paint, editor, level);
      cairo_restore (sheet->cr);
    }
}

GskRenderNode *
karst_scene_draw (const KarstCanvasScene *scene, KarstEditor *editor, const KarstView *view,
                  const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  KarstLayers *layers = karst_editor_get_layers (editor);
  const Sheet sheet = {
    .cr = gsk_cairo_node_get_draw_context (node),
    .view = view,
    .layers = layers,
    .selection = karst_editor_get_selection (editor),
    /* With a column to spare, for the smoothing of a reduced picture. */
    .first = karst_view_cell_at (view, bounds->origin.x, 0).column - 1,
    .end = karst_view_cell_at (view, bounds->origin.x + bounds->size.width, 0).column + 2,
    .line = karst_view_snap (view, 1),
    .frame = scene->frame,
  };

  cairo_set_antialias (sheet.cr, CAIRO_ANTIALIAS_NONE);
  draw_level (&sheet, karst_editor_get_project (editor), &scene->level);
  if (karst_layers_get_grid (layers))
    draw_grid (&sheet);
  emit_paint (&sheet, editor, &scene->level);
  if (karst_layers_get_view (layers, KARST_LAYER_OVERLAY) != KARST_LAYER_HIDDEN)
    draw_painted_cover (&sheet, &scene->level);
  if (karst_layers_get_view (layers, KARST_LAYER_OBJECTS) != KARST_LAYER_HIDDEN)
    draw_objects (&sheet, &scene->level, karst_editor_get_art (editor));
  draw_outline (&sheet, karst_selection_get_region (sheet.selection), KARST_BLUE, 2);
  draw_outline (&sheet, &scene->marks, KARST_WHITE, 1);
  cairo_destroy (sheet.cr);
  return node;
}

bool
karst_scene_shows_difference (const KarstView *view, const KarstProject *project,
                              const KarstLevel *a, const KarstLevel *b)
{
  static const KarstLevelLook look = { .tiles = KARST_OPAQUE,
                                       .objects = KARST_OPAQUE,
                                       .overlay = KARST_OPAQUE / 2 };
  const KarstCell first = karst_view_cell_at (view, 0, KARST_RULER_HEIGHT);
  const KarstCell last = karst_view_cell_at (view, view->width - 1, view->height - 1);
  const int n_columns = last.column - first.column + 1;
  const int top = MAX (first.row, 0) * KARST_TILE_SIZE;
  const int bottom = MIN (last.row + 1, KARST_ROWS) * KARST_TILE_SIZE;
  g_autoptr (KarstPixels) one = karst_render_columns (project, a, &look, first.column, n_columns);
  g_autoptr (KarstPixels) other = karst_render_columns (project, b, &look, first.column, n_columns);

  for (int y = top; y < bottom; y++)
    if (memcmp (karst_pixels_at (one, 0, y), karst_pixels_at (other, 0, y),
                one->width * sizeof (KarstColour))
        != 0)
      return true;
  return false;
}
