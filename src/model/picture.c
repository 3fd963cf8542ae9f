/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/picture.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

G_DEFINE_ENUM_TYPE (KarstBank, karst_bank, G_DEFINE_ENUM_VALUE (KARST_BANK_TILES, "tiles"),
                    G_DEFINE_ENUM_VALUE (KARST_BANK_PIECES, "pieces"),
                    G_DEFINE_ENUM_VALUE (KARST_BANK_SPRITES, "sprites"),
                    G_DEFINE_ENUM_VALUE (KARST_BANK_DECOR, "decor"),
                    G_DEFINE_ENUM_VALUE (KARST_BANK_ENEMIES, "enemies"),
                    G_DEFINE_ENUM_VALUE (KARST_BANK_FONT, "font"),
                    G_DEFINE_ENUM_VALUE (KARST_BANK_SCREENS, "screens"))

static const KarstBankLayout layouts[] = {
  [KARST_BANK_TILES] = { 16, KARST_TILE_SIZE, true },
  [KARST_BANK_PIECES] = { 8, KARST_BITMAP_SIZE, true },
  [KARST_BANK_SPRITES] = { 3, KARST_BITMAP_SIZE, false },
  [KARST_BANK_DECOR] = { 3, KARST_BITMAP_SIZE, false },
  [KARST_BANK_ENEMIES] = { 3, KARST_BITMAP_SIZE, false },
  [KARST_BANK_FONT] = { 8, KARST_GLYPH_SIZE, false },
  [KARST_BANK_SCREENS] = { 2, KARST_SCREEN_WIDTH, false },
};

G_STATIC_ASSERT (G_N_ELEMENTS (layouts) == KARST_N_BANKS);

const KarstBankLayout *
karst_bank_layout (KarstBank bank)
{
  return &layouts[bank];
}

/* Like strchr(), this serves readers and writers alike. NULL in a bank without pens. */
static KarstSprite *
find_sprite (const KarstArt *art, KarstPictureRef ref)
{
  if (ref.bank == KARST_BANK_SPRITES)
    return (KarstSprite *) &art->sprites[ref.index];
  if (ref.bank == KARST_BANK_ENEMIES)
    return (KarstSprite *) &art->enemy_types[ref.index].sprite;
  return ref.bank == KARST_BANK_DECOR ? (KarstSprite *) &art->decor_types[ref.index] : NULL;
}

int
karst_bank_size (const KarstArt *art, KarstBank bank)
{
  const int sizes[] = { KARST_TILES,        KARST_OVERLAY_PIECES, KARST_N_SPRITES,
                        art->n_decor_types, art->n_enemy_types,   art->font.n_glyphs,
                        KARST_N_SCREENS };

  G_STATIC_ASSERT (G_N_ELEMENTS (sizes) == KARST_N_BANKS);
  return sizes[bank];
}

KarstPictureShape
karst_picture_shape (const KarstArt *art, KarstPictureRef ref)
{
  const KarstSprite *sprite = find_sprite (art, ref);
  const int size = layouts[ref.bank].picture_size;

  if (ref.bank == KARST_BANK_SPRITES)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (ref.index);

      return (KarstPictureShape){ shape->width, shape->height, shape->n_frames };
    }
  if (ref.bank == KARST_BANK_SCREENS)
    return (KarstPictureShape){ KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT, 1 };
  if (ref.bank == KARST_BANK_TILES)
    return (KarstPictureShape){
      size, size, karst_tile_set_count_frames (&art->tile_sets[ref.tile_set], (uint8_t) ref.index)
    };
  if (ref.bank == KARST_BANK_ENEMIES)
    {
      const KarstEnemyType *type = &art->enemy_types[ref.index];

      return (KarstPictureShape){ karst_enemy_type_width (type), karst_enemy_type_height (type),
                                  sprite->n_frames };
    }
  return (KarstPictureShape){ size, size, sprite != NULL ? sprite->n_frames : 1 };
}

KarstBitmap
karst_picture_get (const KarstArt *art, KarstPictureRef ref)
{
  const KarstSprite *sprite = find_sprite (art, ref);

  KarstBitmap glyph = { 0 };

  if (sprite != NULL)
    return sprite->frames[ref.frame];
  for (int y = 0; ref.bank == KARST_BANK_FONT && y < KARST_GLYPH_SIZE; y++)
    glyph.lines[y][0] = art->font.glyphs[ref.index].lines[y];
  if (ref.bank >= KARST_BANK_FONT)
    return glyph;
  return ref.bank == KARST_BANK_TILES ? karst_tile_set_get_tile (&art->tile_sets[ref.tile_set],
                                                                 (uint8_t) ref.index, ref.frame)
                                      : art->tile_sets[ref.tile_set].pieces[ref.index];
}

void
karst_picture_set (KarstArt *art, KarstPictureRef ref, const KarstBitmap *bitmap)
{
  if (ref.bank == KARST_BANK_SCREENS)
    return;

  const KarstPictureShape shape = karst_picture_shape (art, ref);
  const KarstBitmap cropped = karst_bitmap_crop (bitmap, shape.width, shape.height);
  KarstSprite *sprite = find_sprite (art, ref);

  if (sprite != NULL)
    sprite->frames[ref.frame] = cropped;
  else if (ref.bank == KARST_BANK_TILES)
    karst_tile_set_set_tile (&art->tile_sets[ref.tile_set], (uint8_t) ref.index, ref.frame,
                             &cropped);
  else if (ref.bank == KARST_BANK_PIECES)
    art->tile_sets[ref.tile_set].pieces[ref.index] = cropped;
  else if (ref.bank == KARST_BANK_FONT)
    for (int y = 0; y < KARST_GLYPH_SIZE; y++)
      art->font.glyphs[ref.index].lines[y] = cropped.lines[y][0];
}

char *
karst_picture_title (const KarstArt *art, KarstPictureRef ref)
{
  switch (ref.bank)
    {
    case KARST_BANK_TILES:
      return g_strdup_printf (_ ("Tile $%02X"), (guint) ref.index);
    case KARST_BANK_PIECES:
      return g_strdup_printf (_ ("Piece $%02X"), (guint) ref.index);
    case KARST_BANK_SPRITES:
      return g_strdup (_ (karst_sprite_shape (ref.index)->title));
    case KARST_BANK_DECOR:
      if (art->decor_types[ref.index].name != NULL)
        return g_strdup (art->decor_types[ref.index].name);
      return g_strdup_printf (_ ("Decor %d"), ref.index);
    case KARST_BANK_ENEMIES:
      return g_strdup (art->enemy_types[ref.index].name);
    case KARST_BANK_FONT:
      return g_ucs4_to_utf8 (&art->font.glyphs[ref.index].character, 1, NULL, NULL, NULL);
    case KARST_BANK_SCREENS:
      return g_strdup (karst_screen_title (ref.index));
    case KARST_N_BANKS:
      break;
    }
  g_assert_not_reached ();
}

uint8_t
karst_picture_colour (const KarstArt *art, KarstPictureRef ref, uint8_t level_colour)
{
  const KarstSprite *sprite = find_sprite (art, ref);

  if (sprite == NULL)
    return ref.bank >= KARST_BANK_FONT ? KARST_BRIGHT_WHITE : level_colour;
  return karst_attribute_over (sprite->colour, level_colour);
}

bool
karst_bank_has_pens (KarstBank bank)
{
  return bank == KARST_BANK_SPRITES || bank == KARST_BANK_DECOR || bank == KARST_BANK_ENEMIES;
}

void
karst_picture_set_pen (KarstArt *art, KarstPictureRef ref, uint8_t pen)
{
  KarstSprite *sprite = find_sprite (art, ref);

  g_return_if_fail (sprite != NULL);

  sprite->colour = (sprite->colour & ~KARST_ATTRIBUTE_PEN) | (pen & KARST_ATTRIBUTE_PEN);
}

bool
karst_bank_has_cell_colours (KarstBank bank)
{
  return bank == KARST_BANK_TILES || bank == KARST_BANK_PIECES || bank == KARST_BANK_DECOR
         || bank == KARST_BANK_SCREENS;
}

KarstCellColours
karst_picture_get_colours (const KarstArt *art, KarstPictureRef ref)
{
  const KarstTileSet *set = &art->tile_sets[ref.tile_set];

  if (ref.bank == KARST_BANK_TILES)
    return (KarstCellColours){ .at[0][0] = set->colours[ref.index] };
  if (ref.bank == KARST_BANK_PIECES)
    return set->piece_colours[ref.index];
  return karst_bank_has_pens (ref.bank) ? find_sprite (art, ref)->cells : (KarstCellColours){ 0 };
}

void
karst_picture_set_colours (KarstArt *art, KarstPictureRef ref, KarstCellColours colours)
{
  KarstTileSet *set = &art->tile_sets[ref.tile_set];

  if (ref.bank == KARST_BANK_TILES)
    set->colours[ref.index] = colours.at[0][0];
  else if (ref.bank == KARST_BANK_PIECES)
    set->piece_colours[ref.index] = colours;
  else if (ref.bank == KARST_BANK_DECOR)
    art->decor_types[ref.index].cells = colours;
}

void
karst_picture_swap_frames (KarstArt *art, KarstPictureRef ref, int other_frame)
{
  const KarstPictureRef other = { ref.bank, ref.index, other_frame, ref.tile_set };
  const KarstBitmap first = karst_picture_get (art, ref), second = karst_picture_get (art, other);

  karst_picture_set (art, ref, &second);
  karst_picture_set (art, other, &first);
}

bool
karst_bank_frames_vary (KarstBank bank)
{
  return bank == KARST_BANK_TILES || bank == KARST_BANK_DECOR || bank == KARST_BANK_ENEMIES;
}

int
karst_bank_max_frames (KarstBank bank)
{
  if (bank == KARST_BANK_TILES)
    return KARST_MAX_TILE_FRAMES;
  return bank == KARST_BANK_ENEMIES ? KARST_MAX_ENEMY_FRAMES : KARST_MAX_FRAMES;
}

static gboolean
check_frames_vary (KarstBank bank, GError **error)
{
  if (!karst_bank_frames_vary (bank))
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("The game decides how many frames this picture has"));
  return TRUE;
}

gboolean
karst_bank_check_room_for_frame (KarstBank bank, int n_frames, GError **error)
{
  if (!check_frames_vary (bank, error))
    return FALSE;
  if (n_frames == karst_bank_max_frames (bank))
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("A picture has at most %d frames"), n_frames);
  return TRUE;
}

/* The byte that goes up and down with the number of frames. */
static uint8_t *
find_counter (KarstArt *art, KarstPictureRef ref)
{
  return ref.bank == KARST_BANK_TILES ? &art->tile_sets[ref.tile_set].animations[ref.index].n_frames
                                      : &find_sprite (art, ref)->n_frames;
}

static void
copy_frame (KarstArt *art, KarstPictureRef ref, int from, int to)
{
  ref.frame = from;

  const KarstBitmap bitmap = karst_picture_get (art, ref);

  ref.frame = to;
  karst_picture_set (art, ref, &bitmap);
}

void
karst_picture_repeat_frames (KarstArt *art, KarstPictureRef ref, int n_frames)
{
  const int n_own = karst_picture_shape (art, ref).n_frames;

  for (int frame = n_own; frame < n_frames; frame++)
    {
      ++*find_counter (art, ref);
      copy_frame (art, ref, frame - n_own, frame);
    }
}

gboolean
karst_picture_duplicate_frame (KarstArt *art, KarstPictureRef ref, GError **error)
{
  const int n_frames = karst_picture_shape (art, ref).n_frames;

  if (!karst_bank_check_room_for_frame (ref.bank, n_frames, error))
    return FALSE;
  if (ref.bank == KARST_BANK_TILES && ref.index == 0)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("the empty cell cannot be animated"));

  ++*find_counter (art, ref);
  for (int frame = n_frames; frame > ref.frame; frame--)
    copy_frame (art, ref, frame - 1, frame);
  return TRUE;
}

gboolean
karst_picture_remove_frame (KarstArt *art, KarstPictureRef ref, GError **error)
{
  const int last = karst_picture_shape (art, ref).n_frames - 1;

  if (!check_frames_vary (ref.bank, error))
    return FALSE;
  if (last == 0)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("A picture needs at least one frame"));

  for (; ref.frame < last; ref.frame++)
    copy_frame (art, ref, ref.frame + 1, ref.frame);
  karst_picture_set (art, ref, &(KarstBitmap){ 0 });
  --*find_counter (art, ref);
  return TRUE;
}
