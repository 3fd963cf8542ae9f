/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/survey.h"

#include <glib/gi18n.h>

#include "target/cave.h"

#define THE_EXIT (1 << MAX_WORKERS)

/* The workers and THE_EXIT that can be reached, with or without regard to fuel. */
static int
explore (KarstSurvey *survey, bool with_fuel)
{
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
          reached |= chart->workers[spot] | chart->fetched[spot]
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
  return reached;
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
  const int reached = explore (survey, true) | (survey->is_uncertain ? level->all_workers : 0);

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
