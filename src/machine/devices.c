/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/devices.h"

#include "machine/deck.h"

#define KEY_BITS 0x1F

static uint8_t
read_ula (KarstMachineState *state, const KarstTape *tape, Z80EX_CONTEXT *z80, uint16_t port,
          uint32_t time)
{
  const bool tape_level = tape != NULL
                          && karst_deck_read (state, tape, time, z80ex_get_reg (z80, regPC),
                                              z80ex_get_reg (z80, regBC) >> 8);
  uint8_t low = 0;

  for (int row = 0; row < KARST_HALF_ROWS; row++)
    if ((port & 0x100 << row) == 0)
      low |= state->switches >> row * KARST_KEYS_IN_HALF_ROW & KEY_BITS;

  /* On an issue 3 board or a 128K, the speaker's bit comes back on the tape's. */
  if (tape_level == ((state->ula & KARST_ULA_SPEAKER) != 0))
    low |= KARST_ULA_EAR;
  return ~low;
}

/* A port with nothing on it shows what the ULA is reading: pixels and attribute, twice a burst. */
static uint8_t
read_floating_bus (const KarstMachineState *state, const KarstHardware *hardware, uint32_t time)
{
  const uint32_t since = time - (hardware->first_pixel_time + 2);
  const int y = (int) (since / hardware->line_tstates);
  const int along = (int) (since % hardware->line_tstates);
  const int burst = along / KARST_BURST_TSTATES, phase = along % KARST_BURST_TSTATES;

  if (y >= KARST_SCREEN_HEIGHT || along >= KARST_LINE_DRAW_TSTATES || phase >= 4)
    return KARST_IDLE_BUS;

  const int line = phase % 2 ? karst_screen_attribute_offset (y) : karst_screen_line_offset (y);

  return karst_machine_screen (state)[line + burst * 2 + phase / 2];
}

static void
write_paging (KarstDevices *devices, KarstMachineState *state, uint8_t value, uint32_t time)
{
  if (state->paging & KARST_PAGING_LOCK)
    return;
  if ((state->paging ^ value) & KARST_PAGING_SHADOW)
    karst_beam_catch_up (&devices->beam, state, time);
  state->paging = value;
}

uint8_t
karst_devices_read (KarstDevices *devices, KarstMachineState *state, Z80EX_CONTEXT *z80,
                    uint16_t port, uint32_t time)
{
  const KarstHardware *hardware = karst_hardware (state->model);
  uint8_t value;

  if (karst_port_answers (hardware->ula, port))
    value = read_ula (state, devices->tape, z80, port, time);
  else if (karst_port_answers (hardware->kempston, port))
    value = state->switches >> KARST_STICK_SHIFT & KEY_BITS;
  else if (karst_port_answers (hardware->ay_select, port))
    value = karst_ay_read (&state->ay);
  else
    value = read_floating_bus (state, hardware, time);

  /* The 128K's latch cannot tell a read from a write, and takes whatever is on the bus. */
  if (karst_port_answers (hardware->paging, port))
    write_paging (devices, state, value, time);
  return value;
}

/* Not counting those who only choose BASIC or lock the paging, which a 48K does as it is. */
static bool
asks_for_128k (uint16_t port, uint8_t value)
{
  const KarstHardware *hardware = karst_hardware (KARST_MODEL_128K);

  return karst_port_answers (hardware->paging, port) && !karst_port_answers (hardware->ula, port)
         && (value & (KARST_PAGING_BANK | KARST_PAGING_SHADOW)) != 0;
}

void
karst_devices_write (KarstDevices *devices, KarstMachineState *state, uint16_t port, uint8_t value,
                     uint32_t time)
{
  const KarstHardware *hardware = karst_hardware (state->model);

  if (karst_port_answers (hardware->ula, port))
    {
      karst_beam_catch_up (&devices->beam, state, time);
      if (devices->mixer.on)
        karst_mixer_catch_up (&devices->mixer, state, time);
      state->ula = value;
    }

  if (karst_port_answers (hardware->paging, port))
    write_paging (devices, state, value, time);
  else if (karst_port_answers (hardware->ay_select, port))
    karst_ay_select (&state->ay, value);
  else if (karst_port_answers (hardware->ay_write, port))
    {
      karst_mixer_catch_up (&devices->mixer, state, time);
      karst_ay_write (&state->ay, value);
    }
  else if (asks_for_128k (port, value))
    state->missed_paging = true;
}

void
karst_devices_end_frame (KarstDevices *devices, KarstMachineState *state)
{
  karst_deck_end_frame (state);
  karst_beam_end_frame (&devices->beam, state);
  karst_mixer_end_frame (&devices->mixer, state);
}
