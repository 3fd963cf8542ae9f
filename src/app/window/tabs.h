/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A panel of pages, each built when it is first shown. A page that needs more room than the panel
 * has is scrolled, so no choice of tab moves anything else. */

#pragma once

#include "app/window/parts.h"

#define KARST_TYPE_TABS (karst_tabs_get_type ())
G_DECLARE_FINAL_TYPE (KarstTabs, karst_tabs, KARST, TABS, GtkBox)

/* Both @pages and @parts must outlive the panel. */
void karst_tabs_fill (KarstTabs *self, const KarstWindowPage *pages, const KarstParts *parts);

/* Brings a page forward, and gives its widget. */
GtkWidget *karst_tabs_show (KarstTabs *self, const char *name);
bool karst_tabs_is_showing (KarstTabs *self, const char *name);

/* Starts from the page that the arrangement's @key names, and keeps each choice there. */
void karst_tabs_remember (KarstTabs *self, const char *key);
