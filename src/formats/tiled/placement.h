/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Working out where one of a map's objects really is, and what: Tiled leaves much of that to its
 * template, its tile and its layers. */

#pragma once

#include "formats/tiled/objects.h"

/* In the map's pixels. */
typedef struct
{
  double x;
  double y;
} KarstTiledOffset;

typedef struct KarstPlacer KarstPlacer;

/* @tilesets are the map's, and a @cell of it has this size. */
KarstPlacer *karst_placer_new (KarstImport *import, GPtrArray *tilesets, KarstTiledOffset cell);
void karst_placer_free (KarstPlacer *placer);

/* @offset is that of its layers. The result lasts as long as @placer and @json. */
KarstTiledObject karst_placer_resolve (KarstPlacer *placer, const KarstJson *json,
                                       KarstTiledOffset offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPlacer, karst_placer_free)
