; SPDX-License-Identifier: MIT

; Text, written at text_cell in text_colour. cards.h says what a card is.

        .module glyph
        .include "common.inc"

        .area   _DATA
style:  .ds     1               ; of the card's line that is being written, or 0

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

; In: A = a character's code. Clobbers A, B, DE, HL. 600 T.
_text_character::
        ld      e, a
        ld      d, #0
        ld      hl, (_cartridge + GLYPH_NUMBERS)
        add     hl, de
        ld      l, (hl)
        ld      h, d
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      de, (_cartridge + GLYPHS)
        ld      a, (style)
        and     #LINE_IS_HALF | LINE_HALF_OFFSET
        jr      nz, put_half
        add     hl, de

; In: HL = eight lines. Clobbers A, B, DE, HL. 460 T.
_text_picture::
        call    next_cell
        ld      b, #8
1$:     ld      a, (hl)
        ld      (de), a
        inc     hl
        inc     d
        djnz    1$
        ret

put_half:
        and     #LINE_HALF_OFFSET
        or      l
        ld      l, a
        add     hl, de
        call    next_cell
        ld      b, #4
1$:     ld      a, (hl)
        ld      (de), a
        inc     d
        ld      (de), a
        inc     d
        inc     hl
        djnz    1$
        ret

; In: HL = codes, ending with 0. Out: HL = the byte after that. Clobbers A, B, DE. 670 T each.
_text_print::
        ld      a, (hl)
        inc     hl
        or      a
        ret     z
        push    hl
        call    _text_character
        pop     hl
        jr      _text_print

; In: A = a card's number. Out: DE = the card. Clobbers A, HL. 60 T for each before it.
_card_find::
        ld      hl, (_cartridge + CARDS)
        cp      #FIRST_MENU_CARD
        jr      c, 1$
        sub     #FIRST_MENU_CARD
        ld      hl, (_cartridge + MENU_CARDS)
1$:     ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ex      de, hl
        sub     #1
        ret     c
        add     hl, de
        jr      1$

; In: A = a card's number. Clobbers A, B, DE, HL. 670 T a character.
_card_show::
        call    _card_find
        ex      de, hl

; The same, with HL = the card.
_card_write::
        ld      a, (hl)
        ld      (style), a
        or      a
        ret     z
        and     #LINE_THIRD
        ld      d, a
        inc     hl
        ld      e, (hl)
        ld      (_text_cell), de
        inc     hl
        ld      a, (hl)
        ld      (_text_colour), a
        inc     hl
        call    _text_print
        jr      _card_write
