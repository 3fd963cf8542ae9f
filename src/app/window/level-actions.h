/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The "level" actions, which choose, add, remove and move levels. Each edit is one undo step, and
 * leaves the level that it concerns as the current one. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

void karst_level_actions_install (GtkWidget *window, KarstEditor *editor);
