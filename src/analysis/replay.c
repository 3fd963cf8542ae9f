/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/replay.h"

#include <glib/gi18n.h>

#include "model/replay.h"
#include "rules/host.h"
#include "target/cave.h"

/* The first tick with a hit or a death that was not expected, or else the last. */
typedef struct
{
  int tick;
  Game state;
  bool found;
} Turn;

static bool
expects_hit (const KarstOutcome *expected, uint32_t tick)
{
  for (uint32_t i = 0; i < expected->n_hits; i++)
    if (expected->hits[i] == tick)
      return true;
  return !expected->is_known;
}

/* The outcome's hits are kept in @hits. */
static KarstOutcome
run (const KarstProject *project, int index, const KarstScript *script,
     const KarstOutcome *expected, Turn *turn, GArray *hits)
{
  KarstOutcome outcome = { .is_known = true };
  Cave level;
  Game state;

  karst_cave_init (&level, project, index);
  level.is_last = true;
  host_start (&state, &level, index, script->scroll,
              script->has_start ? script->altitude : AT_START);
  *turn = (Turn){ 1, state, false };
  for (uint32_t tick = 1; tick <= script->keys->len && state.mode < MODE_WON; tick++)
    {
      host_tick (&state, &level, script->keys->data[tick - 1]);

      const bool is_hit = state.events & EVENT_HIT;

      if (is_hit)
        g_array_append_val (hits, tick);
      outcome.deaths += (state.events & EVENT_DEATH) != 0;
      if (!turn->found)
        *turn = (Turn){ (int) tick, state,
                        (is_hit && !expects_hit (expected, tick))
                            || outcome.deaths > expected->deaths };
    }
  outcome.finished = state.mode == MODE_WON;
  outcome.hits = (const uint32_t *) hits->data;
  outcome.n_hits = hits->len;
  return outcome;
}

bool
karst_replay_record (KarstProject *project, int index, const char *name, const KarstScript *script)
{
  g_autofree char *steps = karst_script_print (script);
  g_autoptr (GArray) hits = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  Turn turn;
  const KarstOutcome outcome = run (project, index, script, &(KarstOutcome){ 0 }, &turn, hits);

  return karst_project_set_replay (project, index, name, steps, &outcome);
}

int
karst_replay_check (const KarstProject *project, int index, const KarstReplay *replay,
                    KarstCell *cell, const char **cause)
{
  g_autoptr (KarstScript) script = karst_script_parse (replay->script, NULL);
  g_autoptr (GArray) hits = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  const KarstOutcome expected =
      replay->outcome.is_known ? replay->outcome : (KarstOutcome){ .finished = true };
  Turn turn;
  const KarstOutcome outcome = run (project, index, script, &expected, &turn, hits);

  if (outcome.finished >= expected.finished && outcome.deaths <= expected.deaths)
    return 0;
  *cell = (KarstCell){ turn.state.ship_column, turn.state.altitude / CELL_SIZE };
  *cause = !turn.found                       ? _ ("it ends before the level does")
           : turn.state.events & EVENT_DEATH ? _ ("a life is lost")
                                             : _ ("the ship hits a wall");
  return turn.tick;
}
