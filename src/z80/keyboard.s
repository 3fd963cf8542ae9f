; SPDX-License-Identifier: MIT

        .module keyboard
        .include "memory.inc"

        .area   _DATA
stick_mask:
        .ds     1

        .area   _CODE

; The high byte of a half row's port, the keys in it, and the control that they work.
bindings:
        .db     0xDF, 0x01, 0x01        ; P: right
        .db     0xDF, 0x02, 0x02        ; O: left
        .db     0xFD, 0x01, 0x04        ; A: down
        .db     0xFB, 0x01, 0x08        ; Q: up
        .db     0x3F, 0x01, 0x10        ; SPACE or ENTER: fire
        .db     0xBF, 0x02, 0x20        ; L: thrust
        .db     0xFE, 0x02, 0x40        ; Z: turn
        .db     0xFD, 0x10, 0x80        ; G: give up

; Call this just after an interrupt: without an interface the port then reads $FF, and later
; whatever the ULA is fetching. Clobbers A. 55 T.
keyboard_find_stick::
        in      a, (KEMPSTON)
        and     #0xE0
        ret     nz
        ld      a, #0x1F
        ld      (stick_mask), a
        ret

; Out: A = the controls held, on keys or stick. Clobbers BC, HL. 620 T.
_keyboard_read::
        in      a, (KEMPSTON)
        ld      hl, #stick_mask
        and     (hl)
        ld      c, a
        ld      hl, #bindings
        ld      b, #8
1$:     ld      a, (hl)
        inc     hl
        in      a, (ULA)
        cpl
        and     (hl)
        inc     hl
        jr      z, 2$
        ld      a, c
        or      (hl)
        ld      c, a
2$:     inc     hl
        djnz    1$
        ld      a, c
        ret
