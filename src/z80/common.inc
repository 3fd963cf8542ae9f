; SPDX-License-Identifier: MIT

; What the assembly files share. build-aux/print-memory.c writes memory.inc, from memory.h.

        .include "memory.inc"

ULA             = 0xFE
KEMPSTON        = 0x1F

; Copies picture C to the cell whose top line is at DE. Clobbers A, B, D. 175 T.
        .macro  DRAW_PICTURE
        ld      b, #PICTURES
        .rept   7
        ld      a, (bc)
        ld      (de), a
        inc     b
        inc     d
        .endm
        ld      a, (bc)
        ld      (de), a
        .endm
