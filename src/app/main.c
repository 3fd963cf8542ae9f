/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/application.h"
#include "base/i18n.h"

int
main (int argc, char **argv)
{
  karst_i18n_init ();

  g_autoptr (KarstApplication) application = karst_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
