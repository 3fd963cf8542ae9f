; SPDX-License-Identifier: MIT

; The overlay's pictures, and the pass's job in a dissolve.

        .module cover
        .include "drawing.inc"

MASK_AT         = 4             ; within the code for a line

        .area   _DATA
_dissolve_turn::        .ds     1       ; COLUMNS for the odd rows, or 0 for the even

        .area   _CODE

; In: A = a quad. Out: HL = its pictures. Clobbers A. 48 T.
        .macro  FIND_QUAD
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        ld      a, h
        add     a, #QUADS
        ld      h, a
        .endm

; Puts a column's cover over its incoming pictures.
; In: L = column. Clobbers A, BC, DE, HL. 60 T if it has none; else 600 T, and 130 a quad.
cover_fetch_column::
        ld      a, l
        srl     l
        ld      h, #COVER
        ld      b, (hl)
        inc     b
        dec     b
        ret     z
        res     0, a
        ld      l, a
        sbc     a, a
        and     #1
        ld      c, a            ; the quads' left or right half
        ld      h, #COVER_CELLS
        ld      de, #INCOMING_AT
        ld      b, #CAVE_ROWS / 2
1$:     ld      a, (hl)
        or      a
        jr      z, 2$
        push    hl
        FIND_QUAD
        ld      a, l
        or      c
        ld      l, a
        ld      a, (hl)
        ld      (de), a
        set     1, l
        inc     e
        ld      a, (hl)
        ld      (de), a
        dec     e
        pop     hl
2$:     inc     e
        inc     e
        inc     l
        bit     0, l
        jr      nz, 3$
        dec     l
        dec     l
        inc     h
3$:     djnz    1$
        ret

; In: C = row, DE = its first tile in view. Out: DE = its pictures with their cover.
; Clobbers A, BC, HL. 2,000 T, and 80 a quad.
cover_fetch_row::
        ld      a, d
        ld      (tiles + 1), a
        ld      a, c
        add     a, a
        and     #2
        ld      (quad_row + 1), a
        ld      a, c
        rrca
        ld      c, a
        and     #1
        ld      (pair + 1), a
        ld      a, c
        rrca
        and     #3
        add     a, #COVER_CELLS
        ld      c, a
        ld      l, e
        ld      a, e
        and     #1
        push    af
        res     0, l
        ld      de, #SPARE_ROW_AT
        ld      b, #COLUMNS / 2 + 1

next_pair:
        ld      h, c
        ld      a, l
pair:   or      #0
        ld      l, a
        ld      a, (hl)
        res     0, l
        or      a
        jr      nz, covered
tiles:  ld      h, #0
        .rept   2
        ld      a, (hl)
        ld      (de), a
        inc     l
        inc     e
        .endm
        djnz    next_pair
        jr      done

covered:
        push    hl
        FIND_QUAD
        ld      a, l
quad_row:
        or      #0
        ld      l, a
        ld      a, (hl)
        ld      (de), a
        inc     l
        inc     e
        ld      a, (hl)
        ld      (de), a
        inc     e
        pop     hl
        inc     l
        inc     l
        djnz    next_pair

done:   pop     af
        add     a, #SPARE_ROW_AT & 0xFF
        ld      e, a
        ret

; The job after view_take_changes. In every other row, the cells that are linked take some pixels
; of their new pictures. 60 T, and 440 a cell.
_dissolve_row::
        ld      a, (_dissolve_turn)
        xor     e
        and     #COLUMNS
        ret     nz
        ld      a, (view_ring)
        ld      (ring + 1), a
        ex      de, hl
cell:   inc     d
        ld      a, (de)
        dec     d
        ld      c, a
        ld      b, #COLOURS
colour: jr      lines
        ld      a, ixh
        ld      h, a
        ld      a, (bc)
        ld      (hl), a
lines:  ld      a, iyh
        ld      h, a
blends: .rept   LINES
        dec     b
        ld      a, (bc)
        xor     (hl)
        and     #0
        xor     (hl)
        ld      (hl), a
        dec     h
        .endm
        inc     ixl
        ld      a, (de)
        ld      e, a
ring:   sub     #0
        ld      l, a
        and     #COLUMNS - 1
        jp      nz, cell
        ex      de, hl
        ret

; In: A = the pixels to take, L = their line. Clobbers A, DE, HL. 80 T.
_dissolve_set_mask::
        ld      e, a
        ld      a, #LINES - 1
        sub     l
        add     a, a
        add     a, a
        add     a, a            ; a line takes eight bytes of code
        ld      hl, #blends + MASK_AT
        add     a, l
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     ld      (hl), e
        ret

; In: A = 1 to take the colour too, or 0. Clobbers A. 35 T.
_dissolve_set_colour::
        dec     a
        and     #lines - colour - 2
        ld      (colour + 1), a
        ret
