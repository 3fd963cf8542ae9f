/* SPDX-License-Identifier: MIT */

/* The enemies' sprites. */

#include "z80/engine.h"

static const Enemy *shown;
static const Breed *its_breed;

static void
draw_enemy (void)
{
  static const EnemyLook *look;
  static uint8_t last_frame;
  uint16_t offset;
  uint8_t frame = game.clock / 2u;

  look = (const EnemyLook *) at_address (cartridge.enemy_looks) + its_breed->type;
  sprite_y = shown->y;
  sprite_colour = look->pen;

  /* Division is slow, and most sprites have a number of frames that needs none. */
  last_frame = look->n_frames - 1;
  if (last_frame & (uint8_t) (last_frame + 1))
    frame %= (uint8_t) (last_frame + 1);
  else
    frame &= last_frame;

  offset = (uint8_t) (frame * CELL_SIZE);
  sprite_size = SPRITE_SIZE (1, CELL_SIZE);
  if (its_breed->shape)
    {
      offset *= 2;
      sprite_size = SPRITE_SIZE (2, CELL_SIZE);
      if (its_breed->shape & SHAPE_TALL)
        {
          offset *= 2;
          sprite_size = SPRITE_SIZE (2, 2 * CELL_SIZE);
        }
    }
  offset += shown->flags & ENEMY_RIGHT ? look->frames[1] : look->frames[0];
  sprite_draw (shown->column, at_address (offset));
}

void
enemies_draw (void)
{
  const Enemy *enemy = game.enemies + stage.level.n_enemies;

  for (uint8_t i = stage.level.n_enemies; i--;)
    if (IS_SHOWN ((--enemy)->column) && (enemy->flags & ENEMY_ALIVE))
      {
        shown = enemy;
        its_breed = stage.level.breeds + i;
        draw_enemy ();
      }
}
