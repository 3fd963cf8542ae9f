/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A machine's memory is one array of 16K pages, and paging never moves a byte of it:
 *
 *   BASIC ROM | bank 5 | bank 2 | bank 0 | banks 1, 3, 4, 6, 7 | the 128K's editor ROM
 *
 * An index into that is a location. The first 64K are what a 48K has, so there a location is simply
 * an address. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#define KARST_BANK_SIZE 0x4000
#define KARST_RAM_BANKS 8

/* Addresses. */
#define KARST_ROM_SIZE    0x4000
#define KARST_RAM_START   0x4000
#define KARST_RAM_SIZE    0xC000
#define KARST_PAGED_START 0xC000
#define KARST_MEMORY_SIZE 0x10000

/* Locations. */
#define KARST_BASIC_ROM   0
#define KARST_EDITOR_ROM  (KARST_RAM_START + KARST_RAM_BANKS * KARST_BANK_SIZE)
#define KARST_N_LOCATIONS (KARST_EDITOR_ROM + KARST_ROM_SIZE)

/* The bits of the paging port, $7FFD. */
#define KARST_PAGING_BANK   0x07
#define KARST_PAGING_SHADOW 0x08 /* show bank 7 in place of bank 5 */
#define KARST_PAGING_BASIC  0x10 /* and not the editor ROM */
#define KARST_PAGING_LOCK   0x20

#define KARST_SCREEN_BANK 5
#define KARST_SHADOW_BANK 7
#define KARST_NO_BANK     (-1)

typedef int32_t KarstLocation;

/* Where @bank starts. */
KarstLocation karst_bank_location (int bank);

/* What @address reaches while @bank is at $C000, and BASIC at 0. */
KarstLocation karst_location (int bank, uint16_t address);

/* KARST_NO_BANK for a ROM. */
int karst_location_bank (KarstLocation location);

/* The address that reaches @location once it is paged in. */
uint16_t karst_location_address (KarstLocation location);

/* What @address reaches while @neighbour is paged in: the way to follow a pointer, or to step on.
 */
KarstLocation karst_location_beside (KarstLocation neighbour, uint16_t address);

/* As in "$8000", or "3:$C000" in a bank that a 48K lacks. */
char *karst_location_print (KarstLocation location);

static inline bool
karst_location_is_ram (KarstLocation location)
{
  return location >= KARST_RAM_START && location < KARST_EDITOR_ROM;
}
