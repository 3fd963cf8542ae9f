/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/footpaths.h"

#include "analysis/scout.h"

/* The stands in a scout's run: the most between looks at the deadline, and the fewest that are
 * worth a thread. */
#define LONGEST_RUN  1024
#define SHORTEST_RUN 64

KarstFootpaths *
karst_footpaths_new (void)
{
  KarstFootpaths *paths = g_new0 (KarstFootpaths, 1);
  const KarstStand grave = { .last_arrival = KARST_NOWHERE };

  paths->stands = g_array_new (FALSE, FALSE, sizeof (KarstStand));
  paths->steps = g_array_new (FALSE, FALSE, sizeof (KarstStep));
  paths->variants = g_array_new (FALSE, FALSE, sizeof (KarstVariant));
  g_array_append_val (paths->stands, grave);
  for (int row = 0; row < CAVE_ROWS; row++)
    for (int x = 0; x < RING_PIXELS; x++)
      paths->last_at_x[row][x] = KARST_NOWHERE;
  return paths;
}

void
karst_footpaths_free (KarstFootpaths *paths)
{
  g_array_unref (paths->stands);
  g_array_unref (paths->steps);
  g_array_unref (paths->variants);
  g_free (paths);
}

static uint32_t
look_up (const KarstFootpaths *paths, const Footing *footing)
{
  const uint64_t number = ask_footing_number (footing);
  uint32_t index = paths->last_at_x[footing->pilot.y / CELL_SIZE][footing->pilot.x];

  while (index != KARST_NOWHERE && karst_footpaths_stand (paths, index)->number != number)
    index = karst_footpaths_stand (paths, index)->earlier_at_x;
  return index;
}

/* The footpaths know nothing of a door that the parked ship holds. */
uint32_t
karst_footpaths_find (const KarstFootpaths *paths, const Cave *level, const Game *state)
{
  Footing footing = ask_footing (level, state);
  const uint32_t found = look_up (paths, &footing);

  if (found != KARST_NOWHERE)
    return found;
  footing.held = 0;
  return look_up (paths, &footing);
}

static bool
is_uneventful (const KarstStep *step)
{
  return step->variant == KARST_NOWHERE && step->to != KARST_GRAVE && step->finds == 0
         && step->switches == 0 && step->checkpoint == 0 && !step->exits;
}

int
karst_footpaths_leap (const KarstFootpaths *paths, const Cave *level, Game *state, uint8_t keys)
{
  const Footing footing = ask_footing (level, state);
  const uint32_t from = footing.held == 0 ? look_up (paths, &footing) : KARST_NOWHERE;

  for (uint32_t i = 0; from != KARST_NOWHERE && i < karst_footpaths_stand (paths, from)->n_steps;
       i++)
    {
      const KarstStep *step =
          karst_footpaths_step (paths, karst_footpaths_stand (paths, from)->first_step + i);
      const Footing *end = &karst_footpaths_stand (paths, step->to)->footing;

      if (step->keys == keys && is_uneventful (step) && !end->only_boards)
        {
          state->pilot = end->pilot;
          state->pressed = end->pressed;
          return step->ticks;
        }
    }
  return 0;
}

uint32_t
karst_footpaths_add (KarstFootpaths *paths, const Footing *footing)
{
  const uint32_t known = look_up (paths, footing);

  if (known != KARST_NOWHERE)
    return known;

  uint32_t *last = &paths->last_at_x[footing->pilot.y / CELL_SIZE][footing->pilot.x];
  const KarstStand stand = {
    .footing = *footing,
    .number = ask_footing_number (footing),
    .last_arrival = KARST_NOWHERE,
    .earlier_at_x = *last,
  };

  *last = paths->stands->len;
  g_array_append_val (paths->stands, stand);
  return *last;
}

static bool
are_alike (const KarstStep *a, const KarstStep *b)
{
  return a->to == b->to && a->keys == b->keys && a->ticks == b->ticks && a->finds == b->finds
         && a->changes == b->changes && a->switches == b->switches && a->checkpoint == b->checkpoint
         && a->exits == b->exits;
}

static void
keep_step (KarstFootpaths *paths, KarstStep step)
{
  KarstStand *end = karst_footpaths_stand (paths, step.to);

  if (step.variant != KARST_NOWHERE)
    paths->felt_walls |= karst_footpaths_condition (paths, &step)->care.things
                         & karst_things_from_doors (G_MAXUINT16);
  step.earlier_arrival = end->last_arrival;
  end->last_arrival = paths->steps->len;
  g_array_append_val (paths->steps, step);
}

/* Of one stand's @leads, a step that is in each of its variants is kept once. */
static void
keep_steps (KarstFootpaths *paths, const KarstLead *leads, guint n_leads, guint first_variant)
{
  const guint n_variants = paths->variants->len - first_variant;

  for (guint i = 0; i < n_leads; i++)
    {
      KarstStep step = leads[i].step;
      guint n_alike = n_variants == 1;

      for (guint other = 0; n_variants > 1 && other < n_leads; other++)
        n_alike += are_alike (&step, &leads[other].step);
      if (n_alike == n_variants && step.variant != first_variant)
        continue;
      if (n_alike == n_variants)
        step.variant = KARST_NOWHERE;
      keep_step (paths, step);
    }
}

/* Numbers the ends of the leads, which may add stands, and makes them steps. */
static void
take_findings (KarstFootpaths *paths, KarstScout *scout)
{
  const KarstVariant *variants = (const KarstVariant *) scout->variants->data;
  KarstLead *leads = (KarstLead *) scout->leads->data;
  const guint n_earlier_variants = paths->variants->len;
  guint variant = 0, lead = 0;

  for (uint32_t index = scout->first; index < scout->end; index++)
    {
      const guint first_variant = paths->variants->len, first_lead = lead;
      const guint first_step = paths->steps->len;

      for (; variant < scout->variants->len && variants[variant].stand == index; variant++)
        g_array_append_val (paths->variants, variants[variant]);
      for (; lead < scout->leads->len && leads[lead].step.from == index; lead++)
        {
          leads[lead].step.variant += n_earlier_variants;
          if (leads[lead].step.to != KARST_GRAVE)
            leads[lead].step.to = karst_footpaths_add (paths, &leads[lead].end);
        }
      if (lead > first_lead)
        keep_steps (paths, &leads[first_lead], lead - first_lead, first_variant);
      karst_footpaths_stand (paths, index)->first_step = first_step;
      karst_footpaths_stand (paths, index)->n_steps = paths->steps->len - first_step;
    }
}

static gpointer
run_scout (gpointer scout)
{
  karst_scout_run (scout);
  return NULL;
}

static void
explore_runs (KarstFootpaths *paths, KarstScout *scout, KarstScout *partner)
{
  GThread *thread =
      partner->first < partner->end ? g_thread_new ("scout", run_scout, partner) : NULL;

  karst_scout_run (scout);
  if (thread != NULL)
    g_thread_join (thread);
  take_findings (paths, scout);
  if (thread != NULL)
    take_findings (paths, partner);
}

/* The stands get the same numbers however they are shared out. */
bool
karst_footpaths_explore (KarstFootpaths *paths, const KarstWiring *wiring,
                         const KarstDeadline *deadline)
{
  g_autoptr (KarstScout) scout = karst_scout_new (paths, wiring);
  g_autoptr (KarstScout) partner = karst_scout_new (paths, wiring);

  for (uint32_t next = KARST_GRAVE + 1; next < paths->stands->len; next = partner->end)
    {
      const uint32_t count = MIN (paths->stands->len - next, 2 * LONGEST_RUN);

      if (karst_deadline_has_passed (deadline))
        return false;
      scout->first = next;
      scout->end = partner->first = next + (count >= 2 * SHORTEST_RUN ? count / 2 : count);
      partner->end = next + count;
      explore_runs (paths, scout, partner);
    }
  return true;
}

GArray *
karst_footpaths_beside_ship (const KarstFootpaths *paths, KarstCell ship)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  const int middle = RING_PIXELS + ship.column * CELL_SIZE;

  for (int x = middle - ASK_BOARDING_PIXELS; x <= middle + ASK_BOARDING_PIXELS; x++)
    for (uint32_t i = paths->last_at_x[ship.row - 1][x % RING_PIXELS]; i != KARST_NOWHERE;
         i = karst_footpaths_stand (paths, i)->earlier_at_x)
      if (ask_can_board (&karst_footpaths_stand (paths, i)->footing.pilot, ship.column,
                         ship.row * CELL_SIZE))
        g_array_append_val (found, i);
  return found;
}
