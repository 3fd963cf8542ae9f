; SPDX-License-Identifier: MIT

; Sprites are composed into whole cells off the screen, and each cell is then copied once, so
; nothing flickers.
;
; Each cell that a sprite touches has an entry, whose number is in OWNERS. By that number, the entry
; pages hold the low byte of its cell; its colour, with bit 7 set in the lower half; and the address
; of its 8 bytes. Ticks take turns to use entries 1-127 and 129-255, so that what the last tick
; owned and this one does not can be given back to the scenery.

        .module sprite
        .include "common.inc"

        .area   _DATA
_sprite_y::             .ds     1
_sprite_height::        .ds     1
_sprite_colour::        .ds     1
_sprite_hiding::        .ds     1       ; leave out the cells that the overlay covers
_shift_pixels::         .ds     1
_shifted::              .ds     48
generation:             .ds     1       ; 0 or $80
last_entry:             .ds     1
old_last_entry:         .ds     1
last_urgent:            .ds     1
urgent_due:             .ds     1
next_buffer:            .ds     2

        .area   _CODE

; Forgets all sprites. Clobbers A, BC, DE, HL. 10,800 T.
_sprites_reset::
        xor     a
        ld      (urgent_due), a
        ld      (generation), a
        ld      (last_entry), a
        ld      hl, #OWNERS << 8
        ld      bc, #511
        jp      fill

; Starts a tick's sprites, once the last tick's are all on the screen. Clobbers A, HL. 140 T.
await:  halt
_sprites_begin::
        ld      a, (urgent_due)
        or      a
        jr      nz, await
        ld      a, (last_entry)
        ld      (old_last_entry), a
        ld      hl, #generation
        ld      a, (hl)
        xor     #0x80
        ld      (hl), a
        ld      (last_entry), a
        ld      hl, #BUFFERS << 8
        ld      (next_buffer), hl
        ; and on

; The cells claimed so far are the player's, and will be drawn by the next interrupt.
; Clobbers A. 36 T.
_sprites_mark_urgent::
        ld      a, (last_entry)
        ld      (last_urgent), a
        ret

; In: A = a screen column. Out: BC = the cell there that has line sprite_y. Clobbers A. 60 T.
first_cell:
        ld      c, a
        ld      a, (_sprite_y)
        and     #0x78
        add     a, a
        add     a, a
        ld      b, #0
        rl      b
        or      c
        ld      c, a
        ret

; In: BC = a cell. Out: BC = the cell below; carry while that is in the playfield. Clobbers A. 47 T.
next_cell:
        ld      a, c
        add     a, #32
        ld      c, a
        jr      nc, 1$
        inc     b
1$:     ld      a, b
        cp      #2
        ret

; Finds or makes a cell's entry, and gives it sprite_colour.
; In: BC = cell. Out: carry if the cell is hidden or the entries have run out; else HL = the low
; byte of its source, whose high byte is 0 in a new entry. Clobbers A. 215 T, 120 more when hiding.
claim:  ld      a, (_sprite_hiding)
        or      a
        call    nz, is_covered
        ret     c
        ld      a, b
        add     a, #OWNERS
        ld      h, a
        ld      l, c
        ld      a, (generation)
        xor     (hl)
        dec     a
        cp      #127
        ld      a, (hl)
        jr      c, 1$

        ld      a, (last_entry)
        inc     a
        add     a, a
        scf
        ret     z
        ld      a, (last_entry)
        inc     a
        ld      (last_entry), a
        ld      (hl), a
        ld      l, a
        ld      h, #ENTRY_CELLS
        ld      (hl), c
        ld      h, #ENTRY_SOURCES + 1
        ld      (hl), #0

1$:     ld      l, a
        ld      h, #ENTRY_COLOURS
        ld      a, (_sprite_colour)
        ld      (hl), a
        bit     0, b
        jr      z, 2$
        set     7, (hl)
2$:     inc     h
        or      a
        ret

; In: BC = cell. Out: carry if the overlay covers it. Clobbers A, HL. 120 T.
is_covered:
        ld      a, c
        and     #31
        ld      hl, #_view_origin
        add     a, (hl)
        srl     a
        ld      l, a
        ld      h, #COVER
        ld      a, (hl)
        bit     0, b
        jr      z, 1$
        rrca
        rrca
        rrca
        rrca
1$:     bit     7, c
        jr      z, 2$
        rrca
        rrca
2$:     bit     6, c
        jr      z, 3$
        rrca
3$:     rrca
        ret

; Shows a strip in place of the scenery. sprite_y and sprite_height are multiples of 8.
; In: A = screen column, DE = strip. Clobbers A, BC, DE, HL. 100 T, and 390 a cell.
_sprite_put::
        cp      #32
        ret     nc
        call    first_cell
        call    put_cell
        ld      a, (_sprite_height)
        cp      #8
        ret     z
        ld      hl, #8
        add     hl, de
        ex      de, hl
        call    next_cell
        ret     nc
put_cell:
        call    claim
        ret     c
        ld      (hl), e
        inc     h
        ld      (hl), d
        ret

; Finds or makes a cell's buffer, filled with what lies under it. No tick can need more than 60.
; In: BC = cell. Out: HL = the buffer, or carry if there is none. Clobbers A. 260 T, 370 more to fill.
buffer: call    claim
        ret     c
        push    de
        ld      e, (hl)
        inc     h
        ld      a, (hl)
        ld      d, a
        cp      #BUFFERS
        jr      nc, 3$

        push    bc
        push    de
        ld      de, (next_buffer)
        ld      (hl), d
        dec     h
        ld      (hl), e
        ld      hl, #8
        add     hl, de
        ld      (next_buffer), hl
        pop     hl
        push    de
        inc     h
        dec     h
        jr      z, 1$
        ld      bc, #8
        ldir
        jr      2$

1$:     ld      a, (_view_origin)
        add     a, c
        ld      l, a
        ld      a, b
        add     a, #VIEW
        ld      h, a
        ld      l, (hl)
        ld      h, #PICTURES
        .rept   8
        ld      a, (hl)
        ld      (de), a
        inc     h
        inc     e
        .endm
2$:     pop     de
        pop     bc
3$:     ex      de, hl
        pop     de
        or      a
        ret

; Draws a strip over what is there, with a pixel cleared to each side of its own. With DE = 0 it
; only claims the cells.
; In: A = screen column, DE = strip. Clobbers A, BC, DE, HL, IY. 130 T, 800 a cell, 90 a line.
_sprite_mix::
        cp      #32
        ret     nc
        call    first_cell
        ld      hl, (_sprite_y) ; and sprite_height
        ld      a, l
        and     #7
        ld      l, a

1$:     ld      a, #8           ; L = the first line in this cell, H = the lines left
        sub     l
        cp      h
        jr      c, 2$
        ld      a, h
2$:     push    hl
        push    bc
        push    af
        push    hl
        call    buffer
        pop     bc
        jr      c, 4$
        ld      a, l
        add     a, c
        ld      l, a
        pop     af
        push    af
        inc     d
        dec     d
        jr      z, 5$
        ld      b, a
3$:     ld      a, (de)
        ld      c, a
        srl     a
        or      c
        sla     c
        or      c
        cpl
        and     (hl)
        ex      de, hl
        or      (hl)
        ex      de, hl
        ld      (hl), a
        inc     de
        inc     l
        djnz    3$
        jr      5$

4$:     pop     af              ; pass over the hidden lines
        push    af
        add     a, e
        ld      e, a
        jr      nc, 5$
        inc     d
5$:     pop     af
        pop     bc
        pop     hl
        neg
        add     a, h
        ret     z
        ld      h, a
        ld      l, #0
        call    next_cell
        jr      c, 1$
        ret

; Moves two strips of sprite_height lines right by shift_pixels, into the three of "shifted".
; In: HL = left strip, DE = right strip. Clobbers A, BC, DE, HL, IY. A line takes 190 T, and 28 more
; for each pixel.
_sprite_shift::
        ld      iy, #_shifted
        ld      a, (_sprite_height)
        ld      c, a
1$:     push    hl
        ld      h, (hl)
        ld      a, (de)
        ld      l, a
        ld      a, (_shift_pixels)
        cpl
        add     a, #9
        ld      b, a            ; right by n is left by 8 - n
        xor     a
2$:     add     hl, hl
        rla
        djnz    2$
        ld      0 (iy), a
        ld      16 (iy), h
        ld      32 (iy), l
        pop     hl
        inc     hl
        inc     de
        inc     iy
        dec     c
        jr      nz, 1$
        ret

; Copies the entries after L, up to and including A, to the screen. Clobbers A, BC, DE, HL.
; 330 T a cell.
show:   cp      l
        ret     z
        push    af
        inc     l
        ld      h, #ENTRY_CELLS
        ld      e, (hl)
        inc     h
        ld      a, (hl)
        ld      d, #ATTRIBUTES
        ld      b, #SCREEN
        or      a
        jp      p, 1$
        and     #0x7F
        inc     d
        ld      b, #SCREEN + 8
1$:     ld      (de), a
        ld      d, b
        inc     h
        ld      c, (hl)
        inc     h
        ld      b, (hl)
        .rept   7
        ld      a, (bc)
        ld      (de), a
        inc     bc
        inc     d
        .endm
        ld      a, (bc)
        ld      (de), a
        pop     af
        jr      show

; For the interrupt. Clobbers A, BC, DE, HL. 32 T when nothing is due.
sprites_show_urgent::
        ld      hl, #urgent_due
        ld      a, (hl)
        or      a
        ret     z
        ld      (hl), #0
        ld      a, (generation)
        ld      l, a
        ld      a, (last_urgent)
        jr      show

; Draws this tick's cells, and gives the last tick's others back to the scenery.
; Clobbers A, BC, DE, HL. 330 T a cell drawn; 95 a cell kept, and 400 a cell given back.
_sprites_show::
        ld      a, #1
        ld      (urgent_due), a
        ld      a, (last_urgent)
        ld      l, a
        ld      a, (last_entry)
        call    show

        ld      a, (old_last_entry)
        ld      l, a
        inc     l
1$:     dec     l
        ld      a, l
        add     a, a
        ret     z
        ld      h, #ENTRY_CELLS
        ld      e, (hl)
        inc     h
        ld      a, (hl)
        rlca
        and     #1
        add     a, #OWNERS
        ld      d, a
        ld      a, (de)
        sub     l
        jr      nz, 1$

        ld      (de), a
        ld      a, d
        add     a, #ATTRIBUTES - OWNERS
        ld      d, a
        ld      a, (_view_colour)
        ld      (de), a
        ld      a, d
        and     #1
        ld      d, a
        push    hl
        call    view_find
        ld      c, (hl)
        pop     hl
        dec     d
        ld      d, #SCREEN + 8
        jr      z, 2$
        ld      d, #SCREEN
2$:     DRAW_PICTURE
        jr      1$
