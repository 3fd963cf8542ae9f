/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether a level can be played: where things stand, and what can be reached. */

#include <glib/gi18n.h>

#include "analysis/check.h"

static const KarstChart *
first_chart (const KarstInspection *it)
{
  return it->survey->atlas->charts[0];
}

/* What the ball can remove does not count. */
static bool
is_rock (const KarstInspection *it, KarstCell cell)
{
  return karst_chart_is_solid (karst_atlas_get_most_open (it->survey->atlas), cell.column,
                               cell.row);
}

static bool
ship_fits (const KarstInspection *it, KarstCell left)
{
  return !is_rock (it, left) && !is_rock (it, (KarstCell){ left.column + 1, left.row });
}

static bool
has_room_at (const KarstInspection *it, KarstSpotFlags place)
{
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if ((first_chart (it)->flags[spot] & place) && ship_fits (it, karst_spot_cell (spot)))
      return true;
  return false;
}

/* A ship can fly out of a thin wall. */
static void
check_start (const KarstInspection *it)
{
  const int spot = karst_spot_of_ship (&first_chart (it)->state);
  const KarstCell cell = karst_spot_cell (spot);

  if (ship_fits (it, cell) || it->level->start.on_foot || it->level->n_doors > 0)
    return;
  if (karst_atlas_get_most_open (it->survey->atlas)->moves[spot] == 0)
    karst_check_report (it, KARST_SEVERITY_ERROR, &cell, _ ("The start is blocked"));
  else
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("The ship starts inside a wall"));
}

static void
check_exit (const KarstInspection *it)
{
  const KarstCell cell = karst_goal_cell (KARST_GOAL_EXIT, &first_chart (it)->level);

  if (it->level->n_doors == 0 && !it->level->start.on_foot && !has_room_at (it, KARST_SPOT_EXIT))
    karst_check_report (it, KARST_SEVERITY_ERROR, &cell, _ ("The exit is blocked"));
}

static void
check_station (const KarstInspection *it)
{
  const KarstBerth *station = it->level->stations;
  const KarstCell cell = { station->column, station->altitude / CELL_SIZE };

  if (it->level->n_stations > 0 && !has_room_at (it, KARST_SPOT_STATION))
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("The fuel station is in rock"));
}

static void
check_workers (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_workers; i++)
    {
      const KarstCell cell = karst_goal_cell (i, &first_chart (it)->level);

      if (is_rock (it, cell))
        karst_check_report (it, KARST_SEVERITY_ERROR, &cell, _ ("Worker %d is in rock"), i + 1);
    }
}

static void
check_enemies (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_enemies; i++)
    {
      const KarstEnemy *enemy = &it->level->enemies[i];
      const KarstCell cell = { enemy->column, enemy->altitude / CELL_SIZE };

      if (is_rock (it, cell))
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("Enemy %d is in rock"), i + 1);
    }
}

/* A breakable tile is a floor until it is broken. */
static bool
has_floor (const KarstInspection *it, const KarstLadder *ladder, int row)
{
  return karst_chart_is_solid (first_chart (it), ladder->column, row)
         || karst_chart_is_solid (first_chart (it), ladder->column + 1, row);
}

static void
check_ladders (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_ladders; i++)
    {
      const KarstLadder *ladder = &it->level->ladders[i];
      const KarstCell top = { ladder->column, ladder->top };
      const KarstCell foot = { ladder->column, MIN (ladder->bottom, KARST_ROWS - 1) };

      if (!has_floor (it, ladder, ladder->top))
        karst_check_report (it, KARST_SEVERITY_WARNING, &top,
                            _ ("Ladder %d has no floor at its top"), i + 1);
      if (!has_floor (it, ladder, ladder->bottom))
        karst_check_report (it, KARST_SEVERITY_WARNING, &foot,
                            _ ("Ladder %d has no floor at its foot"), i + 1);
    }
}

/* A worker in rock has been reported as that. */
static void
report_obstacles (const KarstInspection *it, KarstCause cause)
{
  for (int i = 0; i < it->survey->n_obstacles; i++)
    {
      const KarstObstacle *obstacle = &it->survey->obstacles[i];
      const KarstCell cell = karst_goal_cell (obstacle->goal, &first_chart (it)->level);
      const KarstSeverity severity =
          karst_obstacle_is_final (obstacle) ? KARST_SEVERITY_ERROR : KARST_SEVERITY_WARNING;
      g_autofree char *message = karst_obstacle_describe (obstacle);

      if (obstacle->cause == cause && (obstacle->goal == KARST_GOAL_EXIT || !is_rock (it, cell)))
        karst_check_report (it, severity, &cell, "%s", message);
    }
}

static void
check_sealed (const KarstInspection *it)
{
  report_obstacles (it, KARST_SEALED_OFF);
}

static void
check_range (const KarstInspection *it)
{
  report_obstacles (it, KARST_OUT_OF_RANGE);
}

static void
check_ways_back (const KarstInspection *it)
{
  report_obstacles (it, KARST_NO_WAY_BACK);
  report_obstacles (it, KARST_NO_FUEL_BACK);
}

static KarstCell
dock_cell (const KarstInspection *it)
{
  return (KarstCell){ it->level->court.dock_column, it->level->court.dock_row };
}

static void
check_way_from_court (const KarstInspection *it)
{
  const KarstSurvey *survey = it->survey;
  const KarstCell cell = dock_cell (it);

  for (int i = 0; survey->reaches_dock && i < survey->n_obstacles; i++)
    if (survey->obstacles[i].goal == KARST_GOAL_EXIT
        && survey->obstacles[i].cause == KARST_SEALED_OFF)
      karst_check_report (it, KARST_SEVERITY_ERROR, &cell,
                          _ ("The court cannot be left for the exit, even with every tile broken"));
}

static void
check_dock (const KarstInspection *it)
{
  const KarstCell cell = dock_cell (it);

  if (it->level->court.present && !it->survey->reaches_dock)
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                        _ ("The ship cannot reach the court’s dock"));
}

static void
check_breakables (const KarstInspection *it)
{
  const KarstCourt *court = &it->level->court;
  Game state = first_chart (it)->state;

  if (court->present && !ask_break_court (&first_chart (it)->level, &state))
    karst_check_report (it, KARST_SEVERITY_WARNING, &(KarstCell){ court->column, court->row },
                        _ ("The court has no breakable tiles"));
}

const KarstCheck karst_cave_checks[] = {
  { .id = "start-blocked", .run = check_start },
  { .id = "exit-blocked", .run = check_exit },
  { .id = "station-in-rock", .run = check_station },
  { .id = "worker-in-rock", .run = check_workers },
  { .id = "enemy-in-rock", .run = check_enemies },
  { .id = "ladder-without-floor", .run = check_ladders },
  { .id = "sealed-off", .run = check_sealed },
  { .id = "out-of-range", .run = check_range },
  { .id = "costs-a-life", .run = check_ways_back },
  { .id = "court-without-way-out", .run = check_way_from_court },
  { .id = "dock-unreachable", .run = check_dock },
  { .id = "court-without-breakables", .run = check_breakables },
  { 0 },
};
