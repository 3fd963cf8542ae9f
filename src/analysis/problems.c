/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/problems.h"

#include <glib/gi18n.h>

#include "analysis/cost.h"
#include "analysis/replay.h"
#include "base/text.h"
#include "model/overlay.h"
#include "target/pack.h"

#define ERROR(id, cell, ...)   karst_problems_add (check->problems, id, true, cell, __VA_ARGS__)
#define WARNING(id, cell, ...) karst_problems_add (check->problems, id, false, cell, __VA_ARGS__)
#define AT(column, row)        (&(KarstCell){ (uint8_t) (column), row })

typedef struct
{
  GArray *problems;
  const KarstProject *project;
  int index;
  const KarstLevel *level;
  const KarstSurvey *survey;
} Check;

void
karst_problems_add (GArray *problems, const char *id, bool is_error, const KarstCell *cell,
                    const char *format, ...)
{
  KarstProblem problem = { id, is_error, cell != NULL, cell != NULL ? *cell : (KarstCell){ 0 },
                           NULL };
  guint at = problems->len;
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  problem.message = karst_text_capitalise (message);
  while (is_error && at > 0 && !g_array_index (problems, KarstProblem, at - 1).is_error)
    at--;
  g_array_insert_val (problems, at, problem);
}

/* What the ball can remove does not count. */
static bool
is_solid (const Check *check, int column, int row)
{
  const KarstChart *chart = check->survey->charts[check->survey->charts[1] != NULL];

  return row < KARST_ROWS
         && chart->level.behaviours[chart->level.map[row][(uint8_t) column]] >= CELL_SOLID;
}

static bool
has_room (const Check *check, int column, int first_row, int last_row, int slack)
{
  for (int row = first_row; row <= last_row; row++)
    for (int x = column - slack; x <= column + slack; x++)
      if (!is_solid (check, x, row) && !is_solid (check, x + 1, row))
        return true;
  return false;
}

static void
check_places (const Check *check)
{
  const KarstLevel *level = check->level;
  const KarstStation *station = &level->station;
  const int station_row = station->altitude / CELL_SIZE;

  if (!has_room (check, KARST_START_COLUMN, 0, 0, 0))
    ERROR ("start-blocked", AT (KARST_START_COLUMN, 0), _ ("The start is blocked"));
  if (!has_room (check, KARST_START_COLUMN, KARST_EXIT_ROW, KARST_ROWS - 1, COLUMN_SLACK))
    ERROR ("exit-blocked", AT (KARST_START_COLUMN, KARST_EXIT_ROW), _ ("The exit is blocked"));
  if (station->present
      && !has_room (check, station->column, (station->altitude + STATION_SLACK - 1) / CELL_SIZE,
                    (station->altitude + STATION_SLACK) / CELL_SIZE, COLUMN_SLACK))
    ERROR ("station-in-rock", AT (station->column, station_row), _ ("The fuel station is in rock"));
  for (int i = 0; i < level->n_workers; i++)
    if (is_solid (check, level->workers[i].column, level->workers[i].row))
      ERROR ("worker-in-rock", AT (level->workers[i].column, level->workers[i].row),
             _ ("Worker %d is in rock"), i + 1);
  for (int i = 0; i < level->n_enemies; i++)
    if (is_solid (check, level->enemies[i].column, level->enemies[i].altitude / CELL_SIZE))
      WARNING ("enemy-in-rock",
               AT (level->enemies[i].column, level->enemies[i].altitude / CELL_SIZE),
               _ ("Enemy %d is in rock"), i + 1);
  for (int i = 0; i < 2 * level->n_ladders; i++)
    {
      const KarstLadder *ladder = &level->ladders[i / 2];
      const int row = i % 2 ? ladder->bottom : ladder->top;

      if (!is_solid (check, ladder->column, row) && !is_solid (check, ladder->column + 1, row))
        ERROR ("ladder-without-floor", AT (ladder->column, MIN (row, KARST_ROWS - 1)),
               i % 2 ? _ ("Ladder %d has no floor at its foot")
                     : _ ("Ladder %d has no floor at its top"),
               i / 2 + 1);
    }
}

static void
check_reach (const Check *check)
{
  const KarstSurvey *survey = check->survey;
  const Cave *level = &survey->charts[0]->level;
  const KarstCourt *court = &check->level->court;

  for (int i = 0; i < survey->n_obstacles; i++)
    {
      const KarstObstacle *obstacle = &survey->obstacles[i];
      const KarstCell cell = karst_obstacle_cell (obstacle, level);
      g_autofree char *message = karst_obstacle_describe (obstacle, level);

      if (obstacle->worker < 0 || !is_solid (check, cell.column, cell.row))
        ERROR (obstacle->is_sealed ? "sealed-off" : "out-of-range", &cell, "%s", message);
      if (obstacle->worker < 0 && obstacle->is_sealed && survey->reaches_dock)
        ERROR ("court-without-way-out", AT (court->dock_column, court->dock_row),
               _ ("The court cannot be left for the exit, even with every tile broken"));
    }
  if (court->present && !survey->reaches_dock)
    WARNING ("dock-unreachable", AT (court->dock_column, court->dock_row),
             _ ("The ship cannot reach the court’s dock"));
  if (court->present && survey->charts[1] == NULL)
    WARNING ("court-without-breakables", AT (court->column, court->row),
             _ ("The court has no breakable tiles"));
}

static void
check_art (const Check *check)
{
  const KarstLevel *level = check->level;
  const KarstTileSet *set = karst_art_tile_set (&check->project->art, check->level);
  bool reported[KARST_OVERLAY_PIECES] = { false };
  bool crowded = false;

  for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
    for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
      {
        const uint16_t word = karst_overlay_word (level, column, row);
        const int piece = word & KARST_OVERLAY_NUMBER_MASK;

        if (word == KARST_OVERLAY_BLANK || reported[piece]
            || !karst_bitmap_is_blank (&set->pieces[piece]))
          continue;
        reported[piece] = true;
        WARNING ("piece-without-art", AT (2 * column, 2 * row),
                 _ ("Overlay piece $%02X has no art, so it shows black. Draw it, or paint Blank "
                    "over it"),
                 piece);
      }
  for (const KarstDecor *decor = level->decor; decor < level->decor + level->n_decor; decor++)
    {
      int shown = 0;

      for (int i = 0; i < level->n_decor; i++)
        shown += (uint8_t) (level->decor[i].column - decor->column) <= KARST_SCREEN_COLUMNS;
      if (shown > MAX_DECOR_SHOWN && !crowded)
        WARNING ("crowded-decor", AT (decor->column, decor->row),
                 _ ("One screen has %d pieces of decor; only %d are shown"), shown,
                 MAX_DECOR_SHOWN);
      crowded |= shown > MAX_DECOR_SHOWN;
    }
}

static void
check_machine (const Check *check)
{
  const KarstBudget budget = karst_pack_measure (check->project);
  g_autoptr (GError) error = NULL;
  int tstates[KARST_COLUMNS], slow = 0, worst = 0;

  if (budget.free < 0)
    ERROR ("over-budget", NULL, _ ("The game is %d bytes too big for 48K; this level takes %d"),
           -budget.free, budget.levels[check->index]);
  if (!karst_pack_check_pictures (check->project, check->index, &error))
    ERROR ("too-many-pictures", NULL, "%s", error->message);

  karst_cost_predict (check->project, check->index, tstates);
  for (int scroll = 0; scroll < KARST_COLUMNS; scroll++)
    {
      slow += tstates[scroll] > KARST_TICK_TSTATES;
      worst = tstates[scroll] > tstates[worst] ? scroll : worst;
    }
  if (slow > 0)
    WARNING ("slow", AT (worst + KARST_START_COLUMN, KARST_ROWS / 2),
             _ ("Scrolling would slow a real Spectrum at %d of 256 positions; the worst takes %d "
                "T-states"),
             slow, tstates[worst]);
}

static void
check_replays (const Check *check)
{
  for (int i = 0; i < check->level->n_replays; i++)
    {
      const KarstReplay *replay = &check->level->replays[i];
      const char *cause = NULL;
      KarstCell cell;
      const int tick = karst_replay_check (check->project, check->index, replay, &cell, &cause);

      if (tick != 0)
        ERROR ("replay-fails", &cell, _ ("Replay “%s” fails at tick %d: %s"), replay->name, tick,
               cause);
    }
}

static void
clear_problem (gpointer problem)
{
  g_free (((KarstProblem *) problem)->message);
}

GArray *
karst_problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (KarstProblem));

  g_array_set_clear_func (problems, clear_problem);
  return problems;
}

GArray *
karst_problems_find (const KarstProject *project, int index, const KarstTarget *target,
                     const KarstSurvey *survey)
{
  const Check check = {
    karst_problems_new (), project, index, &project->levels[index], survey,
  };

  if (survey == NULL)
    karst_problems_find_foreign (check.problems, project, index, target);
  else
    {
      check_places (&check);
      check_reach (&check);
      check_art (&check);
      check_machine (&check);
      check_replays (&check);
    }
  return check.problems;
}
