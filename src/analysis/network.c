/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/network.h"

#include "analysis/network-private.h"

static KarstNetwork *
build (const KarstAtlas *atlas, const Game *state, KarstNetworkTerms terms, KarstThings shootable)
{
  KarstNetwork *network = g_new0 (KarstNetwork, 1);
  const KarstThings held = karst_wiring_read (&atlas->wiring, state).things;
  const KarstThings gone = held & atlas->wiring.walls;
  const KarstWalls walls = {
    terms.pilot_walls == KARST_WALLS_STANDING ? gone : shootable,
    terms.pilot_walls == KARST_WALLS_GONE ? shootable : gone,
  };

  network->atlas = atlas;
  network->lives = terms.lives;
  network->held = held;
  network->shootable = shootable;
  network->districts = karst_districts_new (atlas, walls, terms.gifts);
  network->walked = g_new0 (bool, network->districts->count);
  network->nodes = g_array_new (FALSE, FALSE, sizeof (KarstNode));
  network->edges = g_array_new (FALSE, FALSE, sizeof (KarstEdge));
  karst_network_explore (network, state, terms);
  return network;
}

/* Takes each edge in @waiting that needs no more than @shot, and all that follows, and leaves there
 * those that need more. Gives the walls that are shot by then. */
static KarstThings
shoot_ahead (const KarstNetwork *network, GArray *waiting, bool *reached, KarstThings shot)
{
  guint n_kept = 0;

  for (guint i = 0; i < waiting->len && shot != network->shootable; i++)
    {
      const uint32_t index = g_array_index (waiting, uint32_t, i);
      const KarstEdge *edge = karst_network_edge (network, index);
      const KarstNode *next = karst_network_node (network, edge->to);

      if (karst_things_from_doors (edge->walls) & ~shot)
        {
          g_array_index (waiting, uint32_t, n_kept++) = index;
          continue;
        }
      shot |= edge->gains & network->atlas->wiring.walls;
      for (uint32_t more = next->first_edge; !reached[edge->to] && more < next[1].first_edge;
           more++)
        g_array_append_val (waiting, more);
      reached[edge->to] = true;
    }
  g_array_set_size (waiting, n_kept);
  return shot;
}

/* A wall that can be hit only from behind it is no use. */
static KarstThings
find_shootable (const KarstNetwork *network)
{
  const KarstNode *first = karst_network_node (network, KARST_NODE_FIRST);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  g_autofree bool *reached = g_new0 (bool, network->n_nodes);
  KarstThings shot = network->held & network->atlas->wiring.walls, before = 0;

  for (uint32_t i = first->first_edge; i < first[1].first_edge; i++)
    g_array_append_val (waiting, i);
  do
    {
      before = shot;
      shot = shoot_ahead (network, waiting, reached, shot);
    }
  while (shot != before);
  return shot;
}

static void
list_arrivals (KarstNetwork *network)
{
  uint32_t *firsts = g_new0 (uint32_t, network->n_nodes + 1);

  network->first_arrivals = firsts;
  network->arrivals = g_new (uint32_t, network->edges->len);
  for (guint i = 0; i < network->edges->len; i++)
    firsts[karst_network_edge (network, i)->to]++;
  for (uint32_t node = 0; node < network->n_nodes; node++)
    firsts[node + 1] += firsts[node];
  for (guint i = network->edges->len; i-- > 0;)
    network->arrivals[--firsts[karst_network_edge (network, i)->to]] = i;
}

static void
gather_finds (KarstNetwork *network)
{
  const KarstHaul on_foot = karst_districts_walk (network->districts, network->walked);

  karst_haul_add (&network->found, &on_foot);
  for (guint i = 0; i < network->edges->len; i++)
    network->found.things |= karst_network_edge (network, i)->gains;
  network->found.exits = network->first_arrivals[KARST_NODE_FINISH + 1] > 0;
}

KarstNetwork *
karst_network_new (const KarstAtlas *atlas, const Game *state, KarstNetworkTerms terms)
{
  const KarstWiring *wiring = &atlas->wiring;
  KarstThings shootable = wiring->level.on_foot && !terms.has_no_walls ? 0 : wiring->walls;
  KarstNetwork *network = build (atlas, state, terms, shootable);

  while (shootable != 0 && !terms.has_no_walls
         && (shootable &= find_shootable (network)) != network->shootable)
    {
      karst_network_free (network);
      network = build (atlas, state, terms, shootable);
    }
  list_arrivals (network);
  gather_finds (network);
  return network;
}

void
karst_network_free (KarstNetwork *network)
{
  karst_districts_free (network->districts);
  g_array_unref (network->nodes);
  g_array_unref (network->edges);
  g_free (network->arrivals);
  g_free (network->first_arrivals);
  g_free (network->walked);
  g_free (network);
}
