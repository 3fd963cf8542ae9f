; SPDX-License-Identifier: MIT

        .module beeper
        .include "common.inc"

SPEAKER = 0x10

        .area   _CODE

; In: A = half a period, DE = how long, both in units of 32 T. Clobbers A, BC, DE, HL.
; Half a period is 32 A + 48 T.
_beep:: ld      hl, (_tick_spent)
        add     hl, de
        ld      (_tick_spent), hl
        ex      de, hl
        ld      e, a
        xor     a
        ld      d, a
1$:     xor     #SPEAKER
        out     (ULA), a
        ld      b, e
2$:     ld      c, #0           ; 19 T of delay
        nop
        nop
        nop
        djnz    2$
        sbc     hl, de
        jr      nc, 1$
        ex      de, hl          ; the last half period has run over
        ld      hl, (_tick_spent)
        or      a
        sbc     hl, de
        ld      (_tick_spent), hl
        xor     a
        out     (ULA), a
        ret
