/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/sprites.h"

#include "formats/project/values.h"

static void
read_sprite (const KarstJson *json, KarstSprite *sprite, int width, int height, int min_frames,
             int max_frames)
{
  const KarstJson frames = karst_json_member (json, "frames");

  sprite->colour = karst_read_byte (json, "colour", 0, UINT8_MAX);
  sprite->n_frames = (uint8_t) karst_json_length (&frames, min_frames, max_frames);
  for (int i = 0; i < sprite->n_frames; i++)
    {
      const KarstJson frame = karst_json_item (&frames, i);

      karst_read_bitmap (&frame, &sprite->frames[i], width, height);
    }
}

void
karst_sprite_parse (const KarstJson *json, KarstSprite *sprite, int width, int height,
                    int min_frames, int max_frames)
{
  karst_json_allow_only (json, KARST_JSON_NAMES ("colour", "frames"));
  read_sprite (json, sprite, width, height, min_frames, max_frames);
}

static void
read_decor_type (const KarstJson *json, void *record)
{
  KarstSprite *decor = record;
  const char *name = karst_json_get_string_or (json, "name", "");

  karst_json_allow_only (json, KARST_JSON_NAMES ("name", "colour", "cell_colours", "frames"));
  read_sprite (json, decor, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE, 1, KARST_MAX_FRAMES);
  decor->cells = karst_read_cell_colours (json);
  decor->name = *name != '\0' ? g_intern_string (name) : NULL;
}

static void
read_sprites (const KarstJson *json, KarstArt *art)
{
  const char *ids[KARST_N_SPRITES + 1] = { NULL };

  for (KarstSpriteKind kind = 0; kind < KARST_N_SPRITES; kind++)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (kind);
      const KarstJson sprite = karst_json_member (json, shape->id);

      if (kind < KARST_FIRST_STOCK_SPRITE || karst_json_exists (&sprite))
        karst_sprite_parse (&sprite, &art->sprites[kind], shape->width, shape->height,
                            shape->n_frames, shape->n_frames);
      ids[kind] = shape->id;
    }
  karst_json_allow_only (json, ids);
}

void
karst_sprites_parse (const KarstJson *root, KarstArt *art)
{
  const KarstJson sprites = karst_json_member (root, "sprites");

  read_sprites (&sprites, art);
  art->n_decor_types = KARST_READ_LIST (root, "decor_types", 0, art->decor_types, read_decor_type);
}

void
karst_sprite_print (JsonBuilder *json, const KarstSprite *sprite, int width, int height)
{
  json_builder_begin_object (json);
  if (sprite->name != NULL)
    karst_json_put_string (json, "name", sprite->name);
  karst_json_put_hex (json, "colour", sprite->colour);
  karst_write_cell_colours (json, sprite->cells);
  karst_json_begin_array (json, "frames");
  for (int i = 0; i < sprite->n_frames; i++)
    karst_write_bitmap (json, &sprite->frames[i], width, height);
  json_builder_end_object (json_builder_end_array (json));
}

static void
add_decor_type (JsonBuilder *json, const void *record)
{
  karst_sprite_print (json, record, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
}

void
karst_sprites_print (JsonBuilder *json, const KarstArt *art)
{
  karst_json_begin_object (json, "sprites");
  for (KarstSpriteKind kind = 0; kind < KARST_N_SPRITES; kind++)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (kind);

      karst_sprite_print (json_builder_set_member_name (json, shape->id), &art->sprites[kind],
                          shape->width, shape->height);
    }
  json_builder_end_object (json);

  KARST_JSON_PUT_LIST (json, "decor_types", art->decor_types, art->n_decor_types, add_decor_type);
}
