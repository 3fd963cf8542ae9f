/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The player's choice of controls, the pause and the title screen's demo. */

#include "formats/export.h"
#include "model/replay.h"
#include "support/fixture.h"
#include "support/fuse.h"
#include "support/reading.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define FIELD(name) (ENGINE_GAME + (int) offsetof (Game, name))

#define TAP_FRAMES    12
#define SETTLE_FRAMES 120
#define FLASH         0x80

typedef struct
{
  KarstProject *project;
  KarstMachine *machine;
  KarstMachineState *state;
} Fixture;

static void
hold (Fixture *it, const char *keys, int frames)
{
  g_assert_true (karst_switches_parse (keys, &it->state->switches, NULL));
  while (frames-- > 0)
    karst_machine_run_frame (it->machine);
}

/* Presses each of the keys, which have spaces between them, and lets the game catch up. */
static void
tap (Fixture *it, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      hold (it, *name, TAP_FRAMES);
      hold (it, "NONE", 2 * TAP_FRAMES);
    }
  hold (it, "NONE", SETTLE_FRAMES);
}

static void
boot (Fixture *it)
{
  it->machine = karst_builtin_boot (it->project, &(KarstStart){ .at_title = true }, NULL);
  it->state = karst_machine_get_state (it->machine);
  hold (it, "NONE", SETTLE_FRAMES);
}

static bool
shows (const Fixture *it, const char *words)
{
  g_autofree char *text =
      reading_get_screen (karst_machine_screen (it->state), &it->project->art.font);

  return strstr (text, words) != NULL;
}

static uint8_t
get_controls (Fixture *it, const char *keys)
{
  hold (it, keys, 6);
  return karst_builtin_get_game (it->state).keys;
}

static int
get_ticks (const Fixture *it)
{
  return it->state->memory[ENGINE_TICKS] | it->state->memory[ENGINE_TICKS + 1] << 8;
}

static void
test_fire_starts (Fixture *it, gconstpointer key)
{
  boot (it);
  g_assert_true (shows (it, "Space or fire to play"));
  tap (it, key);
  g_assert_true (shows (it, "Shield"));
  g_assert_cmphex (get_controls (it, "Q+P+L"), ==, KEY_UP | KEY_RIGHT | KEY_THRUST);
  g_assert_cmphex (get_controls (it, "6+8"), ==, KEY_LEFT | KEY_DOWN);
  g_assert_cmphex (get_controls (it, "STICK-RIGHT+ENTER"), ==, KEY_RIGHT | KEY_FIRE);
}

static void
test_cursor_stick (Fixture *it, gconstpointer data)
{
  boot (it);
  tap (it, "1 4 0");
  g_assert_cmphex (get_controls (it, "5"), ==, KEY_LEFT);
  g_assert_cmphex (get_controls (it, "6"), ==, KEY_DOWN);
  g_assert_cmphex (get_controls (it, "7"), ==, KEY_UP);
  g_assert_cmphex (get_controls (it, "CAPS+8+0"), ==, KEY_RIGHT | KEY_FIRE);
  g_assert_cmphex (get_controls (it, "9"), ==, 0);
}

/* The second 6 is refused, as it is taken. */
static void
test_own_keys_beat_the_stick (Fixture *it, gconstpointer data)
{
  boot (it);
  tap (it, "1 5 6 6 ENTER CAPS SYMBOL M N B V C D");
  g_assert_true (shows (it, "Up                  6\nDown                Enter\n"));
  tap (it, "M");
  g_assert_cmphex (get_controls (it, "6"), ==, KEY_UP);
  g_assert_cmphex (get_controls (it, "ENTER"), ==, KEY_DOWN);
  g_assert_cmphex (get_controls (it, "Q+A+O+P+SPACE"), ==, 0);
}

static void
test_designers_keys (Fixture *it, gconstpointer data)
{
  const uint8_t *usual = karst_usual_keys.keys;

  karst_key_choice_set (&it->project->keys, KARST_CONTROL_UP, usual[KARST_CONTROL_RIGHT]);
  it->project->keys.has_menu = false;
  boot (it);
  tap (it, "1");
  g_assert_false (shows (it, "Controls"));
  tap (it, "SPACE");
  g_assert_cmphex (get_controls (it, "P"), ==, KEY_UP);
  g_assert_cmphex (get_controls (it, "Q"), ==, KEY_RIGHT);
}

static void
test_pause (Fixture *it, gconstpointer data)
{
  boot (it);
  tap (it, "SPACE X");
  g_assert_true (shows (it, "Shield"));
  tap (it, "H");
  g_assert_true (shows (it, "To quit, press X"));

  const int paused_at = get_ticks (it);

  tap (it, "P SPACE");
  g_assert_cmpint (get_ticks (it), ==, paused_at);
  tap (it, "H");
  g_assert_cmpint (get_ticks (it), >, paused_at);
  g_assert_false (shows (it, "Paused"));
  tap (it, "H X");
  g_assert_true (shows (it, "High score"));
}

static void
test_playtest_has_no_pause (Fixture *it, gconstpointer data)
{
  it->machine = karst_builtin_boot (it->project, &(KarstStart){ 0 }, NULL);
  it->state = karst_machine_get_state (it->machine);
  tap (it, "H");
  g_assert_cmpint (get_ticks (it), >, SETTLE_FRAMES / 2);
}

static void
test_demo (Fixture *it, gconstpointer data)
{
  karst_project_insert_level (it->project, 1, NULL, NULL);
  karst_project_set_replay (it->project, 1, "Fly", "60 left\n", NULL);
  karst_project_set_demo (it->project, 1, "Fly");
  boot (it);
  for (int round = 0; round < 2; round++)
    {
      g_assert_true (karst_machine_run_until (it->machine, ENGINE_INPUT_READ, 2000));
      hold (it, "NONE", 40);
      g_assert_true (shows (it, "02 Demo: press fire"));
      g_assert_cmpint (karst_builtin_get_game (it->state).scroll, >, 200);
      tap (it, round == 0 ? "NONE" : "SPACE");
      g_assert_true (shows (it, round == 0 ? "High score 00000" : "01 Level 1"));
    }
}

static int
find (const Fixture *it, const char *name)
{
  g_autoptr (KarstPack) pack = karst_pack_new (it->project, NULL);
  const int address = karst_link_find (&pack->link, name);

  g_assert_cmpint (address, !=, 0);
  return address;
}

/* Makes the moves, and gives the game as it is when it next gets to @stop. */
static Game
play_in_fuse (const Fixture *it, const FuseMove *moves, int stop)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstExport) export = karst_export_new (it->project, scratch_path (scratch, "a.tap"),
                                                     &(KarstExportOptions){ 0 }, NULL);
  int n_moves = 0;

  g_assert_true (karst_export_write (export, NULL, NULL));
  while (moves[n_moves].address != 0)
    n_moves++;

  g_autofree char *end = g_strdup_printf ("%d if $move==%d", stop, n_moves);
  const FuseRun run = { "a.tap", end, ENGINE_GAME, sizeof (Game), .moves = moves };
  g_autoptr (GBytes) game = fuse_run (scratch, &run, NULL);

  return *(const Game *) g_bytes_get_data (game, NULL);
}

static const char *
between (int address, int least, int most)
{
  g_autofree char *text = g_strdup_printf ("[%d]>=%d && [%d]<=%d", address, least, address, most);

  return g_intern_string (text);
}

/* The place for that control's key is flashing. */
static const char *
asks_for (int control)
{
  const int cell = karst_screen_attribute_offset (8 * (KEY_ROW + control)) + KEY_X;

  return between (KARST_SCREEN_ADDRESS + cell, FLASH, UINT8_MAX);
}

static void
test_redefine_in_fuse (Fixture *it, gconstpointer data)
{
  const int waiting = find (it, "jingle_step"), asking = find (it, "key_find_held");
  const FuseMove moves[] = {
    { waiting, NULL, "mousemove 100 100 keydown 1" },
    { find (it, "controls_show"), NULL, "keyup 1" },
    { waiting, NULL, "keydown 5" },
    { ENGINE_SCREEN_CLEAR, NULL, "keyup 5" },
    { asking, asks_for (0), "keydown w" },
    { asking, asks_for (1), "keyup w keydown s" },
    { asking, asks_for (2), "keyup s keydown a" },
    { asking, asks_for (3), "keyup a keydown d" },
    { asking, asks_for (4), "keyup d keydown m" },
    { asking, asks_for (5), "keyup m keydown n" },
    { asking, asks_for (6), "keyup n keydown b" },
    { asking, asks_for (7), "keyup b keydown k" },
    { asking, asks_for (8), "keyup k keydown p" },
    { asking, asks_for (9), "keyup p keydown q" },
    { waiting, NULL, "keyup q keydown m" },
    { ENGINE_INPUT_READ, NULL, "keyup m keydown d" },
    { ENGINE_INPUT_READ, between (FIELD (scroll), 5, 127), "keydown p" },
    { ENGINE_SCREEN_HIDE_ROWS, NULL, "keyup p keydown q" },
    { 0 },
  };

  /* The way back to the title starts with a clear screen. */
  const Game game = play_in_fuse (it, moves, ENGINE_SCREEN_CLEAR);

  g_assert_cmphex (game.keys, ==, KEY_RIGHT);
  g_assert_cmpint (game.mode, ==, MODE_SHIP);
  g_assert_cmpint (game.lives, >, 0);
}

static void
test_sinclair_in_fuse (Fixture *it, gconstpointer data)
{
  const int waiting = find (it, "jingle_step");
  const FuseMove moves[] = {
    { waiting, NULL, "mousemove 100 100 keydown 1" },
    { find (it, "controls_show"), NULL, "keyup 1" },
    { waiting, NULL, "keydown 3" },
    { waiting,
      between (ENGINE_LAUNCH + (int) offsetof (Launch, device), DEVICE_SINCLAIR, DEVICE_SINCLAIR),
      "keyup 3 keydown 0" },
    { ENGINE_INPUT_READ, NULL, "keyup 0 keydown 6" },
    { ENGINE_INPUT_READ, between (FIELD (scroll), 128, 250), "keydown 8" },
    { ENGINE_INPUT_READ, between (FIELD (altitude), 8, UINT8_MAX), "sleep 0" },
    { 0 },
  };

  g_assert_cmphex (play_in_fuse (it, moves, ENGINE_PANEL_UPDATE).keys, ==, KEY_LEFT | KEY_DOWN);
}

static void
set_up (Fixture *it, gconstpointer data)
{
  it->project = fixture_starter_new ();
}

static void
tear_down (Fixture *it, gconstpointer data)
{
  g_clear_pointer (&it->machine, karst_machine_free);
  karst_project_free (it->project);
}

static void
add (const char *path, gconstpointer data, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/menu/space-starts-at-once", "SPACE", test_fire_starts);
  add ("/menu/enter-starts-at-once", "ENTER", test_fire_starts);
  add ("/menu/sinclair-fire-starts-at-once", "0", test_fire_starts);
  add ("/menu/kempston-fire-starts-at-once", "STICK-FIRE", test_fire_starts);
  add ("/menu/cursor-stick", NULL, test_cursor_stick);
  add ("/menu/own-keys-beat-the-stick", NULL, test_own_keys_beat_the_stick);
  add ("/menu/designer-chooses-the-first-keys", NULL, test_designers_keys);
  add ("/menu/pause-holds-the-game-and-allows-quitting", NULL, test_pause);
  add ("/menu/play-test-has-no-pause", NULL, test_playtest_has_no_pause);
  add ("/menu/title-falls-into-a-demo", NULL, test_demo);
  add ("/fuse/redefine-play-pause-and-quit", NULL, test_redefine_in_fuse);
  add ("/fuse/play-by-sinclair-stick", NULL, test_sinclair_in_fuse);
  return g_test_run ();
}
