/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Edits of whole columns. Objects and painted overlay cells follow their left column, and go when
 * it does; a court stretches and shrinks. The ring keeps its length, so the level's end gives and
 * takes the difference. */

#pragma once

#include "model/region.h"

/* The columns to edit for @box: whole pairs where overlay cells are painted, or they would slip. */
KarstBox karst_columns_widen (const KarstLevel *level, KarstBox box);

/* Opens @count empty columns at @column. The last @count fall off the end. */
void karst_columns_insert (KarstLevel *level, uint8_t column, int count);
/* Closes up @count columns from @column on, and leaves as many empty at the end. */
void karst_columns_delete (KarstLevel *level, uint8_t column, int count);
/* Turns the ring to the right, or with a negative @count to the left. Nothing is lost. */
void karst_columns_rotate (KarstLevel *level, int count);
