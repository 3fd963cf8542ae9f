/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/spectrum-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "machine/snapshot-pages.h"
#include "machine/snapshot.h"

#define SNA_SIZE        49179
#define SNA_128K_SIZE   131103
#define Z80_HEADER_SIZE 30

/* libspectrum can need a hundred times a tape's size, and a thousand times a snapshot's. */
#define MAX_TAPE_KIB     1024
#define MAX_SNAPSHOT_KIB 192

G_DEFINE_AUTOPTR_CLEANUP_FUNC (libspectrum_snap, libspectrum_snap_free)

/* The kinds of block in the TZX specification that libspectrum does not read. */
static const struct
{
  uint8_t id;
  const char *title;
} unread_blocks[] = {
  { 0x16, N_ ("Commodore 64 data") }, { 0x17, N_ ("Commodore 64 data") },
  { 0x18, N_ ("a CSW recording") },   { 0x26, N_ ("a call sequence") },
  { 0x27, N_ ("a call sequence") },   { 0x34, N_ ("settings for an emulator") },
  { 0x40, N_ ("a snapshot") },
};

static _Thread_local char complaint[256];

G_GNUC_PRINTF (2, 0)
static libspectrum_error
note_complaint (libspectrum_error error, const char *format, va_list arguments)
{
  g_vsnprintf (complaint, sizeof complaint, format, arguments);
  return LIBSPECTRUM_ERROR_NONE;
}

static void
prepare (void)
{
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      libspectrum_error_function = note_complaint;
      libspectrum_init ();
      g_once_init_leave (&ready, 1);
    }
  complaint[0] = '\0';
}

/* Without the name of the function that it starts with. */
static char *
get_complaint (void)
{
  const char *colon = strstr (complaint, ": ");

  return g_utf8_make_valid (colon != NULL ? colon + 2 : complaint, -1);
}

/* Sound blocks from end to end, or at least a header's length and flag to begin with. */
static bool
is_tap (const uint8_t *bytes, size_t size)
{
  size_t at = 0;

  if (size > 3 && memcmp (bytes, "\x13\0\0", 3) == 0 && bytes[3] <= 3)
    return true;
  while (at + 2 < size)
    {
      const size_t length = bytes[at] | bytes[at + 1] << 8;

      if (length < 2 || at + 2 + length > size || karst_tape_parity (bytes + at + 2, length) != 0)
        return false;
      at += 2 + length;
    }
  return at == size && size > 0;
}

static bool
is_z80 (const uint8_t *bytes, size_t size)
{
  if (size < Z80_HEADER_SIZE + 4)
    return false;
  if (bytes[6] == 0 && bytes[7] == 0)
    return (bytes[30] == 23 || bytes[30] == 54 || bytes[30] == 55) && bytes[31] == 0;
  return size == Z80_HEADER_SIZE + KARST_RAM_SIZE
         || memcmp (bytes + size - 4, "\0\xED\xED\0", 4) == 0;
}

libspectrum_id_t
karst_spectrum_identify (GBytes *bytes)
{
  size_t size;
  const uint8_t *data = g_bytes_get_data (bytes, &size);

  if (size < 4)
    return LIBSPECTRUM_ID_UNKNOWN;
  if (memcmp (data, "ZXTa", 4) == 0)
    return LIBSPECTRUM_ID_TAPE_TZX;
  if (memcmp (data, "PZXT", 4) == 0)
    return LIBSPECTRUM_ID_TAPE_PZX;
  if (memcmp (data, "ZXST", 4) == 0)
    return LIBSPECTRUM_ID_SNAPSHOT_SZX;
  if (is_tap (data, size))
    return LIBSPECTRUM_ID_TAPE_TAP;
  if (size == SNA_SIZE || size == SNA_128K_SIZE || size == SNA_128K_SIZE + KARST_BANK_SIZE)
    return LIBSPECTRUM_ID_SNAPSHOT_SNA;
  return is_z80 (data, size) ? LIBSPECTRUM_ID_SNAPSHOT_Z80 : LIBSPECTRUM_ID_UNKNOWN;
}

bool
karst_spectrum_is_tape (libspectrum_id_t type)
{
  return type == LIBSPECTRUM_ID_TAPE_TAP || type == LIBSPECTRUM_ID_TAPE_TZX
         || type == LIBSPECTRUM_ID_TAPE_PZX;
}

libspectrum_tape *
karst_spectrum_new_tape (void)
{
  prepare ();
  return libspectrum_tape_alloc ();
}

static gboolean
check_size (GBytes *bytes, int limit_kib, GError **error)
{
  return g_bytes_get_size (bytes) <= (size_t) limit_kib * 1024
         || karst_fail (error, KARST_ERROR_LIMIT,
                        _ ("the file is over its format’s limit of %d KiB"), limit_kib);
}

/* libspectrum tells a block that it does not know from a damaged one only in its words. */
static void
explain_unread_tape (GError **error)
{
  g_autofree char *cause = get_complaint ();

  for (size_t i = 0; i < G_N_ELEMENTS (unread_blocks); i++)
    {
      g_autofree char *words = g_strdup_printf ("unknown block type 0x%02x", unread_blocks[i].id);

      if (g_str_equal (cause, words))
        {
          g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                       _ ("the tape has %s (TZX block $%02X), which is not supported; use a copy "
                          "without one, or a snapshot"),
                       _ (unread_blocks[i].title), unread_blocks[i].id);
          return;
        }
    }
  g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("the tape is damaged or cut short (%s)"),
               cause);
}

libspectrum_tape *
karst_spectrum_read_tape (GBytes *bytes, GError **error)
{
  g_autoptr (libspectrum_tape) tape = karst_spectrum_new_tape ();

  if (!check_size (bytes, MAX_TAPE_KIB, error))
    return NULL;

  if (libspectrum_tape_read (tape, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                             karst_spectrum_identify (bytes), NULL)
      != LIBSPECTRUM_ERROR_NONE)
    explain_unread_tape (error);
  else if (!libspectrum_tape_present (tape))
    g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("the tape is empty"));
  else
    return g_steal_pointer (&tape);
  return NULL;
}

static GBytes *
take_output (libspectrum_error result, libspectrum_byte *buffer, size_t size, GError **error)
{
  g_autofree char *cause = get_complaint ();

  if (result == LIBSPECTRUM_ERROR_NONE)
    return g_bytes_new_with_free_func (buffer, size, libspectrum_free, buffer);
  g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED, _ ("this format cannot hold it (%s)"),
               cause);
  return NULL;
}

GBytes *
karst_spectrum_write_tape (libspectrum_tape *tape, libspectrum_id_t type, GError **error)
{
  libspectrum_byte *buffer = NULL;
  size_t size = 0;

  prepare ();

  const libspectrum_error result = libspectrum_tape_write (&buffer, &size, tape, type);

  return take_output (result, buffer, size, error);
}

gboolean
karst_spectrum_read_snapshot (GBytes *bytes, KarstMachineState *state, GError **error)
{
  prepare ();

  g_autoptr (libspectrum_snap) snap = libspectrum_snap_alloc ();
  const libspectrum_id_t type = karst_spectrum_identify (bytes);

  if (!check_size (bytes, MAX_SNAPSHOT_KIB, error))
    return FALSE;
  if (libspectrum_snap_read (snap, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), type,
                             NULL)
      != LIBSPECTRUM_ERROR_NONE)
    {
      g_autofree char *cause = get_complaint ();

      return karst_fail (error, KARST_ERROR_INVALID,
                         _ ("the snapshot is damaged or cut short (%s)"), cause);
    }
  if (!karst_snapshot_pages_are_whole (bytes, type))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the snapshot is damaged: a page of its memory is not 16K long"));
  return karst_snapshot_restore (snap, type, state, error);
}

GBytes *
karst_spectrum_write_snapshot (const KarstMachineState *state, libspectrum_id_t type,
                               GError **error)
{
  prepare ();

  g_autoptr (libspectrum_snap) snap = libspectrum_snap_alloc ();
  libspectrum_byte *buffer = NULL;
  size_t size = 0;
  int lost;

  karst_snapshot_take (snap, state);

  const libspectrum_error result =
      libspectrum_snap_write (&buffer, &size, &lost, snap, type, NULL, 0);

  return take_output (result, buffer, size, error);
}
