/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A part of a level, lifted out to be moved or pasted: tiles, painted overlay cells and objects. An
 * object belongs to a region that holds all of it, and an overlay cell to one that holds its top
 * left tile. Plain data, like a level. */

#pragma once

#include "model/objects.h"
#include "model/stamp.h"

typedef struct
{
  KarstLevel level;   /* with no objects but the clip's */
  KarstRegion region; /* the cells whose tiles it carries */
  KarstBox box;       /* round all of it */
} KarstClip;

KarstClip karst_clip_from_region (const KarstLevel *level, const KarstRegion *region);
/* A ladder brings its rungs, a door its tiles, and a dock its court. */
KarstClip karst_clip_from_object (const KarstLevel *level, KarstObject object);

/* Mirrors it within its box; tiles are swapped as by karst_stamp_flip(). */
void karst_clip_flip (KarstClip *clip, const KarstTileSet *set, KarstFlip flip);

/* Puts the box's top left cell at @corner, or as near as keeps the box inside the level, and gives
 * the cells covered. If objects are left out for want of room, it also sets @error. */
KarstRegion karst_clip_put (const KarstClip *clip, KarstLevel *level, KarstCell corner,
                            GError **error);

/* Removes what karst_clip_from_region() takes. */
void karst_clip_erase (KarstLevel *level, const KarstRegion *region);
