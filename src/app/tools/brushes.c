/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The tools that paint cells. */

#include <glib/gi18n.h>

#include "app/tools/tool.h"
#include "base/error.h"
#include "model/terrain.h"

static KarstBox
box_about (KarstCell cell, int width, int height)
{
  return (KarstBox){ cell.column - (width - 1) / 2, cell.row - (height - 1) / 2, width, height };
}

/* All that a brush of that size covers since the last move. Shift makes that a line. */
static KarstRegion
sweep (KarstStroke *stroke, int width, int height)
{
  KarstRegion swept = { 0 };

  for (int i = 0; i <= karst_line_steps (stroke->previous, stroke->cell); i++)
    {
      const KarstRegion dab = karst_region_box (
          box_about (karst_line_cell (stroke->previous, stroke->cell, i), width, height));

      karst_region_unite (&swept, &dab);
    }
  stroke->marks =
      stroke->is_preview ? swept : karst_region_box (box_about (stroke->cell, width, height));
  return swept;
}

static void
cover (const KarstStroke *stroke, KarstLevel *level, const KarstRegion *region, KarstCell corner)
{
  if (stroke->state->random)
    karst_stamp_scatter (&stroke->state->stamp, level, region, stroke->seed);
  else
    karst_stamp_fill (&stroke->state->stamp, level, region, corner);
}

/* A drag lays copies side by side, and does not smear them. */
static void
apply_stamp (KarstStroke *stroke, KarstLevel *level)
{
  const KarstStamp *stamp = &stroke->state->stamp;
  const bool single = stroke->state->random;
  const KarstRegion region = sweep (stroke, single ? 1 : stamp->width, single ? 1 : stamp->height);
  const KarstBox first = box_about (stroke->start, stamp->width, stamp->height);

  cover (stroke, level, &region, (KarstCell){ first.column, first.row });
}

static void
apply_fill (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region = stroke->shift && karst_region_has (&stroke->selection, stroke->start)
                                 ? stroke->selection
                                 : karst_region_joined (level, stroke->start);

  stroke->marks = karst_region_line (stroke->start, stroke->start);
  cover (stroke, level, &region, stroke->start);
}

static void
apply_shape (KarstStroke *stroke, KarstLevel *level)
{
  const KarstShape shape = stroke->state->shape;
  const KarstBox box = karst_box_between (stroke->start, stroke->cell);

  stroke->marks = shape == KARST_SHAPE_LINE      ? karst_region_line (stroke->start, stroke->cell)
                  : shape == KARST_SHAPE_ELLIPSE ? karst_region_ellipse (box)
                                                 : karst_region_box (box);
  if (!stroke->state->filled)
    stroke->marks = karst_region_outline (&stroke->marks);
  cover (stroke, level, &stroke->marks, (KarstCell){ box.column, box.row });
}

static void
apply_eraser (KarstStroke *stroke, KarstLevel *level)
{
  const KarstStamp nothing = karst_stamp_from_tile (0);
  const KarstRegion region = sweep (stroke, stroke->state->brush_size, stroke->state->brush_size);

  karst_stamp_fill (&nothing, level, &region, stroke->start);
}

static void
apply_terrain (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region = sweep (stroke, stroke->state->brush_size, stroke->state->brush_size);

  if (karst_art_tile_set (stroke->art, level)->n_terrains == 0)
    g_set_error (&stroke->error, KARST_ERROR, KARST_ERROR_INVALID,
                 _ ("There is no terrain yet; add one with Edit Brushes"));
  else
    karst_terrain_paint (level, karst_art_tile_set (stroke->art, level), stroke->state->terrain,
                         &region, (stroke->state->carve != FALSE) == stroke->control);
}

static void
apply_overlay (KarstStroke *stroke, KarstLevel *level)
{
  const KarstEditorState *state = stroke->state;
  const uint16_t words[] = {
    [KARST_COVER_PIECE] = KARST_OVERLAY_PIECE | state->piece
                          | (state->piece_flip_x ? KARST_OVERLAY_FLIP_X : 0)
                          | (state->piece_flip_y ? KARST_OVERLAY_FLIP_Y : 0),
    [KARST_COVER_BLANK] = KARST_OVERLAY_BLANK,
    [KARST_COVER_DERIVED] = KARST_OVERLAY_DERIVED,
  };
  const KarstRegion region = sweep (stroke, 1, 1);

  stroke->marks =
      karst_region_box ((KarstBox){ stroke->cell.column & ~1, stroke->cell.row & ~1, 2, 2 });
  if (!karst_stroke_needs (stroke, KARST_FEATURE_OVERLAY))
    return;
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region.cells[row][column])
        {
          level->overlay[row / 2][column / 2] = words[state->cover];
          level->overlay_on |= state->cover == KARST_COVER_PIECE;
        }
}

#define BRUSH (KARST_TOOL_FREEHAND | KARST_TOOL_MASKED)

const KarstTool karst_tool_stamp = { "stamp", N_ ("Stamp"), KARST_LAYER_TILES, BRUSH, apply_stamp };
const KarstTool karst_tool_fill = { "fill", N_ ("Fill"), KARST_LAYER_TILES, KARST_TOOL_MASKED,
                                    apply_fill };
const KarstTool karst_tool_shape = { "shape", N_ ("Shape"), KARST_LAYER_TILES, KARST_TOOL_MASKED,
                                     apply_shape };
const KarstTool karst_tool_eraser = { "eraser", N_ ("Eraser"), KARST_LAYER_TILES, BRUSH,
                                      apply_eraser };
const KarstTool karst_tool_terrain = { "terrain", N_ ("Terrain"), KARST_LAYER_TILES, BRUSH,
                                       apply_terrain };
const KarstTool karst_tool_overlay = { "overlay", N_ ("Overlay"), KARST_LAYER_OVERLAY, BRUSH,
                                       apply_overlay };
