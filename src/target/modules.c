/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/modules.h"

#include <glib/gi18n.h>

#include "target/sounds.h"
#include "z80/engine-image.h"

typedef bool (*Need) (const KarstProject *project, const Stage *stage);

static bool
always (const KarstProject *project, const Stage *stage)
{
  return true;
}

static bool
has_cover (const KarstProject *project, const Stage *stage)
{
  return stage->has_cover;
}

static bool
has_animations (const KarstProject *project, const Stage *stage)
{
  return stage->animations != 0;
}

static bool
has_decor (const KarstProject *project, const Stage *stage)
{
  return stage->n_decor > 0;
}

static bool
has_boss (const KarstProject *project, const Stage *stage)
{
  return stage->level.boss_pace > 0;
}

static bool
has_pilot (const KarstProject *project, const Stage *stage)
{
  for (int row = 0; row < CAVE_ROWS; row++)
    for (int column = 0; column < CAVE_COLUMNS; column++)
      if (stage->level.behaviours[stage->level.map[row][column]] == CELL_PAD)
        return true;
  return stage->level.on_foot;
}

static bool
has_court (const KarstProject *project, const Stage *stage)
{
  return stage->level.court.width > 0;
}

static bool
has_melody (const KarstProject *project, const Stage *stage)
{
  return karst_sounds_have_melody (project);
}

static bool
has_motor (const KarstProject *project, const Stage *stage)
{
  return karst_sounds_have_motor (project);
}

static bool
has_noise (const KarstProject *project, const Stage *stage)
{
  return karst_sounds_have_noise (project);
}

static bool
has_music (const KarstProject *project, const Stage *stage)
{
  return karst_sounds_have_music (project);
}

static bool
has_menu (const KarstProject *project, const Stage *stage)
{
  return project->keys.has_menu;
}

static bool
has_enemies (const KarstProject *project, const Stage *stage)
{
  return stage->level.n_enemies > 0;
}

static bool
has_steps (const KarstProject *project, const Stage *stage)
{
  for (const Breed *breed = stage->level.breeds; breed < stage->level.breeds + MAX_ENEMIES; breed++)
    for (int i = 0; i < breed->n_steps; i++)
      if (STEP_ACTION (breed->routine[i].code) != ACTION_ROAM)
        return true;
  return false;
}

static bool
has_armour (const KarstProject *project, const Stage *stage)
{
  for (int i = 0; i < stage->level.n_enemies; i++)
    if (stage->level.enemies[i].flags != 0 && stage->level.breeds[i].armour != 1)
      return true;
  return false;
}

static bool
has_hazards (const KarstProject *project, const Stage *stage)
{
  return stage->level.has_hazards;
}

static bool
has_pickups (const KarstProject *project, const Stage *stage)
{
  return stage->level.n_pickups > 0;
}

static bool
has_doors (const KarstProject *project, const Stage *stage)
{
  return stage->level.n_doors > 0;
}

static bool
has_switches (const KarstProject *project, const Stage *stage)
{
  return stage->level.n_switches > 0;
}

static bool
has_checkpoints (const KarstProject *project, const Stage *stage)
{
  return stage->level.n_checkpoints > 0;
}

static bool
has_signs (const KarstProject *project, const Stage *stage)
{
  return stage->level.n_signs > 0;
}

static const struct
{
  const char *title;
  Need is_needed;
} modules[] = {
  [ENGINE_MODULE_CORE] = { N_ ("Engine"), always },
  [ENGINE_MODULE_OVERLAY] = { N_ ("Overlay"), has_cover },
  [ENGINE_MODULE_ANIMATION] = { N_ ("Animated tiles"), has_animations },
  [ENGINE_MODULE_DECOR] = { N_ ("Decor"), has_decor },
  [ENGINE_MODULE_BOSS] = { N_ ("Boss"), has_boss },
  [ENGINE_MODULE_PILOT] = { N_ ("Pilot and ladders"), has_pilot },
  [ENGINE_MODULE_COURT] = { N_ ("Ball court"), has_court },
  [ENGINE_MODULE_MELODY] = { N_ ("Beeper player"), has_melody },
  [ENGINE_MODULE_MOTOR] = { N_ ("Ship’s engine"), has_motor },
  [ENGINE_MODULE_NOISE] = { N_ ("Beeper noise"), has_noise },
  [ENGINE_MODULE_MUSIC] = { N_ ("Music player"), has_music },
  /* The packer also adds it when it finds that the levels do not fit. */
  [ENGINE_MODULE_LOADER] = { N_ ("Loader"), has_music },
  [ENGINE_MODULE_ENEMIES] = { N_ ("Enemies"), has_enemies },
  [ENGINE_MODULE_STEPS] = { N_ ("Enemy routines"), has_steps },
  [ENGINE_MODULE_ARMOUR] = { N_ ("Armour"), has_armour },
  [ENGINE_MODULE_HAZARDS] = { N_ ("Hazards"), has_hazards },
  [ENGINE_MODULE_PICKUPS] = { N_ ("Pick-ups"), has_pickups },
  [ENGINE_MODULE_DOORS] = { N_ ("Doors"), has_doors },
  [ENGINE_MODULE_SWITCHES] = { N_ ("Switches"), has_switches },
  [ENGINE_MODULE_CHECKPOINTS] = { N_ ("Checkpoints"), has_checkpoints },
  [ENGINE_MODULE_SIGNS] = { N_ ("Signs"), has_signs },
  [ENGINE_MODULE_TITLE] = { N_ ("Title screen"), always },
  [ENGINE_MODULE_CONTROLS] = { N_ ("Screen of controls"), has_menu },
};

G_STATIC_ASSERT (G_N_ELEMENTS (modules) == ENGINE_N_MODULES);
G_STATIC_ASSERT (ENGINE_N_MODULES <= KARST_MAX_MODULES);

KarstModules
karst_modules_needed (const KarstProject *project, const Stage *stage)
{
  KarstModules needed = 0;

  for (int module = 0; module < ENGINE_N_MODULES; module++)
    if (modules[module].is_needed (project, stage))
      needed |= 1u << module;
  return needed;
}

const char *
karst_module_title (int module)
{
  return _ (modules[module].title);
}
