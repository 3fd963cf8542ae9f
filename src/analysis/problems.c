/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/problems.h"

#include "analysis/check.h"

#define NO_TARGET_ID "no-profile"

static const struct
{
  const KarstCheck *checks;
  bool is_for_own_rules;
} tables[] = {
  { karst_cave_checks, true }, { karst_thing_checks, true }, { karst_game_checks, true },
  { karst_look_checks, true }, { karst_word_checks, true },  { karst_foreign_checks, false },
};

static void
run_checks (KarstInspection *inspection, const KarstCheck *checks)
{
  const KarstTraps traps = karst_target_get_profile (inspection->target)->traps;

  for (const KarstCheck *check = checks; check->id != NULL; check++)
    if (check->trap == 0 || (traps & check->trap))
      {
        inspection->id = check->id;
        check->run (inspection);
      }
}

GArray *
karst_problems_find (const KarstProject *project, int index, const KarstTarget *target,
                     const KarstSurvey *survey)
{
  KarstInspection inspection = {
    .project = project,
    .index = index,
    .level = &project->levels[index],
    .tile_set = karst_art_tile_set (&project->art, &project->levels[index]),
    .target = target,
    .survey = survey,
    .problems = karst_problems_new (),
  };

  for (size_t i = 0; i < G_N_ELEMENTS (tables); i++)
    if (tables[i].is_for_own_rules == (survey != NULL))
      run_checks (&inspection, tables[i].checks);
  return inspection.problems;
}

GArray *
karst_problems_without_target (const GError *error)
{
  GArray *problems = karst_problems_new ();

  karst_problems_add (problems, NO_TARGET_ID, true, NULL, error->message);
  return problems;
}

GPtrArray *
karst_problems_list_ids (void)
{
  GPtrArray *ids = g_ptr_array_new ();

  g_ptr_array_add (ids, (gpointer) NO_TARGET_ID);
  for (size_t i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const KarstCheck *check = tables[i].checks; check->id != NULL; check++)
      g_ptr_array_add (ids, (gpointer) check->id);
  return ids;
}
