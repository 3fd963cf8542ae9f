/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/cost.h"

#include "analysis/traffic.h"
#include "model/objects.h"
#include "target/stage.h"

/* In T-states, with contention. They are the costs that head the engine's routines, or were fitted
 * to the example and to generated levels. ./dev bench cost holds the sums against other levels. */
enum
{
  TICK_COST = 22500, /* of the rules, the panel and the pass, when there is nothing to do */
  RECORD_COST = 200, /* for each object in the level, seen or not */
  CHANGED_CELL_COST = 262,

  SPRITE_COST = 700,
  SPRITE_ROW_COST = 1000,
  OPAQUE_CELL_COST = 590,
  CREATURE_CELL_COST = 200,
  CREATURE_LINE_COST = 72,

  AWAKE_ENEMY_COST = 1500,
  SHOWN_ENEMY_COST = 900,
  BULLET_COST = 600,
  BOSS_COST = 2500,

  BEAT_COST = 6500, /* of a tick in which animated tiles change */
  ANIMATED_TILE_COST = 550,
  ANIMATED_ROW_RUN_COST = 105,

  BUSY_COST = 19000, /* of firing, with its beams and sound, and of the 128K's music */
};

/* As z80/pass.s paces itself. */
enum
{
  BORDER_CREDITS = 19,
  ROW_CREDITS = 3,
  CELLS_A_CREDIT = 2,
  CREDITS_AN_ENTRY = 2,
  CREDIT_COST = 555,
};

/* What one tick draws in a row. */
typedef struct
{
  int changes;
  int runs;
  int animated_cells;
} Row;

typedef struct
{
  double cost;
  double entries; /* one for each row of each sprite */
} Listing;

typedef struct
{
  const KarstArt *art;
  const KarstLevel *level;
  KarstStage packed;
  const Animations *animations; /* or NULL */
} Subject;

static uint8_t
picture_at (const KarstStage *packed, uint8_t column, int row, bool covered)
{
  const uint8_t quad = covered ? COVER_QUAD (&packed->cover, column, row) : 0;

  return quad != 0 ? packed->cover.quads[quad][row % 2][column % 2]
                   : packed->stage.level.map[row][column];
}

static Row
survey_row (const Subject *subject, int scroll, int row, bool covered)
{
  const KarstStage *packed = &subject->packed;
  const int last = scroll + KARST_SCREEN_COLUMNS - 1;
  Row result = { .runs = 1 };

  for (int column = scroll; column <= last; column++)
    {
      const uint8_t picture = picture_at (packed, column, row, covered);

      result.runs += column > scroll && picture != picture_at (packed, column - 1, row, covered);
      result.animated_cells += subject->animations && subject->animations->is_animated[picture];
    }

  /* Flying right, the first cell may have changed too; flying left, the last. */
  result.changes =
      result.runs - 1
      + (picture_at (packed, scroll - 1, row, covered) != picture_at (packed, scroll, row, covered)
         || picture_at (packed, last, row, covered) != picture_at (packed, last + 1, row, covered));
  return result;
}

/* @count of them, each at any altitude. */
static void
list_creature (Listing *listing, double count, int columns, int lines)
{
  const double rows = 1 + (lines - 1.0) / CELL_SIZE;

  listing->entries += count * rows;
  listing->cost += count
                   * (SPRITE_COST + rows * (SPRITE_ROW_COST + columns * CREATURE_CELL_COST)
                      + columns * lines * CREATURE_LINE_COST);
}

static void
list_crowd (Listing *listing, const KarstThrong *crowd, const Cave *cave)
{
  list_creature (listing, 1, SHIP_COLUMNS, CELL_SIZE);
  list_creature (listing, crowd->boss, 2, CELL_SIZE);
  list_creature (listing, crowd->bullets, 1, 2);
  listing->cost +=
      crowd->awake * AWAKE_ENEMY_COST + crowd->bullets * BULLET_COST + crowd->boss * BOSS_COST;
  for (int i = 0; i < cave->n_enemies; i++)
    {
      const uint8_t shape = cave->breeds[i].shape;

      list_creature (listing, crowd->shown[i], 1 + (shape & SHAPE_WIDE),
                     CELL_SIZE + (shape & SHAPE_TALL));
      listing->cost += crowd->shown[i] * SHOWN_ENEMY_COST;
    }
}

/* One with colours of its own is drawn a cell at a time. */
static void
list_prop (Listing *listing, const KarstArt *art, KarstPictureRef picture)
{
  const KarstPictureShape shape = karst_picture_shape (art, picture);
  const int rows = shape.height / CELL_SIZE, cells = rows * shape.width / CELL_SIZE;
  const bool is_whole = karst_cell_colours_follow_level (karst_picture_get_colours (art, picture));
  const int entries = is_whole ? rows : cells;

  listing->entries += entries;
  listing->cost +=
      (is_whole ? 1 : cells) * SPRITE_COST + entries * SPRITE_ROW_COST + cells * OPAQUE_CELL_COST;
}

static void
list_props (const Subject *subject, Listing listings[KARST_COLUMNS])
{
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (subject->level, &object);)
    {
      KarstPlacedPicture placed;

      if (!karst_object_find_picture (subject->level, subject->art, object, &placed))
        continue;
      for (int scroll = 0; scroll < KARST_COLUMNS; scroll++)
        {
          listings[scroll].cost += RECORD_COST;
          if (karst_object_describe (object.kind)->look < KARST_SHOWN_AS_CREATURE
              && (uint8_t) (placed.column - scroll) < KARST_SCREEN_COLUMNS)
            list_prop (&listings[scroll], subject->art, placed.ref);
        }
    }
}

/* The pass waits wherever it would overtake the beam. */
static double
predict_waiting (const Row rows[KARST_ROWS], const Listing *listing)
{
  double credit = listing->entries - BORDER_CREDITS, waited = 0;

  for (int row = 0; row < KARST_ROWS; row++)
    {
      credit -= ROW_CREDITS;
      waited += MAX (-credit, 0);
      credit = MAX (credit, 0) + (double) rows[row].changes / CELLS_A_CREDIT
               + CREDITS_AN_ENTRY * listing->entries / KARST_ROWS;
    }
  return waited * CREDIT_COST;
}

static int
predict_beat (const Subject *subject, const Row rows[KARST_ROWS])
{
  int cost = BEAT_COST;

  if (subject->animations == NULL)
    return 0;
  for (int tile = 0; tile < N_PICTURES; tile++)
    cost += subject->animations->is_animated[tile] * ANIMATED_TILE_COST;
  for (int row = 0; row < KARST_ROWS; row++)
    if (subject->animations->chores[row])
      cost += rows[row].runs * ANIMATED_ROW_RUN_COST + rows[row].animated_cells * CHANGED_CELL_COST;
  return cost;
}

static double
predict_tick (const Subject *subject, const Row rows[KARST_ROWS], Listing listing,
              const KarstThrong *crowd)
{
  double cost = TICK_COST + (double) predict_beat (subject, rows) / KARST_TICKS_PER_TILE_FRAME;

  list_crowd (&listing, crowd, &subject->packed.stage.level);
  for (int row = 0; row < KARST_ROWS; row++)
    cost += rows[row].changes * CHANGED_CELL_COST;
  return cost + listing.cost + predict_waiting (rows, &listing);
}

void
karst_cost_predict (const KarstProject *project, int index, KarstCost *cost)
{
  const bool tiles[KARST_TILES] = { false };
  Subject subject = { .art = &project->art, .level = &project->levels[index] };
  const Cave *cave = &subject.packed.stage.level;
  Listing props[KARST_COLUMNS] = { 0 };

  karst_stage_init (&subject.packed, project, index, tiles);
  subject.animations = karst_stage_get_animations (&subject.packed);
  list_props (&subject, props);

  g_autofree KarstTraffic *traffic = karst_traffic_new (cave);

  *cost = (KarstCost){ 0 };
  for (int scroll = 0; scroll < KARST_COLUMNS; scroll++)
    {
      /* The cover is gone only while the player is behind it. */
      const bool may_uncover = cave->cover[(uint8_t) (scroll + SHIP_SCREEN_COLUMN) / 2] != 0;

      for (int covered = !may_uncover; covered <= 1; covered++)
        {
          Row rows[KARST_ROWS];

          for (int row = 0; row < KARST_ROWS; row++)
            rows[row] = survey_row (&subject, scroll, row, covered);

          const double usual =
              predict_tick (&subject, rows, props[scroll], &traffic->usual[scroll]);
          const double busy =
              predict_tick (&subject, rows, props[scroll], &traffic->most[scroll]) + BUSY_COST;

          cost->usual[scroll] = MAX (cost->usual[scroll], (int) usual);
          cost->busy[scroll] = MAX (cost->busy[scroll], (int) busy);
        }
    }
}
