/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/sound/tune-editor.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/dialogs.h"
#include "app/job.h"
#include "app/resources.h"
#include "app/sound/notes-view.h"
#include "app/sound/tune-caption.h"
#include "app/widgets.h"
#include "base/file.h"
#include "base/text.h"
#include "formats/import.h"
#include "model/tunes.h"
#include "music/packed-tune.h"

struct _KarstTuneEditor
{
  GtkBox parent_instance;

  KarstEditor *editor;
  KarstJukebox *jukebox;
  int index; /* of the chosen tune, or KARST_NO_TUNE if there is none */

  GtkStack *stack;
  GtkListBox *list;
  GtkEditable *name;
  GtkButton *play;
  GtkWidget *file_row;
  KarstNotesView *notes;
};

G_DEFINE_FINAL_TYPE (KarstTuneEditor, karst_tune_editor, GTK_TYPE_BOX)

/* Something to hear at once, and to learn the notation from. */
static const char first_notes[] = "T125 I2 3 c e g C 5 b g 7 C,\nI1 O3 c g )";

static const KarstProject *
get_project (KarstTuneEditor *self)
{
  return karst_editor_get_project (self->editor);
}

static const KarstTune *
get_tune (KarstTuneEditor *self)
{
  return &get_project (self)->tunes[self->index];
}

/* A run of typing in one place is one undo step. */
static KarstProject *
begin_typing (KarstTuneEditor *self, const char *label)
{
  return karst_document_begin_joined (karst_editor_get_document (self->editor), label,
                                      get_tune (self));
}

static void
toast_error (KarstTuneEditor *self, const GError *error)
{
  g_autofree char *message = karst_text_capitalise (error->message);

  karst_editor_toast (self->editor, "%s", message);
}

static bool
is_playing (KarstTuneEditor *self)
{
  return karst_jukebox_get_audition (self->jukebox, self) != NULL;
}

static void
stop (KarstTuneEditor *self)
{
  if (is_playing (self))
    karst_jukebox_stop (self->jukebox);
}

static void
play (KarstTuneEditor *self)
{
  g_autoptr (GError) error = NULL;
  KarstAudition *audition =
      karst_audition_new_tune (get_tune (self), karst_jukebox_get_model (self->jukebox), &error);

  if (audition != NULL)
    karst_jukebox_play (self->jukebox, audition, self);
  else
    toast_error (self, error);
}

static void
on_playing_changed (KarstTuneEditor *self)
{
  const char *title = is_playing (self) ? _ ("Stop Tune") : _ ("Play Tune");

  gtk_button_set_icon_name (self->play, is_playing (self) ? "media-playback-stop-symbolic"
                                                          : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), title);
  karst_set_name (self->play, title);
}

static void
on_machine_changed (KarstTuneEditor *self)
{
  if (!is_playing (self))
    return;
  stop (self);
  play (self);
}

static void
update_list (KarstTuneEditor *self)
{
  const KarstProject *project = get_project (self);

  for (GtkListBoxRow *row;
       (row = gtk_list_box_get_row_at_index (self->list, project->n_tunes)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int i = 0; i < project->n_tunes; i++)
    {
      g_autofree char *caption = karst_tune_caption (project, i);

      if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
        gtk_list_box_append (self->list,
                             g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL));
      g_object_set (gtk_list_box_get_row_at_index (self->list, i), "title", project->tunes[i].name,
                    "subtitle", caption, NULL);
    }
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, self->index));
}

static void
update_tune (KarstTuneEditor *self)
{
  const KarstTune *tune = get_tune (self);
  g_autoptr (KarstPackedTune) packed = karst_tune_pack (tune);

  karst_editable_update (self->name, tune->name);
  gtk_widget_set_visible (self->file_row, tune->file != NULL);
  karst_notes_view_show (self->notes, karst_tune_get_notes (tune), packed->error);
}

static void
update (KarstTuneEditor *self)
{
  const int n_tunes = get_project (self)->n_tunes;

  self->index = MIN (MAX (self->index, 0), n_tunes - 1);
  update_list (self);
  gtk_stack_set_visible_child_name (self->stack, n_tunes > 0 ? "tunes" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tune.remove", n_tunes > 0);
  if (n_tunes > 0)
    update_tune (self);
  else
    stop (self);
}

static void
choose (KarstTuneEditor *self, int index)
{
  stop (self);
  self->index = index;
  update (self);
}

static void
on_row_selected (KarstTuneEditor *self, GtkListBoxRow *row)
{
  if (row != NULL && gtk_list_box_row_get_index (row) != self->index)
    choose (self, gtk_list_box_row_get_index (row));
}

/* A name that will not do is marked, and the tune keeps the last that did. */
static void
on_name_typed (KarstTuneEditor *self)
{
  const char *name = gtk_editable_get_text (self->name);
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (name, get_tune (self)->name))
    {
      karst_project_rename_tune (begin_typing (self, _ ("Rename Tune")), self->index, name, &error);
      karst_editor_commit (self->editor);
    }

  g_autofree char *reason = error != NULL ? karst_text_capitalise (error->message) : NULL;

  karst_set_css_class (self->name, "error", error != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), reason);
}

static void
on_notes_typed (KarstTuneEditor *self)
{
  g_autofree char *notes = karst_notes_view_get_text (self->notes);
  g_autoptr (GError) error = NULL;

  karst_project_set_tune_notes (begin_typing (self, _ ("Type Notes")), self->index, notes, &error);
  karst_editor_commit (self->editor);
  if (error == NULL)
    return;
  toast_error (self, error);
  update_tune (self);
}

static void
add_tune (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KarstTuneEditor *self = KARST_TUNE_EDITOR (widget);
  KarstProject *project = karst_editor_begin_project (self->editor, _ ("Add Tune"));
  const int index = project->n_tunes;
  g_autofree char *name = karst_project_unused_tune_name (project);
  g_autoptr (GError) error = NULL;

  if (karst_project_add_tune (project, name, &error))
    karst_project_set_tune_notes (project, index, first_notes, NULL);
  karst_editor_commit (self->editor);
  if (error != NULL)
    {
      toast_error (self, error);
      return;
    }
  choose (self, index);
  gtk_widget_grab_focus (GTK_WIDGET (self->notes));
}

static void
remove_tune (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KarstTuneEditor *self = KARST_TUNE_EDITOR (widget);

  stop (self);
  karst_project_remove_tune (karst_editor_begin_project (self->editor, _ ("Remove Tune")),
                             self->index);
  karst_editor_commit (self->editor);
}

static void
remove_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KarstTuneEditor *self = KARST_TUNE_EDITOR (widget);

  stop (self);
  karst_project_set_tune_file (karst_editor_begin_project (self->editor, _ ("Remove Tune’s File")),
                               self->index, NULL, 0, NULL);
  karst_editor_commit (self->editor);
}

static int
find_changed_tune (const KarstProject *before, const KarstProject *after, int otherwise)
{
  for (int i = 0; i < after->n_tunes; i++)
    if (memcmp (&before->tunes[i], &after->tunes[i], sizeof (KarstTune)) != 0)
      return i;
  return otherwise;
}

static void
on_file_read (GObject *tune_editor, GAsyncResult *result, gpointer unused)
{
  KarstTuneEditor *self = KARST_TUNE_EDITOR (tune_editor);
  const char *path = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_task_propagate_pointer (G_TASK (result), &error);
  const KarstImportOptions options = { .part = KARST_PART_TUNE, .path = path };

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  g_autoptr (KarstImport) import =
      contents != NULL
          ? karst_import_new_from_bytes (get_project (self), contents, &options, &error)
          : NULL;

  if (import == NULL)
    {
      if (contents != NULL)
        karst_file_prefix_error (&error, path);
      karst_show_error (self, _ ("Could Not Import"), error);
      return;
    }

  const int index = find_changed_tune (get_project (self), import->project, self->index);

  karst_project_assign (karst_editor_begin_project (self->editor, _ ("Import Tune")),
                        import->project);
  karst_editor_commit (self->editor);
  choose (self, index);
  for (guint i = 0; i < import->notes->len; i++)
    karst_editor_toast (self->editor, "%s", (const char *) import->notes->pdata[i]);
}

static void
on_file_chosen (gpointer self, const char *path)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_file_read, NULL);

  karst_job_read (task, path);
}

static void
import_tune (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const KarstFileRequest request = {
    .mode = KARST_CHOOSE_OPEN,
    .title = _ ("Import Tune"),
    .kind = _ ("Tunes"),
    .suffixes = (const char *const[]){ "pt3", "psg", "play", NULL },
  };

  karst_choose_file (widget, &request, on_file_chosen);
}

static void
toggle_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KarstTuneEditor *self = KARST_TUNE_EDITOR (widget);

  if (is_playing (self))
    stop (self);
  else if (self->index != KARST_NO_TUNE)
    play (self);
}

static void
on_changed (KarstTuneEditor *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

void
karst_tune_editor_follow (KarstTuneEditor *self, KarstEditor *editor, KarstJukebox *jukebox)
{
  self->editor = editor;
  self->jukebox = jukebox;
  karst_follow (editor, "changed", on_changed, self);
  karst_follow (self, "map", update, self);
  karst_follow (jukebox, "notify::playing", on_playing_changed, self);
  karst_follow (jukebox, "notify::on-beeper", on_machine_changed, self);
  on_playing_changed (self);
  update (self);
}

static void
karst_tune_editor_class_init (KarstTuneEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KARST_TYPE_NOTES_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("tune-editor"));
  gtk_widget_class_bind_template_child (widget_class, KarstTuneEditor, stack);
  gtk_widget_class_bind_template_child (widget_class, KarstTuneEditor, list);
  gtk_widget_class_bind_template_child (widget_class, KarstTuneEditor, name);
  gtk_widget_class_bind_template_child (widget_class, KarstTuneEditor, play);
  gtk_widget_class_bind_template_child (widget_class, KarstTuneEditor, file_row);
  gtk_widget_class_bind_template_child (widget_class, KarstTuneEditor, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_name_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_typed);

  gtk_widget_class_install_action (widget_class, "tune.add", NULL, add_tune);
  gtk_widget_class_install_action (widget_class, "tune.import", NULL, import_tune);
  gtk_widget_class_install_action (widget_class, "tune.remove", NULL, remove_tune);
  gtk_widget_class_install_action (widget_class, "tune.remove-file", NULL, remove_file);
  gtk_widget_class_install_action (widget_class, "tune.play", NULL, toggle_playing);
}

static void
karst_tune_editor_init (KarstTuneEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_name_controls (self);
  karst_leave_undo_to_window (gtk_editable_get_delegate (self->name));
}
