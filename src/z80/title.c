/* SPDX-License-Identifier: MIT */

/* The title screen and the ending. */

#include "z80/menu.h"

#define TITLE_STEPS 400

/* Space and Enter start a game whatever the keys are. */
static uint8_t
read_choice (void)
{
  const uint8_t key = key_find_held ();

  if (key >= NUMBER_1 && key <= NUMBER_5)
    return key;
  return key == SPACE || key == ENTER || (keyboard_read () & KEY_FIRE) ? ANY_FIRE : NO_KEY;
}

uint8_t
menu_wait (uint16_t steps)
{
  uint8_t last = read_choice ();

  while (--steps)
    {
      const uint8_t before = last;

      jingle_step ();
      last = read_choice ();
      if (last != before && last != NO_KEY)
        return last;
    }
  return NO_KEY;
}

bool
title_show (bool has_picture)
{
  bindings_update ();
  card_show (has_picture ? CARD_TITLE_FOOT : CARD_TITLE);
  text_number (high_score, 5);
  jingle_start (CUE_TITLE);
  for (;;)
    {
      const uint8_t choice = menu_wait (TITLE_STEPS);

      if (choice == ANY_FIRE)
        return true;
      if (choice == NO_KEY && cartridge.attraction)
        return false;
      if (choice == NUMBER_1 && *card_find (CARD_CONTROLS))
        return controls_show ();
    }
}

static void
wait_for_fire (void)
{
  while (menu_wait (TITLE_STEPS) != ANY_FIRE)
    continue;
}

void
ending_show (bool has_picture)
{
  jingle_start (CUE_ENDING);
  if (has_picture)
    wait_for_fire ();
  screen_clear ();
  card_show (CARD_ENDING);
  text_number (game.score, 5);
  card_show (CARD_GO_ON);
  wait_for_fire ();
}
