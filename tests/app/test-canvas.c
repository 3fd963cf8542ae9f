/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/patchwork.h"
#include "app/hands.h"
#include "support/fixture.h"

#define MOVES 5

/* Of a colour's 255 levels. The smoothing of a reduced picture rounds from where it begins. */
#define SMOOTHING 8

static int
find_greatest_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  const guchar *first = cairo_image_surface_get_data (a),
               *second = cairo_image_surface_get_data (b);
  const int size = cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
  int greatest = 0;

  /* Every fourth byte is unused. */
  for (int i = 0; i < size; i++)
    if (i % 4 != 3)
      greatest = MAX (greatest, ABS (first[i] - second[i]));
  return greatest;
}

/* A change of the annotations has the whole scene drawn, and so is the reference. */
static void
assert_looks_as_if_drawn_afresh (KarstEditor *editor)
{
  GtkWidget *canvas = driver_find ("KarstCanvas");
  cairo_surface_t *patched = driver_capture (canvas);

  karst_annotations_queue_draw (karst_editor_get_annotations (editor));

  cairo_surface_t *afresh = driver_capture (canvas);

  g_assert_cmpint (find_greatest_difference (patched, afresh), <=,
                   hands_view ()->zoom < 1 ? SMOOTHING : 0);
  cairo_surface_destroy (afresh);
  cairo_surface_destroy (patched);
}

static void
test_undo_under_pointer (Scratch *scratch)
{
  driver_open (NULL);

  GtkWidget *canvas = driver_find ("KarstCanvas");
  const double x = karst_view_x (hands_view (), 40.5 * KARST_TILE_SIZE);
  const double y = karst_view_y (hands_view (), 3.5 * KARST_TILE_SIZE);
  const guint32 air = driver_pixel (canvas, x, y);

  hands_click (40, 3);
  g_assert_cmphex (driver_pixel (canvas, x, y), !=, air);
  driver_key ("<Control>z");
  g_assert_cmphex (driver_pixel (canvas, x, y), ==, air);
}

/* A zoom has the ruler drawn, and so is the reference. */
static void
assert_ruler_is_up_to_date (void)
{
  GtkWidget *canvas = driver_find ("KarstCanvas");
  cairo_surface_t *kept = driver_capture (canvas);

  gtk_widget_activate_action (GTK_WIDGET (hands_window ()), "view.zoom", "s", "rows");

  cairo_surface_t *afresh = driver_capture (canvas);

  g_assert_cmpint (find_greatest_difference (kept, afresh), ==, 0);
  cairo_surface_destroy (afresh);
  cairo_surface_destroy (kept);
}

static void
test_ruler_follows_style (Scratch *scratch)
{
  static const char *const classes[] = { "error", "caption" };

  driver_open (NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (classes); i++)
    {
      gtk_widget_add_css_class (driver_find ("KarstCanvas"), classes[i]);
      assert_ruler_is_up_to_date ();
    }
}

static void
wander (GRand *random)
{
  const KarstView *view = hands_view ();
  const KarstCell corner = karst_view_cell_at (view, 0, KARST_RULER_HEIGHT);

  for (int i = 0; i < MOVES; i++)
    hands_point (corner.column + g_rand_int_range (random, 1, 24),
                 MAX (corner.row, 0) + g_rand_int_range (random, 1, 9));
}

static void
test_patches (Scratch *scratch)
{
  static const char *const cases[][2] = {
    { "rows", "b" }, { "in", "t" }, { "ring", "e" }, { "in", "p" }
  };
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  project->levels[0].overlay_on = true;

  KarstEditor *editor = driver_open (project);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const KarstLevel before = *hands_level ();

      gtk_widget_activate_action (GTK_WIDGET (hands_window ()), "view.zoom", "s", cases[i][0]);
      driver_key (cases[i][1]);
      driver_wait_until (!karst_checker_get_busy (karst_window_get_checker (hands_window ())));
      wander (random);
      assert_looks_as_if_drawn_afresh (editor);
      driver_press (GDK_BUTTON_PRIMARY);
      wander (random);
      assert_looks_as_if_drawn_afresh (editor);
      driver_release (GDK_BUTTON_PRIMARY);
      g_assert_true (memcmp (before.map, hands_level ()->map, sizeof before.map) != 0);
    }
}

static void
test_new_problem (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstEditor *editor = driver_open (project);
  KarstChecker *checker = karst_window_get_checker (hands_window ());

  driver_wait_until (!karst_checker_get_busy (checker));
  driver_settle ();
  karst_editor_begin (editor, "Block the Start")->map[0][KARST_START_COLUMN] = 1;
  karst_document_update (karst_editor_get_document (editor));
  driver_settle ();
  karst_editor_commit (editor);
  driver_wait_until (!karst_checker_get_busy (checker));
  g_assert_cmpuint (karst_checker_get_findings (checker)->problems->len, >, 0);
  assert_looks_as_if_drawn_afresh (editor);
}

/* The status bar rests between updates, and must not miss the last. */
static void
test_pointer (Scratch *scratch)
{
  driver_open (NULL);
  for (int column = 20; column <= 24; column++)
    hands_point (column, 3);
  driver_wait_until (driver_shows ("Column 24, row 3"));
}

/* A widget need not start on one of the display's pixels. */
static void
assert_even_stripes (KarstEditor *editor, double scale, int height, int stripe)
{
  KarstView view = { .width = 400, .height = height, .scale = scale, .zoom = 1, .left = 500.3 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 100);
  const uint32_t *line = (uint32_t *) cairo_image_surface_get_data (surface) + 90 * 400;
  cairo_t *cr = cairo_create (surface);
  int start = 1;

  karst_view_set_zoom (&view, karst_view_rows_zoom (&view), 0, 0);

  const KarstCanvasScene scene = { .level = *karst_editor_get_level (editor) };
  GskRenderNode *node =
      karst_scene_draw (&scene, editor, &view, &GRAPHENE_RECT_INIT (0, 0, view.width, height));

  cairo_translate (cr, -0.25, 0);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_surface_flush (surface);

  while (line[start] == line[start - 1])
    start++;
  for (int x = start; x < 390; x++)
    g_assert_cmphex (line[x] & 0xFFFFFF, ==,
                     ((x - start) / stripe % 2 == 0) == ((line[start] & 0xFFFFFF) == 0) ? 0
                                                                                        : 0xFFFFFF);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_fractional_scale (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);
  KarstProject *project = karst_document_begin (karst_editor_get_document (editor), "Stripes");

  memset (project->art.tile_sets[0].tiles[0], 0xAA, KARST_TILE_SIZE);
  project->levels[0].colour = KARST_BRIGHT_WHITE;
  karst_editor_commit (editor);
  g_object_set (karst_editor_get_layers (editor), "grid", FALSE, "reach", FALSE, NULL);

  assert_even_stripes (editor, 1.25, 150, 1);
  assert_even_stripes (editor, 1.25, 280, 2);
  assert_even_stripes (editor, 1.75, 280, 3);
}

static cairo_surface_t *
draw_patchwork (KarstPatchwork *patchwork, const KarstCanvasScene *scene, KarstEditor *editor,
                const KarstView *view)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 490, 180);
  cairo_t *cr = cairo_create (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  karst_patchwork_snapshot (patchwork, snapshot, scene, editor, view);

  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, -0.25, 0);
  cairo_scale (cr, view->scale, view->scale);
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

/* The strips' edges then fall within the display's pixels. The view is across the ring's seam. */
static void
test_strips_at_a_fractional_scale (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);
  const KarstView view = { 400, 150, .scale = 1.25, .zoom = 0.8, .left = -200.3 };
  KarstCanvasScene scene = { .level = *karst_editor_get_level (editor) };
  KarstPatchwork *patchwork = karst_patchwork_new ();

  cairo_surface_destroy (draw_patchwork (patchwork, &scene, editor, &view));
  for (int column = -20; column < 30; column += column == 5 ? 15 : 1)
    scene.level.map[3][(uint8_t) column] = 1;

  cairo_surface_t *patched = draw_patchwork (patchwork, &scene, editor, &view);

  karst_patchwork_clear (patchwork);

  cairo_surface_t *afresh = draw_patchwork (patchwork, &scene, editor, &view);

  g_assert_cmpint (find_greatest_difference (patched, afresh), <=, 1);
  cairo_surface_destroy (afresh);
  cairo_surface_destroy (patched);
  karst_patchwork_free (patchwork);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/canvas/the-ruler-follows-the-colour-and-the-font", test_ruler_follows_style);
  driver_add ("/canvas/a-stroke-looks-as-if-all-were-drawn-afresh", test_patches);
  driver_add ("/canvas/an-undo-shows-under-the-pointer", test_undo_under_pointer);
  driver_add ("/canvas/a-new-problem-is-marked", test_new_problem);
  driver_add ("/canvas/the-status-bar-names-the-last-cell", test_pointer);
  driver_add ("/canvas/pixels-are-even-at-a-fractional-scale", test_fractional_scale);
  driver_add ("/canvas/strips-meet-at-a-fractional-scale", test_strips_at_a_fractional_scale);
  return driver_run ();
}
