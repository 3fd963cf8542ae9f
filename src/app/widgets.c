/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/widgets.h"

gpointer
karst_add_controller (gpointer widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

GActionMap *
karst_add_actions (gpointer widget, const char *prefix, const GActionEntry *entries, int n_entries,
                   gpointer data)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, n_entries, data);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  return G_ACTION_MAP (group);
}

void
karst_add_property_actions (gpointer widget, const char *prefix, gpointer object)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  guint count;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  for (guint i = 0; i < count; i++)
    if (specs[i]->flags & G_PARAM_WRITABLE)
      {
        g_autoptr (GPropertyAction) action =
            g_property_action_new (specs[i]->name, object, specs[i]->name);

        g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
      }
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
}

void
karst_enable_action (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

void
karst_set_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
karst_name_controls (gpointer widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);
  GtkWidget *first = gtk_widget_get_first_child (widget);

  if (tooltip != NULL)
    karst_set_name (widget, tooltip);
  if (tooltip != NULL && (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)))
    karst_set_name (first, tooltip);
  for (GtkWidget *child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
    karst_name_controls (child);
}

void
karst_set_css_class (gpointer widget, const char *name, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
karst_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

void
karst_editable_update (gpointer editable, const char *text)
{
  if (!g_str_equal (text, gtk_editable_get_text (editable)))
    gtk_editable_set_text (editable, text);
}

void
karst_leave_undo_to_window (gpointer text)
{
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
}

void
karst_drop_down_update (GtkDropDown *drop_down, const char *const *items, guint selected)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  guint same = 0;

  while (list != NULL && items[same] != NULL
         && g_strcmp0 (items[same], gtk_string_list_get_string (list, same)) == 0)
    same++;
  if (list == NULL || items[same] != NULL || gtk_string_list_get_string (list, same) != NULL)
    {
      g_autoptr (GtkStringList) fresh = gtk_string_list_new (items);

      gtk_drop_down_set_model (drop_down, G_LIST_MODEL (fresh));
    }
  gtk_drop_down_set_selected (drop_down, selected);
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
karst_defer_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (menu), g_object_unref);
}

void
karst_menu_append_number (GMenu *menu, const char *label, const char *action, int number)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "i", number);
  g_menu_append_item (menu, item);
}

void
karst_list_box_clear (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

/* A frame's ticks come before its layout, so this waits for the second. */
static gboolean
on_second_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer callback)
{
  ((void (*) (GtkWidget *)) callback) (widget);
  return G_SOURCE_REMOVE;
}

static gboolean
on_first_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer callback)
{
  gtk_widget_add_tick_callback (widget, on_second_tick, callback, NULL);
  return G_SOURCE_REMOVE;
}

void
karst_after_layout (gpointer widget, GCallback callback)
{
  if (gtk_widget_get_mapped (widget))
    gtk_widget_add_tick_callback (widget, on_first_tick, (gpointer) callback, NULL);
}

AdwActionRow *
karst_text_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  return row;
}

gboolean
karst_arrow_key (guint key, int *dx, int *dy)
{
  *dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  *dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  return *dx != 0 || *dy != 0;
}

double
karst_get_scale (gpointer widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif
  return gtk_widget_get_scale_factor (widget);
}

GdkRGBA
karst_colour_to_rgba (KarstColour colour, double alpha)
{
  return (GdkRGBA){ (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                    (colour & 0xFF) / 255.0, alpha };
}

void
karst_set_colour (cairo_t *cr, KarstColour colour, double alpha)
{
  const GdkRGBA rgba = karst_colour_to_rgba (colour, alpha);

  gdk_cairo_set_source_rgba (cr, &rgba);
}

GdkRGBA
karst_get_foreground (gpointer widget)
{
  GdkRGBA colour;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &colour);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
#endif
  return colour;
}

void
karst_set_foreground (cairo_t *cr, gpointer widget, double alpha)
{
  const GdkRGBA colour = karst_get_foreground (widget);

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

/* Enlarged pixels stay square-edged; only a reduction is smoothed. */
void
karst_draw_pixels (cairo_t *cr, const KarstPixels *pixels, double x, double y, double scale_x,
                   double scale_y)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels->data, CAIRO_FORMAT_RGB24, pixels->width, pixels->height,
      pixels->width * (int) sizeof (KarstColour));

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale_x, scale_y);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale_x < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, pixels->width, pixels->height);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}
