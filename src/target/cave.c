/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/cave.h"

#include <string.h>

#include "model/key.h"
#include "model/object-record.h"
#include "model/overlay.h"
#include "rules/game.h"
#include "target/breed.h"

#define SAME(a, b) G_STATIC_ASSERT ((int) (a) == (int) (b))

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);
SAME (KARST_KEY_RIGHT, KEY_RIGHT);
SAME (KARST_KEY_GIVEUP, KEY_GIVEUP);
SAME (KARST_MAX_WORKERS, MAX_WORKERS);
SAME (KARST_MAX_LADDERS, MAX_LADDERS);
SAME (KARST_MAX_ENEMIES, MAX_ENEMIES);
SAME (KARST_MAX_STATIONS, MAX_STATIONS);
SAME (KARST_MAX_CHECKPOINTS, MAX_CHECKPOINTS);
SAME (KARST_MAX_PICKUPS, MAX_PICKUPS);
SAME (KARST_MAX_SWITCHES, MAX_SWITCHES);
SAME (KARST_MAX_DOORS, MAX_DOORS);
SAME (KARST_MAX_SIGNS, MAX_SIGNS);
SAME (KARST_CHANNELS, N_CHANNELS);
SAME (KARST_SPRITE_SWITCH - KARST_SPRITE_KEY, N_EFFECTS);
SAME (KARST_DEADLY, FULL_SHIELD);
SAME (KARST_TOP_FLYING_SPEED, COLUMN_PARTS);
SAME (KARST_START_COLUMN, SHIP_SCREEN_COLUMN);

static void
set_map (Cave *cave, const KarstLevel *level, const KarstTileSet *set)
{
  static const uint8_t cells[] = {
    [KARST_BEHAVIOUR_EMPTY] = CELL_EMPTY,         [KARST_BEHAVIOUR_BACKDROP] = CELL_BACKDROP,
    [KARST_BEHAVIOUR_SOLID] = CELL_SOLID,         [KARST_BEHAVIOUR_ROCK] = CELL_ROCK,
    [KARST_BEHAVIOUR_BREAKABLE] = CELL_BREAKABLE, [KARST_BEHAVIOUR_PAD] = CELL_PAD,
    [KARST_BEHAVIOUR_HAZARD] = CELL_HAZARD,
  };
  G_STATIC_ASSERT (G_N_ELEMENTS (cells) == KARST_N_BEHAVIOURS);

  memcpy (cave->map, level->map, sizeof cave->map);
  for (int tile = 1; tile < KARST_TILES; tile++)
    {
      cave->behaviours[tile] = cells[set->behaviours[tile]];
      if (cave->behaviours[tile] == CELL_HAZARD
          && memchr (cave->map, tile, sizeof cave->map) != NULL)
        cave->has_hazards = true;
    }
}

/* A unit lasts until the accumulator has less than a column's cost, so that is rounded up. */
static Rules
pack_rules (const KarstRules *rules)
{
  return (Rules){
    .worker_score = rules->worker_score,
    .pickup_score = rules->pickup_score,
    .boss_score = rules->boss_score,
    .level_score = rules->level_score,
    .lives = rules->lives,
    .flying_speed = rules->flying_speed,
    .run_up = rules->run_up * rules->flying_speed,
    .climbing_speed = rules->climbing_speed,
    .column_cost = UINT8_MAX / rules->columns_per_fuel + 1,
    .bullet_harm = rules->bullet_harm,
  };
}

static Berth
pack_berth (uint8_t column, uint8_t altitude)
{
  return (Berth){ column, MIN (altitude / CELL_SIZE, CAVE_ROWS - 2) * CELL_SIZE, altitude };
}

static void
set_berths (Cave *cave, const KarstLevel *level)
{
  cave->on_foot = level->start.on_foot;
  cave->start = pack_berth (level->start.column, level->start.altitude);
  cave->exit = pack_berth (level->exit.column, level->exit.altitude);
  cave->n_stations = level->n_stations;
  for (int i = 0; i < level->n_stations; i++)
    cave->stations[i] = pack_berth (level->stations[i].column, level->stations[i].altitude);
  cave->n_checkpoints = level->n_checkpoints;
  for (int i = 0; i < level->n_checkpoints; i++)
    {
      Berth *checkpoint = &cave->checkpoints[i];

      *checkpoint = pack_berth (level->checkpoints[i].column, level->checkpoints[i].altitude);
      if (cave->on_foot)
        checkpoint->altitude = checkpoint->y + CELL_SIZE;
    }
}

static Door
pack_door (const KarstDoor *door)
{
  const bool is_shot = door->channel == 0;

  return (Door){ door->column,
                 door->row,
                 door->width,
                 door->height,
                 is_shot ? NO_CHANNEL : door->channel - 1,
                 is_shot ? door->shots : !door->inverted };
}

/* A pick-up's type is its effect, with a key of each channel first. */
static void
set_things (Cave *cave, const KarstLevel *level)
{
  cave->n_pickups = level->n_pickups;
  for (int i = 0; i < level->n_pickups; i++)
    cave->pickups[i] =
        (Pickup){ { level->pickups[i].column, level->pickups[i].row },
                  karst_object_get_type (level, (KarstObject){ KARST_OBJECT_PICKUP, i }),
                  level->pickups[i].amount };
  cave->n_switches = level->n_switches;
  for (int i = 0; i < level->n_switches; i++)
    cave->switches[i] = (Switch){ { level->switches[i].column, level->switches[i].row },
                                  level->switches[i].channel - 1 };
  cave->n_doors = level->n_doors;
  for (int i = 0; i < level->n_doors; i++)
    cave->doors[i] = pack_door (&level->doors[i]);
  cave->n_signs = level->n_signs;
  for (int i = 0; i < level->n_signs; i++)
    cave->signs[i] = (Cell){ level->signs[i].column, level->signs[i].row };
}

/* An enemy keeps its index even if one before it has no type, and so is never alive. */
static void
set_enemies (Cave *cave, const KarstLevel *level, const KarstArt *art)
{
  cave->n_enemies = level->n_enemies;
  for (int i = 0; i < level->n_enemies; i++)
    {
      const KarstEnemy *enemy = &level->enemies[i];
      const KarstEnemyType *type = &art->enemy_types[enemy->type];

      if (enemy->type >= art->n_enemy_types)
        continue;
      cave->breeds[i] = karst_breed_make (art, enemy->type);
      cave->n_guardians += type->guardian;
      cave->enemies[i] = (Enemy){
        .column = enemy->column,
        .y = MIN (enemy->altitude, CAVE_ROWS * CELL_SIZE - karst_enemy_type_height (type)),
        .flags = ENEMY_ALIVE | (enemy->heading_right ? ENEMY_RIGHT : 0)
                 | (enemy->heading_down ? ENEMY_DOWN : 0) | (type->sleeps ? ENEMY_SLEEPS : 0),
      };
    }
}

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
  set_map (cave, level, karst_art_tile_set (&project->art, level));
  cave->rules = pack_rules (&project->rules);
  cave->is_last = index == project->n_levels - 1;
  cave->tank = level->tank;
  cave->fire_rate = level->fire_rate;
  cave->boss_pace = level->boss;

  if (court->present)
    cave->court = (Court){ court->column,
                           court->row,
                           court->width,
                           court->height,
                           { court->dock_column, court->dock_row } };
  set_cover (cave, level);
  set_objects (cave, level);
  set_berths (cave, level);
  set_things (cave, level);
  set_enemies (cave, level, &project->art);
}
