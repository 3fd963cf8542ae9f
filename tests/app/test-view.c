/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <math.h>

#include "app/canvas/view.h"
#include "render/level.h"

static const double scales[] = { 1, 1.25, 1.5, 1.75, 2, 2.25 };

static void
assert_whole (double pixels)
{
  g_assert_cmpfloat_with_epsilon (pixels, round (pixels), 1e-6);
}

/* The edges of the level's pixels must all be edges of the display's. */
static void
assert_even (const KarstView *view)
{
  g_assert_cmpfloat (view->zoom * view->scale, >, 0.999);
  for (int i = 0; i < KARST_TILE_SIZE; i++)
    {
      assert_whole (karst_view_x (view, i) * view->scale);
      assert_whole (karst_view_y (view, i) * view->scale);
    }
}

static void
test_even (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      KarstView view = { .width = 1280, .height = 333, .scale = scales[i], .zoom = 1 };

      karst_view_set_zoom (&view, karst_view_rows_zoom (&view), 0, 0);
      assert_even (&view);
      g_assert_cmpfloat (karst_view_y (&view, KARST_LEVEL_HEIGHT), <=, view.height + 1);

      karst_view_set_zoom (&view, karst_view_ring_zoom (&view), 0, 0);
      for (int step = 0; step < 8; step++)
        {
          const double before = view.zoom;

          karst_view_set_zoom (&view, karst_view_step_zoom (&view, 1), 411, 97);
          karst_view_pan (&view, 7.3, 2.9);
          g_assert_true (view.zoom > before || view.zoom == KARST_MAX_ZOOM);
          assert_even (&view);
        }

      karst_view_set_zoom (&view, karst_view_nearest_zoom (&view, 2.71), 0, 0);
      assert_even (&view);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/view/pixels-are-even-at-any-scale", test_even);
  return g_test_run ();
}
