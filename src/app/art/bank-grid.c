/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/bank-grid.h"

#include <math.h>

#include "app/art/fit.h"
#include "app/widgets.h"
#include "model/bank.h"
#include "render/drawing.h"
#include "render/level.h"
#include "render/screen.h"

#define GAP             2
#define MIN_GAP         1 /* rather than a smaller zoom */
#define MAX_GAP         4
#define NAMED_GAP       24
#define NAMED_ROW_GAP   6
#define ROW_LABEL_WIDTH 20
#define LABEL_HEIGHT    16
#define MARGIN          3
#define FRAME           4
#define DOT             5
#define THUMBNAIL_SIZE  64

/* Only a whole screen is shown smaller than it is. */
static int
get_least_size (const KarstBankLayout *layout)
{
  return MIN (layout->picture_size, THUMBNAIL_SIZE);
}

KarstBankGrid
karst_bank_grid_lay_out (GtkWidget *widget, const KarstArt *art, KarstBank bank, int width)
{
  const KarstBankLayout *layout = karst_bank_layout (bank);
  const int labels = layout->numbered ? ROW_LABEL_WIDTH : 0;
  const int room = (width - labels - MARGIN) / layout->columns;
  const double largest = room - (layout->numbered ? MIN_GAP : NAMED_GAP);
  KarstBankGrid grid = { widget, bank, karst_bank_size (art, bank), .columns = layout->columns };

  grid.rows = (grid.n_pictures + grid.columns - 1) / grid.columns;
  grid.zoom =
      karst_even_zoom (widget, MAX (largest, get_least_size (layout)) / layout->picture_size);
  grid.size = grid.zoom * layout->picture_size;
  grid.column_step = layout->numbered ? MIN (room, ceil (grid.size) + MAX_GAP) : room;
  grid.row_step =
      layout->numbered ? grid.column_step : ceil (grid.size) + LABEL_HEIGHT + NAMED_ROW_GAP;
  grid.left = floor ((width + labels - (grid.columns - 1) * grid.column_step - grid.size) / 2);
  grid.top = layout->numbered ? LABEL_HEIGHT + GAP : FRAME;
  return grid;
}

int
karst_bank_grid_min_width (KarstBank bank)
{
  const KarstBankLayout *layout = karst_bank_layout (bank);

  return ROW_LABEL_WIDTH + layout->columns * (get_least_size (layout) + GAP) + MARGIN;
}

int
karst_bank_grid_height (const KarstBankGrid *grid)
{
  return (int) ceil (grid->top + grid->rows * grid->row_step) + GAP;
}

graphene_rect_t
karst_bank_grid_square (const KarstBankGrid *grid, int index)
{
  const int column = index % grid->columns, row = index / grid->columns;

  return GRAPHENE_RECT_INIT (grid->left + column * grid->column_step,
                             grid->top + row * grid->row_step, grid->size, grid->size);
}

int
karst_bank_grid_index_at (const KarstBankGrid *grid, double x, double y)
{
  const double margin = (grid->column_step - grid->size) / 2;
  const int column = (int) ((x - grid->left + margin) / grid->column_step);
  const int row = (int) ((y - grid->top + GAP) / grid->row_step);

  return MIN (CLAMP (row, 0, grid->rows - 1) * grid->columns + CLAMP (column, 0, grid->columns - 1),
              grid->n_pictures - 1);
}

static void
draw_label (const KarstBankGrid *grid, cairo_t *cr, const char *text, double centre_x,
            double centre_y, double room)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (grid->widget, text);
  int width, height;

  pango_layout_set_width (layout, (int) (room * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (centre_x - width / 2.0), round (centre_y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

/* A picture's number is its row's label plus its column's. */
static void
draw_numbers (const KarstBankGrid *grid, cairo_t *cr)
{
  char text[sizeof "FF"];

  for (int column = 0; column < grid->columns; column++)
    {
      g_snprintf (text, sizeof text, "%X", column);
      draw_label (grid, cr, text, grid->left + column * grid->column_step + grid->size / 2,
                  LABEL_HEIGHT / 2.0, ROW_LABEL_WIDTH);
    }
  for (int row = 0; row < grid->rows; row++)
    {
      g_snprintf (text, sizeof text, "%02X", row * grid->columns);
      draw_label (grid, cr, text, grid->left - ROW_LABEL_WIDTH / 2.0 - GAP,
                  grid->top + row * grid->row_step + grid->size / 2, ROW_LABEL_WIDTH);
    }
}

static void
draw_names (const KarstBankGrid *grid, const KarstArt *art, cairo_t *cr)
{
  for (int index = 0; index < grid->n_pictures; index++)
    {
      const graphene_rect_t square = karst_bank_grid_square (grid, index);
      g_autofree char *title =
          karst_picture_title (art, (KarstPictureRef){ grid->bank, .index = index });

      draw_label (grid, cr, title, square.origin.x + grid->size / 2,
                  square.origin.y + grid->size + MARGIN + LABEL_HEIGHT / 2.0, grid->column_step);
    }
}

static void
fill_square (cairo_t *cr, graphene_rect_t square, double border)
{
  cairo_rectangle (cr, square.origin.x - border, square.origin.y - border,
                   square.size.width + 2 * border, square.size.height + 2 * border);
  cairo_fill (cr);
}

static void
draw_picture (const KarstBankGrid *grid, cairo_t *cr, const KarstProject *project,
              const KarstLevel *level, int index)
{
  const graphene_rect_t square = karst_bank_grid_square (grid, index);
  KarstMosaic picture = karst_mosaic_single (grid->bank, index);

  picture.tile_set = level->tile_set;

  const KarstDrawing drawing = karst_mosaic_show (&picture, project, 0, level->colour);
  g_autoptr (KarstPixels) pixels = karst_render_drawing (&drawing);
  const double margin_x = (grid->size - pixels->width * grid->zoom) / 2;
  const double margin_y = (grid->size - pixels->height * grid->zoom) / 2;

  if (margin_y > 0)
    {
      karst_set_colour (cr, karst_attribute_paper (level->colour), 1);
      fill_square (cr, square, 0);
    }
  karst_draw_pixels (cr, pixels, square.origin.x + margin_x, square.origin.y + margin_y, grid->zoom,
                     grid->zoom);
}

void
karst_bank_grid_draw (const KarstBankGrid *grid, cairo_t *cr, const KarstProject *project,
                      const KarstLevel *level)
{
  for (int index = 0; index < grid->n_pictures; index++)
    draw_picture (grid, cr, project, level, index);

  karst_set_foreground (cr, grid->widget, 0.7);
  if (karst_bank_layout (grid->bank)->numbered)
    draw_numbers (grid, cr);
  else
    draw_names (grid, &project->art, cr);
}

void
karst_bank_grid_draw_behaviours (const KarstBankGrid *grid, cairo_t *cr, const KarstTileSet *set)
{
  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      karst_set_colour (cr, karst_behaviour_tint (set->behaviours[tile]), 0.45);
      fill_square (cr, karst_bank_grid_square (grid, tile), 0);
    }
}

void
karst_bank_grid_draw_audit (const KarstBankGrid *grid, cairo_t *cr, const KarstProject *project,
                            int tile_set)
{
  guint uses[KARST_TILES];

  karst_bank_count_tiles (project, tile_set, uses);
  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      const graphene_rect_t square = karst_bank_grid_square (grid, tile);

      if (uses[tile] == 0)
        {
          karst_set_colour (cr, KARST_GREY, 0.7);
          fill_square (cr, square, 0);
        }
      if (karst_bank_find_duplicate (&project->art.tile_sets[tile_set], tile) >= 0)
        {
          karst_set_colour (cr, KARST_ORANGE, 1);
          fill_square (cr, GRAPHENE_RECT_INIT (square.origin.x, square.origin.y, DOT, DOT), 0);
        }
    }
}

void
karst_bank_grid_draw_choice (const KarstBankGrid *grid, cairo_t *cr, const KarstProject *project,
                             const KarstLevel *level, const KarstMosaic *mosaic, KarstColour colour)
{
  int indices[KARST_TILES];
  const int count = karst_mosaic_list (mosaic, indices);

  karst_set_colour (cr, colour, 1);
  for (int i = 0; i < count; i++)
    fill_square (cr, karst_bank_grid_square (grid, indices[i]), FRAME);
  for (int i = 0; i < count; i++)
    draw_picture (grid, cr, project, level, indices[i]);
}
