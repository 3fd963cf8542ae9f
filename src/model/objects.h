/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One way to address, find, bound, add, move and remove whatever stands in a level. A position is
 * an object's top left cell; the column is taken round the ring, and the row is clamped so that the
 * object stays inside the level. A ladder's rungs come, go and move with it.
 *
 *   for (KarstObject o = KARST_NO_OBJECT; karst_object_next (level, &o);) ... */

#pragma once

#include <glib.h>

#include "model/art.h"
#include "model/region.h"

/* From back to front. The dock is a part of the court, and comes and goes with it. */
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

typedef struct
{
  KarstObjectKind kind;
  int index; /* in the level's array of that kind; 0 for the station, court and dock */
} KarstObject;

#define KARST_NO_OBJECT ((KarstObject){ KARST_OBJECT_NONE, 0 })

/* "court", "ladder", "decor", "station", "dock", "worker" or "enemy". */
const char *karst_object_kind_id (KarstObjectKind kind);
/* Translated. */
const char *karst_object_kind_title (KarstObjectKind kind);
int karst_object_limit (KarstObjectKind kind);
int karst_object_count (const KarstLevel *level, KarstObjectKind kind);

bool karst_object_exists (const KarstLevel *level, KarstObject object);
bool karst_object_equal (KarstObject a, KarstObject b);
/* Steps to the next object. After the last it gives false and KARST_NO_OBJECT. */
bool karst_object_next (const KarstLevel *level, KarstObject *object);
/* The frontmost object on @cell, or KARST_NO_OBJECT. A court is found by its border cells. */
KarstObject karst_object_at (const KarstLevel *level, KarstCell cell);
/* A ladder's box runs from its upper floor to the row above its lower one. */
KarstBox karst_object_bounds (const KarstLevel *level, KarstObject object);

/* Adds an object with default settings; a ladder reaches between the nearest floors. A level's one
 * station or court is moved instead. At the limit it gives KARST_NO_OBJECT and an error. */
KarstObject karst_object_add (KarstLevel *level, const KarstArt *art, KarstObjectKind kind,
                              KarstCell cell, GError **error);
/* A court takes its dock along. */
void karst_object_move (KarstLevel *level, const KarstArt *art, KarstObject object, KarstCell cell);
/* Gives a court @box, or a ladder its column and rows, within their limits. Others only move. */
void karst_object_resize (KarstLevel *level, const KarstArt *art, KarstObject object, KarstBox box);
/* Later objects of the kind move up by one. */
void karst_object_remove (KarstLevel *level, const KarstArt *art, KarstObject object);

/* These leave the map alone, for edits that see to the tiles themselves. */

/* Adds a twin of @source's @object at @cell, as karst_object_add() would. */
KarstObject karst_object_copy (KarstLevel *level, const KarstLevel *source, KarstObject object,
                               KarstCell cell, GError **error);
/* A court leaves its dock behind. */
void karst_object_move_record (KarstLevel *level, KarstObject object, KarstCell cell);
void karst_object_remove_record (KarstLevel *level, KarstObject object);
