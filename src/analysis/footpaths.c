/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/footpaths.h"

#define STANDS_A_GLANCE 256 /* explored between looks at the deadline */

/* How far from the body the pilot feels for walls, and for floors and ceilings, within a tick. */
#define FELT_COLUMNS 1
#define FELT_ROWS    3

typedef struct
{
  KarstFootpaths *paths;
  const KarstWiring *wiring;
  Game by_phase[KARST_PHASES]; /* with nothing shot or taken */
  ObjectMap objects;
  uint32_t stand;
  GArray *steps; /* of that stand, in each of its variants */
} Explorer;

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

static KarstStep
make_step (const Explorer *explorer, const Stride *stride, int phase)
{
  const KarstWiring *wiring = explorer->wiring;

  return (KarstStep){
    .from = explorer->stand,
    .to = stride->is_fatal ? KARST_GRAVE : karst_footpaths_add (explorer->paths, &stride->end),
    .variant = explorer->paths->variants->len,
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

/* Adds the steps that the stand has in the world @condition.value, and narrows @condition to the
 * worlds in which it is sure to have the same. */
static void
add_variant (const Explorer *explorer, KarstCondition *condition)
{
  const KarstWiring *wiring = explorer->wiring;
  const KarstWorld world = condition->value;
  const Game state =
      world.things != 0 ? karst_wiring_suppose (wiring, world) : explorer->by_phase[world.phase];
  const Footing footing = karst_footpaths_stand (explorer->paths, explorer->stand)->footing;
  KarstVariant variant = { .stand = explorer->stand };
  Stride strides[ASK_MAX_STRIDES];
  const int n_strides =
      ask_strides (&wiring->level, &explorer->objects, &state, &footing, strides, &variant.tread);
  const KarstWorld near =
      karst_wiring_near (wiring, variant.tread.doors,
                         karst_box_grow (bound_tread (&variant.tread), FELT_COLUMNS, FELT_ROWS));
  KarstThings finds = 0;

  for (int i = 0; i < n_strides; i++)
    {
      const KarstStep step = make_step (explorer, &strides[i], world.phase);

      finds |= step.finds;
      g_array_append_val (explorer->steps, step);
    }
  condition->care.things |= near.things | (finds & wiring->spare_keys);
  condition->care.phase |=
      near.phase | (karst_wiring_key_channels (wiring, finds) & wiring->phase_bits);
  variant.condition = *condition;
  g_array_append_val (explorer->paths->variants, variant);
}

/* Each bit that turns out to matter leaves the worlds to try in which it is the first to be set. So
 * every world is in just one variant. */
static void
add_variants (const Explorer *explorer, GArray *untried)
{
  g_array_append_val (untried, (KarstCondition){ 0 });
  while (untried->len > 0)
    {
      KarstCondition other = g_array_index (untried, KarstCondition, untried->len - 1);
      KarstCondition tried = other;

      g_array_set_size (untried, untried->len - 1);
      add_variant (explorer, &tried);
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

/* A step that is in each variant is kept once. */
static void
keep_steps (const Explorer *explorer, guint first_variant)
{
  KarstFootpaths *paths = explorer->paths;
  const KarstStep *steps = (const KarstStep *) explorer->steps->data;
  const guint n_variants = paths->variants->len - first_variant;
  KarstStand *stand = karst_footpaths_stand (paths, explorer->stand);

  stand->first_step = paths->steps->len;
  for (guint i = 0; i < explorer->steps->len; i++)
    {
      KarstStep step = steps[i];
      guint n_alike = n_variants == 1;

      for (guint other = 0; n_variants > 1 && other < explorer->steps->len; other++)
        n_alike += are_alike (&step, &steps[other]);
      if (n_alike == n_variants && step.variant != first_variant)
        continue;
      if (n_alike == n_variants)
        step.variant = KARST_NOWHERE;
      keep_step (paths, step);
    }
  stand->n_steps = paths->steps->len - stand->first_step;
}

bool
karst_footpaths_explore (KarstFootpaths *paths, const KarstWiring *wiring,
                         const KarstDeadline *deadline)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (KarstStep));
  g_autoptr (GArray) untried = g_array_new (FALSE, FALSE, sizeof (KarstCondition));
  Explorer explorer = { .paths = paths, .wiring = wiring, .steps = steps };

  ask_map_objects (&wiring->level, &explorer.objects);
  for (int rank = 0; rank < wiring->n_phases; rank++)
    explorer.by_phase[wiring->phases[rank]] =
        karst_wiring_suppose (wiring, (KarstWorld){ 0, wiring->phases[rank] });
  for (explorer.stand = KARST_GRAVE + 1; explorer.stand < paths->stands->len; explorer.stand++)
    {
      const guint first_variant = paths->variants->len;

      if (explorer.stand % STANDS_A_GLANCE == 0 && karst_deadline_has_passed (deadline))
        return false;
      g_array_set_size (steps, 0);
      add_variants (&explorer, untried);
      keep_steps (&explorer, first_variant);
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
