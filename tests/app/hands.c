/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"

#include "app/art/bank-chooser.h"

KarstWindow *
hands_window (void)
{
  GtkWindow *window = driver_window ();

  while (!KARST_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  return KARST_WINDOW (window);
}

const KarstLevel *
hands_level (void)
{
  return karst_editor_get_level (karst_window_get_editor (hands_window ()));
}

const KarstView *
hands_view (void)
{
  return karst_canvas_get_view (KARST_CANVAS (driver_peek ("KarstCanvas")));
}

void
hands_point (int column, int row)
{
  driver_move (driver_peek ("KarstCanvas"),
               karst_view_x (hands_view (), (column + 0.5) * KARST_TILE_SIZE),
               karst_view_y (hands_view (), (row + 0.5) * KARST_TILE_SIZE));
}

void
hands_click (int column, int row)
{
  hands_point (column, row);
  driver_press (GDK_BUTTON_PRIMARY);
  driver_release (GDK_BUTTON_PRIMARY);
}

void
hands_drag (int column, int row, int to_column, int to_row, guint button)
{
  hands_point (column, row);
  driver_press (button);
  hands_point (to_column, to_row);
  driver_release (button);
}

void
hands_point_at_tile (uint8_t tile)
{
  if (driver_peek ("tiles") == NULL && driver_peek ("KarstPalette") != NULL)
    driver_click ("Tiles");

  GtkWidget *bank = driver_find ("KarstBankChooser");
  GtkWidget *viewport = gtk_widget_get_parent (bank);
  const graphene_point_t point = karst_bank_chooser_locate (KARST_BANK_CHOOSER (bank), tile);

  if (GTK_IS_SCROLLABLE (viewport))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               point.y - KARST_TILE_SIZE, point.y + KARST_TILE_SIZE);
  driver_settle ();
  driver_move (bank, point.x, point.y);
}

void
hands_take_tile (uint8_t tile)
{
  hands_point_at_tile (tile);
  driver_press (GDK_BUTTON_PRIMARY);
  driver_release (GDK_BUTTON_PRIMARY);
}

void
hands_choose (const char *name, const char *item)
{
  GtkWidget *found = driver_find (name);
  GtkDropDown *drop_down =
      GTK_DROP_DOWN (ADW_IS_BIN (found) ? adw_bin_get_child (ADW_BIN (found)) : found);
  GtkStringList *items = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  guint index = 0;

  while (!g_str_equal (gtk_string_list_get_string (items, index), item))
    index++;
  gtk_drop_down_set_selected (drop_down, index);
  driver_settle ();
}

void
hands_enter (const char *name, const char *text)
{
  GtkWidget *control = driver_find (name);

  gtk_widget_grab_focus (ADW_IS_BIN (control) ? adw_bin_get_child (ADW_BIN (control)) : control);
  driver_key ("<Control>a");
  driver_type (text);
  driver_key ("Return");
}

int
hands_count (uint8_t tile)
{
  const uint8_t *map = (const uint8_t *) hands_level ()->map;
  int count = 0;

  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    count += map[i] == tile;
  return count;
}

static const KarstSession *
get_session (void)
{
  return karst_player_get_session (karst_window_get_player (hands_window ()));
}

int
hands_position (void)
{
  return get_session () != NULL ? karst_session_get_position (get_session ()) : -1;
}

int
hands_watch (const char *id)
{
  return get_session () != NULL
             ? karst_profile_read (karst_session_get_profile (get_session ()), id,
                                   karst_session_get_state (get_session ()), -1)
             : -1;
}
