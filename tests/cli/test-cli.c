/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/fixture.h"
#include "support/scratch.h"

static void
test_play (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0,
                 "karst-cli new a.karst; printf 'start 10,16\\r\\n80 RIGHT # fly\\r\\n' >keys\n"
                 "karst-cli play a.karst --input keys --ticks 81 >z80\n"
                 "karst-cli play a.karst --input keys --ticks 81 --core native | diff - <(jq -c "
                 "'del(.tstates)' z80)\n"
                 "tail -1 z80 | jq -c '[.tick, .level, .scroll, .facing, .altitude, .fuel, "
                 ".shield, .lives, .score,"
                 " .rescued, .mode, .frozen, .tstates > 0]'");
  /* The run-up takes 3 of the 80 ticks. */
  g_assert_cmpstr (scratch->out, ==, "[81,1,87,1,16,86,95,5,0,0,\"ship\",false,true]\n");
}

static void
test_blank (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (
      scratch, 0,
      "karst-cli new a.karst --blank; karst-cli check a.karst --prove 10 | grep -qi proved\n"
      "jq -c '[.tile_sets[0].tiles[] | select(.pixels | test(\"[1-9A-F]\")) | .behaviour]' "
      "a.karst");
  g_assert_cmpstr (scratch->out, ==,
                   "[\"rock\",\"solid\",\"pad\",\"solid\",\"solid\",\"backdrop\",\"backdrop\"]\n");
  scratch_shell (scratch, 2, "karst-cli new b.karst --blank --example");
}

static void
test_check (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 1,
                 "karst-cli new a.karst; printf '1,1,1,1\\n1,1,1,1\\n1,1,1,1\\n' >plug.csv\n"
                 "karst-cli import a.karst plug.csv --level 2 --origin 14,13\n"
                 "karst-cli check a.karst --prove out --json |\n"
                 "  jq -c '.levels[] | [.level, .verdict, .problems[0].id, .problems[0].column]'");
  g_assert_cmpstr (scratch->out, ==,
                   "[1,\"proved\",null,null]\n[2,\"impossible\",\"exit-blocked\",15]\n");
  scratch_shell (scratch, 0,
                 "ls out; karst-cli play a.karst --input out/level-1.txt | tail -1 | jq .level");
  g_assert_cmpstr (scratch->out, ==, "level-1.txt\n2\n");
}

static void
test_profile (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (
      scratch, 0,
      "karst-cli profile | jq -e '.symbols[.tick] and any(.watches[]; .id == \"fuel\")'");
  scratch_shell (scratch, 2, "karst-cli profile extra");
  scratch_shell (scratch, 2, "karst-cli frobnicate");
}

static void
test_import_is_safe (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  fixture_save_game (scratch, "a.karst");
  scratch_shell (
      scratch, 0,
      "karst-cli export a.karst --level 1 -o old.tmx\n"
      "karst-cli export a.karst --level 1 --part map -o 1.png\n"
      "jq '.tile_sets[0].tiles[1].pixels = \"01 02 03 04 05 06 07 08\"' a.karst >b.karst\n"
      "karst-cli export b.karst --level 2 -o before.png\n"
      "karst-cli import b.karst old.tmx --level 6; karst-cli import b.karst 1.png --level 7\n"
      "karst-cli export b.karst --level 2 -o after.png; cmp before.png after.png\n"
      "karst-cli export b.karst --level 6 --part map -o 6.png; cmp 1.png 6.png\n"
      "karst-cli import b.karst old.tmx --part tiles");
  assert_contains (scratch->err, "Tiles whose own numbers are taken or too high: $01 → $");
  assert_contains (scratch->err, "Levels that change with those tiles: 1, ");

  scratch_shell (
      scratch, 0,
      "for n in 1 2 3; do karst-cli export a.karst --level $n --part map -o $n.tap; done\n"
      "cat 1.tap 2.tap 3.tap >all.tap; cp a.karst c.karst\n"
      "karst-cli import c.karst all.tap --level 3; cmp a.karst c.karst");
  scratch_shell (scratch, 2, "karst-cli import c.karst 1.tap --origin 10,2");
  scratch_shell (scratch, 2, "karst-cli import c.karst 1.tap --layer x");
  scratch_shell (scratch, 0, "cmp a.karst c.karst");
}

static void
test_outputs (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0,
                 "karst-cli new a.karst; karst-cli export a.karst -o a.tap; echo '1 none' | tee "
                 "keys >a-tiles.png");
  scratch_shell (scratch, 2, "karst-cli play a.karst --input keys --screenshot keys");
  scratch_shell (scratch, 1, "karst-cli run a.tap --frames 1 --keys keys --dump keys");
  scratch_shell (scratch, 1, "karst-cli export a.karst -o a.tmx");
  scratch_shell (scratch, 0, "cat keys a-tiles.png");
  g_assert_cmpstr (scratch->out, ==, "1 none\n1 none\n");
}

static void
test_damage (void)
{
  static const char *const cases[][2] = {
    { "printf 'ZXTape!\\x1a\\1\\x14\\x13\\0' >f; karst-cli run f --frames 1",
      "block 1 cannot be played" },
    { "printf 'PZXT\\2\\0\\0\\0\\1\\0DATA\\x09\\0\\0\\0\\x08\\0\\0\\0\\0\\0\\0\\0\\xaa' >f; "
      "karst-cli run f --frames 1",
      "cannot be played" },
    { "printf ZXST >f; truncate -s 200K f; karst-cli run f --frames 1", "limit of 192 KiB" },
    { "printf ZXTape >f; truncate -s 2M f; karst-cli run f --frames 1", "limit of 1024 KiB" },
    { "cat a.karst a.karst >f; karst-cli check f", "more after the end" },
    { "sed '3i \"title\": \"\",' a.karst >f; karst-cli check f", "line 4: “title” is given twice" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0, "karst-cli new a.karst");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      scratch_shell (scratch, 1, cases[i][0]);
      assert_contains (scratch->err, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/play-prints-each-tick-on-both-cores", test_play);
  g_test_add_func ("/cli/a-blank-project-has-just-enough-to-play", test_blank);
  g_test_add_func ("/cli/check-proves-and-refutes", test_check);
  g_test_add_func ("/cli/profile-and-usage", test_profile);
  g_test_add_func ("/cli/an-import-leaves-other-levels-alone", test_import_is_safe);
  g_test_add_func ("/cli/outputs-spare-other-files", test_outputs);
  g_test_add_func ("/cli/damage-is-named", test_damage);
  return g_test_run ();
}
