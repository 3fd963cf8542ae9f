/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/frames.h"

#include <string.h>

#include "z80/memory.h"

static uint8_t *
write_strips (uint8_t *to, const KarstBitmap *frame, int width, int height)
{
  for (int strip = 0; strip < width / CELL_SIZE; strip++)
    for (int line = 0; line < height; line++)
      *to++ = frame->lines[line][strip];
  return to;
}

/* Appends each frame of @sprite, which is of that size in pixels. */
static void
append_frames (GByteArray *bytes, const KarstSprite *sprite, int width, int height)
{
  for (int i = 0; i < sprite->n_frames; i++)
    {
      uint8_t strips[sizeof (KarstBitmap)];
      const uint8_t *end = write_strips (strips, &sprite->frames[i], width, height);

      g_byte_array_append (bytes, strips, end - strips);
    }
}

void
karst_frames_append_decor (GByteArray *bytes, const KarstSprite *sprite)
{
  DecorType type = { .n_frames = sprite->n_frames, .has_one_colour = true };

  for (size_t cell = 0; cell < sizeof type.colours; cell++)
    {
      const KarstCellColour own = sprite->cells.at[cell % 2][cell / 2];

      type.colours[cell] = own != KARST_FOLLOWS_LEVEL ? own : sprite->colour & KARST_ATTRIBUTE_PEN;
      type.has_one_colour &= type.colours[cell] == type.colours[0];
    }
  g_byte_array_append (bytes, (const uint8_t *) &type, sizeof type);
  append_frames (bytes, sprite, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
}

void
karst_frames_get_sprites (Sprites *sprites, const KarstArt *art)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (int kind = 0; kind < KARST_FIRST_STOCK_SPRITE; kind++)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (kind);

      if (kind != KARST_SPRITE_PILOT)
        append_frames (bytes, &art->sprites[kind], shape->width, shape->height);
    }
  g_assert (bytes->len == sizeof *sprites);
  memcpy (sprites, bytes->data, sizeof *sprites);
}

void
karst_frames_get_pilot (PilotFrames *frames, const KarstArt *art)
{
  for (int pose = 0; pose < N_POSES; pose++)
    {
      const KarstBitmap *right = &art->sprites[KARST_SPRITE_PILOT].frames[pose];
      const KarstBitmap left = karst_bitmap_flip_x (right, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);

      write_strips (frames->rightward[pose], right, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
      write_strips (frames->leftward[pose], &left, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
    }
}

EnemyLook
karst_frames_append_enemy (GByteArray *bytes, const KarstEnemyType *type)
{
  const int width = karst_enemy_type_width (type), height = karst_enemy_type_height (type);
  EnemyLook look = { type->sprite.n_frames,
                     type->sprite.colour & KARST_ATTRIBUTE_PEN,
                     SPRITE_SIZE (width / CELL_SIZE, height),
                     { bytes->len, bytes->len } };
  KarstSprite leftward = type->sprite;

  append_frames (bytes, &type->sprite, width, height);
  for (int i = 0; type->mirrored && i < leftward.n_frames; i++)
    leftward.frames[i] = karst_bitmap_flip_x (&leftward.frames[i], width, height);
  if (memcmp (leftward.frames, type->sprite.frames, sizeof leftward.frames) != 0)
    {
      look.frames[0] = bytes->len;
      append_frames (bytes, &leftward, width, height);
    }
  return look;
}

static CellLook
get_cell_look (const KarstSprite *sprite, int frame)
{
  CellLook look = { .pen = sprite->colour & KARST_ATTRIBUTE_PEN };

  write_strips (look.lines, &sprite->frames[frame], CELL_SIZE, CELL_SIZE);
  return look;
}

void
karst_frames_get_things (ThingLooks *looks, const KarstArt *art)
{
  const KarstSprite *checkpoint = &art->sprites[KARST_SPRITE_CHECKPOINT];

  for (int effect = 0; effect < N_EFFECTS; effect++)
    looks->pickups[effect] = get_cell_look (&art->sprites[KARST_SPRITE_KEY + effect], 0);
  for (int channel = 0; channel < N_CHANNELS; channel++)
    {
      looks->switches[channel][0] = get_cell_look (&art->sprites[KARST_SPRITE_SWITCH + channel], 0);
      looks->switches[channel][1] = get_cell_look (&art->sprites[KARST_SPRITE_SWITCH + channel], 1);
      looks->locks[channel] = get_cell_look (&art->sprites[KARST_SPRITE_LOCK + channel], 0);
    }
  looks->target = get_cell_look (&art->sprites[KARST_SPRITE_TARGET], 0);
  looks->sign = get_cell_look (&art->sprites[KARST_SPRITE_SIGN], 0);
  looks->checkpoint_pen = checkpoint->colour & KARST_ATTRIBUTE_PEN;
  for (int i = 0; i < checkpoint->n_frames; i++)
    write_strips (looks->checkpoint[i], &checkpoint->frames[i], KARST_BITMAP_SIZE,
                  KARST_BITMAP_SIZE);
}
