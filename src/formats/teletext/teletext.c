/* SPDX-License-Identifier: GPL-2.0-or-later */

/* For the BBC Micro: one Mode 7 screen, and an Acorn DFS disc that boots into the scroller. */

#include "formats/teletext/teletext.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/text.h"
#include "bbc/scroller-resources.h"

#define SECTOR_SIZE  256
#define DISC_SECTORS 800
#define TITLE_SIZE   12
#define ENTRY_SIZE   8
#define BOOT_BY_EXEC 3
#define HOST_MEMORY  0xCC /* the high bits of a load and an execution address */

/* From src/bbc/scroller.s. */
#define LOAD_ADDRESS  0x1900
#define HEADER_OFFSET 3

/* In the catalogue's second sector. */
enum
{
  AT_FILES = 5,
  AT_OPTIONS,
  AT_SECTORS,
};

KarstPage
karst_export_get_page (const KarstExport *export)
{
  const KarstLevel *level = &export->project->levels[export->options.level];
  g_autofree KarstShaft *shaft =
      karst_shaft_new (level, karst_art_tile_set (&export->project->art, level), false);
  KarstPage page = karst_page_decode (shaft, 0, export->options.line);

  if (export->options.hold_rows)
    karst_page_hold_rows (&page, level->name, level->tank);
  return page;
}

static GBytes *
write_m7 (KarstExport *export, GError **error)
{
  const KarstPage page = karst_export_get_page (export);

  return g_bytes_new (&page, sizeof page);
}

static GByteArray *
make_program (const KarstExport *export)
{
  const KarstExportOptions *options = &export->options;
  g_autofree KarstShaft *shaft = karst_shaft_new (
      &export->project->levels[options->level],
      karst_art_tile_set (&export->project->art, &export->project->levels[options->level]), false);
  const KarstPage page = karst_export_get_page (export);
  const uint8_t header[] = { options->line & 0xFF, options->line >> 8, options->hold_rows,
                             KARST_PAGE_ROWS - 2 * options->hold_rows };
  GByteArray *program = g_bytes_unref_to_array (g_resource_lookup_data (
      karst_scroller_get_resource (), "/io/github/karst_editor/Karst/bbc/scroller.bin", 0, NULL));

  memcpy (program->data + HEADER_OFFSET, header, sizeof header);
  g_byte_array_append (program, (const uint8_t *) &page, sizeof page);
  return g_byte_array_append (program, shaft->copies[0], shaft->stride * shaft->n_rows);
}

/* The catalogue lists files from the last on the disc to the first. */
static void
add_file (uint8_t *disc, const char *name, int address, const void *data, size_t size, int sector)
{
  const uint8_t details[ENTRY_SIZE] = {
    address & 0xFF,
    address >> 8,
    address & 0xFF,
    address >> 8,
    size & 0xFF,
    size >> 8,
    address ? HOST_MEMORY : 0,
    sector,
  };
  const int entry = disc[SECTOR_SIZE + AT_FILES] += ENTRY_SIZE;

  memcpy (disc + entry, name, ENTRY_SIZE);
  memcpy (disc + SECTOR_SIZE + entry, details, ENTRY_SIZE);
  memcpy (disc + sector * SECTOR_SIZE, data, size);
}

static GBytes *
write_ssd (KarstExport *export, GError **error)
{
  static const char boot[] = "*RUN CAVE\r";
  g_autoptr (GByteArray) program = make_program (export);
  uint8_t *disc = g_malloc0_n (DISC_SECTORS, SECTOR_SIZE);
  char title[TITLE_SIZE + 1];

  karst_text_to_capitals (title, sizeof title, export->project->levels[export->options.level].name);
  memcpy (disc, title, ENTRY_SIZE);
  memcpy (disc + SECTOR_SIZE, title + ENTRY_SIZE, TITLE_SIZE - ENTRY_SIZE);
  disc[SECTOR_SIZE + AT_OPTIONS] = BOOT_BY_EXEC << 4 | DISC_SECTORS >> 8;
  disc[SECTOR_SIZE + AT_SECTORS] = DISC_SECTORS & 0xFF;
  add_file (disc, "CAVE   $", LOAD_ADDRESS, program->data, program->len, 3);
  add_file (disc, "!BOOT  $", 0, boot, strlen (boot), 2);
  return g_bytes_new_take (disc, DISC_SECTORS * SECTOR_SIZE);
}

const KarstFormat karst_format_m7 = {
  .extension = "m7",
  .title = N_ ("Mode 7 screen"),
  .export_parts = KARST_PARTS (TELETEXT),
  .write = write_m7,
};

const KarstFormat karst_format_ssd = {
  .extension = "ssd",
  .title = N_ ("BBC Micro disc"),
  .export_parts = KARST_PARTS (TELETEXT),
  .write = write_ssd,
};
