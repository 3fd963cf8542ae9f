; SPDX-License-Identifier: MIT

        .module unpack

MIN_MATCH = 4

        .area   _DATA
end:    .ds     2

        .area   _CODE

; Unpacks an LZ4 block.
; In: HL = its length as a word, then the block; DE = where to. Out: DE = the byte after the block.
; Clobbers A, BC, HL. 21 T a byte, and 330 a sequence.
_unpack::
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        push    hl
        add     hl, bc
        ld      (end), hl
        pop     hl

1$:     ld      a, (hl)
        inc     hl
        push    af
        rrca
        rrca
        rrca
        rrca
        call    length
        ld      a, b
        or      c
        jr      z, 2$
        ldir

2$:     ld      bc, (end)       ; the last sequence has literals only
        push    hl
        sbc     hl, bc          ; the carry is clear
        pop     hl
        pop     bc
        jr      z, 3$

        ld      a, b
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        push    bc
        call    length
        ex      (sp), hl        ; HL = how far back
        ld      a, e
        sub     l
        ld      l, a
        ld      a, d
        sbc     a, h
        ld      h, a
        .rept   MIN_MATCH
        inc     bc
        .endm
        ldir
        pop     hl
        jr      1$

3$:     ex      de, hl
        ret

; In: A = a length in its low four bits, HL = the bytes that extend it.
; Out: BC = the length, HL = the byte after. Clobbers A. 36 T, and 55 a byte.
length: and     #15
        ld      c, a
        ld      b, #0
        cp      #15
        ret     nz
1$:     ld      a, (hl)
        add     a, c
        ld      c, a
        jr      nc, 2$
        inc     b
2$:     ld      a, (hl)
        inc     hl
        inc     a
        jr      z, 1$
        ret
