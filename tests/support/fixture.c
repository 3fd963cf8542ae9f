/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/fixture.h"

#include <string.h>

#include "formats/project/example.h"
#include "formats/project/file.h"

/* The file is of format 1, which has no names for decor. */
static const char *const decor_names[] = {
  "Drip", "Bat", "Lantern", "Brazier", "Crystal", "Toadstool", "Fan", "Beacon",
};

KarstProject *
fixture_game_new (void)
{
  g_autoptr (GError) error = NULL;
  KarstProject *project = karst_project_load (FIXTURE_PATH, &error);

  g_assert_no_error (error);
  for (size_t i = 0; i < G_N_ELEMENTS (decor_names); i++)
    project->art.decor_types[i].name = g_intern_static_string (decor_names[i]);
  return project;
}

KarstProject *
fixture_starter_new (void)
{
  g_autoptr (KarstProject) game = fixture_game_new ();
  g_autoptr (KarstProject) blank = karst_blank_new ();
  KarstProject *project = karst_project_new ();

  project->rules = blank->rules;
  project->art = game->art;
  project->art.n_enemy_types = blank->art.n_enemy_types;
  memcpy (project->art.enemy_types, blank->art.enemy_types, sizeof blank->art.enemy_types);
  return project;
}

void
fixture_save_game (Scratch *scratch, const char *name)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (GError) error = NULL;

  karst_project_save (project, scratch_path (scratch, name), &error);
  g_assert_no_error (error);
}
