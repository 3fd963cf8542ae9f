/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/programs.h"

const char original_scroll[] = " ld hl,$4001\n ld de,$4000\n ld a,128\n"
                               "line: ld bc,31\n ldir\n inc hl\n inc de\n dec a\n jr nz,line\n"
                               " ld hl,$5801\n ld de,$5800\n ld bc,511\n ldir\n"
                               " ld de,$401F\n ld c,16\n"
                               "tile: ld hl,$B0F4\n ld b,8\n push de\n"
                               "byte: ld a,(hl)\n ld (de),a\n inc hl\n inc d\n djnz byte\n"
                               " pop de\n ld a,e\n add a,32\n ld e,a\n jr nc,next\n ld d,$48\n"
                               "next: dec c\n jr nz,tile\n";
