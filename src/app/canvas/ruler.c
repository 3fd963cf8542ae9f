/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/ruler.h"

#include "app/widgets.h"
#include "model/art.h"

#define LABEL_SPACING 72 /* the least, in the widget's pixels */
#define INSET         4  /* of a mark from the top, and of its number from the mark */

static PangoLayout *
get_number (KarstRuler *ruler, GtkWidget *widget, uint8_t column)
{
  if (ruler->numbers[column] == NULL)
    {
      g_autofree char *text = g_strdup_printf ("%d", column);

      ruler->numbers[column] = gtk_widget_create_pango_layout (widget, text);
    }
  return ruler->numbers[column];
}

static GskRenderNode *
draw (KarstRuler *ruler, GtkWidget *widget, const KarstView *view)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, view->width, KARST_RULER_HEIGHT));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  const int last = karst_view_cell_at (view, view->width, 0).column;
  int step = 1;

  while (step * KARST_TILE_SIZE * view->zoom < LABEL_SPACING)
    step *= 2;
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  karst_set_foreground (cr, widget, 0.7);
  for (int column = karst_view_cell_at (view, 0, 0).column & -step; column <= last; column += step)
    {
      const double x = karst_view_column_x (view, column);

      cairo_rectangle (cr, x, INSET, karst_view_snap (view, 1), KARST_RULER_HEIGHT - INSET);
      cairo_fill (cr);
      cairo_move_to (cr, x + INSET, 1);
      pango_cairo_show_layout (cr, get_number (ruler, widget, column));
    }
  cairo_destroy (cr);
  return node;
}

void
karst_ruler_snapshot (KarstRuler *ruler, GtkSnapshot *snapshot, GtkWidget *widget,
                      const KarstView *view)
{
  const GdkRGBA colour = karst_get_foreground (widget);

  if (!gdk_rgba_equal (&colour, &ruler->colour))
    karst_ruler_invalidate (ruler);
  ruler->colour = colour;
  if (ruler->node == NULL)
    ruler->node = draw (ruler, widget, view);
  gtk_snapshot_append_node (snapshot, ruler->node);
}

void
karst_ruler_invalidate (KarstRuler *ruler)
{
  g_clear_pointer (&ruler->node, gsk_render_node_unref);
}

void
karst_ruler_clear (KarstRuler *ruler)
{
  karst_ruler_invalidate (ruler);
  for (int column = 0; column < KARST_COLUMNS; column++)
    g_clear_object (&ruler->numbers[column]);
}
