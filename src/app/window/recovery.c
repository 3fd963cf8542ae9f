/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/recovery.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/job.h"
#include "app/window/opening.h"

/* On the window that asks: the drafts still to be asked about. */
#define DRAFTS "karst-drafts"

static void ask (gpointer window);

static KarstDraft *
current_draft (gpointer window)
{
  return ((GPtrArray *) g_object_get_data (window, DRAFTS))->pdata[0];
}

static void
pass (gpointer window)
{
  g_ptr_array_remove_index (g_object_get_data (window, DRAFTS), 0);
  ask (window);
}

static void
discard (gpointer window)
{
  karst_draft_remove (current_draft (window));
  pass (window);
}

/* The drafts to be asked about, of which the first is being recovered, and its work once read. */
typedef struct
{
  GPtrArray *drafts;
  KarstProject *project;
} Recovery;

static void
free_recovery (Recovery *recovery)
{
  g_clear_pointer (&recovery->drafts, g_ptr_array_unref);
  g_clear_pointer (&recovery->project, karst_project_free);
  g_free (recovery);
}

static KarstDocument *
document_of (KarstWindow *window)
{
  return karst_editor_get_document (karst_window_get_editor (window));
}

/* The draft comes as an edit of its project, so Undo shows what the file has. It never comes on top
 * of other unsaved work. @home is the file's window, or NULL. */
static void
bring_back (Recovery *recovery, GtkApplication *application, KarstWindow *home)
{
  if (home != NULL && !karst_document_is_modified (document_of (home)))
    {
      karst_project_assign (karst_document_begin (document_of (home), _ ("Recover")),
                            recovery->project);
      karst_document_commit (document_of (home));
    }
  else
    {
      home = karst_opening_show (application, recovery->project);
      karst_document_mark_unsaved (document_of (home));
    }
  karst_store_adopt_draft (karst_window_get_store (home),
                           g_ptr_array_steal_index (recovery->drafts, 0));
  g_object_set_data_full (G_OBJECT (home), DRAFTS, g_steal_pointer (&recovery->drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  free_recovery (recovery);
  ask (home);
}

static void
on_file_opened (GObject *object, GAsyncResult *result, gpointer recovery)
{
  GtkApplication *application = GTK_APPLICATION (object);

  bring_back (recovery, application, karst_opening_open_finish (application, result, NULL));
}

static void
on_draft_read (GObject *window, GAsyncResult *result, gpointer data)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  Recovery *recovery = data;
  const char *path = karst_draft_get_project_path (recovery->drafts->pdata[0]);
  g_autoptr (GError) error = NULL;

  recovery->project = g_task_propagate_pointer (G_TASK (result), &error);
  if (recovery->project == NULL)
    {
      karst_show_error (window, _ ("Could Not Open"), error);
      free_recovery (recovery);
    }
  else if (path != NULL)
    karst_opening_open_async (application, path, on_file_opened, recovery);
  else
    bring_back (recovery, application, NULL);
}

static void
read_in_thread (GTask *task, gpointer window, gpointer draft, GCancellable *cancellable)
{
  GError *error = NULL;
  KarstProject *project = karst_draft_load (draft, &error);

  if (project != NULL)
    g_task_return_pointer (task, project, (GDestroyNotify) karst_project_free);
  else
    g_task_return_error (task, error);
}

static void
recover (gpointer window)
{
  Recovery *recovery = g_new0 (Recovery, 1);
  g_autoptr (GTask) task = g_task_new (window, NULL, on_draft_read, recovery);

  recovery->drafts = g_object_steal_data (window, DRAFTS);
  g_task_set_task_data (task, recovery->drafts->pdata[0], NULL);
  karst_job_run (task, read_in_thread);
}

static void
ask (gpointer window)
{
  if (((GPtrArray *) g_object_get_data (window, DRAFTS))->len == 0)
    return;

  const KarstDraft *draft = current_draft (window);
  const char *path = karst_draft_get_project_path (draft);
  g_autofree char *name =
      path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Untitled"));
  g_autoptr (GDateTime) time =
      g_date_time_new_from_unix_local (karst_draft_get_time (draft) / G_USEC_PER_SEC);
  g_autofree char *when = g_date_time_format (time, "%x %X");
  g_autofree char *body = g_strdup_printf (
      karst_draft_is_overtaken (draft) ? _ ("Karst stopped with unsaved changes to “%s” (%s). The "
                                            "file has other changes; Undo goes back to it.")
                                       : _ ("Karst stopped with unsaved changes to “%s” (%s)."),
      name, when);
  const KarstAnswer answers[] = {
    { _ ("_Later"), pass, ADW_RESPONSE_DEFAULT },
    { _ ("_Discard"), discard, ADW_RESPONSE_DESTRUCTIVE },
    { _ ("_Recover"), recover, ADW_RESPONSE_SUGGESTED },
    {},
  };

  karst_ask (window, _ ("Recover Unsaved Work?"), body, answers);
}

void
karst_recovery_offer (GtkWindow *window)
{
  const GPtrArray *asking = g_object_get_data (G_OBJECT (window), DRAFTS);

  if (asking != NULL && asking->len > 0)
    return;
  g_object_set_data_full (G_OBJECT (window), DRAFTS, karst_draft_claim_all (),
                          (GDestroyNotify) g_ptr_array_unref);
  ask (window);
}
