/* SPDX-License-Identifier: MIT */

/* Laser beams, and the sparks of a kill, a death and a new life. */

#include "z80/engine.h"

#define KILL_TICKS 5

static uint8_t kill_ticks;

void
beams_draw (void)
{
  const Beam *beam = game.beams;

  for (uint8_t left = MAX_BEAMS; left; left--, beam++)
    if (beam->length)
      {
        sprite_y = beam->y;
        sprite_size = SPRITE_SIZE (beam->length, 1) | SPRITE_LASER;
        sprite_colour = BRIGHT | GREEN | (game.clock & 3);
        sprite_draw (beam->column, NULL);
      }
}

/* Eight dots on a ring of @radius pixels, about a point on a column's right edge. */
static void
draw_ring (uint8_t column, uint8_t centre_y, uint8_t radius)
{
  static const uint8_t dots[4][2] = { { 0xC0, 0xC0 }, { 0x30, 0x30 }, { 0x0C, 0x0C }, { 3, 3 } };
  const int16_t centre_x = (int8_t) (column - view_origin + 1) * CELL_SIZE;
  const uint8_t slant = radius - radius / 4u;

  sprite_size = SPRITE_SIZE (1, sizeof dots[0]);
  sprite_colour = stage.colours.ship;
  for (int8_t across = -1; across <= 1; across++)
    for (int8_t down = -1; down <= 1; down++)
      {
        const uint8_t reach = across && down ? slant : radius;
        const uint16_t x = centre_x + (across < 0 ? -reach : across ? reach : 0);

        sprite_y = (centre_y + (down < 0 ? -reach : down ? reach : 0)) & ~1;
        if ((across || down) && x < SCREEN_COLUMNS * CELL_SIZE && sprite_y < PLAYFIELD_LINES)
          sprite_draw (view_origin + (uint8_t) x / (unsigned) CELL_SIZE, dots[x / 2u % 4]);
      }
}

void
sparks_draw (void)
{
  static const uint8_t bursts[2][CELL_SIZE] = {
    { 0x91, 0x42, 0x00, 0x81, 0x00, 0x00, 0x42, 0x89 },
    { 0x00, 0x54, 0x38, 0x6C, 0x38, 0x54, 0x00, 0x00 },
  };

  if (game.events & EVENT_KILL)
    kill_ticks = KILL_TICKS;

  if (game.hold == HOLD_DEATH)
    draw_ring (game.blast_column, game.blast_y + CELL_SIZE / 2,
               (DEATH_TICKS - game.hold_ticks) * 2 + 2);
  else if (game.hold == HOLD_SPAWN)
    draw_ring (game.ship_column, game.altitude + CELL_SIZE / 2, game.hold_ticks * 3);
  else if (kill_ticks)
    {
      sprite_y = game.blast_y;
      sprite_size = SPRITE_SIZE (1, CELL_SIZE);
      sprite_colour = BRIGHT | YELLOW;
      sprite_draw (game.blast_column, bursts[kill_ticks > KILL_TICKS / 2]);
    }

  if (kill_ticks)
    kill_ticks--;
}
