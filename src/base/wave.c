/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/wave.h"

#define ENCODING_PCM 1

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

GBytes *
karst_wave_new (GByteArray *samples, uint32_t rate, uint16_t sample_size)
{
  /* A chunk's size must be even. */
  const uint32_t size = samples->len - samples->len % 2;
  const Header header = {
    .riff = { 'R', 'I', 'F', 'F' },
    .riff_size = sizeof header - offsetof (Header, wave_fmt) + size,
    .wave_fmt = { 'W', 'A', 'V', 'E', 'f', 'm', 't', ' ' },
    .fmt_size = offsetof (Header, data) - offsetof (Header, encoding),
    .encoding = ENCODING_PCM,
    .channels = 1,
    .rate = rate,
    .bytes_a_second = rate * sample_size,
    .frame_size = sample_size,
    .bits = 8 * sample_size,
    .data = { 'd', 'a', 't', 'a' },
    .data_size = size,
  };

  g_byte_array_set_size (samples, size);
  g_byte_array_prepend (samples, (const uint8_t *) &header, sizeof header);
  return g_byte_array_free_to_bytes (samples);
}
