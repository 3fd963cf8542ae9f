/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/state.h"

uint64_t
karst_machine_clock (const KarstMachineState *state)
{
  return (uint64_t) state->frame * karst_hardware (state->model)->frame_tstates + state->tstate;
}

KarstLocation
karst_machine_locate (const KarstMachineState *state, uint16_t address)
{
  if (address < KARST_ROM_SIZE && karst_port_exists (karst_hardware (state->model)->paging)
      && !(state->paging & KARST_PAGING_BASIC))
    return KARST_EDITOR_ROM + address;
  return karst_location (state->paging & KARST_PAGING_BANK, address);
}

const uint8_t *
karst_machine_screen (const KarstMachineState *state)
{
  const int bank = state->paging & KARST_PAGING_SHADOW ? KARST_SHADOW_BANK : KARST_SCREEN_BANK;

  return &state->memory[karst_bank_location (bank)];
}
