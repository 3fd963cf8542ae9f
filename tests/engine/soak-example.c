/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The example's tape in Fuse, from its title to its ending. The game leaves a 48K no room for a
 * demo's script, so Fuse's debugger stands in for the two routines that read the keys. */

#include "formats/export.h"
#include "formats/project/example.h"
#include "model/script.h"
#include "support/fuse.h"
#include "target/budget.h"
#include "target/native.h"
#include "target/pack.h"
#include "z80/engine-image.h"

#define PATIENCE_SECONDS 600

/* Each level's route, after the ticks in which it arrives. @end gets the state that they lead to.
 */
static GByteArray *
join_routes (const KarstProject *project, Game *end)
{
  GByteArray *keys = g_byte_array_new ();
  KarstNative native;

  karst_native_start (&native, project, 0, 0, AT_START);
  host_enter_level (&native.game, &native.cave);
  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) route =
          karst_script_parse (project->levels[index].replays[0].script, NULL);

      for (int i = 0; i < SLIDE_IN_TICKS + SPAWN_TICKS; i++)
        g_byte_array_append (keys, &(uint8_t){ 0 }, 1);
      g_byte_array_append (keys, route->keys->data, route->keys->len);
    }
  for (guint i = 0; i < keys->len; i++)
    karst_native_tick (&native, keys->data[i]);
  *end = native.game;
  return keys;
}

/* The keys of call number $calls, as a sum of their changes. */
static char *
express_keys (const GByteArray *keys)
{
  GString *sum = g_string_new ("(0");

  for (guint i = 1; i < keys->len; i++)
    if (keys->data[i] != keys->data[i - 1])
      g_string_append_printf (sum, "+($calls>=%u)*%d", i,
                              (uint8_t) (keys->data[i] - keys->data[i - 1]));
  return g_string_free (g_string_append (sum, ")&255"), FALSE);
}

static void
test_whole_game (gconstpointer data)
{
  const bool is_128k = GPOINTER_TO_INT (data) == KARST_MODEL_128K;
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = karst_example_new ();
  g_autoptr (KarstPack) pack = karst_pack_new (project, NULL);
  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, "a.tzx"), &(KarstExportOptions){ 0 }, NULL);
  const KarstRoom room = karst_budget_measure (project).machines[GPOINTER_TO_INT (data)];
  Game end;
  g_autoptr (GByteArray) keys = join_routes (project, &end);

  g_assert_cmpint (end.mode, ==, MODE_WON);
  g_assert_cmpint (room.fit, ==, is_128k ? KARST_FIT_ONE_LOAD : KARST_FIT_BY_LEVEL);
  g_assert_true (karst_export_write (export, NULL, NULL));

  /* The ending, with the score that the rules give on the host, and the AY playing if there is one.
   */
  const int score = ENGINE_GAME + offsetof (Game, score);
  g_autofree char *breakpoint = g_strdup_printf (
      "%d if ([%d]+256*[%d])==%d && [%d]==%d", karst_link_find (&pack->link, "ending_show"), score,
      score + 1, end.score, karst_link_find (&pack->link, "player_is_on"), is_128k);
  g_autofree char *playing = express_keys (keys);
  const FuseStandIn stand_ins[] = {
    { ENGINE_INPUT_READ, "$calls", playing },
    { ENGINE_KEYBOARD_READ, "$taps", "($taps&1)*16" },
    { 0 },
  };
  const FuseRun run = {
    .file = "a.tzx",
    .breakpoint = breakpoint,
    .first = KARST_SCREEN_ADDRESS,
    .count = KARST_SCREEN_SIZE,
    .machine = is_128k ? "128" : "48",
    .stand_ins = stand_ins,
    .seconds = PATIENCE_SECONDS,
  };
  g_autoptr (GBytes) shown = fuse_run (scratch, &run, NULL);

  G_STATIC_ASSERT (KEY_FIRE == 16);
  g_assert_cmpmem (g_bytes_get_data (shown, NULL), KARST_SCREEN_SIZE,
                   project->art.screens[KARST_SCREEN_ENDING].bytes, KARST_SCREEN_SIZE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/example/128k-plays-to-the-end-with-music",
                        GINT_TO_POINTER (KARST_MODEL_128K), test_whole_game);
  g_test_add_data_func ("/example/48k-plays-to-the-end-with-level-loads",
                        GINT_TO_POINTER (KARST_MODEL_48K), test_whole_game);
  return g_test_run ();
}
