/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A game that is too big for one 48K load, from its tape. */

#include <string.h>

#include "formats/export.h"
#include "playtest/session.h"
#include "support/big-game.h"
#include "support/fuse.h"
#include "support/reading.h"
#include "target/budget.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define LEVEL_CHANGES 3
#define PATIENCE      600 /* frames */

/* In a .tap: a block's length and flag, and its parity. */
#define BLOCK_START 3
#define BLOCK_END   1
#define HEADER_SIZE (BLOCK_START + 17 + BLOCK_END)

typedef struct
{
  Scratch *scratch;
  KarstProject *project;
  KarstScript *demo;
} Fixture;

static void
set_up (Fixture *it, gconstpointer data)
{
  it->scratch = scratch_new ();
  it->project = big_game_new ();
  it->demo = big_game_script (it->project, 0, LEVEL_CHANGES);
}

static void
tear_down (Fixture *it, gconstpointer data)
{
  scratch_free (it->scratch);
  karst_project_free (it->project);
  karst_script_free (it->demo);
}

static GBytes *export(const KarstProject *project, const char *name,
                      const KarstExportOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstExport) export = karst_export_new (project, name, options, &error);

  g_assert_no_error (error);
  return g_bytes_ref (((KarstExportFile *) export->files->pdata[0])->bytes);
}

static GBytes *
export_demo (const Fixture *it, const char *name)
{
  return export(it->project, name, &(KarstExportOptions){ .demo = it->demo });
}

static void
append (GByteArray *tape, GBytes *bytes)
{
  g_byte_array_append (tape, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Gives where its data starts. */
static guint
append_level (GByteArray *tape, const KarstProject *project, int number)
{
  const KarstExportOptions options = { .part = KARST_PART_BLOCK, .level = number - 1 };
  g_autoptr (GBytes) bytes = export(project, "a.tap", &options);
  const guint start = tape->len + HEADER_SIZE + BLOCK_START;

  append (tape, bytes);
  return start;
}

/* The demo's tape, cut off before its first level. */
static GByteArray *
start_tape (const Fixture *it)
{
  g_autoptr (GBytes) whole = export_demo (it, "a.tap");
  GByteArray *tape = g_byte_array_new ();
  g_autoptr (GByteArray) levels = g_byte_array_new ();

  for (int number = 2; number <= it->project->n_levels; number++)
    append_level (levels, it->project, number);
  append (tape, whole);
  g_assert_cmpmem (tape->data + tape->len - levels->len, levels->len, levels->data, levels->len);
  return g_byte_array_set_size (tape, tape->len - levels->len);
}

/* At the demo's end, the game and the playfield are what a play-test in Karst gives. */
static void
assert_fuse_agrees (const Fixture *it, FuseRun run, bool with_picture)
{
  const GByteArray *keys = it->demo->keys;
  g_autoptr (KarstTarget) target = karst_target_new (&it->project->target, NULL, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, it->project, &(KarstStart){ 0 }, NULL, NULL);
  const KarstMachineState *state = karst_session_get_state (session);
  g_autofree char *breakpoint = g_strdup_printf ("%d if ([%d]+256*[%d])==%u", ENGINE_INPUT_READ,
                                                 ENGINE_TICKS, ENGINE_TICKS + 1, keys->len);

  for (guint i = 0; i < keys->len; i++)
    karst_session_step (session,
                        karst_profile_switches (karst_target_get_profile (target), keys->data[i]));
  g_assert_cmpint (karst_builtin_get_game (state).level, ==, LEVEL_CHANGES);

  run.breakpoint = breakpoint;
  run.first = ENGINE_GAME;
  run.count = sizeof (Game);
  if (with_picture)
    {
      run.first = KARST_SCREEN_ADDRESS;
      run.count = KARST_SCREEN_SIZE;
    }

  g_autoptr (GBytes) theirs = fuse_run (it->scratch, &run, NULL);

  g_assert_cmpmem (g_bytes_get_data (theirs, NULL), run.count, &state->memory[run.first],
                   run.count);
}

static void
test_in_fuse (Fixture *it, gconstpointer data)
{
  const FuseRun *run = data;
  g_autoptr (GBytes) file = export_demo (it, run->file);

  scratch_write (it->scratch, run->file, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  assert_fuse_agrees (it, *run, false);
}

static void
test_picture_in_fuse (Fixture *it, gconstpointer data)
{
  g_autoptr (GByteArray) tape = start_tape (it);

  scratch_write (it->scratch, "a.tap", tape->data, tape->len);
  assert_fuse_agrees (it, (FuseRun){ .file = "a.tap", .machine = "128" }, true);
}

/* Level 2 comes from another game, late, with a byte changed, with two changed so that the ROM
 * sees nothing wrong, cut short, and only then as it should. */
static GByteArray *
make_bad_tape (const Fixture *it)
{
  g_autoptr (KarstProject) other = karst_project_copy (it->project);
  GByteArray *tape = start_tape (it);
  guint start;

  other->title = g_intern_string ("Another Game");
  append_level (tape, other, 2);
  append_level (tape, it->project, 3);

  start = append_level (tape, it->project, 2);
  tape->data[start + 100] ^= 0x10;

  start = append_level (tape, it->project, 2);
  tape->data[start + 100] ^= 0x10;
  tape->data[start + 900] ^= 0x10;

  start = append_level (tape, it->project, 2);
  tape->data[start - BLOCK_START + 1]--;
  g_byte_array_set_size (tape, tape->len - 256);

  for (int number = 2; number <= LEVEL_CHANGES + 1; number++)
    append_level (tape, it->project, number);
  return tape;
}

static void
test_bad_tape_in_fuse (Fixture *it, gconstpointer data)
{
  g_autoptr (GByteArray) tape = make_bad_tape (it);

  scratch_write (it->scratch, "a.tap", tape->data, tape->len);
  assert_fuse_agrees (it, (FuseRun){ .file = "a.tap" }, true);
}

static void
note_prompt (GString *prompts, const KarstMachineState *state)
{
  g_autofree char *row =
      reading_get_row (karst_machine_screen (state), &karst_stock_font, PROMPT_ROW);
  g_autofree char *line = g_strconcat (row, "|", NULL);

  if (g_ascii_isalpha (*line) && strchr (line, READING_UNKNOWN) == NULL
      && !g_str_has_suffix (prompts->str, line))
    g_string_append (prompts, line);
}

/* Karst refuses to open a damaged tape, so that takes a sound one's place in the deck. */
static KarstMachine *
load (const Fixture *it, const GByteArray *bytes, KarstMachineChoice choice)
{
  g_autoptr (GBytes) sound = export_demo (it, "a.tap");
  g_autoptr (KarstImage) image = karst_image_new (sound, NULL);
  g_autoptr (GBytes) file = g_bytes_new (bytes->data, bytes->len);
  g_autoptr (libspectrum_tape) blocks = karst_spectrum_read_tape (file, NULL);
  g_autoptr (KarstTape) tape = karst_tape_new (blocks, NULL);
  KarstMachine *machine = karst_image_start (image, choice, NULL, NULL);

  karst_machine_insert_tape (machine, tape);
  do
    karst_image_attend (image, karst_machine_get_state (machine));
  while (!karst_machine_run_until (machine, ENGINE_START, 1));
  return machine;
}

/* Runs until a tick of that level starts, or for long enough that none will. Gives what the screen
 * said each time that the ROM was asked for a block. */
static char *
run_to_level (KarstMachine *machine, int number)
{
  static const KarstLocation stops[] = { ENGINE_INPUT_READ, 0x0562 };
  const KarstMachineState *state = karst_machine_get_state (machine);
  GString *prompts = g_string_new (NULL);

  for (const uint32_t end = state->frame + PATIENCE; state->frame < end;)
    {
      if (!karst_machine_run (machine, stops, G_N_ELEMENTS (stops)))
        continue;
      if (state->cpu.pc != ENGINE_INPUT_READ)
        note_prompt (prompts, state);
      else if (karst_builtin_get_game (state).level == number - 1)
        return g_string_free (g_string_append (prompts, "play"), FALSE);
    }
  return g_string_free (prompts, FALSE);
}

static void
assert_way_to_level (KarstMachine *machine, int number, const char *expected)
{
  g_autofree char *prompts = run_to_level (machine, number);

  g_assert_cmpstr (prompts, ==, expected);
}

static void
test_prompts (Fixture *it, gconstpointer data)
{
  g_autoptr (GByteArray) tape = make_bad_tape (it);
  g_autoptr (KarstMachine) machine = load (it, tape, KARST_MACHINE_48K);

  assert_way_to_level (machine, 2,
                       "Start the tape|Searching|Wrong tape|Rewind the tape|Loading|"
                       "Tape error: rewind the tape|Loading|Tape error: rewind the tape|Loading|"
                       "Tape error: rewind the tape|Loading|play");
  assert_way_to_level (machine, 3, "Start the tape|Loading|play");
}

static void
test_rewind (Fixture *it, gconstpointer data)
{
  g_autoptr (GByteArray) tape = start_tape (it);

  append_level (tape, it->project, 3);
  append_level (tape, it->project, 2);

  g_autoptr (KarstMachine) machine = load (it, tape, KARST_MACHINE_48K);
  KarstMachineState *state = karst_machine_get_state (machine);

  g_free (run_to_level (machine, 2));
  assert_way_to_level (machine, 3, "Start the tape|");

  /* Space makes the ROM give up, which must not end the game. */
  g_assert_true (karst_switches_parse ("SPACE", &state->switches, NULL));
  karst_machine_run_frame (machine);
  state->switches = 0;
  state->deck = (KarstDeck){ 0 };
  assert_way_to_level (machine, 3, "Start the tape|Searching|Loading|play");
}

static void
test_damaged_bank (Fixture *it, gconstpointer data)
{
  g_autoptr (GByteArray) tape = start_tape (it);
  g_autoptr (GBytes) sound = g_bytes_new (tape->data, tape->len);

  tape->data[tape->len - 50] ^= 0x01;
  append (tape, sound);

  g_autoptr (KarstMachine) machine = load (it, tape, KARST_MACHINE_128K);

  assert_way_to_level (machine, 2, "Tape error: rewind the tape|Searching|Loading|play");
}

static void
test_dying (Fixture *it, gconstpointer data)
{
  static const uint8_t give_up[2 * (DEATH_TICKS + SPAWN_TICKS)] = { KEY_GIVEUP };

  karst_script_free (it->demo);
  it->demo = big_game_script (it->project, 0, 1);
  g_byte_array_append (it->demo->keys, give_up, sizeof give_up);

  g_autoptr (GByteArray) tape = start_tape (it);

  append_level (tape, it->project, 2);

  g_autoptr (KarstMachine) machine = load (it, tape, KARST_MACHINE_48K);

  g_free (run_to_level (machine, 2));
  assert_way_to_level (machine, 3, "");

  const Game game = karst_builtin_get_game (karst_machine_get_state (machine));

  g_assert_cmpint (game.lives, ==, karst_rules_classic ().lives - 1);
  g_assert_cmpint (game.hold, ==, HOLD_NONE);
}

static void
hold (KarstMachine *machine, const char *key, int frames)
{
  g_assert_true (karst_switches_parse (key, &karst_machine_get_state (machine)->switches, NULL));
  while (frames-- > 0)
    karst_machine_run_frame (machine);
}

static void
test_second_game (Fixture *it, gconstpointer data)
{
  g_autoptr (GByteArray) tape = start_tape (it);

  append_level (tape, it->project, 2);

  g_autoptr (KarstMachine) machine = load (it, tape, KARST_MACHINE_48K);
  KarstMachineState *state = karst_machine_get_state (machine);

  g_free (run_to_level (machine, 2));

  Game game = karst_builtin_get_game (state);

  game.mode = MODE_OVER;
  karst_builtin_set_game (state, &game);
  hold (machine, "1", PATIENCE);
  hold (machine, "SPACE", 20);
  hold (machine, "A", 0);
  assert_way_to_level (machine, 2, "Rewind the tape|");
}

static void
assert_map (KarstMachine *machine, const KarstLevel *level)
{
  g_assert_cmpmem (&karst_machine_get_state (machine)->memory[ENGINE_CAVE], sizeof level->map,
                   level->map, sizeof level->map);
}

static void
scatter_rows (KarstLevel *level, int n_rows, GRand *random)
{
  for (int row = 0; row < n_rows; row++)
    for (int column = SCREEN_COLUMNS; column < KARST_COLUMNS; column++)
      level->map[row][column] = g_rand_int_range (random, 0, INT8_MAX);
}

/* The last level is then on the tape for a 128K too. */
static void
test_full_banks (Fixture *it, gconstpointer data)
{
  const int last = it->project->n_levels - 1;
  g_autoptr (GRand) random = g_rand_new_with_seed (128);
  g_autoptr (GByteArray) tape = g_byte_array_new ();

  for (int i = 0; i <= last; i++)
    scatter_rows (&it->project->levels[i], 10, random);

  const KarstRoom room = karst_budget_measure (it->project).machines[KARST_MODEL_128K];
  const KarstExportOptions options = { .demo = it->demo, .level = last };
  g_autoptr (GBytes) file = export(it->project, "a.tap", &options);

  g_assert_cmpint (room.fit, ==, KARST_FIT_BY_LEVEL);
  g_assert_cmpint (room.n_loads, <, 8);
  append (tape, file);

  g_autoptr (KarstMachine) machine = load (it, tape, KARST_MACHINE_128K);
  g_autoptr (KarstMachine) in_karst =
      karst_builtin_boot (it->project, &(KarstStart){ .level = last }, NULL);

  karst_machine_run_until (machine, ENGINE_LEVEL_LOAD, 2 * PATIENCE);
  assert_way_to_level (machine, last + 1, "Start the tape|Searching|Loading|play");
  assert_map (machine, &it->project->levels[last]);
  assert_map (in_karst, &it->project->levels[last]);
}

/* Decor takes the room that the first level would have. */
static void
test_nothing_resident (Fixture *it, gconstpointer data)
{
  KarstProject *project = it->project;
  g_autoptr (GByteArray) tape = g_byte_array_new ();

  project->art.n_decor_types = KARST_MAX_DECOR_TYPES;
  for (int type = 0;
       karst_budget_measure (project).machines[KARST_MODEL_48K].n_loads < project->n_levels; type++)
    {
      g_assert_cmpint (type, <, KARST_MAX_DECOR_TYPES);
      project->art.decor_types[type].n_frames = KARST_MAX_FRAMES;
      project->levels[type].n_decor = 1;
      project->levels[type].decor[0].type = type;
    }

  g_autoptr (GBytes) file = export(project, "a.tap", &(KarstExportOptions){ 0 });

  append (tape, file);

  g_autoptr (KarstMachine) machine = load (it, tape, KARST_MACHINE_48K);

  hold (machine, "1", 200);
  g_assert_true (
      karst_switches_parse ("SPACE", &karst_machine_get_state (machine)->switches, NULL));
  g_assert_true (karst_machine_run_until (machine, ENGINE_LEVEL_LOAD, PATIENCE));
  hold (machine, "1", 0);
  assert_way_to_level (machine, 1, "Start the tape|Searching|Loading|play");
  assert_map (machine, &project->levels[0]);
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
  add ("/loading/fuse/48", &(FuseRun){ .file = "a.tap", .machine = "48" }, test_in_fuse);
  add ("/loading/fuse/128", &(FuseRun){ .file = "a.tap", .machine = "128" }, test_in_fuse);
  add ("/loading/fuse/plus2", &(FuseRun){ .file = "a.tzx", .machine = "plus2" }, test_in_fuse);
  add ("/loading/fuse/plus2a", &(FuseRun){ .file = "a.tap", .machine = "plus2a" }, test_in_fuse);
  add ("/loading/fuse/snapshot", &(FuseRun){ .file = "a.szx", .machine = "128" }, test_in_fuse);
  add ("/loading/fuse/48-from-pulses", &(FuseRun){ .file = "a.tzx", .from_pulses = TRUE },
       test_in_fuse);
  add ("/loading/fuse/128-has-no-need-of-the-levels", NULL, test_picture_in_fuse);
  add ("/loading/fuse/bad-blocks-are-passed-over", NULL, test_bad_tape_in_fuse);
  add ("/loading/bad-blocks-get-their-prompts", NULL, test_prompts);
  add ("/loading/a-rewound-tape-is-searched", NULL, test_rewind);
  add ("/loading/a-damaged-bank-is-loaded-again", NULL, test_damaged_bank);
  add ("/loading/dying-needs-no-load", NULL, test_dying);
  add ("/loading/a-second-game-asks-for-a-rewind", NULL, test_second_game);
  add ("/loading/what-the-banks-cannot-hold-stays-on-tape", NULL, test_full_banks);
  add ("/loading/even-the-first-level-can-be-on-tape", NULL, test_nothing_resident);
  return g_test_run ();
}
