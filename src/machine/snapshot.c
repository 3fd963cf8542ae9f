/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/snapshot.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

/* KarstCpu's name for each, and libspectrum's. */
/* clang-format off */
#define REGISTERS(X)                                                                               \
  X (bc, bc) X (de, de) X (hl, hl) X (bc_alt, bc_) X (de_alt, de_) X (hl_alt, hl_)                 \
  X (ix, ix) X (iy, iy) X (sp, sp) X (pc, pc) X (memptr, memptr) X (i, i) X (r, r) X (im, im)      \
  X (iff1, iff1) X (iff2, iff2) X (halted, halted) X (interrupt_deferred, last_instruction_ei)
/* clang-format on */

static const libspectrum_machine machines[] = {
  [KARST_MODEL_48K] = LIBSPECTRUM_MACHINE_48,
  [KARST_MODEL_128K] = LIBSPECTRUM_MACHINE_128,
};

G_STATIC_ASSERT (G_N_ELEMENTS (machines) == KARST_N_MODELS);

static bool
has_bank (const KarstMachineState *state, int bank)
{
  return karst_hardware (state->model)->banks & 1 << bank;
}

/* The +2 is a 128K in another case. A long .sna names no machine, and libspectrum guesses. */
static gboolean
restore_model (libspectrum_snap *snap, libspectrum_id_t type, KarstMachineState *state,
               GError **error)
{
  const libspectrum_machine machine = libspectrum_snap_machine (snap);

  if (machine == LIBSPECTRUM_MACHINE_48)
    state->model = KARST_MODEL_48K;
  else if (machine == LIBSPECTRUM_MACHINE_128 || machine == LIBSPECTRUM_MACHINE_PLUS2
           || type == LIBSPECTRUM_ID_SNAPSHOT_SNA)
    state->model = KARST_MODEL_128K;
  else
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("the snapshot is of a %s, and Karst runs only the 48K, 128K and +2"),
                       libspectrum_machine_name (machine));
  return TRUE;
}

static gboolean
restore_banks (libspectrum_snap *snap, KarstMachineState *state, GError **error)
{
  for (int bank = 0; bank < KARST_RAM_BANKS; bank++)
    {
      const uint8_t *page = libspectrum_snap_pages (snap, bank);

      if (!has_bank (state, bank))
        continue;
      if (page == NULL)
        {
          g_autofree char *place = karst_location_print (karst_bank_location (bank));

          return karst_fail (error, KARST_ERROR_INVALID,
                             _ ("the snapshot is damaged: it lacks the memory at %s"), place);
        }
      memcpy (&state->memory[karst_bank_location (bank)], page, KARST_BANK_SIZE);
    }
  return TRUE;
}

static void
restore_cpu (libspectrum_snap *snap, KarstCpu *cpu)
{
#define GET(ours, theirs) cpu->ours = libspectrum_snap_##theirs (snap);
  REGISTERS (GET)
  cpu->im = MIN (cpu->im, 2);
  cpu->af = libspectrum_snap_a (snap) << 8 | libspectrum_snap_f (snap);
  cpu->af_alt = libspectrum_snap_a_ (snap) << 8 | libspectrum_snap_f_ (snap);
}

static void
restore_ay (libspectrum_snap *snap, KarstAy *ay)
{
  for (int number = 0; number < KARST_AY_N_REGISTERS; number++)
    {
      karst_ay_select (ay, number);
      karst_ay_write (ay, libspectrum_snap_ay_registers (snap, number));
    }
  karst_ay_select (ay, libspectrum_snap_out_ay_registerport (snap));
}

gboolean
karst_snapshot_restore (libspectrum_snap *snap, libspectrum_id_t type, KarstMachineState *state,
                        GError **error)
{
  if (!restore_model (snap, type, state, error) || !restore_banks (snap, state, error))
    return FALSE;

  const KarstHardware *hardware = karst_hardware (state->model);

  restore_cpu (snap, &state->cpu);
  state->ula = libspectrum_snap_out_ula (snap);
  state->tstate = libspectrum_snap_tstates (snap) % hardware->frame_tstates;
  if (karst_port_exists (hardware->paging))
    state->paging = libspectrum_snap_out_128_memoryport (snap);
  if (karst_port_exists (hardware->ay_write))
    restore_ay (snap, &state->ay);
  return TRUE;
}

/* No format has a place for a prefix that is waiting, so it is fetched again. */
static void
take_cpu (libspectrum_snap *snap, const KarstCpu *cpu)
{
#define SET(ours, theirs) libspectrum_snap_set_##theirs (snap, cpu->ours);
  REGISTERS (SET)
  libspectrum_snap_set_pc (snap, cpu->pc - (cpu->prefix != 0));
  libspectrum_snap_set_a (snap, cpu->af >> 8);
  libspectrum_snap_set_f (snap, cpu->af & 0xFF);
  libspectrum_snap_set_a_ (snap, cpu->af_alt >> 8);
  libspectrum_snap_set_f_ (snap, cpu->af_alt & 0xFF);
}

/* An emulator unplugs whatever a snapshot does not declare. */
static void
declare_stick (libspectrum_snap *snap)
{
  libspectrum_snap_set_joystick_active_count (snap, 1);
  libspectrum_snap_set_joystick_list (snap, 0, LIBSPECTRUM_JOYSTICK_KEMPSTON);
  libspectrum_snap_set_joystick_inputs (snap, 0, LIBSPECTRUM_JOYSTICK_INPUT_JOYSTICK_1);
}

void
karst_snapshot_take (libspectrum_snap *snap, const KarstMachineState *state)
{
  libspectrum_snap_set_machine (snap, machines[state->model]);
  for (int bank = 0; bank < KARST_RAM_BANKS; bank++)
    if (has_bank (state, bank))
      libspectrum_snap_set_pages (snap, bank,
                                  memcpy (libspectrum_new (libspectrum_byte, KARST_BANK_SIZE),
                                          &state->memory[karst_bank_location (bank)],
                                          KARST_BANK_SIZE));
  take_cpu (snap, &state->cpu);
  libspectrum_snap_set_out_ula (snap, state->ula);
  libspectrum_snap_set_tstates (snap, state->tstate);
  libspectrum_snap_set_out_128_memoryport (snap, state->paging);
  libspectrum_snap_set_out_ay_registerport (snap, state->ay.selected);
  for (int number = 0; number < KARST_AY_N_REGISTERS; number++)
    libspectrum_snap_set_ay_registers (snap, number, state->ay.registers[number]);
  declare_stick (snap);
}
