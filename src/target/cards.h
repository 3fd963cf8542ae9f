/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How the words of each screen are set out. */

#pragma once

#include "target/typesetter.h"

bool karst_card_has_story (const KarstLevel *level);

/* Each appends a whole card. @card is one of those in z80/cards.h. */
void karst_card_write (KarstTypesetter *setter, int card);
void karst_card_write_story (KarstTypesetter *setter, const KarstLevel *level);
