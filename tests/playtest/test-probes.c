/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/stock-enemies.h"
#include "playtest/probes.h"
#include "support/caves.h"

static KarstSession *
start_at (const KarstProject *project, uint8_t scroll, uint8_t altitude)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  const KarstStart start = { .placed = true, .scroll = scroll, .altitude = altitude };

  return karst_session_new (target, project, &start, NULL, NULL);
}

static void
press (KarstSession *session, uint8_t keys)
{
  karst_session_step (session, karst_profile_switches (karst_session_get_profile (session), keys));
}

static void
assert_probes (const KarstSession *session, BoxKind kind, const char *wanted)
{
  g_autoptr (GArray) probes = karst_probes_find (session);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < probes->len; i++)
    {
      const KarstProbe *probe = &g_array_index (probes, KarstProbe, i);

      if (probe->kind == kind)
        g_string_append_printf (text, "%dx%d at %d,%d; ", probe->width, probe->height, probe->x,
                                probe->y);
    }
  g_assert_cmpstr (text->str, ==, wanted);
}

/* The ship is always in the screen's column 15; here it is astride the seam, and two rows. */
static void
test_ship (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstSession) session = start_at (project, 240, 43);

  assert_probes (session, BOX_BODY, "16x8 at 120,43; ");
  assert_probes (session, BOX_FEELER, "16x8 at 120,56; 16x8 at 120,32; 8x16 at 136,40; ");
  assert_probes (session, BOX_HAZARD, "");
  press (session, KEY_LEFT);
  assert_probes (session, BOX_FEELER, "16x8 at 120,56; 16x8 at 120,32; 8x16 at 112,40; ");
}

static void
test_pilot (void)
{
  g_autoptr (KarstProject) project = caves_new ();

  caves_fill (&project->levels[0], 15, 6, 2, 1, PAD);

  g_autoptr (KarstSession) session = start_at (project, 0, 40);

  press (session, KEY_DOWN);
  assert_probes (session, BOX_BODY, "16x16 at 120,32; ");
  assert_probes (session, BOX_FEELER, "16x8 at 120,48; ");
  assert_probes (session, BOX_REACH, "");
}

static void
test_enemy (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 4, .altitude = 77 };

  g_autoptr (KarstSession) session = start_at (project, 240, 0);

  assert_probes (session, BOX_HAZARD, "8x8 at 160,77; ");
}

static void
test_things (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  level->enemies[level->n_enemies++] =
      (KarstEnemy){ .column = 4, .altitude = 77, .type = KARST_STOCK_GUARDIAN };
  caves_fill (level, 254, 9, 3, 1, SPIKES);
  level->switches[level->n_switches++] = (KarstSwitch){ 250, 3, 1 };
  level->doors[level->n_doors++] = (KarstDoor){ 8, 2, 2, 5, .channel = 1 };

  g_autoptr (KarstSession) session = start_at (project, 240, 0);

  assert_probes (session, BOX_HAZARD, "16x16 at 160,77; 24x8 at 112,72; ");
  assert_probes (session, BOX_THING, "8x8 at 80,24; 16x40 at 192,16; ");
}

static bool
is_in_reach (const GArray *probes, int x, int y)
{
  for (guint i = 0; i < probes->len; i++)
    {
      const KarstProbe *probe = &g_array_index (probes, KarstProbe, i);

      if (probe->kind == BOX_REACH)
        return x >= probe->x && x < probe->x + probe->width && y >= probe->y
               && y < probe->y + probe->height;
    }
  return false;
}

static void
test_reach (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstSession) session = start_at (project, 0, 43);
  g_autoptr (GArray) probes = karst_probes_find (session);
  KarstNative native;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_SCREEN_COLUMNS; column++)
      {
        project->levels[0].n_workers = 0;
        caves_add_worker (&project->levels[0], column, row);
        karst_native_start (&native, project, 0, 0, 43);
        karst_native_tick (&native, 0);
        g_assert_cmpint (is_in_reach (probes, column * CELL_SIZE, row * CELL_SIZE), ==,
                         native.game.rescued);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/probes/the-ship-feels-ahead-above-and-below", test_ship);
  g_test_add_func ("/probes/the-pilot-feels-the-floor", test_pilot);
  g_test_add_func ("/probes/an-enemy-is-a-hazard", test_enemy);
  g_test_add_func ("/probes/reach-is-where-the-game-rescues", test_reach);
  g_test_add_func ("/probes/big-enemies-hazards-and-things", test_things);
  return g_test_run ();
}
