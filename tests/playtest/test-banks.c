/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An engine that keeps its levels and variables in banks, with a profile that says so. */

#include "formats/project/file.h"
#include "playtest/condition.h"
#include "support/fuse.h"
#include "support/spectrum.h"

#define BLOCK_SIZE 64

/* It loads the next two blocks into banks 1 and 3 at $C000. Each tick then copies their first cells
 * to the screen, counts at 4:$C100, and calls a RET at $C200 in bank 6 and then in bank 4. */
/* clang-format off */
static const char engine[] =
    " org $8000\n"
    ASM_PAGE (17)
    " call load\n"
    ASM_PAGE (19)
    " call load\n di\n"
    ASM_PAGE (22)
    " ld a,$C9\n ld ($C200),a\n"
    ASM_PAGE (20)
    " ld a,$C9\n ld ($C200),a\n"
    "again:"
    ASM_PAGE (22)
    " call $C200\n"
    ASM_PAGE (20)
    " call $C200\n ld hl,$C100\n inc (hl)\n"
    ASM_PAGE (17)
    " ld a,($C000)\n ld ($4000),a\n"
    ASM_PAGE (19)
    " ld a,($C000)\n ld ($4001),a\n jr again\n"
    "load: xor a\n ld de,17\n ld ix,$9000\n scf\n call $556\n ld a,$FF\n ld de,64\n"
    " ld ix,$C000\n scf\n jp $556\n";
/* clang-format on */

/* Level 2 has a piece of decor, found through a pointer in its own bank. */
static const char profile_json[] =
    "{ 'format': 1, 'name': 'Banked', 'levels': 2, 'machine': 128,"
    "  'symbols': { 'maps': '1:$C000', 'count': '4:$C100' },"
    "  'blocks': [{ 'number': 6, 'address': 'maps' }, { 'number': 8, 'address': '3:$C000' }],"
    "  'signatures': [{ 'address': 'maps+63', 'bytes': '11' }],"
    "  'tick': '4:$C200', 'keys': {},"
    "  'watches': [{ 'id': 'count', 'address': 'count' }],"
    "  'data': { 'map': { 'address': 'maps', 'columns': 8, 'rows': 2, 'level_step': 16384 },"
    "    'decor': { 'address': '3:$C020', 'counts': '3:$C010', 'pointers': '3:$C012',"
    "               'size': 2, 'slots': 4, 'column': 0, 'row': 1 } } }";

static Scratch *
new_game (void)
{
  Scratch *scratch = scratch_new ();
  g_autoptr (GBytes) code = fuse_assemble (scratch, engine);
  g_autoptr (GByteArray) tap = g_byte_array_new ();
  g_autofree char *json = g_strdelimit (g_strdup (profile_json), "'", '"');
  const uint8_t first[BLOCK_SIZE] = { 1, [63] = 0x11 };
  const uint8_t second[BLOCK_SIZE] = { 2, [0x10] = 0, 1, 0x20, 0xC0, 0x20, 0xC0, [0x20] = 7, 9 };

  tap_add_basic (tap, BASIC_CLEAR (32767) BASIC_LOAD_CODE BASIC_CALL (32768));
  tap_add_code (tap, 0x8000, g_bytes_get_data (code, NULL), g_bytes_get_size (code));
  tap_add_code (tap, 0xC000, first, sizeof first);
  tap_add_code (tap, 0xC000, second, sizeof second);
  scratch_write (scratch, "game.tap", tap->data, tap->len);
  scratch_write (scratch, "game.json", json, -1);
  scratch_shell (scratch, 0,
                 "karst-cli new a.karst; karst-cli import a.karst game.tap --profile game.json");
  return scratch;
}

static void
test_import_and_patch (void)
{
  g_autoptr (Scratch) scratch = new_game ();
  g_autoptr (KarstProject) project = karst_project_load (scratch_path (scratch, "a.karst"), NULL);

  g_assert_cmpint (project->levels[0].map[0][0], ==, 1);
  g_assert_cmpint (project->levels[1].map[0][0], ==, 2);
  g_assert_cmpint (project->levels[1].n_decor, ==, 1);
  g_assert_cmpint (project->levels[1].decor[0].column, ==, 7);

  project->levels[0].map[0][0] = 'A';
  project->levels[1].map[0][0] = 'B';
  project->levels[0].decor[project->levels[0].n_decor++] = project->levels[1].decor[0];
  g_assert_true (karst_project_save (project, scratch_path (scratch, "a.karst"), NULL));
  scratch_shell (scratch, 0, "karst-cli export a.karst -o new.tap");

  /* Bank 3 is paged in as the second cell is drawn. */
  FuseRun run = { .file = "new.tap",
                  .breakpoint = "write 0x4001 if z80:pc>0x8000",
                  .first = 0xC000,
                  .count = BLOCK_SIZE,
                  .machine = "128" };
  const uint8_t expected[BLOCK_SIZE] = { 'B',  [0x10] = 1, 1, 0x20, 0xC0, 0x22,
                                         0xC0, [0x20] = 7, 9, 7,    9 };
  g_autoptr (GBytes) bank = fuse_run (scratch, &run, NULL);

  g_assert_cmpmem (g_bytes_get_data (bank, NULL), BLOCK_SIZE, expected, BLOCK_SIZE);
}

static void
test_play (void)
{
  g_autoptr (Scratch) scratch = new_game ();
  g_autoptr (KarstProject) project = karst_project_load (scratch_path (scratch, "a.karst"), NULL);
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
  const KarstProfile *profile = karst_session_get_profile (session);
  const KarstMachineState *state = karst_session_get_state (session);
  KarstCondition condition;

  /* Were $C200 in bank 6 a tick too, this would take twice as long. */
  g_assert_true (karst_condition_parse (&condition, profile, "4:$C100 = 5", NULL));
  while (!karst_condition_update (&condition, session) && karst_session_get_position (session) < 99)
    karst_session_step (session, 0);
  g_assert_cmpint (karst_session_get_position (session), ==, 5);
  g_assert_cmpmem (karst_machine_screen (state), 2, "\1\2", 2);

  project->levels[1].map[0][0] = 9;
  karst_session_edit (session, project);
  karst_session_poke (session, karst_profile_find_watch (profile, "count"), 40);
  karst_session_step (session, 0);
  g_assert_cmpmem (karst_machine_screen (state), 2, "\1\x09", 2);
  g_assert_cmpint (karst_profile_read (profile, "count", state, -1), ==, 41);

  karst_session_seek (session, 2);
  karst_session_step (session, 0);
  g_assert_cmpmem (karst_machine_screen (state), 2, "\1\x09", 2);
  g_assert_cmpint (karst_profile_read (profile, "count", state, -1), ==, 3);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "del(.machine)", "a 48K has no bank 1; give the profile “machine”: 128" },
    { ".machine = 64", "the machine is 48 or 128, not “64”" },
    { ".tick = \"8:$C000\"", "there is no bank “8”" },
    { ".tick = \"3:$8000\"", "$8000 is not in bank 3" },
    { ".tick = \"count+$4000\"", "is not a whole number from 0 to 16127" },
    { ".data.map.address = \"7:$C000\"", "from 7:$C000 are not all between $4000 and 7:$FFFF" },
    { ".blocks[0].number = 9", "the tape has no block 9" },
    { ".blocks[0].address = \"4:$C000\"", "the signature at 1:$C03F does not match" },
  };
  g_autoptr (Scratch) scratch = new_game ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "jq '%s' game.json >bad.json; karst-cli import a.karst game.tap --profile bad.json",
          cases[i][0]);

      scratch_shell (scratch, 1, script);
      assert_contains (scratch->err, cases[i][1]);
    }
  scratch_shell (scratch, 1, "karst-cli play a.karst --ticks 1 --machine 48");
  assert_contains (scratch->err, "did not reach 4:$C200, and tried to page memory");
}

static void
test_addresses (void)
{
  static const char *const cases[][2] = {
    { "3:$C000", "3:$C000" }, { " 7 : 0xFFFE + 1", "7:$FFFF" }, { "0:49152", "$C000" },
    { "5:$C001", "$4001" },   { "5:$4001", "$4001" },           { "2:$8000", "$8000" },
  };
  g_autoptr (KarstProfile) profile = karst_profile_new ("");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KarstWatch watch;

      g_assert_true (karst_profile_parse_watch (profile, cases[i][0], &watch, NULL));

      g_autofree char *printed = karst_location_print (watch.address);

      g_assert_cmpstr (printed, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/banks/levels-are-read-and-patched-in-their-banks", test_import_and_patch);
  g_test_add_func ("/banks/ticks-watches-edits-and-rewinds", test_play);
  g_test_add_func ("/banks/faults-in-a-profile-are-named", test_refusals);
  g_test_add_func ("/banks/addresses-name-a-bank", test_addresses);
  return g_test_run ();
}
