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

; Gives the entries' lines and colours back to the scenery. 250 T an entry, 90 a cell, 22 a line.
sprites_rub::
        ld      l, a
        ld      h, #LINKS
        ld      a, (hl)
        push    af
        inc     h
        ld      c, (hl)
        inc     h
        ld      e, (hl)
        inc     h
        ld      a, (hl)
        and     #SPRITE_WIDTH
        ld      iyl, a

        ld      a, c
        and     #0x38
        rrca                    ; a line takes four bytes of code
        ld      (rub_skip + 1), a
        ld      a, c
        and     #LINES - 1
        add     a, #PICTURES
        ld      (rub_picture + 1), a
        ld      a, c
        or      #-LINES
        and     a, iyh
        ld      (rub_top + 1), a
        ld      a, (_view_ring)
        add     a, e
        ld      l, a
        ld      a, ixh
        add     a, a
        add     a, #(RUNS + 1 - 2 * ATTRIBUTES) & 0xFF
        ld      h, a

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
        jr      nz, sprites_rub
        ret

next_entry:
        pop     af
        or      a
        ret     z

; 370 T an entry, and for each cell: 120 and 46 a line; 310 if opaque; 105 of a laser's beam.
sprites_paint::
        inc     ixl
        ld      l, a
        ld      h, #LINKS
        ld      a, (hl)
        push    af
        ld      h, #SOURCES
        ld      a, l
        set     7, l
        ld      e, (hl)
        res     7, l
        ld      d, (hl)
        inc     h
        ld      b, (hl)
        ld      l, a
        ld      h, #SPANS
        ld      c, (hl)
        ld      a, c
        or      #-LINES
        and     a, iyh
        ld      (top + 1), a
        ld      h, #SHAPES
        ld      a, (hl)
        dec     h
        ld      l, (hl)
        ld      h, a
        and     #SPRITE_WIDTH
        ld      iyl, a

        ld      a, h            ; from the end of one strip's lines to the next's
        and     #1 << SPRITE_TALL_BIT
        or      c
        rrca
        rrca
        rrca
        and     #0x0F
        bit     SPRITE_OPAQUE_BIT, h
        jr      nz, put
        bit     SPRITE_LASER_BIT, h
        jr      nz, laser
        jp      mix

laser:  ld      a, (top + 1)
        ld      d, a
1$:     ld      a, ixh
        ld      h, a
        UNDER   b
        ld      (hl), a
        ld      h, d
        ld      (hl), #LASER_PIXELS
        inc     l
        dec     iyl
        jr      nz, 1$
        jr      next_entry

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
        ld      a, c
        and     #0x38           ; a line takes eight bytes of code
        ld      (mix_skip + 1), a
        ld      b, #HALOS
mix_cell:
        ld      a, ixh
        ld      h, a
pen     = . + 7
        UNDER   #0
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
