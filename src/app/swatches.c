/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/swatches.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "render/screen.h"

static GtkWidget *
make_swatch (const char *action, int colour, const char *tooltip)
{
  g_autofree char *class = g_strdup_printf ("colour-%d", colour);
  GtkWidget *swatch = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", tooltip, "valign",
                                    GTK_ALIGN_CENTER, "focus-on-click", FALSE, "action-name",
                                    action, "action-target", g_variant_new_int32 (colour), NULL);

  karst_set_name (swatch, tooltip);
  gtk_widget_add_css_class (swatch, "swatch");
  gtk_widget_add_css_class (swatch, class);
  return swatch;
}

void
karst_add_swatches (GtkBox *inks, GtkBox *papers, const char *group)
{
  g_autofree char *ink_action = g_strconcat (group, ".ink", NULL);
  g_autofree char *paper_action = g_strconcat (group, ".paper", NULL);

  for (int colour = 0; colour <= KARST_ATTRIBUTE_INK; colour++)
    {
      g_autofree char *ink = g_strdup_printf (_ ("Ink: %s"), karst_colour_title (colour));
      g_autofree char *paper = g_strdup_printf (_ ("Paper: %s"), karst_colour_title (colour));

      gtk_box_append (inks, make_swatch (ink_action, colour, ink));
      gtk_box_append (papers, make_swatch (paper_action, colour, paper));
    }
}
