/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Small things that many widgets need. */

#pragma once

#include <adwaita.h>

#include "render/pixels.h"

/* Calls @callback with @self first, for as long as @self lives. */
#define karst_follow(instance, signal, callback, self)                                             \
  g_signal_connect_object (instance, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED)

/* In class_init(): a signal with no arguments. */
#define karst_signal_new(klass, name)                                                              \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, 0)

/* Gives @controller back. */
gpointer karst_add_controller (gpointer widget, gpointer controller);

/* Gives @widget a group of actions whose handlers get @data, and gives that group. */
GActionMap *karst_add_actions (gpointer widget, const char *prefix, const GActionEntry *entries,
                               int n_entries, gpointer data);
/* Gives @widget an action for each property of @object that can be set. */
void karst_add_property_actions (gpointer widget, const char *prefix, gpointer object);
void karst_enable_action (GActionMap *actions, const char *name, gboolean enabled);

void karst_set_name (gpointer widget, const char *name);

/* Makes each tooltip within @widget its control's accessible name too. */
void karst_name_controls (gpointer widget);

void karst_set_css_class (gpointer widget, const char *name, gboolean has_it);

G_GNUC_PRINTF (2, 3) void karst_label_printf (GtkLabel *label, const char *format, ...);

/* Sets the text unless it is that already, so that the cursor stays where it is. */
void karst_editable_update (gpointer editable, const char *text);

/* For a GtkText or a GtkTextView whose typing is in the document's history. GTK 4.8 takes Ctrl+Z
 * even in one that has none of its own. */
void karst_leave_undo_to_window (gpointer text);

/* Replaces a drop-down's items with @items, which ends with NULL, unless they are those already. */
void karst_drop_down_update (GtkDropDown *drop_down, const char *const *items, guint selected);

/* Builds the menu when it is first opened, which gets the first window on show sooner. */
void karst_defer_menu (GtkMenuButton *button, GMenuModel *menu);

/* An item whose @action takes a number. */
void karst_menu_append_number (GMenu *menu, const char *label, const char *action, int number);

void karst_list_box_clear (GtkListBox *list);

/* Calls @callback with @widget once it has been laid out, if it is on show. */
void karst_after_layout (gpointer widget, GCallback callback);

/* An inert row of plain text. @subtitle may be NULL. */
AdwActionRow *karst_text_row_new (const char *title, const char *subtitle);

/* -1, 0 or 1 for each axis. False if @key is not an arrow. */
gboolean karst_arrow_key (guint key, int *dx, int *dy);

/* The display's pixels to one of the widget's, which need not be a whole number. */
double karst_get_scale (gpointer widget);

/* Drawing. */
GdkRGBA karst_colour_to_rgba (KarstColour colour, double alpha);
void karst_set_colour (cairo_t *cr, KarstColour colour, double alpha);
GdkRGBA karst_get_foreground (gpointer widget);
void karst_set_foreground (cairo_t *cr, gpointer widget, double alpha);
void karst_draw_pixels (cairo_t *cr, const KarstPixels *pixels, double x, double y, double scale_x,
                        double scale_y);

/* GNOME's palette, for marks over a Spectrum's colours. */
#define KARST_BLUE   0x62A0EA
#define KARST_GREEN  0x33D17A
#define KARST_YELLOW 0xF6D32D
#define KARST_ORANGE 0xFF7800
#define KARST_RED    0xED333B
#define KARST_WHITE  0xFFFFFF
#define KARST_GREY   0x9A9996
