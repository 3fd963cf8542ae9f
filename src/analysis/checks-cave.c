/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether a level can be played: where things stand, and what can be reached. */

#include <glib/gi18n.h>

#include "analysis/check.h"

static const KarstWiring *
get_wiring (const KarstInspection *it)
{
  return &it->survey->atlas->wiring;
}

/* What the ball or a door can remove does not count. */
static bool
is_rock (const KarstInspection *it, KarstCell cell)
{
  const Game open = karst_wiring_open_all (get_wiring (it));

  return ask_is_solid (&get_wiring (it)->level, &open, cell.column, cell.row);
}

static int
count_rock (const KarstInspection *it, KarstBox box)
{
  int count = 0;

  for (int row = MAX (box.row, 0); row < box.row + box.height; row++)
    for (int column = box.column; column < box.column + box.width; column++)
      count += is_rock (it, (KarstCell){ column, row });
  return count;
}

/* Whether the ship fits at any spot of the @place that is at @column. */
static bool
has_room_at (const KarstInspection *it, KarstSpotFlags place, int column, int row)
{
  for (int y = MAX (row - 1, 0); y <= MIN (row + 1, CAVE_ROWS - 1); y++)
    for (int x = column - COLUMN_SLACK; x <= column + COLUMN_SLACK; x++)
      if ((karst_atlas_spot (it->survey->atlas, 0, karst_spot_at (x, y))->flags & place)
          && count_rock (it, karst_spot_box (karst_spot_at (x, y))) == 0)
        return true;
  return false;
}

/* The cells that the player takes as a life begins. The pilot is a row taller than the ship. */
static KarstBox
find_birth_box (const KarstInspection *it, int birthplace)
{
  const Game *state = &it->survey->atlas->births[birthplace];
  KarstBox box = karst_spot_box (karst_spot_of_ship (state));

  if (ask_is_on_foot (state))
    box.row = state->pilot.y / CELL_SIZE;
  box.height += ask_is_on_foot (state) || state->altitude % CELL_SIZE != 0;
  return box;
}

/* A ship can fly out of a thin wall. */
static void
check_start (const KarstInspection *it)
{
  const KarstBox box = find_birth_box (it, 0);
  const KarstCell cell = { box.column, box.row };

  if (count_rock (it, box) == 0)
    return;
  if (get_wiring (it)->level.on_foot)
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("The pilot starts inside a wall"));
  else if (karst_survey_is_hopeless (it->survey)
           && karst_atlas_spot (it->survey->atlas, 0, karst_spot_at (box.column, box.row))->moves
                  == 0)
    karst_check_report (it, KARST_SEVERITY_ERROR, &cell, _ ("The start is blocked"));
  else
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("The ship starts inside a wall"));
}

static void
check_checkpoints (const KarstInspection *it)
{
  for (int i = 1; i <= it->level->n_checkpoints; i++)
    {
      const KarstBox box = find_birth_box (it, i);

      if (count_rock (it, box) > 0)
        karst_check_report (it, KARST_SEVERITY_WARNING, &(KarstCell){ box.column, box.row },
                            _ ("A life at checkpoint %d begins inside a wall"), i);
    }
}

static void
check_exit (const KarstInspection *it)
{
  const KarstCell cell = karst_goal_cell (KARST_GOAL_EXIT, get_wiring (it));
  const KarstBox box = { cell.column, cell.row, 2, 2 };
  const bool has_room = get_wiring (it)->level.on_foot
                            ? count_rock (it, box) < box.width * box.height
                            : has_room_at (it, KARST_SPOT_EXIT, cell.column, cell.row);

  if (!has_room && !it->survey->network->found.exits && !it->survey->doubts.goals.exits)
    karst_check_report (it, KARST_SEVERITY_ERROR, &cell, _ ("The exit is blocked"));
}

static void
check_stations (const KarstInspection *it)
{
  for (int i = 0; !get_wiring (it)->level.on_foot && i < it->level->n_stations; i++)
    {
      const KarstBerth *station = &it->level->stations[i];
      const KarstCell cell = { station->column, station->altitude / CELL_SIZE };

      if (!has_room_at (it, KARST_SPOT_STATION, cell.column, cell.row))
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("The fuel station is in rock"));
    }
}

static void
check_workers (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_workers; i++)
    {
      const KarstCell cell = karst_goal_cell (i, get_wiring (it));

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

static void
check_enemy_types (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_enemies; i++)
    {
      const KarstEnemy *enemy = &it->level->enemies[i];

      if (enemy->type >= it->project->art.n_enemy_types)
        karst_check_report (
            it, KARST_SEVERITY_WARNING, &(KarstCell){ enemy->column, enemy->altitude / CELL_SIZE },
            _ ("Enemy %d is of a type that the game lacks, and is left out"), i + 1);
    }
}

/* A breakable tile is a floor until it is broken, and a door while it is shut. */
static bool
has_floor (const KarstInspection *it, const KarstLadder *ladder, int row)
{
  const Game shut = karst_wiring_shut_all (get_wiring (it));

  return ask_is_solid (&get_wiring (it)->level, &shut, ladder->column, row)
         || ask_is_solid (&get_wiring (it)->level, &shut, ladder->column + 1, row);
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
      const KarstCell cell = karst_goal_cell (obstacle->goal, get_wiring (it));
      const KarstSeverity severity =
          karst_obstacle_is_final (obstacle) ? KARST_SEVERITY_ERROR : KARST_SEVERITY_WARNING;
      g_autofree char *message = karst_obstacle_describe (obstacle, &get_wiring (it)->level);

      if (obstacle->cause == cause && (obstacle->goal >= MAX_WORKERS || !is_rock (it, cell)))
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
check_guardians (const KarstInspection *it)
{
  report_obstacles (it, KARST_IMMORTAL);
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

static bool
reaches_dock (const KarstInspection *it)
{
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (it->survey->is_flown[spot]
        && (karst_atlas_spot (it->survey->atlas, 0, spot)->flags & KARST_SPOT_DOCK))
      return true;
  return false;
}

static void
check_way_from_court (const KarstInspection *it)
{
  const KarstSurvey *survey = it->survey;
  const KarstCell cell = dock_cell (it);

  for (int i = 0; i < survey->n_obstacles; i++)
    if (survey->obstacles[i].goal == KARST_GOAL_EXIT
        && survey->obstacles[i].cause == KARST_SEALED_OFF && survey->obstacles[i].chain.n_locks == 0
        && reaches_dock (it))
      karst_check_report (it, KARST_SEVERITY_ERROR, &cell,
                          _ ("The court cannot be left for the exit, even with every tile broken"));
}

static void
check_dock (const KarstInspection *it)
{
  const KarstCell cell = dock_cell (it);

  if (it->level->court.present && !reaches_dock (it))
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                        _ ("The ship cannot reach the court’s dock"));
}

static void
check_breakables (const KarstInspection *it)
{
  const KarstCourt *court = &it->level->court;
  Game state = get_wiring (it)->state;

  if (court->present && !ask_break_court (&get_wiring (it)->level, &state))
    karst_check_report (it, KARST_SEVERITY_WARNING, &(KarstCell){ court->column, court->row },
                        _ ("The court has no breakable tiles"));
}

const KarstCheck karst_cave_checks[] = {
  { .id = "start-blocked", .run = check_start },
  { .id = "checkpoint-in-rock", .run = check_checkpoints },
  { .id = "exit-blocked", .run = check_exit },
  { .id = "station-in-rock", .run = check_stations },
  { .id = "worker-in-rock", .run = check_workers },
  { .id = "enemy-in-rock", .run = check_enemies },
  { .id = "unknown-enemy", .run = check_enemy_types },
  { .id = "ladder-without-floor", .run = check_ladders },
  { .id = "sealed-off", .run = check_sealed },
  { .id = "out-of-range", .run = check_range },
  { .id = "immortal-guardian", .run = check_guardians },
  { .id = "costs-a-life", .run = check_ways_back },
  { .id = "court-without-way-out", .run = check_way_from_court },
  { .id = "dock-unreachable", .run = check_dock },
  { .id = "court-without-breakables", .run = check_breakables },
  { 0 },
};
