/* SPDX-License-Identifier: GPL-2.0-or-later */

/* .szx, .z80 and .sna. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/export.h"
#include "formats/spectrum/cassette.h"
#include "target/builtin.h"
#include "target/files.h"

static GBytes *
write_patched (KarstExport *export, KarstMachineState *state, GError **error)
{
  const libspectrum_id_t type = export->format->spectrum_type;
  g_autoptr (GBytes) patched = karst_export_patch (export, error);

  if (patched == NULL)
    return NULL;
  if (karst_spectrum_is_tape (karst_spectrum_identify (patched)))
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                   _ ("the base is a tape, so the game can only be .tap, .tzx or .wav"));
      return NULL;
    }
  if (!karst_spectrum_read_snapshot (patched, state, error))
    return NULL;
  if (karst_machine_choose (export->options.machine, state->model) != state->model)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                   _ ("the base is a snapshot of a %s, and a patch cannot change that"),
                   karst_hardware (state->model)->title);
      return NULL;
    }
  return karst_spectrum_identify (patched) == type
             ? g_steal_pointer (&patched)
             : karst_spectrum_write_snapshot (state, type, error);
}

static GBytes *
write_snapshot (KarstExport *export, GError **error)
{
  const KarstProject *project = export->project;
  const KarstExportOptions *options = &export->options;
  g_autofree KarstMachineState *state = g_new0 (KarstMachineState, 1);

  if (karst_export_is_patch (export))
    return write_patched (export, state, error);

  g_autoptr (KarstPack) pack = karst_builtin_pack (project, options->demo, options->level, error);

  if (pack == NULL)
    return NULL;
  state->model = karst_pack_choose_model (pack, options->machine);
  if (!karst_pack_check_whole (pack, state->model, error))
    return NULL;
  karst_pack_describe_pictures (pack, export->notes);
  memcpy (&state->memory[KARST_SCREEN_ADDRESS], karst_export_get_screen (export)->bytes,
          KARST_SCREEN_SIZE);
  karst_pack_install (pack, state);
  return karst_spectrum_write_snapshot (state, export->format->spectrum_type, error);
}

static gboolean
read_snapshot (KarstImport *import, GBytes *contents, GError **error)
{
  g_autoptr (KarstImage) image = karst_image_new (contents, error);

  return image != NULL && karst_cassette_import (import, image, error);
}

static bool
is_szx (GBytes *contents, const KarstImportOptions *options)
{
  return karst_spectrum_identify (contents) == LIBSPECTRUM_ID_SNAPSHOT_SZX;
}

/* These two have no mark of their own, so a raw blob could pass for either. */
static bool
is_z80 (GBytes *contents, const KarstImportOptions *options)
{
  return options->part <= KARST_PART_GAME
         && karst_spectrum_identify (contents) == LIBSPECTRUM_ID_SNAPSHOT_Z80;
}

static bool
is_sna (GBytes *contents, const KarstImportOptions *options)
{
  return options->part <= KARST_PART_GAME
         && karst_spectrum_identify (contents) == LIBSPECTRUM_ID_SNAPSHOT_SNA;
}

#define SNAPSHOT_FORMAT(name, type)                                                                \
  {                                                                                                \
    .extension = #name, .title = N_ ("Snapshot"), .flags = KARST_FORMAT_MACHINE,                   \
    .spectrum_type = (type), .export_parts = KARST_PARTS (GAME), .write = write_snapshot,          \
    .import_parts = KARST_PARTS (GAME), .recognise = is_##name, .read = read_snapshot,             \
  }

const KarstFormat karst_format_szx = SNAPSHOT_FORMAT (szx, LIBSPECTRUM_ID_SNAPSHOT_SZX);
const KarstFormat karst_format_z80 = SNAPSHOT_FORMAT (z80, LIBSPECTRUM_ID_SNAPSHOT_Z80);
const KarstFormat karst_format_sna = SNAPSHOT_FORMAT (sna, LIBSPECTRUM_ID_SNAPSHOT_SNA);
