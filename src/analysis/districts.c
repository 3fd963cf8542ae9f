/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/districts.h"

#include "analysis/graph.h"

static uint32_t
node_of (const KarstAtlas *atlas, int phase, uint32_t area)
{
  return atlas->wiring.ranks[phase] * atlas->areas->count + area;
}

static void
add_phase (const KarstDistricts *districts, KarstGraph *graph, int phase, uint8_t gifts)
{
  const KarstAtlas *atlas = districts->atlas;
  const GArray *links = atlas->areas->links;
  guint next = 0;

  for (uint32_t area = 0; area < atlas->areas->count; area++)
    {
      karst_graph_add_node (graph);
      for (; next < links->len && g_array_index (links, KarstAreaLink, next).from == area; next++)
        {
          const KarstAreaLink *link = &g_array_index (links, KarstAreaLink, next);

          if (karst_condition_holds (&link->condition, phase, districts->walls))
            karst_graph_add_edge (graph, node_of (atlas, phase ^ link->changes, link->to));
        }
      for (int left = gifts; left != 0; left &= left - 1)
        karst_graph_add_edge (graph, node_of (atlas, phase ^ (left & -left), area));
    }
}

static void
number_districts (KarstDistricts *districts, uint8_t gifts)
{
  const KarstAtlas *atlas = districts->atlas;
  g_autoptr (KarstGraph) graph = karst_graph_new ();
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (uint32_t));

  for (int rank = 0; rank < atlas->wiring.n_phases; rank++)
    {
      const int phase = atlas->wiring.phases[rank];

      add_phase (districts, graph, phase, gifts);
      for (guint i = 0; i < atlas->first_stands->len; i++)
        {
          const uint32_t stand = g_array_index (atlas->first_stands, uint32_t, i);
          const uint32_t root = node_of (atlas, phase, atlas->areas->of_stand[stand]);

          g_array_append_val (roots, root);
        }
    }
  districts->of_area = karst_graph_number_components (graph, roots, &districts->count);
}

static int
compare_crossings (gconstpointer one, gconstpointer other)
{
  const KarstCrossing *a = one, *b = other;

  if (a->from != b->from)
    return KARST_ORDER (a->from, b->from);
  return a->to != b->to ? KARST_ORDER (a->to, b->to) : karst_haul_compare (&a->haul, &b->haul);
}

static void
follow_links (KarstDistricts *districts, int phase, KarstHaul *within)
{
  const GArray *links = districts->atlas->areas->links;

  for (guint i = 0; i < links->len; i++)
    {
      const KarstAreaLink *link = &g_array_index (links, KarstAreaLink, i);
      const uint32_t from = karst_districts_find (districts, phase, link->from);

      if (from == KARST_NOWHERE
          || !karst_condition_holds (&link->condition, phase, districts->walls))
        continue;

      const KarstCrossing crossing = {
        from, karst_districts_find (districts, phase ^ link->changes, link->to), link->haul
      };

      if (crossing.to == from)
        karst_haul_add (&within[from], &link->haul);
      else
        g_array_append_val (districts->crossings, crossing);
    }
}

static void
list_crossings (KarstDistricts *districts)
{
  const KarstWiring *wiring = &districts->atlas->wiring;
  g_autofree KarstHaul *within = g_new0 (KarstHaul, districts->count);

  for (int rank = 0; districts->count > 0 && rank < wiring->n_phases; rank++)
    follow_links (districts, wiring->phases[rank], within);
  for (uint32_t i = 0; i < districts->count; i++)
    if (!karst_haul_is_empty (&within[i]))
      g_array_append_vals (districts->crossings, &(KarstCrossing){ i, i, within[i] }, 1);
  karst_array_make_set (districts->crossings, compare_crossings);
  for (guint i = districts->crossings->len; i-- > 0;)
    {
      KarstDistrict *district = &districts->all[karst_districts_crossing (districts, i)->from];

      district->first_crossing = i;
      district->n_crossings++;
    }
}

KarstDistricts *
karst_districts_new (const KarstAtlas *atlas, KarstWalls walls, uint8_t gifts)
{
  KarstDistricts *districts = g_new0 (KarstDistricts, 1);

  districts->atlas = atlas;
  districts->walls = walls;
  districts->crossings = g_array_new (FALSE, FALSE, sizeof (KarstCrossing));
  number_districts (districts, gifts);
  districts->all = g_new0 (KarstDistrict, districts->count);
  for (uint32_t i = 0; i < atlas->wiring.n_phases * atlas->areas->count; i++)
    if (districts->of_area[i] != KARST_NOWHERE)
      districts->all[districts->of_area[i]].phases |=
          1U << atlas->wiring.phases[i / atlas->areas->count];
  list_crossings (districts);
  return districts;
}

void
karst_districts_free (KarstDistricts *districts)
{
  g_free (districts->all);
  g_free (districts->of_area);
  g_array_unref (districts->crossings);
  g_free (districts);
}

KarstHaul
karst_districts_walk (const KarstDistricts *districts, bool *walked)
{
  KarstHaul found = { 0 };

  for (guint i = districts->crossings->len; i-- > 0;)
    {
      const KarstCrossing *crossing = karst_districts_crossing (districts, i);

      if (walked[crossing->from])
        {
          walked[crossing->to] = true;
          karst_haul_add (&found, &crossing->haul);
        }
    }
  return found;
}

static bool
is_walked (const KarstDistricts *districts, const bool *walked, const KarstVariant *variant)
{
  const KarstAtlas *atlas = districts->atlas;

  for (int rank = 0; rank < atlas->wiring.n_phases; rank++)
    {
      const int phase = atlas->wiring.phases[rank];
      const uint32_t district =
          karst_districts_find (districts, phase, atlas->areas->of_stand[variant->stand]);

      if (district != KARST_NOWHERE && walked[district]
          && karst_condition_holds (&variant->condition, phase, districts->walls))
        return true;
    }
  return false;
}

KarstRegion
karst_districts_find_trodden (const KarstDistricts *districts, const bool *walked)
{
  const GArray *variants = districts->atlas->paths->variants;
  uint32_t by_column[CAVE_COLUMNS][CAVE_ROWS] = { { 0 } };
  KarstRegion trodden = { 0 };

  for (guint i = 0; i < variants->len; i++)
    {
      const KarstVariant *variant = &g_array_index (variants, KarstVariant, i);

      if (is_walked (districts, walked, variant))
        for (int row = 0; row < CAVE_ROWS; row++)
          by_column[variant->tread.column][row] |= variant->tread.rows[row];
    }
  for (int column = 0; column < CAVE_COLUMNS; column++)
    for (int row = 0; row < CAVE_ROWS; row++)
      for (uint32_t left = by_column[column][row]; left != 0; left &= left - 1)
        trodden.cells[row][(uint8_t) (column + karst_things_first (left))] = true;
  return trodden;
}
