/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "formats/export.h"
#include "render/teletext.h"

/* The Mode 7 screen that the export's options ask for. */
KarstPage karst_export_get_page (const KarstExport *export);
