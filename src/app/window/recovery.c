/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/recovery.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "formats/project/draft.h"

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

/* The draft comes as an edit of its project, so Undo shows what the file has. It never comes
 * on top of other unsaved work. */
static void
recover (gpointer window)
{
  KarstApplication *application = KARST_APPLICATION (g_application_get_default ());
  g_autoptr (GPtrArray) drafts = g_object_steal_data (window, DRAFTS);
  KarstDraft *draft = drafts->pdata[0];
  const char *path = karst_draft_get_project_path (draft);
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstProject) project = karst_draft_load (draft, &error);

  if (project == NULL)
    {
      karst_show_error (window, _ ("Could Not Open"), error);
      return;
    }

  KarstWindow *home = path != NULL ? karst_application_open_path (application, path, NULL) : NULL;
  const bool has_file =
      home != NULL && !karst_store_has_unsaved_work (karst_window_get_store (home));

  if (!has_file)
    home = karst_application_show (application, project);

  KarstDocument *document = karst_editor_get_document (karst_window_get_editor (home));

  karst_project_assign (karst_document_begin (document, _ ("Recover")), project);
  karst_document_commit (document);
  if (!has_file)
    karst_document_mark_unsaved (document);
  karst_store_adopt_draft (karst_window_get_store (home), g_ptr_array_steal_index (drafts, 0));
  g_object_set_data_full (G_OBJECT (home), DRAFTS, g_steal_pointer (&drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  ask (home);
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
