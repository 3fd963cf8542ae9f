/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/beam.h"

#define STRIP_TSTATES  4
#define BORDER_STRIPS  (KARST_BORDER_WIDTH / 8)
#define LINE_STRIPS    (KARST_PICTURE_WIDTH / 8)
#define PICTURE_STRIPS (LINE_STRIPS * KARST_PICTURE_HEIGHT)

#define ATTRIBUTE_FLASH 0x80
#define FLASH_FRAMES    16

static KarstStrip
read_strip (const KarstMachineState *state, const uint8_t *screen, int x, int y)
{
  if (x < 0 || x >= KARST_SCREEN_WIDTH / 8 || y < 0 || y >= KARST_SCREEN_HEIGHT)
    return (KarstStrip){ .attribute = (state->ula & KARST_ULA_BORDER) << 3 };

  const uint8_t bits = screen[karst_screen_line_offset (y) + x];
  const uint8_t attribute = screen[karst_screen_attribute_offset (y) + x];
  const bool inverted = (attribute & ATTRIBUTE_FLASH) && (state->frame & FLASH_FRAMES);

  return (KarstStrip){ inverted ? ~bits : bits, attribute & ~ATTRIBUTE_FLASH };
}

static void
draw_strips (const KarstMachineState *state, KarstPicture *picture, int from, int to)
{
  const uint8_t *screen = karst_machine_screen (state);

  for (int i = from; i < to; i++)
    {
      const int x = i % LINE_STRIPS;
      const int y = i / LINE_STRIPS;

      picture->strips[y][x] =
          read_strip (state, screen, x - BORDER_STRIPS, y - KARST_BORDER_HEIGHT);
    }
}

static int
strips_passed (const KarstHardware *hardware, uint32_t time)
{
  const uint32_t line = hardware->line_tstates;
  const uint32_t first =
      hardware->first_pixel_time - KARST_BORDER_HEIGHT * line - BORDER_STRIPS * STRIP_TSTATES;
  const uint32_t since = MAX (time, first) - first;
  const uint32_t in_line = MIN (since % line / STRIP_TSTATES, LINE_STRIPS);

  return (int) MIN (since / line * LINE_STRIPS + in_line, PICTURE_STRIPS);
}

void
karst_beam_restart (KarstBeam *beam, const KarstMachineState *state)
{
  draw_strips (state, &beam->picture, 0, PICTURE_STRIPS);
  beam->strips_drawn = 0;
}

void
karst_beam_catch_up (KarstBeam *beam, const KarstMachineState *state, uint32_t time)
{
  if (!beam->on)
    return;

  const int passed = strips_passed (karst_hardware (state->model), time);

  draw_strips (state, &beam->drawing, beam->strips_drawn, passed);
  beam->strips_drawn = passed;
}

void
karst_beam_end_frame (KarstBeam *beam, const KarstMachineState *state)
{
  if (!beam->on)
    return;

  draw_strips (state, &beam->drawing, beam->strips_drawn, PICTURE_STRIPS);
  beam->picture = beam->drawing;
  beam->strips_drawn = 0;
}
