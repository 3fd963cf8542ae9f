/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The difference between two projects, from which either can be made into the other. */

#pragma once

#include "model/project.h"

typedef struct
{
  GBytes *bytes; /* see model/patch.h */
  KarstShelf *shelf_before;
  KarstShelf *shelf_after;
} KarstProjectPatch;

KarstProjectPatch karst_project_patch_make (const KarstProject *before, const KarstProject *after);
void karst_project_patch_clear (KarstProjectPatch *patch);

/* @project must equal the one that the patch leads from. */
void karst_project_patch_apply (const KarstProjectPatch *patch, KarstProject *project);
void karst_project_patch_revert (const KarstProjectPatch *patch, KarstProject *project);
