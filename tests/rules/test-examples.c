/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The published worked examples for ladders, the ball and the dissolve, in their own geometry. */

#include <glib.h>

#include "rules/parts.h"

#define TOP    179
#define BOTTOM 201

static const Ladder ladder = { 176, TOP, BOTTOM - TOP };
static const Arena arena = { .columns = 32,
                             .rows = 32,
                             .left_wall = 8,
                             .right_wall = 242,
                             .roof = 8,
                             .hold_y = 212,
                             .floor = 240,
                             .racket_first = 8,
                             .racket_last = 248 };

/* Frame @f comes next. */
static void
place_pilot (int x, int y, bool on_ladder, int f)
{
  static const Cave open_air;

  cave = &open_air;
  game = (Game){ .pilot = { .x = x,
                            .y = y,
                            .stood_y = y,
                            .frame = (f + 3) % 4,
                            .ladder_y = on_ladder ? TOP : 0,
                            .ladder_tall = on_ladder ? ladder.tall : 0 } };
}

static void
test_ladder_table (void)
{
  static const struct
  {
    int x, y, on, f, keys;
    int to_x, to_y, to_on, pose;
  } rows[] = {
    { 174, 201, 0, 1, KEY_UP, 176, 200, 1, 7 },
    { 178, 201, 0, 2, KEY_UP, 176, 201, 1, 10 },
    { 173, 201, 0, 1, KEY_UP, 173, 201, 0, 0 },
    { 179, 201, 0, 1, KEY_UP, 179, 201, 0, 0 },
    { 176, 201, 0, 1, KEY_DOWN, 176, 201, 0, 0 },
    { 177, 179, 0, 1, KEY_DOWN, 176, 180, 1, 9 },
    { 176, 201, 0, 1, KEY_UP | KEY_FIRE | KEY_RIGHT, 176, 199, 0, 3 },
    { 176, 190, 1, 1, KEY_LEFT | KEY_FIRE, 176, 190, 1, 8 },
    { 176, 195, 1, 1, KEY_DOWN, 176, 196, 1, 6 },
    { 176, 179, 1, 1, KEY_UP, 176, 179, 1, 10 },
    { 176, 180, 1, 1, KEY_UP | KEY_RIGHT, 177, 179, 0, -1 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      place_pilot (rows[i].x, rows[i].y, rows[i].on, rows[i].f);
      game.keys = rows[i].keys;
      walk_frame (rows[i].y, &ladder, 1);
      g_assert_cmpint (game.pilot.x, ==, rows[i].to_x);
      g_assert_cmpint (game.pilot.y, ==, rows[i].to_y);
      g_assert_cmpint (game.pilot.ladder_tall != 0, ==, rows[i].to_on);
      g_assert_true (rows[i].pose < 0 || game.pilot.pose == rows[i].pose);
    }
}

static void
test_whole_climb (void)
{
  int f = 0;

  place_pilot (176, BOTTOM, false, 1);
  game.keys = KEY_UP;
  for (; game.pilot.y != TOP; f++)
    walk_frame (BOTTOM, &ladder, 1);
  g_assert_cmpint (f, ==, 43);
  g_assert_cmpint (game.pilot.ladder_tall, ==, 22);
}

static void
test_jump (void)
{
  static const int lengths[] = { 25, 26, 26, 25 };

  for (int f = 0; f < 4; f++)
    {
      int frames = 0, peak = BOTTOM;

      place_pilot (100, BOTTOM, false, f);
      game.keys = KEY_FIRE | KEY_RIGHT;
      for (; game.pilot.pose != POSE_LANDED; frames++)
        {
          g_assert_true (walk_frame (BOTTOM, NULL, 0));
          peak = MIN (peak, game.pilot.y);
        }
      g_assert_cmpint (frames, ==, 34);
      g_assert_cmpint (BOTTOM - peak, ==, 16);
      g_assert_cmpint (game.pilot.x - 100, ==, lengths[f]);
    }
}

static void
test_fall (void)
{
  for (int drop = 18; drop <= 19; drop++)
    {
      place_pilot (100, BOTTOM - drop, false, 1);
      for (int frame = 1; frame < 11; frame++)
        g_assert_true (walk_frame (BOTTOM, NULL, 0) && game.pilot.y < BOTTOM);
      g_assert_cmpint (walk_frame (BOTTOM, NULL, 0), ==, drop == 18);
      g_assert_cmpint (game.pilot.y, ==, BOTTOM);
    }
}

static void
test_ball_table (void)
{
  static const int rows[][8] = {
    { 10, 100, -2, 2, 8, 102, -2, 2 },    { 9, 100, -2, 2, 7, 102, 2, 2 },
    { 240, 100, 2, 2, 242, 102, -2, 2 },  { 100, 9, 1, -2, 101, 8, 1, 2 },
    { 9, 9, -2, -2, 7, 7, 2, -2 },        { 108, 210, 0, 2, 108, 212, 0, -2 },
    { 107, 210, 0, 2, 107, 212, -1, -2 }, { 131, 210, 1, 2, 132, 212, 3, -2 },
    { 92, 210, 0, 2, 92, 212, -3, -2 },   { 133, 210, 0, 2, 133, 212, 0, 2 },
    { 112, 215, 0, 2, 112, 217, 0, 2 },   { 112, 238, 0, 2, 112, 240, 0, 2 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      place_pilot (0, 0, false, 0);
      game.ball = (Ball){ rows[i][0], rows[i][1], rows[i][2], rows[i][3], 100, 4 };
      g_assert_cmpint (ball_frame (&arena), ==, rows[i][5] < 240);
      g_assert_cmpmem (((int[]){ game.ball.x, game.ball.y, game.ball.vx, game.ball.vy }),
                       4 * sizeof (int), rows[i] + 4, 4 * sizeof (int));
    }
  ball_hold (&arena);
  g_assert_cmpint (game.ball.x, ==, 112);
  g_assert_cmpint (game.ball.y, ==, 212);
}

static void
test_spin (void)
{
  static const int firsts[] = { -24, -16, -8, -4, 8, 16, 24, 32 };

  for (int band = 0; band < 7; band++)
    for (int offset = firsts[band]; offset < firsts[band + 1]; offset++)
      g_assert_true (ball_spin (offset) == band - 3);
}

static void
test_dissolve (void)
{
  static const char *const steps[] = { "001357AE", "12358BED", "2468BFDA", "469CFC97",
                                       "79CFC964", "ADFB8642", "DEB85321", "EA753100" };
  static const uint8_t after_eight[] = { 0x03, 0x0F, 0x1F, 0x3E, 0x7C, 0xF8, 0xF0, 0xC0 };

  for (int i = 0; i < 2 * DISSOLVE_STEPS * 64; i++)
    {
      const int x = i % 8, y = i / 8 % 8, done = i / 64 % DISSOLVE_STEPS + 1;
      const bool entering = i < DISSOLVE_STEPS * 64;

      game = (Game){ .under_cover = entering,
                     .hold = HOLD_DISSOLVE,
                     .hold_ticks = DISSOLVE_TICKS - done };
      g_assert_cmpint (overlay_shown (y) >> (7 - x) & 1, ==,
                       (g_ascii_xdigit_value (steps[y][x]) >= done) == entering);
      g_assert_true (done != 8 || !entering || overlay_shown (y) == after_eight[y]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ladder/worked-examples", test_ladder_table);
  g_test_add_func ("/ladder/climb-takes-43-frames", test_whole_climb);
  g_test_add_func ("/pilot/jump-is-16-high-and-34-frames", test_jump);
  g_test_add_func ("/pilot/fall-of-19-is-hard", test_fall);
  g_test_add_func ("/ball/worked-examples", test_ball_table);
  g_test_add_func ("/ball/spin-by-offset", test_spin);
  g_test_add_func ("/overlay/dissolve-order", test_dissolve);
  return g_test_run ();
}
