/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "app/window/window.h"

/* Gives @window the "file" actions, and lets files be dropped on it. */
void karst_file_actions_install (KarstWindow *window);

/* If there is unsaved work, asks what to do with it and gives false. */
bool karst_file_actions_may_close (KarstWindow *window);
