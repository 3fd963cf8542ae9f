; SPDX-License-Identifier: MIT

; A 128K's banks. Interrupts are off while one is paged in, as it hides part of the core.

        .module banks

PAGING_PORT     = 0x7FFD
BASIC_ROM       = 0x10          ; which has the tape routines
LAST_BYTE       = 0xFFFF

        .area   _CODE

; In: A = the bank to put at $C000. Clobbers A, BC. 39 T.
bank_select::
        or      #BASIC_ROM
        ld      bc, #PAGING_PORT
        out     (c), a
        ret

; Out: A = 1 if paging works; a locked 128K counts as a 48K. Clobbers BC, HL, and LAST_BYTE. 180 T.
_banks_exist::
        di
        ld      hl, #LAST_BYTE
        ld      (hl), #1
        ld      a, #1
        call    bank_select
        ld      (hl), #0
        xor     a
        call    bank_select
        ld      a, (hl)
        ei
        ret

; Copies something from a bank so that it ends at the top of memory.
; In: A = bank, DE = the address there of its size, which it follows.
; Out: DE = the copy. Clobbers A, BC, HL, AF'. A frame for each 256 bytes, so that it misses no
; interrupt, and the music keeps time.
_bank_fetch::
        halt
        di
        push    af
        call    bank_select
        ex      de, hl
        xor     a
        sub     (hl)
        ld      e, a
        inc     hl
        ld      a, #0
        sbc     a, (hl)
        ld      d, a
        pop     af
        push    de
        or      #BASIC_ROM
        ex      af, af'

1$:     inc     hl
        ex      af, af'
        out     (c), a
        ex      af, af'
        ld      a, (hl)
        push    af
        ld      a, #BASIC_ROM
        out     (c), a
        pop     af
        ld      (de), a
        inc     e
        jr      nz, 1$
        ei
        halt
        di
        inc     d
        jr      nz, 1$
        pop     de
        ei
        ret
