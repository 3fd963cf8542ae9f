/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/driver.h"
#include "formats/example.h"

static void
test_look (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  driver_open (project);
  driver_move (driver_find ("KarstCanvas"), 600, 150);
  driver_screenshot ("1");
  driver_key ("<Control>Page_Down");
  driver_key ("<Control>Page_Down");
  driver_key ("F4");
  driver_click ("Watch");
  KarstPlayer *p = karst_window_get_player (KARST_WINDOW (driver_window ()));
  driver_wait_until (karst_player_get_session (p)
                     && karst_session_get_position (karst_player_get_session (p)) > 90);
  driver_key ("F7");
  driver_screenshot ("2");
  driver_click ("Properties");
  driver_click ("Teletext");
  driver_key ("<Control>r");
  driver_screenshot ("3");
  driver_click ("Watches");
  driver_click ("Export");
  driver_screenshot ("4");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/window/look", test_look);
  return driver_run ();
}
