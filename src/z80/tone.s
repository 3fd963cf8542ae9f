; SPDX-License-Identifier: MIT

        .module tone
        .include "common.inc"

        .area   _DATA
_tone_half_wave::       .ds     2       ; in units of 26 T
_tone_wait::            .ds     2       ; that, less the 4 units that a toggle takes
_tone_mask::            .ds     1       ; the speaker's bit, or 0 for a rest
speaker:                .ds     1

        .area   _CODE

; Plays whole half waves until the time is up. Interrupts are off, as they would roughen the tone.
; In: HL = the time, DE = the first wait, which is not 0. Out: DE = the time left, below 0.
; Clobbers A, BC, HL.
_tone_play::
        di
        ld      b, d
        ld      c, e
        ld      de, (_tone_half_wave)
1$:     dec     bc
        ld      a, b
        or      c
        jr      nz, 1$
        ld      bc, (_tone_mask)
        ld      a, (speaker)
        xor     c
        ld      (speaker), a
        out     (ULA), a
        ld      bc, (_tone_wait)
        sbc     hl, de
        jr      nc, 1$
        ex      de, hl
        ei
        ret
