/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's tunes, and where they play. */

#pragma once

#include "model/project.h"

#define KARST_NO_TUNE (-1)

/* The index of the tune called @name in any letter case, or KARST_NO_TUNE. @name may be NULL. */
int karst_project_find_tune (const KarstProject *project, const char *name);
bool karst_project_plays_tune (const KarstProject *project, int index);

/* Adds a silent tune at the end. */
gboolean karst_project_add_tune (KarstProject *project, const char *name, GError **error);
/* The levels that name it follow. */
gboolean karst_project_rename_tune (KarstProject *project, int index, const char *name,
                                    GError **error);
void karst_project_remove_tune (KarstProject *project, int index);

/* Each copies what it is given, and fails only past the limit. */
gboolean karst_project_set_tune_notes (KarstProject *project, int index, const char *notes,
                                       GError **error);
gboolean karst_project_set_tune_file (KarstProject *project, int index, const void *data,
                                      size_t size, GError **error);

/* The title's if there is none yet, and otherwise a number. */
char *karst_project_unused_tune_name (const KarstProject *project);
