/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "formats/example.h"
#include "formats/project-file.h"
#include "ui/ui-resources.h"

struct _KarstApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (KarstApplication, karst_application, ADW_TYPE_APPLICATION)

KarstWindow *
karst_application_show (KarstApplication *self, const KarstProject *project)
{
  g_autoptr (KarstDocument) document = karst_document_new (project);
  KarstWindow *window = karst_window_new (GTK_APPLICATION (self), document);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
karst_application_activate (GApplication *application)
{
  g_autoptr (KarstProject) project = karst_example_new ();

  karst_application_show (KARST_APPLICATION (application), project);
}

static void
karst_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstProject) project = karst_project_load (g_file_peek_path (files[0]), &error);

  if (project != NULL)
    karst_application_show (KARST_APPLICATION (application), project);
  else
    g_printerr ("%s\n", error->message);
}

static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (KARST_RESOURCES "/ui/css", 0, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (KARST_RESOURCES "/ui/css/", *name, NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
karst_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (karst_application_parent_class)->startup (application);
  load_style_sheets ();
  gtk_window_set_default_icon_name (KARST_APP_ID);
}

static void
karst_application_class_init (KarstApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = karst_application_startup;
  application_class->activate = karst_application_activate;
  application_class->open = karst_application_open;
  karst_ui_register_resource ();
}

static void
karst_application_init (KarstApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "example", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Open the example project"), NULL);
}

KarstApplication *
karst_application_new (void)
{
  return g_object_new (KARST_TYPE_APPLICATION, "application-id", KARST_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
