/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/cave.h"

#include <string.h>

#include "model/key.h"
#include "model/overlay.h"
#include "rules/game.h"

#define SAME(a, b) G_STATIC_ASSERT ((int) (a) == (int) (b))

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);
SAME (KARST_BEHAVIOUR_SOLID, CELL_SOLID);
SAME (KARST_BEHAVIOUR_ROCK, CELL_ROCK);
SAME (KARST_BEHAVIOUR_BREAKABLE, CELL_BREAKABLE);
SAME (KARST_BEHAVIOUR_PAD, CELL_PAD);
SAME (KARST_KEY_RIGHT, KEY_RIGHT);
SAME (KARST_KEY_GIVEUP, KEY_GIVEUP);
SAME (KARST_MAX_WORKERS, MAX_WORKERS);
SAME (KARST_MAX_LADDERS, MAX_LADDERS);
SAME (KARST_START_COLUMN, EXIT_COLUMN);

static void
set_cover (Cave *cave, const KarstLevel *level)
{
  for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
    for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
      if (karst_overlay_word (level, column, row) != KARST_OVERLAY_BLANK)
        cave->cover[column] |= 1 << row;
}

static void
set_objects (Cave *cave, const KarstLevel *level)
{
  cave->n_workers = level->n_workers;
  cave->all_workers = (1 << level->n_workers) - 1;
  for (int i = 0; i < level->n_workers; i++)
    cave->workers[i] = (Cell){ level->workers[i].column, level->workers[i].row };

  for (int i = 0; i < MIN (level->n_enemies, MAX_ENEMIES); i++)
    {
      const KarstEnemy *enemy = &level->enemies[i];

      cave->enemies[i] = (Enemy){
        .column = enemy->column,
        .y = enemy->altitude,
        .flags = ENEMY_ALIVE | (enemy->heading_right ? ENEMY_RIGHT : 0)
                 | (enemy->heading_down ? ENEMY_DOWN : 0),
      };
    }

  cave->n_ladders = level->n_ladders;
  for (int i = 0; i < level->n_ladders; i++)
    {
      const KarstLadder *ladder = &level->ladders[i];

      cave->ladders[i] = (Ladder){
        .x = ladder->column * CELL_SIZE,
        .y = (ladder->top - KARST_MIN_LADDER_TOP) * CELL_SIZE,
        .tall = (ladder->bottom - ladder->top) * CELL_SIZE,
      };
    }
}

void
karst_cave_init (Cave *cave, const KarstProject *project, int index)
{
  const KarstLevel *level = &project->levels[index];
  const KarstCourt *court = &level->court;

  memset (cave, 0, sizeof *cave);
  memcpy (cave->map, level->map, sizeof cave->map);
  memcpy (cave->behaviours, karst_art_tile_set (&project->art, level)->behaviours,
          sizeof cave->behaviours);
  cave->behaviours[0] = CELL_EMPTY;
  cave->is_last = index == project->n_levels - 1;
  cave->tank = level->tank;
  cave->fire_rate = level->fire_rate;
  cave->boss_pace = level->boss;

  if (level->n_stations > 0)
    {
      cave->has_station = true;
      cave->station_column = level->stations[0].column;
      cave->station_altitude = level->stations[0].altitude;
    }
  if (court->present)
    cave->court = (Court){ court->column,
                           court->row,
                           court->width,
                           court->height,
                           { court->dock_column, court->dock_row } };
  set_cover (cave, level);
  set_objects (cave, level);
}
