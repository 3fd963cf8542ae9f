/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/option-control.h"

#include <glib/gi18n.h>

char *
karst_title_with_key (const char *title, const char *key)
{
  GdkModifierType modifiers;
  guint keyval;

  if (key == NULL || !gtk_accelerator_parse (key, &keyval, &modifiers))
    return g_strdup (_ (title));

  g_autofree char *label = gtk_accelerator_get_label (keyval, modifiers);

  return g_strdup_printf ("%s (%s)", _ (title), label);
}

/* A click leaves the keys with the canvas. */
static GtkWidget *
make_button (GType type, const KarstToolOption *option)
{
  g_autofree char *action = g_strconcat ("options.", option->id, NULL);

  return g_object_new (type, "action-name", action, "focus-on-click", FALSE, NULL);
}

static GtkWidget *
make_choice (const KarstToolOption *option)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  for (int i = 0; option->choices[i] != NULL; i++)
    {
      GtkWidget *button = make_button (GTK_TYPE_TOGGLE_BUTTON, option);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", i);
      gtk_button_set_label (GTK_BUTTON (button), _ (option->choices[i]));
      gtk_widget_add_css_class (button, "flat");
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

static GtkWidget *
make_switch (const KarstToolOption *option)
{
  g_autofree char *title = karst_title_with_key (option->title, option->key);
  GtkWidget *button =
      make_button (option->icon != NULL ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_CHECK_BUTTON, option);

  if (option->icon != NULL)
    g_object_set (button, "icon-name", option->icon, "tooltip-text", title, NULL);
  else
    g_object_set (button, "label", title, NULL);
  return button;
}

static gboolean
state_to_number (GBinding *binding, const GValue *state, GValue *number, gpointer data)
{
  g_value_set_double (number, g_variant_get_int32 (g_value_get_variant (state)));
  return TRUE;
}

static gboolean
number_to_state (GBinding *binding, const GValue *number, GValue *state, gpointer data)
{
  g_value_set_variant (state, g_variant_new_int32 ((int) g_value_get_double (number)));
  return TRUE;
}

/* A slider, since a spin button would take the keys that choose tools. */
static GtkWidget *
make_number (KarstToolOptions *options, const KarstToolOption *option)
{
  GtkWidget *scale =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, option->min, option->max, 1);

  g_object_set (scale, "tooltip-text", _ (option->title), "draw-value", TRUE, "value-pos",
                GTK_POS_LEFT, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (scale, "option");
  g_object_bind_property_full (g_action_map_lookup_action (G_ACTION_MAP (options), option->id),
                               "state", gtk_range_get_adjustment (GTK_RANGE (scale)), "value",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, state_to_number,
                               number_to_state, NULL, NULL);
  return scale;
}

GtkWidget *
karst_option_control_new (KarstToolOptions *options, const KarstToolOption *option)
{
  if (karst_tool_option_is_choice (option))
    return make_choice (option);
  if (karst_tool_option_is_number (option))
    return make_number (options, option);
  return make_switch (option);
}
