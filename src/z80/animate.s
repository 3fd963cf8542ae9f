; SPDX-License-Identifier: MIT

; Redrawing animated tiles in the pass.

        .module animate
        .include "drawing.inc"

        .area   _DATA
_animated_tiles::       .ds     2       ; the level's Animations.is_animated

        .area   _CODE

; In: as for a job. Clobbers A, BC, DE, L. 100 T a run, and 260 an animated cell.
animation_draw_row::
1$:     inc     h
        ld      c, (hl)
        dec     h
        ld      b, #0
        ex      de, hl
        ld      a, l
        ld      hl, (_animated_tiles)
        add     hl, bc
        bit     0, (hl)
        ld      l, a
        ex      de, hl
        ld      a, (hl)
        jr      nz, 3$
        sub     l
        add     a, e
        ld      e, a
2$:     ld      l, (hl)
        ld      a, e
        and     #COLUMNS - 1
        jp      nz, 1$
        ret

3$:     push    hl
        sub     l
        ld      l, a
        srl     a
        add     a, ixl
        ld      ixl, a
4$:     call    draw_cell
        inc     e
        dec     l
        jr      nz, 4$
        pop     hl
        jr      2$
