/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/scout.h"

/* How far from the body the pilot feels for walls, and for floors and ceilings, within a tick. */
#define FELT_COLUMNS 1
#define FELT_ROWS    3

KarstScout *
karst_scout_new (const KarstFootpaths *paths, const KarstWiring *wiring)
{
  KarstScout *scout = g_new0 (KarstScout, 1);

  scout->paths = paths;
  scout->wiring = wiring;
  for (int rank = 0; rank < wiring->n_phases; rank++)
    scout->by_phase[wiring->phases[rank]] =
        karst_wiring_suppose (wiring, (KarstWorld){ 0, wiring->phases[rank] });
  ask_map_objects (&wiring->level, &scout->objects);
  scout->variants = g_array_new (FALSE, FALSE, sizeof (KarstVariant));
  scout->leads = g_array_new (FALSE, FALSE, sizeof (KarstLead));
  return scout;
}

void
karst_scout_free (KarstScout *scout)
{
  g_array_unref (scout->variants);
  g_array_unref (scout->leads);
  g_free (scout);
}

static KarstStep
make_step (const KarstScout *scout, uint32_t stand, const Stride *stride, int phase)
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
add_variant (const KarstScout *scout, uint32_t stand, KarstCondition *condition)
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
      const KarstLead lead = { make_step (scout, stand, &strides[i], world.phase), strides[i].end };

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
add_variants (const KarstScout *scout, uint32_t stand, GArray *untried)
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

void
karst_scout_run (KarstScout *scout)
{
  g_autoptr (GArray) untried = g_array_new (FALSE, FALSE, sizeof (KarstCondition));

  g_array_set_size (scout->variants, 0);
  g_array_set_size (scout->leads, 0);
  for (uint32_t stand = scout->first; stand < scout->end; stand++)
    add_variants (scout, stand, untried);
}
