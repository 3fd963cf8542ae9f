/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/level.h"

#include <string.h>

#include "model/objects.h"
#include "model/overlay.h"
#include "render/screen.h"

#define TINT_OPACITY 144
#define NIBBLE       4

typedef struct
{
  const KarstLevel *level;
  const KarstArt *art;
  const KarstTileSet *set;
  const KarstLevelLook *look;
  int first;
  KarstPixels *pixels;
} Job;

/* How to put a bitmap down. A paper of 0 lets what is behind show. */
typedef struct
{
  KarstColour ink;
  KarstColour paper;
  int opacity;
} Pen;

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
  static const KarstColour tints[KARST_N_BEHAVIOURS] = {
    [KARST_BEHAVIOUR_BACKDROP] = 0xFF613583, [KARST_BEHAVIOUR_SOLID] = 0xFF3584E4,
    [KARST_BEHAVIOUR_ROCK] = 0xFFE01B24,     [KARST_BEHAVIOUR_BREAKABLE] = 0xFFF6D32D,
    [KARST_BEHAVIOUR_PAD] = 0xFF33D17A,      [KARST_BEHAVIOUR_HAZARD] = 0xFFFF7800,
  };

  return tints[behaviour];
}

/* The pixels of each half of a tile's line, for one behaviour. */
typedef KarstColour Nibbles[1 << NIBBLE][NIBBLE];

static void
make_nibbles (const Job *job, KarstBehaviour behaviour, Nibbles nibbles)
{
  const KarstColour tint = job->look->tint ? karst_behaviour_tint (behaviour) : 0;
  KarstColour paper = karst_attribute_paper (job->level->colour);
  KarstColour ink =
      karst_colour_mix (paper, karst_attribute_ink (job->level->colour), job->look->tiles);

  if (tint != 0)
    {
      ink = karst_colour_mix (karst_colour_mix (ink, 0xFFFFFFFF, TINT_OPACITY), tint, TINT_OPACITY);
      paper = karst_colour_mix (paper, tint, TINT_OPACITY);
    }
  for (int bits = 0; bits < 1 << NIBBLE; bits++)
    for (int x = 0; x < NIBBLE; x++)
      nibbles[bits][x] = bits >> (NIBBLE - 1 - x) & 1 ? ink : paper;
}

static void
draw_tiles (const Job *job)
{
  Nibbles nibbles[KARST_N_BEHAVIOURS];
  KarstColour *out = job->pixels->data;

  for (int behaviour = 0; behaviour < KARST_N_BEHAVIOURS; behaviour++)
    make_nibbles (job, behaviour, nibbles[behaviour]);

  for (int y = 0; y < KARST_LEVEL_HEIGHT; y++)
    for (int i = 0; i < job->pixels->width / KARST_TILE_SIZE; i++, out += KARST_TILE_SIZE)
      {
        const uint8_t tile = job->level->map[y / KARST_TILE_SIZE][(uint8_t) (job->first + i)];
        const uint8_t bits = job->set->tiles[tile][y % KARST_TILE_SIZE];
        const uint8_t behaviour = job->set->behaviours[tile];

        memcpy (out, nibbles[behaviour][bits >> NIBBLE], sizeof nibbles[0][0]);
        memcpy (out + NIBBLE, nibbles[behaviour][bits & 0x0F], sizeof nibbles[0][0]);
      }
}

/* One byte's width of a bitmap, wherever @column is in view. */
static void
draw_slice (const Job *job, const KarstBitmap *bitmap, int slice, int height, int column, int top,
            Pen pen)
{
  const int start = (uint8_t) (column - job->first) * KARST_TILE_SIZE;

  for (int left = start; left < job->pixels->width; left += KARST_LEVEL_WIDTH)
    for (int y = 0; y < MIN (height, KARST_LEVEL_HEIGHT - top); y++)
      {
        KarstColour *out = karst_pixels_at (job->pixels, left, top + y);
        const int bits = bitmap->lines[y][slice];

        for (int x = 0; x < KARST_TILE_SIZE; x++)
          {
            const KarstColour colour = bits << x & 0x80 ? pen.ink : pen.paper;

            if (colour != 0)
              out[x] = karst_colour_mix (out[x], colour, pen.opacity);
          }
      }
}

/* Scenery hides the tiles behind it, as in the game; creatures do not. */
static void
draw_picture (const Job *job, KarstPictureRef picture, int column, int top, bool is_scenery)
{
  const KarstBitmap bitmap = karst_picture_get (job->art, picture);
  const KarstPictureShape shape = karst_picture_shape (job->art, picture);
  const Pen pen = {
    karst_attribute_ink (karst_picture_colour (job->art, picture, job->level->colour)),
    is_scenery ? karst_attribute_paper (job->level->colour) : 0, job->look->objects
  };

  for (int slice = 0; slice < shape.width / KARST_TILE_SIZE; slice++)
    draw_slice (job, &bitmap, slice, shape.height, column + slice, top, pen);
}

static void
draw_block (const Job *job, const KarstBitmap *bitmap, int column, int row, uint8_t colour,
            int opacity)
{
  const Pen pen = { karst_attribute_ink (colour), karst_attribute_paper (job->level->colour),
                    opacity };

  for (int slice = 0; slice < KARST_BITMAP_SIZE / KARST_TILE_SIZE; slice++)
    draw_slice (job, bitmap, slice, KARST_BITMAP_SIZE, column + slice, row * KARST_TILE_SIZE, pen);
}

/* Another engine has a start and an exit of its own. */
static void
draw_objects (const Job *job, bool has_ends)
{
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (job->level, &object);)
    {
      const KarstObjectDescriptor *descriptor = karst_object_describe (object.kind);
      KarstPlacedPicture placed;

      if ((has_ends || !descriptor->is_permanent)
          && karst_object_find_picture (job->level, job->art, object, &placed))
        draw_picture (job, placed.ref, placed.column, placed.top,
                      descriptor->look < KARST_SHOWN_AS_CREATURE);
    }
}

static void
draw_overlay (const Job *job)
{
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
      {
        const uint16_t word = karst_overlay_word (job->level, column, row);

        if (word != KARST_OVERLAY_BLANK)
          {
            const KarstBitmap picture = karst_overlay_picture (job->set, word);

            draw_block (job, &picture, 2 * column, 2 * row, job->level->colour, job->look->overlay);
          }
      }
}

KarstPixels *
karst_render_columns (const KarstProject *project, const KarstLevel *level,
                      const KarstLevelLook *look, int first, int count)
{
  const Job job = {
    level, &project->art, karst_art_tile_set (&project->art, level),
    look,  first,         karst_pixels_new (count * KARST_TILE_SIZE, KARST_LEVEL_HEIGHT)
  };

  draw_tiles (&job);
  if (look->objects > 0)
    draw_objects (&job, !karst_project_is_foreign (project));
  if (look->overlay > 0)
    draw_overlay (&job);
  return job.pixels;
}
