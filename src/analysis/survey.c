/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/survey.h"

#include "rules/host.h"
#include "target/cave.h"

#define EXIT_BIT (1 << KARST_GOAL_EXIT)

/* How far one size of tank gets. The costs are columns flown between refills, by chart. */
typedef struct
{
  const KarstAtlas *atlas;
  int range;
  KarstSpotCosts first_life[KARST_MAX_CHARTS]; /* from the start */
  KarstSpotCosts any_life[KARST_MAX_CHARTS];
  KarstSpotCosts way_out[KARST_MAX_CHARTS]; /* to the exit */
  int touched;                              /* a bit for each goal that any life gets to */
  int brought_out; /* and for each that the first can get to, and go on from to the exit */
} Reach;

static int
start_spot (const KarstAtlas *atlas)
{
  return karst_spot_of_ship (&atlas->charts[0]->state);
}

/* Carries the costs at the docks of the chart at @index over to the next, and gives whether there
 * were any. */
static bool
pass_through_dock (const KarstAtlas *atlas, int index, const KarstSpotCosts *from,
                   KarstSpotCosts *to)
{
  bool any = false;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (from->at[spot] < KARST_FAR && karst_atlas_leads_on (atlas, index, spot))
      {
        to->at[spot] = MIN (to->at[spot], from->at[spot]);
        any = true;
      }
  return any;
}

/* What is broken stays so after a death, so with @may_die each chart that is come to can also be
 * flown from the start. */
static void
fly_out (const Reach *reach, KarstSpotCosts *spent, bool may_die)
{
  const KarstAtlas *atlas = reach->atlas;

  for (int i = 0; i < atlas->n_charts; i++)
    {
      karst_costs_clear (&spent[i]);
      if (i == 0 || (pass_through_dock (atlas, i - 1, &spent[i - 1], &spent[i]) && may_die))
        spent[i].at[start_spot (atlas)] = 0;
      karst_chart_spread_fuel (atlas->charts[i], &spent[i], KARST_OUTWARD, reach->range);
    }
}

static void
find_way_out (Reach *reach)
{
  const KarstAtlas *atlas = reach->atlas;

  for (int i = atlas->n_charts - 1; i >= 0; i--)
    {
      KarstSpotCosts *need = &reach->way_out[i];

      for (int spot = 0; spot < KARST_SPOTS; spot++)
        need->at[spot] = atlas->charts[i]->flags[spot] & KARST_SPOT_EXIT ? 0 : KARST_FAR;
      if (i + 1 < atlas->n_charts)
        pass_through_dock (atlas, i, &reach->way_out[i + 1], need);
      karst_chart_spread_fuel (atlas->charts[i], need, KARST_HOMEWARD, reach->range);
    }
}

static void
gather_goals (Reach *reach, int index)
{
  const KarstChart *chart = reach->atlas->charts[index];

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      const int by_ship =
          chart->workers[spot] | (chart->flags[spot] & KARST_SPOT_EXIT ? EXIT_BIT : 0);

      if (reach->any_life[index].at[spot] < KARST_FAR)
        reach->touched |= by_ship | chart->touched[spot];
      if (reach->first_life[index].at[spot] + reach->way_out[index].at[spot] <= reach->range)
        reach->brought_out |= by_ship | chart->fetched[spot];
    }
}

static Reach *
find_reach (const KarstAtlas *atlas, int range)
{
  Reach *reach = g_new (Reach, 1);

  reach->atlas = atlas;
  reach->range = range;
  reach->touched = reach->brought_out = atlas->uncertain_workers;
  fly_out (reach, reach->first_life, false);
  fly_out (reach, reach->any_life, true);
  find_way_out (reach);
  for (int i = 0; i < atlas->n_charts; i++)
    gather_goals (reach, i);
  return reach;
}

static void
note_visit (KarstSurvey *survey, int spot, int range_left)
{
  const KarstCell cell = karst_spot_cell (spot);

  for (int column = cell.column; column < cell.column + SHIP_COLUMNS; column++)
    {
      int16_t *range = &survey->range[cell.row][(uint8_t) column];

      *range = (int16_t) MAX (*range, range_left);
    }
  if (survey->atlas->charts[0]->flags[spot] & KARST_SPOT_DOCK)
    survey->reaches_dock = true;
}

static void
note_visits (KarstSurvey *survey, const Reach *reach)
{
  for (int row = 0; row < CAVE_ROWS; row++)
    for (int column = 0; column < CAVE_COLUMNS; column++)
      survey->range[row][column] = KARST_UNREACHED;
  for (int i = 0; i < survey->atlas->n_charts; i++)
    for (int spot = 0; spot < KARST_SPOTS; spot++)
      if (reach->any_life[i].at[spot] < KARST_FAR)
        note_visit (survey, spot, reach->range - reach->any_life[i].at[spot]);
}

/* Blames @cause for each of @goals that is not among the @attained, and gives those that are. */
static int
add_obstacles (KarstSurvey *survey, int goals, int attained, KarstCause cause)
{
  for (int goal = 0; goal < KARST_N_GOALS; goal++)
    if (goals & ~attained & 1 << goal)
      survey->obstacles[survey->n_obstacles++] = (KarstObstacle){ goal, cause };
  return goals & attained;
}

/* What an endless tank does not help is the walls' fault. */
static void
find_obstacles (KarstSurvey *survey, int goals, const Reach *real, const Reach *endless)
{
  goals = add_obstacles (survey, goals, endless->touched, KARST_SEALED_OFF);
  goals = add_obstacles (survey, goals, real->touched, KARST_OUT_OF_RANGE);

  /* With no way out at all, no worker is to blame for the lack of one. */
  if (!(real->brought_out & EXIT_BIT))
    goals &= EXIT_BIT;
  goals = add_obstacles (survey, goals, endless->brought_out, KARST_NO_WAY_BACK);
  add_obstacles (survey, goals, real->brought_out, KARST_NO_FUEL_BACK);
}

/* Such a ship can settle into either row, though a wall would stop it going from one to the other.
 */
static bool
starts_buried_between_rows (const Cave *level, const Game *start)
{
  const int row = ROW_OF (start->altitude);

  for (int cell = 0; start->altitude % CELL_SIZE != 0 && cell < 2 * SHIP_COLUMNS; cell++)
    if (ask_is_solid (level, start, start->ship_column + cell % SHIP_COLUMNS,
                      row + cell / SHIP_COLUMNS))
      return true;
  return false;
}

KarstSurvey *
karst_survey_new (const Cave *level, const Game *start)
{
  KarstSurvey *survey = g_new0 (KarstSurvey, 1);

  survey->atlas = karst_atlas_new (level, start);
  survey->full_range = ask_full_range (level);
  survey->on_foot = karst_atlas_find_trodden (survey->atlas);

  g_autofree Reach *real = find_reach (survey->atlas, survey->full_range);
  g_autofree Reach *endless = find_reach (survey->atlas, KARST_ENDLESS_RANGE);

  note_visits (survey, real);
  survey->is_partial = level->n_doors > 0 || level->n_pickups > 0 || level->n_checkpoints > 0
                       || level->on_foot || starts_buried_between_rows (level, start);
  if (!survey->is_partial)
    find_obstacles (survey, level->all_workers | EXIT_BIT, real, endless);
  return survey;
}

KarstSurvey *
karst_survey_level (const KarstProject *project, int index)
{
  Cave level;
  Game start;

  karst_cave_init (&level, project, index);
  host_start (&start, &level, index, 0, AT_START);
  return karst_survey_new (&level, &start);
}

void
karst_survey_free (KarstSurvey *survey)
{
  karst_atlas_free (survey->atlas);
  g_free (survey);
}
