/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/budget/budget-panel.h"

#include <glib/gi18n.h>

#include "app/budget/room-map.h"
#include "app/budget/room-row.h"
#include "app/budget/words.h"
#include "app/resources.h"
#include "app/widgets.h"

struct _KarstBudgetPanel
{
  AdwBin parent_instance;
  KarstChecker *checker;

  GtkStack *stack;
  GtkListBox *machines;
  KarstRoomMap *map;
  GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE (KarstBudgetPanel, karst_budget_panel, ADW_TYPE_BIN)

static void
advise (KarstBudgetPanel *self, const KarstBudget *budget)
{
  g_autofree char *tape = karst_duration_print (budget->tape_seconds);

  if (budget->excess > 0)
    karst_label_printf (self->advice,
                        ngettext ("With %d byte less, it would be one load on a 48K.",
                                  "With %d bytes less, it would be one load on a 48K.",
                                  budget->excess),
                        budget->excess);
  else
    karst_label_printf (self->advice, _ ("One tape, of %s, serves every machine."), tape);
}

static void
update (KarstBudgetPanel *self)
{
  const KarstBudget *budget = karst_checker_get_budget (self->checker);
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row (self->machines);

  if (budget != NULL && chosen != NULL)
    {
      karst_room_map_set_room (self->map, &budget->machines[gtk_list_box_row_get_index (chosen)]);
      advise (self, budget);
      gtk_stack_set_visible_child_name (self->stack, "measured");
    }
  else if (!karst_checker_get_busy (self->checker))
    gtk_stack_set_visible_child_name (self->stack, "unknown");
}

static void
on_machine_chosen (KarstBudgetPanel *self, const GtkListBoxRow *row)
{
  if (row != NULL)
    update (self);
}

static void
karst_budget_panel_class_init (KarstBudgetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KARST_TYPE_ROOM_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("budget-panel"));
  gtk_widget_class_bind_template_child (widget_class, KarstBudgetPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, KarstBudgetPanel, machines);
  gtk_widget_class_bind_template_child (widget_class, KarstBudgetPanel, map);
  gtk_widget_class_bind_template_child (widget_class, KarstBudgetPanel, advice);
  gtk_widget_class_bind_template_callback (widget_class, on_machine_chosen);
}

static void
karst_budget_panel_init (KarstBudgetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_budget_panel_new (KarstChecker *checker)
{
  KarstBudgetPanel *self = g_object_new (KARST_TYPE_BUDGET_PANEL, NULL);

  self->checker = checker;
  karst_room_rows_add (self->machines, checker);
  gtk_list_box_select_row (self->machines,
                           gtk_list_box_get_row_at_index (self->machines, KARST_MODEL_48K));
  karst_follow (checker, "changed", update, self);
  return GTK_WIDGET (self);
}
