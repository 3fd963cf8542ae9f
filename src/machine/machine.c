/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "machine/machine-private.h"

/* How long the ULA holds the interrupt line. */
#define INTERRUPT_TSTATES 32
#define HALT_TSTATES      4

KarstMachine *
karst_machine_new (const uint8_t *rom)
{
  KarstMachine *machine = g_new0 (KarstMachine, 1);

  if (rom != NULL)
    memcpy (machine->state.memory, rom, KARST_ROM_SIZE);
  else
    memset (machine->state.memory, 0xFF, KARST_ROM_SIZE);
  machine->state.cpu.af = machine->state.cpu.af_alt = machine->state.cpu.sp = 0xFFFF;
  machine->z80 = karst_bus_connect (machine);
  return machine;
}

void
karst_machine_free (KarstMachine *machine)
{
  g_clear_pointer (&machine->tape, karst_tape_unref);
  z80ex_destroy (machine->z80);
  g_free (machine);
}

KarstMachineState *
karst_machine_get_state (KarstMachine *machine)
{
  return &machine->state;
}

uint64_t
karst_machine_clock (const KarstMachineState *state)
{
  return (uint64_t) state->frame * KARST_FRAME_TSTATES + state->tstate;
}

/* Runs one opcode or prefix. */
static inline void
step (KarstMachine *machine)
{
  const int length = z80ex_step (machine->z80);

  if (machine->bus_shared)
    karst_bus_hold (machine, length);
  machine->state.tstate += length;
}

static void
interrupt (KarstMachine *machine)
{
  machine->cycles_end = 0;
  machine->bus_shared = false;

  const int length = z80ex_int (machine->z80);

  machine->state.tstate += length;
}

static void
add_to_register (KarstMachine *machine, Z80_REG_T name, int amount)
{
  z80ex_set_reg (machine->z80, name, z80ex_get_reg (machine->z80, name) + amount);
}

/* Once the interrupt has passed, a halted Z80 only refreshes memory until the frame ends. */
static void
idle (KarstMachine *machine, uint32_t since)
{
  KarstMachineState *state = &machine->state;

  if (state->tstate >= INTERRUPT_TSTATES && state->tstate < KARST_FRAME_TSTATES
      && !is_contended (z80ex_get_reg (machine->z80, regPC)))
    {
      const int fetches = (KARST_FRAME_TSTATES - state->tstate + HALT_TSTATES - 1) / HALT_TSTATES;

      add_to_register (machine, regR, fetches);
      state->tstate += fetches * HALT_TSTATES;
    }
  state->idle += state->tstate - since;
}

/* Runs z80ex to a stop, giving true, or to the end of the frame. */
static bool
execute (KarstMachine *machine)
{
  KarstMachineState *state = &machine->state;
  const uint32_t interrupt_from = state->cpu.interrupt_deferred ? state->tstate + 1 : 0;

  while (state->tstate < KARST_FRAME_TSTATES)
    {
      if (G_UNLIKELY (state->tstate < INTERRUPT_TSTATES) && state->tstate >= interrupt_from)
        interrupt (machine);

      const uint32_t start = state->tstate;

      step (machine);
      if (G_LIKELY (!machine->attention))
        continue;

      machine->attention = false;
      if (machine->at_stop)
        {
          add_to_register (machine, regPC, -1);
          add_to_register (machine, regR, -1);
          state->tstate = start;
          return true;
        }
      if (z80ex_doing_halt (machine->z80))
        idle (machine, start);
    }

  /* The state has no place for a prefix. Of a longer chain of them, only the last has an effect. */
  machine->passing = -1;
  for (int i = 0; i < 2 && z80ex_last_op_type (machine->z80) != 0; i++)
    step (machine);
  return false;
}

static bool
run_to_stop (KarstMachine *machine)
{
  KarstCpu *cpu = &machine->state.cpu;

  karst_registers_load (machine);
  machine->passing = cpu->stopped && machine->stops[cpu->pc] ? cpu->pc : -1;
  machine->at_stop = false;
  cpu->stopped = execute (machine);
  karst_registers_save (machine);

  /* The interrupt has had its chance before the instruction at a stop. */
  cpu->interrupt_deferred |= cpu->stopped;
  return cpu->stopped;
}

static void
mark_stops (KarstMachine *machine, const uint16_t *stops, int n_stops, bool marked)
{
  for (int i = 0; i < n_stops; i++)
    machine->stops[stops[i]] = marked;
}

bool
karst_machine_run (KarstMachine *machine, const uint16_t *stops, int n_stops)
{
  KarstMachineState *state = &machine->state;
  bool stopped;

  mark_stops (machine, stops, n_stops, true);
  machine->stops[ROM_LOAD_TRAP] = machine->tape != NULL;
  while ((stopped = run_to_stop (machine)) && state->cpu.pc == ROM_LOAD_TRAP)
    if (karst_deck_has_rom_block (machine))
      karst_deck_load_rom_block (machine);
  mark_stops (machine, stops, n_stops, false);

  if (stopped)
    return true;

  karst_deck_end_frame (machine);
  if (machine->output.on)
    karst_output_end_frame (machine);
  state->tstate -= KARST_FRAME_TSTATES;
  state->frame++;
  return false;
}

void
karst_machine_run_frame (KarstMachine *machine)
{
  karst_machine_run (machine, NULL, 0);
}

bool
karst_machine_run_until (KarstMachine *machine, uint16_t address, int max_frames)
{
  for (int frame = 0; frame < max_frames; frame++)
    if (karst_machine_run (machine, &address, 1))
      return true;
  return false;
}
