; SPDX-License-Identifier: MIT

; The overlay's pictures, and the pass's job in a dissolve.

        .module cover
        .include "drawing.inc"

N_SLOTS         = 4             ; the most lines that a step of a dissolve changes
SLOT_SIZE       = 10

        .area   _DATA
_dissolve_masks::       .ds     LINES + 1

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

; The job after view_take_row: in each cell that is linked, the bits in dissolve_masks become those
; of its new picture. 90 T, and 262 a cell.
_dissolve_row::
        ld      a, e
        or      a
        call    z, aim
        ex      de, hl
        push    ix
cell:   inc     d
        ld      a, (de)
        dec     d
        ld      c, a
slots:  .rept   N_SLOTS
        ld      b, #0
        ld      h, #0
        ld      a, (bc)
        xor     (hl)
        and     #0
        xor     (hl)
        ld      (hl), a
        .endm
        inc     ixl
        ld      a, (de)
        ld      e, a
ring:   sub     #0
        ld      l, a
        and     #COLUMNS - 1
        jp      nz, cell

        ex      de, hl
        pop     bc
        ld      a, ixl          ; a credit is two cells
        sub     c
        srl     a
        add     a, c
        ld      ixl, a
        ret

; Gives each line that has a mask a slot in the loop, for this half of the playfield. A spare slot
; does the top line with a mask of 0. Clobbers A, BC. 1,100 T.
aim:    push    de
        push    hl
        ld      a, (_view_ring)
        ld      (ring + 1), a
        ld      hl, #slots + 1
        ld      de, #_dissolve_masks
        ld      bc, #N_SLOTS << 8       ; the slots left, and the line
1$:     ld      a, (de)
        or      a
        call    nz, fill_slot
        inc     de
        inc     c
        ld      a, c
        cp      #LINES + 1
        jr      nz, 1$

        xor     a
        ld      c, a
        inc     b
        jr      3$
2$:     xor     a
        inc     b
        call    fill_slot
3$:     djnz    2$
        pop     hl
        pop     de
        ret

; In: A = mask, B = the slots left, C = line, or LINES for the colour, HL = a slot's first operand.
; Out: B and HL for the next slot. Clobbers A.
fill_slot:
        push    de
        push    af
        ld      a, c
        add     a, #PICTURES
        ld      (hl), a
        inc     hl
        inc     hl
        cp      #COLOURS
        ld      a, ixh
        jr      z, 1$
        ld      a, c
        or      #-LINES
        and     a, iyh
1$:     ld      (hl), a
        ld      de, #4
        add     hl, de
        pop     af
        ld      (hl), a
        ld      e, #SLOT_SIZE - 6
        add     hl, de
        pop     de
        dec     b
        ret
