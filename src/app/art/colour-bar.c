/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/colour-bar.h"

#include "app/art/colouring.h"
#include "app/resources.h"
#include "app/swatches.h"
#include "app/widgets.h"

struct _KarstColourBar
{
  AdwBin parent_instance;

  KarstColouring *colouring;
  GtkBox *inks;
  GtkBox *papers;
};

G_DEFINE_FINAL_TYPE (KarstColourBar, karst_colour_bar, ADW_TYPE_BIN)

enum
{
  PROP_EASEL = 1,
};

static void
karst_colour_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_object (value) != NULL)
    karst_colouring_follow (KARST_COLOUR_BAR (object)->colouring, g_value_get_object (value));
}

static void
karst_colour_bar_class_init (KarstColourBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = karst_colour_bar_set_property;
  g_object_class_install_property (object_class, PROP_EASEL,
                                   g_param_spec_object ("easel", NULL, NULL, KARST_TYPE_EASEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (KARST_TYPE_COLOURING);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("colour-bar"));
  gtk_widget_class_bind_template_child (widget_class, KarstColourBar, colouring);
  gtk_widget_class_bind_template_child (widget_class, KarstColourBar, inks);
  gtk_widget_class_bind_template_child (widget_class, KarstColourBar, papers);
}

static void
karst_colour_bar_init (KarstColourBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_add_property_actions (self, "colouring", self->colouring);
  karst_add_swatches (self->inks, self->papers, "colouring");
}
