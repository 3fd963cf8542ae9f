/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/patchwork.h"

#include "render/level.h"

/* Narrower strips draw less that has not changed, but GTK visits every one in every frame. */
#define N_STRIPS 48

/* The columns to each side that a cell can show in: a piece of the overlay is two wide, and a
 * reduced picture is smoothed. */
#define SPILL 2

struct KarstPatchwork
{
  GskRenderNode *whole; /* NULL once it is cleared */
  /* Each is a clip of what was last drawn there, or of nothing. GTK pairs nodes with the last
   * frame's by their order and type, so it finds just those that differ. */
  GskRenderNode *strips[N_STRIPS];
  KarstCanvasScene shown;
};

KarstPatchwork *
karst_patchwork_new (void)
{
  return g_new0 (KarstPatchwork, 1);
}

void
karst_patchwork_free (KarstPatchwork *patchwork)
{
  karst_patchwork_clear (patchwork);
  g_free (patchwork);
}

void
karst_patchwork_clear (KarstPatchwork *patchwork)
{
  g_clear_pointer (&patchwork->whole, gsk_render_node_unref);
  for (int i = 0; i < N_STRIPS; i++)
    g_clear_pointer (&patchwork->strips[i], gsk_render_node_unref);
}

/* A selected enemy shows its course, which any cell may turn. */
static bool
can_patch (const KarstCanvasScene *shown, const KarstCanvasScene *scene, KarstEditor *editor)
{
  const KarstObject selected = karst_selection_get_object (karst_editor_get_selection (editor));

  return shown->frame == scene->frame && selected.kind != KARST_OBJECT_ENEMY
         && karst_level_equal_but_for_map (&shown->level, &scene->level);
}

static bool
has_changed (const KarstCanvasScene *shown, const KarstCanvasScene *scene, uint8_t column)
{
  for (int row = 0; row < KARST_ROWS; row++)
    if (shown->level.map[row][column] != scene->level.map[row][column]
        || shown->marks.cells[row][column] != scene->marks.cells[row][column])
      return true;
  return false;
}

/* Of the strips from @first up to @end, as far as the level reaches. Strips overlap by a pixel,
 * since at a fractional scale what lies below would show where two edges met. */
static graphene_rect_t
get_bounds (const KarstView *view, int first, int end)
{
  const double width = (double) view->width / N_STRIPS;
  const double left = MAX (karst_view_snap (view, first * width - 1), 0);
  const double right = MIN (karst_view_snap (view, end * width + 1), view->width);
  const double level_top = karst_view_y (view, 0);
  const double top = MAX (level_top, KARST_RULER_HEIGHT);
  const double bottom =
      MIN (level_top + karst_view_snap (view, KARST_LEVEL_HEIGHT * view->zoom), view->height);

  return GRAPHENE_RECT_INIT (left, top, right - left, bottom - top);
}

static bool
is_stale (const KarstCanvasScene *shown, const KarstCanvasScene *scene, const KarstView *view,
          int strip)
{
  const graphene_rect_t bounds = get_bounds (view, strip, strip + 1);
  const int first = karst_view_cell_at (view, bounds.origin.x, 0).column - SPILL;
  const int last = karst_view_cell_at (view, bounds.origin.x + bounds.size.width, 0).column + SPILL;

  for (int column = first; column <= last; column++)
    if (has_changed (shown, scene, column))
      return true;
  return false;
}

/* Takes over @picture. */
static void
fill_strips (KarstPatchwork *patchwork, const KarstView *view, int first, int end,
             GskRenderNode *picture)
{
  for (int i = first; i < end; i++)
    {
      const graphene_rect_t bounds = get_bounds (view, i, i + 1);

      g_clear_pointer (&patchwork->strips[i], gsk_render_node_unref);
      patchwork->strips[i] = gsk_clip_node_new (picture, &bounds);
    }
  gsk_render_node_unref (picture);
}

static void
draw_whole (KarstPatchwork *patchwork, const KarstCanvasScene *scene, KarstEditor *editor,
            const KarstView *view)
{
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, KARST_RULER_HEIGHT, view->width, view->height - KARST_RULER_HEIGHT);

  karst_patchwork_clear (patchwork);
  patchwork->whole = karst_scene_draw (scene, editor, view, &bounds);
  fill_strips (patchwork, view, 0, N_STRIPS, gsk_container_node_new (NULL, 0));
}

/* Neighbours that are stale share one picture. */
static void
draw_stale_strips (KarstPatchwork *patchwork, const KarstCanvasScene *scene, KarstEditor *editor,
                   const KarstView *view)
{
  for (int first = 0, end; first < N_STRIPS; first = end + 1)
    {
      end = first;
      while (end < N_STRIPS && is_stale (&patchwork->shown, scene, view, end))
        end++;
      if (end == first)
        continue;

      const graphene_rect_t bounds = get_bounds (view, first, end);

      fill_strips (patchwork, view, first, end, karst_scene_draw (scene, editor, view, &bounds));
    }
}

void
karst_patchwork_snapshot (KarstPatchwork *patchwork, GtkSnapshot *snapshot,
                          const KarstCanvasScene *scene, KarstEditor *editor, const KarstView *view)
{
  if (patchwork->whole != NULL && can_patch (&patchwork->shown, scene, editor))
    draw_stale_strips (patchwork, scene, editor, view);
  else
    draw_whole (patchwork, scene, editor, view);
  patchwork->shown = *scene;

  gtk_snapshot_append_node (snapshot, patchwork->whole);
  for (int i = 0; i < N_STRIPS; i++)
    gtk_snapshot_append_node (snapshot, patchwork->strips[i]);
}
