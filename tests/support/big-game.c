/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/big-game.h"

#include "support/caves.h"
#include "support/fixture.h"

#define FLYING_TICKS 60

KarstProject *
big_game_new (void)
{
  KarstProject *project = fixture_game_new ();
  const int n_models = project->n_levels;

  for (int i = n_models; i < KARST_MAX_LEVELS; i++)
    g_assert_true (karst_project_insert_level (project, i, &project->levels[i % n_models], NULL));
  for (int i = 0; i < project->n_levels; i++)
    {
      KarstLevel *level = &project->levels[i];

      level->n_workers = level->n_enemies = level->n_replays = 0;
      caves_fill (level, KARST_START_COLUMN, 0, 2, KARST_ROWS, AIR);
      caves_fill (level, KARST_START_COLUMN, 0, 4 + i, 1, AIR);
      level->map[0][KARST_START_COLUMN + 4 + i] = ROCK;
    }
  return project;
}

static void
press (KarstScript *script, KarstNative *native, uint8_t keys)
{
  g_byte_array_append (script->keys, &keys, 1);
  karst_native_tick (native, keys);
  g_assert_cmpint (native->game.mode, ==, MODE_SHIP);
}

KarstScript *
big_game_script (const KarstProject *project, int index, int n_levels)
{
  KarstScript *script = karst_script_new ();
  KarstNative native;

  karst_native_start (&native, project, index, 0, AT_START);
  while (native.game.level < index + n_levels)
    press (script, &native, KEY_DOWN);
  for (int i = 0; i < FLYING_TICKS; i++)
    press (script, &native, KEY_RIGHT);
  return script;
}
