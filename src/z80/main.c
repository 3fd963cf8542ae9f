/* SPDX-License-Identifier: MIT */

#include "z80/engine.h"

#define ENDING_TICKS 100

#define BUSY_LAG        64 /* in the pass's credits */
#define MAX_PANEL_DELAY 11 /* in ticks; a prime, so that each of the minimap's turns comes */

Cartridge cartridge;
Launch launch;

uint16_t ticks;

static void
draw_all (void)
{
  music_follow_level ();
  view_draw ();
  actors_draw ();
  panel_draw ();
}

static void
draw_edit (void)
{
  if (launch.edited == EDITED_ANYTHING)
    draw_all ();
  else
    {
      view_update ();
      actors_draw ();
    }
}

/* When the playfield has taken most of a tick, the panel can wait a little. */
static void
update_panel (uint8_t lag)
{
  static uint8_t delay;

  if (lag < BUSY_LAG || ++delay == MAX_PANEL_DELAY)
    {
      delay = 0;
      panel_update ();
    }
}

/* The rules run in one frame, and the playfield is drawn behind the beam of the next. */
static void
tick (uint8_t keys)
{
  game_tick (keys);
  ticks++;
  if (game.events & EVENT_NEXT_LEVEL)
    {
      level_load (game.level);
      show_story ();
      game_enter_level ();
      draw_all ();
      music_introduce_level ();
      sound_update ();
    }
  else if (game.mode < MODE_WON)
    {
      view_update ();
      sound_update (); /* while the beam is in the border */
      update_panel (actors_draw ());
    }
  else
    {
      tick_wait ();
      sound_update ();
    }
}

void
play_game (void)
{
  uint8_t ending = 0;

  ticks = 0;
  draw_all ();
  music_introduce_level ();
  tick_rest ();
  while (ending < ENDING_TICKS || launch.mode == LAUNCH_PLAYTEST)
    {
      const uint8_t keys = input_read ();

      if (launch.edited)
        {
          draw_edit ();
          launch.edited = EDITED_NOTHING;
          ending = 0;
        }
      else
        tick (keys);

      if (game.mode >= MODE_WON && ending < ENDING_TICKS && ending++ == 0)
        show_verdict ();
      if (show_interrupts ())
        return;
      tick_rest ();
    }
}
