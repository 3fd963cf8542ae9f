; SPDX-License-Identifier: MIT

        .module keyboard
        .include "common.inc"

        .area   _DATA
stick_mask:
        .ds     1

        .area   _CODE

; The high byte of a half row's port, the keys in it, and the control that they work. The title
; screen writes the game's own here, so a play-test has these, and cannot be paused or quit.
_bindings::
        .db     0xDF, 0x01, 0x01        ; P: right
        .db     0xDF, 0x02, 0x02        ; O: left
        .db     0xFD, 0x01, 0x04        ; A: down
        .db     0xFB, 0x01, 0x08        ; Q: up
        .db     0x3F, 0x01, 0x10        ; SPACE or ENTER: fire
        .db     0xBF, 0x02, 0x20        ; L: thrust
        .db     0xFE, 0x02, 0x40        ; Z: turn
        .db     0xFD, 0x10, 0x80        ; G: give up
        .db     0xEF, 0x08, 0x01        ; 7: right, on the +2's own joystick
        .db     0xEF, 0x10, 0x02        ; 6: left
        .db     0xEF, 0x04, 0x04        ; 8: down
        .db     0xEF, 0x02, 0x08        ; 9: up
        .db     0xEF, 0x01, 0x10        ; 0: fire
        .db     0xFF, 0x00, 0x00        ; spare, for ENTER
N_BINDINGS = (. - _bindings) / 3
commands:
        .db     0xFF, 0x00, 0x00        ; pause
        .db     0xFF, 0x00, 0x00        ; quit
N_COMMANDS = (. - commands) / 3

; Emulators take ten quick reads of the ULA with B counting by one for a tape loader. They then play
; the tape, and run the machine flat out.
COUNT_STEP = 2

; A is the port's high byte. With bit 8 set, a Kempston mouse would answer with its position.
        .macro  READ_STICK
        xor     a
        in      a, (KEMPSTON)
        .endm

; Call this just after an interrupt: without an interface the port then reads $FF, and later
; whatever the ULA is fetching. Clobbers A. 59 T.
keyboard_find_stick::
        READ_STICK
        and     #0xE0
        ret     nz
use_stick:
        ld      a, #0x1F
        ld      (stick_mask), a
        ret

; Some interfaces leave the top bits floating. If the player says that there is one, it is enough
; that it is not pushed both left and right. Clobbers A. It waits for an interrupt.
_keyboard_trust_stick::
        halt
        READ_STICK
        cpl
        and     #0x03
        jr      nz, use_stick
        ret

; In: A = the high byte of a half row's port. Out: A = its keys that are held. 32 T.
_keyboard_read_half_row::
        in      a, (ULA)
        cpl
        and     #0x1F
        ret

; Out: A = the commands held. Clobbers BC, HL. 200 T.
_keyboard_read_commands::
        ld      hl, #commands
        ld      bc, #(N_COMMANDS * COUNT_STEP) << 8
        jr      read

; Out: A = the controls held, on keys or stick. Clobbers BC, HL. 1,150 T.
_keyboard_read::
        READ_STICK
        ld      hl, #stick_mask
        and     (hl)
        ld      c, a
        ld      hl, #_bindings
        ld      b, #N_BINDINGS * COUNT_STEP
read:   ld      a, (hl)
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
        dec     b
        djnz    read
        ld      a, c
        ret
