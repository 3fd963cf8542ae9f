/* SPDX-License-Identifier: MIT */

/* All that surrounds play: the title, its demo, stories, the pause and the ending. */

#include "z80/engine.h"

#define PAUSE_ROWS 4

uint16_t high_score;
char quit_key_name[KEY_NAME_LENGTH + 1];

static uint8_t
read_fire (void)
{
  return keyboard_read () & KEY_FIRE;
}

void
show_story (void)
{
  if (launch.mode != LAUNCH_TITLE || !*level_story)
    return;
  screen_clear ();
  card_write (level_story);
  card_show (CARD_GO_ON);
  while (read_fire ())
    tick_wait ();
  while (!read_fire ())
    tick_wait ();
  screen_clear ();
}

void
show_verdict (void)
{
  if (launch.mode == LAUNCH_ATTRACT)
    return;
  music_end_game ();
  view_draw ();
  panel_draw ();
  card_show (game.mode == MODE_WON ? CARD_WON : CARD_GAME_OVER);
  if (game.score > high_score)
    {
      high_score = game.score;
      card_show (CARD_NEW_HIGH_SCORE);
    }
}

static void
wait_for_no_pause (void)
{
  while (keyboard_read_commands () & COMMAND_PAUSE)
    tick_wait ();
}

/* Gives whether the player quits. */
static bool
hold_game (void)
{
  screen_hide_rows (PAUSE_ROW, PAUSE_ROWS);
  card_show (CARD_PAUSED);
  text_print (quit_key_name);
  wait_for_no_pause ();
  for (;;)
    {
      const uint8_t commands = keyboard_read_commands ();

      if (commands & COMMAND_QUIT)
        return true;
      if (commands)
        break;
      tick_wait ();
    }
  panel_draw ();
  wait_for_no_pause ();
  return false;
}

bool
show_interrupts (void)
{
  if (launch.mode == LAUNCH_ATTRACT)
    return !input_is_following () || game.mode >= MODE_WON || keyboard_read ()
           || keyboard_read_half_row (ALL_HALF_ROWS);
  return (keyboard_read_commands () & COMMAND_PAUSE) && game.mode < MODE_WON && hold_game ();
}

/* Clears the screen, and gives whether this machine had a picture to put there. */
static bool
show_picture (uint8_t which)
{
  const Storage *place = cartridge.pictures + which;
  const uint8_t *packed;

  packed = place->home == HOME_RESIDENT ? at_address (place->address) : loader_get_picture (which);
  screen_clear ();
  if (!packed)
    return false;
  unpack (packed, screen);
  return true;
}

/* It takes the stage's place, so whatever is to be behind it must be drawn first. */
static void
open_menu (void)
{
  unpack (unpack (at_address (cartridge.menu), &stage), (void *) at_address (cartridge.menu_cards));
}

/* Gives whether the player wants to play. */
static bool
show_title (void)
{
  const bool has_picture = show_picture (PICTURE_TITLE);

  if (!has_picture && level_is_resident (0))
    {
      level_load (0);
      game_start (0, 0, AT_START);
      view_draw ();
      actors_draw ();
    }
  open_menu ();
  return title_show (has_picture);
}

static void
show_ending (void)
{
  bool has_picture;

  if (game.mode != MODE_WON)
    return;
  has_picture = show_picture (PICTURE_ENDING);
  open_menu ();
  ending_show (has_picture);
}

/* It never asks for the tape, and ends with its level. Gives whether fire cut it short. */
static bool
show_demo (void)
{
  const Attraction *demo = (const Attraction *) at_address (cartridge.attraction);

  if (!demo || loader_needs_tape (demo->level))
    return false;
  screen_clear ();
  level_load (demo->level);
  stage.level.is_last = true;
  game_start (demo->level, demo->scroll, demo->altitude);
  launch.mode = LAUNCH_ATTRACT;
  input_follow ((const uint8_t *) (demo + 1));
  play_game ();
  launch.mode = LAUNCH_TITLE;
  return read_fire ();
}

static void
start_level (void)
{
  screen_clear ();
  level_load (launch.level);
  game_start (launch.level, launch.scroll, launch.altitude);
}

void
engine_main (void)
{
  loader_fill_banks ();
  if (launch.mode != LAUNCH_TITLE)
    {
      input_follow (at_address (cartridge.demo));
      start_level ();
      play_game ();
      show_ending ();
      launch.mode = LAUNCH_TITLE;
      launch.level = 0;
    }

  for (;;)
    if (show_title () || show_demo ())
      {
        input_follow (NULL);
        start_level ();
        show_story ();
        game_enter_level ();
        play_game ();
        show_ending ();
      }
}
