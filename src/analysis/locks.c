/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/locks.h"

#include <string.h>

#include "analysis/network.h"

#define N_LOCKS (N_CHANNELS + 1)
#define NO_LOCK (-1)

G_STATIC_ASSERT (NO_CHANNEL == N_LOCKS - 1);

/* What can be reached with each set of locks given away. */
typedef struct
{
  const KarstAtlas *atlas;
  const KarstDeadline *deadline;
  int locks; /* a bit for each that the level has */
  KarstHaul found[1 << N_LOCKS];
  bool is_known[1 << N_LOCKS];
} Locksmith;

static bool
finds_any (Locksmith *smith, int given, const KarstHaul *wanted)
{
  const KarstHaul *found = &smith->found[given];

  if (!smith->is_known[given] && !karst_deadline_has_passed (smith->deadline))
    {
      const KarstNetworkTerms terms = { .gifts = given & KARST_PHASE_CHANNELS,
                                        .has_no_walls = given & 1 << NO_CHANNEL };
      g_autoptr (KarstNetwork) network =
          karst_network_new (smith->atlas, &smith->atlas->wiring.state, terms);

      smith->found[given] = network->found;
      smith->is_known[given] = true;
    }
  return (found->things & wanted->things) || (found->switches & wanted->switches)
         || (found->exits && wanted->exits);
}

/* The first of a set of locks that let the player to @wanted, and of which none can be spared. In
 * a ring of locks any one will do, so @own, the one that @wanted opens, is spared first. */
static int
find_lock (Locksmith *smith, const KarstHaul *wanted, int own)
{
  int given = smith->locks;

  if (!finds_any (smith, given, wanted))
    return NO_LOCK;
  if (own != NO_LOCK && finds_any (smith, given & ~(1 << own), wanted))
    given &= ~(1 << own);
  for (int lock = N_LOCKS - 1; lock >= 0; lock--)
    if ((given & 1 << lock) && finds_any (smith, given & ~(1 << lock), wanted))
      given &= ~(1 << lock);
  return given != 0 ? karst_things_first (given) : NO_LOCK;
}

static KarstHaul
list_openers (const KarstWiring *wiring, int channel)
{
  KarstHaul openers = { .switches = wiring->switched & 1 << channel };

  for (KarstThings keys = wiring->keys; keys != 0; keys &= keys - 1)
    if (karst_wiring_key_channels (wiring, keys & -keys) == 1 << channel)
      openers.things |= keys & -keys;
  return openers;
}

static KarstChain
follow_locks (Locksmith *smith, const KarstHaul *goal)
{
  KarstChain chain = { .fault = KARST_OPENER_NAMED };

  for (int lock = find_lock (smith, goal, NO_LOCK); lock != NO_LOCK;)
    {
      const bool is_again = memchr (chain.locks, lock, chain.n_locks) != NULL;

      chain.locks[chain.n_locks++] = lock;
      if (is_again || lock == NO_CHANNEL)
        break;

      const KarstHaul openers = list_openers (&smith->atlas->wiring, lock);
      const int own = lock;

      lock = NO_LOCK;
      if (karst_haul_is_empty (&openers))
        chain.fault = KARST_OPENER_MISSING;
      else if (finds_any (smith, 0, &openers))
        chain.fault = KARST_OPENER_USELESS;
      else if ((lock = find_lock (smith, &openers, own)) == NO_LOCK)
        chain.fault = KARST_OPENER_SEALED_OFF;
    }
  return chain;
}

void
karst_locks_explain (const KarstAtlas *atlas, KarstObstacle *obstacles, int n_obstacles,
                     const KarstDeadline *deadline)
{
  const KarstWiring *wiring = &atlas->wiring;
  Locksmith smith = {
    .atlas = atlas,
    .deadline = deadline,
    .locks = (wiring->phase_bits & KARST_PHASE_CHANNELS) | (wiring->walls != 0) << NO_CHANNEL,
  };

  for (int i = 0; smith.locks != 0 && i < n_obstacles; i++)
    {
      const int goal = obstacles[i].goal;
      const bool is_exit = goal == KARST_GOAL_EXIT;
      const KarstHaul wanted = { .things = is_exit ? 0 : KARST_THING (goal), .exits = is_exit };

      if (obstacles[i].cause == KARST_SEALED_OFF)
        obstacles[i].chain = follow_locks (&smith, &wanted);
    }
}
