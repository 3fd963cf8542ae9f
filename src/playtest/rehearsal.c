/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/rehearsal.h"

#include <string.h>

#include "rules/ask.h"
#include "rules/host.h"
#include "target/cave.h"

#define STAND_OFF 8 /* columns from an enemy to the stand-in, if it sees that far */
#define TAP_TICKS 3

/* Leaves the walls and doors. One guardian more than there is keeps the exit shut. */
static void
make_harmless (Cave *cave)
{
  memset (cave->cover, 0, sizeof cave->cover);
  cave->court.width = 0;
  cave->on_foot = cave->has_hazards = false;
  cave->boss_pace = KARST_BOSS_NEVER;
  cave->rules.bullet_harm = 0;
  cave->n_workers = cave->n_stations = cave->n_checkpoints = 0;
  cave->n_pickups = cave->n_switches = cave->n_signs = cave->n_enemies = 0;
  cave->n_guardians++;
}

static void
put_ship (KarstRehearsal *self, KarstBerth ship)
{
  host_start (&self->game, &self->cave, 0, ship.column - SHIP_SCREEN_COLUMN, ship.altitude);
  host_update_map (&self->game, &self->cave);
}

void
karst_rehearsal_start (KarstRehearsal *self, const KarstProject *project, int index, int enemy,
                       KarstBerth ship)
{
  Cave *cave = &self->cave;

  karst_cave_init (cave, project, index);
  make_harmless (cave);
  cave->n_enemies = 1;
  cave->breeds[0] = cave->breeds[enemy];
  cave->breeds[0].harm = 0;
  cave->enemies[0] = cave->enemies[enemy];
  cave->enemies[0].flags &= ~ENEMY_SLEEPS;
  put_ship (self, ship);
}

void
karst_rehearsal_tick (KarstRehearsal *self, uint8_t keys)
{
  host_tick (&self->game, &self->cave, keys);
}

const Enemy *
karst_rehearsal_get_enemy (const KarstRehearsal *self)
{
  return self->game.enemies[0].flags & ENEMY_ALIVE ? &self->game.enemies[0] : NULL;
}

static bool
heeds_player (const KarstRoutineStep *step)
{
  return step->action == KARST_ACTION_CHASE || step->action == KARST_ACTION_FLEE
         || step->action == KARST_ACTION_LURK
         || (step->action == KARST_ACTION_TURN && step->way == KARST_TURN_TO_PLAYER);
}

static int
find_stand_off (const KarstEnemyType *type)
{
  int columns = STAND_OFF;

  for (int i = 0; i < type->n_steps; i++)
    if (type->routine[i].action == KARST_ACTION_LURK)
      columns = MIN (columns, type->routine[i].count);
  return columns;
}

void
karst_rehearse_course (KarstCourse *course, const KarstProject *project, int index, int enemy)
{
  const KarstEnemy *placed = &project->levels[index].enemies[enemy];
  const KarstEnemyType *type = &project->art.enemy_types[placed->type];
  const int ship = placed->column + (placed->heading_right ? 1 : -1) * find_stand_off (type);
  int column = placed->column;
  KarstRehearsal rehearsal;

  *course = (KarstCourse){
    .player = { (ship + SHIP_COLUMNS / 2) * CELL_SIZE, placed->altitude + CELL_SIZE / 2 },
  };
  for (int i = 0; i < type->n_steps; i++)
    course->heeds_player |= heeds_player (&type->routine[i]);

  karst_rehearsal_start (&rehearsal, project, index, enemy,
                         (KarstBerth){ (uint8_t) ship, placed->altitude });
  for (const Enemy *now; course->n_points <= KARST_COURSE_TICKS
                         && (now = karst_rehearsal_get_enemy (&rehearsal)) != NULL;)
    {
      column += (int8_t) (now->column - column);
      course->points[course->n_points++] =
          (KarstWaypoint){ column * CELL_SIZE + karst_enemy_type_width (type) / 2,
                           now->y + karst_enemy_type_height (type) / 2 };
      karst_rehearsal_tick (&rehearsal, 0);
    }
  course->vanishes = karst_rehearsal_get_enemy (&rehearsal) == NULL;
}

static void
trace_ascent (KarstHandling *handling, KarstRehearsal *air)
{
  while (handling->n_ascent < KARST_ASCENT_TICKS)
    {
      handling->ascent[handling->n_ascent++] =
          (KarstWaypoint){ (air->game.ship_column + SHIP_COLUMNS / 2) * CELL_SIZE,
                           air->game.altitude + CELL_SIZE / 2 };
      if (air->game.altitude == 0)
        return;
      karst_rehearsal_tick (air, KEY_UP | KEY_RIGHT);
    }
}

KarstHandling
karst_rehearse_handling (const KarstProject *project, int index)
{
  const KarstBerth corner = { 0, MAX_ALTITUDE };
  const int harm = project->rules.bullet_harm;
  KarstHandling handling = { .bullets = (FULL_SHIELD + harm - 1) / harm };
  KarstRehearsal air;

  karst_cave_init (&air.cave, project, index);
  handling.range = ask_full_range (&air.cave);
  make_harmless (&air.cave);
  memset (air.cave.map, 0, sizeof air.cave.map);
  air.cave.tank = KARST_MAX_TANK;

  for (put_ship (&air, corner); air.game.ship_column < SCREEN_COLUMNS; handling.crossing_ticks++)
    karst_rehearsal_tick (&air, KEY_RIGHT);
  for (put_ship (&air, corner); air.game.altitude > 0; handling.climb_ticks++)
    karst_rehearsal_tick (&air, KEY_UP);
  put_ship (&air, corner);
  for (int i = 0; i < TAP_TICKS; i++)
    karst_rehearsal_tick (&air, KEY_RIGHT);
  handling.tap_columns = air.game.ship_column;
  put_ship (&air, corner);
  trace_ascent (&handling, &air);
  return handling;
}
