/* SPDX-License-Identifier: MIT */

/* Fills a 128K's banks, and fetches a level from them or from the tape. */

#include "z80/engine.h"

#define N_BANKS    8
#define STOP_TICKS 40

#define MAX_LEVEL_FILE   ((uint16_t) (MEMORY_END - LANDING_AT))
#define MAX_BANK_FILE    ((uint16_t) (MEMORY_END - PAGED_AT))
#define MAX_PICTURE_FILE ((uint16_t) (MEMORY_END - STAGE_AT))

static uint8_t last_file; /* that the tape has passed */
static bool is_prompting;

static void
prompt (uint8_t card)
{
  is_prompting = true;
  screen_hide_rows (PROMPT_ROW, PROMPT_ROWS);
  card_show (card);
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
          prompt (CARD_WRONG_TAPE);
          continue;
        }

      const uint8_t found = tape_header.tag - cartridge.stamp;

      if (found != TITLE_FILE)
        last_file = found;
      if (found == file)
        return;
      if (found != TITLE_FILE)
        prompt (found > file ? CARD_REWIND_TAPE : CARD_SEARCHING);
    }
}

/* Tries for as long as it takes. While all goes well, the loading screen is left alone. */
static void
load (uint8_t file, uint16_t limit)
{
  for (;;)
    {
      seek (file);
      if (is_prompting)
        prompt (CARD_LOADING);
      if (tape_header.length <= limit
          && tape_read_file (file < FIRST_LEVEL_FILE ? file : HOME_RESIDENT))
        return;
      prompt (CARD_TAPE_ERROR);
    }
}

static void
ask_to_stop (void)
{
  prompt (CARD_STOP_TAPE);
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
          load (bank, MAX_BANK_FILE);
      launch.empty_banks = 0;
    }
  else if (launch.empty_banks && cartridge.is_by_level && launch.mode == LAUNCH_TITLE)
    {
      if (cartridge.title_is_next)
        load (TITLE_FILE, MAX_PICTURE_FILE);
      ask_to_stop (); /* or the levels would run past during the title */
    }
}

static const uint8_t *
ask_for_file (uint8_t file, uint16_t limit)
{
  music_stop (); /* the ROM's loader keeps the interrupt from it */
  prompt (last_file >= file ? CARD_REWIND_TAPE : CARD_START_TAPE);
  load (file, limit);
  ask_to_stop ();
  return at_address (-tape_header.length);
}

static const uint8_t *
load_level (uint8_t level)
{
  screen_clear ();
  card_show (CARD_LEVEL);
  text_number (level + 1, 2);
  return ask_for_file (FIRST_LEVEL_FILE + level, MAX_LEVEL_FILE);
}

static bool
is_in_bank (uint8_t home)
{
  return home != HOME_TAPE && !launch.empty_banks;
}

bool
loader_needs_tape (uint8_t level)
{
  return !level_is_resident (level) && !is_in_bank (level_find (level)->level_home);
}

/* A title from the tape lasts until the first level takes its place. Only a player who has had to
 * load levels is asked to load the ending, which follows them. */
const uint8_t *
loader_get_picture (uint8_t which)
{
  const Storage *place = cartridge.pictures + which;

  if (is_in_bank (place->home))
    return bank_fetch (place->home, place->address);
  if (cartridge.title_is_next)
    {
      cartridge.title_is_next = false;
      return at_address (-tape_header.length);
    }
  if (which != PICTURE_ENDING || last_file < FIRST_LEVEL_FILE)
    return NULL;
  screen_clear ();
  return ask_for_file (ENDING_FILE, MAX_PICTURE_FILE);
}

void
loader_fetch (uint8_t level)
{
  const Whereabouts *where = level_find (level);

  if (!is_in_bank (where->level_home))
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
