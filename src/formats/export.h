/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An export is made in memory and written afterwards, so a dialog can show it first:
 *
 *   const KarstExportOptions options = { .part = KARST_PART_MAP, .level = 1 };
 *   g_autoptr (KarstExport) export = karst_export_new (project, "cave.tap", &options, error);
 *
 *   return export != NULL && karst_export_write (export, project_path, error); */

#pragma once

#include "formats/format.h"
#include "machine/hardware.h"
#include "model/project.h"
#include "model/script.h"

/* All zeros are the defaults. */
typedef struct
{
  KarstPart part;   /* by default the game, or else the level, or else the format's only part */
  const char *item; /* which of the part's pictures, or NULL for all; see pictures/item.h */
  int level;        /* an index */
  int address;      /* of the first blob, which the rest then follow; 0 for the default addresses */
  const char *base; /* a tape or snapshot to patch, in place of the project's own */
  const KarstScript *demo;    /* what the game plays by itself as it starts */
  KarstMachineChoice machine; /* of a snapshot; one tape serves them all */
  int line;                   /* of the teletext picture, at the top of the screen */
  bool hold_rows;             /* teletext has the level's name above it and a gauge below */
  bool replace_edits; /* the user has agreed to lose what they changed in a companion file */
} KarstExportOptions;

typedef struct
{
  KarstPart part;
  int address;
  GBytes *bytes;
  double seconds; /* to load from tape, with its header; 0 without KARST_FORMAT_TAPE */
  int number;     /* for KARST_PART_BLOCK the level's index; for the game, its file's, or 0 */
  uint16_t tag;   /* the last word of its header */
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
  GPtrArray *notes;  /* translated sentences on what was changed or left out */
  GPtrArray *files;  /* KarstExportFile: any companions, and last the one at @path */

  int entry;                   /* where the game starts, or 0 */
  const char *inputs[4];       /* interned paths of the files that it was made from, or NULL */
  const KarstProject *project; /* only while the format is writing */
};

/* Takes the format from @path's extension, and touches no file. A part or an option that does not
 * suit the format is a KARST_ERROR_USAGE. */
KarstExport *karst_export_new (const KarstProject *project, const char *path,
                               const KarstExportOptions *options, GError **error);
void karst_export_free (KarstExport *export);

/* Writes each file atomically, and none if any of them is the project's own file or an input.
 * @project_path may be NULL. The user chose the export's path, but not its companions': if one of
 * those is there, and is not as an export left it, the error is KARST_ERROR_EDITED. */
gboolean karst_export_write (const KarstExport *export, const char *project_path, GError **error);

/* Before repeating an export that has been written: fails with KARST_ERROR_EDITED if any of its
 * files has changed since. */
gboolean karst_export_check_unedited (const KarstExport *export, GError **error);

/* For formats. */
gboolean karst_export_add_blocks (KarstExport *export, GError **error);

/* The picture that the options name, or the loading one. */
const KarstScreenPicture *karst_export_get_screen (const KarstExport *export);

/* Whether the game is a patch of a base image, and that image in its own format. */
bool karst_export_is_patch (const KarstExport *export);
GBytes *karst_export_patch (KarstExport *export, GError **error);

/* A block's name in source code, such as "level1_map". */
char *karst_export_block_name (const KarstExport *export, const KarstExportBlock *block);

/* Translated. */
char *karst_export_block_title (const KarstExportBlock *block);

/* The project's and the level's names, made safe for a comment in any language. */
char *karst_export_describe (const KarstExport *export);
/* Adds a file whose name is the export's, with @suffix in place of the dot and the extension.
 * Takes over @bytes, and gives the path. */
const char *karst_export_add_companion (KarstExport *export, const char *suffix, GBytes *bytes);
/* A text to put anywhere in the main file, by which a later export knows that the companion is
 * unedited. */
char *karst_export_seal (GBytes *companion);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstExport, karst_export_free)
