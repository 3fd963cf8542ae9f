/* SPDX-License-Identifier: MIT */

/* The screen where the player sees the keys, changes them, or chooses a stick. */

#include <string.h>

#include "z80/menu.h"

#define CONTROLS_STEPS 1500
#define FLASH          0x80

static void
mark_device (void)
{
  uint8_t *cell = attributes + CELL_AT (DEVICE_X, DEVICE_ROW);

  if (launch.device & 1)
    cell += SCREEN_COLUMNS;
  if (launch.device & 2)
    cell += DEVICE_WIDTH;
  memset (cell, cartridge.scheme.chosen, DEVICE_WIDTH - 1);
}

static void
go_to_key (uint8_t control)
{
  text_cell = CELL_AT (KEY_X, KEY_ROW + control);
  text_colour = cartridge.scheme.text;
}

static void
write_key (uint8_t control)
{
  go_to_key (control);
  text_print (key_get_name (launch.keys[control]));
}

static void
draw (void)
{
  screen_clear ();
  card_show (CARD_CONTROLS);
  mark_device ();
}

static bool
is_earlier_key (uint8_t key, uint8_t control)
{
  while (control--)
    if (launch.keys[control] == key)
      return true;
  return false;
}

static void
ask_for_key (uint8_t control)
{
  uint8_t key;

  go_to_key (control);
  text_colour |= FLASH;
  text_character (' ');
  do
    {
      tick_wait ();
      key = key_find_held ();
    }
  while (key == NO_KEY || is_earlier_key (key, control));
  launch.keys[control] = key;
  write_key (control);
}

static void
redefine (void)
{
  launch.device = DEVICE_KEYBOARD;
  draw ();
  card_show (CARD_PRESS_KEY);
  while (key_find_held () != NO_KEY)
    tick_wait ();
  for (uint8_t control = 0; control < N_CONTROLS; control++)
    ask_for_key (control);
}

bool
controls_show (void)
{
  for (;;)
    {
      uint8_t choice;

      bindings_update ();
      draw ();
      for (uint8_t control = 0; control < N_CONTROLS; control++)
        write_key (control);

      choice = menu_wait (CONTROLS_STEPS);
      if (choice >= NO_KEY)
        return choice == ANY_FIRE;
      if (choice == NUMBER_5)
        redefine ();
      else
        launch.device = choice - NUMBER_1;
      if (launch.device == DEVICE_KEMPSTON)
        keyboard_trust_stick ();
    }
}
