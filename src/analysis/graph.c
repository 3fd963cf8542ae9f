/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/graph.h"

#include <string.h>

#define UNNUMBERED G_MAXUINT32

struct KarstGraph
{
  GArray *ends; /* by node: where its edges end among the targets */
  GArray *targets;
};

typedef struct
{
  uint32_t order;  /* in which the walk came to it, from 1 */
  uint32_t lowest; /* the lowest order of an open node that it leads to */
  uint32_t next_edge;
  uint32_t parent;
} Visit;

/* Tarjan's algorithm. */
typedef struct
{
  const uint32_t *ends, *targets;
  Visit *visits;
  uint32_t *open; /* the nodes that have been visited, and are in no component yet */
  uint32_t *numbers;
  uint32_t n_open, n_visited, count;
} Walk;

KarstGraph *
karst_graph_new (void)
{
  KarstGraph *graph = g_new (KarstGraph, 1);

  graph->ends = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  graph->targets = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  return graph;
}

void
karst_graph_free (KarstGraph *graph)
{
  g_array_unref (graph->ends);
  g_array_unref (graph->targets);
  g_free (graph);
}

void
karst_graph_add_node (KarstGraph *graph)
{
  g_array_append_val (graph->ends, graph->targets->len);
}

void
karst_graph_add_edge (KarstGraph *graph, uint32_t to)
{
  g_array_append_val (graph->targets, to);
  g_array_index (graph->ends, uint32_t, graph->ends->len - 1)++;
}

static uint32_t
enter (Walk *walk, uint32_t node, uint32_t parent)
{
  const uint32_t order = ++walk->n_visited;

  walk->visits[node] = (Visit){ order, order, node > 0 ? walk->ends[node - 1] : 0, parent };
  walk->open[walk->n_open++] = node;
  return node;
}

static uint32_t
leave (Walk *walk, uint32_t node)
{
  const Visit *visit = &walk->visits[node];

  if (visit->lowest == visit->order)
    {
      while (walk->numbers[node] == UNNUMBERED)
        walk->numbers[walk->open[--walk->n_open]] = walk->count;
      walk->count++;
    }
  else
    walk->visits[visit->parent].lowest = MIN (walk->visits[visit->parent].lowest, visit->lowest);
  return visit->parent;
}

static void
walk_from (Walk *walk, uint32_t root)
{
  uint32_t node = walk->visits[root].order == 0 ? enter (walk, root, UNNUMBERED) : UNNUMBERED;

  while (node != UNNUMBERED)
    {
      Visit *visit = &walk->visits[node];

      if (visit->next_edge == walk->ends[node])
        {
          node = leave (walk, node);
          continue;
        }

      const uint32_t next = walk->targets[visit->next_edge++];

      if (walk->visits[next].order == 0)
        node = enter (walk, next, node);
      else if (walk->numbers[next] == UNNUMBERED)
        visit->lowest = MIN (visit->lowest, walk->visits[next].order);
    }
}

uint32_t *
karst_graph_number_components (const KarstGraph *graph, const GArray *roots, uint32_t *count)
{
  const guint n_nodes = graph->ends->len;
  g_autofree Visit *visits = g_new0 (Visit, n_nodes);
  g_autofree uint32_t *open = g_new0 (uint32_t, n_nodes);
  Walk walk = {
    .ends = (const uint32_t *) graph->ends->data,
    .targets = (const uint32_t *) graph->targets->data,
    .visits = visits,
    .open = open,
    .numbers = memset (g_new (uint32_t, n_nodes), UINT8_MAX, n_nodes * sizeof (uint32_t)),
  };

  for (guint i = 0; i < (roots != NULL ? roots->len : n_nodes); i++)
    walk_from (&walk, roots != NULL ? g_array_index (roots, uint32_t, i) : i);
  *count = walk.count;
  return walk.numbers;
}
