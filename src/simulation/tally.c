/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/tally.h"

#include "simulation/hot-spots.h"

/* What each part of a game adds to its difficulty, at most. The last two tell easy levels apart.
 * Sums are of whole thousandths, which add up the same in any order. */
#define FOR_GAME_OVER    30
#define FOR_WORKERS_LEFT 10
#define FOR_LIVES_LOST   30
#define FOR_PLAY_LOST    20
#define FOR_SHIELD_LOST  5
#define FOR_FUEL_BURNT   5
#define PARTS            1000

#define MOST_LOST_TICKS 750 /* that count */

struct KarstTally
{
  const Cave *level;
  KarstFindings counts;
  GArray *deaths;
  GArray *times; /* of those who finished, as int */
  gint64 lives, fuel, difficulty;
  guint32 unsteered[KARST_ROWS][KARST_COLUMNS];
};

KarstTally *
karst_tally_new (const Cave *level, int index, KarstSkill skill, guint32 seed)
{
  KarstTally *tally = g_new0 (KarstTally, 1);

  tally->level = level;
  tally->counts.level = index;
  tally->counts.skill = skill;
  tally->counts.seed = seed;
  tally->deaths = g_array_new (FALSE, FALSE, sizeof (KarstDeath));
  tally->times = g_array_new (FALSE, FALSE, sizeof (int));
  return tally;
}

void
karst_tally_free (KarstTally *tally)
{
  g_array_unref (tally->deaths);
  g_array_unref (tally->times);
  g_free (tally);
}

static int
share (int weight, int part, int whole)
{
  return whole > 0 ? weight * PARTS * MIN (part, whole) / whole : 0;
}

static int
rate (const Cave *level, const KarstStory *story)
{
  const int n_left = __builtin_popcount (level->all_workers & ~story->state.workers_saved);
  const int lowest_shield = story->deaths->len > 0 ? 0 : story->lowest_shield;

  return share (FOR_GAME_OVER, story->fate == KARST_FATE_GAME_OVER, 1)
         + share (FOR_WORKERS_LEFT, n_left, level->n_workers)
         + share (FOR_LIVES_LOST, (int) story->deaths->len, level->rules.lives)
         + share (FOR_PLAY_LOST, story->lost_ticks, MOST_LOST_TICKS)
         + share (FOR_SHIELD_LOST, FULL_SHIELD - lowest_shield, FULL_SHIELD)
         + share (FOR_FUEL_BURNT, level->tank - story->lowest_fuel, level->tank);
}

static void
mark (KarstTally *tally, KarstTrace trace, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const KarstCell cell = g_array_index (cells, KarstCell, i);

      tally->counts.traces[trace][cell.row][cell.column]++;
    }
}

static void
add_traces (KarstTally *tally, const KarstStory *story)
{
  KarstFindings *counts = &tally->counts;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      counts->traces[KARST_TRACE_VISITS][row][column] += story->visited.cells[row][column];
  mark (tally, KARST_TRACE_SCRAPES, story->scrapes);
  mark (tally, KARST_TRACE_DRY, story->drying);
  for (guint i = 0; i < story->deaths->len; i++)
    {
      const KarstDeath *death = &g_array_index (story->deaths, KarstDeath, i);

      counts->traces[KARST_TRACE_DEATHS][death->cell.row][death->cell.column]++;
      counts->deaths_by[death->peril]++;
      counts->deaths++;
    }
}

void
karst_tally_add (KarstTally *tally, const KarstStory *story)
{
  const int ticks = (int) story->keys->len;

  tally->counts.players++;
  if (story->fate == KARST_FATE_UNSTEERED)
    {
      tally->counts.unsteered++;
      tally->unsteered[story->cell.row][story->cell.column]++;
      return;
    }
  add_traces (tally, story);
  g_array_append_vals (tally->deaths, story->deaths->data, story->deaths->len);
  tally->difficulty += rate (tally->level, story);
  if (story->fate == KARST_FATE_FINISHED)
    {
      tally->counts.finished++;
      tally->lives += story->state.lives;
      tally->fuel += story->state.fuel;
      g_array_append_val (tally->times, ticks);
    }
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static KarstCell
find_most_unsteered (const KarstTally *tally)
{
  KarstCell most = { 0, 0 };

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (tally->unsteered[row][column] > tally->unsteered[most.row][most.column])
        most = (KarstCell){ column, row };
  return most;
}

KarstFindings *
karst_tally_sum_up (KarstTally *tally)
{
  KarstFindings *findings = g_memdup2 (&tally->counts, sizeof tally->counts);

  if (findings->finished > 0)
    {
      g_array_sort (tally->times, compare_times);
      findings->median_ticks = g_array_index (tally->times, int, tally->times->len / 2);
      findings->mean_lives = (double) tally->lives / findings->finished;
      findings->mean_fuel = (double) tally->fuel / findings->finished / MAX (tally->level->tank, 1);
    }
  if (karst_findings_are_rated (findings))
    findings->difficulty =
        (double) tally->difficulty / PARTS / (findings->players - findings->unsteered);
  findings->unsteered_cell = find_most_unsteered (tally);
  findings->n_hot_spots = karst_hot_spots_find (tally->deaths, findings->hot_spots);
  return findings;
}
