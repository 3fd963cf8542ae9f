/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/stage.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/overlay.h"
#include "model/picture.h"
#include "target/cave.h"
#include "z80/memory.h"

#define MAX_COVER_PICTURES (4 * 4 * KARST_OVERLAY_PIECES)

G_STATIC_ASSERT (OWN_COLOUR == KARST_OWN_COLOUR);
G_STATIC_ASSERT (MAX_TILE_FRAMES == KARST_MAX_TILE_FRAMES);
G_STATIC_ASSERT (1 << BEAT_BITS == KARST_TICKS_PER_TILE_FRAME);
G_STATIC_ASSERT (sizeof (KarstStageTiles) == offsetof (Stage, level));

typedef struct
{
  uint8_t lines[CELL_SIZE];
  uint8_t attribute;
} Look;

/* The still pictures that a level shows so far, and the number that each has. */
typedef struct
{
  bool taken[N_PICTURES];
  int count;
  Look looks[N_PICTURES + MAX_COVER_PICTURES];
  uint8_t numbers[N_PICTURES + MAX_COVER_PICTURES];
} Pictures;

void
karst_stage_mark_tiles (const KarstLevel *level, bool tiles[KARST_TILES])
{
  tiles[0] = true;
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      tiles[level->map[row][column]] = true;
}

void
karst_stage_copy_tiles (KarstStageTiles *to, const KarstTileSet *set, const bool tiles[KARST_TILES])
{
  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      for (int line = 0; line < CELL_SIZE; line++)
        to->pictures[line][tile] = tiles[tile] ? set->tiles[tile][line] : 0;
      to->colours[tile] = tiles[tile] ? set->colours[tile] : KARST_FOLLOWS_LEVEL;
    }
}

static void
set_tiles (Stage *stage, const KarstLevel *level, const KarstTileSet *set,
           const bool tiles[KARST_TILES])
{
  KarstStageTiles packed;

  karst_stage_copy_tiles (&packed, set, tiles);
  memcpy (stage->pictures, packed.pictures, sizeof packed.pictures);
  for (int tile = 0; tile < KARST_TILES; tile++)
    stage->picture_colours[tile] = karst_cell_attribute (packed.colours[tile], level->colour);
}

static void
remember (Pictures *pictures, const Look *look, uint8_t number)
{
  pictures->looks[pictures->count] = *look;
  pictures->numbers[pictures->count++] = number;
}

static uint8_t
number_picture (KarstStage *self, Pictures *pictures, const Look *look)
{
  for (int i = 0; i < pictures->count; i++)
    if (memcmp (&pictures->looks[i], look, sizeof *look) == 0)
      return pictures->numbers[i];

  const bool *vacant = memchr (pictures->taken, false, N_PICTURES);
  const uint8_t number = vacant != NULL ? vacant - pictures->taken : 0;

  remember (pictures, look, number);
  self->n_pictures++;
  if (vacant != NULL)
    {
      pictures->taken[number] = self->is_cover[number] = true;
      for (int line = 0; line < CELL_SIZE; line++)
        self->stage.pictures[line][number] = look->lines[line];
      self->stage.picture_colours[number] = look->attribute;
    }
  return number;
}

static int
number_quad (KarstStage *self, Pictures *pictures, const KarstTileSet *set, uint16_t word)
{
  const KarstBitmap cover = karst_overlay_picture (set, word);
  const KarstCellColours colours = karst_overlay_colours (set, word);
  uint8_t quad[2][2];

  for (int y = 0; y < 2; y++)
    for (int x = 0; x < 2; x++)
      {
        Look look = { .attribute = karst_cell_attribute (colours.at[y][x], self->stage.colour) };

        for (int line = 0; line < CELL_SIZE; line++)
          look.lines[line] = cover.lines[y * CELL_SIZE + line][x];
        quad[y][x] = number_picture (self, pictures, &look);
      }

  for (int i = 1; i < MIN (self->n_quads, N_QUADS); i++)
    if (memcmp (self->cover.quads[i], quad, sizeof quad) == 0)
      return i;
  if (self->n_quads < N_QUADS)
    memcpy (self->cover.quads[self->n_quads], quad, sizeof quad);
  return self->n_quads++;
}

static void
set_cover (KarstStage *self, const KarstLevel *level, const KarstTileSet *set)
{
  Pictures pictures = { 0 };
  int quads[2][2][KARST_OVERLAY_PIECES] = { 0 };

  karst_stage_mark_tiles (level, pictures.taken);
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (pictures.taken[tile])
      {
        Look look = { .attribute = karst_cell_attribute (set->colours[tile], level->colour) };

        memcpy (look.lines, set->tiles[tile], CELL_SIZE);
        if (karst_tile_set_count_frames (set, tile) == 1)
          remember (&pictures, &look, tile);
        self->n_pictures++;
      }

  self->n_quads = 1;
  for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
    for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
      {
        const uint16_t word = karst_overlay_word (level, column, row);
        int *quad = &quads[!!(word & KARST_OVERLAY_FLIP_X)][!!(word & KARST_OVERLAY_FLIP_Y)]
                          [word & KARST_OVERLAY_NUMBER_MASK];

        if (word == KARST_OVERLAY_BLANK)
          continue;
        if (*quad == 0)
          *quad = number_quad (self, &pictures, set, word);
        COVER_QUAD (&self->cover, 2 * column, 2 * row) = *quad;
        self->stage.has_cover = true;
      }
  if (self->stage.has_cover)
    self->tables_size =
        (int) (sizeof self->cover.cells + MIN (self->n_quads, N_QUADS) * sizeof *self->cover.quads);
}

static void
set_animations (KarstStage *self, const KarstLevel *level, const KarstTileSet *set)
{
  Animations *animations = (Animations *) &self->tables[self->tables_size];
  uint8_t *record = animations->records;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (set->animations[level->map[row][column]].n_frames > 0)
        {
          animations->chores[row] = CHORE_ANIMATE;
          animations->is_animated[level->map[row][column]] = true;
          self->stage.animations = COVER_AT + self->tables_size;
        }
  if (self->stage.animations == 0)
    return;

  for (int tile = 0; tile < KARST_TILES; tile++)
    if (animations->is_animated[tile])
      {
        const int n_frames = karst_tile_set_count_frames (set, tile);

        *record++ = tile;
        *record++ = n_frames;
        for (int frame = 0; frame < n_frames; frame++, record += CELL_SIZE)
          memcpy (record, karst_tile_set_lines (set, tile, frame), CELL_SIZE);
      }
  *record++ = 0;
  self->tables_size = (int) (record - self->tables);
}

static uint8_t
pen_of (const KarstArt *art, KarstBank bank, int index)
{
  return karst_picture_colour (art, (KarstPictureRef){ bank, index, 0, 0 }, 0);
}

void
karst_stage_init (KarstStage *self, const KarstProject *project, int index,
                  const bool tiles[KARST_TILES])
{
  const KarstLevel *level = &project->levels[index];
  const KarstArt *art = &project->art;
  const KarstTileSet *set = karst_art_tile_set (art, level);
  Stage *stage = &self->stage;
  uint8_t colours[KARST_FIRST_STOCK_SPRITE];

  memset (self, 0, sizeof *self);
  stage->colour = level->colour;
  set_tiles (stage, level, set, tiles);
  karst_cave_init (&stage->level, project, index);
  set_cover (self, level, set);
  set_animations (self, level, set);

  for (int i = level->n_decor - 1; i >= 0; i--)
    {
      const KarstDecor *decor = &level->decor[i];

      if (decor->type < art->n_decor_types)
        stage->decor[stage->n_decor++] =
            (Decor){ decor->column, decor->row * CELL_SIZE, decor->type };
    }

  G_STATIC_ASSERT (sizeof colours == sizeof stage->colours);
  for (int kind = 0; kind < KARST_FIRST_STOCK_SPRITE; kind++)
    colours[kind] = pen_of (art, KARST_BANK_SPRITES, kind);
  memcpy (&stage->colours, colours, sizeof colours);
  karst_font_encode (&art->font, stage->name, sizeof stage->name, level->name);
}

const Animations *
karst_stage_get_animations (const KarstStage *self)
{
  const uint16_t address = self->stage.animations;

  return address != 0 ? (const Animations *) &self->tables[address - COVER_AT] : NULL;
}

gboolean
karst_stage_check (const KarstProject *project, int index, GError **error)
{
  const bool tiles[KARST_TILES] = { false };
  KarstStage level;

  karst_stage_init (&level, project, index, tiles);
  if (level.n_pictures > N_PICTURES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("level %d shows %d different 8×8 pictures, cover included; the limit "
                          "is %d"),
                       index + 1, level.n_pictures, N_PICTURES);
  if (level.n_quads > N_QUADS)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("level %d shows %d different overlay pieces, counting flips; the limit "
                          "is %d"),
                       index + 1, level.n_quads - 1, N_QUADS - 1);
  return TRUE;
}
