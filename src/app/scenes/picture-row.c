/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/scenes/picture-row.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/job.h"
#include "app/resources.h"
#include "app/scenes/draw.h"
#include "app/widgets.h"
#include "formats/import.h"

struct _KarstPictureRow
{
  AdwActionRow parent_instance;
  KarstEditor *editor;
  KarstScreenKind kind;

  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (KarstPictureRow, karst_picture_row, ADW_TYPE_ACTION_ROW)

static void
follow_project (KarstPictureRow *self)
{
  const bool is_present = karst_editor_get_art (self->editor)->screens[self->kind].present;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), is_present ? "" : _ ("None"));
  gtk_widget_set_visible (self->remove, is_present);
}

static void
set_picture (KarstPictureRow *self, const char *label, const uint8_t *bytes)
{
  KarstProject *project = karst_editor_begin_project (self->editor, label);

  karst_screen_set (&project->art.screens[self->kind], bytes);
  karst_editor_commit (self->editor);
}

/* Into the loading picture of a project of its own. */
static void
read_picture (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  g_autoptr (KarstProject) blank = karst_project_new ();
  GError *error = NULL;
  KarstImport *import =
      karst_import_new (blank, path, &(KarstImportOptions){ .part = KARST_PART_SCREEN }, &error);

  if (import != NULL)
    g_task_return_pointer (task, import, (GDestroyNotify) karst_import_free);
  else
    g_task_return_error (task, error);
}

static void
on_picture_read (GObject *source, GAsyncResult *result, gpointer data)
{
  KarstPictureRow *self = KARST_PICTURE_ROW (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstImport) import = g_task_propagate_pointer (G_TASK (result), &error);

  if (import == NULL)
    karst_show_error (self, _ ("Could Not Open"), error);
  if (import == NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  set_picture (self, _ ("Choose Picture"),
               import->project->art.screens[KARST_SCREEN_LOADING].bytes);
  for (guint i = 0; i < import->notes->len; i++)
    karst_editor_toast (self->editor, "%s", (const char *) import->notes->pdata[i]);
}

static void
on_file_chosen (gpointer row, const char *path)
{
  g_autoptr (GTask) task = g_task_new (row, NULL, on_picture_read, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  karst_job_run (task, read_picture);
}

static void
on_choose (KarstPictureRow *self)
{
  const KarstFileRequest request = {
    .mode = KARST_CHOOSE_OPEN,
    .title = karst_screen_title (self->kind),
    .kind = _ ("Screens and Pictures"),
    .suffixes = (const char *const[]){ "scr", "png", NULL },
  };

  karst_choose_file (self, &request, on_file_chosen);
}

static void
on_draw (KarstPictureRow *self)
{
  karst_draw_screen (self, self->kind);
}

static void
on_remove (KarstPictureRow *self)
{
  set_picture (self, _ ("Remove Picture"), NULL);
}

static void
karst_picture_row_class_init (KarstPictureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("picture-row"));
  gtk_widget_class_bind_template_child (widget_class, KarstPictureRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
karst_picture_row_init (KarstPictureRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_name_controls (self);
}

GtkWidget *
karst_picture_row_new (KarstEditor *editor, KarstScreenKind kind)
{
  KarstPictureRow *self =
      g_object_new (KARST_TYPE_PICTURE_ROW, "title", karst_screen_title (kind), NULL);

  self->editor = editor;
  self->kind = kind;
  karst_follow (editor, "changed", follow_project, self);
  follow_project (self);
  return GTK_WIDGET (self);
}
