/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An export is made in memory and written afterwards, so a dialog can show it first:
 *
 *   const KarstExportOptions options = { .part = KARST_PART_MAP, .level = 1 };
 *   g_autoptr (KarstExport) export = karst_export_new (project, "cave.tap", &options, error);
 *
 *   return export != NULL && karst_export_write (export, project_path, error); */

#pragma once

#include "formats/format.h"
#include "model/project.h"
#include "model/script.h"

#define KARST_RAM_START 0x4000
#define KARST_RAM_END   0x10000

/* All zeros are the defaults. */
typedef struct
{
  KarstPart part; /* by default the game, or else the level, or else the format's only part */
  int level;      /* an index */
  /* Where each part loads, or 0. Given the level's address, its blobs follow one another from
   * there, but for any that has its own. */
  int addresses[KARST_N_PARTS];
  const KarstScript *demo; /* what the game plays by itself as it starts */
} KarstExportOptions;

typedef struct
{
  KarstPart part;
  char *title; /* translated */
  int address;
  GBytes *bytes;
  double seconds; /* to load from tape, with its header; 0 without KARST_FORMAT_TAPE */
} KarstExportBlock;

typedef struct
{
  char *path;
  GBytes *bytes;
} KarstExportFile;

struct KarstExport
{
  const KarstFormat *format;
  KarstExportOptions options; /* with the part decided */
  char *path;
  GPtrArray *blocks; /* KarstExportBlock, in loading order; none for a picture or a Tiled map */
  GPtrArray *files;  /* KarstExportFile: any companions, and last the one at @path */
  GPtrArray *notes;  /* translated sentences on what the format cannot hold */

  const KarstProject *project; /* only while the format is writing */
};

/* Takes the format from @path's extension, and touches no file. A part or an option that does not
 * suit the format is a KARST_ERROR_USAGE. */
KarstExport *karst_export_new (const KarstProject *project, const char *path,
                               const KarstExportOptions *options, GError **error);
void karst_export_free (KarstExport *export);

/* Writes each file atomically, and none if any of them is the project's own file. @project_path
 * may be NULL. */
gboolean karst_export_write (const KarstExport *export, const char *project_path, GError **error);

/* For formats. Each takes over @bytes. */

KarstExportBlock *karst_export_add_block (KarstExport *export, KarstPart part, const char *title,
                                          int address, GBytes *bytes);
/* Adds a file whose name is the export's, with @suffix in place of the dot and the extension.
 * Gives its path. */
const char *karst_export_add_companion (KarstExport *export, const char *suffix, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstExport, karst_export_free)
