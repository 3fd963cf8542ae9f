/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/caves.h"

#include "model/objects.h"
#include "model/script.h"
#include "model/stamp.h"
#include "model/stock-enemies.h"
#include "support/fixture.h"
#include "target/budget.h"

KarstProject *
caves_new (void)
{
  KarstProject *project = fixture_starter_new ();

  project->art.tile_sets[0].behaviours[WALL] = KARST_BEHAVIOUR_SOLID;
  project->art.tile_sets[0].behaviours[BRICK] = KARST_BEHAVIOUR_BREAKABLE;
  project->art.tile_sets[0].behaviours[PAD] = KARST_BEHAVIOUR_PAD;
  project->art.tile_sets[0].behaviours[INTERIOR] = KARST_BEHAVIOUR_BACKDROP;
  project->art.tile_sets[0].behaviours[SPIKES] = KARST_BEHAVIOUR_HAZARD;
  project->rules = karst_rules_classic ();
  return project;
}

void
caves_fill (KarstLevel *level, int column, int row, int width, int height, uint8_t tile)
{
  const KarstRegion region = karst_region_box ((KarstBox){ column, row, width, height });
  const KarstStamp stamp = karst_stamp_from_tile (tile);

  karst_stamp_fill (&stamp, level, &region, (KarstCell){ 0, 0 });
}

void
caves_add_worker (KarstLevel *level, int column, int row)
{
  level->workers[level->n_workers++] = (KarstWorker){ column, row, 0 };
}

void
caves_add_key (KarstLevel *level, int column, int row, int channel)
{
  level->pickups[level->n_pickups++] = (KarstPickup){ column, row, KARST_EFFECT_KEY, channel, 1 };
}

void
caves_add_switch (KarstLevel *level, int column, int row, int channel)
{
  level->switches[level->n_switches++] = (KarstSwitch){ column, row, channel };
}

void
caves_add_can (KarstLevel *level, int column, int row, int amount)
{
  level->pickups[level->n_pickups++] = (KarstPickup){ column, row, KARST_EFFECT_FUEL, 1, amount };
}

KarstDoor *
caves_add_door (KarstLevel *level, KarstBox box, int channel)
{
  caves_fill (level, box.column, box.row, box.width, box.height, WALL);
  level->doors[level->n_doors] =
      (KarstDoor){ box.column, box.row, box.width, box.height, channel, 3, false };
  return &level->doors[level->n_doors++];
}

void
caves_add_pad_floors (KarstLevel *level)
{
  for (int row = 3; row < KARST_ROWS; row += 4)
    caves_fill (level, 20, row, KARST_COLUMNS - 9, 1, PAD);
  for (int i = 0; i < KARST_MAX_LADDERS; i++)
    level->ladders[level->n_ladders++] = (KarstLadder){ 24 + 7 * i, 3 + i % 3 * 4, 7 + i % 3 * 4 };
  for (int i = 0; i < KARST_MAX_WORKERS; i++)
    caves_add_worker (level, 30 + 28 * i, 6 + i % 3 * 4);
}

/* Near the start, on both sides of the seam, so that random keys get to it. */
static KarstCell
pick_cell (GRand *random)
{
  return (KarstCell){ g_rand_int_range (random, -8, 32), g_rand_int_range (random, 0, KARST_ROWS) };
}

/* The ends of a range, and small values, are where faults are. */
static int
pick_value (const KarstField *field, GRand *random)
{
  const int values[] = { field->min, field->max, field->usual,
                         g_rand_int_range (random, field->min,
                                           MIN (field->max, field->min + 4) + 1),
                         g_rand_int_range (random, field->min, field->max + 1) };

  return values[g_rand_int_range (random, 0, G_N_ELEMENTS (values))];
}

static void
randomise_fields (const KarstField *fields, void *record, GRand *random)
{
  static const char *const texts[] = {
    "", "Mind the gap", "0123456789012345678901234567890123456789012345678901234567890123",
    "¡Ojo! The œuvre of the ship’s ﬁnest 船 lies beyond the red door…"
  };

  for (const KarstField *field = fields; field->id != NULL; field++)
    if (field->role == KARST_ROLE_TEXT)
      karst_field_store_text (field, record,
                              texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))]);
    else if (field->role == KARST_ROLE_ALTITUDE)
      karst_field_store (
          field, record,
          MIN (karst_field_get (field, record) + g_rand_int_range (random, 0, KARST_TILE_SIZE),
               field->max));
    else if (!karst_field_is_geometry (field) && field->role != KARST_ROLE_EXTRA)
      karst_field_store (field, record, pick_value (field, random));
  karst_fields_tidy (fields, record);
}

static void
randomise_enemy_type (KarstEnemyType *type, GRand *random)
{
  karst_enemy_type_init_stock (type, g_rand_int_range (random, 0, KARST_N_STOCK_ENEMIES));
  if (g_rand_int_range (random, 0, 4) == 0)
    return;

  randomise_fields (karst_enemy_type_fields, type, random);
  karst_enemy_type_set_size (type, type->size);
  type->guardian &= g_rand_boolean (random);
  type->sprite.n_frames =
      g_rand_int_range (random, type->sprite.n_frames, KARST_MAX_ENEMY_FRAMES + 1);
  while (type->n_steps > 0)
    karst_enemy_type_remove_step (type, 0);
  for (int left = g_rand_int_range (random, 0, KARST_MAX_STEPS + 1); left > 0; left--)
    {
      KarstRoutineStep step = karst_step_make (g_rand_int_range (random, 0, KARST_N_ACTIONS));

      randomise_fields (karst_action_describe (step.action)->fields, &step, random);
      karst_enemy_type_insert_step (type, 0, step);
    }
}

static void
randomise_level (KarstLevel *level, const KarstArt *art, guint left_out, GRand *random)
{
  static const uint8_t tiles[] = { AIR, ROCK, WALL, BRICK, PAD, SPIKES, INTERIOR, INTERIOR + 1 };
  const int floor = g_rand_int_range (random, 2, 8);

  karst_level_init (level, "Random");
  level->tank = g_rand_boolean (random) ? KARST_MAX_TANK : g_rand_int_range (random, 1, 4);
  level->overlay_on = g_rand_boolean (random);
  for (int i = g_rand_int_range (random, 0, 24); i > 0; i--)
    {
      const KarstCell cell = pick_cell (random);

      caves_fill (level, cell.column, cell.row, g_rand_int_range (random, 1, 9),
                  g_rand_int_range (random, 1, 5),
                  tiles[g_rand_int_range (random, 0, sizeof tiles)]);
    }
  if (g_rand_int_range (random, 0, 3) == 0)
    {
      caves_fill (level, -8, floor, 40, 1, PAD);
      level->ladders[level->n_ladders++] =
          (KarstLadder){ KARST_START_COLUMN, floor, KARST_ROWS - 1 };
    }
  for (int kind = KARST_OBJECT_COURT; kind < KARST_N_OBJECT_KINDS; kind++)
    {
      const bool stays = (left_out >> kind & 1) || kind == KARST_OBJECT_DOCK
                         || (kind == KARST_OBJECT_START && g_rand_boolean (random));
      const int limit = stays ? 0 : karst_object_limit (kind);

      for (int i = limit * g_rand_int_range (random, 0, 3) / 2; i > 0; i--)
        {
          const KarstCell cell = pick_cell (random), other = pick_cell (random);
          const KarstObject object = karst_object_add (level, art, kind, cell, NULL);

          randomise_fields (karst_object_describe (kind)->fields,
                            karst_object_record (level, object), random);
          if (kind == KARST_OBJECT_ENEMY)
            level->enemies[object.index].type =
                g_rand_int_range (random, 0, art->n_enemy_types + 1);
          if (kind == KARST_OBJECT_COURT || (kind == KARST_OBJECT_DOOR && i % 8 == 0))
            karst_object_resize (level, art, object, karst_box_between (cell, other));
          if (kind == KARST_OBJECT_DECOR)
            level->decor[object.index].type = g_rand_int_range (random, 0, art->n_decor_types + 1);
        }
    }
  if (level->court.present && g_rand_boolean (random))
    karst_object_move (
        level, art, (KarstObject){ KARST_OBJECT_DOCK, 0 },
        (KarstCell){ level->start.column + 2, level->start.altitude / KARST_TILE_SIZE });
}

static void
randomise_project (KarstProject *project, GRand *random)
{
  const guint some = g_rand_int (random), left_out = some & g_rand_int (random);

  randomise_fields (karst_rules_fields, &project->rules, random);
  project->art.n_enemy_types = KARST_N_STOCK_ENEMIES;
  for (int i = 1; i < project->art.n_enemy_types; i++)
    randomise_enemy_type (&project->art.enemy_types[i], random);
  project->n_levels = g_rand_int_range (random, 1, 3);
  for (int i = 0; i < project->n_levels; i++)
    randomise_level (&project->levels[i], &project->art, left_out, random);
}

void
caves_randomise (KarstProject *project, GRand *random)
{
  do
    randomise_project (project, random);
  while (!karst_budget_check (project, NULL));
}

static KarstCellColour
pick_colour (GRand *random)
{
  return KARST_OWN_COLOUR | g_rand_int_range (random, 0, KARST_MAX_ATTRIBUTE + 1);
}

static KarstCellColours
pick_colours (GRand *random)
{
  KarstCellColours colours;

  for (int cell = 0; cell < 4; cell++)
    colours.at[cell / 2][cell % 2] = pick_colour (random);
  return colours;
}

void
caves_colour_tiles (KarstArt *art, GRand *random)
{
  for (int set = 0; set < art->n_tile_sets; set++)
    for (int tile = 0; tile < KARST_TILES; tile++)
      art->tile_sets[set].colours[tile] = pick_colour (random);
}

void
caves_colour_pieces (KarstArt *art, GRand *random)
{
  for (int set = 0; set < art->n_tile_sets; set++)
    for (int piece = 0; piece < KARST_OVERLAY_PIECES; piece++)
      art->tile_sets[set].piece_colours[piece] = pick_colours (random);
  for (int type = 0; type < art->n_decor_types; type++)
    art->decor_types[type].cells = pick_colours (random);
}

int
caves_play (KarstNative *native, const char *steps)
{
  g_autofree char *text = g_strdelimit (g_strdup (steps), ";", '\n');
  g_autoptr (KarstScript) script = karst_script_parse (text, NULL);
  int events = 0;

  for (guint i = 0; i < script->keys->len; i++)
    {
      karst_native_tick (native, script->keys->data[i]);
      events |= native->game.events;
    }
  return events;
}
