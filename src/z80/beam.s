; SPDX-License-Identifier: MIT

        .module beam
        .include "common.inc"

BEAM_PIXELS = 0xEF

        .area   _DATA
_beam_y::       .ds     1
_beam_colour::  .ds     1

        .area   _CODE

; Draws a laser beam on line beam_y, or with beam_colour 0 rubs one out. It goes straight to the
; screen, and passes behind sprites.
; In: A = its first screen column, L = its length, which keeps it on the screen and is not 0.
; Clobbers A, BC, DE, HL. 130 T, and 140 a cell drawn or 210 a cell rubbed out.
_beam_paint::
        ld      b, l
        ld      e, a
        ld      a, (_beam_y)
        ld      c, a
        and     #0x38
        add     a, a
        add     a, a
        or      e
        ld      e, a
        ld      a, c
        rlca
        rlca
        and     #1
        ld      d, a            ; DE = cell
        add     a, a
        add     a, a
        add     a, a
        xor     c
        and     #0xF8
        xor     c
        add     a, #SCREEN
        ld      c, a            ; C = the high byte of the line

1$:     ld      a, d
        add     a, #OWNERS
        ld      h, a
        ld      l, e
        ld      a, (hl)
        or      a
        jr      nz, 3$

        ld      h, c
        ld      a, (_beam_colour)
        or      a
        jr      z, 4$
        ld      (hl), #BEAM_PIXELS
2$:     ld      h, #ATTRIBUTES
        bit     0, d
        jr      z, 5$
        inc     h
5$:     ld      (hl), a
3$:     inc     e
        djnz    1$
        ret

4$:     call    view_find
        ld      l, (hl)
        ld      a, c
        and     #7
        add     a, #PICTURES
        ld      h, a
        ld      a, (hl)
        ld      h, c
        ld      l, e
        ld      (hl), a
        ld      a, (_view_colour)
        jr      2$
