/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/reference.h"

#include "model/overlay.h"
#include "model/region.h"
#include "rules/parts.h"
#include "z80/cartridge.h"

#define MAX_SPRITES   200
#define KILL_TICKS    5
#define LASER_BITS    0xEF
#define BRIGHT_GREEN  0x44
#define BRIGHT_YELLOW 0x46

typedef enum
{
  IN_FRONT, /* of the overlay */
  CREATURE,
  SCENERY,
} Layer;

typedef struct
{
  Layer layer;
  int x; /* in pixels, round the ring */
  int y;
  int width;
  int height;
  uint8_t pen;
  KarstCellColours cells;
  uint8_t lines[KARST_BITMAP_SIZE][SCREEN_COLUMNS];
} Sprite;

typedef struct
{
  const KarstArt *art;
  const KarstLevel *level;
  const KarstTileSet *set;
  const Moment *moment;
  const Game *game;
  Playfield *playfield;
  int n_sprites;
  Sprite sprites[MAX_SPRITES]; /* the hindmost first */
} Scene;

Moment
moment_first (const Game *state)
{
  return (Moment){ .game = *state, .since_kill = KILL_TICKS };
}

/* Tiles stand still while all the scenery is changing. */
void
moment_advance (Moment *moment, const Game *state)
{
  const bool is_changing =
      moment->game.hold == HOLD_SLIDE_IN || (state->events & (EVENT_DISSOLVE | EVENT_NEW_LIFE));

  moment->game = *state;
  moment->ticks++;
  moment->since_kill = state->events & EVENT_KILL ? 0 : moment->since_kill + 1;
  if (!is_changing || (state->events & EVENT_NEXT_LEVEL))
    moment->tile_frame = moment->ticks / KARST_TICKS_PER_TILE_FRAME;
}

static int
dissolve_step (const Game *state)
{
  return state->hold == HOLD_DISSOLVE ? DISSOLVE_TICKS - state->hold_ticks : DISSOLVE_STEPS;
}

static uint16_t
cover_at (const Scene *scene, uint8_t column, int y)
{
  return karst_overlay_word (scene->level, column / 2, y / KARST_BITMAP_SIZE);
}

static KarstStrip
tile_strip (const Scene *scene, uint8_t tile, int y)
{
  return (KarstStrip){
    karst_tile_set_lines (scene->set, tile, scene->moment->tile_frame)[y % CELL_SIZE],
    karst_cell_attribute (scene->set->colours[tile], scene->level->colour),
  };
}

static bool
is_in_open_door (const Scene *scene, KarstCell cell)
{
  for (int i = 0; i < scene->level->n_doors; i++)
    {
      const KarstDoor *door = &scene->level->doors[i];

      if ((scene->game->doors[i] & DOOR_OPEN)
          && karst_box_has ((KarstBox){ door->column, door->row, door->width, door->height }, cell))
        return true;
    }
  return false;
}

static KarstStrip
scenery_strip (const Scene *scene, uint8_t column, int y, bool covered)
{
  const uint16_t word = cover_at (scene, column, y);
  const uint8_t in_court = column - scene->level->court.column;
  const int row = y / CELL_SIZE;

  if (covered && word != KARST_OVERLAY_BLANK)
    return (KarstStrip){
      karst_overlay_picture (scene->set, word).lines[y % KARST_BITMAP_SIZE][column % 2],
      karst_cell_attribute (karst_overlay_colours (scene->set, word).at[row % 2][column % 2],
                            scene->level->colour),
    };
  if (in_court < SCREEN_COLUMNS && scene->game->broken[row][in_court / 8] >> in_court % 8 & 1)
    return tile_strip (scene, 0, y);
  if (is_in_open_door (scene, (KarstCell){ column, row }))
    return tile_strip (scene, 0, y);
  return tile_strip (scene, scene->level->map[row][column], y);
}

/* From its second step, the even and odd rows take turns, and each finishes on its last turn. */
static KarstStrip
dissolved_strip (const Scene *scene, uint8_t column, int y)
{
  const int latest = dissolve_step (scene->game);
  const int step = latest - (latest + y / CELL_SIZE) % 2;
  const KarstStrip before = scenery_strip (scene, column, y, scene->game->under_cover);
  const KarstStrip after = scenery_strip (scene, column, y, !scene->game->under_cover);

  if (step < 2 || step >= DISSOLVE_STEPS - 1)
    return step < 2 ? before : after;
  game = *scene->game; /* for overlay_shown() */
  game.hold_ticks = DISSOLVE_TICKS - step;

  const uint8_t cover = overlay_shown (y % CELL_SIZE);
  const uint8_t switched = game.under_cover ? ~cover : cover;

  return (KarstStrip){ (after.bits & switched) | (before.bits & ~switched),
                       step < DISSOLVE_COLOUR_STEP ? before.attribute : after.attribute };
}

static void
draw_scenery (const Scene *scene)
{
  const int drop = scene->game->hold == HOLD_SLIDE_IN ? scene->game->hold_ticks * CELL_SIZE : 0;

  for (int y = 0; y < PLAYFIELD_HEIGHT; y++)
    for (int x = 0; x < SCREEN_COLUMNS; x++)
      {
        const uint8_t column = scene->game->scroll + x;

        scene->playfield->strips[y][x] =
            y < drop ? tile_strip (scene, 0, y)
            : scene->game->hold == HOLD_DISSOLVE
                ? dissolved_strip (scene, column, y)
                : scenery_strip (scene, column, y - drop, !scene->game->under_cover);
      }
}

static Sprite *
add_blank (Scene *scene, Layer layer, int x, int y, int width, int height, uint8_t pen)
{
  g_assert_cmpint (scene->n_sprites, <, MAX_SPRITES);
  scene->sprites[scene->n_sprites] =
      (Sprite){ .layer = layer, .x = x, .y = y, .width = width, .height = height, .pen = pen };
  return &scene->sprites[scene->n_sprites++];
}

static void
set_bitmap (Sprite *sprite, const KarstBitmap *bitmap)
{
  for (int line = 0; line < sprite->height; line++)
    memcpy (sprite->lines[line], bitmap->lines[line], sizeof bitmap->lines[line]);
}

static Sprite *
add (Scene *scene, Layer layer, KarstSpriteKind kind, int frame, int x, int y)
{
  const KarstSpriteShape *shape = karst_sprite_shape (kind);
  const KarstSprite *art = &scene->art->sprites[kind];
  Sprite *sprite = add_blank (scene, layer, x, y, shape->width, shape->height, art->colour);

  set_bitmap (sprite, &art->frames[frame % shape->n_frames]);
  return sprite;
}

static void
add_beams (Scene *scene)
{
  for (int i = MAX_BEAMS - 1; i >= 0; i--)
    {
      const Beam *beam = &scene->game->beams[i];
      Sprite *sprite =
          add_blank (scene, IN_FRONT, beam->column * CELL_SIZE, beam->y, beam->length * CELL_SIZE,
                     1, BRIGHT_GREEN + scene->game->clock % 4);

      memset (sprite->lines[0], LASER_BITS, beam->length);
    }
}

/* Of too many pieces, the foremost are shown. */
static void
add_decor (Scene *scene)
{
  const KarstDecor *shown[KARST_MAX_DECOR];
  int n_shown = 0;

  for (int i = 0; i < scene->level->n_decor; i++)
    {
      const KarstDecor *decor = &scene->level->decor[i];

      if (decor->type < scene->art->n_decor_types
          && (uint8_t) (decor->column + 1 - scene->game->scroll) <= SCREEN_COLUMNS)
        shown[n_shown++] = decor;
    }
  for (int i = MAX (n_shown - MAX_DECOR_SHOWN, 0); i < n_shown; i++)
    {
      const KarstSprite *type = &scene->art->decor_types[shown[i]->type];
      Sprite *sprite =
          add_blank (scene, SCENERY, shown[i]->column * CELL_SIZE, shown[i]->row * CELL_SIZE,
                     KARST_BITMAP_SIZE, KARST_BITMAP_SIZE, type->colour);

      set_bitmap (sprite, &type->frames[scene->moment->ticks / 4 % type->n_frames]);
      sprite->cells = type->cells;
    }
}

static void
add_at_berth (Scene *scene, KarstSpriteKind kind, int frame, uint8_t column, int altitude)
{
  add (scene, SCENERY, kind, frame, column * CELL_SIZE,
       MIN (altitude / CELL_SIZE, CAVE_ROWS - 2) * CELL_SIZE);
}

static void
add_at_cell (Scene *scene, KarstSpriteKind kind, int frame, uint8_t column, int row)
{
  add (scene, SCENERY, kind, frame, column * CELL_SIZE, row * CELL_SIZE);
}

static void
add_plates (Scene *scene)
{
  for (int i = 0; i < scene->level->n_doors; i++)
    {
      const KarstDoor *door = &scene->level->doors[i];

      if (!(scene->game->doors[i] & DOOR_OPEN))
        add_at_cell (scene, KARST_SPRITE_TARGET + door->channel, 0, door->column + door->width / 2,
                     door->row + door->height / 2);
    }
}

static void
add_small_things (Scene *scene)
{
  const KarstLevel *level = scene->level;

  for (const KarstSign *it = level->signs; it < level->signs + level->n_signs; it++)
    add_at_cell (scene, KARST_SPRITE_SIGN, 0, it->column, it->row);
  for (const KarstSwitch *it = level->switches; it < level->switches + level->n_switches; it++)
    add_at_cell (scene, KARST_SPRITE_SWITCH + it->channel - 1,
                 scene->game->channels >> (it->channel - 1), it->column, it->row);
  for (int i = 0; i < level->n_pickups; i++)
    {
      const KarstPickup *it = &level->pickups[i];
      const int kind = it->effect == KARST_EFFECT_KEY
                           ? KARST_SPRITE_KEY + it->channel - 1
                           : KARST_SPRITE_FUEL + it->effect - KARST_EFFECT_FUEL;

      if (!(scene->game->taken[i / 8] >> i % 8 & 1))
        add_at_cell (scene, kind, 0, it->column, it->row);
    }
}

static void
add_props (Scene *scene)
{
  const KarstLevel *level = scene->level;
  const int ticks = scene->moment->ticks;

  add_plates (scene);
  add_at_berth (scene, KARST_SPRITE_EXIT, scene->game->exit_open, level->exit.column,
                level->exit.altitude);
  add_decor (scene);
  for (const KarstBerth *it = level->stations; it < level->stations + level->n_stations; it++)
    add_at_berth (scene, KARST_SPRITE_STATION, ticks / 8, it->column, it->altitude);
  for (int i = 0; i < level->n_checkpoints; i++)
    add_at_berth (scene, KARST_SPRITE_CHECKPOINT, scene->game->checkpoint == i + 1,
                  level->checkpoints[i].column, level->checkpoints[i].altitude);
  if (level->court.present)
    add (scene, SCENERY, KARST_SPRITE_DOCK, 0, level->court.dock_column * CELL_SIZE,
         level->court.dock_row * CELL_SIZE);
  add_small_things (scene);
  for (int i = 0; i < level->n_workers; i++)
    if (!(scene->game->workers_saved >> i & 1))
      add (scene, SCENERY, KARST_SPRITE_WORKER, ticks / 4, level->workers[i].column * CELL_SIZE,
           level->workers[i].row * CELL_SIZE);
}

static void
add_enemy (Scene *scene, const Enemy *it, const KarstEnemyType *type)
{
  const int width = karst_enemy_type_width (type), height = karst_enemy_type_height (type);
  KarstBitmap frame = type->sprite.frames[scene->game->clock / 2 % type->sprite.n_frames];

  if (type->mirrored && !(it->flags & ENEMY_RIGHT))
    frame = karst_bitmap_flip_x (&frame, width, height);
  set_bitmap (add_blank (scene, CREATURE, it->column * CELL_SIZE, it->y, width, height,
                         type->sprite.colour),
              &frame);
}

static void
add_enemies (Scene *scene)
{
  const Game *state = scene->game;

  for (int i = 0; i < MAX_ENEMIES; i++)
    if (state->enemies[i].flags & ENEMY_ALIVE)
      add_enemy (scene, &state->enemies[i],
                 &scene->art->enemy_types[scene->level->enemies[i].type]);
  if (state->boss.active)
    add (scene, CREATURE, KARST_SPRITE_BOSS, state->clock / 4, state->boss.column * CELL_SIZE,
         state->boss.y);
  for (int i = MAX_BULLETS - 1; i >= 0; i--)
    if (state->bullets[i].ticks_left > 0)
      set_bitmap (add_blank (scene, CREATURE, state->bullets[i].column * CELL_SIZE,
                             state->bullets[i].y, CELL_SIZE, 2,
                             scene->art->sprites[KARST_SPRITE_BALL].colour),
                  &(KarstBitmap){ { { 0x18 }, { 0x18 } } });
}

/* Eight dots about the middle of a ship that is at @column and @altitude. */
static void
add_ring (Scene *scene, uint8_t column, int altitude, int radius)
{
  static const int ways[][2] = { { 1, -1 }, { -1, -1 }, { -1, 1 }, { 1, 1 },
                                 { 0, -1 }, { -1, 0 },  { 0, 1 },  { 1, 0 } };
  const int centre = (int8_t) (column + 1 - scene->game->scroll) * CELL_SIZE;

  for (size_t i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      const int across = ways[i][0], down = ways[i][1];
      const int reach = across != 0 && down != 0 ? radius - radius / 4 : radius;
      const int x = (centre + across * reach) & ~1;
      const int y = (altitude + CELL_SIZE / 2 + down * reach) & ~1;

      if (x >= 0 && y >= 0)
        set_bitmap (add_blank (scene, IN_FRONT, scene->game->scroll * CELL_SIZE + x, y, 2, 2,
                               scene->art->sprites[KARST_SPRITE_SHIP].colour),
                    &(KarstBitmap){ { { 0xC0 }, { 0xC0 } } });
    }
}

static void
add_sparks (Scene *scene)
{
  static const KarstBitmap bursts[] = {
    { { { 0x00 }, { 0x54 }, { 0x38 }, { 0x6C }, { 0x38 }, { 0x54 } } },
    { { { 0x91 }, { 0x42 }, { 0x00 }, { 0x81 }, { 0x00 }, { 0x00 }, { 0x42 }, { 0x89 } } },
  };
  const Game *state = scene->game;
  const int age = scene->moment->since_kill;

  if (state->hold == HOLD_DEATH)
    add_ring (scene, state->blast_column, state->blast_y,
              (DEATH_TICKS - state->hold_ticks + 1) * 2);
  else if (state->hold == HOLD_SPAWN)
    {
      if (state->hold_ticks < SPAWN_TICKS)
        add_ring (scene, state->ship_column, state->altitude, state->hold_ticks * 3);
    }
  else if (age < KILL_TICKS)
    set_bitmap (add_blank (scene, state->hold == HOLD_DISSOLVE ? CREATURE : IN_FRONT,
                           state->blast_column * CELL_SIZE, state->blast_y, CELL_SIZE, CELL_SIZE,
                           BRIGHT_YELLOW),
                &bursts[age > KILL_TICKS / 2]);
}

static void
add_racket_and_ball (Scene *scene)
{
  const KarstCourt *court = &scene->level->court;
  const Ball *ball = &scene->game->ball;
  const KarstSprite *art = &scene->art->sprites[KARST_SPRITE_RACKET];
  Sprite *racket = add_blank (scene, IN_FRONT, court->column * CELL_SIZE + ball->racket_x,
                              (court->row + court->height - 1) * CELL_SIZE,
                              ball->racket_tiles * CELL_SIZE, CELL_SIZE, art->colour);

  for (int i = 0; i < ball->racket_tiles; i++)
    for (int line = 0; line < CELL_SIZE; line++)
      racket->lines[line][i] = art->frames[(i > 0) + (i == ball->racket_tiles - 1)].lines[line][0];
  add (scene, IN_FRONT, KARST_SPRITE_BALL, 0, court->column * CELL_SIZE + ball->x, ball->y);
}

static void
add_ship (Scene *scene, Layer layer)
{
  add (scene, layer, KARST_SPRITE_SHIP, !scene->game->facing, scene->game->ship_column * CELL_SIZE,
       scene->game->altitude);
}

static void
add_pilot (Scene *scene)
{
  const Pilot *pilot = &scene->game->pilot;
  const KarstBitmap leftward =
      karst_bitmap_flip_x (&scene->art->sprites[KARST_SPRITE_PILOT].frames[pilot->pose],
                           KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
  Sprite *sprite = add (scene, IN_FRONT, KARST_SPRITE_PILOT, pilot->pose, pilot->x, pilot->y);

  if (!pilot->facing)
    set_bitmap (sprite, &leftward);
}

static void
add_sprites (Scene *scene)
{
  const Game *state = scene->game;
  const bool on_foot = state->mode == MODE_FOOT || state->mode == MODE_LADDER;

  if (state->mode == MODE_SHIP)
    add_beams (scene);
  add_props (scene);
  add_enemies (scene);
  if (on_foot && !scene->level->start.on_foot)
    add_ship (scene, CREATURE);
  add_sparks (scene);
  if (state->mode == MODE_COURT)
    add_racket_and_ball (scene);
  if (on_foot && state->hold != HOLD_SPAWN)
    add_pilot (scene);
  else if (state->mode != MODE_DYING && state->hold != HOLD_SPAWN)
    add_ship (scene, IN_FRONT);
}

/* One line of a sprite, within one cell. @slice counts its cells from the left. */
typedef void (*Painter) (const Scene *scene, const Sprite *sprite, int slice, int line, int x);

static void
set_attribute (const Scene *scene, int x, int y, uint8_t attribute)
{
  for (int line = 0; line < CELL_SIZE; line++)
    scene->playfield->strips[y / CELL_SIZE * CELL_SIZE + line][x].attribute = attribute;
}

/* Behind a sprite, a dissolve is over as soon as it has begun. */
static void
finish_dissolve (const Scene *scene, const Sprite *sprite, int slice, int line, int x)
{
  const int y = sprite->y + line;
  const KarstStrip after =
      scenery_strip (scene, scene->game->scroll + x, y, !scene->game->under_cover);

  scene->playfield->strips[y][x].bits = after.bits;
  set_attribute (scene, x, y, after.attribute);
}

/* Unless it is scenery, a sprite clears a pixel to each side of its own, within the cell. */
static void
paint (const Scene *scene, const Sprite *sprite, int slice, int line, int x)
{
  KarstStrip *strip = &scene->playfield->strips[sprite->y + line][x];
  const uint8_t *bytes = sprite->lines[line];
  const uint8_t bits = ((slice > 0 ? bytes[slice - 1] << 8 : 0) | bytes[slice]) >> sprite->x % 8;
  const uint8_t cleared = sprite->layer == SCENERY ? UINT8_MAX : bits << 1 | bits >> 1;
  const KarstCellColour own =
      sprite->layer == SCENERY ? sprite->cells.at[line / CELL_SIZE][slice] : KARST_FOLLOWS_LEVEL;

  strip->bits = (strip->bits & ~cleared) | bits;
  set_attribute (scene, x, sprite->y + line,
                 karst_cell_attribute (own, karst_attribute_over (sprite->pen, strip->attribute)));
}

static void
paint_sprites (const Scene *scene, Painter painter)
{
  const bool is_covered = !scene->game->under_cover || scene->game->hold == HOLD_DISSOLVE;

  for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->n_sprites; sprite++)
    for (int slice = 0; slice * CELL_SIZE < sprite->x % CELL_SIZE + sprite->width; slice++)
      for (int line = 0; line < MIN (sprite->height, PLAYFIELD_HEIGHT - sprite->y); line++)
        {
          const uint8_t column = sprite->x / CELL_SIZE + slice;
          const uint8_t x = column - scene->game->scroll;
          const bool is_hidden =
              is_covered && sprite->layer != IN_FRONT
              && cover_at (scene, column, sprite->y + line) != KARST_OVERLAY_BLANK;

          if (x < SCREEN_COLUMNS && !is_hidden)
            painter (scene, sprite, slice, line, x);
        }
}

void
reference_draw (Playfield *playfield, const KarstProject *project, const Moment *moment)
{
  const KarstLevel *level = &project->levels[moment->game.level];
  g_autofree Scene *scene = g_new0 (Scene, 1);

  scene->art = &project->art;
  scene->level = level;
  scene->set = karst_art_tile_set (&project->art, level);
  scene->moment = moment;
  scene->game = &moment->game;
  scene->playfield = playfield;

  draw_scenery (scene);
  if (moment->game.hold != HOLD_SLIDE_IN)
    add_sprites (scene);
  if (moment->game.hold == HOLD_DISSOLVE && dissolve_step (&moment->game) > 0)
    paint_sprites (scene, finish_dissolve);
  paint_sprites (scene, paint);
}
