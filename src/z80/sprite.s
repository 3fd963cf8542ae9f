; SPDX-License-Identifier: MIT

; Listing a tick's sprites, for paint.s to draw in the pass.
;
; A sprite gets an entry in each row that it touches. By an entry's number, the entry pages hold:
;
;   LINKS    the row's next entry, or 0
;   SPANS    its first line in the row, plus 8 for each line of the row that it lacks
;   OFFSETS  its first cell's offset
;   SHAPES   the high byte of sprite_size, with the width that is left of it
;
; Ticks take turns to use numbers 0 to 127 and 128 to 255, so the last tick's entries are there to
; be rubbed out. The first 16 numbers of each are the heads of the rows. Only the present tick needs
; its PENS, in half a page, and SOURCES, which has high bytes in its first half and low in its second.

        .module sprite
        .include "drawing.inc"

GENERATION      = 0x80

        .area   _DATA
_sprite_y::             .ds     1
_sprite_size::          .ds     2
_sprite_colour::        .ds     1
_sprite_hiding::        .ds     1
_sprite_shift_by::      .ds     1
generation:             .ds     1
last_entry:             .ds     1

        .area   _CODE

; Forgets all sprites and chores, and makes HALOS: for each byte of a sprite, the pixels that are
; neither its own nor beside them. Clobbers A, BC, DE, HL. 20,000 T.
_sprites_reset::
        ld      hl, #HALOS << 8
1$:     ld      a, l
        srl     a
        or      l
        ld      c, a
        ld      a, l
        add     a, a
        or      c
        cpl
        ld      (hl), a
        inc     l
        jr      nz, 1$

        xor     a
        ld      hl, #CHORES_AT
        ld      bc, #CAVE_ROWS - 1
        call    fill
        ld      hl, #LINKS << 8
        ld      c, #GENERATION + CAVE_ROWS - 1
        call    fill
        jr      begin

; Ends a tick's list. Out: A = how many entries it has, DE = the byte before its heads, HL = that
; before the last tick's. 120 T.
sprites_end::
        ld      a, (last_entry)
        and     #~GENERATION
        sub     #CAVE_ROWS - 1
        ld      l, a
        ld      a, (generation)
        ld      d, #LINKS
        ld      e, a
        dec     e
        xor     #GENERATION
begin:  ld      (generation), a
        add     a, #CAVE_ROWS - 1
        ld      (last_entry), a
        sub     #CAVE_ROWS
        ld      h, a
        ld      a, l
        ld      l, h
        ld      h, d
        ret

; In: B = shape, DE = a strip. Out: DE = the next strip, and B is a column narrower. Clobbers A, HL.
next_strip:
        dec     b
        ld      hl, #LINES
        bit     SPRITE_TALL_BIT, b
        jr      z, 1$
        add     hl, hl
1$:     add     hl, de
        ex      de, hl
        ret

; In: A = a column of the ring, DE = a frame. Clobbers A, BC, DE, HL, and their alternates.
; 100 T off the screen; on it, 200 T and 340 a row.
_sprite_draw::
        ld      hl, #_view_origin
        sub     (hl)
        ld      c, a
        ld      a, (_sprite_size + 1)
        ld      b, a
        and     #SPRITE_WIDTH
        add     a, c
        jr      c, 1$
        cp      #COLUMNS + 1
        jr      c, 3$
        ld      a, #COLUMNS - 1 ; it passes the right edge
        sub     c
        ret     c
        inc     a
        xor     b
        and     #SPRITE_WIDTH
        xor     b
        ld      b, a
        jr      3$

1$:     ret     z               ; it starts before the left edge
2$:     call    next_strip
        inc     c
        jr      nz, 2$

3$:     ld      a, (_sprite_hiding)
        or      a
        jr      z, list
        call    find_cover
        ld      a, (hl)
        inc     l
        res     7, l
        or      (hl)
        jr      z, list

4$:     call    find_cover      ; near the overlay, each strip goes by itself
        ld      a, (hl)
        ld      (hidden + 1), a
        push    bc
        push    de
        ld      a, b
        and     #~SPRITE_WIDTH
        ld      b, a
        inc     b
        call    list
        pop     de
        pop     bc
        call    next_strip
        inc     c
        ld      a, b
        and     #SPRITE_WIDTH
        jr      nz, 4$
        ld      (hidden + 1), a
        ret

; In: C = a screen column. Out: HL = its byte of the cave's cover. Clobbers A. 46 T.
find_cover:
        ld      a, (_view_origin)
        add     a, c
        srl     a
        ld      l, a
        ld      h, #COVER
        ret

; In: B = shape, C = screen column, DE = frame. In the alternates, B is the lines left, C the row's
; head, D the last entry and E the first line in the row.
list:   ld      a, (_sprite_y)
        and     #0x38
        add     a, a
        add     a, a
        or      c
        ld      c, a
        exx
        ld      bc, (_sprite_y) ; and the height
        ld      de, (generation) ; and last_entry
        ld      a, c
        rrca
        rrca
        rrca
        and     #CAVE_ROWS - 1
        or      e
        ld      l, a
        ld      a, c
        and     #LINES - 1
        ld      e, a
        ld      c, l

list_row:
        ld      h, e            ; the lines that it lacks
        ld      a, b
        add     a, e
        sub     #LINES
        jr      nc, 1$
        ld      a, #LINES
        sub     b
        ld      h, a
        xor     a
1$:     ld      b, a
hidden: ld      a, #0           ; the strip's byte of the cave's cover
        or      a
        jr      nz, is_hidden

add_entry:
        inc     d
        ld      a, d
        add     a, a
        ret     z               ; the entries have run out
        ld      a, h
        add     a, a
        add     a, a
        add     a, a
        or      e
        ld      h, #SPANS
        ld      l, d
        ld      (hl), a
        dec     h
        ld      l, c
        ld      a, (hl)
        ld      (hl), d
        ld      l, d
        ld      (hl), a
        ld      a, d
        ld      (last_entry), a
        exx
        ld      l, a
        ld      h, #OFFSETS
        ld      (hl), c
        inc     h
        ld      (hl), b
        ld      h, #SOURCES
        set     7, l
        ld      (hl), e
        res     7, l
        ld      (hl), d
        inc     h
        ld      a, (_sprite_colour)
        ld      (hl), a
        exx

next_row:
        ld      a, b
        or      a
        ret     z
        inc     c
        bit     4, c
        ret     nz              ; that was the last row
        ld      a, #LINES
        sub     e
        ld      e, #0
        exx
        add     a, e
        ld      e, a
        jr      nc, 1$
        inc     d
1$:     ld      a, c
        add     a, #COLUMNS
        ld      c, a
        exx
        jp      list_row

is_hidden:
        ld      l, c
        res     7, l
        srl     l
        inc     l
1$:     rrca
        dec     l
        jr      nz, 1$
        jr      c, next_row
        jr      add_entry

; Moves a strip as tall as sprite_size right by sprite_shift_by pixels. What stays in its column
; joins the strip at DE, and the rest replaces the next.
; In: HL = the strip, DE = where to. Out: DE = that next strip. Clobbers A, BC, HL, IY. 130 T a line.
_sprite_shift::
        push    de
        pop     iy
        ld      a, (_sprite_shift_by)
        ld      c, a
        ld      b, a
        inc     b
        xor     a
        scf
1$:     rra                     ; gives a bit, and so one too many, for each pixel
        scf
        djnz    1$
        add     a, a
        ld      (spilt + 1), a
        ld      a, #LINES - 1
        sub     c
        ld      (turn + 1), a
        ld      a, (_sprite_size)
        ld      (spill + 2), a
        ld      b, a
        ex      de, hl
line:   ld      a, (de)
turn:   jr      .
        .rept   LINES - 1
        rrca
        .endm
        ld      c, a
spilt:  and     #0
spill:  ld      0 (iy), a
        xor     c
        or      (hl)
        ld      (hl), a
        inc     de
        inc     hl
        inc     iy
        djnz    line
        ex      de, hl
        ret

; In: A = how many frames a loop has. Out: A = the one to show. Clobbers BC, HL.
; 75 T for a power of two, and else 650.
_frame_now::
        ld      hl, (_ticks)
        ld      c, a
        dec     a
        and     c
        jr      nz, 1$
        ld      a, l
        .rept   BEAT_BITS
        rrca
        .endm
        dec     c
        and     c
        ret

1$:     xor     a
        ld      b, #16 - BEAT_BITS
2$:     add     hl, hl
        rla
        cp      c
        jr      c, 3$
        sub     c
3$:     djnz    2$
        ret
