/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/painting.h"

typedef enum
{
  PIECE,
  BLANK,
  DERIVED,
} Cover;

static const KarstToolOption cover_option = {
  .id = "cover",
  .title = N_ ("Overlay"),
  .choices = { [PIECE] = N_ ("Piece"), [BLANK] = N_ ("Blank"), [DERIVED] = N_ ("From Map") },
};

static const KarstToolOption flip_x_option = {
  .id = "piece-flip-x",
  .title = N_ ("Flip Left to Right (X)"),
  .icon = "object-flip-horizontal-symbolic",
};

static const KarstToolOption flip_y_option = {
  .id = "piece-flip-y",
  .title = N_ ("Flip Top to Bottom (Y)"),
  .icon = "object-flip-vertical-symbolic",
};

static uint16_t
make_word (const KarstStroke *stroke, Cover cover)
{
  switch (cover)
    {
    case PIECE:
      return KARST_OVERLAY_PIECE | karst_brush_get_piece (stroke->brush)
             | (karst_tool_options_get (stroke->options, &flip_x_option) ? KARST_OVERLAY_FLIP_X : 0)
             | (karst_tool_options_get (stroke->options, &flip_y_option) ? KARST_OVERLAY_FLIP_Y
                                                                         : 0);
    case BLANK:
      return KARST_OVERLAY_BLANK;
    case DERIVED:
      return KARST_OVERLAY_DERIVED;
    }
  g_assert_not_reached ();
}

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const Cover cover = karst_tool_options_get (stroke->options, &cover_option);
  const uint16_t word = make_word (stroke, cover);
  const KarstRegion region = karst_stroke_sweep (stroke, 1, 1);

  stroke->marks =
      karst_region_box ((KarstBox){ stroke->cell.column & ~1, stroke->cell.row & ~1, 2, 2 });
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region.cells[row][column])
        level->overlay[row / 2][column / 2] = word;
  if (cover == PIECE)
    level->overlay_on = true;
}

static const char *
why_useless (KarstEditor *editor)
{
  return karst_engine_why_missing (karst_editor_get_engine (editor), KARST_FEATURE_OVERLAY);
}

static void
take_up (KarstToolOptions *options)
{
  karst_tool_options_set (options, &cover_option, PIECE);
}

static void
flip_piece (KarstToolOptions *options, KarstFlip flip)
{
  const KarstToolOption *option = flip == KARST_FLIP_X ? &flip_x_option : &flip_y_option;

  karst_tool_options_set (options, option, !karst_tool_options_get (options, option));
}

const KarstTool karst_tool_overlay = {
  .id = "overlay",
  .title = N_ ("Overlay"),
  .hint = N_ ("The overlay hides a cave until the player is inside"),
  .icon = "karst-overlay-symbolic",
  .key = "v",
  .layer = KARST_LAYER_OVERLAY,
  .material = KARST_MATERIAL_PIECE,
  .flags = KARST_TOOL_BRUSH,
  .options = { &cover_option, &flip_x_option, &flip_y_option },
  .apply = apply,
  .why_useless = why_useless,
  .take_up = take_up,
  .flip = flip_piece,
};
