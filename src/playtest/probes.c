/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/probes.h"

#include "rules/parts.h"
#include "target/builtin.h"

static void
add (GArray *probes, KarstProbeKind kind, int x, int y, int columns, int height)
{
  const KarstProbe probe = { kind, (int8_t) x * CELL_SIZE, y, columns * CELL_SIZE, height };

  g_array_append_val (probes, probe);
}

static void
add_player (GArray *probes, int scroll)
{
  const int left = body.left - scroll, columns = (uint8_t) (body.right - body.left) + 1;
  const int top = ROW_OF (body.top) * CELL_SIZE, bottom = (ROW_OF (body.bottom) + 1) * CELL_SIZE;

  add (probes, KARST_PROBE_BODY, left, body.top, columns, body.bottom - body.top + 1);
  add (probes, KARST_PROBE_FEELER, left, bottom, columns, CELL_SIZE);
  if (game.mode != MODE_SHIP)
    return;
  add (probes, KARST_PROBE_FEELER, left, top - CELL_SIZE, columns, CELL_SIZE);
  add (probes, KARST_PROBE_FEELER, game.facing ? left + 2 : left - 1, top, 1, bottom - top);
  add (probes, KARST_PROBE_REACH, left - 1, top, 4, 3 * CELL_SIZE);
}

GArray *
karst_probes_find (const KarstSession *session)
{
  const KarstMachineState *state = karst_session_get_state (session);
  const int altitude =
      karst_profile_read (karst_session_get_profile (session), "altitude", state, -1);
  GArray *probes = g_array_new (FALSE, FALSE, sizeof (KarstProbe));

  if (!karst_target_is_built_in (karst_session_get_target (session)))
    {
      if (altitude >= 0)
        add (probes, KARST_PROBE_BODY, SHIP_SCREEN_COLUMN, altitude, 2, CELL_SIZE);
      return probes;
    }

  game = karst_builtin_get_game (state);
  body_locate ();
  add_player (probes, game.scroll);
  for (const Enemy *enemy = game.enemies; enemy < game.enemies + MAX_ENEMIES; enemy++)
    if (enemy->flags & ENEMY_ALIVE)
      add (probes, KARST_PROBE_HAZARD, enemy->column - game.scroll, enemy->y, 1, CELL_SIZE);
  for (const Bullet *bullet = game.bullets; bullet < game.bullets + MAX_BULLETS; bullet++)
    if (bullet->ticks_left)
      add (probes, KARST_PROBE_HAZARD, bullet->column - game.scroll, bullet->y, 1, 1);
  if (game.boss.active)
    add (probes, KARST_PROBE_HAZARD, game.boss.column - game.scroll, game.boss.y, 2, CELL_SIZE);
  return probes;
}
