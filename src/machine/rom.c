/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/rom.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"

#define OPENSE_BASIC "opense.rom"
#define OPENSE_STUB  "opense-stub.rom" /* it pages BASIC in, and no more */

/* Copies the first and the last 16K of the file, which may be the same. */
static gboolean
read_rom (const char *path, uint8_t *first, uint8_t *last, GError **error)
{
  g_autoptr (GBytes) file = karst_file_read (path, error);

  if (file == NULL)
    return FALSE;

  size_t size;
  const uint8_t *bytes = g_bytes_get_data (file, &size);

  if (size != KARST_ROM_SIZE && size != (size_t) 2 * KARST_ROM_SIZE)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                   _ ("a 48K ROM has %d bytes and a 128K ROM has %d, but this file has %zu"),
                   KARST_ROM_SIZE, 2 * KARST_ROM_SIZE, size);
      karst_file_prefix_error (error, path);
      return FALSE;
    }
  memcpy (first, bytes, KARST_ROM_SIZE);
  memcpy (last, bytes + size - KARST_ROM_SIZE, KARST_ROM_SIZE);
  return TRUE;
}

static gboolean
read_installed (const char *name, uint8_t *rom, GError **error)
{
  for (const char *const *folder = g_get_system_data_dirs (); *folder != NULL; folder++)
    {
      g_autofree char *path = g_build_filename (*folder, "spectrum-roms", name, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return read_rom (path, rom, rom, error);
    }
  return karst_fail (error, KARST_ERROR_NO_ROM,
                     _ ("there is no ROM to run it with; install OpenSE BASIC, or choose a ROM "
                        "file"));
}

gboolean
karst_rom_install (KarstMachineState *state, const char *path, GError **error)
{
  const bool has_editor = karst_port_exists (karst_hardware (state->model)->paging);
  uint8_t *editor = &state->memory[KARST_EDITOR_ROM];
  uint8_t *basic = &state->memory[KARST_BASIC_ROM];

  if (path == NULL)
    return read_installed (OPENSE_BASIC, basic, error)
           && (!has_editor || read_installed (OPENSE_STUB, editor, error));
  if (!read_rom (path, editor, basic, error))
    return FALSE;

  /* With BASIC alone, a 128K starts as it does after USR 0. */
  if (has_editor && memcmp (editor, basic, KARST_ROM_SIZE) == 0)
    state->paging = KARST_PAGING_BASIC;
  return TRUE;
}
