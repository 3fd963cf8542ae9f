/* SPDX-License-Identifier: MIT */

#include "z80/engine.h"

#define ENDING_TICKS 100

Cartridge cartridge;
Launch launch;

uint16_t ticks;
uint16_t high_score;

static const uint8_t *demo;
static uint8_t demo_ticks;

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
  music_follow_level ();
  view_draw ();
  actors_draw ();
  panel_draw ();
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
      game_enter_level ();
      draw_all ();
      music_introduce_level ();
    }
  else if (game.mode < MODE_WON)
    {
      view_update ();
      tick_wait ();
      actors_draw ();
      panel_update ();
    }
  else
    tick_wait ();
  sound_update ();
}

static void
show_ending (void)
{
  const bool won = game.mode == MODE_WON;

  view_draw ();
  panel_draw ();
  text_colour = won ? BRIGHT | YELLOW << 3 : BRIGHT | RED << 3 | WHITE;
  text_centre (7, won ? " EVERYONE IS HOME " : " GAME OVER ");
  if (game.score > high_score)
    {
      high_score = game.score;
      text_centre (9, " NEW HIGH SCORE ");
    }
}

static void
play (void)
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
          launch.edited = false;
          ending = 0;
          draw_all ();
        }
      else
        tick (keys);

      if (game.mode >= MODE_WON && ending < ENDING_TICKS && ending++ == 0)
        {
          show_ending ();
          if (music_end_game ())
            return;
        }
      tick_rest ();
    }
}

/* The menu's code takes the stage's place, so the level behind it is drawn first. */
static void
show_menu (void)
{
  screen_clear ();
  if (level_is_resident (0))
    {
      level_load (0);
      game_start (0, 0, 0);
      view_draw ();
      actors_draw ();
    }
  unpack (at_address (cartridge.menu), &stage);
  title_show ();
}

void
engine_main (void)
{
  loader_fill_banks ();
  if (launch.mode != LAUNCH_TITLE)
    {
      screen_clear ();
      demo = at_address (cartridge.demo);
      level_load (launch.level);
      game_start (launch.level, launch.scroll, launch.altitude);
      play ();
      demo = NULL;
      launch.mode = LAUNCH_TITLE;
    }

  for (;;)
    {
      show_menu ();
      level_load (0);
      game_start (0, 0, 0);
      game_enter_level ();
      play ();
    }
}
