/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's objects and settings in the tables of a KarstLayout, one table at a time. */

#pragma once

#include "target/layout.h"

typedef enum
{
  KARST_TABLE_COLOUR,
  KARST_TABLE_TANK,
  KARST_TABLE_STATION,
  KARST_TABLE_WORKERS,
  KARST_TABLE_ENEMIES,
  KARST_TABLE_DECOR,
  KARST_N_TABLES,
} KarstTableKind;

const KarstTable *karst_records_table (const KarstLayout *layout, KarstTableKind kind);
int karst_records_count (const KarstLevel *level, KarstTableKind kind);

/* The column of the first record with a value that its field cannot hold, or -1. */
int karst_records_find_misfit (const KarstLayout *layout, KarstTableKind kind,
                               const KarstLevel *level);

/* Adds the records of the level at @index to @level. */
void karst_records_read (const KarstLayout *layout, KarstTableKind kind, int index,
                         const uint8_t *memory, KarstLevel *level);

/* Writes the table's records for each level that differs from @stored, which is what @memory
 * holds. The project must have passed karst_layout_check(). */
void karst_records_write (const KarstLayout *layout, KarstTableKind kind,
                          const KarstProject *project, const KarstProject *stored, uint8_t *memory);
