/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The way to the Art view, from any widget in a project's window. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

void karst_draw_screen (gpointer widget, KarstScreenKind kind);
void karst_draw_enemy (gpointer widget, int type);

/* Adds those of @characters that the font lacks, and opens the first. */
void karst_draw_characters (gpointer widget, KarstEditor *editor, const char *characters);
void karst_draw_character (gpointer widget, KarstEditor *editor, gunichar character);
