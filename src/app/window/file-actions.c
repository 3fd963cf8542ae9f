/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/file-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/forms/brushes-form.h"
#include "app/forms/export-form.h"
#include "app/forms/import-form.h"
#include "app/forms/project-form.h"
#include "app/widgets.h"

/* Set on a window while a save is to be followed by its closing. */
#define CLOSING "karst-closing"

static KarstStore *
store_of (gpointer window)
{
  return karst_window_get_store (window);
}

static void
write_file (gpointer window, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!karst_store_save (store_of (window), path, &error))
    karst_show_error (window, _ ("Could Not Save"), error);
  else if (g_object_get_data (window, CLOSING) != NULL)
    gtk_window_destroy (window);
}

/* The chooser has asked about the name as it was typed, so only a free name gets the extension. */
static void
write_chosen (gpointer window, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *extended = g_strconcat (path, ".karst", NULL);

  write_file (window, strchr (name, '.') == NULL && !g_file_test (extended, G_FILE_TEST_EXISTS)
                              && !karst_is_sandboxed ()
                          ? extended
                          : path);
}

static void
save_as (gpointer window)
{
  const char *path = karst_store_get_path (store_of (window));
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  g_autofree char *stem = karst_store_get_name (store_of (window));
  g_autofree char *name = g_strconcat (stem, ".karst", NULL);
  const KarstFileRequest request = { KARST_CHOOSE_SAVE,
                                     _ ("Save Project"),
                                     folder,
                                     name,
                                     _ ("Karst Projects"),
                                     (const char *const[]){ "karst", NULL } };

  karst_choose_file (window, &request, write_chosen);
}

static void
overwrite (gpointer window)
{
  write_file (window, karst_store_get_path (store_of (window)));
}

static void
save (gpointer window)
{
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("_Overwrite"), overwrite, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("Save _As…"), save_as, ADW_RESPONSE_SUGGESTED },
    {},
  };

  if (karst_store_get_path (store_of (window)) == NULL)
    save_as (window);
  else if (karst_store_is_changed_on_disk (store_of (window)))
    karst_ask (
        window, _ ("Overwrite Other Changes?"),
        _ ("The file has changed on disk since it was opened. Saving over it loses those changes."),
        answers);
  else
    overwrite (window);
}

static void
save_and_close (gpointer window)
{
  g_object_set_data (window, CLOSING, window);
  save (window);
}

static void
discard_and_close (gpointer window)
{
  karst_store_discard_draft (store_of (window));
  gtk_window_destroy (window);
}

bool
karst_file_actions_may_close (KarstWindow *window)
{
  g_autofree char *name = karst_store_get_name (store_of (window));
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("_Discard"), discard_and_close, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("_Save"), save_and_close, ADW_RESPONSE_SUGGESTED },
    {},
  };

  if (!karst_store_has_unsaved_work (store_of (window)))
    return true;
  karst_player_set_running (karst_window_get_player (window), false);
  karst_ask (window, _ ("Save Changes?"), body, answers);
  return false;
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set_data (window, CLOSING, NULL);
  (g_str_equal (g_action_get_name (G_ACTION (action)), "save") ? save : save_as) (window);
}

static void
on_reload (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (karst_store_get_path (store_of (window)) != NULL
      && !karst_store_reload (store_of (window), &error))
    karst_show_error (window, _ ("Could Not Open"), error);
}

static void
import_file (gpointer window, const char *path)
{
  karst_import_form_show (window, karst_window_get_editor (window), path);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  karst_choose_file (window,
                     &(KarstFileRequest){ .mode = KARST_CHOOSE_OPEN, .title = _ ("Import From") },
                     import_file);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  karst_export_form_show (window, store_of (window));
}

static void
on_export_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  karst_export_form_repeat (window, store_of (window));
}

static void
on_details (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  karst_project_form_show (window, karst_window_get_editor (window));
}

static void
on_brushes (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  karst_brushes_form_show (window, karst_window_get_editor (window));
}

/* A project opens in its own window, and anything else is imported. */
static gboolean
on_drop (KarstWindow *window, const GValue *value)
{
  GFile *file = g_value_get_object (value);
  const char *path = g_file_peek_path (file);
  g_autofree char *name = path != NULL ? g_ascii_strdown (path, -1) : NULL;

  if (name != NULL && g_str_has_suffix (name, ".karst"))
    g_application_open (g_application_get_default (), &file, 1, "");
  else if (name != NULL)
    import_file (window, path);
  return name != NULL;
}

void
karst_file_actions_install (KarstWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "save", on_save },       { .name = "save-as", on_save },
    { .name = "reload", on_reload },   { .name = "import", on_import },
    { .name = "export", on_export },   { .name = "export-again", on_export_again },
    { .name = "details", on_details }, { .name = "brushes", on_brushes },
  };
  gpointer drop = karst_add_controller (window, gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY));

  karst_add_actions (window, "file", entries, G_N_ELEMENTS (entries), window);
  karst_follow (drop, "drop", on_drop, window);
}
