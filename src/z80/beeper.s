; SPDX-License-Identifier: MIT

        .module beeper
        .include "common.inc"

SPEAKER = 0x10

        .area   _DATA
beeped:: .ds     2               ; units since the latest tick_wait, which the pass need not wait

        .area   _CODE

; In: A = half a period, DE = how long, both in units of 32 T. Clobbers A, BC, DE, HL.
; Half a period is 32 A + 48 T.
_beep:: ld      hl, (beeped)
        add     hl, de
        ld      (beeped), hl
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
        ld      hl, (beeped)
        or      a
        sbc     hl, de
        ld      (beeped), hl
        xor     a
        out     (ULA), a
        ret
