/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/spectrum.h"

#include <string.h>

#include "support/fuse.h"

#define HYSTERESIS 400

KarstMachine *
spectrum_new (Scratch *scratch, KarstModel model, int origin, const char *source)
{
  g_autofree char *whole = g_strdup_printf (" org %d\n%s", origin, source);
  g_autoptr (GBytes) code = fuse_assemble (scratch, whole);
  KarstMachine *machine = karst_machine_new (model);
  KarstMachineState *state = karst_machine_get_state (machine);

  memcpy (&state->memory[origin], g_bytes_get_data (code, NULL), g_bytes_get_size (code));
  state->cpu = (KarstCpu){ .pc = origin, .sp = PROGRAM_STACK };
  state->paging = model == KARST_MODEL_128K ? KARST_PAGING_BASIC : 0;
  return machine;
}

const char *
spectrum_save (Scratch *scratch, KarstMachine *machine, const char *name)
{
  const libspectrum_id_t type = g_str_has_suffix (name, ".szx")   ? LIBSPECTRUM_ID_SNAPSHOT_SZX
                                : g_str_has_suffix (name, ".z80") ? LIBSPECTRUM_ID_SNAPSHOT_Z80
                                                                  : LIBSPECTRUM_ID_SNAPSHOT_SNA;
  g_autoptr (GBytes) file =
      karst_spectrum_write_snapshot (karst_machine_get_state (machine), type, NULL);

  return scratch_write (scratch, name, g_bytes_get_data (file, NULL),
                        (gssize) g_bytes_get_size (file));
}

int
count_rises (const int16_t *samples, size_t count)
{
  bool high = true;
  int rises = 0;

  for (size_t i = 0; i < count; i++)
    if (high ? samples[i] < -HYSTERESIS : samples[i] > HYSTERESIS)
      {
        high = !high;
        rises += high;
      }
  return rises;
}
