/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One descriptor for each kind of thing that stands in a level. The project file, Tiled, the
 * palette, Properties, the clipboard and the column edits know a kind only through its descriptor.
 */

#pragma once

#include "model/feature.h"
#include "model/field.h"
#include "model/picture.h"
#include "model/region.h"

/* From back to front. */
typedef enum
{
  KARST_OBJECT_NONE,
  KARST_OBJECT_COURT,
  KARST_OBJECT_LADDER,
  KARST_OBJECT_DOOR,
  KARST_OBJECT_EXIT,
  KARST_OBJECT_DECOR,
  KARST_OBJECT_STATION,
  KARST_OBJECT_CHECKPOINT,
  KARST_OBJECT_DOCK,
  KARST_OBJECT_SIGN,
  KARST_OBJECT_SWITCH,
  KARST_OBJECT_PICKUP,
  KARST_OBJECT_WORKER,
  KARST_OBJECT_ENEMY,
  KARST_OBJECT_START,
  KARST_N_OBJECT_KINDS,
} KarstObjectKind;

#define KARST_FIRST_OBJECT_KIND (KARST_OBJECT_NONE + 1)

#define KARST_MAX_FIELDS 8

/* How a kind shows in the level. */
typedef enum
{
  KARST_SHOWN_AS_OUTLINE,  /* only to the designer */
  KARST_SHOWN_AS_BADGE,    /* an outline, with its picture on its middle cell */
  KARST_SHOWN_AS_SCENERY,  /* on whole cells, which it hides */
  KARST_SHOWN_AS_CREATURE, /* at its altitude, over the tiles */
  KARST_SHOWN_AS_PLAYER,   /* likewise, but what is taller than a cell rises above it */
} KarstObjectLook;

/* For a kind that paints its own tiles into the map. @index is the object's. */
typedef struct
{
  /* The box that a drag from @from to @to asks for. */
  KarstBox (*snap) (const KarstLevel *level, const KarstTileSet *set, KarstCell from, KarstCell to);
  void (*paint) (KarstLevel *level, const KarstTileSet *set, int index);
  void (*unpaint) (KarstLevel *level, const KarstTileSet *set, int index);
} KarstObjectTiles;

/* For a kind whose types are not a field of their own, but follow from several. */
typedef struct
{
  int count;
  int (*get) (const void *record);
  void (*set) (void *record, int type);
} KarstObjectTypes;

typedef struct
{
  const char *id;     /* in Tiled */
  const char *member; /* of a level in the project file: a list, or with a limit of 1 an object */
  const char *title;  /* untranslated */
  KarstFeature feature;
  int limit;
  bool is_permanent; /* every level has it, so it is never deleted or copied */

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
  const KarstObjectTypes *types;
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

/* Whether a drag sets an object's width, and its height. */
bool karst_object_kind_has_width (KarstObjectKind kind);
bool karst_object_kind_has_height (KarstObjectKind kind);

bool karst_object_kind_has_types (KarstObjectKind kind);
/* What an engine must have for an object of this type. */
KarstFeature karst_object_type_feature (KarstObjectKind kind, int type);
/* 1 for a kind that has no types. */
int karst_object_count_types (const KarstArt *art, KarstObjectKind kind);
/* Translated: the picture's title, or for a kind that has no types its own. */
char *karst_object_type_title (const KarstArt *art, KarstObjectKind kind, int type);
/* False for an outline, and for a type that @art lacks. */
bool karst_object_kind_picture (const KarstArt *art, KarstObjectKind kind, int type,
                                KarstPictureRef *picture);
