/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tape as sound, for a real machine's EAR socket: a square wave in 8-bit mono. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/wave.h"
#include "formats/spectrum/tape.h"

#define RATE 44100
#define LOW  0x10
#define HIGH 0xF0

static GBytes *
write_wav (KarstExport *export, GError **error)
{
  g_autoptr (libspectrum_tape) source = karst_export_make_tape (export, error);
  g_autoptr (KarstTape) tape = source != NULL ? karst_tape_new (source, error) : NULL;
  uint64_t clock = 0;
  uint32_t count = 0;

  if (tape == NULL)
    return NULL;

  GByteArray *samples = g_byte_array_new ();

  for (guint i = 0; i < tape->pulses->len; i++)
    {
      const KarstPulse pulse = g_array_index (tape->pulses, KarstPulse, i);
      const uint32_t start = count;

      clock += pulse.tstates;
      count = clock * RATE / KARST_CLOCK_HZ;
      g_byte_array_set_size (samples, count);
      memset (samples->data + start, pulse.level ? HIGH : LOW, count - start);
    }

  return karst_wave_new (samples, RATE, 1);
}

const KarstFormat karst_format_wav = {
  .extension = "wav",
  .title = N_ ("Tape as sound"),
  .flags = KARST_FORMAT_ADDRESS | KARST_FORMAT_TAPE,
  .export_parts = KARST_TAPE_PARTS | KARST_PARTS (BLOCK),
  .write = write_wav,
};
