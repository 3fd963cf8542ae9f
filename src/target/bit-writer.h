/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The stream that src/z80/unpack.s reads: whole bytes, and bits from bit 7 down. A byte of bits
 * takes its place among the others when its first bit is written. */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Start with only .bytes set. */
typedef struct
{
  GByteArray *bytes;
  guint bits_at;
  uint8_t next_bit;
} KarstBitWriter;

static inline void
karst_write_byte (KarstBitWriter *writer, uint8_t byte)
{
  g_byte_array_append (writer->bytes, &byte, 1);
}

static inline void
karst_write_bit (KarstBitWriter *writer, bool bit)
{
  if (writer->next_bit == 0)
    {
      writer->bits_at = writer->bytes->len;
      writer->next_bit = 0x80;
      karst_write_byte (writer, 0);
    }
  if (bit)
    writer->bytes->data[writer->bits_at] |= writer->next_bit;
  writer->next_bit >>= 1;
}

/* From 1 up, in Elias's gamma code: a 0 before each bit that follows the leading 1, and then a 1.
 */
static inline void
karst_write_number (KarstBitWriter *writer, guint number)
{
  for (int bit = (int) g_bit_storage (number) - 2; bit >= 0; bit--)
    {
      karst_write_bit (writer, false);
      karst_write_bit (writer, number >> bit & 1);
    }
  karst_write_bit (writer, true);
}

static inline int
karst_number_bits (guint number)
{
  return 2 * (int) g_bit_storage (number) - 1;
}
