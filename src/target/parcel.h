/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One level, packed, and what it needs of the rest of the game. It owes nothing to the other
 * levels. */

#pragma once

#include "target/cards.h"
#include "target/modules.h"

typedef struct
{
  GByteArray *bytes; /* shared between copies, so never changed */
  KarstModules modules;
  int tables_size;
  int annex_size;
  uint32_t enemy_types;                    /* a bit for each that it has */
  bool decor_types[KARST_MAX_DECOR_TYPES]; /* those that it shows, as with the next two */
  bool tiles[KARST_TILES];
  bool codes[KARST_N_CODES];
} KarstParcel;

/* Of the level at @index. If it is @alone in its game, it also ends that game. */
KarstParcel karst_parcel_make (const KarstProject *project, int index, bool alone);
KarstParcel karst_parcel_copy (const KarstParcel *parcel);
void karst_parcel_clear (KarstParcel *parcel);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KarstParcel, karst_parcel_clear)
