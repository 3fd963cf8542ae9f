/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One simulated player's game, from the start of a level to its end. */

#pragma once

#include "analysis/deadline.h"
#include "model/region.h"
#include "rules/game.h"
#include "simulation/peril.h"
#include "simulation/skill.h"

typedef enum
{
  KARST_FATE_FINISHED,
  KARST_FATE_GAME_OVER,
  KARST_FATE_UNSTEERED,
} KarstFate;

typedef struct
{
  KarstCell cell;
  KarstPeril peril;
  int enemy; /* or -1 */
  int player, tick;
} KarstDeath;

typedef struct
{
  KarstFate fate;
  Game state;     /* at the end */
  KarstCell cell; /* likewise */
  int lowest_shield, lowest_fuel;
  int lost_ticks; /* between each death and the start or the checkpoint that it went back to */
  GByteArray *keys;
  GArray *deaths;           /* of KarstDeath */
  GArray *scrapes, *drying; /* of KarstCell */
  KarstRegion visited;
} KarstStory;

/* All that the players of a level share. Any thread may use it. */
typedef struct KarstVenue KarstVenue;

/* @deadline is borrowed. Once it has passed, stories mean nothing. */
KarstVenue *karst_venue_new (const Cave *level, int index, KarstSkill skill, guint32 seed,
                             const KarstDeadline *deadline);
void karst_venue_free (KarstVenue *venue);

/* The same @number always gives the same story. @gunners is from karst_gunners_new(). */
KarstStory *karst_venue_play (KarstVenue *venue, int number, GHashTable *gunners);
void karst_story_free (KarstStory *story);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstStory, karst_story_free)
