; SPDX-License-Identifier: MIT

; The overlay's pictures.

        .module cover
        .include "common.inc"

        .area   _DATA
_blend_mask::           .ds     8
_blend_cover::          .ds     1

        .area   _CODE

; Puts the pictures of a column's cover over those in view_incoming.
; In: A = column. Clobbers A, BC, DE, HL. 500 T, and 125 a covered cell.
_view_fetch_cover::
        ld      c, a
        and     #0xFE
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        ld      a, h
        add     a, #COVER_CELLS
        ld      h, a
        ld      de, #_view_incoming
        ld      b, #8
1$:     ld      a, (hl)
        or      a
        jr      z, 2$
        push    hl
        ld      l, a
        ld      h, #0
        ld      a, c
        rra                     ; the quad's left or right half
        adc     hl, hl
        add     hl, hl
        ld      a, h
        add     a, #QUADS
        ld      h, a
        ld      a, (hl)
        ld      (de), a
        inc     l
        inc     de
        ld      a, (hl)
        ld      (de), a
        dec     de
        pop     hl
2$:     inc     l
        inc     de
        inc     de
        djnz    1$
        ret

; Draws picture blend_cover where blend_mask is set, and a tile elsewhere.
; In: A = tile, DE = cell. Clobbers A, BC, D, HL, IY. 830 T.
_view_blend::
        ld      l, a
        call    view_locate
        ret     nz
        ld      h, #PICTURES
        ld      a, (_blend_cover)
        ld      c, a
        ld      iy, #_blend_mask
1$:     ld      b, h
        ld      a, (bc)
        xor     (hl)
        and     0 (iy)
        xor     (hl)
        ld      (de), a
        inc     iy
        inc     h
        inc     d
        ld      a, d
        and     #7
        jr      nz, 1$
        ret
