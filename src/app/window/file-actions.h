/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A window's "file" actions, with the questions that they ask. */

#pragma once

#include "app/window/parts.h"

#define KARST_TYPE_FILE_ACTIONS (karst_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (KarstFileActions, karst_file_actions, KARST, FILE_ACTIONS, GObject)

/* Gives the window the actions, and lets files be dropped on it. It keeps the object. */
KarstFileActions *karst_file_actions_new (const KarstParts *parts);

/* Destroys the window once any save has ended, asking first if there is unsaved work. */
void karst_file_actions_close (KarstFileActions *self);
