; SPDX-License-Identifier: MIT

; What the files of the pass share. pass.s says what the registers hold.

        .include "common.inc"

; Every Z80 can use the halves of IX and IY, but the assembler knows them only as the eZ80's.
        .ez80

COLUMNS         = 32
LINES           = 8             ; in a cell
INK             = 0x07
PAPER           = 0x38
BRIGHT          = 0x40

; Each copies picture C to cell E in 194 T, and leaves B and D as the other needs them.
; In: B = COLOURS, D = IXH. Clobbers A.
        .macro  DRAW_UPWARDS
        ld      a, (bc)
        ld      (de), a
        dec     b
        ld      d, iyh
        .rept   LINES - 1
        ld      a, (bc)
        ld      (de), a
        dec     b
        dec     d
        .endm
        ld      a, (bc)
        ld      (de), a
        .endm

        .macro  DRAW_DOWNWARDS
        .rept   LINES - 1
        ld      a, (bc)
        ld      (de), a
        inc     b
        inc     d
        .endm
        ld      a, (bc)
        ld      (de), a
        inc     b
        ld      d, ixh
        ld      a, (bc)
        ld      (de), a
        .endm
