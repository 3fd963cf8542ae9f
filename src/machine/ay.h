/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The AY-3-8912 sound chip: three square waves, a source of noise and an envelope. It is plain
 * data, and all zeros is the chip after a reset. Time passes in steps of eight of its clocks. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#define KARST_AY_CHANNELS 3

/* Its clock is half the Z80's. */
#define KARST_AY_STEP_TSTATES 16

/* What a channel gives at its loudest. */
#define KARST_AY_FULL_LEVEL 1000

typedef enum
{
  KARST_AY_TONE = 0, /* a period for each channel, low byte first */
  KARST_AY_NOISE = 6,
  KARST_AY_MIXER = 7,
  KARST_AY_VOLUME = 8, /* one for each channel */
  KARST_AY_ENVELOPE = 11,
  KARST_AY_SHAPE = 13,
  KARST_AY_PORT_A = 14,
  KARST_AY_PORT_B = 15,
  KARST_AY_N_REGISTERS,
} KarstAyRegister;

typedef struct
{
  uint8_t registers[KARST_AY_N_REGISTERS];
  uint8_t selected;

  /* Each count is of the steps since that generator last moved on. */
  uint32_t tone_counts[KARST_AY_CHANNELS];
  uint32_t noise_count;
  uint32_t envelope_count;
  uint8_t tones;            /* a bit for each channel whose wave is high */
  uint8_t envelope_place;   /* 16 to a ramp */
  uint32_t noise;           /* the shift register, inverted */
  uint32_t envelope_starts; /* how often the shape has been written */
} KarstAy;

/* Those that a register has; it ignores the rest. */
uint8_t karst_ay_register_bits (int number);

void karst_ay_select (KarstAy *ay, uint8_t number);

/* These two reach the selected register. */
void karst_ay_write (KarstAy *ay, uint8_t value);
uint8_t karst_ay_read (const KarstAy *ay);

/* One long run leaves the chip just as many short ones do. */
void karst_ay_run (KarstAy *ay, uint32_t steps);

/* The sum of the three channels' outputs. */
int karst_ay_level (const KarstAy *ay);
