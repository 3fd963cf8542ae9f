/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/error.h"
#include "model/clip.h"
#include "model/columns.h"
#include "model/document.h"
#include "model/overlay.h"
#include "model/script.h"
#include "support/scratch.h"

static KarstDocument *
blank_document (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  return karst_document_new (project);
}

static void
paint (KarstDocument *document, uint8_t column, uint8_t tile)
{
  karst_document_begin (document, "Paint")->levels[0].map[3][column] = tile;
  karst_document_commit (document);
}

static void
test_gesture_is_one_step (void)
{
  g_autoptr (KarstDocument) document = blank_document ();
  KarstLevel *level = karst_document_begin (document, "Paint")->levels;

  for (int column = 0; column < 10; column++)
    {
      level->map[3][column] = 7;
      karst_document_update (document);
    }
  karst_document_commit (document);
  g_assert_true (karst_document_is_modified (document));

  g_assert_cmpuint (karst_document_undo (document), ==, KARST_CHANGED_LEVELS);
  g_assert_true (karst_document_level_changed (document, 0));
  g_assert_false (karst_document_level_changed (document, 31));
  g_assert_cmpint (level->map[3][0] + level->map[3][9], ==, 0);
  g_assert_null (karst_document_get_undo_label (document));
  g_assert_false (karst_document_is_modified (document));

  karst_document_redo (document);
  g_assert_cmpint (level->map[3][0] + level->map[3][9], ==, 14);
}

static void
test_empty_step_keeps_redo (void)
{
  g_autoptr (KarstDocument) document = blank_document ();

  paint (document, 0, 7);
  karst_document_undo (document);
  paint (document, 0, 0);
  karst_document_begin (document, "Shape")->levels[0].map[0][0] = 9;
  karst_document_cancel (document);
  g_assert_cmpstr (karst_document_get_redo_label (document), ==, "Paint");
  g_assert_false (karst_document_is_modified (document));

  paint (document, 1, 7);
  g_assert_null (karst_document_get_redo_label (document));
}

static void
spin_tank (KarstDocument *document, uint8_t tank)
{
  karst_document_begin_joined (document, "Tank", document)->levels[0].tank = tank;
  karst_document_commit (document);
}

static void
test_joined_steps_undo_together (void)
{
  g_autoptr (KarstDocument) document = blank_document ();
  const KarstLevel *level = karst_document_get_project (document)->levels;

  spin_tank (document, 94);
  spin_tank (document, 93);
  paint (document, 0, 7);
  spin_tank (document, 92);
  karst_document_mark_saved (document, karst_document_get_project (document));
  spin_tank (document, 91);

  karst_document_undo (document);
  g_assert_cmpint (level->tank, ==, 92);
  karst_document_undo (document);
  g_assert_cmpint (level->tank, ==, 93);
  karst_document_undo (document);
  karst_document_undo (document);
  g_assert_cmpint (level->tank, ==, 95);
  g_assert_null (karst_document_get_undo_label (document));
}

static void
test_levels_move_and_stop_at_32 (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (GError) error = NULL;

  while (karst_project_insert_level (project, project->n_levels, NULL, &error))
    ;
  g_assert_error (error, KARST_ERROR, KARST_ERROR_LIMIT);
  g_assert_cmpint (project->n_levels, ==, 32);

  karst_project_move_level (project, 0, 2);
  karst_project_remove_level (project, 1);
  g_assert_cmpstr (project->levels[0].name, ==, "Level 2");
  g_assert_cmpstr (project->levels[1].name, ==, "Level 1");
  g_assert_cmpstr (project->levels[2].name, ==, "Level 4");

  karst_project_insert_level (project, 0, NULL, NULL);
  g_assert_cmpstr (project->levels[0].name, ==, "Level 33");
}

static void
test_overlay_word_from_terrain (void)
{
  static const uint16_t examples[][2] = {
    { 0x017F, 0x01CE }, { 0x0180, 0x2100 }, { 0x01CE, 0x214E }, { 0x01FF, 0x217F },
    { 0x0200, 0x01CE }, { 0x0380, 0x01CE }, { 0x5D85, 0x6105 }, { 0x81A3, 0xA123 },
    { 0xC17F, 0x01CE }, { 0xFDFF, 0xE17F },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (examples); i++)
    g_assert_cmphex (karst_overlay_from_terrain (examples[i][0]), ==, examples[i][1]);
}

static void
test_overlay_follows_top_left_tile (void)
{
  KarstLevel level;

  karst_level_init (&level, "");
  level.map[2][4] = 0x85;
  level.map[3][7] = 0x85;
  g_assert_cmphex (karst_overlay_word (&level, 2, 1), ==, 0x01CE);

  level.overlay_on = true;
  g_assert_cmphex (karst_overlay_word (&level, 2, 1), ==, 0x2105);
  g_assert_cmphex (karst_overlay_word (&level, 3, 1), ==, 0x01CE);

  level.overlay[1][2] = 0x01CE;
  level.overlay[1][3] = 0x6107;
  g_assert_cmphex (karst_overlay_word (&level, 2, 1), ==, 0x01CE);
  g_assert_cmphex (karst_overlay_word (&level, 3, 1), ==, 0x6107);
}

static void
test_bitmap_transforms (void)
{
  const KarstBitmap flag = { { { 0xC0 }, { 0x80 } } };

  g_assert_cmphex (karst_bitmap_flip_x (&flag, 8, 8).lines[0][0], ==, 0x03);
  g_assert_cmphex (karst_bitmap_flip_x (&flag, 16, 8).lines[1][1], ==, 0x01);
  g_assert_cmphex (karst_bitmap_flip_y (&flag, 8, 8).lines[7][0], ==, 0xC0);
  g_assert_cmphex (karst_bitmap_crop (&flag, 1, 1).lines[0][0], ==, 0x80);
}

static void
test_script_as_typed (void)
{
  static const char *const spellings[] = {
    "start 40,16\n3 right+down\n1 none\n",
    "# mine\r\n\r\nSTART 40, 16\r\n 2\tRight + DOWN # on\r\n1 down+right\r\n0 up\r\n1 None",
    "start;40;16\r3;right;down\r;;\r1;none;\r",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (KarstScript) script = karst_script_parse (spellings[i], NULL);
      g_autofree char *text = karst_script_print (script);

      g_assert_cmpmem (script->keys->data, script->keys->len, "\x05\x05\x05\x00", 4);
      g_assert_cmpstr (text, ==, spellings[0]);
    }
}

static void
test_script_fault_names_line (void)
{
  static const char *const cases[][2] = {
    { "1 up\r\n\r\n2 rihgt", "line 3: “rihgt” is not a key" },
    { "right 10", "line 1: write a step as" },
    { "10", "line 1: write a step as" },
    { "1 up\nstart 0,0", "line 2: “start” must come once" },
    { "start 0,121", "line 1: “121” is not a whole number from 0 to 120" },
    { "2000000 up\n2000000 up", "line 2: the script is over the limit" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (karst_script_parse (cases[i][0], &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_court_columns (void)
{
  KarstLevel level;

  karst_level_init (&level, "");
  level.court = (KarstCourt){ true, 50, 2, 16, 10, 57, 10 };
  karst_columns_delete (&level, 57, 1);
  karst_columns_delete (&level, 49, 2);
  g_assert_cmpmem (&level.court, 7, (&(KarstCourt){ true, 49, 2, 14, 10, 55, 10 }), 7);
  karst_columns_insert (&level, 52, 3);
  g_assert_cmpmem (&level.court, 7, (&(KarstCourt){ true, 49, 2, 17, 10, 58, 10 }), 7);
  karst_columns_delete (&level, 49, 17);
  g_assert_false (level.court.present);
}

static void
test_overlay_follows (void)
{
  const KarstRegion region = karst_region_box ((KarstBox){ 39, 3, 4, 4 });
  KarstLevel level, other;

  karst_level_init (&level, "");
  karst_level_init (&other, "");
  level.map[4][40] = 1;
  level.overlay[2][20] = KARST_OVERLAY_PIECE;
  level.overlay_on = true;

  const KarstClip clip = karst_clip_from_region (&level, &region);
  const KarstBox box = karst_columns_widen (&level, (KarstBox){ 7, 0, 1, 1 });

  karst_clip_put (&clip, &other, (KarstCell){ 50, 6 }, NULL);
  g_assert_cmpint (other.map[6][50], ==, 1);
  g_assert_cmphex (karst_overlay_word (&other, 25, 3), ==, KARST_OVERLAY_PIECE);
  g_assert_true (box.column == 6 && box.width == 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/gesture-is-one-step", test_gesture_is_one_step);
  g_test_add_func ("/document/empty-step-keeps-redo", test_empty_step_keeps_redo);
  g_test_add_func ("/document/joined-steps-undo-together", test_joined_steps_undo_together);
  g_test_add_func ("/project/levels-move-and-stop-at-32", test_levels_move_and_stop_at_32);
  g_test_add_func ("/overlay/word-from-terrain", test_overlay_word_from_terrain);
  g_test_add_func ("/overlay/follows-top-left-tile", test_overlay_follows_top_left_tile);
  g_test_add_func ("/bitmap/transforms", test_bitmap_transforms);
  g_test_add_func ("/script/as-typed", test_script_as_typed);
  g_test_add_func ("/script/fault-names-line", test_script_fault_names_line);
  g_test_add_func ("/columns/a-court-stretches-and-shrinks", test_court_columns);
  g_test_add_func ("/overlay/painted-cells-stay-over-their-tiles", test_overlay_follows);
  return g_test_run ();
}
