/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the engine shows, as the television would. */

#include "formats/project/example.h"
#include "playtest/session.h"
#include "support/caves.h"
#include "target/builtin.h"

static KarstSession *
start (const KarstProject *project, int index)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);

  return karst_session_new (target, project, &(KarstStart){ .level = index }, NULL, NULL);
}

static bool
shows_player (const KarstPicture *picture, const KarstArt *art, const Game *game)
{
  const bool on_foot = game->mode == MODE_FOOT || game->mode == MODE_LADDER;
  const int left =
      ((on_foot ? game->pilot.x : game->ship_column * 8) - game->scroll * 8 + RING_PIXELS)
      % RING_PIXELS;
  const KarstBitmap *pose = &art->sprites[KARST_SPRITE_PILOT].frames[game->pilot.pose];
  const KarstBitmap sprite = !on_foot ? art->sprites[KARST_SPRITE_SHIP].frames[!game->facing]
                             : game->pilot.facing ? *pose
                                                  : karst_bitmap_flip_x (pose, 16, 16);

  for (int i = 0; i < 16 * 16; i++)
    {
      const int x = KARST_BORDER_WIDTH + left + i % 16;
      const int y = KARST_BORDER_HEIGHT + (on_foot ? game->pilot.y : game->altitude) + i / 16;

      if (karst_bitmap_get (&sprite, i % 16, i / 16)
          && !(picture->strips[y][x / 8].bits & 0x80 >> x % 8))
        return false;
    }
  return true;
}

/* In each frame the player is whole, where one of the latest ticks put it. */
static void
test_player_is_whole (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) script =
          karst_script_parse (project->levels[index].replays[0].script, NULL);
      g_autoptr (KarstSession) session = start (project, index);
      const KarstPicture *picture = karst_machine_get_picture (karst_session_get_machine (session));
      Game recent[3];

      karst_session_enable_output (session);
      recent[0] = recent[1] = recent[2] =
          karst_builtin_get_game (karst_session_get_state (session));
      for (guint i = 0; i + 1 < script->keys->len; i++)
        {
          const KarstSwitches switches =
              karst_profile_switches (karst_session_get_profile (session), script->keys->data[i]);

          while (!karst_session_run (session, switches))
            {
              recent[i % 3] = karst_builtin_get_game (karst_session_get_state (session));
              if (!shows_player (picture, &project->art, &recent[0])
                  && !shows_player (picture, &project->art, &recent[1])
                  && !shows_player (picture, &project->art, &recent[2]))
                g_error ("level %d, tick %u: the player is broken", index + 1, i + 1);
            }
        }
    }
}

/* However it got there, the playfield is what drawing it afresh gives. */
static void
assert_no_trails (const KarstSession *session)
{
  g_autoptr (KarstMachine) fresh = karst_machine_new (KARST_MODEL_48K);
  const KarstMachineState *played = karst_session_get_state (session);
  KarstMachineState *state = karst_machine_get_state (fresh);
  const KarstProfile *profile = karst_session_get_profile (session);
  const int ticks = GPOINTER_TO_INT (g_hash_table_lookup (profile->symbols, "ticks"));

  /* Decor moves on whenever it is drawn on every fourth tick. */
  if (played->memory[ticks] % 4 == 0)
    return;
  *state = *played;
  karst_builtin_refresh (fresh);
  g_assert_cmpmem (&played->memory[0x4000], 0x1000, &state->memory[0x4000], 0x1000);
  g_assert_cmpmem (&played->memory[0x5800], 0x200, &state->memory[0x5800], 0x200);
}

static void
test_no_trails (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) script =
          karst_script_parse (project->levels[index].replays[0].script, NULL);
      g_autoptr (KarstSession) session = start (project, index);
      guint quiet_from = 1;

      for (guint i = 0; i + 1 < script->keys->len; i++)
        {
          karst_session_step (session, karst_profile_switches (karst_session_get_profile (session),
                                                               script->keys->data[i]));

          const Game game = karst_builtin_get_game (karst_session_get_state (session));

          if (game.hold || (game.events & (EVENT_KILL | EVENT_LASER)))
            quiet_from = i + 17;
          if (i % 11 == 0 && i >= quiet_from)
            assert_no_trails (session);
        }
    }
}

static void
test_scenery (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  for (int i = KARST_COLUMNS; i < KARST_COLUMNS * 14; i++)
    level->map[i / KARST_COLUMNS][i % KARST_COLUMNS] = i * i / 7 % 200;

  g_autoptr (KarstSession) session = start (project, 0);
  const uint8_t *screen = &karst_session_get_state (session)->memory[KARST_SCREEN_ADDRESS];

  for (int i = 0; i < 70; i++)
    karst_session_step (session, karst_profile_switches (karst_session_get_profile (session),
                                                         i < 10 ? KEY_RIGHT : KEY_LEFT));
  for (int y = 8; y < 128; y++)
    for (int x = 0; x < 32; x++)
      g_assert_cmphex (screen[karst_screen_line_offset (y) + x], ==,
                       project->art.tile_sets[0].tiles[level->map[y / 8][206 + x]][y % 8]);
}

/* Before the first tick it has no markers on it. */
static void
test_minimap (void)
{
  enum
  {
    TOP_LINE = 160,
    LINES_A_ROW = 2
  };
  g_autoptr (KarstProject) project = karst_example_new ();
  g_autoptr (KarstMachine) machine = karst_builtin_boot (project, &(KarstStart){ 0 }, NULL);
  const uint8_t *screen = karst_machine_screen (karst_machine_get_state (machine));
  const KarstLevel *level = &project->levels[0];

  for (int y = 0; y < KARST_ROWS * LINES_A_ROW; y++)
    for (int x = 0; x < KARST_COLUMNS; x++)
      g_assert_cmpint (screen[karst_screen_line_offset (TOP_LINE + y) + x / 8] >> (7 - x % 8) & 1,
                       ==,
                       karst_tile_set_is_solid (karst_art_tile_set (&project->art, level),
                                                level->map[y / LINES_A_ROW][x]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/player-is-whole-in-every-frame", test_player_is_whole);
  g_test_add_func ("/picture/sprites-leave-no-trails", test_no_trails);
  g_test_add_func ("/picture/scenery-is-the-map", test_scenery);
  g_test_add_func ("/picture/minimap-shows-each-solid-cell", test_minimap);
  return g_test_run ();
}
