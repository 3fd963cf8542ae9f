/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/workspace.h"

static void
add_canvas (GtkWidget *window, const KarstSlots *slots, KarstEditor *editor)
{
}

static void
add_panels (GtkWidget *window, const KarstSlots *slots, KarstEditor *editor)
{
}

static void
add_play_test (GtkWidget *window, const KarstSlots *slots, KarstEditor *editor)
{
}

void
karst_workspace_fill (GtkWidget *window, const KarstSlots *slots, KarstEditor *editor)
{
  add_canvas (window, slots, editor);
  add_panels (window, slots, editor);
  add_play_test (window, slots, editor);
}
