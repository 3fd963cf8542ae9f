/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The cards of a game's screens, typeset. All that they owe to its levels is in their traits. */

#pragma once

#include "target/cards.h"
#include "target/modules.h"

typedef enum
{
  KARST_CARDS_OF_PILOT = 1 << 0,
  KARST_CARDS_OF_LOADER = 1 << 1,
  KARST_CARDS_OF_DEMO = 1 << 2,
} KarstCardTraits;

#define KARST_N_CARD_SETS (1 << 3) /* one for each mix of traits */

/* The bytes are shared between copies, so never changed. */
typedef struct
{
  GByteArray *cards;
  GByteArray *menu_cards;
  bool codes[KARST_N_CODES]; /* of the characters that they show */
} KarstCardSet;

/* Of a game with those @modules. */
KarstCardTraits karst_card_set_get_traits (const KarstProject *project, KarstModules modules);

KarstCardSet karst_card_set_make (const KarstProject *project, KarstCardTraits traits);
KarstCardSet karst_card_set_copy (const KarstCardSet *set);
void karst_card_set_clear (KarstCardSet *set);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KarstCardSet, karst_card_set_clear)
