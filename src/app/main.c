/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/application.h"
#include "base/i18n.h"

/* As it opens the display, GTK 4.8 loads the OpenGL driver, which takes a quarter of the time to
 * the first window. Someone who has chosen the cairo renderer has no use for it. */
static void
skip_unused_opengl (void)
{
  if (gtk_check_version (4, 10, 0) != NULL && g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  skip_unused_opengl ();
  karst_i18n_init ();

  g_autoptr (KarstApplication) application = karst_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
