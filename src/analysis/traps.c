/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/traps.h"

/* A bit for each worker, and this. */
#define EXIT_BIT (1 << MAX_WORKERS)

#define UNBORN (-1)

/* The goals that each kind of new life has lost, or UNBORN. */
typedef struct
{
  int of[KARST_MAX_BIRTHPLACES][KARST_PHASES];
} Losses;

/* For each of the network's arrivals, the node that it comes from. Where the network does not know
 * where the next life would begin, a death leads nowhere. */
static uint32_t *
list_sources (const KarstNetwork *network)
{
  const bool knows_births =
      network->lives == KARST_LIVES_MANY || network->atlas->wiring.level.n_checkpoints == 0;
  uint32_t *sources = g_new (uint32_t, network->edges->len);

  for (guint i = 0; i < network->edges->len; i++)
    {
      const KarstEdge *edge = karst_network_edge (network, network->arrivals[i]);

      sources[i] = knows_births || !karst_edge_kills (edge) ? edge->from : edge->to;
    }
  return sources;
}

/* By node, the goals that can be reached from it. */
static uint16_t *
find_prospects (const KarstNetwork *network)
{
  uint16_t *goals = g_new0 (uint16_t, network->n_nodes);
  g_autofree uint32_t *sources = list_sources (network);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  g_autofree bool *is_done = g_new0 (bool, network->n_nodes);

  goals[KARST_NODE_FINISH] = EXIT_BIT;
  for (guint i = 0; i < network->edges->len; i++)
    {
      const KarstEdge *edge = karst_network_edge (network, i);

      goals[edge->from] |= edge->gains & network->atlas->wiring.workers;
    }
  for (uint32_t node = network->n_nodes; node-- > 0;)
    g_array_append_val (queue, node);
  for (guint i = 0; i < queue->len; i++)
    {
      const uint32_t node = g_array_index (queue, uint32_t, i);

      is_done[node] = true;
      for (uint32_t k = network->first_arrivals[node]; k < network->first_arrivals[node + 1]; k++)
        {
          const uint32_t source = sources[k];

          if (!(goals[node] & ~goals[source]))
            continue;
          goals[source] |= goals[node];
          if (is_done[source])
            g_array_append_val (queue, source);
          is_done[source] = false;
        }
    }
  return goals;
}

static Losses
find_losses (const KarstNetwork *network)
{
  g_autofree uint16_t *goals = find_prospects (network);
  Losses losses;

  for (int i = 0; i < KARST_MAX_BIRTHPLACES; i++)
    for (int phase = 0; phase < KARST_PHASES; phase++)
      losses.of[i][phase] = UNBORN;
  for (uint32_t i = 0; i < network->n_nodes; i++)
    {
      const KarstNode *node = karst_network_node (network, i);

      if (node->place == KARST_PLACE_BIRTH)
        losses.of[node->checkpoint][node->phase] = goals[KARST_NODE_FIRST] & ~goals[i];
    }
  return losses;
}

/* The goals that would not have been lost by a birth that had lost only @otherwise. */
static int
find_difference (int lost, int otherwise)
{
  return lost != UNBORN && otherwise != UNBORN ? lost & ~otherwise : 0;
}

/* A channel is to blame for what is lost with it on and not with it off, or the other way round. */
static int
blame_channel (const Losses *losses, int channel)
{
  int goals = 0;

  for (int i = 0; i < KARST_MAX_BIRTHPLACES; i++)
    for (int phase = 0; phase < KARST_PHASES; phase++)
      goals |= find_difference (losses->of[i][phase], losses->of[i][phase ^ 1 << channel]);
  return goals;
}

/* A checkpoint past a point of no return is usual, so it is blamed only for the exit. */
static bool
is_dead_end (const Losses *losses, int checkpoint)
{
  bool any = false;

  for (int phase = 0; phase < KARST_PHASES; phase++)
    {
      const int lost = losses->of[1 + checkpoint][phase];

      if (lost != UNBORN && !(lost & EXIT_BIT))
        return false;
      any |= lost != UNBORN;
    }
  return any;
}

int
karst_traps_find (const KarstNetwork *network, KarstTrap traps[KARST_MAX_TRAPS])
{
  const Cave *level = &network->atlas->wiring.level;
  int n_traps = 0;

  if (level->n_doors == 0 && level->n_checkpoints == 0)
    return 0;

  const Losses losses = find_losses (network);

  for (int channel = 0; channel < N_CHANNELS; channel++)
    {
      const int goals = blame_channel (&losses, channel);

      if (goals != 0)
        traps[n_traps++] =
            (KarstTrap){ channel, 0,
                         goals & EXIT_BIT ? KARST_GOAL_EXIT : karst_things_first (goals) };
    }
  for (int i = 0; i < level->n_checkpoints; i++)
    if (is_dead_end (&losses, i))
      traps[n_traps++] = (KarstTrap){ NO_CHANNEL, i, KARST_GOAL_EXIT };
  return n_traps;
}
