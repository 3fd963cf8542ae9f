/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The exported game, in Fuse. */

#include "support/fixture.h"
#include "support/fuse.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define cli(scratch, ...) g_assert_cmpint (scratch_run (scratch, "karst-cli", __VA_ARGS__), ==, 0)
#define FIELD(name)       (ENGINE_GAME + (int) offsetof (Game, name))

/* After so many ticks of play. */
static char *
break_after (int ticks)
{
  return g_strdup_printf ("%d if ([%d]+256*[%d])==%d", ENGINE_INPUT_READ, ENGINE_TICKS,
                          ENGINE_TICKS + 1, ticks);
}

static void
assert_agrees (Scratch *scratch, const char *file, gboolean from_pulses)
{
  g_autofree char *breakpoint = break_after (94);
  g_autoptr (GBytes) ours = scratch_read (scratch, "ours.scr");
  g_autoptr (GBytes) screen = fuse_run (scratch,
                                        &(FuseRun){ .file = file,
                                                    .breakpoint = breakpoint,
                                                    .first = 0x4000,
                                                    .count = 6912,
                                                    .from_pulses = from_pulses },
                                        NULL);

  g_assert_true (g_bytes_equal (screen, ours));
}

static Scratch *
prepare (void)
{
  Scratch *scratch = scratch_new ();

  scratch_write (scratch, "keys.txt", "4 down\n80 right\n10 none\n", -1);
  fixture_save_game (scratch, "a.karst");
  cli (scratch, "play", "a.karst", "--input", "keys.txt", "--screenshot", "ours.scr");
  return scratch;
}

static void
test_format (gconstpointer file)
{
  g_autoptr (Scratch) scratch = prepare ();

  cli (scratch, "export", "a.karst", "-o", file, "--demo", "keys.txt");
  assert_agrees (scratch, file, g_str_has_suffix (file, ".tzx"));
}

static void
test_loading_screen (void)
{
  g_autoptr (Scratch) scratch = prepare ();
  g_autofree char *breakpoint = g_strdup_printf ("%d", ENGINE_START);
  g_autoptr (GBytes) ours = scratch_read (scratch, "ours.scr");

  cli (scratch, "import", "a.karst", "ours.scr", "--part", "screen");
  cli (scratch, "export", "a.karst", "-o", "a.tap");

  g_autoptr (GBytes) shown = fuse_run (
      scratch,
      &(FuseRun){ .file = "a.tap", .breakpoint = breakpoint, .first = 0x4000, .count = 6912 },
      NULL);

  g_assert_true (g_bytes_equal (shown, ours));
  g_assert_cmpint (scratch_run (scratch, "sh", "-c", "tzxlist a.tap | grep -c '(PASS)'"), ==, 0);
  g_assert_cmpstr (scratch->out, ==, "6\n");
}

static void
test_takes_keys (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *breakpoint =
      g_strdup_printf ("%d if [%d]==80", ENGINE_INPUT_READ, FIELD (scroll));
  const char *keys =
      "mousemove 100 100 keydown Return sleep 0.1 keyup Return keydown p sleep 0.3 keyup p";

  cli (scratch, "new", "a.karst");
  cli (scratch, "export", "a.karst", "-o", "a.tap");

  g_autoptr (GBytes) fuel = fuse_run (scratch,
                                      &(FuseRun){ .file = "a.tap",
                                                  .breakpoint = breakpoint,
                                                  .first = FIELD (fuel),
                                                  .count = 1,
                                                  .tape_rests = TRUE,
                                                  .keys = keys },
                                      NULL);

  g_assert_cmpmem (g_bytes_get_data (fuel, NULL), 1, (uint8_t[]){ 85 }, 1);
}

static void
test_stick (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "keys.txt", "200 none\n20 stick-fire\n150 none\n20 stick-left\n", -1);
  cli (scratch, "new", "a.karst");
  cli (scratch, "export", "a.karst", "-o", "a.tap");
  cli (scratch, "run", "a.tap", "--frames", "400", "--keys", "keys.txt", "--dump", "ram");

  g_autoptr (GBytes) ram = scratch_read (scratch, "ram");

  g_assert_cmpint (
      ((const uint8_t *) g_bytes_get_data (ram, NULL))[FIELD (scroll) - KARST_RAM_START], ==,
      249); /* 10 ticks, less the run-up */
}

static void
test_replay (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autofree char *breakpoint = g_strdup_printf ("%d if [%d]==3", ENGINE_INPUT_READ, FIELD (level));

  scratch_write (scratch, "route.txt", project->levels[2].replays[0].script, -1);
  fixture_save_game (scratch, "a.karst");
  cli (scratch, "export", "a.karst", "-o", "a.tap", "--level", "3", "--demo", "route.txt");

  g_autoptr (GBytes) bytes = fuse_run (
      scratch,
      &(FuseRun){
          .file = "a.tap", .breakpoint = breakpoint, .first = ENGINE_GAME, .count = sizeof (Game) },
      NULL);
  const Game *game = g_bytes_get_data (bytes, NULL);

  g_assert_cmpint (game->lives, ==, karst_rules_classic ().lives);
  g_assert_cmpint (game->rescued, ==, 8);
}

static void
test_sound (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  g_autoptr (KarstMachine) machine = karst_builtin_boot (project, &(KarstStart){ 0 }, NULL);
  int loudest[2] = { 0 };

  karst_machine_set_output (machine, KARST_OUTPUT_SOUND);
  for (int frame = 0; frame < 20; frame++)
    {
      karst_switches_parse (frame < 10 ? "P" : "SPACE",
                            &karst_machine_get_state (machine)->switches, NULL);
      karst_machine_run_frame (machine);
      for (int i = 0; i < KARST_FRAME_SAMPLES; i++)
        loudest[frame / 10] = MAX (loudest[frame / 10], ABS (karst_machine_get_sound (machine)[i]));
    }
  g_assert_cmpint (loudest[0], ==, 0);
  g_assert_cmpint (loudest[1], >, 2000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/fuse/tap", "a.tap", test_format);
  g_test_add_data_func ("/fuse/tzx-from-pulses", "a.tzx", test_format);
  g_test_add_data_func ("/fuse/szx", "a.szx", test_format);
  g_test_add_data_func ("/fuse/z80", "a.z80", test_format);
  g_test_add_data_func ("/fuse/sna", "a.sna", test_format);
  g_test_add_func ("/fuse/loading-screen-is-unspoilt", test_loading_screen);
  g_test_add_func ("/fuse/takes-keys", test_takes_keys);
  g_test_add_func ("/fuse/replay-finishes", test_replay);
  g_test_add_func ("/tape/takes-a-kempston-stick", test_stick);
  g_test_add_func ("/tape/laser-is-heard", test_sound);
  return g_test_run ();
}
