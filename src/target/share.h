/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One of the things that take a game's memory. */

#pragma once

typedef enum
{
  KARST_SHARE_CODE,    /* @index is a module of the engine; 0 is its core */
  KARST_SHARE_BUFFERS, /* the level being played, the drawing's tables and the stack */
  KARST_SHARE_MENU,    /* the code that runs between games, packed with its words */
  KARST_SHARE_WORDS,   /* the other words, and the glyphs */
  KARST_SHARE_PICTURE, /* @index is a KarstScreenKind */
  KARST_SHARE_SPRITES,
  KARST_SHARE_ENEMIES,  /* the pictures of the types that are in use */
  KARST_SHARE_DECOR,    /* likewise */
  KARST_SHARE_TILE_SET, /* the tiles that are in use, of the set at @index */
  KARST_SHARE_LEVEL,    /* at @index */
  KARST_SHARE_EFFECTS,
  KARST_SHARE_MELODIES, /* the beeper's versions of tunes */
  KARST_SHARE_MUSIC,    /* the AY's, in banks, and the table of what plays where */
  KARST_SHARE_DEMO,
  KARST_N_SHARE_KINDS,
} KarstShareKind;

#define KARST_MAX_SHARES 128

typedef struct
{
  KarstShareKind kind;
  int index;
  int bytes;
} KarstShare;

/* Shares in the order of their kinds, with no two for the same thing. */
typedef struct
{
  KarstShare items[KARST_MAX_SHARES];
  int count;
} KarstShares;

/* Translated, as in “Level 3” or “Code: Ball court”. */
char *karst_share_title (const KarstShare *share);

void karst_shares_add (KarstShares *shares, KarstShare share);
int karst_shares_sum (const KarstShares *shares);

/* The largest few, with their sizes, for a message. */
char *karst_shares_list_largest (const KarstShares *shares);
