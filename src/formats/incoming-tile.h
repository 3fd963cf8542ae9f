/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tile as a file gives it, which may say less than all that a tile is. */

#pragma once

#include "formats/import.h"
#include "model/tile.h"

#define KARST_UNSTATED (-1)

/* How much of a tile's look its source gives. */
typedef enum
{
  KARST_ART_NONE,  /* it is drawn as the bank's tile of its number is */
  KARST_ART_SHAPE, /* its pixels, without colour */
  KARST_ART_LOOK,  /* what is seen, whichever of its colours is called the paper */
  KARST_ART_EXACT, /* its pixels and its colour */
} KarstArtDetail;

typedef struct
{
  int number;       /* in the source, or KARST_UNSTATED */
  bool is_mirrored; /* it only behaves as the tile of that number does */
  bool is_air;      /* the source's empty cell, which is always tile 0 */
  int behaviour;    /* a KarstBehaviour, or KARST_UNSTATED */
  KarstArtDetail detail;
  bool has_frames; /* the source says whether it is animated */
  KarstTile art;   /* whose own behaviour means nothing */

  int rank;        /* of two with one number, the lower has the first claim */
  KarstSpot clash; /* where it was drawn, if it had too many colours */
  int place;       /* in the bank, once it has one */
} KarstIncomingTile;

/* Whether no ink shows in any frame. */
bool karst_incoming_tile_is_unseen (const KarstIncomingTile *tile);
/* Makes a tile that shows nothing empty, unless it has a behaviour already, since otherwise it
 * could become a wall that nobody can see. */
void karst_incoming_tile_keep_harmless (KarstIncomingTile *tile);

/* Whether @other already has all the art that @tile gives, in a level of this colour. */
bool karst_incoming_tile_has_art_of (const KarstIncomingTile *tile, const KarstTile *other,
                                     uint8_t level_colour);

/* For a table of tiles that would be placed alike. */
guint karst_incoming_tile_hash (gconstpointer data);
gboolean karst_incoming_tile_equal (gconstpointer one, gconstpointer other);
