/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A lost ball costs no life, so a court needs no search: play it a few times over with a racket
 * that follows the ball and takes it at random, and keep the shortest game. */

#include "analysis/court-goal.h"
#include "analysis/search.h"

#define N_GAMES   12
#define MAX_TICKS 12000

/* @aim is from -1 to 1: where along the racket to take the ball, or in the court to serve from. */
static uint8_t
steer (const Cave *level, const Ball *ball, double aim)
{
  const int half = ball->racket_tiles * CELL_SIZE / 2;
  const int room = level->court.width * CELL_SIZE - 2 * half;
  const int wanted = ball->vy == 0
                         ? (int) (room * (aim + 1) / 2)
                         : ball->x + CELL_SIZE / 2 + 2 * ball->vx - (int) (half * (1 + aim));
  const int gap = CLAMP (wanted, 0, room) - ball->racket_x;

  if (ABS (gap) <= 2)
    return ball->vy == 0 ? KEY_FIRE : 0;
  return (gap < 0 ? KEY_LEFT : KEY_RIGHT) | (ABS (gap) >= CELL_SIZE ? KEY_THRUST : 0);
}

static void
undock (KarstAttempt *attempt)
{
  karst_attempt_press (attempt, KEY_UP);
  karst_attempt_sit_out (attempt);
}

static bool
play (KarstAttempt *game, const KarstCourtGoal *goal, GRand *random, guint max_ticks)
{
  double aim = g_rand_double_range (random, -1, 1);

  while (game->keys->len < max_ticks && !karst_deadline_has_passed (game->deadline))
    {
      const bool was_falling = game->state.ball.vy > 0;

      karst_attempt_press (game, steer (game->level, &game->state.ball, aim));
      if ((game->state.ball.vy > 0) != was_falling)
        aim = g_rand_double_range (random, -1, 1);
      if ((game->state.events & EVENT_BREAK) && karst_court_goal_is_met (goal, &game->state))
        {
          undock (game);
          return true;
        }
    }
  return false;
}

bool
karst_search_court (KarstAttempt *attempt, const KarstNetwork *network)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (attempt->number);
  g_autoptr (KarstCourtGoal) goal = karst_court_goal_new (network, &attempt->state);
  const KarstAttempt docked = *attempt;
  const guint before = attempt->keys->len;
  guint shortest = MAX_TICKS;

  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (GByteArray) keys = g_byte_array_new ();
      KarstAttempt game = docked;

      game.keys = keys;
      if (!play (&game, goal, random, shortest))
        continue;
      shortest = keys->len;
      g_byte_array_set_size (attempt->keys, before);
      g_byte_array_append (attempt->keys, keys->data, keys->len);
      attempt->state = game.state;
    }
  return attempt->keys->len > before;
}
