/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/item.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/pictures/cut.h"
#include "formats/pictures/item-colours.h"
#include "formats/pictures/item-layout.h"
#include "formats/pictures/pens.h"
#include "model/bank.h"
#include "render/screen.h"

GStrv
karst_item_list (const KarstArt *art, bool with_new_decor)
{
  GPtrArray *items = g_ptr_array_new ();

  for (int i = 0; i < KARST_N_SPRITES; i++)
    g_ptr_array_add (items, g_strdup (karst_sprite_shape (i)->id));
  for (int i = 0; i < art->n_enemy_types; i++)
    g_ptr_array_add (items, g_strdup_printf (KARST_ITEM_ENEMY "%d", i));
  for (int i = 0; i < MIN (art->n_decor_types + with_new_decor, KARST_MAX_DECOR_TYPES); i++)
    g_ptr_array_add (items, g_strdup_printf (KARST_ITEM_DECOR "%d", i));
  g_ptr_array_add (items, g_strdup (KARST_ITEM_PIECES));
  for (int i = 0; i < KARST_OVERLAY_PIECES; i++)
    g_ptr_array_add (items, g_strdup_printf (KARST_ITEM_PIECE "%d", i));
  g_ptr_array_add (items, NULL);
  return (GStrv) g_ptr_array_free (items, FALSE);
}

static char *
get_title (const KarstArt *art, const char *item)
{
  g_autoptr (KarstItemLayout) layout = karst_item_layout_new (art, item, 0, NULL);

  g_return_val_if_fail (layout != NULL, NULL);

  if (layout->n_strips == 1)
    return karst_picture_title (art, layout->strips[0].ref);
  return g_strdup (item == NULL ? _ ("All on One Sheet") : _ ("All Overlay Pieces"));
}

GStrv
karst_item_list_titles (const KarstArt *art, char *const *items)
{
  GPtrArray *titles = g_ptr_array_new ();

  g_ptr_array_add (titles, get_title (art, NULL));
  for (; *items != NULL; items++)
    g_ptr_array_add (titles, get_title (art, *items));
  g_ptr_array_add (titles, NULL);
  return (GStrv) g_ptr_array_free (titles, FALSE);
}

static bool
exists (const KarstArt *art, KarstPictureRef ref)
{
  return ref.index < karst_bank_size (art, ref.bank);
}

/* A decor or enemy type's own sheet is as wide as its frames are. */
static bool
has_any_width (const KarstItemLayout *layout)
{
  return layout->n_strips == 1 && karst_bank_frames_vary (layout->strips[0].ref.bank);
}

static void
set_frame_count (KarstItemLayout *layout, int n_frames)
{
  layout->strips[0].shape.n_frames = n_frames;
  layout->width = n_frames * layout->strips[0].shape.width;
}

static gboolean
fail_without_decor (const KarstArt *art, int type, GError **error)
{
  return karst_fail (error, KARST_ERROR_INVALID,
                     _ ("there is no decor-%d; the next new type is decor-%d"), type,
                     art->n_decor_types);
}

static void
render_strip (KarstPixels *pixels, const KarstArt *art, const KarstItemStrip *strip, uint8_t colour)
{
  const KarstPictureShape shape = karst_picture_shape (art, strip->ref);
  const KarstCellColours cells = karst_picture_get_colours (art, strip->ref);
  const uint8_t usual = karst_picture_colour (art, strip->ref, colour);

  for (KarstPictureRef ref = strip->ref; ref.frame < shape.n_frames; ref.frame++)
    {
      const KarstBitmap bitmap = karst_picture_get (art, ref);

      for (int y = 0; y < shape.height; y++)
        for (int x = 0; x < shape.width; x++)
          {
            const KarstInkAndPaper drawn = karst_sheet_get_drawn_colours (
                cells.at[y / KARST_TILE_SIZE][x / KARST_TILE_SIZE], usual);

            *karst_pixels_at (pixels, strip->x + ref.frame * shape.width + x, strip->y + y) =
                karst_bitmap_get (&bitmap, x, y) ? drawn.ink : drawn.paper;
          }
    }
}

KarstPixels *
karst_item_render (const KarstArt *art, const KarstLevel *level, const char *item, GError **error)
{
  g_autoptr (KarstItemLayout) layout = karst_item_layout_new (art, item, level->tile_set, error);

  if (layout == NULL)
    return NULL;
  if (has_any_width (layout))
    {
      if (!exists (art, layout->strips[0].ref))
        {
          fail_without_decor (art, layout->strips[0].ref.index, error);
          return NULL;
        }
      set_frame_count (layout, karst_picture_shape (art, layout->strips[0].ref).n_frames);
    }

  KarstPixels *pixels = karst_pixels_new (layout->width, layout->height);

  for (int i = 0; i < layout->n_strips; i++)
    if (exists (art, layout->strips[i].ref))
      render_strip (pixels, art, &layout->strips[i], level->colour);
  return pixels;
}

typedef struct
{
  KarstImport *import;
  KarstArt *art;
  const KarstItemLayout *layout;
  const KarstPixels *pixels;
  KarstColour paper; /* of the whole sheet */
  int n_mixed;       /* pictures in more than one colour */
} Reader;

/* The colours within one strip. */
typedef struct
{
  int pens[KARST_ATTRIBUTE_PEN + 1]; /* the pixels of each that are not the sheet's paper */
  int n_pens;                        /* but for black */
  uint8_t commonest;                 /* black only if there is no other */
  bool has_paper;
} Inks;

static Inks
count_inks (const Reader *reader, const KarstItemStrip *strip)
{
  Inks inks = { 0 };

  for (int y = 0; y < strip->shape.height; y++)
    for (int x = 0; x < strip->shape.n_frames * strip->shape.width; x++)
      {
        const KarstColour colour = karst_pixels_get (reader->pixels, strip->x + x, strip->y + y);

        if (karst_cut_is_paper (colour, reader->paper))
          inks.has_paper = true;
        else
          inks.pens[karst_pen_find_nearest (colour)]++;
      }
  for (int pen = KARST_BLACK_PEN + 1; pen <= KARST_ATTRIBUTE_PEN; pen++)
    if (inks.pens[pen] > 0 && (inks.n_pens++ == 0 || inks.pens[pen] > inks.pens[inks.commonest]))
      inks.commonest = pen;
  return inks;
}

static KarstBitmap
read_frame (const Reader *reader, const KarstItemStrip *strip, int frame, KarstColour paper)
{
  KarstBitmap bitmap = { 0 };

  for (int y = 0; y < strip->shape.height; y++)
    for (int x = 0; x < strip->shape.width; x++)
      karst_bitmap_set (
          &bitmap, x, y,
          !karst_cut_is_paper (karst_pixels_get (reader->pixels,
                                                 strip->x + frame * strip->shape.width + x,
                                                 strip->y + y),
                               paper));
  return bitmap;
}

/* On a transparent sheet people rub out with black, so it is ink only where nothing else can be. */
static KarstColour
decide_paper (const Reader *reader, const KarstItemStrip *strip, const Inks *inks)
{
  const uint8_t level_colour = karst_import_get_level (reader->import)->colour;
  const bool was_black =
      exists (reader->art, strip->ref)
      && (karst_picture_colour (reader->art, strip->ref, level_colour) & KARST_ATTRIBUTE_INK) == 0;
  const bool is_drawn_in_black = inks->n_pens == 0 && (inks->has_paper || was_black);

  return reader->paper == KARST_TRANSPARENT && !is_drawn_in_black
             ? karst_attribute_ink (KARST_BLACK_PEN)
             : reader->paper;
}

/* Among other pictures, a blank frame at the end cannot be told from none. So there a type keeps
 * the frames that it has, and gains those that are drawn. */
static int
count_frames (const Reader *reader, const KarstItemStrip *strip, const KarstBitmap *frames)
{
  const int least =
      exists (reader->art, strip->ref) ? karst_picture_shape (reader->art, strip->ref).n_frames : 0;
  int count = strip->shape.n_frames;

  while (!has_any_width (reader->layout) && count > least
         && karst_bitmap_is_blank (&frames[count - 1]))
    count--;
  return count;
}

static void
make_frames (KarstProject *project, KarstPictureRef ref, int n_frames)
{
  KarstSprite *sprite = ref.bank == KARST_BANK_DECOR ? &project->art.decor_types[ref.index]
                                                     : &project->art.enemy_types[ref.index].sprite;

  while (!exists (&project->art, ref))
    karst_bank_add_decor_type (project, NULL);
  memset (sprite->frames, 0, sizeof sprite->frames);
  sprite->n_frames = n_frames;
}

static void
read_one_colour (Reader *reader, KarstPictureRef ref, const Inks *inks)
{
  karst_picture_set_colours (reader->art, ref, (KarstCellColours){ 0 });
  if (ref.bank != KARST_BANK_PIECES && inks->commonest != KARST_BLACK_PEN)
    karst_picture_set_pen (reader->art, ref, inks->commonest);
  reader->n_mixed += inks->n_pens > 1;
}

static void
read_strip (Reader *reader, const KarstItemStrip *strip)
{
  const Inks inks = count_inks (reader, strip);
  const KarstColour paper = decide_paper (reader, strip, &inks);
  KarstBitmap frames[KARST_MAX_FRAMES];
  int n_frames = strip->shape.n_frames;

  for (int i = 0; i < n_frames; i++)
    frames[i] = read_frame (reader, strip, i, paper);
  if (karst_bank_frames_vary (strip->ref.bank))
    {
      if ((n_frames = count_frames (reader, strip, frames)) == 0)
        return;
      make_frames (reader->import->project, strip->ref, n_frames);
    }
  if (karst_bank_has_cell_colours (strip->ref.bank) && karst_import_takes_colours (reader->import))
    karst_item_read_colours (reader->import, reader->pixels, paper, strip, frames, n_frames);
  else
    read_one_colour (reader, strip->ref, &inks);
  for (KarstPictureRef ref = strip->ref; ref.frame < n_frames; ref.frame++)
    karst_picture_set (reader->art, ref, &frames[ref.frame]);
}

/* A sheet of one colour throughout is a solid block, unless that colour is black. */
static KarstColour
find_sheet_paper (const KarstPixels *pixels)
{
  bool is_plain = true;

  for (size_t i = 0; i < (size_t) pixels->width * pixels->height; i++)
    {
      if (pixels->data[i] == KARST_TRANSPARENT)
        return KARST_TRANSPARENT;
      is_plain &= pixels->data[i] == pixels->data[0];
    }
  return is_plain ? KARST_TRANSPARENT : karst_cut_find_paper (pixels);
}

static bool
is_in_a_strip (const KarstItemLayout *layout, int x, int y)
{
  for (const KarstItemStrip *it = layout->strips; it < layout->strips + layout->n_strips; it++)
    if (x >= it->x && x < it->x + it->shape.n_frames * it->shape.width && y >= it->y
        && y < it->y + it->shape.height)
      return true;
  return false;
}

static void
note_stray_ink (const Reader *reader)
{
  for (int y = 0; y < reader->pixels->height; y++)
    for (int x = 0; x < reader->pixels->width; x++)
      {
        const KarstColour colour = karst_pixels_get (reader->pixels, x, y);

        if (!karst_cut_is_paper (colour, reader->paper) && !is_in_a_strip (reader->layout, x, y))
          {
            karst_import_note (reader->import,
                               _ ("What is drawn outside the frames, as at %d,%d, was left out."),
                               x, y);
            return;
          }
      }
}

static gboolean
check_size (const KarstItemLayout *layout, const char *item, const KarstPixels *pixels,
            GError **error)
{
  const KarstPictureShape shape = layout->strips[0].shape;
  const bool is_right_width =
      has_any_width (layout) ? pixels->width % shape.width == 0 && pixels->width <= layout->width
                             : pixels->width == layout->width;

  if (is_right_width && pixels->height == layout->height)
    return TRUE;
  if (item == NULL)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the sheet is %d×%d, and one of all the sprites must be %d×%d; if it is "
                          "a single sprite, say which item"),
                       pixels->width, pixels->height, layout->width, layout->height);
  if (has_any_width (layout))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the sheet is %d×%d, and “%s” must be 1 to %d frames of %d×%d, side by "
                          "side"),
                       pixels->width, pixels->height, item, shape.n_frames, shape.width,
                       shape.height);
  if (shape.n_frames > 1)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the sheet is %d×%d, and “%s” must be %d×%d: %d frames of %d×%d, side by "
                          "side"),
                       pixels->width, pixels->height, item, layout->width, layout->height,
                       shape.n_frames, shape.width, shape.height);
  return karst_fail (error, KARST_ERROR_INVALID, _ ("the sheet is %d×%d, and “%s” must be %d×%d"),
                     pixels->width, pixels->height, item, layout->width, layout->height);
}

gboolean
karst_item_import (KarstImport *import, const KarstPixels *pixels, GError **error)
{
  KarstArt *art = &import->project->art;
  const char *item = import->options.item;
  g_autoptr (KarstItemLayout) layout =
      karst_item_layout_new (art, item, karst_import_get_level (import)->tile_set, error);

  if (layout == NULL || !check_size (layout, item, pixels, error))
    return FALSE;
  if (has_any_width (layout))
    {
      if (layout->strips[0].ref.index > karst_bank_size (art, layout->strips[0].ref.bank))
        return fail_without_decor (art, layout->strips[0].ref.index, error);
      set_frame_count (layout, pixels->width / layout->strips[0].shape.width);
    }

  Reader reader = { import, art, layout, pixels, find_sheet_paper (pixels), 0 };

  for (int i = 0; i < layout->n_strips; i++)
    read_strip (&reader, &layout->strips[i]);
  note_stray_ink (&reader);
  if (reader.n_mixed > 0)
    karst_import_note (import, _ ("Pictures in several colours, which now have one: %d."),
                       reader.n_mixed);
  import->parts |= KARST_PARTS (SPRITES);
  return TRUE;
}

static bool
has_one_colour (const KarstSheet *sheet)
{
  for (int i = 1; i < karst_sheet_count (sheet); i++)
    if (sheet->cells[i].colour != sheet->cells[0].colour)
      return false;
  return true;
}

gboolean
karst_item_import_sheet (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  g_autoptr (KarstItemLayout) layout =
      karst_item_layout_new (&import->project->art, import->options.item, 0, NULL);
  const bool keeps_colours = layout != NULL
                             && karst_bank_has_cell_colours (layout->strips[0].ref.bank)
                             && karst_import_takes_colours (import) && !has_one_colour (sheet);
  g_autoptr (KarstPixels) pixels =
      keeps_colours ? karst_sheet_render (sheet, 0) : karst_sheet_render_shapes (sheet);

  return karst_item_import (import, pixels, error);
}
