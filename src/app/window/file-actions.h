/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A window's "file" actions, with the questions that they ask. */

#pragma once

#include <gtk/gtk.h>

#include "app/store.h"

#define KARST_TYPE_FILE_ACTIONS (karst_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (KarstFileActions, karst_file_actions, KARST, FILE_ACTIONS, GObject)

/* Gives @window the actions, and lets files be dropped on it. The window keeps the object. */
KarstFileActions *karst_file_actions_new (GtkWidget *window, KarstStore *store);

/* Destroys the window once any save has ended, asking first if there is unsaved work. */
void karst_file_actions_close (KarstFileActions *self);
