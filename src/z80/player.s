; SPDX-License-Identifier: MIT

; Plays a packed tune on the AY, from the interrupt. tune.h describes the streams.
;
; Each stream has a stack of its own, with a count and an address for each phrase that it is in. A
; phrase is left off the stack as its last word or call is taken, so a return costs nothing.

        .module player
        .include "common.inc"

PAGING_PORT     = 0x7FFD
BASIC_ROM       = 0x10
AY_PORT         = 0xFD
AY_SELECT       = 0xFF          ; the port's high byte
AY_WRITE        = 0xBF + 1      ; likewise, before OUTI takes 1 off

AY_TONE_C       = 4
AY_VOLUME_A     = 8
AY_VOLUME_C     = 10
AY_ENVELOPE     = 11
AY_SHAPE        = 13
MUTE_C          = 0x24
MUTE_NOISE_C    = 5             ; the bit

; A stream's record. Its stack starts with the stream itself, whose count is never let run out.
PHRASE_SIZE     = 4
STACK_SIZE      = (TUNE_MAX_DEPTH + 1) * PHRASE_SIZE
OWN_ADDRESS     = STACK_SIZE - PHRASE_SIZE
OWN_COUNT       = STACK_SIZE - 1
STACK_POINTER   = STACK_SIZE
HOLD            = STACK_POINTER + 2     ; frames
STREAM_SIZE     = HOLD + 1

        .area   _DATA
_player_is_on::         .ds     1
_player_bank::          .ds     1       ; 0 without a tune
saved_sp:               .ds     2

stream_a:               .ds     STREAM_SIZE
stream_b:               .ds     STREAM_SIZE
stream_c:               .ds     STREAM_SIZE
stream_shared:          .ds     STREAM_SIZE

; The tune's registers, in the order in which they are written.
tone_c:                 .ds     2
noise:                  .ds     1
mixer:                  .ds     1
volume_c:               .ds     1
tone_a:                 .ds     2
tone_b:                 .ds     2
volume_a:               .ds     1
volume_b:               .ds     1

; What an effect puts in place of the first five.
_player_effect_tone::   .ds     2
_player_effect_noise::  .ds     1
effect_mixer:           .ds     1
_player_effect_volume:: .ds     1
_player_effect_mutes::  .ds     1       ; channel C's bits of the mixer
_player_effect_frames:: .ds     1

        .area   _CODE

; Goes to "word" with A = the first byte of one that changes something, HL = the rest and B = the
; count. That code ends by going to "taken". Otherwise the stream is finished with, at "next".
; 55 T while it holds; else 113 before that code, and 115 for each call or 73 for a jump.
        .macro  FIND_WORD stream, word, taken, next, ?token, ?last, ?plain, ?jump, ?held
        ld      a, (stream + HOLD)
        sub     #1
        jr      nc, held
        ld      sp, (stream + STACK_POINTER)
        pop     hl
        pop     bc
token:  ld      a, (hl)
        inc     hl
        cp      #WORD_JUMP
        jr      c, plain
        jr      z, jump
        ld      d, a
        ld      e, (hl)
        inc     hl
        ld      a, (hl)
        dec     b
        jr      z, last
        inc     hl
        push    bc
        push    hl
last:   ld      b, a
        ex      de, hl
        jp      token

jump:   ld      a, (hl)
        inc     hl
        ld      l, (hl)
        ld      h, a
        jp      token

held:   ld      (stream + HOLD), a
        jp      next

plain:  or      a
        jp      p, word
        sub     #WORD_HOLD
        ld      (stream + HOLD), a
        jp      taken
        .endm

        .macro  TAKE_WORD stream, ?last
        dec     b
        jr      z, last
        push    bc
        push    hl
last:   ld      (stream + STACK_POINTER), sp
        .endm

; The chip ignores the top three bits of a volume. A word takes up to 84 T.
        .macro  PLAY_CHANNEL stream, tone, volume, ?word, ?nudge, ?taken, ?next
        FIND_WORD stream, word, taken, next
nudge:  ld      a, (tone)
        add     a, (hl)
        ld      (tone), a
        inc     hl
        jr      taken
word:   ld      (volume), a
        add     a, a
        add     a, a
        jp      m, nudge
        jr      nc, taken
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      (tone), de
taken:  TAKE_WORD stream
next:
        .endm

; Writes the byte at HL to register A, and moves HL on. In: C = AY_PORT, D = AY_SELECT,
; E = AY_WRITE. Clobbers B. 36 T.
        .macro  WRITE
        ld      b, d
        out     (c), a
        ld      b, e
        outi
        .endm

        .macro  WRITE_MORE count
        .rept   count
        inc     a
        WRITE
        .endm
        .endm

; Interrupts must be off, and bank 0 paged in. Clobbers A, BC, DE, HL.
; 22 T on a 48K; otherwise from 600 to 2,476 T, while the beam is in the border.
_player_frame::
        ld      a, (_player_is_on)
        or      a
        ret     z
        ld      a, (_player_bank)
        or      a
        jp      z, write_registers

        or      #BASIC_ROM
        ld      bc, #PAGING_PORT
        out     (c), a
        ld      (stream_a + OWN_COUNT), a       ; any count above 1 lasts a frame
        ld      (stream_b + OWN_COUNT), a
        ld      (stream_c + OWN_COUNT), a
        ld      (stream_shared + OWN_COUNT), a
        ld      (saved_sp), sp

        PLAY_CHANNEL stream_a, tone_a, volume_a
        PLAY_CHANNEL stream_b, tone_b, volume_b
        PLAY_CHANNEL stream_c, tone_c, volume_c
        FIND_WORD stream_shared, shared_word, shared_taken, tune_played

; No effect uses the envelope, so its registers go straight to the chip. Up to 262 T.
shared_word:
        ld      c, h            ; so that LDI borrows nothing from B
        rra
        jr      nc, 1$
        ld      de, #noise
        ldi
1$:     rra
        jr      nc, 2$
        ld      de, #mixer
        ldi
2$:     ld      e, b
        ld      c, #AY_PORT
        rra
        jr      nc, 3$
        .irp    number, AY_ENVELOPE, AY_ENVELOPE+1
        ld      d, #number
        ld      b, #AY_SELECT
        out     (c), d
        ld      b, #AY_WRITE
        outi
        .endm
3$:     rra
        jr      nc, 4$
        ld      d, #AY_SHAPE
        ld      b, #AY_SELECT
        out     (c), d
        ld      b, #AY_WRITE
        outi
4$:     ld      b, e
shared_taken:
        TAKE_WORD stream_shared

tune_played:
        ld      sp, (saved_sp)
        ld      a, #BASIC_ROM
        ld      bc, #PAGING_PORT
        out     (c), a

; An effect without noise leaves the tune its noise period.
write_registers:
        ld      hl, #tone_c
        ld      a, (_player_effect_frames)
        sub     #1
        jr      c, 2$
        ld      (_player_effect_frames), a
        ld      de, (noise)     ; and the mixer
        ld      a, d
        and     #~MUTE_C
        ld      hl, #_player_effect_mutes
        or      (hl)
        ld      (effect_mixer), a
        ld      hl, #_player_effect_tone
        bit     MUTE_NOISE_C, a
        jr      z, 2$
        ld      a, e
        ld      (_player_effect_noise), a

2$:     ld      c, #AY_PORT
        ld      de, #AY_SELECT << 8 | AY_WRITE
        ld      a, #AY_TONE_C
        WRITE
        WRITE_MORE 3
        ld      a, #AY_VOLUME_C
        WRITE
        ld      hl, #tone_a
        xor     a
        WRITE
        WRITE_MORE 3
        ld      a, #AY_VOLUME_A
        WRITE
        WRITE_MORE 1
        ret

; Silences the tune, and puts the streams at the start of another. player_bank must be 0.
; In: HL = its address. Clobbers A, BC, DE, HL. 800 T.
_player_rewind::
        ex      de, hl
        xor     a
        ld      (volume_a), a
        ld      (volume_b), a
        ld      (volume_c), a
        ld      hl, #stream_a + OWN_ADDRESS
        ld      a, #TUNE_STREAMS
1$:     ld      b, h
        ld      c, l
        ld      (hl), e
        inc     hl
        ld      (hl), d
        .rept   STACK_POINTER - OWN_ADDRESS - 1
        inc     hl
        .endm
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        ld      (hl), #0
        ld      hl, #STREAM_SIZE
        add     hl, bc
        .rept   TUNE_JUMP_SIZE
        inc     de
        .endm
        dec     a
        jr      nz, 1$
        ret
