/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A lost ball costs no life, so a court needs no search: play it a few times over with a racket
 * that follows the ball and takes it at random, and keep the shortest game. */

#include "analysis/search.h"
#include "analysis/trips.h"

#define N_GAMES   12
#define MAX_TICKS 12000

typedef struct
{
  const KarstAtlas *atlas;
  KarstTrips *trips;
  KarstHaul wanted;
  GRand *random;
} Player;

/* Trusting that the pilot can do what it could with every tile broken. */
static void
add_trips (const Player *player, int phase, int spot, KarstHaul *found)
{
  const KarstAtlas *atlas = player->atlas;

  if (atlas->pad_at[spot] == KARST_NOWHERE || !(atlas->charts->pads[spot] & 1U << phase))
    return;

  const GArray *trips = karst_trips_from (player->trips, atlas->pad_at[spot], phase);

  for (guint i = 0; i < trips->len; i++)
    {
      found->things |= g_array_index (trips, KarstTrip, i).things;
      found->switches |= g_array_index (trips, KarstTrip, i).phase ^ phase;
    }
}

/* The workers, keys, switches and exit that the ship can get to from @state, fuel aside. */
static KarstHaul
look_round (const Player *player, const Game *state)
{
  const KarstWiring *wiring = &player->atlas->wiring;
  const KarstWorld world = karst_wiring_read (wiring, state);
  g_autofree KarstSpotFacts *chart = karst_chart_new (wiring, state);
  bool reached[KARST_SPOTS] = { false };
  KarstHaul found = { 0 };

  reached[karst_spot_of_ship (state)] = true;
  karst_chart_flood (chart, 0, reached);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (reached[spot])
      {
        karst_haul_add (&found, &(KarstHaul){ chart[spot].finds, chart[spot].switches, 0,
                                              chart[spot].flags & KARST_SPOT_EXIT });
        add_trips (player, world.phase | KARST_PHASE_COURT, spot, &found);
      }
  found.things &= ~(world.things | wiring->cans);
  return found;
}

static bool
is_way_open (const Player *player, const Game *state)
{
  const KarstHaul found = look_round (player, state);

  return karst_haul_compare (&found, &player->wanted) == 0;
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
  karst_attempt_sit_out (attempt);
}

static bool
play (KarstAttempt *game, const Player *player, guint max_ticks)
{
  double aim = g_rand_double_range (player->random, -1, 1);

  while (game->keys->len < max_ticks && !karst_deadline_has_passed (game->deadline))
    {
      const bool was_falling = game->state.ball.vy > 0;

      karst_attempt_press (game, steer (game->level, &game->state.ball, aim));
      if ((game->state.ball.vy > 0) != was_falling)
        aim = g_rand_double_range (player->random, -1, 1);
      if ((game->state.events & EVENT_BREAK) && is_way_open (player, &game->state))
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
  g_autoptr (KarstTrips) trips = karst_trips_new (network->districts);
  Player player = { .atlas = network->atlas, .trips = trips, .random = random };
  Game played = attempt->state;
  const KarstAttempt docked = *attempt;
  const guint before = attempt->keys->len;
  guint shortest = MAX_TICKS;

  ask_break_court (attempt->level, &played);
  player.wanted = look_round (&player, &played);
  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (GByteArray) keys = g_byte_array_new ();
      KarstAttempt game = docked;

      game.keys = keys;
      if (!play (&game, &player, shortest))
        continue;
      shortest = keys->len;
      g_byte_array_set_size (attempt->keys, before);
      g_byte_array_append (attempt->keys, keys->data, keys->len);
      attempt->state = game.state;
    }
  return attempt->keys->len > before;
}
