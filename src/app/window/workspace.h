/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a project's window is made of: the one place where the panes are built and joined. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

/* The places that ui/window.ui leaves for them. */
typedef struct
{
  AdwBin *play_button; /* in the header bar */
  AdwBin *tools;       /* a row as wide as the window */
  AdwBin *overview;
  AdwBin *canvas;
  AdwBin *panel;
  AdwBin *play;
  AdwBin *inspector;
  AdwBin *problems; /* in the status bar */
} KarstSlots;

/* Also gives @window the panes' actions. */
void karst_workspace_fill (GtkWidget *window, const KarstSlots *slots, KarstEditor *editor);
