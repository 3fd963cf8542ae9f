/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project as its file holds it. The bytes tell later whether something else has written the file.
 * These calls wait for the disk, so they belong in a job. */

#pragma once

#include "model/project.h"

typedef struct
{
  char *path; /* absolute */
  GBytes *contents;
  KarstProject *project;
} KarstSaved;

KarstSaved *karst_saved_read (const char *path, GError **error);
KarstSaved *karst_saved_write (const KarstProject *project, const char *path, GError **error);
void karst_saved_free (KarstSaved *saved);

/* Whether there is a file at @path that does not hold @contents, which may be NULL. */
bool karst_saved_is_overtaken (const char *path, GBytes *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSaved, karst_saved_free)
