; SPDX-License-Identifier: MIT

; The enemies' sprites.

        .module enemies
        .include "drawing.inc"

        .ifne   BREED_SIZE - 5 * 8
        .error  1               ; list_enemy multiplies by it
        .endif

        .area   _CODE

; Lists each enemy that is alive and on the screen, the last one foremost.
; Clobbers all but IX. 55 T for one that is out of sight, and 520 more, with sprite_draw's, for
; one that is not.
_enemies_draw::
        ld      a, (N_ENEMIES_AT)
        or      a
        ret     z
        ld      b, a
        ld      hl, #_game + GAME_ENEMIES
        ld      de, #ENEMY_SIZE
1$:     add     hl, de
        dec     a
        jr      nz, 1$
        ld      de, #-ENEMY_SIZE
        ld      a, (_view_origin)
        dec     a               ; a wide one shows from a column before the screen
        ld      c, a

2$:     add     hl, de
        ld      a, (hl)
        sub     c
        cp      #COLUMNS + 1
        jr      nc, 3$
        push    bc
        push    de
        push    hl
        call    list_enemy
        pop     hl
        pop     de
        pop     bc
3$:     djnz    2$
        ret

; In: HL = an Enemy, B = 1 + its index.
list_enemy:
        ld      d, (hl)         ; its column
        inc     hl
        ld      a, (hl)
        ld      (_sprite_y), a
        inc     hl
        ld      a, (hl)
        add     a, a
        ret     nc              ; ENEMY_ALIVE
        ld      e, a            ; and now bit 7 is ENEMY_RIGHT
        push    de

        ld      a, b
        add     a, a
        add     a, a
        add     a, b
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      bc, #FIRST_TYPE_AT - BREED_SIZE
        add     hl, bc
        ld      a, (hl)
        add     a, a
        add     a, a
        add     a, a
        ld      c, a
        ld      b, #0
        ld      hl, (_cartridge + CARTRIDGE_ENEMY_LOOKS)
        add     hl, bc

        ld      c, (hl)         ; EnemyLook.n_frames
        ld      a, c
        dec     a
        ld      b, a
        and     c
        ld      a, (_game + GAME_CLOCK)
        jr      nz, 5$
        rra
        and     b
1$:     add     a, a
        add     a, a
        add     a, a
        ld      e, a            ; the frame's offset, if it is one cell

        inc     hl
        ld      a, (hl)
        ld      (_sprite_colour), a
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      (_sprite_size), bc
        bit     1, b            ; two columns
        jr      z, 2$
        sla     e
        bit     SPRITE_TALL_BIT, b
        jr      z, 2$
        sla     e

2$:     pop     bc
        bit     7, c
        jr      z, 3$
        inc     hl
        inc     hl
3$:     inc     hl
        ld      a, (hl)
        add     a, e
        ld      e, a
        inc     hl
        ld      a, (hl)
        adc     a, #0
        ld      d, a
        ld      a, b
        jp      _sprite_draw

; The number of frames is no power of two, so this takes up to 700 T.
5$:     rra
4$:     sub     c
        jr      nc, 4$
        add     a, c
        jr      1$
