; SPDX-License-Identifier: MIT

; Filling VIEW and RUNS, which scroll.s describes. A row of pictures wraps round within its page, as
; the map's rows and VIEW's do.

        .module rows
        .include "drawing.inc"

        .area   _CODE

; Finds the pictures that come in with a column, for the pass.
; In: A = column. Clobbers A, BC, DE, HL. 470 T without a cover.
view_fetch_column::
        ld      l, a
        ld      h, #CAVE
        ld      de, #INCOMING_AT
        ld      b, #CAVE_ROWS / 4
1$:     .rept   4
        ld      a, (hl)
        ld      (de), a
        inc     h
        inc     e
        .endm
        djnz    1$
        ld      a, (_view_covered)
        or      a
        ret     z
        jp      cover_fetch_column

; In: A = row. Out: DE = the pictures that it should show. Clobbers A, BC, HL. 65 T without a cover.
_view_fetch_row::
        ld      c, a
        add     a, #CAVE
        ld      de, (_view_origin)
        ld      d, a
        ld      a, (_view_covered)
        or      a
        ret     z
        jp      cover_fetch_row

; In: A = row. Out: DE = the pictures that it shows. Clobbers A, HL. 100 T.
_view_find_row::
        call    find
        ex      de, hl
        ret

; In: A = row. Out: HL = its start in VIEW. Clobbers A. 70 T.
find:   ld      h, #RUNS + 1
        rrca
        rrca
        rrca
        srl     a
        jr      nc, 1$
        ld      h, #RUNS + 3
1$:     add     a, a
        ld      l, a
        ld      a, (view_ring)
        add     a, l
        ld      l, a
        ret

; Gives a row new pictures. In place of its runs, it links its first cell and those that change.
; In: A = row, DE = pictures. Clobbers A, BC, E, HL. 1,500 T, and 44 a change.
_view_take_row::
        call    find
        ld      a, (de)
        ld      (hl), a
        ld      c, l
        ld      b, #COLUMNS - 1
1$:     inc     e
        inc     l
        ld      a, (de)
        cp      (hl)
        jr      nz, 2$
        djnz    1$
        jr      close
2$:     ld      (hl), a
        ld      a, l
        ld      l, c
        dec     h
        ld      (hl), a
        inc     h
        ld      l, a
        ld      c, a
        djnz    1$

close:  ld      a, l
        inc     a
        ld      l, c
        dec     h
        ld      (hl), a
        ret

; In: A = row. Out: H = its page of RUNS. Clobbers A, BC, L. 1,150 T, and 44 a run.
_view_link_row::
        call    find
        ld      c, l
        ld      b, #COLUMNS - 1
1$:     ld      a, (hl)
2$:     inc     l
        cp      (hl)
        jr      nz, 3$
        djnz    2$
        jr      close
3$:     ld      a, l
        ld      l, c
        dec     h
        ld      (hl), a
        inc     h
        ld      l, a
        ld      c, a
        djnz    1$
        jr      close

; Links every cell, as if it had changed. Clobbers A, HL. 14,000 T.
_view_link_cells::
        ld      hl, #RUNS << 8
        call    1$
        ld      h, #RUNS + 2
1$:     ld      a, l
        inc     a
        ld      (hl), a
        ld      l, a
        jp      nz, 1$
        ret

; In: A = picture, DE = its lines. Out: DE = the byte after them. Clobbers A, B, HL. 320 T.
_picture_set::
        ld      l, a
        ld      h, #PICTURES
        ld      b, #LINES
1$:     ld      a, (de)
        ld      (hl), a
        inc     de
        inc     h
        djnz    1$
        ret
