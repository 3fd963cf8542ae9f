/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/ghost.h"

#include "app/canvas/paint.h"
#include "app/widgets.h"
#include "render/level.h"

#define TRAIL_TICKS 1500
#define OFF_THE_MAP G_MININT /* in place of a range */
#define FRAME_WIDTH (KARST_SCREEN_COLUMNS * KARST_TILE_SIZE)

#define KARST_TYPE_GHOST (karst_ghost_get_type ())
G_DECLARE_FINAL_TYPE (KarstGhost, karst_ghost, KARST, GHOST, GObject)

/* Belongs to the canvas. */
struct _KarstGhost
{
  GObject parent_instance;
  KarstPlayer *player;
  KarstCanvas *canvas;
  KarstTick shown;
  int shown_range;
};

G_DEFINE_FINAL_TYPE (KarstGhost, karst_ghost, G_TYPE_OBJECT)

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
paint_screen (cairo_t *cr, const KarstPaint *paint, int scroll)
{
  const int left = scroll * KARST_TILE_SIZE;
  const double line = 2 * paint->pixel;

  karst_set_colour (cr, KARST_YELLOW, 1);
  cairo_rectangle (cr, left, 0, line, KARST_LEVEL_HEIGHT);
  cairo_rectangle (cr, left + FRAME_WIDTH - line, 0, line, KARST_LEVEL_HEIGHT);
  cairo_rectangle (cr, left, KARST_LEVEL_HEIGHT - line, FRAME_WIDTH, line);
  cairo_fill (cr);
}

static void
paint_player (cairo_t *cr, const KarstPaint *paint, const KarstTick *tick)
{
  karst_set_colour (cr, KARST_YELLOW, paint->is_overview ? 1 : 0.6);
  cairo_rectangle (cr, tick->x - KARST_TILE_SIZE, tick->y - KARST_TILE_SIZE / 2.0,
                   2 * KARST_TILE_SIZE, KARST_TILE_SIZE);
  cairo_fill (cr);
}

static void
on_paint (KarstGhost *self, cairo_t *cr, const KarstPaint *paint)
{
  const KarstSession *session = karst_player_get_session (self->player);
  const KarstTick *tick = karst_player_get_tick_on_map (self->player);

  if (tick == NULL)
    return;

  const int count =
      MIN (karst_session_get_position (session) - karst_session_get_first (session), TRAIL_TICKS);
  const int range = karst_session_get_range (session);

  if (!paint->is_overview)
    karst_paint_trail (cr, paint, tick - count, count + 1, tick->level, KARST_WHITE);
  if (range >= 0)
    paint_range (cr, paint, tick, range);
  paint_screen (cr, paint, tick->scroll);
  paint_player (cr, paint, tick);
}

static void
queue_draw (KarstGhost *self)
{
  karst_annotations_queue_draw (
      karst_editor_get_annotations (karst_player_get_editor (self->player)));
}

/* The editor goes on to the next level with the game, unless the designer is at work on this one.
 */
static void
follow_level (KarstGhost *self, const KarstTick *tick)
{
  KarstEditor *editor = karst_player_get_editor (self->player);

  if (tick->level != self->shown.level && self->shown.level == karst_editor_get_level_index (editor)
      && !gtk_widget_is_focus (GTK_WIDGET (self->canvas)))
    karst_editor_set_level_index (editor, tick->level);
}

static bool
is_same_place (const KarstTick *a, const KarstTick *b)
{
  return a->x == b->x && a->y == b->y && a->scroll == b->scroll && a->marks == b->marks;
}

static void
on_frame (KarstGhost *self)
{
  const KarstTick *tick = karst_player_get_tick (self->player);

  if (tick == NULL)
    return;
  if (karst_profile_find_watch (karst_player_get_profile (self->player), "scroll") != NULL)
    follow_level (self, tick);

  const bool is_on_map = karst_player_get_tick_on_map (self->player) != NULL;
  const bool has_moved = is_on_map && !is_same_place (tick, &self->shown);
  const int range =
      is_on_map ? karst_session_get_range (karst_player_get_session (self->player)) : OFF_THE_MAP;

  self->shown = *tick;
  if (has_moved)
    karst_canvas_follow (self->canvas, tick->scroll);
  if (has_moved || range != self->shown_range || !karst_player_is_running (self->player))
    queue_draw (self);
  self->shown_range = range;
}

static void
on_session_changed (KarstGhost *self)
{
  const KarstTick *tick = karst_player_get_tick (self->player);

  self->shown = (KarstTick){ .level = tick != NULL ? tick->level : 0 };
  queue_draw (self);
}

static void
karst_ghost_finalize (GObject *object)
{
  g_object_unref (KARST_GHOST (object)->player);
  G_OBJECT_CLASS (karst_ghost_parent_class)->finalize (object);
}

static void
karst_ghost_class_init (KarstGhostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_ghost_finalize;
}

static void
karst_ghost_init (KarstGhost *self)
{
}

void
karst_ghost_install (KarstPlayer *player, KarstCanvas *canvas)
{
  KarstGhost *self = g_object_new (KARST_TYPE_GHOST, NULL);

  self->player = g_object_ref (player);
  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), "karst-ghost", self, g_object_unref);
  karst_follow (karst_editor_get_annotations (karst_player_get_editor (player)), "paint", on_paint,
                self);
  karst_follow (player, "frame", on_frame, self);
  karst_follow (player, "notify::has-session", on_session_changed, self);
}
