/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/footpaths.h"

#include <string.h>

#include "analysis/heap.h"
#include "rules/parts.h"

/* How near a ladder the pilot must be for up or down to matter within a tick. */
#define LADDER_REACH 4

#define NO_STEP G_MAXUINT32

KarstFootpaths *
karst_footpaths_new (void)
{
  KarstFootpaths *paths = g_new0 (KarstFootpaths, 1);

  paths->stands = g_array_new (FALSE, FALSE, sizeof (KarstStand));
  paths->steps = g_array_new (FALSE, FALSE, sizeof (KarstStep));
  paths->numbers = g_hash_table_new (NULL, NULL);
  return paths;
}

void
karst_footpaths_free (KarstFootpaths *paths)
{
  g_array_unref (paths->stands);
  g_array_unref (paths->steps);
  g_hash_table_unref (paths->numbers);
  g_free (paths);
}

bool
karst_pilot_heeds_keys (const Pilot *pilot)
{
  return !pilot->arc && pilot->pause < FRAMES_PER_TICK;
}

/* All that decides where the pilot can go. Floors and ladders lie on whole rows. */
static gpointer
key_of (const Pilot *pilot)
{
  const guint support = pilot->ladder_tall
                            ? 0x100 | pilot->ladder_y << 1 | ROW_OF (pilot->ladder_tall)
                            : ROW_OF (pilot->stood_y);

  return GUINT_TO_POINTER (pilot->x | pilot->y << 11 | pilot->frame / 2 << 18 | pilot->pause << 19
                           | support << 20);
}

int
karst_footpaths_find (const KarstFootpaths *paths, const Pilot *pilot)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (paths->numbers, key_of (pilot))) - 1;
}

static int
add_stand (KarstFootpaths *paths)
{
  const KarstStand stand = { .pilot = game.pilot, .last_arrival = NO_STEP };
  const int known = karst_footpaths_find (paths, &game.pilot);

  if (known >= 0)
    return known;
  g_array_append_val (paths->stands, stand);
  g_hash_table_insert (paths->numbers, key_of (&game.pilot), GINT_TO_POINTER (paths->stands->len));
  return (int) paths->stands->len - 1;
}

static uint8_t
visit (KarstFootpaths *paths, const uint8_t workers_near[CAVE_COLUMNS])
{
  uint8_t rescued = 0;

  body_locate ();
  for (int row = ROW_OF (body.top); row <= ROW_OF (body.bottom); row++)
    paths->cells[row][body.left] = paths->cells[row][body.right] = true;
  for (int i = 0; workers_near[body.left] >> i != 0; i++)
    if (worker_in_pilot_reach (cave.workers[i].column, cave.workers[i].row))
      rescued |= 1 << i;
  return rescued;
}

static void
try_step (KarstFootpaths *paths, guint from, uint8_t keys, const uint8_t workers_near[CAVE_COLUMNS])
{
  KarstStep step = { .from = from, .keys = keys };

  game.pilot = g_array_index (paths->stands, KarstStand, from).pilot;
  game.keys = keys;
  do
    {
      if (!pilot_move ())
        return;
      game.keys = 0;
      step.ticks++;
      step.workers |= visit (paths, workers_near);
    }
  while (!karst_pilot_heeds_keys (&game.pilot));
  step.to = add_stand (paths);

  uint32_t *last_arrival = &g_array_index (paths->stands, KarstStand, step.to).last_arrival;

  step.earlier_arrival = *last_arrival;
  *last_arrival = paths->steps->len;
  g_array_append_val (paths->steps, step);
}

static bool
is_near_ladder (const Pilot *pilot)
{
  for (int i = 0; i < cave.n_ladders; i++)
    if ((uint16_t) (pilot->x + LADDER_REACH - cave.ladders[i].x) % RING_PIXELS <= 2 * LADDER_REACH)
      return true;
  return false;
}

static void
explore (KarstFootpaths *paths, guint from)
{
  uint8_t workers_near[CAVE_COLUMNS] = { 0 };

  for (int i = 0; i < cave.n_workers; i++)
    for (uint8_t k = 0; k < 2; k++)
      workers_near[(uint8_t) (cave.workers[i].column - k)] |= 1 << i;
  for (guint i = from; i < paths->stands->len; i++)
    {
      const Pilot pilot = g_array_index (paths->stands, KarstStand, i).pilot;
      const int idle = is_near_ladder (&pilot) ? 0 : KEY_UP | KEY_DOWN;
      const guint first = paths->steps->len;

      for (int keys = 0; keys < 2 * KEY_FIRE; keys++)
        if (!(keys & idle) && (keys & (KEY_LEFT | KEY_RIGHT)) != (KEY_LEFT | KEY_RIGHT))
          try_step (paths, i, keys, workers_near);
      g_array_index (paths->stands, KarstStand, i).first_step = first;
      g_array_index (paths->stands, KarstStand, i).n_steps = paths->steps->len - first;
    }
}

static void
place_ship (uint8_t column, uint8_t row)
{
  memset (&game, 0, sizeof game);
  game.ship_column = column;
  game.altitude = row * CELL_SIZE;
}

int
karst_footpaths_add_landing (KarstFootpaths *paths, const Cave *level, uint8_t column, uint8_t row)
{
  const guint known = paths->stands->len;

  cave_in_play = level;
  place_ship (column, row);
  pilot_try_landing ();
  if (game.mode != MODE_FOOT)
    return -1;

  const int first = add_stand (paths);

  explore (paths, known);
  return first;
}

/* Lowers each stand's ticks to those of its best step, but for steps that rescue the worker @bit.
 */
static int32_t *
spread (const KarstFootpaths *paths, int32_t *ticks, uint8_t bit)
{
  g_autoptr (GArray) heap = karst_heap_new ();
  g_autofree bool *settled = g_new0 (bool, paths->stands->len);

  for (guint i = 0; i < paths->stands->len; i++)
    if (ticks[i] < KARST_FAR)
      karst_heap_push (heap, ticks[i], i);
  while (heap->len > 0)
    {
      const uint32_t stand = karst_heap_pop (heap);
      const KarstStep *step;

      if (settled[stand])
        continue;
      settled[stand] = true;
      for (uint32_t s = g_array_index (paths->stands, KarstStand, stand).last_arrival; s != NO_STEP;
           s = step->earlier_arrival)
        {
          step = &g_array_index (paths->steps, KarstStep, s);
          if (!(step->workers & bit) && ticks[stand] + step->ticks < ticks[step->from])
            karst_heap_push (heap, ticks[step->from] = ticks[stand] + step->ticks, step->from);
        }
    }
  return ticks;
}

int32_t *
karst_footpaths_to_ship (const KarstFootpaths *paths, uint8_t column, uint8_t row)
{
  int32_t *ticks = g_new (int32_t, paths->stands->len);

  place_ship (column, row);
  for (guint i = 0; i < paths->stands->len; i++)
    {
      game.pilot = g_array_index (paths->stands, KarstStand, i).pilot;
      ticks[i] = pilot_is_beside_ship () ? 0 : KARST_FAR;
    }
  return spread (paths, ticks, 0);
}

int32_t *
karst_footpaths_to_worker (const KarstFootpaths *paths, uint8_t bit, const int32_t *after)
{
  int32_t *ticks = g_new (int32_t, paths->stands->len);

  for (guint i = 0; i < paths->stands->len; i++)
    ticks[i] = KARST_FAR;
  for (guint i = 0; i < paths->steps->len; i++)
    {
      const KarstStep *step = &g_array_index (paths->steps, KarstStep, i);

      if (step->workers & bit)
        ticks[step->from] = MIN (ticks[step->from], step->ticks + after[step->to]);
    }
  return spread (paths, ticks, bit);
}

uint8_t
karst_footpaths_fetch (const KarstFootpaths *paths, int first, const int32_t *to_ship)
{
  g_autofree uint32_t *queue = g_new (uint32_t, paths->stands->len);
  g_autofree bool *seen = g_new0 (bool, paths->stands->len);
  uint8_t workers = 0;
  guint length = 0;

  seen[queue[length++] = first] = true;
  for (guint i = 0; i < length; i++)
    {
      const KarstStand *stand = &g_array_index (paths->stands, KarstStand, queue[i]);

      for (guint s = 0; s < stand->n_steps; s++)
        {
          const KarstStep *step = &g_array_index (paths->steps, KarstStep, stand->first_step + s);

          if (to_ship[step->to] >= KARST_FAR)
            continue;
          workers |= step->workers;
          if (!seen[step->to])
            seen[queue[length++] = step->to] = true;
        }
    }
  return workers;
}
