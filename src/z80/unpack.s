; SPDX-License-Identifier: MIT

; Undoes the packing that src/target/squeeze-bytes.h and squeeze-map.h describe. IY is the place in
; the stream.

        .module unpack
        .include "common.inc"

; A map's lists lie across pages of the playfield, a tile on each.
LIST_OWNERS     = SCREEN
PAIR_LISTS      = LIST_OWNERS + 1
LEFT_LISTS      = PAIR_LISTS + N_GUESSES
NO_ROW          = LEFT_LISTS + N_GUESSES        ; zeros, for what is above the first row

        .area   _DATA
bits:           .ds     1       ; those not yet read, then a 1 to mark their end
is_new:         .ds     1       ; whether the cell's pair has only just got its list

        .area   _CODE

; In: HL = a stream. Clobbers A. 55 T.
open:   push    hl
        pop     iy
        ld      a, #0x80
        ld      (bits), a
        ret

; Out: A = the byte. Keeps the flags. 39 T.
read_byte:
        ld      a, 0 (iy)
        inc     iy
        ret

; Out: carry = the bit. Clobbers A. 58 T.
read_bit:
        ld      a, (bits)
        add     a, a
        jr      nz, 1$
        call    read_byte
        rla
1$:     ld      (bits), a
        ret

; Out: BC = the number. Clobbers A. 95 T, and 185 for each bit after its first.
read_number:
        ld      bc, #1
1$:     call    read_bit
        ret     c
        call    read_bit
        rl      c
        rl      b
        jr      1$

; In: HL = a stream of bytes, DE = where to. Out: DE = the byte after the stream.
; Clobbers A, BC, HL, IY. 21 T a byte, and about 1,200 a step.
_unpack::
        call    open
1$:     push    hl              ; the last distance
        call    read_number
        dec     bc
        ld      a, b
        or      c
        jr      z, 2$
        push    iy
        pop     hl
        add     iy, bc
        ldir

2$:     pop     hl
        call    read_bit
        jr      c, 3$
        call    read_number
        call    read_byte
        ld      l, a
        ld      h, c
        dec     h
        or      h
        jr      z, close

3$:     call    read_number
        inc     bc
        push    hl
        ld      a, e
        sub     l
        ld      l, a
        ld      a, d
        sbc     a, h
        ld      h, a
        ldir
        pop     hl
        jr      1$

; Unpacks the stage's map. It blanks the playfield and works there, so nothing may draw meanwhile.
; In: HL = the stream. Out: DE = the byte after it. Clobbers A, BC, HL, IY, BC'.
; 110,000 T, 145 a cell, and about 1,800 a surprise.
_unpack_map::
        call    open
        xor     a
        ld      hl, #ATTRIBUTES << 8
        ld      bc, #511
        call    fill
        ld      hl, #SCREEN << 8
        ld      bc, #((NO_ROW + 1 - SCREEN) << 8) - 1
        call    fill
        ld      de, #CAVE << 8
        ld      b, #NO_ROW      ; the row above; C, the tile on the left, is 0
        exx
        call    read_number     ; BC' counts down to a surprise
        exx

1$:     ld      a, c
        rlca
        rlca
        rlca
        ld      h, b
        ld      l, e
        add     a, (hl)
        ld      l, a
        ld      h, #LIST_OWNERS
        ld      a, (hl)
        sub     c
        ld      (is_new), a
        call    nz, adopt
        inc     h
        exx
        dec     bc
        ld      a, b
        or      c
        exx
        ld      a, (hl)
        call    z, surprise
        ld      (de), a
        ld      c, a
        inc     e
        jr      nz, 1$
        ld      b, d
        inc     d
        ld      a, d
        cp      #CAVE + CAVE_ROWS
        jr      nz, 1$

close:  push    iy
        pop     de
        ret

; Gives a pair the list of its left tile.
; In: HL = the pair's place in LIST_OWNERS, C = that tile. Clobbers A. 350 T.
adopt:  ld      (hl), c
        push    bc
        push    de
        push    hl
        ld      d, #LEFT_LISTS
        ld      e, c
        ld      b, #N_GUESSES
1$:     ld      a, (de)
        inc     d
        inc     h
        ld      (hl), a
        djnz    1$
        pop     hl
        pop     de
        pop     bc
        ret

; Reads a tile, learns from it, and reads the next count into BC'.
; In: HL = the pair's list, C = the tile on the left, DE = the cell. Out: A = the tile. Clobbers HL.
surprise:
        push    bc
        call    read_bit
        jr      c, 1$
        call    read_byte
        jr      2$
1$:     call    read_number
        push    hl
        ld      a, h
        add     a, c
        ld      h, a
        ld      a, (hl)
        pop     hl
2$:     ld      (de), a

        ld      a, (is_new)
        call    promote
        pop     bc
        push    bc
        ld      h, #LEFT_LISTS
        ld      l, c
        xor     a
        call    promote
        pop     bc
        exx
        call    read_number
        exx
        ld      a, (de)
        ret

; Moves the tile at DE to the head of a list, or second if it was further back and A is 0.
; In: HL = the list. Clobbers A, BC, H. 60 T, and 50 for each place.
promote:
        ld      b, #N_GUESSES
        or      a
        ld      a, (de)
        jr      nz, 2$
        cp      (hl)
        ret     z
        inc     h
        cp      (hl)
        jr      z, 1$
        dec     b
        jr      2$
1$:     dec     h
2$:     ld      c, a
3$:     ld      a, (hl)
        ld      (hl), c
        ld      c, a
        ld      a, (de)
        cp      c
        ret     z
        inc     h
        djnz    3$
        ret
