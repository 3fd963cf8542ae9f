/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's window. It keeps one document for life, and shows it in one of its views, which the
 * action "win.show-view" chooses by name.
 *
 * Property: "store". */

#pragma once

#include <adwaita.h>

#include "app/panels/checker.h"
#include "app/play/player.h"
#include "app/players/simulator.h"
#include "app/store.h"

#define KARST_TYPE_WINDOW (karst_window_get_type ())
G_DECLARE_FINAL_TYPE (KarstWindow, karst_window, KARST, WINDOW, AdwApplicationWindow)

/* @saved, which may be NULL, is what @project has just been read from. */
KarstWindow *karst_window_new (GtkApplication *application, const KarstProject *project,
                               const KarstSaved *saved);

KarstEditor *karst_window_get_editor (KarstWindow *self);
KarstStore *karst_window_get_store (KarstWindow *self);
KarstPlayer *karst_window_get_player (KarstWindow *self);
KarstChecker *karst_window_get_checker (KarstWindow *self);
KarstSimulator *karst_window_get_simulator (KarstWindow *self);
