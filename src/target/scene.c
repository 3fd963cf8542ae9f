/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/scene.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/replay.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define PATIENCE   2000 /* frames */
#define DEMO_TICKS 50
#define SOME_SCORE 1250

/* A machine that is being led to a scene. */
typedef struct
{
  const KarstProject *project;
  KarstMachine *machine;
  KarstMachineState *state;
} Tour;

const char *
karst_scene_title (KarstScene scene)
{
  static const char *const titles[] = {
    N_ ("Loading"),
    N_ ("Title Screen"),
    N_ ("Controls"),
    N_ ("Redefining Keys"),
    N_ ("Demo"),
    N_ ("Story"),
    N_ ("Panel"),
    N_ ("Pause"),
    N_ ("Game Over"),
    N_ ("Game Won"),
    N_ ("Ending Picture"),
    N_ ("Ending"),
    N_ ("Asking for the Tape"),
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (titles) == KARST_N_SCENES);
  return _ (titles[scene]);
}

KarstScene
karst_scene_of_screen (KarstScreenKind kind)
{
  static const KarstScene scenes[] = { KARST_SCENE_LOADING, KARST_SCENE_TITLE,
                                       KARST_SCENE_ENDING_PICTURE };

  G_STATIC_ASSERT (G_N_ELEMENTS (scenes) == KARST_N_SCREENS);
  return scenes[kind];
}

static const char *
why_missing (const KarstProject *project, KarstScene scene, int index)
{
  const KarstScreenPicture *screens = project->art.screens;
  int level;

  if (!karst_project_may_have (project, KARST_FEATURE_SCREENS))
    return karst_feature_describe_lack (KARST_FEATURE_SCREENS);
  if (scene == KARST_SCENE_LOADING && !screens[KARST_SCREEN_LOADING].present)
    return _ ("With no loading picture, the Spectrum shows the name on the tape");
  if (scene == KARST_SCENE_ENDING_PICTURE && !screens[KARST_SCREEN_ENDING].present)
    return _ ("With no ending picture, the game goes straight to its last words");
  if ((scene == KARST_SCENE_CONTROLS || scene == KARST_SCENE_REDEFINING) && !project->keys.has_menu)
    return _ ("This game has no screen of controls");
  if (scene == KARST_SCENE_DEMO && karst_project_find_demo (project, &level) == NULL)
    return _ ("This game has no demo");
  if (scene == KARST_SCENE_STORY && !karst_card_has_story (&project->levels[index]))
    return _ ("This level has no story");
  return NULL;
}

static void
run_to (const Tour *tour, KarstLocation stop, int times)
{
  while (times-- > 0 && karst_builtin_run_until (tour->machine, tour->project, stop, PATIENCE))
    continue;
}

/* A screen that waits reads the keys once it is drawn, and takes only those pressed after that. */
static void
wait_for_screen (const Tour *tour)
{
  run_to (tour, ENGINE_KEYBOARD_READ, 2);
}

static void
hold_until (const Tour *tour, const char *key, KarstLocation stop)
{
  karst_switches_parse (key, &tour->state->switches, NULL);
  run_to (tour, stop, 1);
  tour->state->switches = 0;
}

static void
leave_screen (const Tour *tour, const char *key)
{
  hold_until (tour, key, ENGINE_SCREEN_CLEAR);
  wait_for_screen (tour);
}

static void
end_game (const Tour *tour, uint8_t mode)
{
  Game game = karst_builtin_get_game (tour->state);

  game.mode = mode;
  game.score = SOME_SCORE;
  karst_builtin_set_game (tour->state, &game);
  run_to (tour, ENGINE_SHOW_INTERRUPTS, 1);
}

static void
reach_from_play (const Tour *tour, KarstScene scene)
{
  const KarstProject *project = tour->project;

  if (scene == KARST_SCENE_PAUSE)
    {
      hold_until (tour, karst_switch_name (project->keys.keys[KARST_CONTROL_PAUSE]),
                  ENGINE_SCREEN_HIDE_ROWS);
      run_to (tour, ENGINE_KEYBOARD_READ_COMMANDS, 1);
    }
  else if (scene != KARST_SCENE_PLAY)
    end_game (tour, scene == KARST_SCENE_GAME_OVER ? MODE_OVER : MODE_WON);

  if (scene >= KARST_SCENE_ENDING_PICTURE)
    {
      run_to (tour, ENGINE_SCREEN_CLEAR, 1);
      wait_for_screen (tour);
    }
  if (scene == KARST_SCENE_ENDING && project->art.screens[KARST_SCREEN_ENDING].present)
    leave_screen (tour, "SPACE");
}

static void
reach_in_game (const Tour *tour, KarstScene scene, int index)
{
  leave_screen (tour, "SPACE");
  if (scene == KARST_SCENE_STORY)
    return;
  if (karst_card_has_story (&tour->project->levels[index]))
    leave_screen (tour, "SPACE");
  run_to (tour, ENGINE_INPUT_READ, SLIDE_IN_TICKS + SPAWN_TICKS);
  reach_from_play (tour, scene);
}

/* Calls the loader as a machine with empty banks would. */
static void
ask_for_tape (const Tour *tour, const KarstPack *pack, int index)
{
  tour->state->memory[ENGINE_LAUNCH + offsetof (Launch, empty_banks)] = UINT8_MAX;
  tour->state->cpu.pc = karst_link_find (&pack->link, "loader_fetch");
  tour->state->cpu.af = index << 8;
  run_to (tour, karst_link_find (&pack->link, "tape_read_header"), 1);
}

static void
reach_from_title (const Tour *tour, const KarstPack *pack, KarstScene scene, int index)
{
  if (scene == KARST_SCENE_CONTROLS || scene == KARST_SCENE_REDEFINING)
    leave_screen (tour, "1");
  if (scene == KARST_SCENE_REDEFINING)
    {
      hold_until (tour, "5", ENGINE_SCREEN_CLEAR);
      run_to (tour, ENGINE_TICK_WAIT, 1);
    }
  else if (scene == KARST_SCENE_DEMO)
    run_to (tour, ENGINE_INPUT_READ, DEMO_TICKS);
  else if (scene == KARST_SCENE_TAPE)
    ask_for_tape (tour, pack, index);
  else if (scene >= KARST_SCENE_STORY)
    reach_in_game (tour, scene, index);
}

static gboolean
run_game (const KarstProject *project, KarstScene scene, int index, uint8_t *screen, GError **error)
{
  const KarstPackOptions options = {
    .only = KARST_ALL_LEVELS,
    .modules = scene == KARST_SCENE_TAPE ? KARST_MODULE (LOADER) : 0,
  };
  g_autoptr (KarstPack) pack = karst_pack_new (project, &options);

  if (!karst_pack_check (pack, error))
    return FALSE;

  g_autoptr (KarstMachine) machine = karst_machine_new (KARST_MODEL_128K);
  const Tour tour = { project, machine, karst_machine_get_state (machine) };

  pack->launch.level = index;
  karst_pack_install (pack, tour.state);
  wait_for_screen (&tour);
  reach_from_title (&tour, pack, scene, index);
  memcpy (screen, karst_machine_screen (tour.state), KARST_SCREEN_SIZE);
  return TRUE;
}

gboolean
karst_scene_capture (const KarstProject *project, KarstScene scene, int index,
                     uint8_t screen[KARST_SCREEN_SIZE], GError **error)
{
  const char *reason = why_missing (project, scene, index);

  if (reason != NULL)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, "%s", reason);
  if (scene != KARST_SCENE_LOADING)
    return run_game (project, scene, index, screen, error);
  memcpy (screen, project->art.screens[KARST_SCREEN_LOADING].bytes, KARST_SCREEN_SIZE);
  return TRUE;
}
