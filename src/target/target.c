/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/target.h"

#include "target/target-kind.h"

static KarstTarget *
target_new (const KarstTargetKind *kind, const KarstTargetChoice *choice, const char *rom_path,
            KarstProfile *profile)
{
  KarstTarget *target = g_atomic_rc_box_new (KarstTarget);

  *target = (KarstTarget){ kind, *choice, g_intern_string (rom_path), profile };
  return target;
}

KarstTarget *
karst_target_new (const KarstTargetChoice *choice, const char *rom_path, GError **error)
{
  if (*choice->profile == '\0')
    return target_new (&karst_target_kind_built_in, choice, rom_path, karst_profile_new_builtin ());

  KarstProfile *profile = karst_profile_load (choice->profile, error);

  return profile != NULL ? target_new (&karst_target_kind_foreign, choice, rom_path, profile)
                         : NULL;
}

KarstTarget *
karst_target_new_for_program (const char *path, const char *rom_path)
{
  const KarstTargetChoice choice = { "", g_intern_string (path), "" };
  g_autofree char *name = g_filename_display_basename (path);

  return target_new (&karst_target_kind_program, &choice, rom_path, karst_profile_new (name));
}

KarstTarget *
karst_target_ref (KarstTarget *target)
{
  return g_atomic_rc_box_acquire (target);
}

static void
clear_target (gpointer target)
{
  karst_profile_free (((KarstTarget *) target)->profile);
}

void
karst_target_unref (KarstTarget *target)
{
  g_atomic_rc_box_release_full (target, clear_target);
}

const KarstProfile *
karst_target_get_profile (const KarstTarget *target)
{
  return target->profile;
}

const char *
karst_target_get_subtitle (const KarstTarget *target)
{
  return target->kind->is_usual ? "" : target->profile->name;
}

bool
karst_target_is_program (const KarstTarget *target)
{
  return !target->kind->has_project;
}

const char *
karst_target_why_missing (const KarstTarget *target, KarstFeature feature)
{
  return target->kind->why_missing (target, feature);
}

bool
karst_target_has (const KarstTarget *target, KarstFeature feature)
{
  return karst_target_why_missing (target, feature) == NULL;
}

KarstMachine *
karst_target_boot (const KarstTarget *target, const KarstProject *project, const KarstStart *start,
                   GCancellable *cancellable, GError **error)
{
  return target->kind->boot (target, project, start, cancellable, error);
}

bool
karst_target_run (const KarstTarget *target, KarstMachine *machine, const KarstProject *project)
{
  return target->kind->run (target, machine, project);
}

gboolean
karst_target_patch (const KarstTarget *target, KarstMachine *machine, const KarstProject *before,
                    const KarstProject *after, GError **error)
{
  return target->kind->patch == NULL || target->kind->patch (target, machine, before, after, error);
}

void
karst_target_refresh (const KarstTarget *target, KarstMachine *machine)
{
  if (target->kind->refresh != NULL)
    target->kind->refresh (machine);
}

bool
karst_target_get_game (const KarstTarget *target, const KarstMachineState *state, Game *game)
{
  if (target->kind->get_game == NULL)
    return false;
  *game = target->kind->get_game (state);
  return true;
}

GArray *
karst_target_list_labels (const KarstTarget *target, const KarstMachineState *state)
{
  return target->kind->list_labels != NULL ? target->kind->list_labels (state)
                                           : g_array_copy (target->profile->labels);
}

bool
karst_target_missed_paging (const KarstTarget *target, const KarstMachineState *state)
{
  return state->missed_paging && !target->kind->probes_paging;
}
