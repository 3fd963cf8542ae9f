/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/ay.h"

#include <glib.h>

#define MIXER_NOISE_SHIFT   3
#define MIXER_PORT_A_OUTPUT 0x40
#define MIXER_PORT_B_OUTPUT 0x80

#define VOLUME_FROM_ENVELOPE 0x10
#define MAX_VOLUME           15

#define SHAPE_HOLD      1
#define SHAPE_ALTERNATE 2
#define SHAPE_ATTACK    4
#define SHAPE_CONTINUE  8
#define RAMP            16

#define NOISE_TAP     3
#define NOISE_TOP_BIT 16

/* The 128K's serial and keypad lines, with nothing plugged in. The chip has no pins for port B. */
#define PORT_A_LINES 0xBF
#define PORT_B_LINES 0xFF

static const uint8_t register_bits[] = {
  0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF,
};

G_STATIC_ASSERT (G_N_ELEMENTS (register_bits) == KARST_AY_N_REGISTERS);

/* As measured on a real chip: about 3 dB apart. */
static const int levels[MAX_VOLUME + 1] = {
  0, 10, 14, 21, 31, 46, 64, 107, 127, 205, 292, 373, 493, 635, 806, KARST_AY_FULL_LEVEL,
};

uint8_t
karst_ay_register_bits (int number)
{
  return register_bits[number];
}

void
karst_ay_select (KarstAy *ay, uint8_t number)
{
  ay->selected = number % KARST_AY_N_REGISTERS;
}

void
karst_ay_write (KarstAy *ay, uint8_t value)
{
  ay->registers[ay->selected] = value & register_bits[ay->selected];
  if (ay->selected == KARST_AY_SHAPE)
    {
      ay->envelope_count = 0;
      ay->envelope_place = 0;
      ay->envelope_starts++;
    }
}

uint8_t
karst_ay_read (const KarstAy *ay)
{
  const uint8_t value = ay->registers[ay->selected];
  const uint8_t mixer = ay->registers[KARST_AY_MIXER];

  if (ay->selected == KARST_AY_PORT_A)
    return mixer & MIXER_PORT_A_OUTPUT ? value & PORT_A_LINES : PORT_A_LINES;
  if (ay->selected == KARST_AY_PORT_B)
    return mixer & MIXER_PORT_B_OUTPUT ? value : PORT_B_LINES;
  return value;
}

static uint32_t
long_period (const KarstAy *ay, int low_register)
{
  return MAX (ay->registers[low_register] | ay->registers[low_register + 1] << 8, 1);
}

/* Gives how often the count comes round. One that a shorter period has overtaken does so at once.
 */
static uint32_t
count_up (uint32_t *count, uint32_t period, uint32_t steps)
{
  const uint32_t total = MIN (*count, period - 1) + steps;
  const uint32_t rounds = total <= period ? total == period : total / period;

  *count = total - rounds * period;
  return rounds;
}

static void
run_tones (KarstAy *ay, uint32_t steps)
{
  for (int channel = 0; channel < KARST_AY_CHANNELS; channel++)
    {
      const uint32_t period = long_period (ay, KARST_AY_TONE + 2 * channel);

      ay->tones ^= count_up (&ay->tone_counts[channel], period, steps) % 2 << channel;
    }
}

/* Noise and envelope move on once in a whole wave of their period, where a tone flips twice. */
static void
run_noise (KarstAy *ay, uint32_t steps)
{
  const uint32_t period = 2 * MAX (ay->registers[KARST_AY_NOISE], 1);

  for (uint32_t shifts = count_up (&ay->noise_count, period, steps); shifts > 0; shifts--)
    ay->noise = ay->noise >> 1 | (~(ay->noise ^ ay->noise >> NOISE_TAP) & 1) << NOISE_TOP_BIT;
}

/* After its first ramp, every shape repeats itself in two. */
static void
run_envelope (KarstAy *ay, uint32_t steps)
{
  const uint32_t period = 2 * long_period (ay, KARST_AY_ENVELOPE);
  const uint32_t place = ay->envelope_place + count_up (&ay->envelope_count, period, steps);

  ay->envelope_place = place < RAMP ? place : RAMP + (place - RAMP) % (2 * RAMP);
}

void
karst_ay_run (KarstAy *ay, uint32_t steps)
{
  if (steps == 0)
    return;
  run_tones (ay, steps);
  run_noise (ay, steps);
  run_envelope (ay, steps);
}

static int
envelope_volume (const KarstAy *ay)
{
  const uint8_t shape = ay->registers[KARST_AY_SHAPE];
  const bool attack = shape & SHAPE_ATTACK;
  const bool alternate = shape & SHAPE_ALTERNATE;
  const int ramp = ay->envelope_place / RAMP;
  const int along = ay->envelope_place % RAMP;

  if (ramp > 0 && !(shape & SHAPE_CONTINUE))
    return 0;
  if (ramp > 0 && (shape & SHAPE_HOLD))
    return attack != alternate ? MAX_VOLUME : 0;
  return attack != (alternate && ramp == 1) ? along : MAX_VOLUME - along;
}

/* The mixer mutes a source by holding it high. */
int
karst_ay_level (const KarstAy *ay)
{
  const uint8_t mixer = ay->registers[KARST_AY_MIXER];
  const uint8_t noise = ay->noise & 1 ? 0 : UINT8_MAX;
  const uint8_t high = (ay->tones | mixer) & (noise | mixer >> MIXER_NOISE_SHIFT);
  int level = 0;

  for (int channel = 0; channel < KARST_AY_CHANNELS; channel++)
    {
      const uint8_t volume = ay->registers[KARST_AY_VOLUME + channel];

      if (high & 1 << channel)
        level += levels[volume & VOLUME_FROM_ENVELOPE ? envelope_volume (ay) : volume & MAX_VOLUME];
    }
  return level;
}
