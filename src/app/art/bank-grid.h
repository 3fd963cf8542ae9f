/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where a bank's pictures and their labels lie in a given width, and the drawing of them. */

#pragma once

#include <gtk/gtk.h>

#include "model/mosaic.h"
#include "model/project.h"
#include "render/pixels.h"

typedef struct
{
  GtkWidget *widget;
  KarstBank bank;
  int n_pictures;
  int columns;
  int rows;
  double zoom;
  double size; /* of the square that a picture lies in */
  double left; /* of the first square */
  double top;
  double column_step;
  double row_step;
} KarstBankGrid;

KarstBankGrid karst_bank_grid_lay_out (GtkWidget *widget, const KarstArt *art, KarstBank bank,
                                       int width);
int karst_bank_grid_min_width (KarstBank bank);
int karst_bank_grid_height (const KarstBankGrid *grid);
graphene_rect_t karst_bank_grid_square (const KarstBankGrid *grid, int index);
/* The nearest picture, in a bank that is not empty. */
int karst_bank_grid_index_at (const KarstBankGrid *grid, double x, double y);

/* The pictures as @level shows them, and their labels. */
void karst_bank_grid_draw (const KarstBankGrid *grid, cairo_t *cr, const KarstProject *project,
                           const KarstLevel *level);
/* These two are for the tile bank. */
void karst_bank_grid_draw_behaviours (const KarstBankGrid *grid, cairo_t *cr,
                                      const KarstTileSet *set);
void karst_bank_grid_draw_audit (const KarstBankGrid *grid, cairo_t *cr,
                                 const KarstProject *project, int tile_set);
/* Draws the pictures of @mosaic again, in a frame that overlaps their neighbours. */
void karst_bank_grid_draw_choice (const KarstBankGrid *grid, cairo_t *cr,
                                  const KarstProject *project, const KarstLevel *level,
                                  const KarstMosaic *mosaic, KarstColour colour);
