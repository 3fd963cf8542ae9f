/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/racket.h"

#include "analysis/court-goal.h"
#include "rules/host.h"
#include "simulation/move.h"

#define LONGEST_GAME  15000 /* ticks */
#define LONGEST_PUSH  4
#define FRAMES_A_TICK 2
#define RACKET_STEP   4 /* pixels a tick, without thrust */

/* @aim is from -1 to 1: where along the racket to take the ball, or in the court to serve from. */
static int
find_gap (const Cave *level, const Ball *now, const Ball *seen, int lead, double aim)
{
  const int half = now->racket_tiles * CELL_SIZE / 2;
  const int room = level->court.width * CELL_SIZE - 2 * half;
  const int ball_x = seen->x + CELL_SIZE / 2 + lead * FRAMES_A_TICK * seen->vx;
  const int wanted = now->vy == 0 ? (int) (room * (aim + 1) / 2)
                                  : ball_x - half - (int) (aim * (half + RACKET_STEP));

  return CLAMP (wanted, 0, room) - now->racket_x;
}

static KarstMove
steer (const Ball *ball, int gap, int pace)
{
  const int ticks = ABS (gap) / RACKET_STEP;

  if (ticks == 0)
    return (KarstMove){ .keys = ball->vy == 0 ? KEY_FIRE : 0, .ticks = pace };
  return (KarstMove){
    .keys = (gap < 0 ? KEY_LEFT : KEY_RIGHT) | (ticks >= 2 * LONGEST_PUSH ? KEY_THRUST : 0),
    .ticks = MIN (ticks, LONGEST_PUSH),
  };
}

GByteArray *
karst_racket_play (const KarstNetwork *network, const Game *docked, const KarstHabits *habits,
                   GRand *random, const KarstDeadline *deadline)
{
  const Cave *level = &network->atlas->wiring.level;
  g_autoptr (KarstCourtGoal) goal = karst_court_goal_new (network, docked);
  g_autoptr (GByteArray) keys = g_byte_array_new ();
  g_autoptr (GArray) balls = g_array_new (FALSE, FALSE, sizeof (Ball));
  Game state = *docked;
  double aim = g_rand_double_range (random, -1, 1);
  uint8_t held = 0;

  for (int tick = 0, next_thought = 0; tick < LONGEST_GAME; tick++)
    {
      const bool was_falling = state.ball.vy > 0;

      g_array_append_val (balls, state.ball);
      if (tick >= next_thought)
        {
          const Ball *seen = &g_array_index (balls, Ball, MAX (tick - habits->reaction, 0));
          const int gap = find_gap (level, &state.ball, seen, habits->reaction + habits->pace, aim);
          const KarstMove move = karst_move_slip (steer (&state.ball, gap, habits->pace),
                                                  karst_habits_draw_slip (habits, random));

          held = move.keys;
          next_thought = tick + move.ticks;
        }
      g_byte_array_append (keys, &held, 1);
      host_tick (&state, level, held);
      if (was_falling && state.ball.vy <= 0)
        aim = g_rand_double_range (random, -1, 1);
      if (!(state.events & EVENT_BREAK))
        continue;
      if (karst_court_goal_is_met (goal, &state))
        return g_steal_pointer (&keys);
      if (karst_deadline_has_passed (deadline))
        break;
    }
  return NULL;
}
