/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What an import or an export is about. */

#pragma once

#include <glib.h>

typedef enum
{
  KARST_PART_AUTO, /* whatever the format or the file suggests */
  KARST_PART_GAME,
  KARST_PART_LEVEL,
  /* The blobs, in the order in which a level holds them. */
  KARST_PART_MAP,
  KARST_PART_TILES,
  KARST_PART_OVERLAY,
  KARST_PART_BEHAVIOURS,
  KARST_PART_OBJECTS,
  KARST_PART_LADDERS,
  KARST_PART_COLOURS,
  KARST_PART_ANIMATION,
  KARST_PART_THINGS,
  KARST_PART_SCREEN, /* the loading picture, or the one that an item names */
  KARST_PART_TELETEXT,
  KARST_PART_SPRITES, /* with the decor types and the overlay's pieces */
  KARST_PART_BLOCK,   /* a level with its tile set, packed as a big game loads it */
  KARST_PART_TUNE,
  KARST_PART_FONT,
  KARST_PART_RULES, /* with the enemy types: a blob of the whole game */
  KARST_N_PARTS,
} KarstPart;

#define KARST_FIRST_BLOB KARST_PART_MAP
#define KARST_LAST_BLOB  KARST_PART_THINGS

/* A level has the blobs after this one only as far as it needs them. */
#define KARST_LAST_USUAL_BLOB KARST_PART_LADDERS

/* A set of parts is a mask: KARST_PARTS (MAP) | KARST_PARTS (TILES). */
#define KARST_PART_BIT(part) (1u << (part))
#define KARST_PARTS(name)    KARST_PART_BIT (KARST_PART_##name)
#define KARST_BLOB_PARTS     (KARST_PART_BIT (KARST_LAST_BLOB + 1) - KARST_PART_BIT (KARST_FIRST_BLOB))

/* The blobs that are of a tile set, and not of one level. */
#define KARST_TILE_SET_PARTS                                                                       \
  (KARST_PARTS (TILES) | KARST_PARTS (BEHAVIOURS) | KARST_PARTS (COLOURS) | KARST_PARTS (ANIMATION))

/* As --part spells it. */
const char *karst_part_id (KarstPart part);
/* Translated. */
const char *karst_part_title (KarstPart part);
gboolean karst_part_parse (const char *id, KarstPart *part, GError **error);
/* An item implies its part, and must be of the one that is given. @item may be NULL. */
gboolean karst_part_decide (KarstPart *part, const char *item, GError **error);
/* The ids of a set of parts, with commas between them. */
char *karst_part_list (guint set);
