/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/ghost.h"

#include "app/canvas/paint.h"
#include "app/widgets.h"
#include "render/level.h"

#define TRAIL_TICKS 1500
#define FRAME_WIDTH (KARST_SCREEN_COLUMNS * KARST_TILE_SIZE)

/* Belongs to the canvas. */
typedef struct
{
  KarstPlayer *player;
  KarstTick shown;
} Ghost;

static const KarstTick *
get_tick (KarstPlayer *player)
{
  const KarstTick *tick = karst_player_get_tick (player);

  return tick != NULL
                 && karst_profile_find_watch (karst_player_get_profile (player), "scroll") != NULL
             ? tick
             : NULL;
}

/* A line along the top, each way, as far as the fuel will fly. */
static void
paint_range (cairo_t *cr, const KarstPaint *paint, const KarstTick *tick, int range)
{
  const int reach = MIN (range * KARST_TILE_SIZE, KARST_LEVEL_WIDTH / 2);
  const double thickness = paint->is_overview ? KARST_TILE_SIZE : 3 * paint->pixel;

  karst_set_colour (cr, KARST_ORANGE, 1);
  for (int lap = -1; lap <= 1; lap++)
    {
      const int x = tick->x + lap * KARST_LEVEL_WIDTH;
      const int from = MAX (x - reach, 0), to = MIN (x + reach, KARST_LEVEL_WIDTH);

      if (from < to)
        cairo_rectangle (cr, from, 0, to - from, thickness);
    }
  for (int side = -1; side <= 1 && reach < KARST_LEVEL_WIDTH / 2; side += 2)
    cairo_rectangle (cr, (tick->x + side * reach + KARST_LEVEL_WIDTH) % KARST_LEVEL_WIDTH, 0,
                     2 * paint->pixel, KARST_LEVEL_HEIGHT);
  cairo_fill (cr);
}

static void
on_paint (KarstPlayer *player, cairo_t *cr, const KarstPaint *paint)
{
  const KarstSession *session = karst_player_get_session (player);
  const KarstTick *tick = get_tick (player);

  if (tick == NULL
      || tick->level != karst_editor_get_level_index (karst_player_get_editor (player)))
    return;

  const int count =
      MIN (karst_session_get_position (session) - karst_session_get_first (session), TRAIL_TICKS);
  const int range =
      karst_profile_range (karst_session_get_profile (session), karst_session_get_state (session));
  const int left = tick->scroll * KARST_TILE_SIZE;
  const double line = 2 * paint->pixel;

  if (!paint->is_overview)
    karst_paint_trail (cr, paint, tick - count, count + 1, tick->level, KARST_WHITE);
  if (range >= 0)
    paint_range (cr, paint, tick, range);
  karst_set_colour (cr, KARST_YELLOW, 1);
  cairo_rectangle (cr, left, 0, line, KARST_LEVEL_HEIGHT);
  cairo_rectangle (cr, left + FRAME_WIDTH - line, 0, line, KARST_LEVEL_HEIGHT);
  cairo_rectangle (cr, left, KARST_LEVEL_HEIGHT - line, FRAME_WIDTH, line);
  cairo_fill (cr);
  karst_set_colour (cr, KARST_YELLOW, paint->is_overview ? 1 : 0.6);
  cairo_rectangle (cr, tick->x - KARST_TILE_SIZE, tick->y - KARST_TILE_SIZE / 2.0,
                   2 * KARST_TILE_SIZE, KARST_TILE_SIZE);
  cairo_fill (cr);
}

static void
on_frame (KarstCanvas *canvas)
{
  Ghost *ghost = g_object_get_data (G_OBJECT (canvas), "ghost");
  KarstEditor *editor = karst_player_get_editor (ghost->player);
  const KarstTick *tick = get_tick (ghost->player);
  const KarstTick before = ghost->shown;

  if (tick == NULL)
    return;
  ghost->shown = *tick;
  if (tick->level != before.level && before.level == karst_editor_get_level_index (editor)
      && !gtk_widget_is_focus (GTK_WIDGET (canvas)))
    karst_editor_set_level_index (editor, tick->level);
  if (tick->level == karst_editor_get_level_index (editor)
      && (tick->x != before.x || tick->y != before.y || tick->scroll != before.scroll
          || tick->marks != before.marks))
    {
      karst_canvas_follow (canvas, tick->scroll);
      karst_annotations_queue_draw (karst_editor_get_annotations (editor));
    }
}

void
karst_ghost_install (KarstPlayer *player, KarstCanvas *canvas)
{
  KarstEditor *editor = karst_player_get_editor (player);
  Ghost *ghost = g_new0 (Ghost, 1);

  ghost->player = player;
  g_object_set_data_full (G_OBJECT (canvas), "ghost", ghost, g_free);
  karst_follow (karst_editor_get_annotations (editor), "paint", on_paint, player);
  karst_follow (player, "frame", on_frame, canvas);
  karst_follow (player, "changed", karst_annotations_queue_draw,
                karst_editor_get_annotations (editor));
}
