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
_view_chores    == CHORES_AT
_view_spare_row == SPARE_ROW_AT

FRAMES_PER_TICK = 2
HALT_OPCODE     = 0x76

        .area   _DATA
frames: .ds     1               ; interrupts since the latest tick_wait
_tick_spent::
        .ds     2               ; known work since then, in the beeper's units of 32 T
punctuality::
        .ds     1               ; a bit for each tick that came there in time, the latest lowest

        .area   _CODE

; Keeps IX, IY and the alternate registers. 160 T.
interrupt:
        push    af
        push    bc
        push    de
        push    hl
        ld      hl, #frames
        inc     (hl)
        xor     a
        ld      (gate), a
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

; Idles until the interrupt after which a tick is drawn. A tick that is less than a frame late is
; made up for; more is let go. Clobbers A, C, HL. 150 T when there is no wait.
_tick_wait::
        ld      c, #FRAMES_PER_TICK
        ld      a, (frames)
        cp      c
        ld      hl, #punctuality
        rl      (hl)
        call    await
        ld      (hl), #0
        ld      hl, #0
        ld      (_tick_spent), hl
        ret

; Idles until the frame in which the next tick is worked out. After a long job, it gets back in step
; with the beam. Clobbers A, C, HL. 90 T when there is no wait.
_tick_rest::
        ld      c, #1
        ld      hl, #frames
        ld      a, (hl)
        cp      #FRAMES_PER_TICK + 1
        jr      c, await
        ld      (hl), #0

; Idles until C frames are counted. The interrupt makes the HALT a NOP, in case it has come just
; after the test. Out: HL = frames.
await:  ld      hl, #gate
        ld      (hl), #HALT_OPCODE
        ld      hl, #frames
        ld      a, (hl)
        cp      c
        ret     nc
gate:   halt
        jr      await

; In: HL = an address as a number. Out: DE = the same, as a pointer. 14 T.
_at_address::
        ex      de, hl
        ret
