/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/project-form.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "formats/spectrum/cassette.h"

struct _KarstProjectForm
{
  AdwWindow parent_instance;
  KarstEditor *editor;
  bool updating;

  GtkEditable *game_title, *author;
  AdwActionRow *engine, *base;
  GtkWidget *choose_screen, *remove_screen, *choose_base, *use_built_in;
};

G_DEFINE_FINAL_TYPE (KarstProjectForm, karst_project_form, ADW_TYPE_WINDOW)

static KarstProject *
begin (KarstProjectForm *self, const char *label)
{
  return karst_document_begin (karst_editor_get_document (self->editor), label);
}

static void
update (KarstProjectForm *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  const bool is_foreign = karst_project_is_foreign (project);
  g_autoptr (GError) error = NULL;
  const KarstTarget *target =
      karst_engine_get_target (karst_editor_get_engine (self->editor), &error);
  const KarstProfile *profile = target != NULL ? karst_target_get_profile (target) : NULL;

  self->updating = true;
  karst_editable_update (self->game_title, project->title);
  karst_editable_update (self->author, project->author);
  self->updating = false;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->engine),
                                 profile != NULL ? _ (profile->name) : project->target.profile);
  adw_action_row_set_subtitle (self->engine, profile != NULL ? profile->notice : error->message);
  adw_action_row_set_subtitle (self->base, project->target.base);
  gtk_widget_set_visible (self->remove_screen, project->loading_screen != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->base), is_foreign);
  gtk_widget_set_visible (self->use_built_in, is_foreign);
}

static void
on_text_changed (KarstProjectForm *self, GtkEditable *entry)
{
  if (self->updating)
    return;

  KarstProject *project = karst_document_begin_joined (karst_editor_get_document (self->editor),
                                                       _ ("Change Details"), entry);

  *(entry == self->author ? &project->author : &project->title) =
      g_intern_string (gtk_editable_get_text (entry));
  karst_editor_commit (self->editor);
}

static void
on_screen_chosen (gpointer form, const char *path)
{
  KarstProjectForm *self = form;
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstImport) import =
      karst_import_new (karst_editor_get_project (self->editor), path,
                        &(KarstImportOptions){ .part = KARST_PART_SCREEN }, &error);

  if (import == NULL)
    {
      karst_show_error (self, _ ("Could Not Open"), error);
      return;
    }
  karst_project_assign (begin (self, _ ("Change Details")), import->project);
  karst_editor_commit (self->editor);
}

static void
on_choose_screen (KarstProjectForm *self)
{
  const KarstFileRequest request = { KARST_CHOOSE_OPEN,
                                     _ ("Loading Screen"),
                                     NULL,
                                     NULL,
                                     _ ("Spectrum screen"),
                                     (const char *const[]){ "scr", NULL } };

  karst_choose_file (self, &request, on_screen_chosen);
}

static void
on_remove_screen (KarstProjectForm *self)
{
  KarstProject *project = begin (self, _ ("Change Details"));

  project->loading_screen = NULL;
  karst_editor_commit (self->editor);
}

static void
on_base_chosen (gpointer form, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!karst_cassette_set_base (begin (form, _ ("Change Engine")), path, &error))
    karst_show_error (form, _ ("Could Not Open"), error);
  karst_editor_commit (KARST_PROJECT_FORM (form)->editor);
}

static void
on_choose_base (KarstProjectForm *self)
{
  const KarstFileRequest request = { KARST_CHOOSE_OPEN,         _ ("Base Image"),    NULL, NULL,
                                     _ ("Tapes and Snapshots"), karst_image_suffixes };

  karst_choose_file (self, &request, on_base_chosen);
}

static void
on_use_built_in (KarstProjectForm *self)
{
  begin (self, _ ("Change Engine"))->target =
      (KarstTargetChoice){ g_intern_static_string (""), g_intern_static_string (""),
                           g_intern_static_string ("") };
  karst_editor_commit (self->editor);
}

static void
karst_project_form_class_init (KarstProjectFormClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("project-form"));
  karst_bind_children (klass, KarstProjectForm, game_title, author, engine, base, choose_screen,
                       remove_screen, choose_base, use_built_in);
}

static void
karst_project_form_init (KarstProjectForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_follow (self->game_title, "changed", on_text_changed, self);
  karst_follow (self->author, "changed", on_text_changed, self);
  karst_follow (self->choose_screen, "clicked", on_choose_screen, self);
  karst_follow (self->remove_screen, "clicked", on_remove_screen, self);
  karst_follow (self->choose_base, "clicked", on_choose_base, self);
  karst_follow (self->use_built_in, "clicked", on_use_built_in, self);
}

void
karst_project_form_show (GtkWindow *parent, KarstEditor *editor)
{
  KarstProjectForm *self = g_object_new (KARST_TYPE_PROJECT_FORM, NULL);

  self->editor = editor;
  karst_follow (editor, "changed", update, self);
  update (self);
  karst_present_form (self, parent);
}
