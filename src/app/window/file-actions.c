/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/file-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/forms/export-form.h"
#include "app/forms/import-form.h"
#include "app/widgets.h"

struct _KarstFileActions
{
  GObject parent_instance;
  GtkWidget *window;
  KarstStore *store;
  KarstChecker *checker;
  KarstExporter *exporter;
  bool closes_after_save;
};

G_DEFINE_FINAL_TYPE (KarstFileActions, karst_file_actions, G_TYPE_OBJECT)

static const char *const project_suffixes[] = { "karst", NULL };

/* While the store works, its callback's data keeps the window alive, and with it this object. */
static gpointer
hold (KarstFileActions *self)
{
  g_object_ref (self->window);
  return self;
}

static void
release (KarstFileActions *self)
{
  g_object_unref (self->window);
}

static bool
is_open (const KarstFileActions *self)
{
  return gtk_widget_get_realized (self->window);
}

static void ask_to_overwrite (KarstFileActions *self);

static void
on_saved (GObject *store, GAsyncResult *result, gpointer data)
{
  KarstFileActions *self = data;
  g_autoptr (GError) error = NULL;

  if (karst_store_finish (KARST_STORE (store), result, &error))
    {
      if (self->closes_after_save)
        karst_file_actions_close (self);
    }
  else if (is_open (self) && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_to_overwrite (self);
  else
    karst_show_error (self->window, _ ("Could Not Save"), error);
  release (self);
}

static void
save_to (KarstFileActions *self, const char *path)
{
  karst_store_save_async (self->store, path, on_saved, hold (self));
}

/* The chooser has asked about the name as it was typed, so only a free name gets the extension. */
static void
save_to_chosen (gpointer self, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *extended = g_strconcat (path, ".karst", NULL);
  const bool is_extended = strchr (name, '.') == NULL && !karst_is_sandboxed ()
                           && !g_file_test (extended, G_FILE_TEST_EXISTS);

  save_to (self, is_extended ? extended : path);
}

static void
save_as (gpointer data)
{
  KarstFileActions *self = data;
  const char *path = karst_store_get_path (self->store);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  g_autofree char *stem = karst_store_get_name (self->store);
  g_autofree char *name = g_strconcat (stem, ".karst", NULL);
  const KarstFileRequest request = {
    .mode = KARST_CHOOSE_SAVE,
    .title = _ ("Save Project"),
    .folder = folder,
    .name = name,
    .kind = _ ("Karst Projects"),
    .suffixes = project_suffixes,
  };

  karst_choose_file_for (self, self->window, &request, save_to_chosen);
}

static void
overwrite (gpointer self)
{
  save_to (self, karst_store_get_path (KARST_FILE_ACTIONS (self)->store));
}

static void
ask_to_overwrite (KarstFileActions *self)
{
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("_Overwrite"), overwrite, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("Save _As…"), save_as, ADW_RESPONSE_SUGGESTED },
    {},
  };

  karst_ask_for (
      self, self->window, _ ("Overwrite Other Changes?"),
      _ ("The file has changed on disk since it was opened. Saving over it loses those changes."),
      answers);
}

static void
save (KarstFileActions *self)
{
  if (karst_store_get_path (self->store) != NULL)
    save_to (self, NULL);
  else
    save_as (self);
}

static void
save_and_close (gpointer self)
{
  KARST_FILE_ACTIONS (self)->closes_after_save = true;
  save (self);
}

static void
discard_and_close (gpointer data)
{
  const KarstFileActions *self = data;

  karst_store_discard_draft (self->store);
  gtk_window_destroy (GTK_WINDOW (self->window));
}

static void
ask_to_save (KarstFileActions *self)
{
  g_autofree char *name = karst_store_get_name (self->store);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("_Discard"), discard_and_close, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("_Save"), save_and_close, ADW_RESPONSE_SUGGESTED },
    {},
  };

  karst_ask_for (self, self->window, _ ("Save Changes?"), body, answers);
}

static void
on_ready_to_close (GObject *store, GAsyncResult *result, gpointer data)
{
  KarstFileActions *self = data;
  KarstDocument *document = karst_editor_get_document (karst_store_get_editor (self->store));

  if (is_open (self) && karst_document_is_modified (document))
    ask_to_save (self);
  else if (is_open (self))
    gtk_window_destroy (GTK_WINDOW (self->window));
  release (self);
}

void
karst_file_actions_close (KarstFileActions *self)
{
  karst_store_look_async (self->store, on_ready_to_close, hold (self));
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KARST_FILE_ACTIONS (self)->closes_after_save = false;
  save (self);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KARST_FILE_ACTIONS (self)->closes_after_save = false;
  save_as (self);
}

static void
on_reloaded (GObject *store, GAsyncResult *result, gpointer data)
{
  KarstFileActions *self = data;
  g_autoptr (GError) error = NULL;

  if (!karst_store_finish (KARST_STORE (store), result, &error))
    karst_show_error (self->window, _ ("Could Not Open"), error);
  release (self);
}

static void
on_reload (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstFileActions *self = data;

  if (karst_store_get_path (self->store) != NULL)
    karst_store_reload_async (self->store, on_reloaded, hold (self));
}

static void
import_file (gpointer data, const char *path)
{
  const KarstFileActions *self = data;

  karst_import_form_show (GTK_WINDOW (self->window), karst_store_get_editor (self->store), path);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const KarstFileRequest request = { .mode = KARST_CHOOSE_OPEN, .title = _ ("Import From") };

  karst_choose_file_for (self, KARST_FILE_ACTIONS (self)->window, &request, import_file);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const KarstFileActions *self = data;

  karst_export_form_show (GTK_WINDOW (self->window), self->exporter, self->checker);
}

static void
on_export_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const KarstFileActions *self = data;

  if (!karst_exporter_repeat (self->exporter, self->window))
    karst_export_form_show (GTK_WINDOW (self->window), self->exporter, self->checker);
}

/* A project opens in its own window, and anything else is imported. */
static gboolean
on_drop (KarstFileActions *self, const GValue *value)
{
  GFile *file = g_value_get_object (value);
  const char *path = g_file_peek_path (file);
  g_autofree char *name = path != NULL ? g_ascii_strdown (path, -1) : NULL;

  if (name != NULL && g_str_has_suffix (name, ".karst"))
    g_application_open (g_application_get_default (), &file, 1, "");
  else if (name != NULL)
    import_file (self, path);
  return name != NULL;
}

static void
karst_file_actions_finalize (GObject *object)
{
  g_object_unref (KARST_FILE_ACTIONS (object)->exporter);
  G_OBJECT_CLASS (karst_file_actions_parent_class)->finalize (object);
}

static void
karst_file_actions_class_init (KarstFileActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_file_actions_finalize;
}

static void
karst_file_actions_init (KarstFileActions *self)
{
}

KarstFileActions *
karst_file_actions_new (const KarstParts *parts)
{
  static const GActionEntry entries[] = {
    { .name = "save", on_save },     { .name = "save-as", on_save_as },
    { .name = "reload", on_reload }, { .name = "import", on_import },
    { .name = "export", on_export }, { .name = "export-again", on_export_again },
  };
  KarstFileActions *self = g_object_new (KARST_TYPE_FILE_ACTIONS, NULL);
  gpointer drop =
      karst_add_controller (parts->window, gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY));

  self->window = parts->window;
  self->store = parts->store;
  self->checker = parts->checker;
  self->exporter = karst_exporter_new (parts->store);
  karst_add_actions (parts->window, "file", entries, G_N_ELEMENTS (entries), self);
  karst_follow (drop, "drop", on_drop, self);
  return self;
}
