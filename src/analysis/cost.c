/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/cost.h"

#include "model/objects.h"
#include "target/stage.h"

/* In T-states, with contention. ./dev bench engine holds the sums against measured ticks. */
#define BASE_COST         34500
#define CHANGED_CELL_COST 355
#define PROP_CELL_COST    1000
#define ENEMY_COST        1400

static uint8_t
picture_at (const KarstStage *level, uint8_t column, int row, bool covered)
{
  const uint8_t quad = covered ? COVER_QUAD (&level->cover, column, row) : 0;

  return quad != 0 ? level->cover.quads[quad][row % 2][column % 2]
                   : level->stage.level.map[row][column];
}

/* Only cells that differ from their neighbours are drawn. */
static int
count_changes (const KarstStage *level, int scroll, bool covered)
{
  int count = 0;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = scroll; column < scroll + KARST_SCREEN_COLUMNS; column++)
      count +=
          picture_at (level, column, row, covered) != picture_at (level, column - 1, row, covered);
  return count;
}

static int
count_prop_cells (const KarstLevel *level, int scroll)
{
  int count = 0;

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    {
      const KarstBox box = karst_object_bounds (level, object);

      if (object.kind > KARST_OBJECT_DOOR && object.kind < KARST_OBJECT_ENEMY
          && (uint8_t) (box.column - scroll) < KARST_SCREEN_COLUMNS)
        count += box.width * box.height;
    }
  return count;
}

void
karst_cost_predict (const KarstProject *project, int index, int tstates[KARST_COLUMNS])
{
  const KarstLevel *level = &project->levels[index];
  const bool tiles[KARST_TILES] = { false };
  KarstStage packed;

  karst_stage_init (&packed, project, index, tiles);
  for (int scroll = 0; scroll < KARST_COLUMNS; scroll++)
    tstates[scroll] =
        BASE_COST + ENEMY_COST * level->n_enemies
        + PROP_CELL_COST * count_prop_cells (level, scroll)
        + CHANGED_CELL_COST
              * (count_changes (&packed, scroll, false) + count_changes (&packed, scroll, true))
              / 2;
}
