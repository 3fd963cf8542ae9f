/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The models of Spectrum, as data. Times are T-states since the frame's interrupt. */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The 48K's, by which tapes and the built-in game are timed. */
#define KARST_CLOCK_HZ      3500000
#define KARST_FRAME_TSTATES 69888

/* On every model, so each has a sample rate of its own. */
#define KARST_FRAME_SAMPLES 896

/* The bits of the ULA's port. */
#define KARST_ULA_BORDER  0x07
#define KARST_ULA_SPEAKER 0x10
#define KARST_ULA_EAR     0x40

typedef enum
{
  KARST_MODEL_48K,
  KARST_MODEL_128K,
  KARST_N_MODELS,
} KarstModel;

/* What a user asks for. */
typedef enum
{
  KARST_MACHINE_AUTO,
  KARST_MACHINE_48K,
  KARST_MACHINE_128K,
} KarstMachineChoice;

/* A device answers when the address lines in @mask are as in @value. All zeros is no device. */
typedef struct
{
  uint16_t mask;
  uint16_t value;
} KarstPort;

typedef struct
{
  const char *id;    /* as in --machine */
  const char *title; /* the same in every language */

  uint32_t clock_hz;
  uint32_t line_tstates;
  uint32_t frame_tstates;
  uint32_t interrupt_tstates; /* how long the ULA holds the line */
  uint32_t first_pixel_time;
  uint32_t sample_rate;

  uint8_t banks;           /* a bit for each that it has */
  uint8_t contended_banks; /* and for each that the Z80 shares with the ULA */

  KarstPort ula;
  KarstPort kempston;
  KarstPort paging;
  KarstPort ay_select; /* which also reads the selected register */
  KarstPort ay_write;
} KarstHardware;

const KarstHardware *karst_hardware (KarstModel model);

static inline bool
karst_port_exists (KarstPort port)
{
  return port.mask != 0;
}

static inline bool
karst_port_answers (KarstPort port, uint16_t address)
{
  return karst_port_exists (port) && (address & port.mask) == port.value;
}

/* Reads a model's id. With @text NULL, the choice is KARST_MACHINE_AUTO. */
gboolean karst_machine_choice_parse (const char *text, KarstMachineChoice *choice, GError **error);

/* The model that @choice names, or else @automatic. */
KarstModel karst_machine_choose (KarstMachineChoice choice, KarstModel automatic);
