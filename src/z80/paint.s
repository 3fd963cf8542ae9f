; SPDX-License-Identifier: MIT

; The sprites' part of the pass: a row's entries, which sprite.s describes, go straight to the
; screen. Each routine takes A = the first entry, and clobbers A, BC, DE, HL and IYL.

        .module paint
        .include "drawing.inc"

LASER_PIXELS    = 0xEF

; Out: A = the attribute at HL under PEN. Any paper but black keeps its brightness. Clobbers C.
        .macro  UNDER PEN, ?black
        ld      a, (hl)
        and     #PAPER | BRIGHT
        ld      c, a
        and     #PAPER
        ld      a, PEN
        jr      z, black
        and     #INK
        or      c
black:
        .endm

        .area   _CODE

; Gives the entries' lines and colours back to the scenery. 215 T an entry, 90 a cell, 22 a line.
sprites_rub::
        inc     ixl
        ld      l, a
        ld      h, #LINKS
        ld      a, (hl)
        push    af
        inc     h
        ld      b, (hl)
        inc     h
        ld      e, (hl)
        inc     h
        ld      a, (hl)
        and     #SPRITE_WIDTH
        ld      iyl, a
        ld      a, e
rub_ring::
        add     a, #0
        ld      l, a
rub_view::
        ld      h, #0

        ld      a, b
        and     #0x38
        rrca                    ; a line takes four bytes of code
        ld      (rub_skip + 1), a
        ld      a, b
        or      #-LINES
        ld      d, a
        and     a, iyh
        ld      (rub_top + 1), a
        ld      a, d
        add     a, #PICTURES + LINES
        ld      (rub_picture + 1), a

rub_cell:
        ld      c, (hl)
        ld      b, #COLOURS
        ld      d, ixh
        ld      a, (bc)
        ld      (de), a
rub_picture:
        ld      b, #0
rub_top:
        ld      d, #0
rub_skip:
        jr      .
        .rept   LINES - 1
        ld      a, (bc)
        ld      (de), a
        inc     b
        inc     d
        .endm
        ld      a, (bc)
        ld      (de), a
        inc     e
        inc     l
        dec     iyl
        jp      nz, rub_cell
        pop     af
        or      a
        jp      nz, sprites_rub
        ret

; 250 T for an entry of one cell, or else 330; and for each cell: 100 T and 46 a line, or 310 if it
; is opaque, or 105 of a laser's beam.
next_entry:
        pop     af
        or      a
        ret     z
sprites_paint::
        inc     ixl
        ld      l, a
        ld      h, #LINKS
        ld      a, (hl)
        push    af
        inc     h
        ld      c, (hl)
        inc     h
        ld      b, (hl)
        inc     h
        ld      a, (hl)
        ld      h, #SOURCES
        set     7, l
        ld      e, (hl)
        res     7, l
        ld      d, (hl)
        inc     h
        ld      h, (hl)
        ld      l, b
        ld      b, h            ; the pen
        ld      h, a            ; the shape
        and     #SPRITE_WIDTH
        ld      iyl, a
        ld      a, c
        or      #-LINES
        and     a, iyh
        ld      (top + 1), a
        ld      a, c
        and     #0x38           ; a line takes eight bytes of code
        ld      (mix_skip + 1), a
        dec     h
        jr      nz, not_single
        ld      a, ixh
        ld      h, a
        UNDER   b
        ld      b, #HALOS
        jp      mix_lines

not_single:
        inc     h
        bit     SPRITE_TALL_BIT, h
        jr      z, 1$
        add     a, #LINES << 3
1$:     rrca                    ; from the end of one strip's lines to the next's
        rrca
        rrca
        bit     SPRITE_OPAQUE_BIT, h
        jr      nz, put
        bit     SPRITE_LASER_BIT, h
        jp      z, mix

        ld      a, (top + 1)
        ld      d, a
        ld      e, ixh
2$:     ld      h, e
        UNDER   b
        ld      (hl), a
        ld      h, d
        ld      (hl), #LASER_PIXELS
        inc     l
        dec     iyl
        jp      nz, 2$
        jp      next_entry

put:    ld      (put_gap + 1), a
put_cell:
        ld      a, ixh
        ld      h, a
        ld      a, b
        xor     #OWN_COLOUR
        jp      p, 1$
        UNDER   b
1$:     ld      (hl), a
        ld      a, (top + 1)
        ld      h, a
        .rept   LINES
        ld      a, (de)
        ld      (hl), a
        inc     de
        inc     h
        .endm
        dec     iyl
        jp      z, next_entry
        inc     l
        ld      a, e
put_gap:
        add     a, #0
        ld      e, a
        jr      nc, put_cell
        inc     d
        jr      put_cell

; A pixel is cleared to each side of the sprite's own.
mix:    ld      (mix_gap + 1), a
        ld      a, b
        ld      (pen), a
        ld      b, #HALOS
mix_cell:
        ld      a, ixh
        ld      h, a
pen     = . + 7
        UNDER   #0
mix_lines:
        ld      (hl), a
top:    ld      h, #0
mix_skip:
        jr      .
        .rept   LINES
        ld      a, (de)
        ld      c, a
        ld      a, (bc)
        and     (hl)
        or      c
        ld      (hl), a
        inc     de
        inc     h
        .endm
        dec     iyl
        jp      z, next_entry
        inc     l
        ld      a, e
mix_gap:
        add     a, #0
        ld      e, a
        jr      nc, mix_cell
        inc     d
        jr      mix_cell
