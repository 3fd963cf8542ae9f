/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What some simulated players met in a level. It is plain data, so a copy is a snapshot. */

#pragma once

#include <glib.h>

#include "model/region.h"
#include "simulation/peril.h"
#include "simulation/skill.h"

#define KARST_MAX_HOT_SPOTS 8

/* Cells are those of the middle of the ship or the pilot. */
typedef enum
{
  KARST_TRACE_VISITS,  /* players who were in the cell */
  KARST_TRACE_SCRAPES, /* times that the ship hit a wall there */
  KARST_TRACE_DRY,     /* tanks that ran dry there */
  KARST_TRACE_DEATHS,
  KARST_N_TRACES,
} KarstTrace;

/* A few neighbouring cells in which lives are lost. */
typedef struct
{
  KarstCell cell; /* the worst of them */
  int deaths;
  KarstPeril cause; /* of most of those */
  int enemy;        /* the index of the level's enemy that is most to blame, or -1 */
  int player;       /* one who dies there of that cause, */
  int tick;         /* and on which tick, from 1 */
} KarstHotSpot;

typedef struct
{
  int level; /* from 0 */
  KarstSkill skill;
  guint32 seed;

  int players; /* so far: those who finished, who ran out of lives, and the unsteered */
  int finished;
  int unsteered;            /* whom the model could not lead on. They count in nothing below */
  KarstCell unsteered_cell; /* where it lost most of them */
  int deaths;
  int deaths_by[KARST_N_PERILS];

  /* Of those who finished, or 0. */
  int median_ticks;
  double mean_lives; /* that are left */
  double mean_fuel;  /* likewise, as a share of the tank from 0 to 1 */

  double difficulty; /* from 0 to 100; it means nothing if all are unsteered */

  int n_hot_spots;
  KarstHotSpot hot_spots[KARST_MAX_HOT_SPOTS]; /* worst first */
  guint32 traces[KARST_N_TRACES][KARST_ROWS][KARST_COLUMNS];
} KarstFindings;

/* The share of the steered players who finished, from 0 to 1. */
double karst_findings_get_share (const KarstFindings *findings);

/* Whether the model steered anyone, so that the figures mean something. */
bool karst_findings_are_rated (const KarstFindings *findings);

/* A translated phrase, such as "Enemy 3" or "Running dry". */
char *karst_hot_spot_describe (const KarstHotSpot *spot);

/* Translated lines: the figures; a hot spot's place, deaths and cause; and that it is all a model.
 */
char *karst_findings_summarise (const KarstFindings *findings);
char *karst_hot_spot_summarise (const KarstHotSpot *spot);
const char *karst_findings_caveat (void);

/* Whether the level at @index is far harder than its place in the game suggests. A difficulty that
 * is negative is not known. */
bool karst_difficulty_is_spike (const double *difficulties, int n_levels, int index);
