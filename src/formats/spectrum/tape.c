/* SPDX-License-Identifier: GPL-2.0-or-later */

/* .tap, .tzx and .pzx. */

#include "formats/spectrum/tape.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/raw/blob-reader.h"
#include "formats/raw/blob.h"
#include "formats/spectrum/cassette.h"

static GBytes *
write_tape (KarstExport *export, GError **error)
{
  const libspectrum_id_t type = export->format->spectrum_type;

  /* In its own format a base tape keeps every byte that was not edited. */
  if (karst_export_is_patch (export))
    {
      g_autoptr (GBytes) patched = karst_export_patch (export, error);

      if (patched == NULL || karst_spectrum_identify (patched) == type)
        return g_steal_pointer (&patched);
    }

  g_autoptr (libspectrum_tape) tape = karst_export_make_tape (export, error);

  return tape != NULL ? karst_spectrum_write_tape (tape, type, error) : NULL;
}

static const uint8_t *
bytes_of (const KarstImage *image, const KarstCodeBlock *block)
{
  return (const uint8_t *) g_bytes_get_data (image->file, NULL) + block->offset;
}

static bool
fits (const KarstImage *image, const KarstCodeBlock *block, KarstPart part)
{
  return block->size == karst_blob_size (part, bytes_of (image, block), block->size);
}

/* The level whose blob loads at the block's address by default, or -1. */
static int
level_at (const KarstCodeBlock *block, KarstPart part)
{
  for (int index = 0; index < KARST_MAX_LEVELS; index++)
    if (block->address == karst_blob_address (part, index))
      return index;
  return -1;
}

/* A block is known by its size, and by its default address, by its place in a whole level, or by
 * being the only one of the part that was asked for. */
static KarstPart
identify_block (const KarstImage *image, guint index, KarstPart wanted)
{
  const KarstCodeBlock *blocks = (const KarstCodeBlock *) image->blocks->data;
  const guint last = KARST_FIRST_BLOB + image->blocks->len - 1;
  bool is_level = last >= KARST_LAST_USUAL_BLOB && last <= KARST_LAST_BLOB;
  int n_fitting = 0;

  for (guint i = 0; i < image->blocks->len; i++)
    {
      is_level = is_level && fits (image, &blocks[i], KARST_FIRST_BLOB + i);
      n_fitting += wanted >= KARST_FIRST_BLOB && fits (image, &blocks[i], wanted);
    }
  if (is_level)
    return KARST_FIRST_BLOB + index;
  if (n_fitting == 1 && fits (image, &blocks[index], wanted))
    return wanted;
  for (KarstPart part = KARST_FIRST_BLOB; part <= KARST_PART_SCREEN; part++)
    if (fits (image, &blocks[index], part) && level_at (&blocks[index], part) >= 0)
      return part;
  return KARST_PART_AUTO;
}

static gboolean
go_to_level (KarstImport *import, int index, GError **error)
{
  while (import->project->n_levels <= index)
    if (!karst_project_insert_level (import->project, import->project->n_levels, NULL, error))
      return FALSE;
  import->options.level = index;
  karst_import_note (import, _ ("A map went to level %d, going by its address."), index + 1);
  return TRUE;
}

static bool
has_own_map (const KarstImage *image, int level)
{
  for (guint i = 0; i < image->blocks->len; i++)
    {
      const KarstCodeBlock *block = &g_array_index (image->blocks, KarstCodeBlock, i);

      if (fits (image, block, KARST_PART_MAP) && level_at (block, KARST_PART_MAP) == level)
        return true;
    }
  return false;
}

static gboolean
read_blobs (KarstImport *import, const KarstImage *image, GError **error)
{
  const KarstPart wanted = import->options.part;
  KarstBlobReader reader = { .import = import };

  for (guint i = 0; i < image->blocks->len; i++)
    {
      const KarstCodeBlock *block = &g_array_index (image->blocks, KarstCodeBlock, i);
      const KarstPart part = identify_block (image, i, wanted);
      const int level = part == KARST_PART_MAP ? level_at (block, part) : -1;
      const bool is_another_map = part == KARST_PART_MAP && level != import->options.level
                                  && has_own_map (image, import->options.level);

      if (part == KARST_PART_AUTO || (wanted >= KARST_FIRST_BLOB && part != wanted)
          || (import->options.has_level
              && (is_another_map || (import->parts & KARST_PART_BIT (part)))))
        karst_import_note (import, _ ("The block of %d bytes at $%04X was left out."), block->size,
                           block->address);
      else if ((part == KARST_PART_MAP && !karst_blob_reader_start_map (&reader, error))
               || (level >= 0 && level != import->options.level && !import->options.has_level
                   && !go_to_level (import, level, error))
               || !karst_blob_reader_add (&reader, part, bytes_of (image, block), block->size,
                                          error))
        return FALSE;
    }
  return karst_blob_reader_finish (&reader, error);
}

static gboolean
read_tape (KarstImport *import, GBytes *contents, GError **error)
{
  const KarstPart wanted = import->options.part;
  g_autoptr (KarstImage) image = karst_image_new (contents, error);
  g_autoptr (GError) not_a_game = NULL;

  if (image == NULL)
    return FALSE;
  if (wanted == KARST_PART_GAME || (wanted == KARST_PART_AUTO && import->options.profile != NULL))
    return karst_cassette_import (import, image, error);
  if (wanted == KARST_PART_AUTO && karst_cassette_import (import, image, &not_a_game))
    return TRUE;
  if (!read_blobs (import, image, error))
    return FALSE;
  if ((import->parts & KARST_BLOB_PARTS) || (wanted == KARST_PART_SCREEN && import->parts != 0))
    return TRUE;
  return karst_fail (error, KARST_ERROR_UNSUPPORTED, "%s%s%s",
                     _ ("no block has the address and size of a level’s blob"),
                     not_a_game != NULL ? "; " : "", not_a_game != NULL ? not_a_game->message : "");
}

/* A raw map may happen to start as a .tap does. */
static bool
is_tap (GBytes *contents, const KarstImportOptions *options)
{
  size_t size;
  const uint8_t *bytes = g_bytes_get_data (contents, &size);

  return karst_spectrum_identify (contents) == LIBSPECTRUM_ID_TAPE_TAP && options->width == 0
         && size != karst_blob_size (options->part, bytes, size);
}

static bool
is_tzx (GBytes *contents, const KarstImportOptions *options)
{
  return karst_spectrum_identify (contents) == LIBSPECTRUM_ID_TAPE_TZX;
}

static bool
is_pzx (GBytes *contents, const KarstImportOptions *options)
{
  return karst_spectrum_identify (contents) == LIBSPECTRUM_ID_TAPE_PZX;
}

const KarstFormat karst_format_tap = {
  .extension = "tap",
  .title = N_ ("Tape"),
  .flags = KARST_FORMAT_ADDRESS | KARST_FORMAT_TAPE,
  .spectrum_type = LIBSPECTRUM_ID_TAPE_TAP,
  .export_parts = KARST_TAPE_PARTS | KARST_PARTS (BLOCK),
  .write = write_tape,
  .import_parts = KARST_TAPE_PARTS,
  .recognise = is_tap,
  .read = read_tape,
};

const KarstFormat karst_format_tzx = {
  .extension = "tzx",
  .title = N_ ("Tape with timings"),
  .flags = KARST_FORMAT_ADDRESS | KARST_FORMAT_TAPE,
  .spectrum_type = LIBSPECTRUM_ID_TAPE_TZX,
  .export_parts = KARST_TAPE_PARTS | KARST_PARTS (BLOCK),
  .write = write_tape,
  .import_parts = KARST_TAPE_PARTS,
  .recognise = is_tzx,
  .read = read_tape,
};

const KarstFormat karst_format_pzx = {
  .extension = "pzx",
  .title = N_ ("Tape with timings"),
  .import_parts = KARST_TAPE_PARTS,
  .recognise = is_pzx,
  .read = read_tape,
};
