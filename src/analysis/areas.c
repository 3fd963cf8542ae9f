/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/areas.h"

#include <string.h>

#include "analysis/graph.h"

/* Neighbouring stands mostly make the same links, so this many are looked back at before a sort. */
#define RECENT_LINKS 16

static int
compare_numbers (const uint64_t *a, const uint64_t *b, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (a[i] != b[i])
      return KARST_ORDER (a[i], b[i]);
  return 0;
}

int
karst_haul_compare (const KarstHaul *a, const KarstHaul *b)
{
  const uint64_t one[] = { a->things, a->switches, a->checkpoints, a->exits };
  const uint64_t other[] = { b->things, b->switches, b->checkpoints, b->exits };

  return compare_numbers (one, other, G_N_ELEMENTS (one));
}

static int
compare_conditions (const KarstCondition *a, const KarstCondition *b)
{
  const uint64_t one[] = { a->care.phase, a->value.phase, a->care.things, a->value.things };
  const uint64_t other[] = { b->care.phase, b->value.phase, b->care.things, b->value.things };

  return compare_numbers (one, other, G_N_ELEMENTS (one));
}

static int
compare_links (gconstpointer one, gconstpointer other)
{
  const KarstAreaLink *a = one, *b = other;

  if (a->from != b->from)
    return KARST_ORDER (a->from, b->from);
  if (a->to != b->to)
    return KARST_ORDER (a->to, b->to);
  if (a->changes != b->changes)
    return KARST_ORDER (a->changes, b->changes);

  const int by_condition = compare_conditions (&a->condition, &b->condition);

  return by_condition != 0 ? by_condition : karst_haul_compare (&a->haul, &b->haul);
}

void
karst_array_make_set (GArray *array, GCompareFunc compare)
{
  const size_t size = g_array_get_element_size (array);
  guint n_kept = 0;

  g_array_sort (array, compare);
  for (guint i = 0; i < array->len; i++)
    if (n_kept == 0 || compare (array->data + (n_kept - 1) * size, array->data + i * size) != 0)
      memmove (array->data + n_kept++ * size, array->data + i * size, size);
  g_array_set_size (array, n_kept);
}

static void
number_areas (KarstAreas *areas, const KarstFootpaths *paths)
{
  g_autoptr (KarstGraph) graph = karst_graph_new ();

  for (guint i = 0; i < paths->stands->len; i++)
    {
      const KarstStand *stand = karst_footpaths_stand (paths, i);

      karst_graph_add_node (graph);
      for (uint32_t k = 0; k < stand->n_steps; k++)
        {
          const KarstStep *step = karst_footpaths_step (paths, stand->first_step + k);

          if (step->variant == KARST_NOWHERE && step->changes == 0)
            karst_graph_add_edge (graph, step->to);
        }
    }
  areas->of_stand = karst_graph_number_components (graph, NULL, &areas->count);
}

static void
add_link (KarstAreas *areas, const KarstFootpaths *paths, const KarstStep *step)
{
  GArray *links = areas->links;
  KarstAreaLink link = {
    .haul = { step->finds, step->switches, 1 << step->checkpoint >> 1, step->exits },
    .from = areas->of_stand[step->from],
    .to = areas->of_stand[step->to],
    .changes = step->changes,
  };

  if (link.from == link.to && link.changes == 0 && karst_haul_is_empty (&link.haul))
    return;
  if (step->variant != KARST_NOWHERE)
    link.condition = *karst_footpaths_condition (paths, step);
  for (guint back = 1; back <= MIN (links->len, RECENT_LINKS); back++)
    if (compare_links (&link, &g_array_index (links, KarstAreaLink, links->len - back)) == 0)
      return;
  g_array_append_val (links, link);
}

KarstAreas *
karst_areas_new (const KarstFootpaths *paths)
{
  KarstAreas *areas = g_new0 (KarstAreas, 1);

  number_areas (areas, paths);
  areas->links = g_array_new (FALSE, FALSE, sizeof (KarstAreaLink));
  for (guint i = 0; i < paths->steps->len; i++)
    add_link (areas, paths, karst_footpaths_step (paths, i));
  karst_array_make_set (areas->links, compare_links);
  return areas;
}

void
karst_areas_free (KarstAreas *areas)
{
  g_free (areas->of_stand);
  g_array_unref (areas->links);
  g_free (areas);
}
