/* SPDX-License-Identifier: MIT */

#include "z80/engine.h"

#define ENDING_TICKS 100

uint16_t ticks;
uint16_t high_score;

static const uint8_t *demo;
static uint8_t demo_ticks;

static void
load_level (uint8_t level)
{
  const uint8_t *next;

  unpack (at_address (cartridge.tiles), stage.pictures);
  next = unpack (at_address (cartridge.levels[level]), stage.cover_cells);
  for (uint8_t count = *next++; count; count--)
    {
      const uint8_t picture = *next++;

      for (uint8_t line = 0; line < CELL_SIZE; line++)
        stage.pictures[line][picture] = *next++;
    }
}

/* A tick starts here. */
uint8_t
input_read (void)
{
  if (demo && demo_ticks == *demo)
    {
      demo += 2;
      demo_ticks = 0;
    }
  if (!demo || !*demo)
    {
      demo = NULL;
      return keyboard_read ();
    }
  demo_ticks++;
  return demo[1];
}

static void
draw_all (void)
{
  view_draw ();
  actors_draw ();
  panel_draw ();
}

static void
tick (uint8_t keys)
{
  game_tick (keys);
  ticks++;
  if (game.events & EVENT_NEXT_LEVEL)
    {
      load_level (game.level);
      game_enter_level ();
      draw_all ();
    }
  else if (game.mode < MODE_WON)
    {
      view_update ();
      actors_draw ();
      panel_update ();
    }
  sound_update ();
}

static void
play (void)
{
  uint8_t ending = 0;

  ticks = 0;
  draw_all ();
  tick_wait ();
  while (ending < ENDING_TICKS || cartridge.launch == LAUNCH_PLAYTEST)
    {
      const uint8_t keys = input_read ();

      if (cartridge.edited)
        {
          cartridge.edited = false;
          ending = 0;
          draw_all ();
        }
      else
        tick (keys);

      if (game.mode >= MODE_WON && ending < ENDING_TICKS && ending++ == 0)
        ending_show ();
      tick_wait ();
    }
}

void
engine_main (void)
{
  screen_clear ();
  if (cartridge.launch != LAUNCH_TITLE)
    {
      demo = at_address (cartridge.demo);
      load_level (cartridge.level);
      game_start (cartridge.level, cartridge.scroll, cartridge.altitude);
      play ();
      demo = NULL;
    }

  for (;;)
    {
      load_level (0);
      game_start (0, 0, 0);
      title_show ();
      game_enter_level ();
      play ();
    }
}
