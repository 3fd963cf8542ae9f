; SPDX-License-Identifier: MIT

; Files on the tape, read by the ROM. Interrupts are off meanwhile.

        .module tape
        .include "common.inc"

; The ROM's LD-BYTES, past the point where it arranges to return to BASIC if Space is held.
LD_BYTES_INNER  = 0x0562
FLAG_HEADER     = 0x00
FLAG_DATA       = 0xFF

        .area   _DATA
_tape_header::  .ds     HEADER_START + HEADER_SIZE

        .area   _CODE

; Reads the next block.
; In: A = the flag that it must have, HL = where to, DE = its length.
; Out: carry if it was read. Clobbers A, BC, DE, HL, AF'.
read_block:
        push    ix
        push    hl
        pop     ix
        scf
        inc     d               ; clears the zero flag, so that the first byte is taken as the flag
        ex      af, af'
        dec     d
        call    LD_BYTES_INNER
        pop     ix
        ld      a, #0
        out     (ULA), a
        ret

; Out: A = 1 if the next block was a header, which is then in tape_header. Clobbers BC, DE, HL, AF'.
_tape_read_header::
        di
        ld      a, #FLAG_HEADER
        ld      hl, #_tape_header + HEADER_START
        ld      de, #HEADER_SIZE
        call    read_block
        rla                     ; A was 0
        ei
        ret

; Reads the block that tape_header describes, so that it ends at the top of memory.
; In: A = a bank, or 0 to leave paging alone. Out: A = 1 if it is sound. Clobbers BC, DE, HL, AF'.
_tape_read_file::
        ld      de, (_tape_header + HEADER_LENGTH)
        ld      hl, (_tape_header + HEADER_TAG)
        di
        or      a
        push    af
        call    nz, bank_select
        push    hl
        ld      hl, #0
        or      a
        sbc     hl, de
        push    hl
        ld      a, #FLAG_DATA
        call    read_block
        pop     hl
        pop     de
        call    c, check
        ld      e, #0
        rl      e

        pop     af
        ld      a, #0
        call    nz, bank_select
        ld      a, e
        ei
        ret

; The ROM's parity misses one fault in 256, so a file ends with a CRC, which starts from its tag.
; In: HL = the file, DE = its tag. Out: carry if it is sound. Clobbers A, B, DE, HL. 480 T a byte.
check:  ld      a, (hl)
        xor     d
        ld      d, a
        ld      b, #8
1$:     sla     e
        rl      d
        jr      nc, 2$
        ld      a, d
        xor     #>CRC_POLYNOMIAL
        ld      d, a
        ld      a, e
        xor     #<CRC_POLYNOMIAL
        ld      e, a
2$:     djnz    1$
        inc     hl
        ld      a, h
        or      a
        jr      nz, check
        ld      a, d
        or      e
        sub     #1
        ret
