/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/example.h"

#include "formats/example-resources.h"
#include "formats/project/file.h"

KarstProject *
karst_example_new (void)
{
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (karst_example_get_resource (), "/karst/example.karst", 0, NULL);
  g_autoptr (GError) error = NULL;
  KarstProject *project = karst_project_parse (bytes, &error);

  g_assert_no_error (error);
  return project;
}

KarstProject *
karst_starter_new (void)
{
  g_autoptr (KarstProject) example = karst_example_new ();
  KarstProject *project = karst_project_new ();

  project->art = example->art;
  return project;
}
