/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/atlas.h"

#include <string.h>

static void
add_first_stand (KarstAtlas *atlas, const Footing *footing)
{
  const uint32_t stand = karst_footpaths_add (atlas->paths, footing);

  g_array_append_val (atlas->first_stands, stand);
}

static void
add_births_on_foot (KarstAtlas *atlas)
{
  const Cave *level = &atlas->wiring.level;
  const Footing now = ask_footing (level, &atlas->wiring.state);

  add_first_stand (atlas, &now);
  for (int i = 0; i <= level->n_checkpoints; i++)
    {
      const Footing born = ask_footing (level, &atlas->births[i]);

      add_first_stand (atlas, &born);
    }
}

static void
mark_ship (const Game *state, bool reached[KARST_SPOTS])
{
  reached[karst_spot_of_ship (state)] = true;
  if (state->altitude % CELL_SIZE != 0)
    reached[karst_spot_of_ship (state) + CAVE_COLUMNS] = true;
}

/* Until the pads are known, each spot's is the index of its first stand. */
static void
add_landings (KarstAtlas *atlas)
{
  const KarstWiring *wiring = &atlas->wiring;
  bool reached[KARST_SPOTS] = { false };

  mark_ship (&wiring->state, reached);
  for (int i = 0; i <= wiring->level.n_checkpoints; i++)
    mark_ship (&atlas->births[i], reached);
  for (int rank = 0, n_idle = 0; n_idle < wiring->n_phases; rank = (rank + 1) % wiring->n_phases)
    if (karst_chart_flood (atlas->charts->by_phase[wiring->phases[rank]], G_MAXUINT16, reached))
      n_idle = 1;
    else
      n_idle++;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (reached[spot] && atlas->charts->pads[spot] != 0)
      {
        atlas->pad_at[spot] = atlas->first_stands->len;
        add_first_stand (atlas, &atlas->charts->landings[spot]);
      }
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  return KARST_ORDER (*(const uint32_t *) a, *(const uint32_t *) b);
}

static KarstPad
make_pad (const KarstAtlas *atlas, int spot)
{
  const uint32_t *area_of = atlas->areas->of_stand;
  g_autoptr (GArray) stands = karst_footpaths_beside_ship (atlas->paths, karst_spot_cell (spot));
  KarstPad pad = {
    .phases = atlas->charts->pads[spot],
    .area = area_of[g_array_index (atlas->first_stands, uint32_t, atlas->pad_at[spot])],
    .boarding = g_array_new (FALSE, FALSE, sizeof (uint32_t)),
  };

  g_array_append_val (pad.boarding, pad.area);
  for (guint i = 0; i < stands->len; i++)
    {
      const uint32_t stand = g_array_index (stands, uint32_t, i);

      if (area_of[stand] != pad.area)
        g_array_append_val (pad.boarding, area_of[stand]);
      pad.is_boarded_in_door |= karst_footpaths_stand (atlas->paths, stand)->footing.held != 0;
    }
  karst_array_make_set (pad.boarding, compare_areas);
  return pad;
}

static bool
are_alike (const KarstPad *a, const KarstPad *b)
{
  return a->phases == b->phases && a->area == b->area
         && a->is_boarded_in_door == b->is_boarded_in_door && a->boarding->len == b->boarding->len
         && memcmp (a->boarding->data, b->boarding->data, a->boarding->len * sizeof (uint32_t))
                == 0;
}

static void
clear_pad (gpointer pad)
{
  g_array_unref (((KarstPad *) pad)->boarding);
}

static void
list_pads (KarstAtlas *atlas)
{
  GArray *pads = atlas->pads;

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (atlas->pad_at[spot] != KARST_NOWHERE)
      {
        KarstPad pad = make_pad (atlas, spot);

        if (pads->len > 0 && are_alike (&pad, &g_array_index (pads, KarstPad, pads->len - 1)))
          clear_pad (&pad);
        else
          g_array_append_val (pads, pad);
        atlas->pad_at[spot] = pads->len - 1;
      }
}

KarstAtlas *
karst_atlas_new (const Cave *level, const Game *state, const KarstDeadline *deadline)
{
  g_autoptr (KarstAtlas) atlas = g_new0 (KarstAtlas, 1);

  karst_wiring_init (&atlas->wiring, level, state);
  atlas->paths = karst_footpaths_new ();
  atlas->first_stands = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  atlas->pads = g_array_new (FALSE, FALSE, sizeof (KarstPad));
  g_array_set_clear_func (atlas->pads, clear_pad);
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    atlas->pad_at[spot] = KARST_NOWHERE;
  for (int i = 0; i <= level->n_checkpoints; i++)
    atlas->births[i] = ask_new_life (level, state, i);

  if (level->on_foot)
    add_births_on_foot (atlas);
  else if ((atlas->charts = karst_charts_new (&atlas->wiring, deadline)) != NULL)
    add_landings (atlas);
  else
    return NULL;
  if (!karst_footpaths_explore (atlas->paths, &atlas->wiring, deadline))
    return NULL;
  atlas->areas = karst_areas_new (atlas->paths);
  list_pads (atlas);
  return g_steal_pointer (&atlas);
}

void
karst_atlas_free (KarstAtlas *atlas)
{
  g_clear_pointer (&atlas->charts, karst_charts_free);
  g_clear_pointer (&atlas->areas, karst_areas_free);
  karst_footpaths_free (atlas->paths);
  g_array_unref (atlas->pads);
  g_array_unref (atlas->first_stands);
  g_free (atlas);
}

bool
karst_atlas_suits (const KarstAtlas *atlas, const Game *state)
{
  return memcmp (atlas->wiring.state.broken, state->broken, sizeof state->broken) == 0;
}
