/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/bus.h"

#include <string.h>

#define FETCH_TSTATES  4
#define MEMORY_TSTATES 3
#define PORT_TSTATES   4

#define OPCODE_NOP  0x00
#define OPCODE_DJNZ 0x10
#define OPCODE_HALT 0x76

/* The ULA lets the Z80 start only in the last two T-states of a burst. */
static const uint8_t burst_waits[KARST_BURST_TSTATES] = { 6, 5, 4, 3, 2, 1, 0, 0 };

static void
plan_waits (KarstBus *bus, const KarstHardware *hardware)
{
  g_assert (hardware->line_tstates <= KARST_MAX_LINE_TSTATES);

  bus->hardware = hardware;
  bus->first_wait_time = hardware->first_pixel_time - 1;
  memset (bus->waits, 0, sizeof bus->waits);
  for (size_t line = 0; line < KARST_SCREEN_HEIGHT; line++)
    for (size_t along = 0; along < KARST_LINE_DRAW_TSTATES; along += KARST_BURST_TSTATES)
      memcpy (&bus->waits[line * hardware->line_tstates + along], burst_waits, sizeof burst_waits);
}

static void
follow_paging (KarstBus *bus)
{
  for (int slot = 0; slot < KARST_N_SLOTS; slot++)
    {
      const uint16_t address = slot * KARST_BANK_SIZE;
      const KarstLocation location = karst_machine_locate (bus->state, address);
      const int bank = karst_location_bank (location);

      bus->offsets[slot] = location - address;
      bus->contended[slot] = bank != KARST_NO_BANK && (bus->hardware->contended_banks & 1 << bank);
    }
  bus->screen = (KarstLocation) (karst_machine_screen (bus->state) - bus->state->memory);
  bus->ir_shared = karst_bus_is_contended (bus, z80ex_get_reg (bus->z80, regI) << 8);
}

static inline KarstLocation
locate (const KarstBus *bus, uint16_t address)
{
  return address + bus->offsets[address / KARST_BANK_SIZE];
}

static inline void
wait_for_ula (KarstBus *bus, int offset)
{
  const uint32_t time = bus->state->tstate + offset - bus->first_wait_time;

  if (time < sizeof bus->waits)
    bus->state->tstate += bus->waits[time];
}

void
karst_bus_hold (KarstBus *bus, int until)
{
  for (int offset = bus->cycles_end; bus->shared && offset < until; offset++)
    wait_for_ula (bus, offset);
}

/* This and the other slow paths are out of line and called last, so that the callbacks stay leaves
 * in the common case. It gives back @value. */
G_GNUC_NO_INLINE static uint8_t
contend_memory (KarstBus *bus, uint16_t address, uint8_t value)
{
  /* z80ex does not advance its count for the bytes of an instruction. */
  const int reported = z80ex_op_tstate (bus->z80);
  const int start = MAX (reported, bus->cycles_end);

  karst_bus_hold (bus, start);
  bus->shared = karst_bus_is_contended (bus, address);
  if (bus->shared)
    wait_for_ula (bus, start);
  bus->cycles_end = start + MEMORY_TSTATES;
  return value;
}

static inline bool
may_wait (const KarstBus *bus, uint16_t address)
{
  return bus->shared || karst_bus_is_contended (bus, address);
}

/* A stop is found by its opcode fetch, which is given a NOP for the run to take back. */
G_GNUC_NO_INLINE static uint8_t
fetch_slowly (KarstBus *bus, uint16_t address)
{
  const KarstLocation location = locate (bus, address);
  const uint8_t opcode = bus->state->memory[location];

  if (bus->stops[location] && z80ex_last_op_type (bus->z80) == 0 && !z80ex_doing_halt (bus->z80))
    {
      if (location != bus->passing)
        {
          bus->attention = bus->at_stop = true;
          bus->shared = false;
          return OPCODE_NOP;
        }
      bus->passing = KARST_NO_LOCATION;
    }

  bus->attention = opcode == OPCODE_HALT;
  if (karst_bus_is_contended (bus, address))
    {
      wait_for_ula (bus, 0);
      /* DJNZ alone has an internal cycle before its operand. */
      if (opcode == OPCODE_DJNZ && z80ex_last_op_type (bus->z80) == 0)
        bus->cycles_end++;
    }
  return opcode;
}

static Z80EX_BYTE
read_memory (Z80EX_CONTEXT *z80, Z80EX_WORD address, int is_opcode, void *data)
{
  KarstBus *bus = data;
  const KarstLocation location = locate (bus, address);
  const uint8_t value = bus->state->memory[location];

  if (!is_opcode)
    {
      if (may_wait (bus, address))
        return contend_memory (bus, address, value);
      bus->cycles_end += MEMORY_TSTATES;
      return value;
    }

  bus->cycles_end = FETCH_TSTATES;
  bus->shared = bus->ir_shared;
  if (bus->stops[location] || value == OPCODE_HALT || karst_bus_is_contended (bus, address))
    return fetch_slowly (bus, address);
  return value;
}

/* Either screen is in a contended bank, so every write to one comes this way. */
G_GNUC_NO_INLINE static void
write_slowly (KarstBus *bus, uint16_t address, uint8_t value)
{
  const KarstLocation location = locate (bus, address);

  contend_memory (bus, address, value);
  if (bus->devices->beam.on && location >= bus->screen
      && location < bus->screen + KARST_SCREEN_SIZE)
    karst_beam_catch_up (&bus->devices->beam, bus->state, bus->state->tstate + bus->cycles_end);
  if (address >= KARST_RAM_START)
    bus->state->memory[location] = value;
}

static void
write_memory (Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value, void *data)
{
  KarstBus *bus = data;

  if (may_wait (bus, address) || address < KARST_RAM_START)
    write_slowly (bus, address, value);
  else
    {
      bus->cycles_end += MEMORY_TSTATES;
      bus->state->memory[locate (bus, address)] = value;
    }
}

/* The ULA holds up its own port once, and takes any port that looks like a contended address for a
 * run of memory cycles. Gives the time of the cycle's last T-state. */
static uint32_t
port_cycle (KarstBus *bus, uint16_t port)
{
  /* z80ex calls back in the second T-state. */
  const int start = z80ex_op_tstate (bus->z80) - 1;

  karst_bus_hold (bus, start);
  bus->shared = karst_bus_is_contended (bus, port);
  bus->cycles_end = start + PORT_TSTATES;

  if (bus->shared)
    wait_for_ula (bus, start);
  if (karst_port_answers (bus->hardware->ula, port))
    wait_for_ula (bus, start + 1);
  else if (bus->shared)
    for (int offset = 1; offset < PORT_TSTATES; offset++)
      wait_for_ula (bus, start + offset);

  return bus->state->tstate + bus->cycles_end - 1;
}

static Z80EX_BYTE
read_port (Z80EX_CONTEXT *z80, Z80EX_WORD port, void *data)
{
  KarstBus *bus = data;
  const uint8_t value =
      karst_devices_read (bus->devices, bus->state, z80, port, port_cycle (bus, port));

  if (karst_port_answers (bus->hardware->paging, port))
    follow_paging (bus);
  return value;
}

static void
write_port (Z80EX_CONTEXT *z80, Z80EX_WORD port, Z80EX_BYTE value, void *data)
{
  KarstBus *bus = data;

  karst_devices_write (bus->devices, bus->state, port, value, port_cycle (bus, port));
  if (karst_port_answers (bus->hardware->paging, port))
    follow_paging (bus);
}

static Z80EX_BYTE
read_interrupt_vector (Z80EX_CONTEXT *z80, void *data)
{
  return KARST_IDLE_BUS;
}

void
karst_bus_connect (KarstBus *bus)
{
  const KarstHardware *hardware = karst_hardware (bus->state->model);

  if (hardware != bus->hardware)
    plan_waits (bus, hardware);
  follow_paging (bus);
  z80ex_set_memread_callback (bus->z80, read_memory, bus);
  z80ex_set_memwrite_callback (bus->z80, write_memory, bus);
  z80ex_set_portread_callback (bus->z80, read_port, bus);
  z80ex_set_portwrite_callback (bus->z80, write_port, bus);
  z80ex_set_intread_callback (bus->z80, read_interrupt_vector, bus);
}
