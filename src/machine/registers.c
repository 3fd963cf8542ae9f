/* SPDX-License-Identifier: GPL-2.0-or-later */

/* z80ex has no calls for the Z80's hidden state, so it is fed instructions that set or show it. */

#include "machine/registers.h"

#include <string.h>

#define OPCODE_HALT     0x76
#define OPCODE_LD_A_NN  0x3A
#define OPCODES_LD_A_I  0xED, 0x57
#define FLAG_PARITY     0x04
#define R_COUNTING_BITS 0x7F

/* The registers lie at the start of z80ex's context, well within this many bytes. */
#define REGISTER_FILE_SIZE 64

#define FEED(z80, ...)                                                                             \
  feed (z80, (const uint8_t[]){ __VA_ARGS__ }, sizeof (uint8_t[]){ __VA_ARGS__ })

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

static Z80EX_BYTE
read_next (Z80EX_CONTEXT *z80, Z80EX_WORD address, int is_opcode, void *data)
{
  const uint8_t **next = data;

  return *(*next)++;
}

static void
write_nothing (Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value, void *data)
{
}

/* @bytes are all that the instructions read, in order. */
static void
feed (Z80EX_CONTEXT *z80, const uint8_t *bytes, size_t size)
{
  const uint8_t *next = bytes;

  z80ex_set_memread_callback (z80, read_next, &next);
  while (next < bytes + size)
    z80ex_step (z80);
  z80ex_set_memread_callback (z80, NULL, NULL);
}

/* Instructions show only two bits of MEMPTR, and counting out the rest takes as long as a frame. So
 * it is looked for in the context, as the word that LD A,(nn) sets to nn + 1. */
static size_t
find_memptr (void)
{
  const uint16_t marker = 0xA55A;
  Z80EX_CONTEXT *z80 = z80ex_create (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
  size_t offset = 0;

  FEED (z80, OPCODE_LD_A_NN, (marker - 1) & 0xFF, (marker - 1) >> 8, 0);
  while (memcmp (G_STRUCT_MEMBER_P (z80, offset), &marker, sizeof marker) != 0)
    if ((offset += sizeof marker) == REGISTER_FILE_SIZE)
      g_error ("This z80ex keeps no MEMPTR among its registers");
  z80ex_destroy (z80);
  return offset;
}

static uint16_t *
memptr_of (Z80EX_CONTEXT *z80)
{
  static gsize offset;

  if (g_once_init_enter (&offset))
    g_once_init_leave (&offset, find_memptr ());
  return G_STRUCT_MEMBER_P (z80, offset);
}

void
karst_registers_load (Z80EX_CONTEXT *z80, const KarstCpu *cpu)
{
  z80ex_reset (z80);
  if (cpu->halted)
    FEED (z80, OPCODE_HALT);
  else if (cpu->prefix != 0)
    FEED (z80, cpu->prefix);
  else if (cpu->iff2_read)
    FEED (z80, OPCODES_LD_A_I);

  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++)
    z80ex_set_reg (z80, pairs[i].name, G_STRUCT_MEMBER (uint16_t, cpu, pairs[i].offset));
  z80ex_set_reg (z80, regI, cpu->i);
  z80ex_set_reg (z80, regR, cpu->r);
  z80ex_set_reg (z80, regR7, cpu->r);
  z80ex_set_reg (z80, regIM, cpu->im);
  z80ex_set_reg (z80, regIFF1, cpu->iff1);
  z80ex_set_reg (z80, regIFF2, cpu->iff2);
  *memptr_of (z80) = cpu->memptr;
}

static bool
interrupt_clears_parity (Z80EX_CONTEXT *z80)
{
  z80ex_set_memwrite_callback (z80, write_nothing, NULL);
  z80ex_set_reg (z80, regAF, FLAG_PARITY);
  z80ex_set_reg (z80, regIM, 1);
  z80ex_int (z80);
  return !(z80ex_get_reg (z80, regAF) & FLAG_PARITY);
}

void
karst_registers_save (Z80EX_CONTEXT *z80, KarstCpu *cpu)
{
  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++)
    G_STRUCT_MEMBER (uint16_t, cpu, pairs[i].offset) = z80ex_get_reg (z80, pairs[i].name);
  cpu->memptr = *memptr_of (z80);
  cpu->i = z80ex_get_reg (z80, regI);
  cpu->r = (z80ex_get_reg (z80, regR) & R_COUNTING_BITS)
           | (z80ex_get_reg (z80, regR7) & ~R_COUNTING_BITS);
  cpu->im = z80ex_get_reg (z80, regIM);
  cpu->prefix = z80ex_last_op_type (z80);
  cpu->iff1 = z80ex_get_reg (z80, regIFF1);
  cpu->iff2 = z80ex_get_reg (z80, regIFF2);
  cpu->halted = z80ex_doing_halt (z80);
  cpu->interrupt_deferred = cpu->iff1 && !z80ex_int_possible (z80);
  cpu->iff2_read = interrupt_clears_parity (z80);
}
