/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/figure.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

struct _KarstFigure
{
  GtkBox parent_instance;

  GtkLabel *title, *now, *before;
};

G_DEFINE_FINAL_TYPE (KarstFigure, karst_figure, GTK_TYPE_BOX)

void
karst_figure_set (KarstFigure *self, const char *now, const char *before)
{
  karst_label_printf (self->now, "%s", now != NULL ? now : "–");
  if (before != NULL)
    karst_label_printf (self->before, _ ("was %s"), before);
  else
    karst_label_printf (self->before, "%s", "");
}

static void
karst_figure_class_init (KarstFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("figure"));
  gtk_widget_class_bind_template_child (widget_class, KarstFigure, title);
  gtk_widget_class_bind_template_child (widget_class, KarstFigure, now);
  gtk_widget_class_bind_template_child (widget_class, KarstFigure, before);
}

static void
karst_figure_init (KarstFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_figure_new (const char *title, const char *explanation)
{
  KarstFigure *self = g_object_new (KARST_TYPE_FIGURE, "tooltip-text", explanation, NULL);

  gtk_label_set_text (self->title, title);
  return GTK_WIDGET (self);
}
