/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the tape formats share. */

#pragma once

#include "formats/export.h"
#include "machine/spectrum-file.h"

#define KARST_TAPE_PARTS                                                                           \
  (KARST_PARTS (GAME) | KARST_PARTS (LEVEL) | KARST_BLOB_PARTS | KARST_PARTS (SCREEN))

/* The export's blocks as files on a tape, or the patched base tape. */
libspectrum_tape *karst_export_make_tape (KarstExport *export, GError **error);
