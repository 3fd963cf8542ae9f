/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/budget/room-row.h"

#include "app/budget/words.h"
#include "app/resources.h"
#include "app/widgets.h"

struct _KarstRoomRow
{
  GtkListBoxRow parent_instance;
  KarstModel model;

  GtkLabel *title, *use, *loading;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (KarstRoomRow, karst_room_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (KarstRoomRow *self, KarstChecker *checker)
{
  const KarstBudget *budget = karst_checker_get_budget (checker);

  if (budget == NULL)
    return;

  const KarstRoom *room = &budget->machines[self->model];
  g_autofree char *use = karst_room_print_use (room);
  g_autofree char *loading = karst_room_describe (room);

  gtk_label_set_text (self->use, use);
  gtk_label_set_text (self->loading, loading);
  gtk_progress_bar_set_fraction (self->bar, MIN ((double) room->used / room->capacity, 1));
  karst_set_css_class (self->loading, "error", room->fit == KARST_FIT_NONE);
}

static void
karst_room_row_class_init (KarstRoomRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("room-row"));
  gtk_widget_class_bind_template_child (widget_class, KarstRoomRow, title);
  gtk_widget_class_bind_template_child (widget_class, KarstRoomRow, use);
  gtk_widget_class_bind_template_child (widget_class, KarstRoomRow, loading);
  gtk_widget_class_bind_template_child (widget_class, KarstRoomRow, bar);
}

static void
karst_room_row_init (KarstRoomRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
karst_room_rows_add (GtkListBox *list, KarstChecker *checker)
{
  for (KarstModel model = 0; model < KARST_N_MODELS; model++)
    {
      KarstRoomRow *row = g_object_new (KARST_TYPE_ROOM_ROW, NULL);

      row->model = model;
      gtk_label_set_text (row->title, karst_hardware (model)->title);
      karst_follow (checker, "changed", update, row);
      update (row, checker);
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
}
