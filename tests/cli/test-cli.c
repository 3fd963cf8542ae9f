/* SPDX-License-Identifier: GPL-2.0-or-later */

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
  g_assert_cmpstr (scratch->out, ==, "[81,1,90,1,16,85,95,5,0,0,\"ship\",false,true]\n");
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/play-prints-each-tick-on-both-cores", test_play);
  g_test_add_func ("/cli/check-proves-and-refutes", test_check);
  g_test_add_func ("/cli/profile-and-usage", test_profile);
  return g_test_run ();
}
