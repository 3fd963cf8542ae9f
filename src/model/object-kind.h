/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One descriptor for each kind of thing that stands in a level. The project file, Tiled, the
 * palette, Properties, the clipboard and the column edits know a kind only through its descriptor.
 */

#pragma once

#include <stddef.h>

#include "model/feature.h"
#include "model/picture.h"
#include "model/region.h"

/* From back to front. */
typedef enum
{
  KARST_OBJECT_NONE,
  KARST_OBJECT_COURT,
  KARST_OBJECT_LADDER,
  KARST_OBJECT_DECOR,
  KARST_OBJECT_STATION,
  KARST_OBJECT_DOCK,
  KARST_OBJECT_WORKER,
  KARST_OBJECT_ENEMY,
  KARST_N_OBJECT_KINDS,
} KarstObjectKind;

#define KARST_FIRST_OBJECT_KIND (KARST_OBJECT_NONE + 1)

/* What a field means to the edits that serve every kind. */
typedef enum
{
  /* These give the object its box. */
  KARST_ROLE_COLUMN,
  KARST_ROLE_ROW,
  KARST_ROLE_ALTITUDE, /* in place of a row: pixels from the top */
  KARST_ROLE_WIDTH,
  KARST_ROLE_HEIGHT,
  KARST_ROLE_BOTTOM, /* in place of a height: the row below the box */

  KARST_ROLE_TYPE,      /* which picture of the kind's bank it is */
  KARST_ROLE_RIGHTWARD, /* a switch that a flip from left to right turns over */
  KARST_ROLE_DOWNWARD,  /* likewise, from top to bottom */
  KARST_ROLE_EXTRA,     /* another engine's bytes: kept, never shown, and left out when 0 */
} KarstFieldRole;

/* One number in an object's record. */
typedef struct
{
  const char *id;    /* in the project file */
  const char *title; /* untranslated */
  KarstFieldRole role;
  size_t offset;
  size_t size;
  int min;
  int max;
  int usual; /* in a new object, before it is moved to its place */
} KarstField;

#define KARST_MAX_FIELDS 8

/* How a kind shows in the level. */
typedef enum
{
  KARST_SHOWN_AS_OUTLINE,  /* only to the designer */
  KARST_SHOWN_AS_SCENERY,  /* on whole cells, which it hides */
  KARST_SHOWN_AS_CREATURE, /* at its altitude, over the tiles */
} KarstObjectLook;

/* For a kind that paints its own tiles into the map. @index is the object's. */
typedef struct
{
  /* The box that a drag from @from to @to asks for. */
  KarstBox (*snap) (const KarstLevel *level, const KarstTileSet *set, KarstCell from, KarstCell to);
  void (*paint) (KarstLevel *level, const KarstTileSet *set, int index);
  void (*unpaint) (KarstLevel *level, const KarstTileSet *set, int index);
} KarstObjectTiles;

typedef struct
{
  const char *id;     /* in Tiled */
  const char *member; /* of a level in the project file: a list, or with a limit of 1 an object */
  const char *title;  /* untranslated */
  KarstFeature feature;
  int limit;

  /* A part shares the record of its whole, and comes, goes and moves with it. */
  KarstObjectKind whole;
  KarstObjectKind part;

  /* Offsets in a KarstLevel. The count is one byte. */
  size_t count;
  size_t records;
  size_t record_size;
  KarstField fields[KARST_MAX_FIELDS + 1]; /* ending with one that has no id */

  int width; /* in cells, where no field gives it */
  int height;
  int rows_below;   /* that the level must have under the box */
  int row_rounding; /* pixels added to an altitude before it is cut down to a row */

  KarstObjectLook look;
  KarstPictureRef picture; /* with a type, the first of them */
  uint32_t marker;         /* 0xRRGGBB in an overview, or 0 for none */
  const KarstObjectTiles *tiles;
} KarstObjectDescriptor;

const KarstObjectDescriptor *karst_object_describe (KarstObjectKind kind);

/* In any letter case. KARST_OBJECT_NONE if there is no such kind. */
KarstObjectKind karst_object_kind_from_id (const char *id);
const char *karst_object_kind_id (KarstObjectKind kind);
/* Translated. */
const char *karst_object_kind_title (KarstObjectKind kind);
int karst_object_limit (KarstObjectKind kind);

/* NULL if the kind has no field in that role. */
const KarstField *karst_object_find_field (KarstObjectKind kind, KarstFieldRole role);
bool karst_field_is_geometry (const KarstField *field);
bool karst_field_is_switch (const KarstField *field);

/* Whether a drag sets an object's width, and its height. */
bool karst_object_kind_has_width (KarstObjectKind kind);
bool karst_object_kind_has_height (KarstObjectKind kind);

/* 1 for a kind that has no types. */
int karst_object_count_types (const KarstArt *art, KarstObjectKind kind);
/* Translated: the picture's title, or for a kind that has no types its own. */
char *karst_object_type_title (const KarstArt *art, KarstObjectKind kind, int type);
/* False for an outline, and for a type that @art lacks. */
bool karst_object_kind_picture (const KarstArt *art, KarstObjectKind kind, int type,
                                KarstPictureRef *picture);
