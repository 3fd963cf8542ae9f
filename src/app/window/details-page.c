/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/details-page.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/job.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "formats/spectrum/cassette.h"

struct _KarstDetailsPage
{
  AdwBin parent_instance;
  KarstEditor *editor;

  GtkEditable *game_title, *author;
  AdwActionRow *engine, *base;
};

G_DEFINE_FINAL_TYPE (KarstDetailsPage, karst_details_page, ADW_TYPE_BIN)

static void
update (KarstDetailsPage *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  g_autoptr (GError) error = NULL;
  const KarstTarget *target =
      karst_engine_get_target (karst_editor_get_engine (self->editor), &error);
  const KarstProfile *profile = target != NULL ? karst_target_get_profile (target) : NULL;

  karst_editable_update (self->game_title, project->title);
  karst_editable_update (self->author, project->author);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->engine),
                                 profile != NULL ? _ (profile->name) : project->target.profile);
  adw_action_row_set_subtitle (self->engine, profile != NULL ? profile->notice : error->message);
  adw_action_row_set_subtitle (self->base, project->target.base);
  gtk_widget_set_visible (GTK_WIDGET (self->base), karst_project_is_foreign (project));
}

static void
on_changed (KarstDetailsPage *self, guint changes)
{
  if (changes & KARST_CHANGED_DETAILS)
    update (self);
}

/* A run of typing in one entry is one undo step. */
static KarstProject *
begin_typing (KarstDetailsPage *self, const GtkEditable *entry)
{
  return karst_document_begin_joined (karst_editor_get_document (self->editor),
                                      _ ("Change Details"), entry);
}

static void
on_title_typed (KarstDetailsPage *self)
{
  const char *title = g_intern_string (gtk_editable_get_text (self->game_title));

  if (title == karst_editor_get_project (self->editor)->title)
    return;
  begin_typing (self, self->game_title)->title = title;
  karst_editor_commit (self->editor);
}

static void
on_author_typed (KarstDetailsPage *self)
{
  const char *author = g_intern_string (gtk_editable_get_text (self->author));

  if (author == karst_editor_get_project (self->editor)->author)
    return;
  begin_typing (self, self->author)->author = author;
  karst_editor_commit (self->editor);
}

static void
read_base (GTask *task, gpointer editor, gpointer data, GCancellable *cancellable)
{
  KarstTargetChoice *choice = data;
  GError *error = NULL;

  if (karst_cassette_set_base (choice, choice->base, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_base_read (GObject *source, GAsyncResult *result, gpointer data)
{
  KarstEditor *editor = KARST_EDITOR (source);
  const KarstTargetChoice *choice = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    karst_editor_fail (editor, _ ("Could Not Open"), error);
  else if (choice->profile == karst_editor_get_project (editor)->target.profile)
    {
      karst_editor_begin_project (editor, _ ("Change Engine"))->target = *choice;
      karst_editor_commit (editor);
    }
}

static void
on_base_chosen (gpointer page, const char *path)
{
  KarstEditor *editor = KARST_DETAILS_PAGE (page)->editor;
  g_autoptr (GTask) task = g_task_new (editor, NULL, on_base_read, NULL);
  KarstTargetChoice choice = karst_editor_get_project (editor)->target;

  choice.base = g_intern_string (path);
  g_task_set_task_data (task, g_memdup2 (&choice, sizeof choice), g_free);
  karst_job_run (task, read_base);
}

static void
on_choose_base (KarstDetailsPage *self)
{
  const KarstFileRequest request = {
    .mode = KARST_CHOOSE_OPEN,
    .title = _ ("Base Image"),
    .kind = _ ("Tapes and Snapshots"),
    .suffixes = karst_image_suffixes,
  };

  karst_choose_file (self, &request, on_base_chosen);
}

static void
on_use_built_in (KarstDetailsPage *self)
{
  const char *none = g_intern_static_string ("");

  karst_editor_begin_project (self->editor, _ ("Change Engine"))->target =
      (KarstTargetChoice){ none, none, none };
  karst_editor_commit (self->editor);
}

static gboolean
karst_details_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KARST_DETAILS_PAGE (widget)->game_title));
}

static void
karst_details_page_class_init (KarstDetailsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_details_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("details-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstDetailsPage, game_title);
  gtk_widget_class_bind_template_child (widget_class, KarstDetailsPage, author);
  gtk_widget_class_bind_template_child (widget_class, KarstDetailsPage, engine);
  gtk_widget_class_bind_template_child (widget_class, KarstDetailsPage, base);
  gtk_widget_class_bind_template_callback (widget_class, on_title_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_author_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_base);
  gtk_widget_class_bind_template_callback (widget_class, on_use_built_in);
}

static void
karst_details_page_init (KarstDetailsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_details_page_new (KarstEditor *editor)
{
  KarstDetailsPage *self = g_object_new (KARST_TYPE_DETAILS_PAGE, NULL);

  self->editor = editor;
  karst_follow (editor, "changed", on_changed, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", update, self);
  update (self);
  return GTK_WIDGET (self);
}
