/* SPDX-License-Identifier: MIT */

/* The engine's memory map, for the engine, the packer and, through memory.inc, the assembler.
 *
 *   SCREEN_AT     the screen
 *   ENTRIES_AT    sprite entries, over BASIC's variables
 *   COVER_AT      the level's CoverTables and Animations, as much as any level needs
 *                 its annex, likewise
 *                 free
 *                 packed levels, art and the menu, which the packer lays downwards
 *                 the modules that the game uses, likewise
 *   ENGINE_LOWEST the interrupt's vectors and the stack
 *                 the core's code and variables, as high as they fit
 *   STAGE_AT      the Stage; between games, the menu
 *   VIEW_AT       the drawing buffers
 *
 * Below FAST_AT memory is contended. A 128K's bank hides all from PAGED_AT on, which is the stage,
 * the buffers and part of the core, but never a module, the stack or the vectors. */

#pragma once

#include "z80/cartridge.h"

#define PAGE_BYTES     256L
#define WHOLE_PAGES(n) (((n) + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES)

#define SCREEN_AT     0x4000L
#define ATTRIBUTES_AT 0x5800L
#define ENTRIES_AT    0x5B00L
#define COVER_AT      (ENTRIES_AT + 4 * PAGE_BYTES)
#define FAST_AT       0x8000L
#define PAGED_AT      0xC000L
#define STAGE_AT      (VIEW_AT - WHOLE_PAGES ((long) sizeof (Stage)))
#define VIEW_AT       (HALOS_AT - 4 * PAGE_BYTES)
#define HALOS_AT      (SOURCES_AT - PAGE_BYTES)
#define SOURCES_AT    (MEMORY_END - 2 * PAGE_BYTES)
#define INCOMING_AT   (MEMORY_END - PAGE_BYTES / 2)
#define CHORES_AT     (INCOMING_AT + CAVE_ROWS)
#define SPARE_ROW_AT  (CHORES_AT + CAVE_ROWS)
#define MEMORY_END    0x10000L

/* A loader can fill memory from here. BASIC needs what is below until the game starts. */
#define LOADABLE_AT COVER_AT

/* A level from the tape or a bank lands here, ending at MEMORY_END, and is unpacked over itself. */
#define LANDING_AT (STAGE_AT + (long) offsetof (Stage, level))

/* The high byte of sprite_size, for C and the assembler. */
#define SPRITE_WIDTH      0x1F
#define SPRITE_LASER_BIT  5
#define SPRITE_TALL_BIT   6
#define SPRITE_OPAQUE_BIT 7

/* A strip of a frame takes 16 bytes if the sprite has more than 8 lines, and else 8. */
#define SPRITE_SIZE(columns, lines)                                                                \
  ((uint16_t) ((uint8_t) ((columns) | ((lines) > CELL_SIZE) << SPRITE_TALL_BIT) << 8 | (lines)))

_Static_assert(offsetof (Stage, level) % PAGE_BYTES == 0, "the map starts on a page");
_Static_assert(offsetof (Stage, level.cover) % PAGE_BYTES == 0, "and so does the cover");
