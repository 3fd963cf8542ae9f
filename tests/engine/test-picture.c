/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the engine shows, as the television would. */

#include "model/script.h"
#include "render/level.h"
#include "render/screen.h"
#include "support/caves.h"
#include "support/fixture.h"
#include "support/viewer.h"
#include "target/budget.h"
#include "target/builtin.h"

#define FIRST_TEXTURE 0x10
#define N_TEXTURES    24

static void
fill_with_noise (void *bytes, size_t size, GRand *random)
{
  for (size_t i = 0; i < size; i++)
    ((uint8_t *) bytes)[i] = g_rand_int (random);
}

/* Harmless tiles, some animated, and colours of which some follow the level. */
static void
randomise_art (KarstArt *art, GRand *random)
{
  KarstTileSet *set = &art->tile_sets[0];

  caves_colour_tiles (art, random);
  caves_colour_pieces (art, random);
  fill_with_noise (set->tiles, sizeof set->tiles, random);
  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      KarstTileAnimation *animation = &set->animations[tile];

      if (g_rand_int_range (random, 0, 4) == 0)
        set->colours[tile] = KARST_FOLLOWS_LEVEL;
      fill_with_noise (animation->frames, sizeof animation->frames, random);
      animation->n_frames = tile % 3 == 1 ? g_rand_int_range (random, 0, KARST_MAX_TILE_FRAMES) : 0;
    }
  memset (&set->behaviours[FIRST_TEXTURE], KARST_BEHAVIOUR_BACKDROP, N_TEXTURES);
  for (int piece = 0; piece < 2; piece++)
    fill_with_noise (&set->pieces[piece], sizeof *set->pieces, random);
  set->piece_colours[1].at[0][1] = KARST_FOLLOWS_LEVEL;

  art->decor_types[0].cells = (KarstCellColours){ 0 };
  art->decor_types[1].cells.at[1][0] = KARST_FOLLOWS_LEVEL;
  art->decor_types[1].n_frames = g_rand_int_range (random, 1, KARST_MAX_FRAMES + 1);
  fill_with_noise (art->decor_types[1].frames, sizeof art->decor_types[1].frames, random);
}

/* The engine leaves out the hindmost of more sprites than it can list, and the reference does not.
 */
static void
thin_out (KarstLevel *level)
{
  level->n_enemies = MIN (level->n_enemies, 6);
  level->n_pickups = MIN (level->n_pickups, 6);
  level->n_doors = MIN (level->n_doors, 6);
  level->n_switches = MIN (level->n_switches, 3);
  level->n_signs = MIN (level->n_signs, 1);
  level->n_stations = MIN (level->n_stations, 2);
  level->n_checkpoints = MIN (level->n_checkpoints, 2);
}

static void
randomise_once (KarstProject *project, GRand *random)
{
  randomise_art (&project->art, random);
  caves_randomise (project, random);
  for (KarstLevel *level = project->levels; level < project->levels + project->n_levels; level++)
    {
      const int sparseness = g_rand_int_range (random, 3, 30);

      thin_out (level);
      level->colour = g_rand_int_range (random, 0, KARST_MAX_ATTRIBUTE + 1);
      for (int row = 0; row < KARST_ROWS; row++)
        for (int column = 0; column < KARST_COLUMNS; column++)
          if (level->map[row][column] == AIR && g_rand_int_range (random, 0, sparseness) == 0)
            level->map[row][column] = FIRST_TEXTURE + g_rand_int_range (random, 0, N_TEXTURES);
      for (int cell = 0; cell < 24; cell++)
        level->overlay[cell / 6][(uint8_t) (20 + 2 * (cell % 6)) / 2] =
            KARST_OVERLAY_PIECE
            | (g_rand_int (random) & (KARST_OVERLAY_FLIP_X | KARST_OVERLAY_FLIP_Y | 1));
    }
}

static void
randomise (KarstProject *project, GRand *random)
{
  do
    randomise_once (project, random);
  while (!karst_budget_check (project, NULL));
}

/* A tick with little time to spare may be caught by the beam, and so may the one after it. */
#define COMFORTABLE_TSTATES 115000

typedef struct
{
  int comfortable;
  int events;
  int modes; /* a bit for each */
} Coverage;

static void
play_at_random (const KarstProject *project, KarstMachineChoice machine, GRand *random,
                Coverage *coverage)
{
  g_autoptr (Viewer) viewer = viewer_new (project, &(KarstStart){ .machine = machine }, true);
  int calm_ticks = 0;
  uint8_t keys = 0;

  for (int i = 0; i < 150; i++)
    {
      if (g_rand_int_range (random, 0, 6) == 0)
        keys = g_rand_int (random) & ~KEY_GIVEUP;

      const Tick tick = viewer_tick (viewer, keys);

      if (tick.after.mode >= MODE_WON)
        return;
      g_assert_true (tick.is_right);
      calm_ticks = tick.work < COMFORTABLE_TSTATES ? calm_ticks + 1 : 0;
      if (calm_ticks > 2)
        g_assert_cmpint (tick.torn_frames, ==, 0);
      coverage->comfortable += calm_ticks > 2;
      coverage->events |= tick.after.events;
      coverage->modes |= 1 << tick.after.mode;
    }
}

static void
test_random_levels (void)
{
  const int events = EVENT_LASER | EVENT_KILL | EVENT_RESCUE | EVENT_NEW_LIFE | EVENT_DISSOLVE;
  const int modes = 1 << MODE_SHIP | 1 << MODE_FOOT | 1 << MODE_COURT | 1 << MODE_DYING;
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (18);
  Coverage coverage = { 0 };

  for (int round = 0; round < (g_test_thorough () ? 400 : 24); round++)
    {
      randomise (project, random);
      play_at_random (project, round % 2 ? KARST_MACHINE_128K : KARST_MACHINE_48K, random,
                      &coverage);
    }
  g_assert_cmpint (coverage.comfortable, >, 200);
  g_assert_cmphex (coverage.events & events, ==, events);
  g_assert_cmphex (coverage.modes & modes, ==, modes);
}

/* These have what random keys seldom reach: ladders, broken tiles, and the next level's slide-in.
 */
static void
test_replays (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  int frames = 0, torn_frames = 0;

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) script =
          karst_script_parse (project->levels[index].replays[0].script, NULL);
      g_autoptr (Viewer) viewer = viewer_new (project, &(KarstStart){ .level = index }, true);

      for (guint i = 0; i < script->keys->len + SLIDE_IN_TICKS + SPAWN_TICKS; i++)
        {
          const Tick tick = viewer_tick (viewer, i < script->keys->len ? script->keys->data[i] : 0);

          g_assert_true (tick.is_right || tick.after.mode >= MODE_WON);
          frames += tick_is_a_break (&tick) ? 0 : tick.frames;
          torn_frames += tick_is_a_break (&tick) ? 0 : tick.torn_frames;
        }
    }
  g_assert_cmpint (torn_frames, <=, frames / 100);
}

/* The cover is everywhere but over the start, and each of its cells differs from the tile behind.
 */
static void
test_dissolve_keeps_time (void)
{
  const int most_frames = 2 * DISSOLVE_TICKS + 2;
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];
  int frames = 0;

  memset (&project->art.tile_sets[0].pieces[0], 0x55, sizeof (KarstBitmap));
  level->overlay_on = true;
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
      level->overlay[row][column] = KARST_OVERLAY_PIECE;
  level->overlay[0][KARST_START_COLUMN / 2] = KARST_OVERLAY_BLANK;

  g_autoptr (Viewer) viewer = viewer_new (project, &(KarstStart){ 0 }, true);

  for (int i = 0; i < 2 * DISSOLVE_TICKS; i++)
    {
      const Tick tick = viewer_tick (viewer, KEY_RIGHT);

      g_assert_true (tick.is_right);
      frames += tick.before.hold == HOLD_DISSOLVE ? tick.frames : 0;
    }
  g_assert_cmpint (frames, >=, 2 * DISSOLVE_TICKS);
  g_assert_cmpint (frames, <=, most_frames);
}

/* The canvas has the ship at its start and behind the overlay, as when its pilot is far away. */
static void
assert_canvas_is_reference (const KarstProject *project, uint8_t scroll, bool covered, int frame)
{
  const KarstLevelLook look = { KARST_OPAQUE, KARST_OPAQUE, covered ? KARST_OPAQUE : 0,
                                .frame = frame };
  g_autoptr (KarstPixels) canvas =
      karst_render_columns (project, &project->levels[0], &look, scroll, SCREEN_COLUMNS);
  g_autoptr (KarstMachine) machine = karst_builtin_boot (project, &(KarstStart){ 0 }, NULL);
  const Game game = karst_builtin_get_game (karst_machine_get_state (machine));
  Moment moment = moment_first (&game);
  Playfield playfield;

  moment.game.mode = MODE_FOOT;
  moment.game.pilot.x = (uint8_t) (scroll + 2 * SCREEN_COLUMNS) * CELL_SIZE;
  moment.game.scroll = scroll;
  moment.game.under_cover = !covered;
  moment.game.exit_open = false;
  memset (moment.game.doors, 0, sizeof moment.game.doors);
  moment.tile_frame = frame;
  moment.ticks = frame * KARST_TICKS_PER_TILE_FRAME;
  reference_draw (&playfield, project, &moment);
  for (int y = 0; y < PLAYFIELD_HEIGHT; y++)
    for (int x = 0; x < SCREEN_COLUMNS; x++)
      {
        KarstColour pixels[CELL_SIZE];

        karst_render_strip (pixels, playfield.strips[y][x].bits, playfield.strips[y][x].attribute);
        if (memcmp (pixels, karst_pixels_at (canvas, x * CELL_SIZE, y), sizeof pixels) != 0)
          g_error ("the canvas differs in column %d of line %d", (uint8_t) (scroll + x), y);
      }
}

static void
test_canvas (void)
{
  /* The canvas animates only tiles and decor; this many frames bring all else to its first. */
  const int still_frames = 4;
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (18);
  KarstLevel *level = &project->levels[0];

  for (int round = 0; round < 16; round++)
    {
      randomise (project, random);
      level->n_decor = MIN (level->n_decor, MAX_DECOR_SHOWN);
      level->start.on_foot = false;
      assert_canvas_is_reference (project, g_rand_int_range (random, -16, 16), round % 2,
                                  round * still_frames);
    }
}

/* Before the first tick it has no markers on it. */
static void
test_minimap (void)
{
  enum
  {
    TOP_LINE = 160,
    LINES_A_ROW = 2
  };
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstMachine) machine = karst_builtin_boot (project, &(KarstStart){ 0 }, NULL);
  const uint8_t *screen = karst_machine_screen (karst_machine_get_state (machine));
  const KarstLevel *level = &project->levels[0];

  for (int y = 0; y < KARST_ROWS * LINES_A_ROW; y++)
    for (int x = 0; x < KARST_COLUMNS; x++)
      g_assert_cmpint (screen[karst_screen_line_offset (TOP_LINE + y) + x / 8] >> (7 - x % 8) & 1,
                       ==,
                       karst_tile_set_is_solid (karst_art_tile_set (&project->art, level),
                                                level->map[y / LINES_A_ROW][x]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/beam-shows-the-reference-on-random-levels", test_random_levels);
  g_test_add_func ("/picture/beam-shows-the-reference-in-the-replays", test_replays);
  g_test_add_func ("/picture/a-screenful-dissolves-in-time", test_dissolve_keeps_time);
  g_test_add_func ("/picture/canvas-shows-the-reference", test_canvas);
  g_test_add_func ("/picture/minimap-shows-each-solid-cell", test_minimap);
  return g_test_run ();
}
