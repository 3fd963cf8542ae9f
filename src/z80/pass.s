; SPDX-License-Identifier: MIT

; The pass: all of a tick's drawing in the playfield, a row at a time from the top. Each row is
; drawn after the television's beam has shown it, and before the beam comes round again.
;
; No clock can be read, so the pass counts its own work in credits, which are never more than the
; time that has gone. A row takes three, and where they run out the pass waits.
;
; Throughout, IXL is the credit, IXH the page of the row's attributes, IYH the page of its last
; lines, and IYL the offset of its last cell in those pages. BC' points to its incoming picture, and
; HL' and DE' to the heads of its old and new lists of sprite entries.
;
; A row first gets view_job. In: HL = its start in RUNS, E = the offset of its first cell. A job may
; clobber A, BC, DE and L, and has AF' from row to row.

        .module pass
        .include "drawing.inc"

ROW_CREDITS     = 3             ; with a row's overhead, the 1,824 T that a 128K's beam takes
BORDER_CREDITS  = 24            ; from the interrupt until the beam enters the playfield
SEARCH_CREDITS  = 5             ; the least that looking for sprites takes
MAX_SPENT       = 0x7F          ; in credits

        .area   _DATA
_view_job::             .ds     2
_view_has_chores::      .ds     1

        .area   _CODE

; The interrupt must have come before the sprites were listed.
; Out: A = the credits left, which tell how far behind the beam it ended. Clobbers all but IX.
; 3,200 T, and the work.
_playfield_show::
        push    ix
        ld      hl, (_view_job)
        ld      (job + 1), hl
        ld      hl, #_view_has_chores
        ld      a, (hl)
        ld      (hl), #0
        ld      (chores + 1), a
        ld      hl, #_pass_sprites
        or      a
        jr      z, 1$
        ld      hl, #finish_row
1$:     ld      (finish + 1), hl
        ld      a, (view_ring)
        ld      (ring + 1), a
        ld      (rub_ring + 1), a
        ld      (starts_ring_1 + 1), a
        ld      (starts_ring_2 + 1), a
        ld      bc, #INCOMING_AT
        call    sprites_end
        exx

        call    _pass_start

        ld      iy, #(SCREEN + LINES - 1) << 8 | (COLUMNS - 1)
        ld      ixh, #ATTRIBUTES
        ld      h, #RUNS
        call    half
        ld      iyh, #SCREEN + 2 * LINES - 1
        inc     ixh
        ld      h, #RUNS + 2
        call    half
        ld      a, ixl
        pop     ix
        ret

half:   ld      a, h
        inc     a
        ld      (rub_view + 1), a
        ld      a, (view_ring) ; for scroll_right
        dec     a
        ld      l, a
        ld      a, (hl)
        ex      af, af'
        ld      a, iyl

row:    sub     #COLUMNS - 1
        ld      e, a
ring:   add     a, #0
        ld      l, a
        ld      a, ixl
        sub     #ROW_CREDITS
        ld      ixl, a
        call    c, _pass_wait
job:    call    0
        exx
        inc     l
        inc     e
        ld      a, (de)
        or      (hl)
        exx
chores: or      #0
finish: call    nz, 0
        ld      a, iyl
        add     a, #COLUMNS
        ld      iyl, a
        jp      nc, row
_view_rest::
        ret

; What has been done since the interrupt: listing an entry earns a credit, and so do 19 units of
; tick_spent. When two ticks running are late, the beam is surely past the border, or else
; catching up matters more.
; In: A = the entries. Clobbers A, BC, HL.
_pass_start::
        or      a
        jr      z, 1$
        add     a, #SEARCH_CREDITS
1$:     ld      b, a
        ld      hl, (_tick_spent)
        add     hl, hl
        ld      c, h
        .rept   3
        add     hl, hl
        .endm
        ld      a, h
        sub     c
        and     #MAX_SPENT
        add     a, b
        sub     #BORDER_CREDITS
        ld      ixl, a
        jr      nc, _pass_waited
        ld      a, (punctuality)
        and     #3
        jr      nz, _pass_wait
        ld      ixl, #ROW_CREDITS
        jr      _pass_waited

; Waits off the debt in IXL. Clobbers A, B. 555 T a credit.
_pass_wait::
        ld      b, #41
1$:     djnz    1$
        inc     ixl
        jr      nz, _pass_wait
_pass_waited::
        ret

; Does a row's chores, rubs out its old sprites and paints its new ones. Clobbers A, BC, DE, L.
finish_row:
        call    do_chores
_pass_sprites::
        push    hl
        push    iy
        exx
        ld      a, (hl)
        ld      (hl), #0
        exx
        or      a
        call    nz, sprites_rub
        exx
        ld      a, (de)
        exx
        or      a
        call    nz, sprites_paint
        pop     iy
        pop     hl
_pass_sprites_done::
        ret

; The job that gives every row its pictures, and links the cells that change, but draws nothing.
_view_take_changes::
        call    row_number
        push    af
        call    _view_fetch_row
        pop     af
        inc     ixl             ; that is never quicker than the beam
        inc     ixl
        inc     ixl
        jp      _view_take_row

; Out: A = the row. 46 T.
row_number:
        ld      a, ixh
        rrca                    ; the half
        ld      a, iyl
        .rept   4
        rla
        .endm
        and     #CAVE_ROWS - 1
        ret

do_chores:
        call    row_number
        ld      c, a
        add     a, #CHORES_AT & 0xFF
        ld      e, a
        ld      d, #CHORES_AT >> 8
        ex      de, hl
        ld      a, (hl)
        ld      (hl), #0
        ex      de, hl
        rrca
        push    af
        call    c, renew
        pop     af
        rrca
        ret     nc
        call    find_row
        jp      animation_draw_row

; Shows row C as the map now has it.
renew:  ld      a, c
        push    af
        call    _view_fetch_row
        pop     af
        push    af
        call    _view_take_row
        call    find_row
        call    _view_draw_changes
        pop     af
        jp      _view_link_row

; Out: HL and E as for a job. Clobbers A.
find_row:
        ld      a, ixh
        add     a, a
        add     a, #(RUNS - 2 * ATTRIBUTES) & 0xFF
        ld      h, a
        ld      a, iyl
        sub     #COLUMNS - 1
        ld      e, a
        ld      a, (view_ring)
        add     a, e
        ld      l, a
        ret
