/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "playtest/session.h"
#include "support/fixture.h"
#include "support/tiny.h"

#define ABSENT (-2)

static KarstLocation
find (GBytes *file, const char *name)
{
  g_autoptr (GArray) symbols = karst_symbol_file_parse (file, NULL);

  for (guint i = 0; symbols != NULL && i < symbols->len; i++)
    if (g_str_equal (g_array_index (symbols, KarstSymbol, i).name, name))
      return g_array_index (symbols, KarstSymbol, i).location;
  return ABSENT;
}

static void
test_forms (void)
{
  const struct
  {
    const char *text, *name;
    KarstLocation location;
  } cases[] = {
    { "a.loop: EQU 0x0000A010\r\n", "a.loop", 0xA010 },
    { "minus: EQU 0xFFFFFFFF\n", "minus", ABSENT },
    { "_maps    = $9F00 ; addr, public, , game, data, game.c:20\n", "_maps", 0x9F00 },
    { "_far = $03C010 ; addr, public, , , ,\n", "_far", karst_location (3, 0xC010) },
    { "00000000\tEQU 08002H\n", "00000000", ABSENT },
    { "DEF _maps 0x90", "_maps", ABSENT },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) file = g_bytes_new_static (cases[i].text, strlen (cases[i].text));

      g_assert_cmpint (find (file, cases[i].name), ==, cases[i].location);
    }
}

static void
test_sdcc (void)
{
  static const char *const names[] = { "a.noi", "a.map" };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0,
                 "echo 'char first[5], second; void main (void) {}' >a.c\n"
                 "sdcc -mz80 --no-std-crt0 --code-loc 0x8000 --data-loc 0x9000 a.c");
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) file = scratch_read (scratch, names[i]);

      g_assert_cmphex (find (file, "_main"), ==, 0x8000);
      g_assert_cmphex (find (file, "_second"), ==, 0x9005);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "rm tiny.sym", "tiny.sym" },
    { ": >tiny.sym", "tiny.sym: this has no symbols" },
    { "truncate -s -3 tiny.sym", "half written" },
    { "sed -i /maps/d tiny.sym", "there is no symbol “maps”" },
    { "echo 'maps EQU 0B000H' >>tiny.sym", "several addresses for “maps”" },
    { "cp patched.tap tiny.tap", "the signature at $8202 does not match" },
    { "truncate -s 900 tiny.tap", "tiny.tap" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  tiny_make (scratch);
  tiny_move (scratch);
  scratch_shell (scratch, 0, "mkdir good; cp tiny.sym tiny.tap good");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("cp good/* .; %s; karst-cli export tiny.karst -o out.tap", cases[i][0]);

      scratch_shell (scratch, 1, script);
      assert_contains (scratch->err, cases[i][1]);
    }
  scratch_shell (scratch, 0, "test ! -e out.tap");
  scratch_shell (scratch, 1,
                 "cp good/* .; mv tiny.sym tiny.map; sed -i s/tiny.sym/tiny.map/ tiny.json\n"
                 "karst-cli export tiny.karst -o tiny.map");
  assert_contains (scratch->err, "would overwrite");
}

/* By Zilog's timings: 7 + 11 + 4 + 10 + 12 from "tick" on, and 7 + 7 + 33 + 13 + 4 + 7 + 4 + 4 + 7
 * from "draw". */
static void
test_counts (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  tiny_make (scratch);
  tiny_move (scratch);
  scratch_shell (scratch, 0,
                 "karst-cli play tiny.karst --ticks 2 --by-symbol | tail -n 1 | jq -c "
                 "'[.by_symbol.tick, .by_symbol.draw, .by_symbol.ROM > 0, "
                 "(.by_symbol | add) == .tstates]'");
  g_assert_cmpstr (scratch->out, ==, "[44,86,true,true]\n");
}

static uint32_t
add_up_latest (const KarstSession *session)
{
  g_autoptr (GArray) expenses = karst_profiler_list (karst_session_get_profiler (session));
  uint32_t sum = 0;

  for (guint i = 0; i < expenses->len; i++)
    {
      const KarstExpense *expense = &g_array_index (expenses, KarstExpense, i);

      g_assert_false (g_str_has_prefix (expense->name, "$"));
      sum += expense->latest;
    }
  return sum;
}

static void
test_built_in (void)
{
  enum
  {
    N_TICKS = 55
  };
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) plain =
      karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
  g_autoptr (KarstSession) counted =
      karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
  const KarstSwitches right =
      karst_profile_switches (karst_target_get_profile (target), KARST_KEY_RIGHT);

  karst_session_set_profiling (counted, true);
  for (int tick = 1; tick <= N_TICKS; tick++)
    {
      karst_session_step (plain, right);
      karst_session_step (counted, right);
      g_assert_cmpuint (add_up_latest (counted), ==, karst_session_get_tick (plain, tick)->tstates);
    }
  for (int tick = 49; tick <= 51; tick++)
    {
      karst_session_seek (counted, tick);
      g_assert_cmpuint (add_up_latest (counted), ==, karst_session_get_tick (plain, tick)->tstates);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symbols/are-read-in-each-form", test_forms);
  g_test_add_func ("/symbols/are-read-from-sdcc", test_sdcc);
  g_test_add_func ("/symbols/a-broken-build-is-never-patched", test_refusals);
  g_test_add_func ("/symbols/take-the-t-states-of-their-instructions", test_counts);
  g_test_add_func ("/symbols/of-the-built-in-engine-account-for-every-tick", test_built_in);
  return g_test_run ();
}
