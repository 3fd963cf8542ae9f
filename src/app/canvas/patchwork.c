/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/patchwork.h"

#include <string.h>

#include "render/level.h"

/* GTK visits every node in every frame. */
#define MAX_NODES 64

/* The columns to each side that a cell can show in: a piece of the overlay is two wide, and a
 * reduced picture is smoothed. */
#define SPILL 2

struct KarstPatchwork
{
  GPtrArray *nodes; /* the whole scene, and then its patches */
  KarstCanvasScene shown;
};

KarstPatchwork *
karst_patchwork_new (void)
{
  KarstPatchwork *patchwork = g_new0 (KarstPatchwork, 1);

  patchwork->nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  return patchwork;
}

void
karst_patchwork_free (KarstPatchwork *patchwork)
{
  g_ptr_array_unref (patchwork->nodes);
  g_free (patchwork);
}

void
karst_patchwork_clear (KarstPatchwork *patchwork)
{
  g_ptr_array_set_size (patchwork->nodes, 0);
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

/* Narrows @bounds to the columns that have changed. False if there are none. */
static bool
narrow (graphene_rect_t *bounds, const KarstCanvasScene *shown, const KarstCanvasScene *scene,
        const KarstView *view)
{
  int first = karst_view_cell_at (view, 0, 0).column - SPILL;
  int last = karst_view_cell_at (view, view->width, 0).column + SPILL;

  while (first <= last && !has_changed (shown, scene, first))
    first++;
  if (first > last)
    return false;
  while (!has_changed (shown, scene, last))
    last--;

  const double left = karst_view_column_x (view, first - SPILL);
  const double right = karst_view_column_x (view, last + 1 + SPILL);
  const double height = karst_view_snap (view, KARST_LEVEL_HEIGHT * view->zoom);

  return graphene_rect_intersection (
      bounds, &GRAPHENE_RECT_INIT (left, karst_view_y (view, 0), right - left, height), bounds);
}

void
karst_patchwork_snapshot (KarstPatchwork *patchwork, GtkSnapshot *snapshot,
                          const KarstCanvasScene *scene, KarstEditor *editor, const KarstView *view)
{
  GPtrArray *nodes = patchwork->nodes;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, KARST_RULER_HEIGHT, view->width, view->height - KARST_RULER_HEIGHT);

  if (nodes->len == MAX_NODES || !can_patch (&patchwork->shown, scene, editor))
    karst_patchwork_clear (patchwork);
  if (nodes->len == 0 || narrow (&bounds, &patchwork->shown, scene, view))
    g_ptr_array_add (nodes, karst_scene_draw (scene, editor, view, &bounds));
  patchwork->shown = *scene;
  for (guint i = 0; i < nodes->len; i++)
    gtk_snapshot_append_node (snapshot, nodes->pdata[i]);
}
