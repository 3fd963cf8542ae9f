; SPDX-License-Identifier: MIT

; The playfield's scenery.
;
; VIEW holds the number of the picture in each cell, a page for each half of the playfield. A cell
; lies at its screen offset plus view_origin, round the page. So a scroll moves nothing in it: the
; origin shifts, each row gains one cell, and only cells that differ from their neighbours are
; drawn. A cell that a sprite owns is left to sprite.s.

        .module scroll
        .include "common.inc"

        .area   _DATA
_view_origin::          .ds     1
_view_colour::          .ds     1
_view_incoming::        .ds     16

        .area   _CODE

; Puts a column's tiles into view_incoming.
; In: A = column. Clobbers A, DE, HL. 415 T.
_view_fetch_tiles::
        ld      l, a
        ld      h, #CAVE
        ld      de, #_view_incoming
        .rept   16
        ld      a, (hl)
        ld      (de), a
        inc     h
        inc     de
        .endm
        ret

; Scrolls eight rows, stepping L and IY by STEP.
; In: H = a page of VIEW, L = the first cell to leave, IY = its row's incoming picture.
        .macro  SCROLL_HALF STEP, ?row
        call    aim
        ld      a, (hl)
        ld      b, #8
row:    push    bc
        .rept   31
        STEP    l
        cp      (hl)
        call    nz, changed
        .endm
        STEP    l
        ld      c, (hl)         ; the next row's leaving cell gives its place to this row's new one
        push    bc
        ld      c, 0 (iy)
        STEP    iy
        ld      (hl), c
        cp      c
        call    nz, changed
        pop     bc
        ld      a, c
        pop     bc
        dec     b
        jp      nz, row
        ret
        .endm

; Each moves the view a column, and brings in view_incoming.
; Clobbers A, BC, DE, HL, IY. 12,900 T, and 252 a changed cell, before contention.
_view_scroll_right::
        ld      hl, #_view_origin
        ld      a, (hl)
        inc     (hl)
        ld      l, a
        ld      h, #VIEW
        ld      iy, #_view_incoming
        call    half_right
        inc     h
half_right:
        SCROLL_HALF inc

_view_scroll_left::
        ld      hl, #_view_origin
        dec     (hl)
        ld      l, (hl)
        ld      h, #VIEW
        ld      iy, #_view_incoming + 7
        call    half_left
        inc     h
        ld      iy, #_view_incoming + 15
half_left:
        SCROLL_HALF dec

; Writes the origin, and the pages that go with page H of VIEW, into "changed". Clobbers A. 100 T.
aim:    ld      a, (_view_origin)
        ld      (origin + 1), a
        ld      a, h
        add     a, #OWNERS - VIEW
        ld      (owners + 1), a
        sub     #OWNERS
        add     a, a
        add     a, a
        add     a, a
        add     a, #SCREEN
        ld      (pixels + 1), a
        ret

; In: HL = a cell of VIEW. Out: A = its picture. Clobbers BC, DE. 245 T.
changed:
        ld      a, l
origin: sub     #0
        ld      e, a
owners: ld      d, #0
        ld      a, (de)
        or      a
        ld      a, (hl)
        ret     nz
        ld      c, a
pixels: ld      d, #0
        DRAW_PICTURE
        ld      a, c
        ret

; In: DE = a cell. Out: HL = its place in VIEW. Clobbers A. 46 T.
view_find::
        ld      a, (_view_origin)
        add     a, e
        ld      l, a
        ld      a, d
        add     a, #VIEW
        ld      h, a
        ret

; Notes a cell's picture without drawing it.
; In: A = picture, DE = cell. Out: C = picture. Clobbers A, HL. 84 T.
_view_store::
        ld      c, a
        call    view_find
        ld      (hl), c
        ret

; In: DE = a cell. Out: Z if no sprite owns it, and then DE = its top line. Clobbers A. 70 T.
view_locate::
        ld      a, d
        add     a, #OWNERS
        ld      d, a
        ld      a, (de)
        or      a
        ret     nz
        ld      a, d
        sub     #OWNERS
        ld      d, #SCREEN
        ret     z
        ld      d, #SCREEN + 8
        xor     a
        ret

; In: A = picture, DE = cell. Clobbers A, BC, D, HL. 385 T.
_view_set::
        call    _view_store
        call    view_locate
        ret     nz
        DRAW_PICTURE
        ret
