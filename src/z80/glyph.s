; SPDX-License-Identifier: MIT
;
; One cell of text, written at text_cell in text_colour.

        .module glyph
        .include "common.inc"

        .area   _CODE

; Colours the cell and moves on. Out: DE = its top line. Clobbers A. 130 T.
next_cell:
        ld      de, (_text_cell)
        inc     de
        ld      (_text_cell), de
        dec     de
        ld      a, d
        add     a, #ATTRIBUTES
        ld      d, a
        ld      a, (_text_colour)
        ld      (de), a
        ld      a, d
        add     a, a
        add     a, a
        add     a, a
        add     a, #(SCREEN - 8 * ATTRIBUTES) & 0xFF
        ld      d, a
        ret

; In: HL = eight lines. Clobbers A, B, DE, HL. 460 T.
_text_picture::
        call    next_cell
        ld      b, #8
copy:   ld      a, (hl)
        ld      (de), a
        inc     hl
        inc     d
        djnz    copy
        ret

; In: HL = six lines, which get a blank one above and below. Clobbers A, B, DE, HL. 440 T.
_text_glyph::
        call    next_cell
        xor     a
        ld      (de), a
        inc     d
        ld      b, #6
        call    copy
        xor     a
        ld      (de), a
        ret
