/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/modules.h"

#include <glib/gi18n.h>

#include "target/sounds.h"
#include "z80/engine-image.h"

static bool
always (const KarstProject *project)
{
  return true;
}

static bool
has_cover (const Stage *stage)
{
  return stage->has_cover;
}

static bool
has_animations (const Stage *stage)
{
  return stage->animations != 0;
}

static bool
has_decor (const Stage *stage)
{
  return stage->n_decor > 0;
}

static bool
has_boss (const Stage *stage)
{
  return stage->level.boss_pace > 0;
}

static bool
has_pilot (const Stage *stage)
{
  for (int row = 0; row < CAVE_ROWS; row++)
    for (int column = 0; column < CAVE_COLUMNS; column++)
      if (stage->level.behaviours[stage->level.map[row][column]] == CELL_PAD)
        return true;
  return stage->level.on_foot;
}

static bool
has_court (const Stage *stage)
{
  return stage->level.court.width > 0;
}

static bool
has_melody (const KarstProject *project)
{
  return karst_sounds_have_melody (project);
}

static bool
has_motor (const KarstProject *project)
{
  return karst_sounds_have_motor (project);
}

static bool
has_noise (const KarstProject *project)
{
  return karst_sounds_have_noise (project);
}

static bool
has_music (const KarstProject *project)
{
  return karst_sounds_have_music (project);
}

static bool
has_menu (const KarstProject *project)
{
  return project->keys.has_menu;
}

static bool
has_enemies (const Stage *stage)
{
  return stage->level.n_enemies > 0;
}

static bool
has_steps (const Stage *stage)
{
  for (const Breed *breed = stage->level.breeds; breed < stage->level.breeds + MAX_ENEMIES; breed++)
    for (int i = 0; i < breed->n_steps; i++)
      if (STEP_ACTION (breed->routine[i].code) != ACTION_ROAM)
        return true;
  return false;
}

static bool
has_armour (const Stage *stage)
{
  for (int i = 0; i < stage->level.n_enemies; i++)
    if (stage->level.enemies[i].flags != 0 && stage->level.breeds[i].armour != 1)
      return true;
  return false;
}

static bool
has_hazards (const Stage *stage)
{
  return stage->level.has_hazards;
}

static bool
has_pickups (const Stage *stage)
{
  return stage->level.n_pickups > 0;
}

static bool
has_doors (const Stage *stage)
{
  return stage->level.n_doors > 0;
}

static bool
has_switches (const Stage *stage)
{
  return stage->level.n_switches > 0;
}

static bool
has_checkpoints (const Stage *stage)
{
  return stage->level.n_checkpoints > 0;
}

static bool
has_signs (const Stage *stage)
{
  return stage->level.n_signs > 0;
}

static const struct
{
  const char *title;
  bool (*game_needs) (const KarstProject *project); /* one of these two */
  bool (*level_needs) (const Stage *stage);
} modules[] = {
  [ENGINE_MODULE_CORE] = { N_ ("Engine"), .game_needs = always },
  [ENGINE_MODULE_OVERLAY] = { N_ ("Overlay"), .level_needs = has_cover },
  [ENGINE_MODULE_ANIMATION] = { N_ ("Animated tiles"), .level_needs = has_animations },
  [ENGINE_MODULE_DECOR] = { N_ ("Decor"), .level_needs = has_decor },
  [ENGINE_MODULE_BOSS] = { N_ ("Boss"), .level_needs = has_boss },
  [ENGINE_MODULE_PILOT] = { N_ ("Pilot and ladders"), .level_needs = has_pilot },
  [ENGINE_MODULE_COURT] = { N_ ("Ball court"), .level_needs = has_court },
  [ENGINE_MODULE_MELODY] = { N_ ("Beeper player"), .game_needs = has_melody },
  [ENGINE_MODULE_MOTOR] = { N_ ("Ship’s engine"), .game_needs = has_motor },
  [ENGINE_MODULE_NOISE] = { N_ ("Beeper noise"), .game_needs = has_noise },
  [ENGINE_MODULE_MUSIC] = { N_ ("Music player"), .game_needs = has_music },
  /* The packer also adds it when it finds that the levels do not fit. */
  [ENGINE_MODULE_LOADER] = { N_ ("Loader"), .game_needs = has_music },
  [ENGINE_MODULE_ENEMIES] = { N_ ("Enemies"), .level_needs = has_enemies },
  [ENGINE_MODULE_STEPS] = { N_ ("Enemy routines"), .level_needs = has_steps },
  [ENGINE_MODULE_ARMOUR] = { N_ ("Armour"), .level_needs = has_armour },
  [ENGINE_MODULE_HAZARDS] = { N_ ("Hazards"), .level_needs = has_hazards },
  [ENGINE_MODULE_PICKUPS] = { N_ ("Pick-ups"), .level_needs = has_pickups },
  [ENGINE_MODULE_DOORS] = { N_ ("Doors"), .level_needs = has_doors },
  [ENGINE_MODULE_SWITCHES] = { N_ ("Switches"), .level_needs = has_switches },
  [ENGINE_MODULE_CHECKPOINTS] = { N_ ("Checkpoints"), .level_needs = has_checkpoints },
  [ENGINE_MODULE_SIGNS] = { N_ ("Signs"), .level_needs = has_signs },
  [ENGINE_MODULE_TITLE] = { N_ ("Title screen"), .game_needs = always },
  [ENGINE_MODULE_CONTROLS] = { N_ ("Screen of controls"), .game_needs = has_menu },
};

G_STATIC_ASSERT (G_N_ELEMENTS (modules) == ENGINE_N_MODULES);
G_STATIC_ASSERT (ENGINE_N_MODULES <= KARST_MAX_MODULES);

KarstModules
karst_modules_of_game (const KarstProject *project)
{
  KarstModules needed = 0;

  for (int module = 0; module < ENGINE_N_MODULES; module++)
    if (modules[module].game_needs != NULL && modules[module].game_needs (project))
      needed |= 1u << module;
  return needed;
}

KarstModules
karst_modules_of_level (const Stage *stage)
{
  KarstModules needed = 0;

  for (int module = 0; module < ENGINE_N_MODULES; module++)
    if (modules[module].level_needs != NULL && modules[module].level_needs (stage))
      needed |= 1u << module;
  return needed;
}

const char *
karst_module_title (int module)
{
  return _ (modules[module].title);
}
