/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A mosaic in words. */

#pragma once

#include "model/mosaic.h"
#include "model/project.h"

/* Its name: "Tile $05", "4×3 tiles from $20", or a terrain's own. */
char *karst_caption_title (const KarstProject *project, const KarstMosaic *mosaic);
/* Its size, how often it is used, and which tile it repeats. */
char *karst_caption_summary (const KarstProject *project, const KarstMosaic *mosaic);
