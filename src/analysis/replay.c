/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/replay.h"

#include <glib/gi18n.h>

#include "base/number.h"
#include "rules/host.h"
#include "target/cave.h"

typedef struct
{
  bool finished;
  GHashTable *hits; /* the ticks with one; NULL if they are not known */
  int deaths;
} Outcome;

/* The first tick with a hit or a death that was not expected, or else the last. */
typedef struct
{
  int tick;
  Game state;
  bool found;
} Turn;

/* Appends the ticks with a hit to @hits, each after a comma. */
static Outcome
run (const KarstProject *project, int index, const KarstScript *script, Outcome expected,
     Turn *turn, GString *hits)
{
  Outcome outcome = { 0 };
  Cave level;
  Game state;

  karst_cave_init (&level, project, index);
  level.is_last = true;
  host_start (&state, &level, index, script->scroll, script->altitude);
  *turn = (Turn){ 1, state, false };
  for (guint tick = 1; tick <= script->keys->len && state.mode < MODE_WON; tick++)
    {
      host_tick (&state, &level, script->keys->data[tick - 1]);

      const bool is_hit = state.events & EVENT_HIT;
      const bool is_new = is_hit && expected.hits != NULL
                          && !g_hash_table_contains (expected.hits, GUINT_TO_POINTER (tick));

      if (is_hit)
        g_string_append_printf (hits, ",%u", tick);
      outcome.deaths += (state.events & EVENT_DEATH) != 0;
      if (!turn->found)
        *turn = (Turn){ (int) tick, state, is_new || outcome.deaths > expected.deaths };
    }
  outcome.finished = state.mode == MODE_WON;
  return outcome;
}

char *
karst_replay_record (const KarstProject *project, int index, const KarstScript *script)
{
  g_autofree char *steps = karst_script_print (script);
  g_autoptr (GString) hits = g_string_new (NULL);
  Turn turn;
  const Outcome outcome = run (project, index, script, (Outcome){ 0 }, &turn, hits);

  return g_strdup_printf ("# %s hits=%s deaths=%d\n%s",
                          outcome.finished ? "finished" : "unfinished",
                          hits->len > 0 ? hits->str + 1 : "none", outcome.deaths, steps);
}

static Outcome
read_outcome (const char *text, GHashTable *hits)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\A# (\\w+) hits=(\\S+) deaths=(\\d+)", text, 0, 0);

  if (g_strv_length (parts) <= 3)
    return (Outcome){ true, NULL, 0 };

  g_auto (GStrv) ticks = g_strsplit (parts[2], ",", -1);
  Outcome outcome = { g_str_equal (parts[1], "finished"), hits, 0 };

  for (int i = 0, tick; ticks[i] != NULL; i++)
    if (karst_number_parse (ticks[i], 1, G_MAXINT, &tick, NULL))
      g_hash_table_add (hits, GINT_TO_POINTER (tick));
  karst_number_parse (parts[3], 0, G_MAXINT, &outcome.deaths, NULL);
  return outcome;
}

int
karst_replay_check (const KarstProject *project, int index, const KarstReplay *replay,
                    KarstCell *cell, const char **cause)
{
  g_autoptr (KarstScript) script = karst_script_parse (replay->script, NULL);
  g_autoptr (GHashTable) known_hits = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) hits = g_string_new (NULL);
  const Outcome expected = read_outcome (replay->script, known_hits);
  Turn turn;
  const Outcome outcome = run (project, index, script, expected, &turn, hits);

  if (outcome.finished >= expected.finished && outcome.deaths <= expected.deaths)
    return 0;
  *cell = (KarstCell){ turn.state.ship_column, turn.state.altitude / CELL_SIZE };
  *cause = !turn.found                       ? _ ("it ends before the level does")
           : turn.state.events & EVENT_DEATH ? _ ("a life is lost")
                                             : _ ("the ship hits a wall");
  return turn.tick;
}
