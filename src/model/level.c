/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/level.h"

#include <glib.h>
#include <string.h>

#include "model/tile-set.h"

#define GREEN_ON_BLACK   0x04
#define FIRST_EARLY_BOSS 4 /* a level's index */

const char *const karst_boss_ids[] = { "never", "late", "early", NULL };
G_STATIC_ASSERT (G_N_ELEMENTS (karst_boss_ids) == KARST_N_BOSSES + 1);

static const KarstEnd usual_start = { true, KARST_START_COLUMN, 0, false };
static const KarstEnd usual_exit = { true, KARST_START_COLUMN, KARST_EXIT_ROW *KARST_TILE_SIZE,
                                     false };

void
karst_level_init (KarstLevel *level, const char *name)
{
  memset (level, 0, sizeof *level);
  level->name = g_intern_string (name);
  level->story = level->demo = g_intern_static_string ("");
  level->colour = GREEN_ON_BLACK;
  level->tank = KARST_MAX_TANK;
  level->start = usual_start;
  level->exit = usual_exit;
  karst_level_set_usual_difficulty (level, 0);
}

static bool
are_equal_between (const KarstLevel *a, const KarstLevel *b, size_t start, size_t end)
{
  return memcmp ((const uint8_t *) a + start, (const uint8_t *) b + start, end - start) == 0;
}

bool
karst_level_equal (const KarstLevel *a, const KarstLevel *b)
{
  return are_equal_between (a, b, 0, sizeof *a);
}

bool
karst_level_equal_but_for_map (const KarstLevel *a, const KarstLevel *b)
{
  const size_t map = offsetof (KarstLevel, map);

  return are_equal_between (a, b, 0, map)
         && are_equal_between (a, b, map + sizeof a->map, sizeof *a);
}

bool
karst_level_has_no_tiles (const KarstLevel *level)
{
  static const uint8_t air[KARST_ROWS][KARST_COLUMNS];

  return memcmp (level->map, air, sizeof air) == 0;
}

bool
karst_level_has_usual_ends (const KarstLevel *level)
{
  return memcmp (&level->start, &usual_start, sizeof usual_start) == 0
         && memcmp (&level->exit, &usual_exit, sizeof usual_exit) == 0;
}

void
karst_level_set_usual_difficulty (KarstLevel *level, int index)
{
  level->fire_rate = MIN (index + 1, KARST_MAX_FIRE_RATE);
  level->boss = index < FIRST_EARLY_BOSS ? KARST_BOSS_LATE : KARST_BOSS_EARLY;
}
