/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Moves the Z80's state between KarstCpu and z80ex. z80ex has no calls to set the halt flag or to
 * reach MEMPTR, so it is fed instructions that do. */

#include "machine/machine-private.h"

#define MEMPTR_SHOWN_FLAGS 0x28

static const struct
{
  Z80_REG_T name;
  size_t offset;
} pairs[] = {
  { regAF, offsetof (KarstCpu, af) },      { regBC, offsetof (KarstCpu, bc) },
  { regDE, offsetof (KarstCpu, de) },      { regHL, offsetof (KarstCpu, hl) },
  { regAF_, offsetof (KarstCpu, af_alt) }, { regBC_, offsetof (KarstCpu, bc_alt) },
  { regDE_, offsetof (KarstCpu, de_alt) }, { regHL_, offsetof (KarstCpu, hl_alt) },
  { regIX, offsetof (KarstCpu, ix) },      { regIY, offsetof (KarstCpu, iy) },
  { regSP, offsetof (KarstCpu, sp) },      { regPC, offsetof (KarstCpu, pc) },
};

/* @bytes are all that one instruction reads. */
static void
inject (KarstMachine *machine, const uint8_t *bytes)
{
  machine->injected = bytes;
  do
    z80ex_step (machine->z80);
  while (z80ex_last_op_type (machine->z80) != 0);
  machine->injected = NULL;
}

void
karst_registers_load (KarstMachine *machine)
{
  const KarstCpu *cpu = &machine->state.cpu;
  const uint8_t jump_to_memptr[] = { 0xC3, cpu->memptr & 0xFF, cpu->memptr >> 8 };
  static const uint8_t halt[] = { 0x76 };
  Z80EX_CONTEXT *z80 = machine->z80;

  z80ex_reset (z80);
  inject (machine, jump_to_memptr);
  if (cpu->halted)
    inject (machine, halt);

  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++)
    z80ex_set_reg (z80, pairs[i].name, G_STRUCT_MEMBER (uint16_t, cpu, pairs[i].offset));
  z80ex_set_reg (z80, regI, cpu->i);
  z80ex_set_reg (z80, regR, cpu->r);
  z80ex_set_reg (z80, regR7, cpu->r);
  z80ex_set_reg (z80, regIM, cpu->im);
  z80ex_set_reg (z80, regIFF1, cpu->iff1);
  z80ex_set_reg (z80, regIFF2, cpu->iff2);
  machine->ir_shared = is_contended (cpu->i << 8);
}

void
karst_registers_save (KarstMachine *machine)
{
  static const uint8_t test_bit_at_hl[] = { 0xCB, 0x46, 0x00 };
  KarstCpu *cpu = &machine->state.cpu;
  Z80EX_CONTEXT *z80 = machine->z80;

  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++)
    G_STRUCT_MEMBER (uint16_t, cpu, pairs[i].offset) = z80ex_get_reg (z80, pairs[i].name);
  cpu->i = z80ex_get_reg (z80, regI);
  cpu->r = (z80ex_get_reg (z80, regR) & 0x7F) | (z80ex_get_reg (z80, regR7) & 0x80);
  cpu->im = z80ex_get_reg (z80, regIM);
  cpu->iff1 = z80ex_get_reg (z80, regIFF1);
  cpu->iff2 = z80ex_get_reg (z80, regIFF2);
  cpu->halted = z80ex_doing_halt (z80);
  cpu->interrupt_deferred = cpu->iff1 && !z80ex_int_possible (z80);

  inject (machine, test_bit_at_hl);
  cpu->memptr = (z80ex_get_reg (z80, regAF) & MEMPTR_SHOWN_FLAGS) << 8;
}
