/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/trips.h"

/* Of the trips from one pad in one phase: the phases that they can end in, and what can be found on
 * the way to each. */
typedef struct
{
  KarstPhases phases;
  KarstThings things[KARST_PHASES];
} Endings;

typedef struct
{
  Endings returns[KARST_PHASES]; /* by the phase of the landing */
  Endings deaths[KARST_PHASES];
  GArray *trips[KARST_PHASES];
} Outings;

struct KarstTrips
{
  const KarstDistricts *districts;
  KarstPhases *deaths; /* by district: those in which the pilot can go on to die */
  Outings **by_pad;    /* each worked out when it is first asked for */
};

/* Adds to each district's phases those of all that it leads to. */
static void
pass_back (const KarstDistricts *districts, KarstPhases *phases)
{
  for (guint i = 0; i < districts->crossings->len; i++)
    {
      const KarstCrossing *crossing = karst_districts_crossing (districts, i);

      phases[crossing->from] |= phases[crossing->to];
    }
}

KarstTrips *
karst_trips_new (const KarstDistricts *districts)
{
  KarstTrips *trips = g_new (KarstTrips, 1);

  trips->districts = districts;
  trips->by_pad = g_new0 (Outings *, districts->atlas->pads->len);
  trips->deaths = g_new (KarstPhases, districts->count);
  for (uint32_t i = 0; i < districts->count; i++)
    trips->deaths[i] = districts->all[i].phases;
  pass_back (districts, trips->deaths);
  return trips;
}

void
karst_trips_free (KarstTrips *trips)
{
  for (guint pad = 0; pad < trips->districts->atlas->pads->len; pad++)
    {
      for (int phase = 0; trips->by_pad[pad] != NULL && phase < KARST_PHASES; phase++)
        g_clear_pointer (&trips->by_pad[pad]->trips[phase], g_array_unref);
      g_free (trips->by_pad[pad]);
    }
  g_free (trips->by_pad);
  g_free (trips->deaths);
  g_free (trips);
}

/* By district, the phases in which the pilot can go on to board the ship. */
static KarstPhases *
find_ways_back (const KarstDistricts *districts, const KarstPad *pad)
{
  const KarstWiring *wiring = &districts->atlas->wiring;
  KarstPhases *phases = g_new0 (KarstPhases, districts->count);

  for (int rank = 0; rank < wiring->n_phases; rank++)
    for (guint i = 0; i < pad->boarding->len; i++)
      {
        const uint32_t district = karst_districts_find (districts, wiring->phases[rank],
                                                        g_array_index (pad->boarding, uint32_t, i));

        if (district != KARST_NOWHERE)
          phases[district] |= 1U << wiring->phases[rank];
      }
  pass_back (districts, phases);
  return phases;
}

static void
add_finds (Endings *endings, KarstPhases phases, KarstThings things)
{
  for (; phases != 0; phases &= phases - 1)
    endings->things[karst_things_first (phases)] |= things;
}

static void
explore (const KarstTrips *trips, const KarstPhases *ways_back, uint32_t first, Endings *returns,
         Endings *deaths)
{
  const KarstDistricts *districts = trips->districts;
  g_autofree bool *walked = g_new0 (bool, first + 1);

  returns->phases = ways_back[first];
  deaths->phases = trips->deaths[first];
  walked[first] = true;
  for (uint32_t from = first + 1; from-- > 0;)
    for (uint32_t i = 0; walked[from] && i < districts->all[from].n_crossings; i++)
      {
        const KarstCrossing *crossing =
            karst_districts_crossing (districts, districts->all[from].first_crossing + i);

        walked[crossing->to] = true;
        if (crossing->haul.things == 0)
          continue;
        add_finds (returns, ways_back[crossing->to], crossing->haul.things);
        add_finds (deaths, trips->deaths[crossing->to], crossing->haul.things);
      }
}

/* The landings of several phases are often in one district, and so are good for the same. */
static Outings *
work_out_pad (const KarstTrips *trips, const KarstPad *pad)
{
  g_autofree KarstPhases *ways_back = find_ways_back (trips->districts, pad);
  Outings *outings = g_new0 (Outings, 1);

  for (KarstPhases left = pad->phases; left != 0; left &= left - 1)
    {
      const int phase = karst_things_first (left);
      const uint32_t first = karst_districts_find (trips->districts, phase, pad->area);
      int same = karst_things_first (pad->phases);

      while (!(pad->phases & 1U << same)
             || karst_districts_find (trips->districts, same, pad->area) != first)
        same++;
      if (same == phase)
        explore (trips, ways_back, first, &outings->returns[phase], &outings->deaths[phase]);
      else
        {
          outings->returns[phase] = outings->returns[same];
          outings->deaths[phase] = outings->deaths[same];
        }
    }
  return outings;
}

static bool
has_ending (const Endings *endings, int phase, KarstThings things)
{
  return (endings->phases & 1U << phase) && !(things & ~endings->things[phase]);
}

/* Only by way of a phase that is nearer to both, so that the two trips cannot rest on this one. */
static bool
is_two_trips (const Outings *outings, int from, int to)
{
  const Endings *first = &outings->returns[from];
  const int changes = from ^ to;

  for (int some = (changes - 1) & changes; some != 0; some = (some - 1) & changes)
    if (has_ending (first, from ^ some, 0)
        && has_ending (&outings->returns[from ^ some], to,
                       first->things[to] & ~first->things[from ^ some]))
      return true;
  return false;
}

static GArray *
list_trips (const Outings *outings, int from)
{
  const Endings *returns = &outings->returns[from], *deaths = &outings->deaths[from];
  GArray *trips = g_array_new (FALSE, FALSE, sizeof (KarstTrip));

  for (int to = 0; to < KARST_PHASES; to++)
    {
      if (has_ending (returns, to, 0)
          && (to == from ? returns->things[to] != 0 : !is_two_trips (outings, from, to)))
        g_array_append_vals (trips, &(KarstTrip){ returns->things[to], to, true }, 1);
      if (has_ending (deaths, to, 0) && !has_ending (returns, to, deaths->things[to]))
        g_array_append_vals (trips, &(KarstTrip){ deaths->things[to], to, false }, 1);
    }
  return trips;
}

const GArray *
karst_trips_from (KarstTrips *trips, uint32_t pad, int phase)
{
  if (trips->by_pad[pad] == NULL)
    trips->by_pad[pad] =
        work_out_pad (trips, &g_array_index (trips->districts->atlas->pads, KarstPad, pad));

  Outings *outings = trips->by_pad[pad];

  if (outings->trips[phase] == NULL)
    outings->trips[phase] = list_trips (outings, phase);
  return outings->trips[phase];
}
