; SPDX-License-Identifier: MIT
;
; A Mode 7 vertical scroller. The exporter appends the first screen and the packed picture, and
; fills in the header. It reaches the operating system only through OSBYTE and OSWRCH.

OSWRCH          = $FFEE
OSBYTE          = $FFF4
ESCAPE_FLAG     = $FF
CRTC_REGISTER   = $FE00
CRTC_VALUE      = $FE01
SCREEN          = $7C00
WAIT_FOR_SYNC   = 19
SET_SHADOW      = 114           ; a Model B has no shadow screen, and ignores it
SHADOW_OFF      = 1
CLEAR_ESCAPE    = 126
COLUMNS         = 40
ROWS            = 25
STRIDE          = COLUMNS - 1
LINES           = 1024

; Zero page that the operating system leaves to programs.
top             = $70           ; the picture's line at the top of the screen
data_row        = $72
alignment       = $73
rows_left       = $74
cells           = $75           ; the screen row being drawn, after its colour code
old_shadow      = $77

        .org    $1900

        jmp     start
; The header.
first_line:     .word   0
first_row:      .byte   0       ; the screen rows that scroll: 0 or 1,
n_rows:         .byte   ROWS    ; and how many

; After *SHADOW, a Master would show a screen other than the one at SCREEN.
start:  ldx     #SHADOW_OFF
        jsr     set_shadow
        stx     old_shadow
        jsr     select_mode
        lda     #10             ; hide the cursor
        sta     CRTC_REGISTER
        lda     #$20
        sta     CRTC_VALUE
        ldy     #250
@copy:  .repeat 4, quarter
        lda     first_screen + 250 * quarter - 1, y
        sta     SCREEN + 250 * quarter - 1, y
        .endrepeat
        dey
        bne     @copy
        lda     first_line
        sta     top
        lda     first_line + 1
        sta     top + 1

frame:  lda     #WAIT_FOR_SYNC
        jsr     os_byte
        bit     ESCAPE_FLAG
        bmi     leave
        jsr     redraw
        inc     top
        bne     frame
        inc     top + 1         ; only the low ten bits count
        jmp     frame

; Takes the setting for the next change of mode in X, and gives the last one there.
set_shadow:
        lda     #SET_SHADOW
        ldy     #0
        beq     os_byte

leave:  ldx     old_shadow
        jsr     set_shadow
        lda     #CLEAR_ESCAPE
        jsr     os_byte
select_mode:
        lda     #22
        jsr     os_write
        lda     #7
os_write:
        jmp     OSWRCH
os_byte:
        jmp     OSBYTE

redraw: lda     top
        and     #3
        sta     alignment
        lda     top
        sta     data_row
        lda     top + 1
        lsr     a
        ror     data_row
        lsr     a
        ror     data_row
        lda     #<(SCREEN + 1)
        sta     cells
        lda     #>(SCREEN + 1)
        sta     cells + 1
        lda     n_rows
        sta     rows_left
        inc     rows_left
        lda     first_row
        bne     next_row
        dec     rows_left

row:    ldx     data_row
        ldy     alignment
        cpy     #2
        bcs     from_two

; Alignments 0 and 1: the cell lies within one byte. 18 cycles a cell.
        lda     upper_tables, y
        sta     @table + 2
        lda     rows_low, x
        sta     @read + 1
        lda     rows_high, x
        sta     @read + 2
        lda     cells
        sta     @write + 1
        lda     cells + 1
        sta     @write + 2
        ldy     #STRIDE - 1
@read:  ldx     $FF00, y
@table: lda     $FF00, x
@write: sta     $FF00, y
        dey
        bpl     @read

; Three lines down, which is a data row less one line.
next_row:
        ldy     alignment
        beq     @same
        inc     data_row
@same:  dey
        tya
        and     #3
        sta     alignment
        clc
        lda     cells
        adc     #COLUMNS
        sta     cells
        bcc     @count
        inc     cells + 1
@count: dec     rows_left
        bne     row
        rts

; Alignments 2 and 3: it takes lines from the byte below too. 26 cycles a cell.
from_two:
        lda     upper_tables, y
        sta     @upper + 2
        lda     lower_tables - 2, y
        sta     @lower + 2
        lda     rows_low, x
        sta     @above + 1
        lda     rows_high, x
        sta     @above + 2
        inx
        lda     rows_low, x
        sta     @below + 1
        lda     rows_high, x
        sta     @below + 2
        lda     cells
        sta     @write + 1
        lda     cells + 1
        sta     @write + 2
        ldy     #STRIDE - 1
@above: ldx     $FF00, y
@upper: lda     $FF00, x
@below: ldx     $FF00, y
@lower: ora     $FF00, x
@write: sta     $FF00, y
        dey
        bpl     @above
        jmp     next_row

upper_tables:
        .byte   >upper, >upper + 1, >upper + 2, >upper + 3
lower_tables:
        .byte   >lower, >lower + 1

; The character for six pixels: the last is bit 6, since bit 5 must be set.
.define SIXEL(sum) ($A0 | ((sum) & $1F) | (((sum) & $20) << 1))

        .res    <-*             ; an indexed read within a page is a cycle quicker
upper:  .repeat 4 * 256, i
        .byte   SIXEL {(i & 255) >> (2 * (i / 256))}
        .endrepeat
lower:  .repeat 2 * 256, i
        .byte   SIXEL {(i & 255) << (4 - 2 * (i / 256))}
        .endrepeat
rows_low:
        .repeat LINES / 4, i
        .byte   <(picture + STRIDE * i)
        .endrepeat
rows_high:
        .repeat LINES / 4, i
        .byte   >(picture + STRIDE * i)
        .endrepeat

first_screen:
picture         = first_screen + ROWS * COLUMNS
