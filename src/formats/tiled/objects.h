/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What stands in a level, and its painted overlay, as Tiled objects. An object's type is its kind's
 * id, its rectangle is its box, and each of its other fields is a property. */

#pragma once

#include "base/json.h"
#include "formats/import.h"
#include "model/object-kind.h"

void karst_tiled_write_objects (JsonObject *map, const KarstLevel *level);

#define KARST_TILED_MAX_SOURCES 3

/* One of a map's objects, with its template, its tile and its layer's offset worked in. */
typedef struct
{
  const char *type;
  int x; /* of the top left corner, in a level's pixels */
  int y;
  int width;
  int height;
  /* What may give it properties, the first having the last word. */
  KarstJson sources[KARST_TILED_MAX_SOURCES];
  int n_sources;
} KarstTiledObject;

/* Start with all but the import as zeros. */
typedef struct
{
  KarstImport *import;
  int counts[KARST_N_OBJECT_KINDS];
  int n_left_out;
} KarstObjectReader;

/* One that is outside the level, or of a type that Karst does not know, is left out. */
void karst_object_reader_add (KarstObjectReader *reader, const KarstTiledObject *object);
void karst_object_reader_finish (KarstObjectReader *reader);
