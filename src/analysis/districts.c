/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/districts.h"

/* All the steps from one district to another. */
typedef struct
{
  uint32_t from, to;
  uint8_t workers;
} Crossing;

/* Districts are numbered so that each crossing leads to a higher number. */
struct KarstDistricts
{
  const KarstFootpaths *paths;
  uint32_t count;
  uint32_t *of_stand;
  uint8_t *within;   /* by district: the workers rescued without leaving it */
  uint8_t *touched;  /* and those rescued from it at all */
  GArray *crossings; /* those from the highest number first */
};

/* Every stand, in the order in which a depth-first walk is done with them. */
static uint32_t *
order_stands (const KarstFootpaths *paths)
{
  const guint n_stands = paths->stands->len;
  g_autofree uint32_t *stack = g_new (uint32_t, n_stands);
  g_autofree uint8_t *n_tried = g_new0 (uint8_t, n_stands);
  g_autofree bool *seen = g_new0 (bool, n_stands);
  uint32_t *order = g_new0 (uint32_t, n_stands);
  guint n_done = 0, depth = 0;

  for (uint32_t root = 0; root < n_stands; root++)
    {
      if (!seen[root])
        stack[depth++] = root;
      while (depth > 0)
        {
          const uint32_t top = stack[depth - 1];
          const KarstStand *stand = karst_footpaths_stand (paths, top);

          seen[top] = true;
          if (n_tried[top] == stand->n_steps)
            {
              order[n_done++] = top;
              depth--;
              continue;
            }

          const uint32_t next = karst_footpaths_step (paths, stand->first_step + n_tried[top])->to;

          n_tried[top]++;
          if (next != KARST_NOWHERE && !seen[next])
            stack[depth++] = next;
        }
    }
  return order;
}

/* Makes a district of @root and all that leads to it and has none yet. */
static void
found_district (KarstDistricts *districts, uint32_t root, uint32_t *stack)
{
  const KarstFootpaths *paths = districts->paths;
  const uint32_t district = districts->count++;
  guint depth = 0;

  districts->of_stand[root] = district;
  stack[depth++] = root;
  while (depth > 0)
    for (uint32_t i = karst_footpaths_stand (paths, stack[--depth])->last_arrival;
         i != KARST_NOWHERE; i = karst_footpaths_step (paths, i)->earlier_arrival)
      {
        const uint32_t from = karst_footpaths_step (paths, i)->from;

        if (districts->of_stand[from] == KARST_NOWHERE)
          {
            districts->of_stand[from] = district;
            stack[depth++] = from;
          }
      }
}

/* Kosaraju's algorithm. */
static void
number_districts (KarstDistricts *districts)
{
  const guint n_stands = districts->paths->stands->len;
  g_autofree uint32_t *order = order_stands (districts->paths);
  g_autofree uint32_t *stack = g_new (uint32_t, n_stands);

  for (guint i = 0; i < n_stands; i++)
    districts->of_stand[i] = KARST_NOWHERE;
  for (guint i = n_stands; i-- > 0;)
    if (districts->of_stand[order[i]] == KARST_NOWHERE)
      found_district (districts, order[i], stack);
}

static void
sort_steps (KarstDistricts *districts)
{
  for (guint i = 0; i < districts->paths->steps->len; i++)
    {
      const KarstStep *step = karst_footpaths_step (districts->paths, i);
      const uint32_t from = districts->of_stand[step->from];

      districts->touched[from] |= step->workers;
      if (step->to == KARST_NOWHERE)
        continue;

      const Crossing crossing = { from, districts->of_stand[step->to], step->workers };

      if (crossing.to == from)
        districts->within[from] |= step->workers;
      else
        g_array_append_val (districts->crossings, crossing);
    }
}

static int
compare_crossings (gconstpointer one, gconstpointer other)
{
  const Crossing *a = one, *b = other;

  return a->from != b->from ? (int) b->from - (int) a->from : (int) b->to - (int) a->to;
}

static void
merge_crossings (GArray *crossings)
{
  Crossing *all = (Crossing *) crossings->data;
  guint n_kept = 0;

  g_array_sort (crossings, compare_crossings);
  for (guint i = 0; i < crossings->len; i++)
    if (n_kept > 0 && compare_crossings (&all[n_kept - 1], &all[i]) == 0)
      all[n_kept - 1].workers |= all[i].workers;
    else
      all[n_kept++] = all[i];
  g_array_set_size (crossings, n_kept);
}

static void
pass_touches_back (KarstDistricts *districts)
{
  for (guint i = 0; i < districts->crossings->len; i++)
    {
      const Crossing *crossing = &g_array_index (districts->crossings, Crossing, i);

      districts->touched[crossing->from] |= districts->touched[crossing->to];
    }
}

KarstDistricts *
karst_districts_new (const KarstFootpaths *paths)
{
  KarstDistricts *districts = g_new0 (KarstDistricts, 1);

  districts->paths = paths;
  districts->of_stand = g_new (uint32_t, paths->stands->len);
  number_districts (districts);
  districts->within = g_new0 (uint8_t, districts->count);
  districts->touched = g_new0 (uint8_t, districts->count);
  districts->crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  sort_steps (districts);
  merge_crossings (districts->crossings);
  pass_touches_back (districts);
  return districts;
}

void
karst_districts_free (KarstDistricts *districts)
{
  g_free (districts->of_stand);
  g_free (districts->within);
  g_free (districts->touched);
  g_array_unref (districts->crossings);
  g_free (districts);
}

uint8_t
karst_districts_touch (const KarstDistricts *districts, uint32_t stand)
{
  return districts->touched[districts->of_stand[stand]];
}

uint8_t
karst_districts_fetch (const KarstDistricts *districts, uint32_t stand, KarstCell ship)
{
  g_autoptr (GArray) beside = karst_footpaths_beside_ship (districts->paths, ship);
  g_autofree bool *leads_back = g_new0 (bool, districts->count);
  g_autofree uint8_t *fetched = g_memdup2 (districts->within, districts->count);

  for (guint i = 0; i < beside->len; i++)
    leads_back[districts->of_stand[g_array_index (beside, uint32_t, i)]] = true;
  for (guint i = 0; i < districts->crossings->len; i++)
    {
      const Crossing *crossing = &g_array_index (districts->crossings, Crossing, i);

      if (leads_back[crossing->to])
        {
          leads_back[crossing->from] = true;
          fetched[crossing->from] |= crossing->workers | fetched[crossing->to];
        }
    }
  return fetched[districts->of_stand[stand]];
}
