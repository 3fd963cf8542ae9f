/* SPDX-License-Identifier: MIT */

/* The things that move, and the order in which a tick's sprites are drawn. */

#include <string.h>

#include "z80/engine.h"

/* The cells that the player takes: none when @width is 0. */
typedef struct
{
  uint8_t x;
  uint8_t y;
  uint8_t width;
  uint8_t height;
} Place;

static const uint8_t bullet_strip[] = { 0x18, 0x18 };

static Place place;

static bool
is_on_foot (void)
{
  return game.mode == MODE_FOOT || game.mode == MODE_LADDER;
}

static void
claim_place (void)
{
  sprite_y = place.y;
  sprite_height = place.height;
  for (uint8_t i = 0; i < place.width; i++)
    sprite_mix (place.x + i, NULL);
}

/* Where the player was and where it is change together, between two frames. */
static void
claim_player (void)
{
  static Place before;

  before = place;
  if (is_on_foot ())
    {
      place.x = (uint8_t) (game.pilot.x / CELL_SIZE) - view_origin;
      place.y = game.pilot.y;
      place.width = 3;
      place.height = 2 * CELL_SIZE;
    }
  else
    {
      place.x = game.ship_column - view_origin;
      place.y = game.altitude;
      place.width =
          game.mode >= MODE_DYING || game.hold == HOLD_SLIDE_IN || game.hold == HOLD_SPAWN ? 0 : 2;
      place.height = CELL_SIZE;
    }

  sprite_hiding = false;
  sprite_colour = view_colour;
  claim_place ();
  if (before.x != place.x || before.y != place.y || before.width != place.width)
    {
      Place now;

      now = place;

      place = before;
      claim_place ();
      place = now;
    }
  sprites_mark_urgent ();
}

static void
mix_wide (uint8_t column, const uint8_t *frame)
{
  const uint8_t x = column - view_origin;

  sprite_mix (x, frame);
  sprite_mix (x + 1, frame + CELL_SIZE);
}

static void
draw_ship (void)
{
  sprite_y = game.altitude;
  sprite_height = CELL_SIZE;
  sprite_colour = stage.colours.ship;
  mix_wide (game.ship_column, game.facing ? cartridge.sprites.ship[0] : cartridge.sprites.ship[1]);
}

static void
draw_enemies (void)
{
  static const uint8_t *frame;

  frame = cartridge.sprites.enemy[game.clock / 2 % 4];
  sprite_height = CELL_SIZE;
  sprite_colour = stage.colours.enemy;
  for (const Enemy *enemy = game.enemies; enemy != game.enemies + MAX_ENEMIES; enemy++)
    {
      const uint8_t x = enemy->column - view_origin;

      if (x < SCREEN_COLUMNS && (enemy->flags & ENEMY_ALIVE))
        {
          sprite_y = enemy->y;
          sprite_mix (x, frame);
        }
    }

  if (game.boss.active)
    {
      sprite_y = game.boss.y;
      sprite_colour = stage.colours.boss;
      mix_wide (game.boss.column, cartridge.sprites.boss[game.clock / 4 % 2]);
    }

  sprite_height = sizeof bullet_strip;
  sprite_colour = stage.colours.ball;
  for (const Bullet *bullet = game.bullets; bullet != game.bullets + MAX_BULLETS; bullet++)
    if (bullet->ticks_left)
      {
        sprite_y = bullet->y;
        sprite_mix (bullet->column - view_origin, bullet_strip);
      }
}

void
actors_draw (void)
{
  sprites_begin ();
  claim_player ();

  if (game.hold != HOLD_SLIDE_IN)
    {
      sprite_hiding = view_covered || game.hold == HOLD_DISSOLVE;
      props_draw ();
      draw_enemies ();
      if (is_on_foot ())
        draw_ship ();

      sprite_hiding = false;
      sparks_draw ();
      if (game.mode == MODE_COURT)
        court_draw ();
      if (is_on_foot ())
        pilot_draw (place.x);
      else if (place.width)
        draw_ship ();
    }

  sprites_show ();
  beams_draw ();
}
