/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/enemies/enemy-preview.h"

#include "app/art/fit.h"
#include "app/widgets.h"
#include "playtest/rehearsal.h"
#include "render/level.h"

#define ROOM_COLUMNS 28
#define TICK_MS      (KARST_FRAME_MS / KARST_TICKS_PER_TILE_FRAME)
#define SHIP_PACE    10 /* ticks to a column */
#define BULLET_SIZE  3
#define NO_STEP      (-1)

static const KarstBerth ship_start = { 1, 11 * KARST_TILE_SIZE };
static const KarstEnemy enemy_start = { .column = 17, .altitude = 5 * KARST_TILE_SIZE };

struct _KarstEnemyPreview
{
  GtkDrawingArea parent_instance;

  KarstProject *project; /* a copy, whose first level is the room */
  KarstRehearsal rehearsal;
  int ticks;
  int step;
  guint timer;
};

G_DEFINE_FINAL_TYPE (KarstEnemyPreview, karst_enemy_preview, GTK_TYPE_DRAWING_AREA)

static GParamSpec *step_property;

/* It has the look and the fire rate of @model. */
static void
build_room (KarstProject *project, const KarstLevel *model, int type)
{
  KarstLevel *room = &project->levels[0];
  KarstTileSet *set = karst_art_tile_set (&project->art, model);
  const uint8_t wall = MAX (karst_tile_set_find (set, KARST_BEHAVIOUR_SOLID), 1);

  set->behaviours[wall] = KARST_BEHAVIOUR_SOLID;
  karst_level_init (room, "");
  room->tile_set = model->tile_set;
  room->colour = model->colour;
  room->fire_rate = model->fire_rate;
  room->overlay_on = room->exit.present = false;
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < ROOM_COLUMNS; column++)
      if (row % (KARST_ROWS - 1) == 0 || column % (ROOM_COLUMNS - 1) == 0)
        room->map[row][column] = wall;
  room->n_enemies = 1;
  room->enemies[0] = enemy_start;
  room->enemies[0].type = type;
}

static void
show_tick (KarstEnemyPreview *self)
{
  const Enemy *enemy = karst_rehearsal_get_enemy (&self->rehearsal);
  const int step = enemy != NULL ? enemy->flags & ENEMY_STEP : NO_STEP;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (step == self->step)
    return;
  self->step = step;
  g_object_notify_by_pspec (G_OBJECT (self), step_property);
}

static void
restart (KarstEnemyPreview *self)
{
  self->ticks = 0;
  karst_rehearsal_start (&self->rehearsal, self->project, 0, 0, ship_start);
  show_tick (self);
}

static gboolean
advance (gpointer data)
{
  KarstEnemyPreview *self = data;

  karst_rehearsal_tick (&self->rehearsal, ++self->ticks % SHIP_PACE == 0 ? KEY_RIGHT : 0);
  if (self->ticks == ROOM_COLUMNS * SHIP_PACE)
    restart (self);
  else
    show_tick (self);
  return G_SOURCE_CONTINUE;
}

static KarstPixels *
render (const KarstEnemyPreview *self)
{
  const Enemy *enemy = karst_rehearsal_get_enemy (&self->rehearsal);
  const KarstLevelLook look = { KARST_OPAQUE, KARST_OPAQUE,
                                .frame = self->ticks / KARST_TICKS_PER_TILE_FRAME };
  KarstLevel room = self->project->levels[0];

  room.start.column = self->rehearsal.game.ship_column;
  room.start.altitude = self->rehearsal.game.altitude;
  room.n_enemies = enemy != NULL;
  if (enemy != NULL)
    {
      room.enemies[0].column = enemy->column;
      room.enemies[0].altitude = enemy->y;
      room.enemies[0].heading_right = enemy->flags & ENEMY_RIGHT;
    }
  return karst_render_columns (self->project, &room, &look, 0, ROOM_COLUMNS);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstEnemyPreview *self = KARST_ENEMY_PREVIEW (area);

  if (self->project == NULL)
    return;

  g_autoptr (KarstPixels) pixels = render (self);
  const KarstFit fit = karst_fit (GTK_WIDGET (area), pixels->width, pixels->height);
  const Bullet *bullets = self->rehearsal.game.bullets;

  karst_draw_fitted (cr, GTK_WIDGET (area), pixels);
  karst_set_colour (cr, KARST_WHITE, 1);
  for (const Bullet *bullet = bullets; bullet < bullets + MAX_BULLETS; bullet++)
    if (bullet->ticks_left != 0 && bullet->column < ROOM_COLUMNS)
      karst_fit_rectangle (&fit, cr,
                           (KarstBox){ bullet->column * KARST_TILE_SIZE + BULLET_SIZE, bullet->y,
                                       BULLET_SIZE, BULLET_SIZE });
  cairo_fill (cr);
}

static void
run_if_shown (KarstEnemyPreview *self)
{
  if (self->project == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, TICK_MS, advance, self, NULL);
}

void
karst_enemy_preview_show (KarstEnemyPreview *self, KarstEditor *editor, int type)
{
  g_clear_pointer (&self->project, karst_project_free);
  self->project = karst_project_copy (karst_editor_get_project (editor));
  build_room (self->project, karst_editor_get_level (editor), type);
  restart (self);
  run_if_shown (self);
}

bool
karst_enemy_preview_is_running (KarstEnemyPreview *self)
{
  return self->timer != 0;
}

static void
karst_enemy_preview_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_enemy_preview_parent_class)->map (widget);
  run_if_shown (KARST_ENEMY_PREVIEW (widget));
}

static void
karst_enemy_preview_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_enemy_preview_parent_class)->unmap (widget);
  run_if_shown (KARST_ENEMY_PREVIEW (widget));
}

static void
karst_enemy_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, KARST_ENEMY_PREVIEW (object)->step);
}

static void
karst_enemy_preview_finalize (GObject *object)
{
  g_clear_pointer (&KARST_ENEMY_PREVIEW (object)->project, karst_project_free);
  G_OBJECT_CLASS (karst_enemy_preview_parent_class)->finalize (object);
}

static void
karst_enemy_preview_class_init (KarstEnemyPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = karst_enemy_preview_get_property;
  object_class->finalize = karst_enemy_preview_finalize;
  widget_class->map = karst_enemy_preview_map;
  widget_class->unmap = karst_enemy_preview_unmap;

  step_property = g_param_spec_int ("step", NULL, NULL, NO_STEP, KARST_MAX_STEPS - 1, NO_STEP,
                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, step_property);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
karst_enemy_preview_init (KarstEnemyPreview *self)
{
  GtkDrawingArea *area = GTK_DRAWING_AREA (self);

  self->step = NO_STEP;
  gtk_drawing_area_set_content_width (area, ROOM_COLUMNS * KARST_TILE_SIZE);
  gtk_drawing_area_set_content_height (area, KARST_LEVEL_HEIGHT);
  gtk_drawing_area_set_draw_func (area, draw, NULL, NULL);
}
