/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tape as sound, for a real machine's EAR socket: a square wave in 8-bit mono. */

#include <glib/gi18n.h>
#include <string.h>

#include "formats/spectrum/tape.h"

#define RATE 44100
#define LOW  0x10
#define HIGH 0xF0

typedef struct
{
  char riff[4];
  uint32_t riff_size;
  char wave_fmt[8];
  uint32_t fmt_size;
  uint16_t encoding, channels;
  uint32_t rate, bytes_a_second;
  uint16_t frame_size, bits;
  char data[4];
  uint32_t data_size;
} Header;

G_STATIC_ASSERT (sizeof (Header) == 44 && G_BYTE_ORDER == G_LITTLE_ENDIAN);

static GBytes *
write_wav (KarstExport *export, GError **error)
{
  g_autoptr (libspectrum_tape) source = karst_export_make_tape (export, error);
  g_autoptr (KarstTape) tape = source != NULL ? karst_tape_new (source, error) : NULL;
  uint64_t clock = 0;
  uint32_t count = 0;

  if (tape == NULL)
    return NULL;

  GByteArray *file = g_byte_array_new ();

  for (guint i = 0; i < tape->pulses->len; i++)
    {
      const KarstPulse pulse = g_array_index (tape->pulses, KarstPulse, i);
      const uint32_t start = count;

      clock += pulse.tstates;
      count = clock * RATE / KARST_CLOCK_HZ;
      g_byte_array_set_size (file, sizeof (Header) + count);
      memset (file->data + sizeof (Header) + start, pulse.level ? HIGH : LOW, count - start);
    }

  /* A chunk's size must be even; the last sample is part of a pause. */
  count -= count % 2;
  g_byte_array_set_size (file, sizeof (Header) + count);

  const Header header = {
    { 'R', 'I', 'F', 'F' },
    file->len - 8,
    { 'W', 'A', 'V', 'E', 'f', 'm', 't', ' ' },
    16,
    1,
    1,
    RATE,
    RATE,
    1,
    8,
    { 'd', 'a', 't', 'a' },
    count,
  };

  memcpy (file->data, &header, sizeof header);
  return g_byte_array_free_to_bytes (file);
}

const KarstFormat karst_format_wav = {
  .extension = "wav",
  .title = N_ ("Tape as sound"),
  .flags = KARST_FORMAT_ADDRESS | KARST_FORMAT_TAPE,
  .export_parts = KARST_TAPE_PARTS,
  .write = write_wav,
};
