/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keys, doors and signs on the Z80: the panel, live edits and rewinding. */

#include "playtest/session.h"
#include "render/screen.h"
#include "support/caves.h"
#include "support/reading.h"
#include "target/builtin.h"

#define KEYS_ROW    17
#define RED_KEY_X   15
#define MINIMAP_ROW 20
#define DOOR_COLUMN 24
#define LAST_FREE   (DOOR_COLUMN - SHIP_COLUMNS)

static KarstSession *
start (const KarstProject *project)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);

  return karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
}

static Game
hold (KarstSession *session, uint8_t keys, int ticks)
{
  for (; ticks > 0; ticks--)
    karst_session_step (session,
                        karst_profile_switches (karst_session_get_profile (session), keys));
  return karst_builtin_get_game (karst_session_get_state (session));
}

static const uint8_t *
get_screen (const KarstSession *session)
{
  return karst_machine_screen (karst_session_get_state (session));
}

static uint8_t
colour_at (const KarstSession *session, int x, int row)
{
  return get_screen (session)[karst_screen_attribute_offset (row * CELL_SIZE) + x];
}

/* A red door to the right of the start, and its key to the left. */
static KarstProject *
new_puzzle (void)
{
  KarstProject *project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_fill (level, DOOR_COLUMN, 0, 1, 4, WALL);
  level->doors[level->n_doors++] = (KarstDoor){ DOOR_COLUMN, 0, 1, 4, .channel = 1 };
  level->pickups[level->n_pickups++] = (KarstPickup){ 12, 0, KARST_EFFECT_KEY, .channel = 1 };
  return project;
}

static void
test_key_on_panel (void)
{
  g_autoptr (KarstProject) project = new_puzzle ();
  g_autoptr (KarstSession) session = start (project);
  const KarstSprite *key = &project->art.sprites[KARST_SPRITE_KEY];

  hold (session, KEY_LEFT, 3);
  g_assert_cmphex (colour_at (session, RED_KEY_X, KEYS_ROW), ==, key->colour);
  for (int line = 0; line < CELL_SIZE; line++)
    g_assert_cmphex (
        get_screen (session)[karst_screen_line_offset (KEYS_ROW * CELL_SIZE + line) + RED_KEY_X],
        ==, key->frames[0].lines[line][0]);
}

static void
test_rewind (void)
{
  g_autoptr (KarstProject) project = new_puzzle ();
  g_autoptr (KarstSession) session = start (project);

  hold (session, 0, 60);
  hold (session, KEY_LEFT, 3);
  g_assert_cmpint (hold (session, KEY_RIGHT, 20).ship_column, ==, 32);
  karst_session_seek (session, 55);
  g_assert_cmpint (hold (session, KEY_RIGHT, 20).ship_column, ==, LAST_FREE);
}

static void
test_live_edits (void)
{
  g_autoptr (KarstProject) project = new_puzzle ();
  g_autoptr (KarstSession) session = start (project);
  KarstLevel *level = &project->levels[0];

  hold (session, KEY_LEFT, 3);
  level->map[9][9] = WALL;
  karst_session_edit (session, project);
  g_assert_cmpint (hold (session, 0, 1).n_open, ==, 1);
  g_assert_cmphex (hold (session, 0, 1).taken[0], ==, 1);

  level->doors[0].channel = 2;
  karst_session_edit (session, project);
  g_assert_cmpint (hold (session, KEY_RIGHT, 20).ship_column, ==, LAST_FREE);

  level->doors[0].inverted = true;
  project->rules.flying_speed = 2;
  karst_session_edit (session, project);
  g_assert_cmpint (hold (session, KEY_RIGHT, 20).ship_column, ==, LAST_FREE + 10);

  level->start.on_foot = true;
  karst_session_edit (session, project);
  g_assert_cmpint (hold (session, 0, 1).mode, ==, MODE_FOOT);
}

static void
assert_row (const KarstSession *session, const KarstProject *project, int row, const char *text)
{
  g_autofree char *found = reading_get_row (get_screen (session), &project->art.font, row);

  g_assert_cmpstr (found, ==, text);
}

/* The same flight without the sign shows what the minimap must come back to. */
static void
test_sign (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_fill (level, 60, 3, 100, 9, WALL);

  g_autoptr (KarstSession) plain = start (project);

  level->signs[level->n_signs++] =
      (KarstSign){ 20, 1, g_intern_string ("La llave está al fondo del pozo, ¡cuidado!") };

  g_autoptr (KarstSession) session = start (project);

  hold (session, KEY_RIGHT, 20);
  hold (session, 0, 50);
  assert_row (session, project, MINIMAP_ROW + 1, "La llave está al fondo");
  assert_row (session, project, MINIMAP_ROW + 2, "del pozo, ¡cuidado!");

  hold (session, 0, 70);
  hold (plain, KEY_RIGHT, 20);
  hold (plain, 0, 120);
  for (int y = MINIMAP_ROW * CELL_SIZE; y < KARST_SCREEN_HEIGHT; y++)
    for (int x = 0; x < SCREEN_COLUMNS; x++)
      {
        const int at = karst_screen_line_offset (y) + x;

        g_assert_cmphex (get_screen (session)[at], ==, get_screen (plain)[at]);
        g_assert_cmphex (colour_at (session, x, y / CELL_SIZE), ==,
                         colour_at (plain, x, y / CELL_SIZE));
      }
}

/* A cell of the minimap is 8 columns by 4 rows. */
static void
test_minimap (void)
{
  enum
  {
    ON_BLUE = 0x4F,
    ON_RED = 0x17,
    FLASHING_GREEN = 0xE0
  };
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  caves_add_worker (level, 26, 1);
  level->exit = (KarstEnd){ true, 200, 64, false };

  g_autoptr (KarstSession) session = start (project);

  hold (session, 0, 16);
  g_assert_cmphex (colour_at (session, 3, MINIMAP_ROW), ==, ON_BLUE);
  g_assert_cmphex (colour_at (session, 25, MINIMAP_ROW + 2), ==, ON_RED);
  hold (session, KEY_RIGHT, 50);
  g_assert_cmphex (colour_at (session, 3, MINIMAP_ROW), ==, level->colour);
  g_assert_cmphex (colour_at (session, 25, MINIMAP_ROW + 2), ==, FLASHING_GREEN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/panel/a-key-that-is-held-shows", test_key_on_panel);
  g_test_add_func ("/panel/a-sign-is-typed-and-the-minimap-comes-back", test_sign);
  g_test_add_func ("/panel/the-minimap-shows-workers-left-and-the-exit", test_minimap);
  g_test_add_func ("/doors/shut-again-when-the-game-is-rewound", test_rewind);
  g_test_add_func ("/doors/follow-live-edits", test_live_edits);
  return g_test_run ();
}
