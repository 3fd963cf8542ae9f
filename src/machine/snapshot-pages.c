/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/snapshot-pages.h"

#include <gio/gio.h>
#include <string.h>

#include "machine/memory.h"

#define Z80_PC          6
#define Z80_HEADER_SIZE 30
#define Z80_PAGE_HEADER 3
#define Z80_NOT_PACKED  0xFFFF
#define Z80_RUN_MARK    0xED
#define Z80_RUN_SIZE    4 /* the mark twice, a count and a byte */

#define SZX_HEADER_SIZE  8
#define SZX_CHUNK_HEADER 8
#define SZX_PAGE_HEADER  3
#define SZX_PACKED       0x01

static size_t
read_word (const uint8_t *bytes)
{
  return bytes[0] | bytes[1] << 8;
}

static size_t
z80_unpacked_size (const uint8_t *bytes, size_t size)
{
  size_t total = 0;

  for (size_t at = 0; at < size;)
    {
      const bool is_run =
          at + 1 < size && bytes[at] == Z80_RUN_MARK && bytes[at + 1] == Z80_RUN_MARK;

      if (is_run && at + Z80_RUN_SIZE > size)
        return 0;
      total += is_run ? bytes[at + 2] : 1;
      at += is_run ? Z80_RUN_SIZE : 1;
    }
  return total;
}

/* Version 1, which has a PC in its header, is one block that libspectrum does measure. In the
 * others, a length of 0 starts the level data that a .slt file adds. */
static bool
z80_pages_are_whole (const uint8_t *bytes, size_t size)
{
  if (read_word (&bytes[Z80_PC]) != 0)
    return true;

  for (size_t at = Z80_HEADER_SIZE + 2 + read_word (&bytes[Z80_HEADER_SIZE]);
       at + Z80_PAGE_HEADER <= size;)
    {
      const size_t length = read_word (&bytes[at]);

      if (length == 0)
        return bytes[at + 2] == 0;
      at += Z80_PAGE_HEADER;
      if (length != Z80_NOT_PACKED
          && z80_unpacked_size (&bytes[at], MIN (length, size - at)) != KARST_BANK_SIZE)
        return false;
      at += length == Z80_NOT_PACKED ? KARST_BANK_SIZE : length;
    }
  return true;
}

static size_t
inflated_size (const uint8_t *bytes, size_t size)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autofree uint8_t *page = g_malloc (KARST_BANK_SIZE);
  size_t taken, written = 0;

  g_converter_convert (G_CONVERTER (zlib), bytes, size, page, KARST_BANK_SIZE,
                       G_CONVERTER_INPUT_AT_END, &taken, &written, NULL);
  return written;
}

static bool
szx_pages_are_whole (const uint8_t *bytes, size_t size)
{
  for (size_t at = SZX_HEADER_SIZE; at + SZX_CHUNK_HEADER <= size;)
    {
      const uint8_t *chunk = &bytes[at], *data = chunk + SZX_CHUNK_HEADER;
      const size_t stated = read_word (chunk + 4) | read_word (chunk + 6) << 16;
      const size_t length = MIN (stated, size - at - SZX_CHUNK_HEADER);

      if (memcmp (chunk, "RAMP", 4) == 0 && length >= SZX_PAGE_HEADER && (data[0] & SZX_PACKED)
          && inflated_size (data + SZX_PAGE_HEADER, length - SZX_PAGE_HEADER) != KARST_BANK_SIZE)
        return false;
      at += SZX_CHUNK_HEADER + length;
    }
  return true;
}

bool
karst_snapshot_pages_are_whole (GBytes *file, libspectrum_id_t type)
{
  size_t size;
  const uint8_t *bytes = g_bytes_get_data (file, &size);

  if (type == LIBSPECTRUM_ID_SNAPSHOT_Z80)
    return z80_pages_are_whole (bytes, size);
  return type != LIBSPECTRUM_ID_SNAPSHOT_SZX || szx_pages_are_whole (bytes, size);
}
