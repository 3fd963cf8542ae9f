/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Picture and sound. Both are made late: just before the screen, border or speaker changes, they
 * catch up with the beam. */

#include <string.h>

#include "machine/machine-private.h"

#define STRIP_TSTATES  4
#define BORDER_STRIPS  (KARST_BORDER_WIDTH / 8)
#define LINE_STRIPS    (KARST_PICTURE_WIDTH / 8)
#define PICTURE_STRIPS (LINE_STRIPS * KARST_PICTURE_HEIGHT)
#define FIRST_STRIP_TIME                                                                           \
  (FIRST_PIXEL_TIME - KARST_BORDER_HEIGHT * LINE_TSTATES - BORDER_STRIPS * STRIP_TSTATES)

#define ATTRIBUTE_FLASH 0x80
#define FLASH_FRAMES    16

#define SAMPLE_TSTATES (KARST_FRAME_TSTATES / KARST_FRAME_SAMPLES)
#define VOLUME         8000
/* The share of its displacement that the cone gives up in a sample: a 35 Hz high-pass filter. */
#define CONE_RETURN 0.005f

static KarstStrip
read_strip (const KarstMachineState *state, int x, int y)
{
  const uint8_t *screen = &state->memory[KARST_SCREEN_ADDRESS];

  if (x < 0 || x >= KARST_SCREEN_WIDTH / 8 || y < 0 || y >= KARST_SCREEN_HEIGHT)
    return (KarstStrip){ .attribute = (state->ula & ULA_BORDER) << 3 };

  const uint8_t bits = screen[karst_screen_line_offset (y) + x];
  const uint8_t attribute = screen[karst_screen_attribute_offset (y) + x];
  const bool inverted = (attribute & ATTRIBUTE_FLASH) && (state->frame & FLASH_FRAMES);

  return (KarstStrip){ inverted ? ~bits : bits, attribute & ~ATTRIBUTE_FLASH };
}

static void
draw_strips (const KarstMachineState *state, KarstPicture *picture, int from, int to)
{
  for (int i = from; i < to; i++)
    {
      const int x = i % LINE_STRIPS;
      const int y = i / LINE_STRIPS;

      picture->strips[y][x] = read_strip (state, x - BORDER_STRIPS, y - KARST_BORDER_HEIGHT);
    }
}

void
karst_output_draw (KarstMachine *machine, uint32_t time)
{
  Output *output = &machine->output;
  const int since = MAX ((int) time - FIRST_STRIP_TIME, 0);
  const int in_line = MIN (since % LINE_TSTATES / STRIP_TSTATES, LINE_STRIPS);
  const int passed = MIN (since / LINE_TSTATES * LINE_STRIPS + in_line, PICTURE_STRIPS);

  draw_strips (&machine->state, &output->drawing, output->strips_drawn, passed);
  output->strips_drawn = passed;
}

void
karst_output_listen (KarstMachine *machine, uint32_t time)
{
  Output *output = &machine->output;
  const uint32_t end = MIN (time, KARST_FRAME_TSTATES);

  for (uint32_t from = output->heard_until; (machine->state.ula & ULA_SPEAKER) && from < end;)
    {
      const uint32_t sample = from / SAMPLE_TSTATES;
      const uint32_t to = MIN ((sample + 1) * SAMPLE_TSTATES, end);

      output->high_time[sample] += to - from;
      from = to;
    }
  output->heard_until = end;
}

void
karst_output_end_frame (KarstMachine *machine)
{
  Output *output = &machine->output;

  karst_output_draw (machine, KARST_FRAME_TSTATES);
  output->picture = output->drawing;
  output->strips_drawn = 0;

  karst_output_listen (machine, KARST_FRAME_TSTATES);
  for (int i = 0; i < KARST_FRAME_SAMPLES; i++)
    {
      const float level =
          (float) output->high_time[i] * VOLUME * KARST_FRAME_SAMPLES / KARST_FRAME_TSTATES;

      output->sound[i] = (int16_t) (level - output->rest_level);
      output->rest_level += output->sound[i] * CONE_RETURN;
    }
  memset (output->high_time, 0, sizeof output->high_time);
  output->heard_until = 0;
}

void
karst_machine_set_output (KarstMachine *machine, bool on)
{
  Output *output = &machine->output;

  output->on = on;
  if (!on)
    return;

  draw_strips (&machine->state, &output->picture, 0, PICTURE_STRIPS);
  output->strips_drawn = 0;
  output->heard_until = 0;
  output->rest_level = machine->state.ula & ULA_SPEAKER ? VOLUME : 0;
  memset (output->high_time, 0, sizeof output->high_time);
}

const KarstPicture *
karst_machine_get_picture (const KarstMachine *machine)
{
  return &machine->output.picture;
}

const int16_t *
karst_machine_get_sound (const KarstMachine *machine)
{
  return machine->output.sound;
}
