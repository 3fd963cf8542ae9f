/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keeping the banks in order: what is used, what is there twice, and changing numbers without
 * changing any level. */

#pragma once

#include "model/mosaic.h"
#include "model/project.h"
#include "model/stamp.h"

/* The overlay covers the tiles from here on. */
#define KARST_FIRST_INTERIOR_TILE (KARST_TILES - KARST_OVERLAY_PIECES)

/* The cells that hold each tile, in all the levels of its set. */
void karst_bank_count_tiles (const KarstProject *project, int tile_set, guint uses[KARST_TILES]);
/* The overlay cells that show each piece, and the records of each decor and enemy type, likewise.
 */
void karst_bank_count_pieces (const KarstProject *project, int tile_set,
                              guint uses[KARST_OVERLAY_PIECES]);
void karst_bank_count_decor (const KarstProject *project, guint uses[KARST_MAX_DECOR_TYPES]);
void karst_bank_count_enemies (const KarstProject *project, guint uses[KARST_MAX_ENEMY_TYPES]);
/* Whichever of those @bank calls for. False for sprites, whose uses are not counted. */
bool karst_bank_count_uses (const KarstProject *project, KarstBank bank, int tile_set,
                            guint uses[KARST_TILES]);

/* Takes the mark from each tile that a terrain, a stamp or the ladder is made of. */
void karst_bank_unmark_brushes (const KarstTileSet *set, bool is_free[KARST_TILES]);
/* Marks the tiles or pieces that are blank, and in no level or brush. */
void karst_bank_find_free (const KarstProject *project, KarstBank bank, int tile_set,
                           bool is_free[KARST_TILES]);
/* The top left of the first block of this size, in the bank's grid, that is all free; or -1. */
int karst_bank_find_room (KarstBank bank, const bool is_free[KARST_TILES], int columns, int rows);

/* The next tile round the bank that looks and plays as @tile does, or -1 if there is none.
 * Blank tiles are free places, not duplicates. */
int karst_bank_find_duplicate (const KarstTileSet *set, uint8_t tile);

/* Exchanges the numbers of two tiles in the bank, the levels and the brushes, so that nothing
 * changes in look or play. Where that cannot be, it changes nothing and says why. */
gboolean karst_bank_swap_tiles (KarstProject *project, int tile_set, uint8_t a, uint8_t b,
                                GError **error);

/* Adds a blank decor type at the end. */
gboolean karst_bank_add_decor_type (KarstProject *project, GError **error);
/* Removes a type that no level uses; the later ones move down. */
gboolean karst_bank_remove_decor_type (KarstProject *project, int type, GError **error);

/* Adds a copy of @type at the end. */
gboolean karst_bank_add_enemy_type (KarstProject *project, const KarstEnemyType *type,
                                    GError **error);
/* Removes a type that no level uses, unless it is the only one; the later ones move down. */
gboolean karst_bank_remove_enemy_type (KarstProject *project, int type, GError **error);

/* Adds a terrain at the end, made of @tile throughout. */
gboolean karst_bank_add_terrain (KarstTileSet *set, uint8_t tile, GError **error);
void karst_bank_remove_terrain (KarstTileSet *set, int index);

/* Fills every cell that holds @tile, in all the levels of its set, from @stamp. */
void karst_bank_replace_tile (KarstProject *project, int tile_set, uint8_t tile,
                              const KarstStamp *stamp);

/* All that a tile or a piece is, within a set or between two. */
void karst_bank_copy (KarstBank bank, KarstTileSet *to, int to_index, const KarstTileSet *from,
                      int from_index);

/* Copies tiles or pieces into the first free block, or a decor type to a new one, and moves @mosaic
 * there. */
gboolean karst_bank_duplicate (KarstProject *project, KarstMosaic *mosaic, GError **error);
bool karst_bank_can_duplicate (KarstBank bank);
