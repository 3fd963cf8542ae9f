/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A lost ball costs no life, so a court needs no search: play it a few times over with a racket
 * that follows the ball and takes it at random, and keep the shortest game. */

#include "analysis/search.h"

#define N_GAMES   12
#define MAX_TICKS 12000

/* Fuel aside, and trusting that the pilot can do what it could with every tile broken. */
static bool
is_way_open (const KarstAttempt *attempt, const KarstAtlas *atlas)
{
  const bool must_leave = attempt->errand == KARST_ERRAND_FINISH;
  const KarstChart *opened = karst_atlas_get_most_open (atlas);
  const uint8_t *walks = must_leave ? opened->fetched : opened->touched;
  g_autoptr (KarstChart) chart = karst_chart_new (attempt->level, &attempt->state);
  const KarstSpotCosts distances =
      karst_chart_distances (chart, karst_spot_of_ship (&attempt->state));
  uint8_t workers = attempt->state.workers_saved, flags = 0;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (distances.at[spot] < KARST_FAR)
      {
        workers |= chart->workers[spot] | walks[spot];
        flags |= chart->flags[spot];
      }
  return workers == attempt->level->all_workers && (!must_leave || (flags & KARST_SPOT_EXIT));
}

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
  while (attempt->state.hold)
    karst_attempt_press (attempt, 0);
}

static bool
play (KarstAttempt *game, const KarstAtlas *atlas, GRand *random, guint max_ticks)
{
  double aim = g_rand_double_range (random, -1, 1);

  while (game->keys->len < max_ticks && !karst_deadline_has_passed (game->deadline))
    {
      const bool was_falling = game->state.ball.vy > 0;

      karst_attempt_press (game, steer (game->level, &game->state.ball, aim));
      if ((game->state.ball.vy > 0) != was_falling)
        aim = g_rand_double_range (random, -1, 1);
      if ((game->state.events & EVENT_BREAK) && is_way_open (game, atlas))
        {
          undock (game);
          return true;
        }
    }
  return false;
}

bool
karst_search_court (KarstAttempt *attempt, const KarstAtlas *atlas)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (attempt->number);
  const KarstAttempt docked = *attempt;
  const guint before = attempt->keys->len;
  guint shortest = MAX_TICKS;

  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (GByteArray) keys = g_byte_array_new ();
      KarstAttempt game = docked;

      game.keys = keys;
      if (!play (&game, atlas, random, shortest))
        continue;
      shortest = keys->len;
      g_byte_array_set_size (attempt->keys, before);
      g_byte_array_append (attempt->keys, keys->data, keys->len);
      attempt->state = game.state;
    }
  return attempt->keys->len > before;
}
