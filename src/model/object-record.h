/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An object as its level stores it. These calls leave the map and every other object alone; for
 * edits as a designer makes them, see model/objects.h.
 *
 *   for (KarstObject o = KARST_NO_OBJECT; karst_object_next (level, &o);) ... */

#pragma once

#include <glib.h>

#include "model/object-kind.h"

typedef struct
{
  KarstObjectKind kind;
  int index; /* among those of its kind */
} KarstObject;

#define KARST_NO_OBJECT ((KarstObject){ KARST_OBJECT_NONE, 0 })

int karst_object_count (const KarstLevel *level, KarstObjectKind kind);
bool karst_object_exists (const KarstLevel *level, KarstObject object);
bool karst_object_equal (KarstObject a, KarstObject b);
/* Steps to the next object. After the last it gives false and KARST_NO_OBJECT. */
bool karst_object_next (const KarstLevel *level, KarstObject *object);

/* A part's whole, or else the object itself. */
KarstObject karst_object_get_whole (KarstObject object);
/* KARST_NO_OBJECT if it has none. */
KarstObject karst_object_get_part (KarstObject object);

/* For the calls of model/field.h. Like strchr(), this serves readers and writers alike. */
void *karst_object_record (const KarstLevel *level, KarstObject object);
int karst_object_get_field (const KarstLevel *level, KarstObject object, const KarstField *field);
/* Takes @value as it is. */
void karst_object_store_field (KarstLevel *level, KarstObject object, const KarstField *field,
                               int value);
/* What the field can be while the object keeps its row. */
void karst_object_get_range (const KarstLevel *level, KarstObject object, const KarstField *field,
                             int *min, int *max);
/* 0 for a kind that has no types. */
int karst_object_get_type (const KarstLevel *level, KarstObject object);
void karst_object_store_type (KarstLevel *level, KarstObject object, int type);

KarstBox karst_object_bounds (const KarstLevel *level, KarstObject object);
/* Its altitude if it has one, and else the top of its box, in pixels. */
int karst_object_get_top (const KarstLevel *level, KarstObject object);

typedef struct
{
  KarstPictureRef ref;
  uint8_t column;
  int top; /* in pixels */
  bool is_mirrored;
} KarstPlacedPicture;

/* What the level shows of the object, and where. False if that is nothing. */
bool karst_object_find_picture (const KarstLevel *level, const KarstArt *art, KarstObject object,
                                KarstPlacedPicture *placed);
/* The cells that it seems to take: its bounds, or its picture's where that is bigger. */
KarstBox karst_object_extent (const KarstLevel *level, const KarstArt *art, KarstObject object);

/* Adds an object with the usual values, in the level's corner. A kind of which a level holds only
 * one gives that one if it is there. At any other limit it gives KARST_NO_OBJECT and an error. */
KarstObject karst_object_append (KarstLevel *level, KarstObjectKind kind, GError **error);
/* Gives @object the record of @source's @model. */
void karst_object_copy_record (KarstLevel *level, KarstObject object, const KarstLevel *source,
                               KarstObject model);
/* The column is taken round the ring, and the row is the nearest that keeps all of it in the level.
 */
void karst_object_move_record (KarstLevel *level, KarstObject object, KarstCell cell);
/* Gives it as much of @box as its kind allows. */
void karst_object_resize_record (KarstLevel *level, KarstObject object, KarstBox box);
/* Later objects of the kind move up by one. */
void karst_object_remove_record (KarstLevel *level, KarstObject object);
