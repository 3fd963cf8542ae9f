/* SPDX-License-Identifier: MIT */

/* Fills a 128K's banks, and fetches a level from them or from the tape. */

#include <string.h>

#include "z80/engine.h"

#define LEVEL_ROW  10
#define PROMPT_ROW 12
#define N_BANKS    8
#define STOP_TICKS 40

#define MAX_LEVEL_FILE ((uint16_t) (MEMORY_END - LANDING_AT))
#define MAX_BANK_FILE  ((uint16_t) (MEMORY_END - PAGED_AT))

static const char rewind_prompt[] = "REWIND THE TAPE";

static uint8_t last_file; /* that the tape has passed */
static bool is_prompting;

static void
prompt (const char *text)
{
  is_prompting = true;
  memset (attributes + CELL_AT (0, PROMPT_ROW), 0, SCREEN_COLUMNS);
  text_colour = BRIGHT | YELLOW;
  text_centre (PROMPT_ROW, text);
}

/* Reads headers until one is that of @file. */
static void
seek (uint8_t file)
{
  for (;;)
    {
      if (!tape_read_header () || tape_header.type != FILE_TYPE_CODE
          || tape_header.tag == USUAL_TAG)
        continue;
      if ((uint16_t) (tape_header.tag - cartridge.stamp) >= MAX_FILES)
        {
          prompt ("WRONG TAPE");
          continue;
        }

      last_file = tape_header.tag - cartridge.stamp;
      if (last_file == file)
        return;
      prompt (last_file > file ? rewind_prompt : "SEARCHING");
    }
}

/* Tries for as long as it takes. While all goes well, the loading screen is left alone. */
static void
load (uint8_t file)
{
  const bool is_bank = file < FIRST_LEVEL_FILE;

  for (;;)
    {
      seek (file);
      if (is_prompting)
        prompt ("LOADING");
      if (tape_header.length <= (is_bank ? MAX_BANK_FILE : MAX_LEVEL_FILE)
          && tape_read_file (is_bank ? file : HOME_RESIDENT))
        return;
      prompt ("TAPE ERROR: REWIND THE TAPE");
    }
}

static void
ask_to_stop (void)
{
  prompt ("STOP THE TAPE");
  for (uint8_t i = 0; i < STOP_TICKS; i++)
    tick_wait ();
}

void
loader_fill_banks (void)
{
  if (launch.empty_banks && banks_exist ())
    {
      for (uint8_t bank = 0; bank < N_BANKS; bank++)
        if (launch.empty_banks >> bank & 1)
          load (bank);
      launch.empty_banks = 0;
    }
  else if (launch.empty_banks && cartridge.is_by_level && launch.mode == LAUNCH_TITLE)
    ask_to_stop (); /* or the levels would run past during the title */
}

static const uint8_t *
load_level (uint8_t level)
{
  const uint8_t file = FIRST_LEVEL_FILE + level;

  music_stop (); /* the ROM's loader keeps the interrupt from it */
  screen_clear ();
  text_colour = BRIGHT | WHITE;
  text_cell = CELL_AT (12, LEVEL_ROW);
  text_print ("LEVEL ");
  text_number (level + 1, 2);
  prompt (last_file >= file ? rewind_prompt : "START THE TAPE");
  load (file);
  ask_to_stop ();
  return at_address (-tape_header.length);
}

void
loader_fetch (uint8_t level)
{
  const Whereabouts *where = level_find (level);

  if (where->level_home == HOME_TAPE || launch.empty_banks)
    {
      const uint8_t *file = launch.delivered ? at_address (launch.delivered) : load_level (level);

      launch.delivered = 0;
      level_unpack (unpack (file, stage.pictures));
      return;
    }

  unpack (where->tiles_home == HOME_RESIDENT ? at_address (where->tiles)
                                             : bank_fetch (where->tiles_home, where->tiles),
          stage.pictures);
  level_unpack (bank_fetch (where->level_home, where->level));
}
