/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/deck.h"

#include <string.h>

/* A loader waits for an edge in a loop of about 60 T-states. A keyboard scan reads as quickly, but
 * only eight times. */
#define MAX_POLL_GAP   500
#define POLLS_TO_START 10
#define LOOK_AHEAD     8

#define OPCODE_AND 0xE6
#define FLAG_CARRY 0x01
#define FLAG_ZERO  0x40

/* The RET at the end of LD-BYTES, and what that leaves in BC. */
#define ROM_LOAD_RETURN 0x05E2
#define ROM_LOAD_BC     0xB001

static uint8_t
peek (const KarstMachineState *state, uint16_t address)
{
  return state->memory[karst_machine_locate (state, address)];
}

/* Whether the code after the IN picks out the tape's bit, as read or after a rotation. */
static bool
tests_ear (const KarstMachineState *state, uint16_t pc)
{
  for (int i = 0; i < LOOK_AHEAD; i++)
    {
      const uint8_t operand = peek (state, pc + i + 1);

      if (peek (state, pc + i) == OPCODE_AND
          && (operand == KARST_ULA_EAR || operand == KARST_ULA_EAR >> 1))
        return true;
    }
  return false;
}

/* The ROM's loader, and the many made from it, time a pulse by counting in B. */
static void
notice_loader (KarstMachineState *state, uint64_t now, uint16_t pc, uint8_t b)
{
  KarstDeck *deck = &state->deck;
  const bool counting = ABS ((int8_t) (b - deck->last_b)) == 1;

  if (now - deck->last_read <= MAX_POLL_GAP && (counting || tests_ear (state, pc)))
    deck->polls = MIN (deck->polls + 1, POLLS_TO_START);
  else
    deck->polls = 0;

  if (deck->polls == POLLS_TO_START)
    deck->last_poll = now;
  deck->last_read = now;
  deck->last_b = b;
}

bool
karst_deck_read (KarstMachineState *state, const KarstTape *tape, uint32_t time, uint16_t pc,
                 uint8_t b)
{
  KarstDeck *deck = &state->deck;
  const uint64_t now = karst_machine_clock (state) - state->tstate + time;
  const GArray *pulses = tape->pulses;

  if (deck->pulse < pulses->len)
    notice_loader (state, now, pc, b);

  if (!deck->playing && deck->pulse < pulses->len && deck->polls == POLLS_TO_START)
    {
      deck->playing = true;
      deck->pulse_end = now;
    }

  while (deck->playing && deck->pulse_end <= now && deck->pulse < pulses->len)
    {
      const KarstPulse pulse = g_array_index (pulses, KarstPulse, deck->pulse++);

      deck->level = pulse.level;
      deck->pulse_end += pulse.tstates;
    }
  return deck->playing && deck->level;
}

void
karst_deck_end_frame (KarstMachineState *state)
{
  KarstDeck *deck = &state->deck;

  if (deck->playing && karst_machine_clock (state) - deck->last_poll > KARST_FRAME_TSTATES)
    {
      deck->playing = false;
      deck->polls = 0;
    }
}

/* Another ROM may have its loader elsewhere. */
static bool
has_usual_loader (const KarstMachineState *state)
{
  /* RET NZ and CALL LD-EDGE-1. */
  static const uint8_t loader[] = { 0xC0, 0xCD, 0xE7, 0x05 };

  return memcmp (&state->memory[KARST_ROM_LOAD_TRAP], loader, sizeof loader) == 0;
}

/* LD-BYTES has the flag to expect in A', whether to load or verify in the carry of F', the address
 * in IX and the length in DE. With the zero flag of F' set, the first byte is data and no flag. It
 * leaves the parity in H, and the carry set if that is 0. */
static bool
transfer (KarstMachineState *state, const uint8_t *bytes, size_t size)
{
  KarstCpu *cpu = &state->cpu;
  size_t used = 0;

  if (!(cpu->af_alt & FLAG_ZERO) && bytes[used++] != cpu->af_alt >> 8)
    return false;

  for (; cpu->de > 0 && used < size; cpu->de--, cpu->ix++, used++)
    {
      if (!(cpu->af_alt & FLAG_CARRY) && peek (state, cpu->ix) != bytes[used])
        return false;
      if (cpu->ix >= KARST_RAM_START)
        state->memory[karst_machine_locate (state, cpu->ix)] = bytes[used];
    }

  if (used == size)
    return false;
  cpu->hl = karst_tape_parity (bytes, used + 1) << 8 | bytes[used];
  return cpu->hl >> 8 == 0;
}

void
karst_deck_load_rom_block (KarstMachineState *state, const KarstTape *tape)
{
  const KarstTapeBlock *block = karst_tape_next_block (tape, state->deck.pulse);

  if (block == NULL || block->bytes == NULL || !has_usual_loader (state))
    return;

  size_t size;
  const uint8_t *bytes = g_bytes_get_data (block->bytes, &size);

  state->cpu.af = transfer (state, bytes, size) ? FLAG_CARRY : 0;
  state->cpu.bc = ROM_LOAD_BC;
  state->cpu.pc = ROM_LOAD_RETURN;
  state->cpu.stopped = false;
  state->deck = (KarstDeck){ .pulse = block->end };
}
