/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A check looks for one kind of problem. It is a function in one of the checks-*.c, and a row in
 * the table at the end of that file. */

#pragma once

#include "analysis/problem.h"
#include "analysis/survey.h"
#include "target/target.h"

/* What a check looks at, and where it reports. */
typedef struct
{
  const KarstProject *project;
  int index;
  const KarstLevel *level;
  const KarstTileSet *tile_set;
  const KarstTarget *target;
  const KarstSurvey *survey; /* NULL if the target lacks Karst's rules */

  const char *id; /* of the check that is running */
  GArray *problems;
} KarstInspection;

typedef struct
{
  const char *id; /* of its problems; NULL ends a table */
  void (*run) (const KarstInspection *inspection);
  KarstTraps trap; /* if not 0, it is only for engines whose profile has this */
} KarstCheck;

typedef enum
{
  KARST_SEVERITY_WARNING,
  KARST_SEVERITY_ERROR,
} KarstSeverity;

/* @cell may be NULL. */
void karst_check_report (const KarstInspection *inspection, KarstSeverity severity,
                         const KarstCell *cell, const char *format, ...) G_GNUC_PRINTF (4, 5);

/* For an engine with Karst's rules: whether the level can be played, whether it can be shown
 * and shipped, and whether its colours hide anything. An error of the first table must rule out
 * every route, so that a proved level has none. */
extern const KarstCheck karst_cave_checks[];
extern const KarstCheck karst_thing_checks[];
extern const KarstCheck karst_game_checks[];
extern const KarstCheck karst_word_checks[];
extern const KarstCheck karst_look_checks[];

/* For any other engine. */
extern const KarstCheck karst_foreign_checks[];
