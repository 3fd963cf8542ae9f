; SPDX-License-Identifier: MIT

; Start-up, the interrupt, and the pace of ticks. This is linked first, and orders the areas.

        .module start
        .include "memory.inc"

_screen         == SCREEN << 8
_attributes     == ATTRIBUTES << 8
_stage          == STAGE << 8
_cave           == CAVE << 8

FRAMES_PER_TICK = 2

        .area   _CODE
        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
        .area   _GSFINAL
        .area   _DATA
        .area   _INITIALIZED

        .area   _DATA
frames: .ds     1               ; interrupts that no tick has used yet

        .area   _CODE

; The loader calls this. It needs no ROM and never returns.
_start::
_cartridge      == _start - CARTRIDGE_SIZE
        di
        ld      sp, #0
        xor     a
        out     (ULA), a
        ld      hl, #s__DATA
        ld      bc, #l__DATA - 1
        call    fill

        ld      hl, #VECTORS << 8
        ld      a, h
        ld      i, a
        ld      a, #HANDLER
        ld      bc, #256
        call    fill
        ld      a, #0xC3        ; JP
        ld      (HANDLER * 257), a
        ld      hl, #interrupt
        ld      (HANDLER * 257 + 1), hl
        im      2
        ei

        halt
        call    keyboard_find_stick
        jp      _engine_main

; In: A = byte, HL = address, BC = count - 1. Clobbers BC, DE, HL. 21 T a byte.
fill::  ld      (hl), a
        ld      d, h
        ld      e, l
        inc     de
        ldir
        ret

; The player is drawn here, while the beam is still in the top border. 190 T, and 330 a cell.
interrupt:
        push    af
        push    bc
        push    de
        push    hl
        ld      hl, #frames
        inc     (hl)
        call    sprites_show_urgent
        pop     hl
        pop     de
        pop     bc
        pop     af
        ei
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
