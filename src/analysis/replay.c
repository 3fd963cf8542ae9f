/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/replay.h"

#include <glib/gi18n.h>

#include "base/number.h"
#include "rules/host.h"
#include "target/cave.h"

typedef struct
{
  bool finished;
  int hits;
  int deaths;
} Outcome;

/* The first tick with more hits or deaths than expected, or else the last. */
typedef struct
{
  int tick;
  Game state;
  bool found;
} Turn;

static Outcome
run (const KarstProject *project, int index, const KarstScript *script, Outcome expected,
     Turn *turn)
{
  Outcome outcome = { 0 };
  Cave level;
  Game state;

  karst_cave_init (&level, project, index);
  level.is_last = true;
  host_start (&state, &level, index, script->scroll, script->altitude);
  *turn = (Turn){ 1, state, false };
  for (guint i = 0; i < script->keys->len && state.mode < MODE_WON; i++)
    {
      host_tick (&state, &level, script->keys->data[i]);
      outcome.hits += (state.events & EVENT_HIT) != 0;
      outcome.deaths += (state.events & EVENT_DEATH) != 0;
      if (!turn->found)
        *turn = (Turn){ (int) i + 1, state,
                        outcome.hits > expected.hits || outcome.deaths > expected.deaths };
    }
  outcome.finished = state.mode == MODE_WON;
  return outcome;
}

char *
karst_replay_record (const KarstProject *project, int index, const KarstScript *script)
{
  g_autofree char *steps = karst_script_print (script);
  Turn turn;
  const Outcome outcome = run (project, index, script, (Outcome){ 0 }, &turn);

  return g_strdup_printf ("# %s hits=%d deaths=%d\n%s",
                          outcome.finished ? "finished" : "unfinished", outcome.hits,
                          outcome.deaths, steps);
}

static Outcome
read_outcome (const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\A# (\\w+) hits=(\\d+) deaths=(\\d+)", text, 0, 0);
  Outcome outcome = { true, G_MAXINT, 0 };

  if (g_strv_length (parts) > 3)
    {
      outcome.finished = g_str_equal (parts[1], "finished");
      karst_number_parse (parts[2], 0, G_MAXINT, &outcome.hits, NULL);
      karst_number_parse (parts[3], 0, G_MAXINT, &outcome.deaths, NULL);
    }
  return outcome;
}

int
karst_replay_check (const KarstProject *project, int index, const KarstReplay *replay,
                    KarstCell *cell, const char **cause)
{
  g_autoptr (KarstScript) script = karst_script_parse (replay->script, NULL);
  const Outcome expected = read_outcome (replay->script);
  Turn turn;
  const Outcome outcome = run (project, index, script, expected, &turn);

  if (outcome.finished >= expected.finished && outcome.deaths <= expected.deaths)
    return 0;
  *cell = (KarstCell){ turn.state.ship_column, turn.state.altitude / CELL_SIZE };
  *cause = !turn.found                       ? _ ("it ends before the level does")
           : turn.state.events & EVENT_DEATH ? _ ("a life is lost")
                                             : _ ("the ship hits a wall");
  return turn.tick;
}
