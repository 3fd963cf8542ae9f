/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/memory.h"

#include <glib.h>

static const int banks_in_order[KARST_RAM_BANKS] = { 5, 2, 0, 1, 3, 4, 6, 7 };

KarstLocation
karst_bank_location (int bank)
{
  KarstLocation location = KARST_RAM_START;

  for (int i = 0; i < KARST_RAM_BANKS && banks_in_order[i] != bank; i++)
    location += KARST_BANK_SIZE;
  return location;
}

KarstLocation
karst_location (int bank, uint16_t address)
{
  return address < KARST_PAGED_START ? address
                                     : karst_bank_location (bank) + address % KARST_BANK_SIZE;
}

int
karst_location_bank (KarstLocation location)
{
  return karst_location_is_ram (location)
             ? banks_in_order[(location - KARST_RAM_START) / KARST_BANK_SIZE]
             : KARST_NO_BANK;
}

uint16_t
karst_location_address (KarstLocation location)
{
  if (location < KARST_MEMORY_SIZE)
    return location;
  return (karst_location_is_ram (location) ? KARST_PAGED_START : 0) + location % KARST_BANK_SIZE;
}

static bool
is_in_extra_bank (KarstLocation location)
{
  return location >= KARST_MEMORY_SIZE && karst_location_is_ram (location);
}

KarstLocation
karst_location_beside (KarstLocation neighbour, uint16_t address)
{
  return is_in_extra_bank (neighbour) ? karst_location (karst_location_bank (neighbour), address)
                                      : address;
}

char *
karst_location_print (KarstLocation location)
{
  const uint16_t address = karst_location_address (location);

  return is_in_extra_bank (location)
             ? g_strdup_printf ("%d:$%04X", karst_location_bank (location), address)
             : g_strdup_printf ("$%04X", address);
}
