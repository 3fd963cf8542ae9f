/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Small Z80 programs, in machines and snapshots. */

#pragma once

#include "machine/image.h"
#include "support/scratch.h"

/* In bank 2, so that paging never hides it. */
#define PROGRAM_STACK 0xBF00

/* Lines of assembler. They spoil A and BC. */
#define ASM_PAGE(value) " ld bc,$7FFD\n ld a," #value "\n out (c),a\n"
#define ASM_AY(number, value)                                                                      \
  " ld bc,$FFFD\n ld a," #number "\n out (c),a\n ld b,$BF\n ld a," #value "\n out (c),a\n"

/* A machine with no ROM, about to run @source from @origin. A 128K has BASIC and bank 0 paged in.
 */
KarstMachine *spectrum_new (Scratch *scratch, KarstModel model, int origin, const char *source);

/* Writes a snapshot in the format of @name's extension, and gives its full path. */
const char *spectrum_save (Scratch *scratch, KarstMachine *machine, const char *name);

/* How often the wave goes from well below 0 to well above. */
int count_rises (const int16_t *samples, size_t count);
