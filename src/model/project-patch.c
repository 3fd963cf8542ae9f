/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/project-patch.h"

#include "model/patch.h"

KarstProjectPatch
karst_project_patch_make (const KarstProject *before, const KarstProject *after)
{
  return (KarstProjectPatch){
    .bytes = karst_patch_new (before, after, karst_project_get_size_in_use (before, after)),
    .shelf_before = karst_shelf_ref (before->shelf),
    .shelf_after = karst_shelf_ref (after->shelf),
  };
}

void
karst_project_patch_clear (KarstProjectPatch *patch)
{
  g_clear_pointer (&patch->bytes, g_bytes_unref);
  g_clear_pointer (&patch->shelf_before, karst_shelf_unref);
  g_clear_pointer (&patch->shelf_after, karst_shelf_unref);
}

void
karst_project_patch_apply (const KarstProjectPatch *patch, KarstProject *project)
{
  karst_patch_apply (patch->bytes, project);
  karst_shelf_set (&project->shelf, patch->shelf_after);
}

void
karst_project_patch_revert (const KarstProjectPatch *patch, KarstProject *project)
{
  karst_patch_apply (patch->bytes, project);
  karst_shelf_set (&project->shelf, patch->shelf_before);
}
