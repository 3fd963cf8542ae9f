/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/probes.h"

#include "target/builtin.h"

static void
add_box (GArray *probes, const Box *box, uint8_t scroll)
{
  const KarstProbe probe = {
    box->kind,  (int8_t) (box->column - scroll) * CELL_SIZE, box->y, box->columns * CELL_SIZE,
    box->lines,
  };

  g_array_append_val (probes, probe);
}

static void
add_rules_boxes (GArray *probes, const KarstSession *session)
{
  const Game state = karst_builtin_get_game (karst_session_get_state (session));
  Box boxes[MAX_BOXES];
  Cave level;

  karst_builtin_get_cave (karst_session_get_state (session), &level);

  const int n_boxes = ask_boxes (&level, &state, boxes);

  for (int i = 0; i < n_boxes; i++)
    add_box (probes, &boxes[i], state.scroll);
}

static void
add_watched_ship (GArray *probes, const KarstSession *session)
{
  const int altitude = karst_profile_read (karst_session_get_profile (session), "altitude",
                                           karst_session_get_state (session), -1);
  const Box ship = { BOX_BODY, SHIP_SCREEN_COLUMN, SHIP_COLUMNS, (int16_t) altitude, CELL_SIZE };

  if (altitude >= 0)
    add_box (probes, &ship, 0);
}

GArray *
karst_probes_find (const KarstSession *session)
{
  GArray *probes = g_array_new (FALSE, FALSE, sizeof (KarstProbe));

  if (karst_target_why_missing (karst_session_get_target (session), KARST_FEATURE_RULES) == NULL)
    add_rules_boxes (probes, session);
  else
    add_watched_ship (probes, session);
  return probes;
}
