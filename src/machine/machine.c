/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/machine.h"

#include <string.h>

#include "machine/bus.h"
#include "machine/deck.h"
#include "machine/registers.h"

#define HALT_TSTATES 4

struct KarstMachine
{
  KarstBus bus; /* its z80ex has the registers during a run, and the state has them between runs */
  KarstMachineState state;
  KarstDevices devices;

  KarstTally *tally;
  uint32_t *account; /* in it, of the instruction under way */
  uint32_t counted;  /* the work so far, as count() last saw it */
};

KarstMachine *
karst_machine_new (KarstModel model)
{
  KarstMachine *machine = g_new0 (KarstMachine, 1);
  KarstMachineState *state = &machine->state;

  state->model = model;
  state->cpu.af = state->cpu.af_alt = state->cpu.sp = 0xFFFF;
  memset (&state->memory[KARST_BASIC_ROM], KARST_IDLE_BUS, KARST_ROM_SIZE);
  memset (&state->memory[KARST_EDITOR_ROM], KARST_IDLE_BUS, KARST_ROM_SIZE);
  machine->bus.state = state;
  machine->bus.devices = &machine->devices;
  machine->bus.z80 = z80ex_create (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
  return machine;
}

void
karst_machine_free (KarstMachine *machine)
{
  g_clear_pointer (&machine->devices.tape, karst_tape_unref);
  z80ex_destroy (machine->bus.z80);
  g_free (machine);
}

KarstMachineState *
karst_machine_get_state (KarstMachine *machine)
{
  return &machine->state;
}

/* Runs one opcode or prefix. */
static inline void
step (KarstMachine *machine)
{
  const int length = z80ex_step (machine->bus.z80);

  if (machine->bus.shared)
    karst_bus_hold (&machine->bus, length);
  machine->state.tstate += length;
}

/* Closes the account of the latest instruction, if there is one, and opens that of the next. */
static void
count (KarstMachine *machine)
{
  const KarstMachineState *state = &machine->state;
  const KarstLocation next = karst_machine_locate (state, z80ex_get_reg (machine->bus.z80, regPC));
  const uint32_t work = state->tstate - (uint32_t) state->idle;

  if (machine->account != NULL)
    *machine->account += work - machine->counted;
  machine->account = &machine->tally->tstates[machine->tally->accounts[next]];
  machine->counted = work;
}

static void
interrupt (KarstMachine *machine)
{
  machine->bus.cycles_end = 0;
  machine->bus.shared = false;

  const int length = z80ex_int (machine->bus.z80);

  /* The time that it takes to answer goes to the routine that answers. */
  if (machine->tally != NULL)
    count (machine);
  machine->state.tstate += length;
}

static void
add_to_register (KarstMachine *machine, Z80_REG_T name, int amount)
{
  z80ex_set_reg (machine->bus.z80, name, z80ex_get_reg (machine->bus.z80, name) + amount);
}

/* Once the interrupt has passed, a halted Z80 only refreshes memory until the frame ends. */
static void
idle (KarstMachine *machine, uint32_t since)
{
  KarstMachineState *state = &machine->state;
  const KarstBus *bus = &machine->bus;
  const uint32_t frame_end = bus->hardware->frame_tstates;

  if (state->tstate >= bus->hardware->interrupt_tstates && state->tstate < frame_end
      && !karst_bus_is_contended (bus, z80ex_get_reg (bus->z80, regPC)))
    {
      const uint32_t fetches = (frame_end - state->tstate + HALT_TSTATES - 1) / HALT_TSTATES;

      add_to_register (machine, regR, (int) fetches);
      state->tstate += fetches * HALT_TSTATES;
    }
  state->idle += state->tstate - since;
}

/* Runs z80ex to a stop, giving true, or to the end of the frame. */
static bool
execute (KarstMachine *machine)
{
  KarstMachineState *state = &machine->state;
  KarstBus *bus = &machine->bus;
  const uint32_t interrupt_from = state->cpu.interrupt_deferred ? state->tstate + 1 : 0;
  const uint32_t interrupt_end = bus->hardware->interrupt_tstates;
  const uint32_t frame_end = bus->hardware->frame_tstates;
  const bool is_counting = machine->tally != NULL;

  while (state->tstate < frame_end)
    {
      if (G_UNLIKELY (is_counting))
        count (machine);
      if (G_UNLIKELY (state->tstate < interrupt_end) && state->tstate >= interrupt_from)
        interrupt (machine);

      const uint32_t start = state->tstate;

      step (machine);
      if (G_LIKELY (!bus->attention))
        continue;

      bus->attention = false;
      if (bus->at_stop)
        {
          add_to_register (machine, regPC, -1);
          add_to_register (machine, regR, -1);
          state->tstate = start;
          return true;
        }
      if (z80ex_doing_halt (bus->z80))
        idle (machine, start);
    }

  /* A frame ends between instructions, unless it is in a chain of prefixes, which may be endless.
   */
  if (z80ex_last_op_type (bus->z80) != 0)
    step (machine);
  return false;
}

static KarstLocation
next_instruction (const KarstMachineState *state)
{
  return karst_machine_locate (state, state->cpu.pc);
}

static bool
run_to_stop (KarstMachine *machine)
{
  KarstCpu *cpu = &machine->state.cpu;
  KarstBus *bus = &machine->bus;

  karst_registers_load (bus->z80, cpu);
  karst_bus_connect (bus);
  bus->passing = cpu->stopped ? next_instruction (&machine->state) : KARST_NO_LOCATION;
  bus->at_stop = false;
  machine->account = NULL;
  cpu->stopped = execute (machine);
  if (machine->tally != NULL)
    count (machine);
  karst_registers_save (bus->z80, cpu);

  /* The interrupt has had its chance before the instruction at a stop. */
  cpu->interrupt_deferred |= cpu->stopped;
  return cpu->stopped;
}

static void
mark_stops (KarstMachine *machine, const KarstLocation *stops, int n_stops, bool marked)
{
  for (int i = 0; i < n_stops; i++)
    machine->bus.stops[stops[i]] = marked;
}

bool
karst_machine_run (KarstMachine *machine, const KarstLocation *stops, int n_stops)
{
  KarstMachineState *state = &machine->state;
  const KarstTape *tape = machine->devices.tape;
  bool stopped;

  mark_stops (machine, stops, n_stops, true);
  machine->bus.stops[KARST_ROM_LOAD_TRAP] = tape != NULL;
  while ((stopped = run_to_stop (machine)) && next_instruction (state) == KARST_ROM_LOAD_TRAP)
    karst_deck_load_rom_block (state, tape);
  mark_stops (machine, stops, n_stops, false);

  if (stopped)
    return true;

  karst_devices_end_frame (&machine->devices, state);
  state->tstate -= machine->bus.hardware->frame_tstates;
  state->frame++;
  return false;
}

void
karst_machine_run_frame (KarstMachine *machine)
{
  karst_machine_run (machine, NULL, 0);
}

bool
karst_machine_run_until (KarstMachine *machine, KarstLocation stop, int max_frames)
{
  for (int frame = 0; frame < max_frames; frame++)
    if (karst_machine_run (machine, &stop, 1))
      return true;
  return false;
}

void
karst_machine_set_tally (KarstMachine *machine, KarstTally *tally)
{
  machine->tally = tally;
}

void
karst_machine_insert_tape (KarstMachine *machine, KarstTape *tape)
{
  g_clear_pointer (&machine->devices.tape, karst_tape_unref);
  machine->devices.tape = karst_tape_ref (tape);
  machine->state.deck = (KarstDeck){ 0 };
}

void
karst_machine_set_output (KarstMachine *machine, KarstOutput output)
{
  KarstDevices *devices = &machine->devices;

  devices->mixer.on = output & KARST_OUTPUT_SOUND;
  devices->beam.on = output & KARST_OUTPUT_PICTURE;
  if (devices->beam.on)
    karst_beam_restart (&devices->beam, &machine->state);
}

const KarstPicture *
karst_machine_get_picture (const KarstMachine *machine)
{
  return &machine->devices.beam.picture;
}

const int16_t *
karst_machine_get_sound (const KarstMachine *machine)
{
  return machine->devices.mixer.samples;
}
