; SPDX-License-Identifier: MIT

; The engine's fixed places, as page numbers. The code and its variables end below STAGE.

SCREEN          = 0x40
ATTRIBUTES      = 0x58
ENTRY_CELLS     = 0x5B          ; four pages, over BASIC's: see sprite.s
ENTRY_COLOURS   = 0x5C
ENTRY_SOURCES   = 0x5D
STAGE           = 0xD3
PICTURES        = STAGE         ; a page for each line of the 256 pictures
COVER_CELLS     = STAGE + 0x08
QUADS           = STAGE + 0x0C
CAVE            = STAGE + 0x10
COVER           = STAGE + 0x21
VIEW            = 0xF7          ; a page for each half of the playfield: see scroll.s
OWNERS          = 0xF9          ; likewise: see sprite.s
BUFFERS         = 0xFB          ; 64 cells of 8 bytes, above every sprite's pixels
HANDLER         = 0xFD          ; an interrupt goes to $FDFD
VECTORS         = 0xFE          ; 257 bytes; the stack has the rest of the last page

CARTRIDGE_SIZE  = 1100
ULA             = 0xFE
KEMPSTON        = 0x1F

; Copies picture C to the cell whose top line is at DE. Clobbers A, B, D. 175 T.
        .macro  DRAW_PICTURE
        ld      b, #PICTURES
        .rept   7
        ld      a, (bc)
        ld      (de), a
        inc     b
        inc     d
        .endm
        ld      a, (bc)
        ld      (de), a
        .endm
