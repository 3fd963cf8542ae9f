/* SPDX-License-Identifier: GPL-2.0-or-later */

/* NAME.karst: the whole project as JSON. docs/project-file.md describes it. */

#pragma once

#include "model/project.h"

#define KARST_PROJECT_FORMAT 2

KarstProject *karst_project_parse (GBytes *bytes, GError **error);
GBytes *karst_project_print (const KarstProject *project);

/* Errors start with the file's name. A failed save leaves the old file as it was. */
KarstProject *karst_project_load (const char *path, GError **error);
gboolean karst_project_save (const KarstProject *project, const char *path, GError **error);
