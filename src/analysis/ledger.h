/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Fuel over a network, for each node and each set of the things that it counts. So it covers every
 * order of rescues, cans and refills. Fuel is in columns of flight.
 *
 * A station always fills the tank, though the game's waits until a whole unit is missing, and a can
 * may fill it to the brim, though the game's leaves the unit in use as it is. */

#pragma once

#include "analysis/network.h"

typedef enum
{
  KARST_OUTWARD,  /* the least that is gone from the tank on getting there */
  KARST_HOMEWARD, /* the least with which the level can be finished from there */
} KarstSense;

typedef struct
{
  KarstSense sense;
  KarstThings counted; /* each that is not yet held doubles the work */
  KarstThings wanted;  /* those of them without which the exit is shut */

  /* Whether a can that is not counted is as good as a station, which allows all that the game does.
   * Otherwise it gives nothing. */
  bool other_cans_fill;
  bool is_endless;  /* flying burns nothing */
  bool is_one_life; /* whatever the network allows */
} KarstLedgerTerms;

typedef struct KarstLedger KarstLedger;

/* Outward, it begins with a full tank. @network is borrowed. NULL if the deadline passes. */
KarstLedger *karst_ledger_new (const KarstNetwork *network, KarstLedgerTerms terms,
                               const KarstDeadline *deadline);
void karst_ledger_free (KarstLedger *ledger);

/* For a player who has @things. KARST_FAR if no tank is enough. */
int karst_ledger_get (const KarstLedger *ledger, KarstThings things, uint32_t node);

/* The same for any set of things. */
int karst_ledger_get_least (const KarstLedger *ledger, uint32_t node);

/* A number for those of @things that are counted, from 0. */
uint32_t karst_ledger_find_page (const KarstLedger *ledger, KarstThings things);

/* Adds to @counted as many of @more as keep the work, in edges gone over, within @budget. */
KarstThings karst_ledger_afford (const KarstNetwork *network, KarstThings counted, KarstThings more,
                                 guint budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstLedger, karst_ledger_free)
