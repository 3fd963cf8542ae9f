/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The row of tools, with the options of the current one. */

#pragma once

#include <adwaita.h>

#include "app/tools/hand.h"

#define KARST_TYPE_TOOLBAR (karst_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (KarstToolbar, karst_toolbar, KARST, TOOLBAR, GtkBox)

GtkWidget *karst_toolbar_new (KarstHand *hand);
