; SPDX-License-Identifier: MIT

; The pass's jobs that draw scenery.
;
; VIEW holds the number of the picture in each cell, a page for each half of the playfield. A cell
; lies at its screen offset plus view_ring, round the page. So a scroll moves nothing in it: the
; ring turns, and each row gains one cell, in the place of one that its neighbour loses.
;
; A scroll changes only the cells where one picture gives way to another. RUNS, the page before each
; of VIEW, links them: the first cell of each run of one picture holds the place of the next run. A
; row's first cell always starts a run, and its last run leads to the cell after the row.

        .module scroll
        .include "drawing.inc"

        .area   _DATA
view_ring::     .ds     1

        .area   _CODE

; Plans a scroll. In: A = 1 for right, or -1. Clobbers A, BC, DE, HL. 130 T, and view_fetch_column.
_view_scroll::
        ld      c, a
        ld      hl, #_view_origin
        add     a, (hl)
        ld      (hl), a
        ld      b, a
        ld      hl, #view_ring
        ld      a, (hl)
        dec     c
        jr      nz, 1$
        inc     a
        ld      (hl), a
        ld      (ring_1 + 1), a
        ld      (ring_2 + 1), a
        ld      hl, #scroll_right
        ld      a, b
        add     a, #COLUMNS - 1
        jr      2$

1$:     dec     (hl)
        ld      (old_ring_1 + 1), a
        ld      (old_ring_2 + 1), a
        ld      (old_ring_3 + 1), a
        ld      (old_ring_4 + 1), a
        ld      (old_ring_5 + 1), a
        ld      hl, #scroll_left
        ld      a, b
2$:     ld      (_view_job), hl
        jp      view_fetch_column

; In: C = picture, E = offset. Clobbers A, B, D. 219 T.
draw_cell::
        ld      b, #COLOURS
        ld      d, ixh
        DRAW_UPWARDS
        ret

; The job after view_take_row. 80 T, and 247 a cell.
_view_draw_changes::
        ld      a, e
        inc     iyl
        call    draw_starts
        dec     iyl
        ret

; Draws the first cell of each run, until one would be at offset IYL.
; In: HL = a run, A = its offset. Out: HL = the run that was not drawn, E = the last offset that was.
; Clobbers A, BC, D. 247 T a cell.
draw_starts:
        ld      b, #COLOURS
        ld      d, ixh
more_starts:
        ld      e, a
        inc     h
        ld      c, (hl)
        dec     h
        DRAW_UPWARDS
        ld      l, (hl)
        ld      a, l
starts_ring_1::
        sub     #0
        cp      a, iyl
        ret     z
        ld      e, a
        inc     h
        ld      c, (hl)
        dec     h
        DRAW_DOWNWARDS
        inc     ixl
        ld      l, (hl)
        ld      a, l
starts_ring_2::
        sub     #0
        cp      a, iyl
        jp      nz, more_starts
        ret

; The job once view_ring has gained 1. A' is the row's second run, which the row above has read in
; time. 200 T, and 247 a cell.
scroll_right:
        ex      af, af'
        cp      l
        jr      z, 1$
        ld      (hl), a
        ld      l, a
1$:
ring_1: sub     #0
        cp      a, iyl
        call    nz, draw_starts
        ld      a, (hl)
        ex      af, af'

        exx
        ld      a, (bc)
        inc     c
        exx
        inc     h
        dec     l
        ld      c, (hl)
        inc     l
        ld      (hl), a
        dec     h
        cp      c
        jr      nz, new_run
        ld      c, l            ; the last run grows
        inc     c
        ld      a, e
ring_2: add     a, #0
        ld      l, a
        ld      (hl), c
        ret

new_run:
        ld      c, a
        ld      a, l
        inc     a
        ld      (hl), a
        ld      e, iyl
        jp      draw_cell

; Draws the last cell of each run but the row's last. In a half's last row, the link of the cell that
; has left belongs to the first row by now, so any link past the end will do.
; In: HL = a run, C = the picture before it, A = the offset before it, IYL = the offset after the row.
; Out: E = the last offset drawn. Clobbers A, BC, D, L. 247 T a cell.
draw_ends:
        ld      b, #COLOURS
        ld      d, ixh
more_ends:
        ld      e, a
        DRAW_UPWARDS
        inc     h
        ld      c, (hl)
        dec     h
        ld      l, (hl)
        ld      a, l
old_ring_1:
        sub     #0
        cp      a, iyl
        ret     p
        ld      e, a
        DRAW_DOWNWARDS
        inc     ixl
        inc     h
        ld      c, (hl)
        dec     h
        ld      l, (hl)
        ld      a, l
old_ring_2:
        sub     #0
        cp      a, iyl
        jp      m, more_ends
        ret

; The job once view_ring has lost 1. 220 T, and 247 a cell.
scroll_left:
        exx
        ld      a, (bc)
        inc     c
        exx
        inc     h
        ld      (hl), a
        inc     l
        ld      c, (hl)
        dec     h
        cp      c
        ld      c, a
        ld      a, l
        jr      nz, 1$
        ld      a, (hl)         ; the first run grows
1$:     dec     l
        ld      (hl), a
        ld      l, a

        dec     e
        inc     iyl
old_ring_3:
        sub     #0
        cp      a, iyl
        call    m, draw_ends
        dec     iyl

        ld      a, e            ; the last run now ends a cell sooner, unless it has gone
        cp      a, iyl
        ret     z
old_ring_4:
        add     a, #0
        ld      l, a
        ld      a, iyl
old_ring_5:
        add     a, #0
        ld      (hl), a
        ret
