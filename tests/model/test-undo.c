/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/file.h"
#include "model/bank.h"
#include "model/brush-art.h"
#include "model/clip.h"
#include "model/columns.h"
#include "model/document.h"
#include "model/mosaic-frames.h"
#include "model/objects.h"
#include "model/picture.h"
#include "model/replay.h"
#include "model/sketch.h"
#include "model/terrain.h"
#include "model/tile-sets.h"
#include "model/transfer.h"
#include "support/fixture.h"

#define N_EDITS     10000
#define pick(count) g_rand_int_range (random, 0, count)

static KarstCell
pick_cell (GRand *random)
{
  const int column = pick (300) - 20;

  return (KarstCell){ column, pick (KARST_ROWS) };
}

static void
edit_map (KarstLevel *level, const KarstArt *art, GRand *random)
{
  const KarstCell from = pick_cell (random), to = pick_cell (random);
  const KarstBox box = karst_box_between (from, (KarstCell){ from.column + pick (30), to.row });
  const KarstRegion region = pick (2) ? karst_region_ellipse (box) : karst_region_line (from, to);
  const KarstStamp stamp = karst_stamp_from_bank (pick (200), 2, 2, 16);
  KarstClip clip = karst_clip_from_region (level, &region);

  switch (pick (8))
    {
    case 0:
      karst_stamp_fill (&stamp, level, &region, from);
      break;
    case 1:
      karst_stamp_scatter (&stamp, level, &region, pick (99));
      break;
    case 2:
      karst_terrain_paint (level, &art->tile_sets[0], 0, &region, pick (2));
      break;
    case 3:
      karst_clip_erase (level, &region);
      karst_clip_flip (&clip, &art->tile_sets[0], pick (2));
      karst_clip_put (&clip, level, to, NULL);
      break;
    case 4:
      (pick (2) ? karst_columns_insert : karst_columns_delete) (level, from.column, box.width);
      break;
    case 5:
      karst_columns_rotate (level, to.column);
      break;
    default:
      level->overlay[to.row / 2][(uint8_t) to.column / 2] = KARST_OVERLAY_PIECE | pick (128);
    }
}

static void
edit_object (KarstLevel *level, const KarstArt *art, GRand *random)
{
  const KarstObjectKind kind = 1 + pick (KARST_N_OBJECT_KINDS - 1);
  const KarstObject object = { kind, pick (MAX (karst_object_count (level, kind), 1)) };
  const KarstField *field = &karst_object_describe (kind)->fields[pick (KARST_MAX_FIELDS)];
  const KarstCell cell = pick_cell (random);

  if (!karst_object_exists (level, object) || pick (3) == 0)
    karst_object_add (level, art, kind, cell, NULL);
  else if (field->role == KARST_ROLE_TEXT)
    karst_field_store_text (field, karst_object_record (level, object),
                            pick (2) ? "¡Sí!" : "\"a\"");
  else if (field->id != NULL)
    karst_object_set_field (level, art, object, field, pick (256));
  else if (pick (2))
    karst_object_resize (level, art, object, karst_box_between (cell, pick_cell (random)));
  else
    karst_object_remove (level, art, object);
}

static void
edit_project (KarstProject *project, int index, GRand *random)
{
  static const char *const names[] = { "One", "Dos", "\"3\"" };
  const int tile = 1 + pick (255);

  switch (pick (6))
    {
    case 0:
      karst_project_insert_level (project, index, pick (2) ? &project->levels[0] : NULL, NULL);
      break;
    case 1:
    case 2:
      if (project->n_levels > 1)
        karst_project_remove_level (project, index);
      break;
    case 3:
      karst_project_move_level (project, index, 0);
      project->levels[0].name = project->title = g_intern_string (names[pick (3)]);
      break;
    case 4:
      karst_bank_swap_tiles (project, 0, tile, pick (256), NULL);
      break;
    default:
      karst_project_set_replay (project, index, names[pick (3)], pick (2) ? "1 fire\n" : "2 up\n",
                                NULL);
      project->art.tile_sets[0].behaviours[tile] = pick (KARST_N_BEHAVIOURS);
    }
}

static KarstMosaic
pick_mosaic (const KarstArt *art, GRand *random)
{
  const KarstBank bank = pick (KARST_N_BANKS);
  const int size = MAX (karst_bank_size (art, bank), 1), corner = pick (size);
  const int reach = karst_bank_layout (bank)->numbered ? pick (40) : 0;
  const KarstMosaic block = karst_mosaic_block (bank, corner, MIN (corner + reach, size - 1));

  if (pick (8) == 0)
    return karst_slot_mosaic (art->tile_sets, 0, pick (KARST_N_SLOTS));
  return karst_mosaic_clamp (&block, art, pick (art->n_tile_sets));
}

/* Some lie outside it. */
static KarstCell
pick_pixel (const KarstDrawing *drawing, GRand *random)
{
  const int x = pick (drawing->width + 4) - 2;

  return (KarstCell){ x, pick (drawing->height + 4) - 2 };
}

static void
edit_sketch (KarstSketch *sketch, GRand *random)
{
  KarstDrawing drawing = sketch->drawing;
  const KarstCell from = pick_pixel (&drawing, random), to = pick_pixel (&drawing, random);
  const KarstBox box = karst_box_between (from, to);
  const bool ink = pick (2);

  switch (pick (8))
    {
    case 0:
      karst_drawing_line (&drawing, from, to, ink);
      karst_sketch_paint (sketch, &drawing);
      break;
    case 1:
      (pick (2) ? karst_drawing_rectangle : karst_drawing_ellipse) (&drawing, box, ink, true);
      karst_sketch_paint (sketch, &drawing);
      break;
    case 2:
      karst_drawing_flood (&drawing, from, ink);
      karst_sketch_paint (sketch, &drawing);
      break;
    case 3:
      karst_sketch_select (sketch, box);
      break;
    case 4:
      karst_sketch_move (sketch, to.column - from.column, to.row - from.row, ink);
      break;
    case 5:
      drawing = karst_sketch_copy (sketch);
      g_assert_true (karst_sketch_paste (sketch, &drawing, to, NULL));
      break;
    case 6:
      karst_sketch_recolour (sketch, box, pick (KARST_MAX_ATTRIBUTE + 1),
                             ink ? KARST_OWN_COLOUR | pick (256) : KARST_FOLLOWS_LEVEL);
      break;
    default:
      karst_sketch_transform (sketch, pick (KARST_N_TRANSFORMS), NULL);
    }
}

static void
edit_pixels (KarstArt *art, const KarstMosaic *mosaic, int frame, GRand *random)
{
  KarstSketch sketch = { .drawing = karst_mosaic_read (mosaic, art, frame, 0) };

  for (int i = pick (3); i >= 0; i--)
    edit_sketch (&sketch, random);
  karst_mosaic_write (mosaic, art, frame, &sketch.drawing);
}

static void
edit_frames (KarstArt *art, const KarstMosaic *mosaic, int frame, GRand *random)
{
  karst_mosaic_swap_frames (mosaic, art, frame, pick (karst_mosaic_shape (mosaic, art).n_frames));
  (pick (3) ? karst_mosaic_duplicate_frame : karst_mosaic_remove_frame) (mosaic, art, frame, NULL);
  if (karst_bank_has_pens (mosaic->bank))
    karst_picture_set_pen (art, karst_mosaic_ref (mosaic, frame), pick (256));
}

static void
edit_art (KarstProject *project, GRand *random)
{
  KarstArt *art = &project->art;
  KarstMosaic mosaic = pick_mosaic (art, random);
  const int frame = pick (karst_mosaic_shape (&mosaic, art).n_frames), kind = pick (8);

  if (karst_mosaic_first (&mosaic) == KARST_NO_PICTURE)
    karst_bank_add_decor_type (project, NULL);
  else if (kind == 0 && mosaic.bank == KARST_BANK_TILES)
    karst_mosaic_set_behaviour (&mosaic, art, pick (KARST_N_BEHAVIOURS));
  else if (kind == 0 && mosaic.bank == KARST_BANK_DECOR)
    karst_bank_remove_decor_type (project, karst_mosaic_first (&mosaic), NULL);
  else if (kind == 1 && karst_bank_can_duplicate (mosaic.bank))
    karst_bank_duplicate (project, &mosaic, NULL);
  else if (kind == 2)
    edit_frames (art, &mosaic, frame, random);
  else if (kind == 4 && karst_bank_has_cell_colours (mosaic.bank))
    karst_mosaic_swap_inks (&mosaic, art, (KarstBox){ 0, 0, 1 + pick (16), 8 },
                            pick (KARST_MAX_ATTRIBUTE + 1));
  else if (kind == 3 && karst_bank_add_terrain (art->tile_sets, 1, NULL))
    karst_terrain_take_free_tiles (project, 0, art->tile_sets[0].n_terrains - 1, NULL);
  else if (kind == 3)
    karst_terrain_draw_edges (art->tile_sets, pick (KARST_MAX_TERRAINS), NULL);
  else
    edit_pixels (art, &mosaic, frame, random);
}

static void
edit_tile_sets (KarstProject *project, int index, GRand *random)
{
  const int set = pick (project->art.n_tile_sets);

  switch (pick (4))
    {
    case 0:
      karst_tile_sets_add (project, pick (2) ? &project->art.tile_sets[set] : NULL, "Ice", NULL);
      break;
    case 1:
      karst_tile_sets_remove (project, set, NULL);
      break;
    case 2:
      karst_transfer_level (project, index, set, NULL);
      break;
    default:
      project->levels[index].tile_set = set;
    }
}

static GBytes *
print_checked (KarstDocument *document)
{
  g_autoptr (GError) error = NULL;
  GBytes *file = karst_project_print (karst_document_get_project (document));
  g_autoptr (KarstProject) reopened = karst_project_parse (file, &error);

  g_assert_no_error (error);
  return file;
}

static void
test_random_edits (void)
{
  g_autoptr (KarstProject) example = fixture_game_new ();
  g_autoptr (KarstDocument) document = karst_document_new (example);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GBytes) first = print_checked (document);

  for (int i = 0; i < N_EDITS; i++)
    {
      KarstProject *project = karst_document_begin (document, "Edit");
      const int index = pick (project->n_levels), kind = pick (6);

      if (pick (20) == 0)
        edit_tile_sets (project, index, random);
      else if (kind == 0)
        edit_project (project, index, random);
      else if (kind == 5)
        edit_art (project, random);
      else
        (kind % 2 ? edit_map : edit_object) (&project->levels[index], &project->art, random);
      karst_document_commit (document);
      if (i % 200 == 0)
        g_bytes_unref (print_checked (document));
    }

  g_autoptr (GBytes) last = print_checked (document);

  while (karst_document_get_undo_label (document) != NULL)
    karst_document_undo (document);

  g_autoptr (GBytes) undone = print_checked (document);

  while (karst_document_get_redo_label (document) != NULL)
    karst_document_redo (document);

  g_autoptr (GBytes) redone = print_checked (document);

  g_assert_false (g_bytes_equal (first, last));
  g_assert_true (g_bytes_equal (first, undone));
  g_assert_true (g_bytes_equal (last, redone));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo/10000-random-edits", test_random_edits);
  return g_test_run ();
}
