/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/forms/manual.h"
#include "app/forms/preferences.h"
#include "app/icons.h"
#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/widgets.h"
#include "app/window/opening.h"
#include "app/window/recovery.h"
#include "app/window/start-window.h"
#include "base/malloc-tuning.h"
#include "formats/project/example.h"
#include "ui/ui-resources.h"

struct _KarstApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (KarstApplication, karst_application, ADW_TYPE_APPLICATION)

/* The latest one, or else a new start window. */
static GtkWindow *
get_window (gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  if (window == NULL)
    gtk_window_present (window = karst_start_window_new (self));
  return window;
}

static void
on_opened (GObject *self, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  KarstWindow *window = karst_opening_open_finish (GTK_APPLICATION (self), result, &error);

  karst_recovery_offer (window != NULL ? GTK_WINDOW (window) : get_window (self));
  if (window == NULL)
    karst_show_error (get_window (self), _ ("Could Not Open"), error);
}

static void
open_or_complain (gpointer unused, const char *path)
{
  karst_opening_open_async (GTK_APPLICATION (g_application_get_default ()), path, on_opened, NULL);
}

static void
show_new (KarstProject *project)
{
  karst_opening_show (GTK_APPLICATION (g_application_get_default ()), project);
  karst_project_free (project);
}

static void
start_with_art (gpointer unused)
{
  show_new (karst_starter_new ());
}

static void
start_blank (gpointer unused)
{
  show_new (karst_blank_new ());
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("_Blank"), start_blank, ADW_RESPONSE_DEFAULT },
    { _ ("With _Art"), start_with_art, ADW_RESPONSE_SUGGESTED },
    {},
  };

  karst_ask (get_window (self), _ ("New Project"),
             _ ("Start with ready-made tiles, terrains and decor, or with only the few tiles "
                "and sprites that are needed to play."),
             answers);
}

static void
on_example (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const bool is_first = gtk_application_get_windows (self) == NULL;
  g_autoptr (KarstProject) project = karst_example_new ();
  KarstWindow *window = karst_opening_show (self, project);

  if (is_first)
    karst_recovery_offer (GTK_WINDOW (window));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const KarstFileRequest request = {
    .mode = KARST_CHOOSE_OPEN,
    .title = _ ("Open Project"),
    .kind = _ ("Karst Projects"),
    .suffixes = (const char *const[]){ "karst", NULL },
  };

  karst_choose_file (get_window (self), &request, open_or_complain);
}

static void
on_open_path (GSimpleAction *action, GVariant *path, gpointer self)
{
  open_or_complain (NULL, g_variant_get_string (path, NULL));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_preferences_show (get_window (self));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_shortcuts_show (get_window (self));
}

static void
on_manual (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_manual_show ();
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_show_about (get_window (self));
}

/* Each window asks about its own unsaved work. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (const GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

static void
karst_application_activate (GApplication *application)
{
  GtkWindow *window = get_window (application);

  gtk_window_present (window);
  karst_recovery_offer (window);
}

static void
karst_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_parse_name (files[i]);

      open_or_complain (NULL,
                        g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : name);
    }
}

static int
karst_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("karst " KARST_VERSION "\n");
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_contains (options, "example")
      && g_application_register (application, NULL, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "example", NULL);
  return -1;
}

static void
apply_style (KarstApplication *self)
{
  g_autofree char *style = g_settings_get_string (self->settings, "style");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                      : g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                    : ADW_COLOR_SCHEME_DEFAULT);
}

static void
karst_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { .name = "new", on_new },
    { .name = "example", on_example },
    { .name = "open", on_open },
    { .name = "open-path", on_open_path, "s" },
    { .name = "preferences", on_preferences },
    { .name = "keys", on_shortcuts },
    { .name = "manual", on_manual },
    { .name = "about", on_about },
    { .name = "quit", on_quit },
  };
  KarstApplication *self = KARST_APPLICATION (application);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  G_APPLICATION_CLASS (karst_application_parent_class)->startup (application);
  gtk_css_provider_load_from_resource (style, KARST_RESOURCES "/ui/karst.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_window_set_default_icon_name (KARST_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  self->settings = g_settings_new (KARST_APP_ID);
  karst_follow (self->settings, "changed::style", apply_style, self);
  apply_style (self);
  karst_icons_prepare ();
}

static void
karst_application_finalize (GObject *object)
{
  g_clear_object (&KARST_APPLICATION (object)->settings);
  G_OBJECT_CLASS (karst_application_parent_class)->finalize (object);
}

static void
karst_application_class_init (KarstApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_application_finalize;
  application_class->startup = karst_application_startup;
  application_class->activate = karst_application_activate;
  application_class->open = karst_application_open;
  application_class->handle_local_options = karst_application_handle_local_options;
  karst_ui_register_resource ();
}

static void
karst_application_init (KarstApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_set_application_name (_ ("Karst"));
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_add_main_option (application, "example", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Open the example project"), NULL);
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

KarstApplication *
karst_application_new (void)
{
  karst_malloc_tune ();
  return g_object_new (KARST_TYPE_APPLICATION, "application-id", KARST_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
