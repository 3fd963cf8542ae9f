/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/parts.h"

#include "app/widgets.h"

static GtkWidget *
construct (const KarstWindowPage *page, const KarstParts *parts)
{
  if (page->for_editor != NULL)
    return page->for_editor (parts->editor);
  if (page->for_player != NULL)
    return page->for_player (parts->player);
  return page->for_parts (parts);
}

GtkWidget *
karst_window_page_build (const KarstWindowPage *page, const KarstParts *parts)
{
  GtkWidget *widget = construct (page, parts);

  karst_name_controls (widget);
  return widget;
}
