; SPDX-License-Identifier: MIT

; The interrupt, start-up, and the pace of ticks.
;
; This comes first in the core, at an address that is the same byte twice. The vectors are 257 of
; that byte from the page before, and the stack has the 150 or more bytes between.

        .module start
        .include "common.inc"

_screen         == SCREEN << 8
_attributes     == ATTRIBUTES << 8
_cover_tables   == COVER_CELLS << 8
_stage          == STAGE << 8
_cave           == CAVE << 8

FRAMES_PER_TICK = 2

        .area   _DATA
frames: .ds     1               ; interrupts that no tick has used yet

        .area   _CODE

; The player is drawn here, while the beam is still in the top border. 190 T, and 330 a cell.
interrupt:
        push    af
        push    bc
        push    de
        push    hl
        ld      hl, #frames
        inc     (hl)
        call    sprites_show_urgent
        call    _player_frame
        pop     hl
        pop     de
        pop     bc
        pop     af
        ei
        ret

; BASIC calls this. Every variable has been loaded with its first value. It never returns.
_start::
        di
        ld      hl, #interrupt
        ld      sp, hl
        xor     a
        out     (ULA), a

        dec     h
        ld      a, h
        ld      i, a
        ld      a, l
        ld      l, #0
        ld      bc, #256
        call    fill
        im      2
        ei

        halt
        call    keyboard_find_stick
        jp      _engine_main

; A call to a module that the game lacks comes here. Out: A = DE = 0. 22 T.
_module_absent::
        xor     a
        ld      d, a
        ld      e, a
        ret

; In: A = byte, HL = address, BC = count - 1. Clobbers BC, DE, HL. 21 T a byte.
fill::  ld      (hl), a
        ld      d, h
        ld      e, l
        inc     de
        ldir
        ret

; Idles until the next tick is due. A tick that is a little late is made up for; more is let go.
; Clobbers A, HL. 60 T when there is no wait.
_tick_wait::
        ld      hl, #frames
        jr      2$
1$:     halt
2$:     ld      a, (hl)
        sub     #FRAMES_PER_TICK
        jr      c, 1$
        cp      #FRAMES_PER_TICK
        jr      c, 3$
        xor     a
3$:     ld      (hl), a
        ret

; In: HL = an address as a number. Out: DE = the same, as a pointer. 14 T.
_at_address::
        ex      de, hl
        ret
