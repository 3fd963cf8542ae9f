/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/survey.h"

#include <glib/gi18n.h>
#include <string.h>

#include "target/cave.h"

#define THE_EXIT (1 << MAX_WORKERS)

static const KarstChart *
most_open_chart (const KarstSurvey *survey)
{
  return survey->charts[survey->charts[1] != NULL];
}

/* The least range that it takes from each spot to the exit, with refills. */
static KarstSpotCosts
find_way_out (const KarstChart *chart)
{
  KarstSpotCosts need;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    need.at[spot] = chart->flags[spot] & KARST_SPOT_EXIT ? 0 : KARST_FAR;
  karst_chart_spread_fuel (chart, &need, false);
  return need;
}

/* The workers and THE_EXIT that can be reached. With fuel, a worker also needs a way out, if the
 * level has one at all. */
static int
explore (KarstSurvey *survey, bool with_fuel)
{
  const KarstSpotCosts need =
      with_fuel ? find_way_out (most_open_chart (survey)) : (KarstSpotCosts){ 0 };
  const int full = survey->charts[0]->level.tank * COLUMNS_PER_FUEL;
  KarstSpotCosts spent;
  int reached = 0;

  karst_costs_clear (&spent);
  spent.at[KARST_START_SPOT] = 0;
  for (int phase = 0; phase < 2 && survey->charts[phase] != NULL; phase++)
    {
      const KarstChart *chart = survey->charts[phase];

      if (with_fuel)
        karst_chart_spread_fuel (chart, &spent, true);
      else
        karst_chart_spread_from (chart, &spent, 1, 0);
      for (int spot = 0; spot < KARST_SPOTS; spot++)
        {
          if (spent.at[spot] == KARST_FAR)
            continue;
          *(with_fuel && spent.at[spot] + need.at[spot] > full ? &survey->stranding : &reached) |=
              chart->workers[spot] | chart->fetched[spot]
              | (chart->flags[spot] & KARST_SPOT_EXIT ? THE_EXIT : 0);
          for (int k = 0; with_fuel && k < 2; k++)
            {
              int16_t *range = &survey->range[spot / CAVE_COLUMNS][(uint8_t) (spot + k)];

              *range = MAX (*range, full - spent.at[spot]);
            }
          if (chart->flags[spot] & KARST_SPOT_DOCK)
            survey->reaches_dock = true;
          else
            spent.at[spot] = KARST_FAR;
        }
    }
  return reached & THE_EXIT ? reached : reached | survey->stranding;
}

/* Spreads through air and ladders, even round corners, which is more than the pilot can do. */
static void
flood (bool wet[CAVE_ROWS][CAVE_COLUMNS], const KarstRegion *open)
{
  for (bool changed = true; changed;)
    {
      changed = false;
      for (int spot = 0; spot < KARST_SPOTS; spot++)
        for (int k = 0; k < 9 && wet[spot / CAVE_COLUMNS][spot % CAVE_COLUMNS]; k++)
          {
            const KarstCell next = { (uint8_t) (spot + k % 3 - 1),
                                     spot / CAVE_COLUMNS + k / 3 - 1 };

            if (karst_region_has (open, next) && !wet[next.row][next.column])
              changed = wet[next.row][next.column] = true;
          }
    }
}

/* The workers that the pilot might reach over a half-broken court: all that are not walled in. */
static int
find_unwalled (const KarstSurvey *survey)
{
  const Cave *level = &most_open_chart (survey)->level;
  const KarstRegion open = karst_chart_find_passages (most_open_chart (survey));
  bool wet[CAVE_ROWS][CAVE_COLUMNS];
  int workers = 0;

  memcpy (wet, survey->on_foot, sizeof wet);
  flood (wet, &open);
  for (int i = 0; i < level->n_workers; i++)
    for (int k = 0; k < 9; k++)
      if (wet[CLAMP (level->workers[i].row + k / 3 - 1, 0, CAVE_ROWS - 1)]
             [(uint8_t) (level->workers[i].column + k % 3 - 1)])
        workers |= 1 << i;
  return workers;
}

static void
add_footpaths (KarstSurvey *survey, KarstChart *chart)
{
  const Court *court = &chart->level.court;
  const KarstBox near_court = { court->column - 1, court->row - 1, court->width + 2,
                                court->height + 2 };

  karst_chart_add_footpaths (chart);
  for (int row = 0; row < CAVE_ROWS; row++)
    for (int column = 0; column < CAVE_COLUMNS; column++)
      if (chart->paths->cells[row][column])
        {
          survey->on_foot[row][column] = true;
          survey->is_uncertain |=
              survey->charts[1] != NULL && karst_box_has (near_court, (KarstCell){ column, row });
        }
}

KarstSurvey *
karst_survey_new (const Cave *level, const Game *state)
{
  KarstSurvey *survey = g_new0 (KarstSurvey, 1);

  survey->charts[0] = karst_chart_new (level, state);
  survey->charts[1] = karst_chart_new_opened (&survey->charts[0]->level);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    survey->range[spot / CAVE_COLUMNS][spot % CAVE_COLUMNS] = KARST_UNREACHED;
  for (int phase = 0; phase < 2 && survey->charts[phase] != NULL; phase++)
    add_footpaths (survey, survey->charts[phase]);

  const int unsealed = explore (survey, false);
  const int reached = explore (survey, true) | (survey->is_uncertain ? find_unwalled (survey) : 0);

  for (int i = 0; i <= MAX_WORKERS; i++)
    if ((level->all_workers | THE_EXIT) & ~reached & 1 << i)
      survey->obstacles[survey->n_obstacles++] =
          (KarstObstacle){ i < MAX_WORKERS ? i : -1, !(unsealed & 1 << i) };
  return survey;
}

KarstSurvey *
karst_survey_level (const KarstProject *project, int index)
{
  Cave level;

  karst_cave_init (&level, project, index);
  return karst_survey_new (&level, &(Game){ 0 });
}

void
karst_survey_free (KarstSurvey *survey)
{
  g_clear_pointer (&survey->charts[0], karst_chart_free);
  g_clear_pointer (&survey->charts[1], karst_chart_free);
  g_free (survey);
}

KarstCell
karst_obstacle_cell (const KarstObstacle *obstacle, const Cave *level)
{
  if (obstacle->worker < 0)
    return (KarstCell){ KARST_START_COLUMN, KARST_EXIT_ROW };
  return (KarstCell){ level->workers[obstacle->worker].column,
                      level->workers[obstacle->worker].row };
}

char *
karst_obstacle_describe (const KarstObstacle *obstacle, const Cave *level)
{
  if (obstacle->worker < 0)
    return g_strdup (obstacle->is_sealed ? _ ("The exit is sealed off")
                                         : _ ("The exit is out of fuel range"));
  return g_strdup_printf (obstacle->is_sealed ? _ ("Worker %d is sealed off")
                                              : _ ("Worker %d is out of fuel range"),
                          obstacle->worker + 1);
}
