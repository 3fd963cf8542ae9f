/* SPDX-License-Identifier: MIT */

/* Laser beams, and the sparks of a kill, a death and a new life. */

#include "z80/engine.h"

#define KILL_TICKS 5

static uint8_t kill_ticks;

/* The beam that is yet to be listed. */
static uint8_t beam_left, beam_length;

static void
list_beam (void)
{
  if (beam_length)
    {
      sprite_size = SPRITE_SIZE (beam_length, 1) | SPRITE_LASER;
      sprite_colour = BRIGHT | GREEN | (game.clock & 3);
      sprite_draw (beam_left, NULL);
    }
}

/* In level flight, each beam lies within the next. It is then drawn as part of that. */
static void
add_beam (const Beam *beam)
{
  static Beam next;

  next = *beam;
  if (beam_length && next.y == sprite_y)
    {
      const uint8_t inset = next.column - beam_left, outset = beam_left - next.column;

      if (inset < beam_length && (uint8_t) (inset + next.length) <= beam_length)
        return;
      if (outset < next.length && (uint8_t) (outset + beam_length) <= next.length)
        beam_length = 0;
    }
  list_beam ();
  sprite_y = next.y;
  beam_left = next.column;
  beam_length = next.length;
}

void
beams_draw (void)
{
  const Beam *beam = game.beams;
  uint8_t left = MAX_BEAMS;

  beam_length = 0;
  do
    if (beam->length)
      add_beam (beam);
  while (beam++, --left);
  list_beam ();
}

/* In pixels: the middle of a ring of dots, and the top of the ship that it is round. */
static int16_t ring_x;
static uint8_t ring_y;

/* It is 2x2 pixels, on even ones. */
static void
draw_dot (int8_t across, int8_t down)
{
  static const uint8_t dots[] = { 0xC0, 0xC0, 0x30, 0x30, 0x0C, 0x0C, 0x03, 0x03 };
  const uint16_t x = ring_x + across;

  sprite_y = (ring_y + CELL_SIZE / 2 + down) & ~1;
  if (x < SCREEN_COLUMNS * CELL_SIZE && sprite_y < PLAYFIELD_LINES)
    sprite_draw (view_origin + (uint8_t) x / (unsigned) CELL_SIZE, dots + ((uint8_t) x & 6));
}

/* Four dots, a quarter turn apart. */
static void
draw_cross (int8_t across, int8_t down)
{
  for (uint8_t left = 4; left; left--)
    {
      const int8_t turned = (int8_t) -down;

      draw_dot (across, down);
      down = across;
      across = turned;
    }
}

/* Eight dots on a ring of @radius pixels, about a column's right edge. */
static void
draw_ring (uint8_t column, uint8_t radius)
{
  const int8_t slant = (int8_t) (radius - radius / 4u);

  ring_x = (int8_t) (column - view_origin + 1) * CELL_SIZE;
  sprite_size = SPRITE_SIZE (1, 2);
  sprite_colour = stage.colours.ship;
  draw_cross ((int8_t) radius, 0);
  draw_cross (slant, slant);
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
    {
      ring_y = game.blast_y;
      draw_ring (game.blast_column, (DEATH_TICKS - game.hold_ticks) * 2 + 2);
    }
  else if (game.hold == HOLD_SPAWN)
    {
      ring_y = game.altitude;
      if (game.hold_ticks != SPAWN_TICKS) /* that tick has the whole cave to draw */
        draw_ring (game.ship_column, game.hold_ticks * 3);
    }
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
