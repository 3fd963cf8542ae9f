/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/level.h"

#include <string.h>

#include "model/objects.h"
#include "model/overlay.h"
#include "render/screen.h"

#define TINT_OPACITY 144
#define NIBBLE       4

/* A cell as the game composes it, once an object has touched it. */
typedef struct
{
  uint8_t lines[KARST_TILE_SIZE];
  uint8_t owned[KARST_TILE_SIZE]; /* the pixels that are the objects' and not the tile's */
  uint8_t attribute;
  bool is_touched;
} Cell;

typedef struct
{
  const KarstLevel *level;
  const KarstArt *art;
  const KarstTileSet *set;
  const KarstLevelLook *look;
  bool has_cell_colour, has_animation, has_ends; /* the engine's features */
  int first;
  KarstPixels *pixels;
} Job;

KarstColour
karst_colour_mix (KarstColour under, KarstColour over, int opacity)
{
  const uint32_t rest = KARST_OPAQUE - opacity;
  const uint32_t red_blue = (under & 0xFF00FF) * rest + (over & 0xFF00FF) * opacity;
  const uint32_t green = (under & 0x00FF00) * rest + (over & 0x00FF00) * opacity;

  return 0xFF000000 | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0x00FF00);
}

KarstColour
karst_behaviour_tint (KarstBehaviour behaviour)
{
  static const KarstColour tints[] = {
    [KARST_BEHAVIOUR_BACKDROP] = 0xFF613583, [KARST_BEHAVIOUR_SOLID] = 0xFF3584E4,
    [KARST_BEHAVIOUR_ROCK] = 0xFFE01B24,     [KARST_BEHAVIOUR_BREAKABLE] = 0xFFF6D32D,
    [KARST_BEHAVIOUR_PAD] = 0xFF33D17A,      [KARST_BEHAVIOUR_HAZARD] = 0xFFFF7800,
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (tints) == KARST_N_BEHAVIOURS);
  return tints[behaviour];
}

static uint8_t
get_tile_attribute (const Job *job, uint8_t tile)
{
  return karst_cell_attribute (job->has_cell_colour ? job->set->colours[tile] : KARST_FOLLOWS_LEVEL,
                               job->level->colour);
}

static const uint8_t *
get_tile_lines (const Job *job, uint8_t tile)
{
  return karst_tile_set_lines (job->set, tile, job->has_animation ? job->look->frame : 0);
}

/* What draws one tile quickly. */
typedef struct
{
  const uint8_t *lines;                     /* NULL until the tile is first met */
  KarstColour nibbles[1 << NIBBLE][NIBBLE]; /* the pixels for each half of a line */
} Stencil;

static void
cut_stencil (const Job *job, uint8_t tile, Stencil *stencil)
{
  const uint8_t attribute = get_tile_attribute (job, tile);
  const KarstColour tint = job->look->tint ? karst_behaviour_tint (job->set->behaviours[tile]) : 0;
  const KarstColour ground = karst_attribute_paper (job->level->colour);
  KarstColour paper =
      karst_colour_mix (ground, karst_attribute_paper (attribute), job->look->tiles);
  KarstColour ink = karst_colour_mix (ground, karst_attribute_ink (attribute), job->look->tiles);

  if (tint != 0)
    {
      ink = karst_colour_mix (karst_colour_mix (ink, 0xFFFFFFFF, TINT_OPACITY), tint, TINT_OPACITY);
      paper = karst_colour_mix (paper, tint, TINT_OPACITY);
    }
  stencil->lines = get_tile_lines (job, tile);
  for (int bits = 0; bits < 1 << NIBBLE; bits++)
    for (int x = 0; x < NIBBLE; x++)
      stencil->nibbles[bits][x] = bits >> (NIBBLE - 1 - x) & 1 ? ink : paper;
}

static void
draw_tiles (const Job *job)
{
  const int width = job->pixels->width;
  g_autofree Stencil *stencils = g_new (Stencil, KARST_TILES);

  for (int tile = 0; tile < KARST_TILES; tile++)
    stencils[tile].lines = NULL;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int i = 0; i < width / KARST_TILE_SIZE; i++)
      {
        const uint8_t tile = job->level->map[row][(uint8_t) (job->first + i)];
        Stencil *stencil = &stencils[tile];
        KarstColour *out =
            karst_pixels_at (job->pixels, i * KARST_TILE_SIZE, row * KARST_TILE_SIZE);

        if (stencil->lines == NULL)
          cut_stencil (job, tile, stencil);
        for (int y = 0; y < KARST_TILE_SIZE; y++, out += width)
          {
            const uint8_t bits = stencil->lines[y];

            memcpy (out, stencil->nibbles[bits >> NIBBLE], sizeof stencil->nibbles[0]);
            memcpy (out + NIBBLE, stencil->nibbles[bits & 0x0F], sizeof stencil->nibbles[0]);
          }
      }
}

/* Wherever it is in view. Unless it is drawn @whole, the pixels that it does not own stay. */
static void
draw_cell (const Job *job, const Cell *cell, KarstCell place, bool whole, int opacity)
{
  const KarstColour ink = karst_attribute_ink (cell->attribute);
  const KarstColour paper = karst_attribute_paper (cell->attribute);
  const int start = (uint8_t) (place.column - job->first) * KARST_TILE_SIZE;

  for (int left = start; left < job->pixels->width; left += KARST_LEVEL_WIDTH)
    for (int y = 0; y < KARST_TILE_SIZE; y++)
      {
        KarstColour *out = karst_pixels_at (job->pixels, left, place.row * KARST_TILE_SIZE + y);

        for (int x = 0; x < KARST_TILE_SIZE; x++)
          if (whole || cell->owned[y] << x & 0x80)
            out[x] = karst_colour_mix (out[x], cell->lines[y] << x & 0x80 ? ink : paper, opacity);
      }
}

typedef Cell Cells[KARST_ROWS][KARST_COLUMNS];

static Cell *
touch_cell (const Job *job, Cells cells, uint8_t column, int row)
{
  const uint8_t tile = job->level->map[row][column];
  Cell *cell = &cells[row][column];

  if (!cell->is_touched)
    {
      *cell = (Cell){ .attribute = get_tile_attribute (job, tile), .is_touched = true };
      memcpy (cell->lines, get_tile_lines (job, tile), sizeof cell->lines);
    }
  return cell;
}

/* Scenery hides the tile behind it. A creature clears only a pixel to each side of its own. */
static void
compose_picture (const Job *job, Cells cells, const KarstPlacedPicture *placed, bool is_scenery)
{
  KarstBitmap bitmap = karst_picture_get (job->art, placed->ref);
  const KarstPictureShape shape = karst_picture_shape (job->art, placed->ref);
  const KarstCellColours colours = job->has_cell_colour
                                       ? karst_picture_get_colours (job->art, placed->ref)
                                       : (KarstCellColours){ 0 };

  if (placed->is_mirrored)
    bitmap = karst_bitmap_flip_x (&bitmap, shape.width, shape.height);
  for (int slice = 0; slice < shape.width / KARST_TILE_SIZE; slice++)
    for (int y = 0; y < MIN (shape.height, KARST_LEVEL_HEIGHT - placed->top); y++)
      {
        const int line = (placed->top + y) % KARST_TILE_SIZE;
        const uint8_t bits = bitmap.lines[y][slice];
        const uint8_t mask = is_scenery ? 0xFF : bits | bits << 1 | bits >> 1;
        Cell *cell =
            touch_cell (job, cells, placed->column + slice, (placed->top + y) / KARST_TILE_SIZE);

        cell->lines[line] = (cell->lines[line] & ~mask) | bits;
        cell->owned[line] |= mask;
        cell->attribute =
            karst_cell_attribute (colours.at[y / KARST_TILE_SIZE][slice],
                                  karst_picture_colour (job->art, placed->ref, cell->attribute));
      }
}

static void
compose_object (const Job *job, Cells cells, KarstObject object)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (object.kind);
  KarstPlacedPicture placed;

  if ((descriptor->is_permanent && !job->has_ends)
      || !karst_object_find_picture (job->level, job->art, object, &placed))
    return;

  if (placed.ref.bank == KARST_BANK_DECOR)
    placed.ref.frame = job->look->frame % karst_picture_shape (job->art, placed.ref).n_frames;
  compose_picture (job, cells, &placed, descriptor->look < KARST_SHOWN_AS_CREATURE);
}

/* Tiles that are dimmed, hidden or tinted stay so behind a creature, and do not take its ink. */
static void
draw_objects (const Job *job)
{
  const bool whole = job->look->tiles == KARST_OPAQUE && !job->look->tint;
  g_autofree Cells *cells = g_new0 (Cells, 1);

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (job->level, &object);)
    compose_object (job, *cells, object);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if ((*cells)[row][column].is_touched)
        draw_cell (job, &(*cells)[row][column], (KarstCell){ column, row }, whole,
                   job->look->objects);
}

static void
draw_piece (const Job *job, uint16_t word, KarstCell corner)
{
  const KarstBitmap picture = karst_overlay_picture (job->set, word);
  const KarstCellColours colours = karst_overlay_colours (job->set, word);

  for (int y = 0; y < 2; y++)
    for (int x = 0; x < 2; x++)
      {
        Cell cell = { .attribute = karst_cell_attribute (colours.at[y][x], job->level->colour) };

        for (int line = 0; line < KARST_TILE_SIZE; line++)
          cell.lines[line] = picture.lines[y * KARST_TILE_SIZE + line][x];
        draw_cell (job, &cell, (KarstCell){ corner.column + x, corner.row + y }, true,
                   job->look->overlay);
      }
}

static void
draw_overlay (const Job *job)
{
  const int n_shown = job->pixels->width / KARST_TILE_SIZE;

  for (int row = 0; row < KARST_ROWS; row += 2)
    for (int column = 0; column < KARST_COLUMNS; column += 2)
      {
        const uint16_t word = karst_overlay_word (job->level, column / 2, row / 2);
        const bool is_in_view = (uint8_t) (column + 1 - job->first) <= n_shown;

        if (word != KARST_OVERLAY_BLANK && is_in_view)
          draw_piece (job, word, (KarstCell){ column, row });
      }
}

KarstPixels *
karst_render_columns (const KarstProject *project, const KarstLevel *level,
                      const KarstLevelLook *look, int first, int count)
{
  const Job job = {
    .level = level,
    .art = &project->art,
    .set = karst_art_tile_set (&project->art, level),
    .look = look,
    .has_cell_colour = karst_project_may_have (project, KARST_FEATURE_CELL_COLOUR),
    .has_animation = karst_project_may_have (project, KARST_FEATURE_ANIMATION),
    .has_ends = karst_project_may_have (project, KARST_FEATURE_ENDS),
    .first = first,
    .pixels = karst_pixels_new (count * KARST_TILE_SIZE, KARST_LEVEL_HEIGHT),
  };

  draw_tiles (&job);
  if (look->objects > 0)
    draw_objects (&job);
  if (look->overlay > 0)
    draw_overlay (&job);
  return job.pixels;
}
