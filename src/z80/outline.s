; SPDX-License-Identifier: MIT

        .module outline
        .include "common.inc"

        .area   _CODE

; Draws one row of the map on two lines of the screen, with a pixel set for each solid cell.
; In: HL = the row, DE = the upper line. Clobbers A, BC, E, HL. 15,340 T.
_outline_row::
        push    de
        ld      b, h
        ld      c, l
        ld      h, #BEHAVIOURS
eight:  ld      e, #1           ; this bit comes out with the eighth cell
cell:   ld      a, (bc)
        inc     c
        ld      l, a
        ld      a, (hl)
        add     a, #-CELL_SOLID
        rl      e
        jr      nc, cell
        ex      (sp), hl
        ld      (hl), e
        inc     h
        ld      (hl), e
        dec     h
        inc     l
        ex      (sp), hl
        inc     c               ; the row ends with its page
        dec     c
        jr      nz, eight
        pop     hl
        ret
