/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Watches the files that another engine's build writes: the base image, the profile and its symbol
 * file. It uses no CPU while they stay as they are. */

#pragma once

#include <gio/gio.h>

typedef struct KarstBuildWatch KarstBuildWatch;

/* Calls @on_built once some of its files have changed and all have then been left alone for a
 * moment. */
KarstBuildWatch *karst_build_watch_new (GSourceOnceFunc on_built, gpointer data);
void karst_build_watch_free (KarstBuildWatch *watch);

/* @path is interned, and need not exist. NULL, and one that is watched already, are ignored. */
void karst_build_watch_add (KarstBuildWatch *watch, const char *path);
