/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Edits of whatever stands in a level, for every kind alike. A position is an object's top left
 * cell; the column is taken round the ring, and the row is clamped so that the object stays inside
 * the level. An object's part, and the tiles that it paints, come, go and move with it. */

#pragma once

#include "model/object-record.h"

/* The frontmost object on @cell, or KARST_NO_OBJECT. An outline is found by its border cells. */
KarstObject karst_object_at (const KarstLevel *level, const KarstArt *art, KarstCell cell);

/* Adds an object as a drag from @from to @to does: one that has a size spans the drag, and any
 * other stands at its end. Where a level holds only one of the kind, that one is moved instead. At
 * the limit it gives KARST_NO_OBJECT and an error. */
KarstObject karst_object_add_between (KarstLevel *level, const KarstArt *art, KarstObjectKind kind,
                                      int type, KarstCell from, KarstCell to, GError **error);
/* As a click does. */
KarstObject karst_object_add (KarstLevel *level, const KarstArt *art, KarstObjectKind kind,
                              KarstCell cell, GError **error);
/* Adds a twin of @source's @object at @cell, but paints no tiles. */
KarstObject karst_object_copy (KarstLevel *level, const KarstLevel *source, KarstObject object,
                               KarstCell cell, GError **error);

void karst_object_move (KarstLevel *level, const KarstArt *art, KarstObject object, KarstCell cell);
/* Gives it as much of @box as its kind allows. Its part stays where it is. */
void karst_object_resize (KarstLevel *level, const KarstArt *art, KarstObject object, KarstBox box);
/* A value that the field cannot take becomes the nearest that it can. */
void karst_object_set_field (KarstLevel *level, const KarstArt *art, KarstObject object,
                             const KarstField *field, int value);
/* Later objects of the kind move up by one. A permanent one stays. */
void karst_object_remove (KarstLevel *level, const KarstArt *art, KarstObject object);

/* Paints the object's own tiles, if its kind has any. */
void karst_object_paint (KarstLevel *level, const KarstTileSet *set, KarstObject object);
