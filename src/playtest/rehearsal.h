/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Short runs of the real rules on the host, to show a designer what an enemy or a rule will do.
 * The player in them is a stand-in: a ship that nothing harms, and that meets nothing but walls. */

#pragma once

#include "model/project.h"
#include "rules/game.h"

typedef struct
{
  Cave cave;
  Game game;
} KarstRehearsal;

/* Begins the level at @index with the stand-in at @ship, and with no enemy but @enemy, who never
 * sleeps. The game has that one first. */
void karst_rehearsal_start (KarstRehearsal *self, const KarstProject *project, int index, int enemy,
                            KarstBerth ship);
void karst_rehearsal_tick (KarstRehearsal *self, uint8_t keys);
/* NULL once it has vanished. */
const Enemy *karst_rehearsal_get_enemy (const KarstRehearsal *self);

#define KARST_COURSE_TICKS 250

/* In the level's pixels. An x runs on past the seam. */
typedef struct
{
  int x;
  int y;
} KarstWaypoint;

/* Where the middle of an enemy goes, while the stand-in hovers near enough to stir it. */
typedef struct
{
  KarstWaypoint points[KARST_COURSE_TICKS + 1];
  int n_points;
  bool vanishes;     /* at the last point */
  bool heeds_player; /* so the course holds only for a player who is at .player */
  KarstWaypoint player;
} KarstCourse;

/* An enemy whose type is missing has no points. */
void karst_rehearse_course (KarstCourse *course, const KarstProject *project, int index, int enemy);

#define KARST_ASCENT_TICKS (MAX_ALTITUDE + 1) /* enough for the slowest climb */

/* What the project's rules come to, in open air. */
typedef struct
{
  int crossing_ticks; /* to fly a screen's width */
  int climb_ticks;    /* from the bottom to the top */
  int tap_columns;    /* for a key that is down for three ticks */
  int range;          /* columns, on the level's tank */
  int bullets;        /* that take a life */

  /* Its middle at each tick, from the bottom left, while up and right are held. */
  KarstWaypoint ascent[KARST_ASCENT_TICKS];
  int n_ascent;
} KarstHandling;

KarstHandling karst_rehearse_handling (const KarstProject *project, int index);
