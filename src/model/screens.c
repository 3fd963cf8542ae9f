/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/screens.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const karst_screen_ids[] = { "loading", "title", "ending", NULL };
G_STATIC_ASSERT (G_N_ELEMENTS (karst_screen_ids) == KARST_N_SCREENS + 1);

const char *
karst_screen_title (KarstScreenKind kind)
{
  static const char *const titles[] = { N_ ("Loading Picture"), N_ ("Title Picture"),
                                        N_ ("Ending Picture") };

  G_STATIC_ASSERT (G_N_ELEMENTS (titles) == KARST_N_SCREENS);
  return _ (titles[kind]);
}

KarstScreenKind
karst_screen_find (const char *id)
{
  KarstScreenKind kind = 0;

  while (id != NULL && kind < KARST_N_SCREENS
         && g_ascii_strcasecmp (id, karst_screen_ids[kind]) != 0)
    kind++;
  return kind;
}

void
karst_screen_set (KarstScreenPicture *screen, const uint8_t *bytes)
{
  *screen = (KarstScreenPicture){ .present = bytes != NULL };
  if (bytes != NULL)
    memcpy (screen->bytes, bytes, sizeof screen->bytes);
}
