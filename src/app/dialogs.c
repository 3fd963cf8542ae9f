/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/dialogs.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "base/error.h"
#include "base/text.h"

static GtkWindow *
window_of (gpointer owner)
{
  return GTK_WINDOW (gtk_widget_get_root (owner));
}

static gboolean
is_present (gpointer owner)
{
  return gtk_widget_get_realized (owner);
}

typedef struct
{
  GtkWidget *owner;
  gpointer object;
  KarstFileChosen chosen;
} Choice;

/* Takes @choice and @file, which is NULL after a cancel. */
static void
finish_choice (Choice *choice, GFile *file)
{
  if (file != NULL && is_present (choice->owner))
    {
      g_autoptr (GError) error = NULL;

      if (g_file_peek_path (file) != NULL)
        choice->chosen (choice->object, g_file_peek_path (file));
      else
        {
          g_set_error (&error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                       _ ("Choose a file on this computer, or in a mounted folder."));
          karst_show_error (choice->owner, _ ("Could Not Reach the File"), error);
        }
    }
  g_clear_object (&file);
  g_object_unref (choice->owner);
  g_free (choice);
}

static GListStore *
make_filters (const KarstFileRequest *request)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  if (request->kind != NULL)
    {
      g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
      g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

      gtk_file_filter_set_name (wanted, request->kind);
      for (const char *const *suffix = request->suffixes; *suffix != NULL; suffix++)
        gtk_file_filter_add_suffix (wanted, *suffix);
      gtk_file_filter_set_name (all, _ ("All Files"));
      gtk_file_filter_add_pattern (all, "*");
      g_list_store_append (filters, wanted);
      g_list_store_append (filters, all);
    }
  return filters;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_open_chosen (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  finish_choice (choice, gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_save_chosen (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  finish_choice (choice, gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_folder_chosen (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  finish_choice (choice,
                 gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_chooser (const KarstFileRequest *request, GListModel *filters, GFile *folder, Choice *choice)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  GtkWindow *parent = window_of (choice->owner);

  gtk_file_dialog_set_title (dialog, request->title);
  gtk_file_dialog_set_filters (dialog, request->kind != NULL ? filters : NULL);
  gtk_file_dialog_set_initial_folder (dialog, folder);
  gtk_file_dialog_set_initial_name (dialog, request->name);
  if (request->mode == KARST_CHOOSE_OPEN)
    gtk_file_dialog_open (dialog, parent, NULL, on_open_chosen, choice);
  else if (request->mode == KARST_CHOOSE_SAVE)
    gtk_file_dialog_save (dialog, parent, NULL, on_save_chosen, choice);
  else
    gtk_file_dialog_select_folder (dialog, parent, NULL, on_folder_chosen, choice);
}

#else

static void
on_chooser_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  g_object_unref (chooser);
  finish_choice (choice, file);
}

static GtkFileChooserAction
get_action (KarstChooseMode mode)
{
  switch (mode)
    {
    case KARST_CHOOSE_OPEN:
      return GTK_FILE_CHOOSER_ACTION_OPEN;
    case KARST_CHOOSE_SAVE:
      return GTK_FILE_CHOOSER_ACTION_SAVE;
    case KARST_CHOOSE_FOLDER:
      return GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
    }
  g_assert_not_reached ();
}

static void
show_chooser (const KarstFileRequest *request, GListModel *filters, GFile *folder, Choice *choice)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      request->title, window_of (choice->owner), get_action (request->mode), NULL, NULL));

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
karst_choose_file (gpointer owner, const KarstFileRequest *request, KarstFileChosen chosen)
{
  karst_choose_file_for (owner, owner, request, chosen);
}

void
karst_choose_file_for (gpointer object, GtkWidget *parent, const KarstFileRequest *request,
                       KarstFileChosen chosen)
{
  g_autoptr (GListStore) filters = make_filters (request);
  /* A sandbox's folders are the portal's, and a new file made in one would be lost to the user. */
  g_autoptr (GFile) folder = request->folder != NULL && !karst_is_sandboxed ()
                                 ? g_file_new_for_path (request->folder)
                                 : NULL;
  const Choice choice = { g_object_ref (parent), object, chosen };

  show_chooser (request, G_LIST_MODEL (filters), folder, g_memdup2 (&choice, sizeof choice));
}

#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT(method)                    adw_alert_dialog_##method
#define alert_new(parent, heading, body) ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body))
#define present(dialog, parent)          adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (parent))
#define detach(dialog)
#define show_about adw_show_about_dialog
#else
typedef AdwMessageDialog Alert;
#define ALERT(method) adw_message_dialog_##method
#define alert_new(parent, heading, body)                                                           \
  ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body))
#define present(dialog, parent) gtk_window_present (GTK_WINDOW (dialog))
#define detach(dialog)          gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL)
#define show_about              adw_show_about_window
#endif

/* On an alert: what its answers are given. */
#define OBJECT "karst-object"

static void
on_alert_response (Alert *alert, const char *response, gpointer owner)
{
  const KarstAnswer *answer = g_object_get_data (G_OBJECT (alert), response);

  /* The answer may close the parent, which the dialog would then still point to. */
  detach (alert);
  if (answer->chosen != NULL && is_present (owner))
    answer->chosen (g_object_get_data (G_OBJECT (alert), OBJECT));
}

void
karst_ask (gpointer owner, const char *heading, const char *body, const KarstAnswer *answers)
{
  karst_ask_for (owner, owner, heading, body, answers);
}

void
karst_ask_for (gpointer object, GtkWidget *parent, const char *heading, const char *body,
               const KarstAnswer *answers)
{
  Alert *alert = alert_new (window_of (parent), heading, body);

  g_object_set_data (G_OBJECT (alert), OBJECT, object);
  for (int i = 0; answers[i].label != NULL; i++)
    {
      g_autofree char *id = g_strdup_printf ("answer-%d", i);

      ALERT (add_response) (alert, id, answers[i].label);
      ALERT (set_response_appearance) (alert, id, answers[i].appearance);
      if (i == 0)
        ALERT (set_close_response) (alert, id);
      if (i == 0 || answers[i].appearance == ADW_RESPONSE_SUGGESTED)
        ALERT (set_default_response) (alert, id);
      g_object_set_data_full (G_OBJECT (alert), id, g_memdup2 (&answers[i], sizeof *answers),
                              g_free);
    }
  g_signal_connect_object (alert, "response", G_CALLBACK (on_alert_response), parent, 0);
  present (alert, window_of (parent));
}

void
karst_show_error (gpointer owner, const char *heading, const GError *error)
{
  g_autofree char *body = karst_text_capitalise (error->message);

  if (is_present (owner))
    karst_ask (owner, heading, body, (const KarstAnswer[]){ { .label = _ ("_Close") }, {} });
}

void
karst_show_about (GtkWindow *parent)
{
  show_about ((gpointer) parent, "application-name", _ ("Karst"), "application-icon", KARST_APP_ID,
              "version", KARST_VERSION, "license-type", GTK_LICENSE_GPL_2_0, "comments",
              _ ("Design, play and export cave scrollers for the ZX Spectrum."),
              /* Translators: put your name here. */
              "translator-credits", _ ("translator-credits"), NULL);
}

gboolean
karst_is_sandboxed (void)
{
  return g_getenv ("FLATPAK_ID") != NULL;
}

void
karst_present_form (gpointer form, GtkWindow *parent)
{
  gpointer keys = karst_add_controller (form, gtk_shortcut_controller_new ());

  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                              gtk_named_action_new ("window.close")));
  karst_name_controls (form);
  gtk_window_set_transient_for (form, parent);
  gtk_window_set_destroy_with_parent (form, TRUE);
  gtk_window_present (form);
}
