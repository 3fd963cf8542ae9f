/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/hot-spot-row.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

struct _KarstHotSpotRow
{
  GtkListBoxRow parent_instance;
  int index;

  GtkLabel *number, *cause, *place, *deaths;
};

G_DEFINE_FINAL_TYPE (KarstHotSpotRow, karst_hot_spot_row, GTK_TYPE_LIST_BOX_ROW)

void
karst_hot_spot_row_show (KarstHotSpotRow *self, const KarstFindings *findings)
{
  const bool exists = findings != NULL && self->index < findings->n_hot_spots;

  gtk_widget_set_visible (GTK_WIDGET (self), exists);
  if (!exists)
    return;

  const KarstHotSpot *spot = &findings->hot_spots[self->index];
  g_autofree char *cause = karst_hot_spot_describe (spot);

  karst_label_printf (self->cause, "%s", cause);
  karst_label_printf (self->place, _ ("Column %d, row %d"), spot->cell.column, spot->cell.row);
  karst_label_printf (self->deaths, ngettext ("%d death", "%d deaths", spot->deaths), spot->deaths);
}

static void
karst_hot_spot_row_class_init (KarstHotSpotRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("hot-spot-row"));
  gtk_widget_class_bind_template_child (widget_class, KarstHotSpotRow, number);
  gtk_widget_class_bind_template_child (widget_class, KarstHotSpotRow, cause);
  gtk_widget_class_bind_template_child (widget_class, KarstHotSpotRow, place);
  gtk_widget_class_bind_template_child (widget_class, KarstHotSpotRow, deaths);
}

static void
karst_hot_spot_row_init (KarstHotSpotRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_hot_spot_row_new (int index)
{
  KarstHotSpotRow *self = g_object_new (KARST_TYPE_HOT_SPOT_ROW, NULL);

  self->index = index;
  karst_label_printf (self->number, "%d", index + 1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "players.watch");
  return GTK_WIDGET (self);
}
