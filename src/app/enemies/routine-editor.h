/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An enemy type's routine, as a row for each step. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

#define KARST_TYPE_ROUTINE_EDITOR (karst_routine_editor_get_type ())
G_DECLARE_FINAL_TYPE (KarstRoutineEditor, karst_routine_editor, KARST, ROUTINE_EDITOR, GtkBox)

/* Call it again whenever the type may have changed. Rows that still fit are kept. */
void karst_routine_editor_show (KarstRoutineEditor *self, KarstEditor *editor, int type);

/* Marks the step that is being run; any other number marks none. */
void karst_routine_editor_mark (KarstRoutineEditor *self, int step);
