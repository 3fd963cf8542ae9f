/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A lost ball costs no life, so a court needs no search: play it a few times over with a racket
 * that follows the ball and takes it at random, and keep the shortest game. */

#include "analysis/search.h"
#include "rules/host.h"

#define N_GAMES   12
#define MAX_TICKS 12000

static bool
is_way_open (const Cave *level, const KarstSurvey *survey, const Game *state)
{
  g_autoptr (KarstChart) chart = karst_chart_new (level, state);
  const KarstSpotCosts distances =
      karst_chart_distances (chart, KARST_SPOT (state->ship_column, state->altitude / CELL_SIZE));
  uint8_t workers = state->workers_saved, flags = 0;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (distances.at[spot] < KARST_FAR)
      {
        workers |= chart->workers[spot] | survey->charts[1]->fetched[spot];
        flags |= chart->flags[spot];
      }
  return workers == level->all_workers && (flags & KARST_SPOT_EXIT);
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
press (const Cave *level, Game *state, GByteArray *keys, uint8_t held)
{
  host_tick (state, level, held);
  g_byte_array_append (keys, &held, 1);
}

static bool
play (const Cave *level, const KarstSurvey *survey, GRand *random, guint max_ticks, Game *state,
      GByteArray *keys)
{
  double aim = g_rand_double_range (random, -1, 1);

  while (keys->len < max_ticks)
    {
      const int8_t vy = state->ball.vy;

      press (level, state, keys, steer (level, &state->ball, aim));
      if ((state->ball.vy > 0) != (vy > 0))
        aim = g_rand_double_range (random, -1, 1);
      if ((state->events & EVENT_BREAK) && is_way_open (level, survey, state))
        {
          press (level, state, keys, KEY_UP);
          while (state->hold)
            press (level, state, keys, 0);
          return true;
        }
    }
  return false;
}

bool
karst_search_court (const Cave *level, const KarstSurvey *survey, int attempt, Game *state,
                    GByteArray *keys)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (attempt);
  const Game docked = *state;
  const guint before = keys->len;

  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (GByteArray) tried = g_byte_array_new ();
      Game after = docked;

      if (play (level, survey, random, keys->len > before ? keys->len - before : MAX_TICKS, &after,
                tried))
        {
          g_byte_array_append (g_byte_array_set_size (keys, before), tried->data, tried->len);
          *state = after;
        }
    }
  return keys->len > before;
}
