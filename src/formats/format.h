/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The table of file formats, which the window and karst-cli both offer. A format is one file, which
 * defines a KarstFormat, and one row in format.c. To use one, see export.h and import.h. */

#pragma once

#include <stdbool.h>

#include "formats/part.h"

typedef struct KarstExport KarstExport;
typedef struct KarstImport KarstImport;
typedef struct KarstImportOptions KarstImportOptions;

/* Which options mean something to a format, so that a dialog shows only those. */
typedef enum
{
  KARST_FORMAT_ADDRESS = 1 << 0, /* out: blobs have addresses */
  KARST_FORMAT_TAPE = 1 << 1,    /* out: blocks load one by one, and have a loading time */
  KARST_FORMAT_WIDTH = 1 << 2,   /* in: a map does not state its width */
  KARST_FORMAT_ORIGIN = 1 << 3,  /* in: a map may have any shape, and is placed */
  KARST_FORMAT_LAYERS = 1 << 4,  /* in */
  KARST_FORMAT_PLACE = 1 << 5,   /* in: tiles can go to a chosen place */
  KARST_FORMAT_MACHINE = 1 << 6, /* out: the game is for one machine */
  KARST_FORMAT_COLOURS = 1 << 7, /* in: tiles bring their ink and paper */
} KarstFormatFlags;

typedef struct
{
  const char *extension; /* in lower case, without the dot */
  const char *alias;     /* a second extension, or NULL */
  const char *title;     /* untranslated */
  KarstFormatFlags flags;

  int spectrum_type; /* the libspectrum_id_t that it is written as, if any */

  guint export_parts; /* 0 if the format is only read */
  /* Gives the file's contents. It may add blocks and companion files to @export. */
  GBytes *(*write) (KarstExport *export, GError **error);

  guint import_parts; /* 0 if the format is only written */
  /* Whether the contents are meant to be in this format, even if they are damaged. */
  bool (*recognise) (GBytes *contents, const KarstImportOptions *options);
  /* Changes @import's project, which is thrown away after a failure. */
  gboolean (*read) (KarstImport *import, GBytes *contents, GError **error);
} KarstFormat;

/* Ends with NULL. */
extern const KarstFormat *const karst_formats[];

/* The format that writes files with @path's extension, in either letter case. */
const KarstFormat *karst_format_for_export (const char *path, GError **error);

/* The format of @contents. What no format recognises is raw bytes, which need a part. */
const KarstFormat *karst_format_for_import (GBytes *contents, const KarstImportOptions *options);

/* For formats: the text after any byte order mark and white space starts with @prefix. */
bool karst_format_starts_with (GBytes *contents, const char *prefix);

extern const KarstFormat karst_format_asm, karst_format_bin, karst_format_ch8, karst_format_csv,
    karst_format_header, karst_format_m7, karst_format_play, karst_format_png, karst_format_psg,
    karst_format_pt3, karst_format_pzx, karst_format_scr, karst_format_sev, karst_format_sna,
    karst_format_ssd, karst_format_szx, karst_format_tap, karst_format_tmj, karst_format_tmx,
    karst_format_tzx, karst_format_wav, karst_format_z80, karst_format_zxp;
