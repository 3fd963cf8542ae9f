/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/canvas/marks.h"

#include "app/widgets.h"
#include "playtest/rehearsal.h"
#include "render/level.h"

/* In the window's pixels. */
#define BADGE_RADIUS 5
#define LINE_WIDTH   2
#define RIM_WIDTH    4
#define DASH         5

#define BLACK 0x000000
#define CYAN  0x33E0E0

static const KarstColour channel_colours[] = { KARST_RED, KARST_GREEN, CYAN, KARST_YELLOW };
G_STATIC_ASSERT (G_N_ELEMENTS (channel_colours) == KARST_CHANNELS);

/* A dark rim lets the path show on any paper. */
static void
stroke (cairo_t *cr, const KarstPaint *paint, KarstColour colour)
{
  karst_set_colour (cr, BLACK, 0.8);
  cairo_set_line_width (cr, RIM_WIDTH * paint->pixel);
  cairo_stroke_preserve (cr);
  karst_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, LINE_WIDTH * paint->pixel);
  cairo_stroke (cr);
}

static void
stroke_dashed (cairo_t *cr, const KarstPaint *paint, KarstColour colour)
{
  cairo_set_dash (cr, &(double){ DASH * paint->pixel }, 1, 0);
  stroke (cr, paint, colour);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
trace_cross (cairo_t *cr, double x, double y, double radius)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, x - side * radius, y - radius);
      cairo_line_to (cr, x + side * radius, y + radius);
    }
}

/* The shapes are those that the channels are named for. */
static void
paint_badge (cairo_t *cr, const KarstPaint *paint, int channel, double x, double y)
{
  const double radius = BADGE_RADIUS * paint->pixel;

  karst_set_colour (cr, BLACK, 0.85);
  cairo_arc (cr, x, y, 2 * radius, 0, 2 * G_PI);
  cairo_fill (cr);
  if (channel == 1)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  else if (channel == 2)
    cairo_rectangle (cr, x - radius, y - radius, 2 * radius, 2 * radius);
  else if (channel == 3)
    {
      cairo_move_to (cr, x, y - radius);
      cairo_line_to (cr, x + radius, y + radius);
      cairo_line_to (cr, x - radius, y + radius);
      cairo_close_path (cr);
    }
  else
    trace_cross (cr, x, y, radius);
  stroke (cr, paint, channel_colours[channel - 1]);
}

/* 0 for an object that has none. */
static int
get_channel (const KarstLevel *level, KarstObject object)
{
  if (object.kind == KARST_OBJECT_DOOR)
    return level->doors[object.index].channel;
  if (object.kind == KARST_OBJECT_SWITCH)
    return level->switches[object.index].channel;
  if (object.kind == KARST_OBJECT_PICKUP && level->pickups[object.index].effect == KARST_EFFECT_KEY)
    return level->pickups[object.index].channel;
  return 0;
}

static KarstWaypoint
get_middle (const KarstLevel *level, KarstObject object)
{
  const KarstBox box = karst_object_bounds (level, object);

  return (KarstWaypoint){ (2 * box.column + box.width) * KARST_TILE_SIZE / 2,
                          (2 * box.row + box.height) * KARST_TILE_SIZE / 2 };
}

/* The short way round. Each lap draws its own part of a line over the seam. */
static void
paint_link (cairo_t *cr, const KarstPaint *paint, KarstWaypoint from, KarstWaypoint to, int channel)
{
  const int lap = (to.x - from.x) / (KARST_LEVEL_WIDTH / 2) * KARST_LEVEL_WIDTH;

  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x - lap, to.y);
  if (lap != 0)
    {
      cairo_move_to (cr, from.x + lap, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
  stroke_dashed (cr, paint, channel_colours[channel - 1]);
}

static void
paint_links (cairo_t *cr, const KarstPaint *paint, const KarstLevel *level, KarstObject selected)
{
  const int channel = get_channel (level, selected);

  for (KarstObject other = KARST_NO_OBJECT; channel != 0 && karst_object_next (level, &other);)
    if (get_channel (level, other) == channel
        && (other.kind == KARST_OBJECT_DOOR) != (selected.kind == KARST_OBJECT_DOOR))
      paint_link (cr, paint, get_middle (level, selected), get_middle (level, other), channel);
}

/* Round the outside, since a door's tiles look like the wall that it is in. */
static void
paint_door_frames (cairo_t *cr, const KarstPaint *paint, const KarstLevel *level)
{
  const double gap = LINE_WIDTH * paint->pixel;

  for (int i = 0; i < level->n_doors; i++)
    {
      const KarstBox box = karst_object_bounds (level, (KarstObject){ KARST_OBJECT_DOOR, i });
      const int channel = level->doors[i].channel;

      cairo_rectangle (cr, box.column * KARST_TILE_SIZE - gap, box.row * KARST_TILE_SIZE - gap,
                       box.width * KARST_TILE_SIZE + 2 * gap,
                       box.height * KARST_TILE_SIZE + 2 * gap);
      stroke (cr, paint, channel != 0 ? channel_colours[channel - 1] : KARST_WHITE);
    }
}

/* Each is just above its object, or in the top row just below. */
static void
paint_badges (cairo_t *cr, const KarstPaint *paint, const KarstLevel *level)
{
  const double gap = 2 * BADGE_RADIUS * paint->pixel;

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    if (get_channel (level, object) != 0)
      {
        const int top = karst_object_get_top (level, object);

        paint_badge (cr, paint, get_channel (level, object), get_middle (level, object).x,
                     top > 0 ? top - gap : KARST_TILE_SIZE + gap);
      }
}

static void
paint_course (cairo_t *cr, const KarstPaint *paint, KarstEditor *editor, int enemy)
{
  const double radius = BADGE_RADIUS * paint->pixel;
  KarstCourse course;

  karst_rehearse_course (&course, karst_editor_get_project (editor),
                         karst_editor_get_level_index (editor), enemy);
  if (course.n_points == 0)
    return;

  const KarstWaypoint end = course.points[course.n_points - 1];

  for (int i = 0; i < course.n_points; i++)
    cairo_line_to (cr, course.points[i].x, course.points[i].y);
  cairo_new_sub_path (cr);
  if (course.vanishes)
    trace_cross (cr, end.x, end.y, radius);
  else
    cairo_arc (cr, end.x, end.y, radius / 2, 0, 2 * G_PI);
  stroke (cr, paint, KARST_ORANGE);

  if (!course.heeds_player)
    return;
  cairo_rectangle (cr, course.player.x - KARST_TILE_SIZE, course.player.y - KARST_TILE_SIZE / 2.0,
                   2 * KARST_TILE_SIZE, KARST_TILE_SIZE);
  stroke_dashed (cr, paint, KARST_WHITE);
}

void
karst_paint_marks (cairo_t *cr, const KarstPaint *paint, KarstEditor *editor,
                   const KarstLevel *level)
{
  const KarstObject selected = karst_selection_get_object (karst_editor_get_selection (editor));

  if (karst_engine_why_missing (karst_editor_get_engine (editor), KARST_FEATURE_RULES) != NULL)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (selected.kind == KARST_OBJECT_ENEMY)
    paint_course (cr, paint, editor, selected.index);
  paint_door_frames (cr, paint, level);
  paint_links (cr, paint, level, selected);
  paint_badges (cr, paint, level);
  cairo_restore (cr);
}
