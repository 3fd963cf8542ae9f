/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Memory and ports as the Z80 sees them, and the waits that the ULA imposes.
 *
 * During an opcode the state's time is that of its start plus its waits so far. z80ex reports each
 * read and write but no internal cycles. Those leave the previous address on the bus, and wait as
 * it does, so they are found as the gaps between the cycles that are reported. */

#include "machine/machine-private.h"

#define FIRST_WAIT_TIME (FIRST_PIXEL_TIME - 1)
#define FETCH_TSTATES   4
#define MEMORY_TSTATES  3
#define PORT_TSTATES    4

#define OPCODE_NOP  0x00
#define OPCODE_DJNZ 0x10
#define OPCODE_HALT 0x76

#define KEY_BITS           0x1F
#define KEMPSTON_PORT_MASK 0x00E0
#define IDLE_BUS           0xFF

/* The ULA reads the screen in bursts of eight T-states, and lets the Z80 start in the last two. */
static void
wait_for_ula (KarstMachine *machine, int offset)
{
  const uint32_t time = machine->state.tstate + offset - FIRST_WAIT_TIME;

  if (time < KARST_SCREEN_HEIGHT * LINE_TSTATES && time % LINE_TSTATES < LINE_DRAW_TSTATES
      && time % 8 < 6)
    machine->state.tstate += 6 - time % 8;
}

void
karst_bus_hold (KarstMachine *machine, int until)
{
  for (int offset = machine->cycles_end; machine->bus_shared && offset < until; offset++)
    wait_for_ula (machine, offset);
}

/* Out of line, so that the callbacks stay leaves in the common case. */
G_GNUC_NO_INLINE static void
contend_memory (KarstMachine *machine, uint16_t address)
{
  /* z80ex does not advance its count for the bytes of an instruction. */
  const int reported = z80ex_op_tstate (machine->z80);
  const int start = MAX (reported, machine->cycles_end);

  karst_bus_hold (machine, start);
  machine->bus_shared = is_contended (address);
  if (machine->bus_shared)
    wait_for_ula (machine, start);
  machine->cycles_end = start + MEMORY_TSTATES;
}

static inline void
memory_cycle (KarstMachine *machine, uint16_t address)
{
  if (machine->bus_shared || is_contended (address))
    contend_memory (machine, address);
  else
    machine->cycles_end += MEMORY_TSTATES;
}

/* A stop is found by its opcode fetch, which is given a NOP for the run to take back. */
G_GNUC_NO_INLINE static uint8_t
fetch_slowly (KarstMachine *machine, uint16_t address)
{
  const uint8_t opcode = machine->state.memory[address];

  if (machine->stops[address] && z80ex_last_op_type (machine->z80) == 0
      && !z80ex_doing_halt (machine->z80))
    {
      if (address != machine->passing)
        {
          machine->attention = machine->at_stop = true;
          machine->bus_shared = false;
          return OPCODE_NOP;
        }
      machine->passing = -1;
    }

  machine->attention = opcode == OPCODE_HALT;
  if (is_contended (address))
    {
      wait_for_ula (machine, 0);
      /* DJNZ alone has an internal cycle before its operand. */
      if (opcode == OPCODE_DJNZ && z80ex_last_op_type (machine->z80) == 0)
        machine->cycles_end++;
    }
  return opcode;
}

static Z80EX_BYTE
read_memory (Z80EX_CONTEXT *z80, Z80EX_WORD address, int is_opcode, void *data)
{
  KarstMachine *machine = data;
  const uint8_t value = machine->state.memory[address];

  if (G_UNLIKELY (machine->injected != NULL))
    return *machine->injected++;

  if (!is_opcode)
    {
      memory_cycle (machine, address);
      return value;
    }

  machine->cycles_end = FETCH_TSTATES;
  machine->bus_shared = machine->ir_shared;
  if (machine->stops[address] || value == OPCODE_HALT || is_contended (address))
    return fetch_slowly (machine, address);
  return value;
}

static void
write_memory (Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value, void *data)
{
  KarstMachine *machine = data;

  memory_cycle (machine, address);
  if (address < KARST_RAM_START)
    return;

  if (address < KARST_SCREEN_ADDRESS + KARST_SCREEN_SIZE && machine->output.on)
    karst_output_draw (machine, machine->state.tstate + machine->cycles_end);
  machine->state.memory[address] = value;
}

static bool
is_ula_port (uint16_t port)
{
  return (port & 1) == 0;
}

/* The ULA holds up its own port once, and takes any port that looks like a contended address for a
 * run of memory cycles. Gives the time of the cycle's last T-state. */
static uint32_t
port_cycle (KarstMachine *machine, uint16_t port)
{
  /* z80ex calls back in the second T-state. */
  const int start = z80ex_op_tstate (machine->z80) - 1;

  karst_bus_hold (machine, start);
  machine->bus_shared = is_contended (port);
  machine->cycles_end = start + PORT_TSTATES;

  if (machine->bus_shared)
    wait_for_ula (machine, start);
  if (is_ula_port (port))
    wait_for_ula (machine, start + 1);
  else if (machine->bus_shared)
    for (int offset = 1; offset < PORT_TSTATES; offset++)
      wait_for_ula (machine, start + offset);

  return machine->state.tstate + machine->cycles_end - 1;
}

static uint8_t
read_ula (KarstMachine *machine, uint16_t port, uint32_t time)
{
  const KarstMachineState *state = &machine->state;
  uint8_t low = 0;

  for (int row = 0; row < KARST_HALF_ROWS; row++)
    if ((port & 0x100 << row) == 0)
      low |= state->switches >> row * KARST_KEYS_IN_HALF_ROW & KEY_BITS;

  /* On an issue 3 board the speaker's bit comes back on the tape's. */
  if (karst_deck_read (machine, time) == ((state->ula & ULA_SPEAKER) != 0))
    low |= ULA_EAR;
  return ~low;
}

/* A port with nothing on it shows what the ULA is reading: pixels and attribute, twice a burst. */
static uint8_t
read_floating_bus (const KarstMachine *machine, uint32_t time)
{
  const uint32_t since = time - (FIRST_PIXEL_TIME + 2);
  const int y = (int) (since / LINE_TSTATES);
  const int phase = (int) (since % LINE_TSTATES);

  if (y >= KARST_SCREEN_HEIGHT || phase >= LINE_DRAW_TSTATES || phase % 8 >= 4)
    return IDLE_BUS;

  const int line = phase % 2 ? karst_screen_attribute_offset (y) : karst_screen_line_offset (y);

  return machine->state.memory[KARST_SCREEN_ADDRESS + line + phase / 8 * 2 + phase % 8 / 2];
}

static Z80EX_BYTE
read_port (Z80EX_CONTEXT *z80, Z80EX_WORD port, void *data)
{
  KarstMachine *machine = data;
  const uint32_t time = port_cycle (machine, port);

  if (is_ula_port (port))
    return read_ula (machine, port, time);
  if ((port & KEMPSTON_PORT_MASK) == 0)
    return machine->state.switches >> KARST_STICK_SHIFT & KEY_BITS;
  return read_floating_bus (machine, time);
}

static void
write_port (Z80EX_CONTEXT *z80, Z80EX_WORD port, Z80EX_BYTE value, void *data)
{
  KarstMachine *machine = data;
  const uint32_t time = port_cycle (machine, port);

  if (!is_ula_port (port))
    return;

  if (machine->output.on)
    {
      karst_output_draw (machine, time);
      karst_output_listen (machine, time);
    }
  machine->state.ula = value;
}

static Z80EX_BYTE
read_interrupt_vector (Z80EX_CONTEXT *z80, void *data)
{
  return IDLE_BUS;
}

Z80EX_CONTEXT *
karst_bus_connect (KarstMachine *machine)
{
  return z80ex_create (read_memory, machine, write_memory, machine, read_port, machine, write_port,
                       machine, read_interrupt_vector, machine);
}
