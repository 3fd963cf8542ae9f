/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether the built-in engine can show and hold a level, and whether its replays still pass. */

#include <glib/gi18n.h>

#include "analysis/check.h"
#include "analysis/cost.h"
#include "analysis/replay.h"
#include "model/overlay.h"
#include "model/tunes.h"
#include "target/budget.h"
#include "target/sounds.h"
#include "target/stage.h"

static void
check_pieces (const KarstInspection *it)
{
  bool reported[KARST_OVERLAY_PIECES] = { false };

  for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
    for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
      {
        const uint16_t word = karst_overlay_word (it->level, column, row);
        const int piece = word & KARST_OVERLAY_NUMBER_MASK;

        if (word == KARST_OVERLAY_BLANK || reported[piece]
            || !karst_overlay_piece_is_blank (it->tile_set, piece))
          continue;
        reported[piece] = true;
        karst_check_report (it, KARST_SEVERITY_WARNING, &(KarstCell){ 2 * column, 2 * row },
                            _ ("Overlay piece $%02X has no art, so it shows black. Draw it, or "
                               "paint Blank over it"),
                            piece);
      }
}

static int
count_decor_on_screen (const KarstLevel *level, uint8_t first_column)
{
  int shown = 0;

  for (int i = 0; i < level->n_decor; i++)
    shown += (uint8_t) (level->decor[i].column - first_column) <= KARST_SCREEN_COLUMNS;
  return shown;
}

static void
check_decor (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_decor; i++)
    {
      const KarstCell cell = { it->level->decor[i].column, it->level->decor[i].row };
      const int shown = count_decor_on_screen (it->level, cell.column);

      if (shown > MAX_DECOR_SHOWN)
        {
          karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                              _ ("One screen has %d pieces of decor; only %d are shown"), shown,
                              MAX_DECOR_SHOWN);
          return;
        }
    }
}

static void
check_budget (const KarstInspection *it)
{
  g_autoptr (GError) error = NULL;

  if (!karst_budget_check (it->project, &error))
    karst_check_report (it, KARST_SEVERITY_ERROR, NULL, "%s", error->message);
}

/* The first level speaks for the title and the ending. */
static void
check_tunes (const KarstInspection *it)
{
  const int own = karst_sounds_find_tune (it->project, CUE_FIRST_LEVEL + it->index);
  const int title = karst_sounds_find_tune (it->project, CUE_TITLE);
  const int ending = karst_sounds_find_tune (it->project, CUE_ENDING);

  for (int i = 0; i < it->project->n_tunes; i++)
    {
      const bool is_ours = i == own || (it->index == 0 && (i == title || i == ending));
      g_autoptr (GError) error = NULL;

      if (is_ours && !karst_sounds_check_tune (it->project, i, &error))
        karst_check_report (it, KARST_SEVERITY_ERROR, NULL, "%s", error->message);
    }
}

static void
check_unused_tunes (const KarstInspection *it)
{
  for (int i = 0; it->index == 0 && i < it->project->n_tunes; i++)
    if (!karst_project_plays_tune (it->project, i))
      karst_check_report (it, KARST_SEVERITY_WARNING, NULL,
                          _ ("Nothing plays the tune “%s”. Call it “title” or “ending”, or give it "
                             "to a level"),
                          it->project->tunes[i].name);
}

static void
check_pictures (const KarstInspection *it)
{
  g_autoptr (GError) error = NULL;

  if (!karst_stage_check (it->project, it->index, &error))
    karst_check_report (it, KARST_SEVERITY_ERROR, NULL, "%s", error->message);
}

static void
check_speed (const KarstInspection *it)
{
  KarstCost cost;
  int n_slow = 0, worst = 0;

  karst_cost_predict (it->project, it->index, &cost);
  for (int scroll = 0; scroll < KARST_COLUMNS; scroll++)
    {
      n_slow += cost.usual[scroll] > KARST_TICK_TSTATES;
      worst = cost.usual[scroll] > cost.usual[worst] ? scroll : worst;
    }
  if (n_slow > 0)
    karst_check_report (it, KARST_SEVERITY_WARNING,
                        &(KarstCell){ (uint8_t) (worst + SHIP_SCREEN_COLUMN), KARST_ROWS / 2 },
                        _ ("Scrolling would slow a real Spectrum at %d of 256 positions; the worst "
                           "takes %d T-states"),
                        n_slow, cost.usual[worst]);
}

static void
check_replays (const KarstInspection *it)
{
  for (int i = 0; i < it->level->n_replays; i++)
    {
      const KarstReplay *replay = &it->level->replays[i];
      const char *cause = NULL;
      KarstCell cell;
      const int tick = karst_replay_check (it->project, it->index, replay, &cell, &cause);

      if (tick != 0)
        karst_check_report (it, KARST_SEVERITY_ERROR, &cell, _ ("Replay “%s” fails at tick %d: %s"),
                            replay->name, tick, cause);
    }
}

const KarstCheck karst_game_checks[] = {
  { .id = "piece-without-art", .run = check_pieces },
  { .id = "crowded-decor", .run = check_decor },
  { .id = "over-budget", .run = check_budget },
  { .id = "too-many-pictures", .run = check_pictures },
  { .id = "broken-tune", .run = check_tunes },
  { .id = "unused-tune", .run = check_unused_tunes },
  { .id = "slow", .run = check_speed },
  { .id = "replay-fails", .run = check_replays },
  { 0 },
};
