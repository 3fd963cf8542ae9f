/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Pictures are written as rows of # and ., with a space between rows. */

#include <string.h>

#include "base/error.h"
#include "model/sketch.h"

static KarstDrawing
parse (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, " ", -1);
  KarstDrawing drawing = karst_drawing_blank (strlen (rows[0]), g_strv_length (rows), 0);

  for (int y = 0; y < drawing.height; y++)
    for (int x = 0; x < drawing.width; x++)
      karst_drawing_set (&drawing, (KarstCell){ x, y }, rows[y][x] == '#');
  return drawing;
}

static char *
print (const KarstDrawing *drawing)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < drawing->height; y++)
    {
      g_string_append (text, y > 0 ? " " : "");
      for (int x = 0; x < drawing->width; x++)
        g_string_append_c (text, karst_drawing_get (drawing, (KarstCell){ x, y }) ? '#' : '.');
    }
  return g_string_free (text, FALSE);
}

#define assert_shows(drawing, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown = print (drawing);                                                      \
                                                                                                   \
    g_assert_cmpstr (shown, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static void
test_line_and_rectangle (void)
{
  KarstDrawing drawing = karst_drawing_blank (6, 3, 0);

  karst_drawing_line (&drawing, (KarstCell){ 5, 2 }, (KarstCell){ 0, 0 }, true);
  assert_shows (&drawing, "##.... ..##.. ....##");
  karst_drawing_rectangle (&drawing, (KarstBox){ -9, -9, 99, 99 }, true, false);
  karst_drawing_rectangle (&drawing, (KarstBox){ 2, 0, 9, 3 }, false, true);
  assert_shows (&drawing, "..#### ..#... ..####");
}

static void
test_ellipses (void)
{
  static const struct
  {
    bool filled;
    const char *picture;
  } cases[] = {
    { false, "#" },
    { false, "#####" },
    { false, ".#. #.# .#." },
    { true, ".##. #### #### .##." },
    { false, "..####.. .#....#. #......# #......# #......# #......# .#....#. ..####.." },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KarstDrawing drawing = parse (cases[i].picture);

      karst_drawing_transform (&drawing, KARST_TRANSFORM_CLEAR);
      karst_drawing_ellipse (&drawing, karst_drawing_bounds (&drawing), cases[i].filled, true);
      assert_shows (&drawing, cases[i].picture);
    }
}

static void
test_flood (void)
{
  KarstDrawing drawing = parse ("..#.. .#... #...#");
  KarstDrawing largest = karst_drawing_blank (KARST_DRAWING_MAX_WIDTH, KARST_DRAWING_MAX_HEIGHT, 0);

  karst_drawing_flood (&drawing, (KarstCell){ 0, 0 }, true);
  assert_shows (&drawing, "###.. ##... #...#");
  karst_drawing_flood (&drawing, (KarstCell){ 0, 2 }, false);
  assert_shows (&drawing, "..... ..... ....#");

  karst_drawing_flood (&largest, (KarstCell){ 0, 0 }, true);
  g_assert_true (karst_drawing_get (&largest, (KarstCell){ 127, 255 }));
}

static void
test_transforms (void)
{
  static const char *const results[] = {
    [KARST_TRANSFORM_FLIP_X] = ".## ... ...", [KARST_TRANSFORM_FLIP_Y] = "... ... ##.",
    [KARST_TRANSFORM_ROTATE] = "..# ..# ...", [KARST_TRANSFORM_INVERT] = "..# ### ###",
    [KARST_TRANSFORM_CLEAR] = "... ... ...",  [KARST_TRANSFORM_LEFT] = "#.# ... ...",
    [KARST_TRANSFORM_RIGHT] = ".## ... ...",  [KARST_TRANSFORM_UP] = "... ... ##.",
    [KARST_TRANSFORM_DOWN] = "... ##. ...",
  };

  for (size_t transform = 0; transform < G_N_ELEMENTS (results); transform++)
    {
      KarstDrawing drawing = parse ("##. ... ...");

      karst_drawing_transform (&drawing, transform);
      assert_shows (&drawing, results[transform]);
    }
}

static void
test_edits_stay_in_selection (void)
{
  KarstSketch sketch = { .drawing = parse ("#... #...") };
  const KarstDrawing solid = parse ("#### ####");
  g_autoptr (GError) error = NULL;

  karst_sketch_select (&sketch, (KarstBox){ -1, -1, 4, 2 });
  karst_sketch_transform (&sketch, KARST_TRANSFORM_FLIP_X, NULL);
  assert_shows (&sketch.drawing, "..#. #...");
  g_assert_false (karst_sketch_transform (&sketch, KARST_TRANSFORM_ROTATE, &error));
  g_assert_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED);
  karst_sketch_paint (&sketch, &solid);
  assert_shows (&sketch.drawing, "###. #...");
}

static void
test_moved_pixels_float (void)
{
  KarstSketch sketch = { .drawing = parse ("#..##.") };

  karst_sketch_select (&sketch, (KarstBox){ 0, 0, 2, 1 });
  karst_sketch_move (&sketch, 2, 0, false);
  assert_shows (&sketch.drawing, "..#.#.");
  karst_sketch_move (&sketch, -99, 99, false);
  assert_shows (&sketch.drawing, "...##.");
  karst_sketch_move (&sketch, 1, 0, false);
  assert_shows (&sketch.drawing, "#..##.");
  karst_sketch_move (&sketch, 1, 0, true);
  assert_shows (&sketch.drawing, "##.##.");
}

static void
test_paste (void)
{
  KarstSketch sketch = { .drawing = parse ("...## .....") };
  const KarstDrawing part = parse ("#.."), tall = parse ("# # #");
  g_autoptr (GError) error = NULL;

  g_assert_true (karst_sketch_paste (&sketch, &part, (KarstCell){ 4, 0 }, NULL));
  assert_shows (&sketch.drawing, "..#.. .....");
  karst_sketch_transform (&sketch, KARST_TRANSFORM_FLIP_X, NULL);
  karst_sketch_move (&sketch, 0, 1, false);
  assert_shows (&sketch.drawing, "...## ....#");
  karst_sketch_move (&sketch, 0, -1, false);
  karst_sketch_transform (&sketch, KARST_TRANSFORM_CLEAR, NULL);
  assert_shows (&sketch.drawing, "...## .....");

  g_assert_false (karst_sketch_paste (&sketch, &tall, (KarstCell){ 0, 0 }, &error));
  g_assert_cmpstr (error->message, ==, "The copy is 1×3 pixels, and there is room for 5×2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawing/line-and-rectangle", test_line_and_rectangle);
  g_test_add_func ("/drawing/small-ellipses-are-round", test_ellipses);
  g_test_add_func ("/drawing/flood-stops-at-diagonals", test_flood);
  g_test_add_func ("/drawing/transforms", test_transforms);
  g_test_add_func ("/sketch/edits-stay-in-selection", test_edits_stay_in_selection);
  g_test_add_func ("/sketch/moved-pixels-float", test_moved_pixels_float);
  g_test_add_func ("/sketch/paste", test_paste);
  return g_test_run ();
}
