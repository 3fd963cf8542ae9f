/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/stage.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "model/overlay.h"
#include "model/picture.h"
#include "target/cave.h"

#define MAX_COVER_PICTURES (4 * 4 * KARST_OVERLAY_PIECES)

/* The pictures that a level shows so far, and the number that each has. */
typedef struct
{
  bool taken[N_PICTURES];
  uint64_t pixels[N_PICTURES + MAX_COVER_PICTURES];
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
karst_stage_copy_tiles (uint8_t pictures[CELL_SIZE][N_PICTURES], const KarstTileSet *set,
                        const bool tiles[KARST_TILES])
{
  for (int tile = 0; tile < KARST_TILES; tile++)
    for (int line = 0; line < CELL_SIZE; line++)
      pictures[line][tile] = tiles[tile] ? set->tiles[tile][line] : 0;
}

static uint8_t
number_picture (KarstStage *self, Pictures *pictures, const uint8_t lines[CELL_SIZE])
{
  uint64_t pixels;

  memcpy (&pixels, lines, sizeof pixels);
  for (int i = 0; i < self->n_pictures; i++)
    if (pictures->pixels[i] == pixels)
      return pictures->numbers[i];

  const bool *vacant = memchr (pictures->taken, false, N_PICTURES);
  const uint8_t number = vacant != NULL ? vacant - pictures->taken : 0;

  pictures->pixels[self->n_pictures] = pixels;
  pictures->numbers[self->n_pictures++] = number;
  if (vacant != NULL)
    {
      pictures->taken[number] = self->is_cover[number] = true;
      for (int line = 0; line < CELL_SIZE; line++)
        self->stage.pictures[line][number] = lines[line];
    }
  return number;
}

static int
number_quad (KarstStage *self, Pictures *pictures, const KarstBitmap *cover)
{
  uint8_t quad[2][2];

  for (int x = 0; x < 2; x++)
    for (int y = 0; y < 2; y++)
      {
        uint8_t lines[CELL_SIZE];

        for (int line = 0; line < CELL_SIZE; line++)
          lines[line] = cover->lines[y * CELL_SIZE + line][x];
        quad[x][y] = number_picture (self, pictures, lines);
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
        memcpy (&pictures.pixels[self->n_pictures], set->tiles[tile], CELL_SIZE);
        pictures.numbers[self->n_pictures++] = tile;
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
          {
            const KarstBitmap cover = karst_overlay_picture (set, word);

            *quad = number_quad (self, &pictures, &cover);
          }
        self->cover.cells[column][row] = *quad;
        self->stage.has_cover = true;
      }
}

static uint8_t
colour_of (const KarstArt *art, KarstBank bank, int index, const KarstLevel *level)
{
  return karst_picture_colour (art, (KarstPictureRef){ bank, index, 0, 0 }, level->colour);
}

void
karst_stage_init (KarstStage *self, const KarstProject *project, int index,
                  const bool tiles[KARST_TILES])
{
  const KarstLevel *level = &project->levels[index];
  const KarstArt *art = &project->art;
  const KarstTileSet *set = karst_art_tile_set (art, level);
  Stage *stage = &self->stage;
  uint8_t colours[KARST_FIRST_STOCK_SPRITE + 1];

  memset (self, 0, sizeof *self);
  karst_stage_copy_tiles (stage->pictures, set, tiles);
  karst_cave_init (&stage->level, project, index);
  set_cover (self, level, set);
  if (stage->has_cover)
    self->cover_size =
        sizeof self->cover.cells + MIN (self->n_quads, N_QUADS) * sizeof *self->cover.quads;

  for (const KarstDecor *decor = level->decor; decor < level->decor + level->n_decor; decor++)
    if (decor->type < art->n_decor_types)
      stage->decor[stage->n_decor++] = (Decor){
        .type = decor->type,
        .column = decor->column,
        .y = decor->row * CELL_SIZE,
        .colour = colour_of (art, KARST_BANK_DECOR, decor->type, level),
        .n_frames = art->decor_types[decor->type].n_frames,
      };

  G_STATIC_ASSERT (sizeof colours == sizeof stage->colours);
  for (int kind = 0; kind < KARST_FIRST_STOCK_SPRITE; kind++)
    colours[kind] = colour_of (art, KARST_BANK_SPRITES, kind, level);
  colours[KARST_FIRST_STOCK_SPRITE] = colour_of (art, KARST_BANK_ENEMIES, 0, level);
  memcpy (&stage->colours, colours, sizeof colours);
  stage->colour = level->colour;
  karst_text_to_capitals (stage->name, sizeof stage->name, level->name);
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
