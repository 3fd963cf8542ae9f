/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/exploration.h"

/* How far from the body the pilot feels for walls, and for floors and ceilings, within a tick. */
#define FELT_COLUMNS 1
#define FELT_ROWS    3

/* The stands in a scout's run: the most between looks at the deadline, and the fewest that are
 * worth a thread. */
#define LONGEST_RUN  1024
#define SHORTEST_RUN 64

/* A step whose end has no number yet: its .to is KARST_NOWHERE, unless it is KARST_GRAVE. */
typedef struct
{
  KarstStep step; /* its .variant is an index into the scout's own */
  Footing end;
} Lead;

/* Asks the rules about a run of stands. It changes nothing in the footpaths, so two can be out at
 * once. */
typedef struct
{
  const KarstFootpaths *paths;
  const KarstWiring *wiring;
  Game by_phase[KARST_PHASES]; /* with nothing shot or taken */
  ObjectMap objects;

  /* The run, and what was found from it, in the order of the stands. */
  uint32_t first, end;
  GArray *variants;
  GArray *leads;
} Scout;

static Scout *
new_scout (const KarstFootpaths *paths, const KarstWiring *wiring)
{
  Scout *scout = g_new0 (Scout, 1);

  scout->paths = paths;
  scout->wiring = wiring;
  for (int rank = 0; rank < wiring->n_phases; rank++)
    scout->by_phase[wiring->phases[rank]] =
        karst_wiring_suppose (wiring, (KarstWorld){ 0, wiring->phases[rank] });
  ask_map_objects (&wiring->level, &scout->objects);
  scout->variants = g_array_new (FALSE, FALSE, sizeof (KarstVariant));
  scout->leads = g_array_new (FALSE, FALSE, sizeof (Lead));
  return scout;
}

static void
free_scout (Scout *scout)
{
  g_array_unref (scout->variants);
  g_array_unref (scout->leads);
  g_free (scout);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scout, free_scout)

static KarstStep
make_step (const Scout *scout, uint32_t stand, const Stride *stride, int phase)
{
  const KarstWiring *wiring = scout->wiring;

  return (KarstStep){
    .from = stand,
    .to = stride->is_fatal ? KARST_GRAVE : KARST_NOWHERE,
    .variant = scout->variants->len,
    .finds = (stride->workers | stride->finds.pickups << KARST_FIRST_PICKUP)
             & (wiring->workers | wiring->keys | wiring->cans),
    .keys = stride->keys,
    .ticks = stride->ticks,
    .changes = (stride->channels ^ phase) & wiring->phase_bits & KARST_PHASE_CHANNELS,
    .switches = ask_switch_channels (&wiring->level, stride->finds.switches),
    .checkpoint = stride->finds.checkpoint,
    .exits = stride->exits,
  };
}

static KarstBox
bound_tread (const Tread *tread)
{
  uint32_t columns = 0;
  int top = CAVE_ROWS, bottom = 0;

  for (int row = 0; row < CAVE_ROWS; row++)
    if (tread->rows[row] != 0)
      {
        columns |= tread->rows[row];
        top = MIN (top, row);
        bottom = row;
      }

  const int first = karst_things_first (columns);

  return (KarstBox){ tread->column + first, top, (int) g_bit_storage (columns) - first,
                     bottom - top + 1 };
}

/* Adds the steps that @stand has in the world @condition.value, and narrows @condition to the
 * worlds in which it is sure to have the same. */
static void
add_variant (const Scout *scout, uint32_t stand, KarstCondition *condition)
{
  const KarstWiring *wiring = scout->wiring;
  const KarstWorld world = condition->value;
  const Game state =
      world.things != 0 ? karst_wiring_suppose (wiring, world) : scout->by_phase[world.phase];
  const Footing footing = karst_footpaths_stand (scout->paths, stand)->footing;
  KarstVariant variant = { .stand = stand };
  Stride strides[ASK_MAX_STRIDES];
  const int n_strides =
      ask_strides (&wiring->level, &scout->objects, &state, &footing, strides, &variant.tread);
  const KarstWorld near =
      karst_wiring_near (wiring, variant.tread.doors,
                         karst_box_grow (bound_tread (&variant.tread), FELT_COLUMNS, FELT_ROWS));
  KarstThings finds = 0;

  for (int i = 0; i < n_strides; i++)
    {
      const Lead lead = { make_step (scout, stand, &strides[i], world.phase), strides[i].end };

      finds |= lead.step.finds;
      g_array_append_val (scout->leads, lead);
    }
  condition->care.things |= near.things | (finds & wiring->spare_keys);
  condition->care.phase |=
      near.phase | (karst_wiring_key_channels (wiring, finds) & wiring->phase_bits);
  variant.condition = *condition;
  g_array_append_val (scout->variants, variant);
}

/* Each bit that turns out to matter leaves the worlds to try in which it is the first to be set. So
 * every world is in just one variant. */
static void
add_variants (const Scout *scout, uint32_t stand, GArray *untried)
{
  g_array_append_val (untried, (KarstCondition){ 0 });
  while (untried->len > 0)
    {
      KarstCondition other = g_array_index (untried, KarstCondition, untried->len - 1);
      KarstCondition tried = other;

      g_array_set_size (untried, untried->len - 1);
      add_variant (scout, stand, &tried);
      for (KarstThings left = tried.care.things & ~other.care.things; left != 0; left &= left - 1)
        {
          other.care.things |= left & -left;
          other.value.things = tried.value.things | (left & -left);
          g_array_append_val (untried, other);
        }
      other.value = tried.value;
      for (int left = tried.care.phase & ~other.care.phase; left != 0; left &= left - 1)
        {
          other.care.phase |= left & -left;
          other.value.phase = tried.value.phase | (left & -left);
          g_array_append_val (untried, other);
        }
    }
}

static gpointer
run_scout (gpointer data)
{
  const Scout *scout = data;
  g_autoptr (GArray) untried = g_array_new (FALSE, FALSE, sizeof (KarstCondition));

  g_array_set_size (scout->variants, 0);
  g_array_set_size (scout->leads, 0);
  for (uint32_t stand = scout->first; stand < scout->end; stand++)
    add_variants (scout, stand, untried);
  return NULL;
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
keep_steps (KarstFootpaths *paths, const Lead *leads, guint n_leads, guint first_variant)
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
take_findings (KarstFootpaths *paths, Scout *scout)
{
  const KarstVariant *variants = (const KarstVariant *) scout->variants->data;
  Lead *leads = (Lead *) scout->leads->data;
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

static void
explore_runs (KarstFootpaths *paths, Scout *scout, Scout *partner)
{
  GThread *thread =
      partner->first < partner->end ? g_thread_new ("scout", run_scout, partner) : NULL;

  run_scout (scout);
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
  g_autoptr (Scout) scout = new_scout (paths, wiring);
  g_autoptr (Scout) partner = new_scout (paths, wiring);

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
