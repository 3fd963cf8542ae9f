/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/frames.h"

#include <string.h>

static uint8_t *
write_strips (uint8_t *to, const KarstBitmap *frame, int width, int height)
{
  for (int strip = 0; strip < width / CELL_SIZE; strip++)
    for (int line = 0; line < height; line++)
      *to++ = frame->lines[line][strip];
  return to;
}

void
karst_frames_append (GByteArray *bytes, const KarstSprite *sprite, int width, int height)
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
  karst_frames_append (bytes, sprite, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
}

void
karst_frames_get_sprites (Sprites *sprites, const KarstArt *art)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (int kind = 0; kind < KARST_FIRST_STOCK_SPRITE; kind++)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (kind);

      if (kind != KARST_SPRITE_PILOT)
        karst_frames_append (bytes, &art->sprites[kind], shape->width, shape->height);
    }
  for (int i = 0; i < 4; i++)
    for (int line = 0; line < CELL_SIZE; line++)
      g_byte_array_append (
          bytes,
          art->enemy_types[0].sprite.frames[i % art->enemy_types[0].sprite.n_frames].lines[line],
          1);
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
