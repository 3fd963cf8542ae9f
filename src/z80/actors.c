/* SPDX-License-Identifier: MIT */

/* The things that move, and the order of a tick's sprites: the foremost first.
 * Here and in what this calls, a static stands in for a local that SDCC would keep on the stack. */

#include "z80/engine.h"

static const uint8_t bullet_strip[] = { 0x18, 0x18 };

static void
draw_ship (void)
{
  sprite_y = game.altitude;
  sprite_size = SPRITE_SIZE (SHIP_COLUMNS, CELL_SIZE);
  sprite_colour = stage.colours.ship;
  sprite_draw (game.ship_column,
               game.facing ? cartridge.sprites.ship[0] : cartridge.sprites.ship[1]);
}

static void
draw_bullet (const Bullet *bullet)
{
  sprite_y = bullet->y;
  sprite_size = SPRITE_SIZE (1, sizeof bullet_strip);
  sprite_colour = stage.colours.ball;
  sprite_draw (bullet->column, bullet_strip);
}

static void
draw_bullets (void)
{
  const Bullet *bullet = game.bullets;

  for (uint8_t left = MAX_BULLETS; left; left--, bullet++)
    if (bullet->ticks_left)
      draw_bullet (bullet);
}

static void
draw_boss (void)
{
  sprite_y = game.boss.y;
  sprite_size = SPRITE_SIZE (2, CELL_SIZE);
  sprite_colour = stage.colours.boss;
  sprite_draw (game.boss.column,
               game.clock & 4 ? cartridge.sprites.boss[1] : cartridge.sprites.boss[0]);
}

static void
list_sprites (void)
{
  static bool on_foot;

  on_foot = game.mode == MODE_FOOT || game.mode == MODE_LADDER;
  sprite_hiding = false;
  if (game.mode < MODE_DYING && game.hold != HOLD_SPAWN)
    {
      if (on_foot)
        pilot_draw ();
      else
        draw_ship ();
    }
  if (game.mode == MODE_COURT)
    court_draw ();

  sprite_hiding = game.hold == HOLD_DISSOLVE;
  sparks_draw ();

  sprite_hiding |= view_covered;
  if (on_foot && !stage.level.on_foot)
    draw_ship ();
  draw_bullets ();
  if (game.boss.active)
    draw_boss ();
  enemies_draw ();
  props_draw ();

  sprite_hiding = false;
  if (game.mode == MODE_SHIP)
    beams_draw ();
}

uint8_t
actors_draw (void)
{
  if (game.hold != HOLD_SLIDE_IN)
    list_sprites ();
  return playfield_show ();
}
