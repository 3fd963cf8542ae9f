/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/scenes/scene-preview.h"

#include <string.h>

#include "app/art/fit.h"
#include "app/job.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "base/text.h"
#include "render/screen.h"

struct _KarstScenePreview
{
  GtkBox parent_instance;
  KarstEditor *editor;
  bool is_running;
  bool is_stale; /* since the latest run began */
  KarstScreenPicture shown;

  GtkDropDown *scenes;
  GtkDrawingArea *screen;
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE (KarstScenePreview, karst_scene_preview, GTK_TYPE_BOX)

typedef struct
{
  KarstProject *project;
  KarstScene scene;
  int index;
  uint8_t screen[KARST_SCREEN_SIZE];
} Capture;

static void catch_up (KarstScenePreview *self);

static void
free_capture (gpointer data)
{
  karst_project_free (((Capture *) data)->project);
  g_free (data);
}

static void
run_capture (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Capture *capture = data;
  GError *error = NULL;

  if (karst_scene_capture (capture->project, capture->scene, capture->index, capture->screen,
                           &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_captured (GObject *source, GAsyncResult *result, gpointer data)
{
  KarstScenePreview *self = KARST_SCENE_PREVIEW (source);
  const Capture *capture = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  const bool has_screen = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *reason = karst_text_capitalise (has_screen ? "" : error->message);

  self->is_running = false;
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  karst_screen_set (&self->shown, has_screen ? capture->screen : NULL);
  gtk_label_set_text (self->reason, reason);
  gtk_widget_queue_draw (GTK_WIDGET (self->screen));
  catch_up (self);
}

static void
catch_up (KarstScenePreview *self)
{
  if (!self->is_stale || self->is_running || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_captured, NULL);
  Capture *capture = g_new (Capture, 1);

  capture->project = karst_project_copy (karst_editor_get_project (self->editor));
  capture->scene = gtk_drop_down_get_selected (self->scenes);
  capture->index = karst_editor_get_level_index (self->editor);
  self->is_stale = false;
  self->is_running = true;
  g_task_set_task_data (task, capture, free_capture);
  karst_task_run (task, run_capture);
}

static void
refresh (KarstScenePreview *self)
{
  self->is_stale = true;
  catch_up (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstScenePreview *self = data;
  g_autoptr (KarstPixels) pixels = karst_render_screen (self->shown.bytes);

  karst_draw_fitted (cr, GTK_WIDGET (area), pixels);
}

void
karst_scene_preview_follow (KarstScenePreview *self, KarstEditor *editor)
{
  self->editor = editor;
  karst_follow (editor, "changed", refresh, self);
  karst_follow (editor, "notify::level", refresh, self);
  refresh (self);
}

void
karst_scene_preview_show (KarstScenePreview *self, KarstScene scene)
{
  gtk_drop_down_set_selected (self->scenes, scene);
}

const uint8_t *
karst_scene_preview_get_screen (KarstScenePreview *self)
{
  return self->shown.present && !self->is_stale && !self->is_running ? self->shown.bytes : NULL;
}

static void
karst_scene_preview_class_init (KarstScenePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("scene-preview"));
  gtk_widget_class_bind_template_child (widget_class, KarstScenePreview, scenes);
  gtk_widget_class_bind_template_child (widget_class, KarstScenePreview, screen);
  gtk_widget_class_bind_template_child (widget_class, KarstScenePreview, reason);
  gtk_widget_class_bind_template_callback (widget_class, catch_up);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
karst_scene_preview_init (KarstScenePreview *self)
{
  const char *titles[KARST_N_SCENES + 1] = { NULL };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (KarstScene scene = 0; scene < KARST_N_SCENES; scene++)
    titles[scene] = karst_scene_title (scene);
  karst_drop_down_update (self->scenes, titles, KARST_SCENE_TITLE);
  gtk_drawing_area_set_draw_func (self->screen, draw, self, NULL);
}
