/* SPDX-License-Identifier: MIT */

/* Runs in the build, and prints memory.inc: what the assembly files need to know of the C headers.
 * The host lays those structures out as SDCC does. */

#include <stdio.h>

#include "rules/game.h"
#include "z80/memory.h"
#include "z80/tune.h"

static void
print (const char *name, long value)
{
  printf ("%s = 0x%lX\n", name, (unsigned long) value);
}

static void
print_page (const char *name, long address)
{
  print (name, address / PAGE_BYTES);
}

int
main (void)
{
  print_page ("SCREEN", SCREEN_AT);
  print_page ("ATTRIBUTES", ATTRIBUTES_AT);
  print_page ("LINKS", ENTRIES_AT);
  print_page ("SPANS", ENTRIES_AT + PAGE_BYTES);
  print_page ("OFFSETS", ENTRIES_AT + 2 * PAGE_BYTES);
  print_page ("SHAPES", ENTRIES_AT + 3 * PAGE_BYTES);
  print_page ("COVER_CELLS", COVER_AT + offsetof (CoverTables, cells));
  print_page ("QUADS", COVER_AT + offsetof (CoverTables, quads));
  print_page ("STAGE", STAGE_AT);
  print_page ("PICTURES", STAGE_AT + offsetof (Stage, pictures));
  print_page ("COLOURS", STAGE_AT + offsetof (Stage, picture_colours));
  print_page ("CAVE", STAGE_AT + offsetof (Stage, level));
  print_page ("BEHAVIOURS", STAGE_AT + offsetof (Stage, level.behaviours));
  print_page ("COVER", STAGE_AT + offsetof (Stage, level.cover));
  print_page ("RUNS", VIEW_AT);
  print_page ("HALOS", HALOS_AT);
  print_page ("SOURCES", SOURCES_AT);
  print ("INCOMING_AT", INCOMING_AT);
  print ("CHORES_AT", CHORES_AT);
  print ("SPARE_ROW_AT", SPARE_ROW_AT);

  print ("BEAT_BITS", BEAT_BITS);
  print ("OWN_COLOUR", OWN_COLOUR);
  print ("SPRITE_WIDTH", SPRITE_WIDTH);
  print ("SPRITE_LASER_BIT", SPRITE_LASER_BIT);
  print ("SPRITE_TALL_BIT", SPRITE_TALL_BIT);
  print ("SPRITE_OPAQUE_BIT", SPRITE_OPAQUE_BIT);
  print ("CELL_SOLID", CELL_SOLID);
  print ("CAVE_ROWS", CAVE_ROWS);
  print ("N_GUESSES", N_GUESSES);
  print ("CARDS", offsetof (Cartridge, cards));
  print ("MENU_CARDS", offsetof (Cartridge, menu_cards));
  print ("GLYPH_NUMBERS", offsetof (Cartridge, glyph_numbers));
  print ("GLYPHS", offsetof (Cartridge, glyphs));
  print ("FIRST_MENU_CARD", FIRST_MENU_CARD);
  print ("LINE_IS_HALF", LINE_IS_HALF);
  print ("LINE_HALF_OFFSET", LINE_HALF_OFFSET);
  print ("LINE_THIRD", LINE_THIRD);
  print ("CRC_POLYNOMIAL", CRC_POLYNOMIAL);
  print ("TUNE_STREAMS", TUNE_STREAMS);
  print ("TUNE_JUMP_SIZE", TUNE_JUMP_SIZE);
  print ("TUNE_MAX_DEPTH", TUNE_MAX_DEPTH);
  print ("WORD_HOLD", WORD_HOLD);
  print ("WORD_JUMP", WORD_JUMP);

  print ("N_ENEMIES_AT", STAGE_AT + offsetof (Stage, level.n_enemies));
  print ("FIRST_TYPE_AT", STAGE_AT + offsetof (Stage, level.breeds[0].type));
  print ("BREED_SIZE", sizeof (Breed));
  print ("ENEMY_SIZE", sizeof (Enemy));
  print ("GAME_ENEMIES", offsetof (Game, enemies));
  print ("GAME_CLOCK", offsetof (Game, clock));
  print ("CARTRIDGE_ENEMY_LOOKS", offsetof (Cartridge, enemy_looks));

  print ("HEADER_SIZE", sizeof (TapeHeader) - offsetof (TapeHeader, type));
  print ("HEADER_START", offsetof (TapeHeader, type));
  print ("HEADER_LENGTH", offsetof (TapeHeader, length));
  print ("HEADER_TAG", offsetof (TapeHeader, tag));
  return 0;
}
