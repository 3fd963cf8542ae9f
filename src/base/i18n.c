/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "base/i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

void
karst_i18n_init (void)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, KARST_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
