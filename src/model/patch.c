/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/patch.h"

#include <stdint.h>
#include <string.h>

/* Most of a block is unchanged, and memcmp() passes over that fastest in large strides. */
#define STRIDE 256

typedef struct
{
  uint32_t offset;
  uint32_t length;
} Run;

static size_t
next_difference (const uint8_t *a, const uint8_t *b, size_t from, size_t size)
{
  while (from + STRIDE <= size && memcmp (a + from, b + from, STRIDE) == 0)
    from += STRIDE;
  while (from < size && a[from] == b[from])
    from++;
  return from;
}

/* A run takes in any gap that is shorter than the header of a new one. */
static size_t
end_of_run (const uint8_t *a, const uint8_t *b, size_t from, size_t size)
{
  size_t end = from + 1;

  for (size_t i = end; i < size && i <= end + sizeof (Run); i++)
    if (a[i] != b[i])
      end = i + 1;
  return end;
}

GBytes *
karst_patch_new (const void *a, const void *b, size_t size)
{
  const uint8_t *first = a;
  const uint8_t *second = b;
  g_autoptr (GByteArray) patch = g_byte_array_new ();

  for (size_t i = next_difference (a, b, 0, size); i < size; i = next_difference (a, b, i, size))
    {
      const Run run = { (uint32_t) i, (uint32_t) (end_of_run (a, b, i, size) - i) };
      guint at = g_byte_array_append (patch, (const guint8 *) &run, sizeof run)->len;

      g_byte_array_set_size (patch, at + run.length);
      for (; at < patch->len; at++, i++)
        patch->data[at] = first[i] ^ second[i];
    }

  /* A copy, since the array is rounded up in size and patches are kept by the thousand. */
  return g_bytes_new (patch->data, patch->len);
}

void
karst_patch_apply (GBytes *patch, void *block)
{
  size_t size = 0;
  const uint8_t *data = g_bytes_get_data (patch, &size);
  uint8_t *target = block;

  for (size_t at = 0; at < size;)
    {
      Run run;

      memcpy (&run, data + at, sizeof run);
      at += sizeof run;
      for (uint32_t i = 0; i < run.length; i++)
        target[run.offset + i] ^= data[at++];
    }
}
