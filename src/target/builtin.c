/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/builtin.h"

#include <string.h>

#include "target/builtin-edit.h"
#include "target/files.h"
#include "target/sounds.h"
#include "target/target-kind.h"
#include "z80/engine-image.h"
#include "z80/memory.h"

/* Unpacking a level takes about 25 frames, and 150 if it is all noise. */
#define MAX_LOADING_FRAMES 500

KarstPack *
karst_builtin_pack (const KarstProject *project, const KarstScript *demo, int demo_level,
                    GError **error)
{
  const KarstPackOptions options = { KARST_ALL_LEVELS, 0, demo, demo_level };
  g_autoptr (KarstPack) pack = karst_pack_new (project, &options);

  for (int i = 0; i < project->n_levels; i++)
    if (!karst_stage_check (project, i, error))
      return NULL;
  return karst_sounds_check (project, error) && karst_pack_check (pack, error)
             ? g_steal_pointer (&pack)
             : NULL;
}

/* Stands in for the tape recorder, and so for the ROM. The engine is entering level_request(). */
static void
deliver_level (KarstMachineState *state, const KarstProject *project)
{
  const int index = state->cpu.af >> 8;
  Launch launch = karst_builtin_get_launch (state);
  const KarstPackOptions options = { .only = KARST_ALL_LEVELS, .modules = launch.modules };
  g_autoptr (KarstPack) pack = karst_pack_new (project, &options);

  if (launch.empty_banks == 0 && pack->whereabouts[index].level_home != HOME_TAPE)
    return;

  const KarstGameFile file = karst_pack_get_level_file (pack, index);
  g_autoptr (GBytes) bytes = file.bytes;

  memcpy (&state->memory[file.address], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  launch.delivered = file.address;
  karst_builtin_set_launch (state, &launch);
}

bool
karst_builtin_run_until (KarstMachine *machine, const KarstProject *project, KarstLocation stop,
                         int max_frames)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  const KarstLocation stops[] = { stop, ENGINE_LEVEL_REQUEST };

  for (const uint32_t end = state->frame + max_frames; state->frame < end;)
    {
      if (!karst_machine_run (machine, stops, G_N_ELEMENTS (stops)))
        continue;
      if (state->cpu.pc != ENGINE_LEVEL_REQUEST)
        return true;
      deliver_level (state, project);
    }
  return false;
}

static uint16_t
get_return_address (const KarstMachineState *state)
{
  const uint8_t *stack = &state->memory[state->cpu.sp];

  return stack[0] | stack[1] << 8;
}

/* The engine is entering level_load(). However long that takes, it is all one tick, and nobody need
 * watch it. */
static void
finish_loading (KarstMachine *machine, const KarstProject *project)
{
  karst_builtin_run_until (machine, project, get_return_address (karst_machine_get_state (machine)),
                           MAX_LOADING_FRAMES);
}

static bool
run (const KarstTarget *target, KarstMachine *machine, const KarstProject *project)
{
  static const KarstLocation stops[] = { ENGINE_INPUT_READ, ENGINE_LEVEL_LOAD };

  while (karst_machine_run (machine, stops, G_N_ELEMENTS (stops)))
    {
      if (karst_machine_get_state (machine)->cpu.pc == ENGINE_INPUT_READ)
        return true;
      finish_loading (machine, project);
    }
  return false;
}

/* Stands in for the engine's first level_load(), which is most of a boot. */
static void
hand_over_level (KarstMachine *machine, const KarstPack *pack, const KarstProject *project,
                 int index)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  KarstStage stage;

  if (!karst_machine_run_until (machine, ENGINE_LEVEL_LOAD, KARST_MAX_DRAWING_FRAMES))
    return;
  karst_cargo_get_stage (&pack->cargo, project, index, &stage);
  karst_builtin_put_stage (state, pack, project, index, &stage);
  state->cpu.pc = get_return_address (state);
  state->cpu.sp += sizeof state->cpu.pc;
}

KarstMachine *
karst_builtin_boot (const KarstProject *project, const KarstStart *start, GError **error)
{
  g_autoptr (KarstPack) pack = karst_pack_new_for_playtest (project, start->level, 0, error);

  if (pack == NULL)
    return NULL;

  KarstMachine *machine = karst_machine_new (karst_pack_choose_model (pack, start->machine));

  pack->launch.mode = start->at_title ? LAUNCH_TITLE : LAUNCH_PLAYTEST;
  pack->launch.level = start->level;
  pack->launch.scroll = start->scroll;
  pack->launch.altitude = start->placed ? start->altitude : AT_START;
  karst_pack_install (pack, karst_machine_get_state (machine));
  if (start->is_hasty && !start->at_title)
    hand_over_level (machine, pack, project, start->level);
  for (int frame = 0; !start->at_title && frame < KARST_MAX_DRAWING_FRAMES; frame++)
    if (run (NULL, machine, project))
      break;
  return machine;
}

/* The rules count on the front end to keep the map's doors up to date. */
bool
karst_builtin_run_rules (KarstMachine *machine, const uint8_t *keys, size_t n_ticks)
{
  const KarstLink link =
      karst_link (karst_builtin_get_launch (karst_machine_get_state (machine)).modules);
  const uint16_t doors_update = karst_link_find (&link, "doors_update");
  bool has_returned = karst_builtin_call (machine, karst_link_find (&link, "doors_reset"), 0);

  for (size_t i = 0; i < n_ticks && has_returned; i++)
    has_returned = karst_builtin_call (machine, ENGINE_GAME_TICK, keys[i])
                   && karst_builtin_call (machine, doors_update, 0);
  return has_returned;
}

static const char *
why_missing (const KarstTarget *target, KarstFeature feature)
{
  return NULL;
}

static KarstMachine *
boot (const KarstTarget *target, const KarstProject *project, const KarstStart *start,
      GCancellable *cancellable, GError **error)
{
  return karst_builtin_boot (project, start, error);
}

static GArray *
list_labels (const KarstMachineState *state)
{
  const KarstLink link = karst_link (karst_builtin_get_launch (state).modules);

  return karst_link_list_routines (&link);
}

const KarstTargetKind karst_target_kind_built_in = {
  .has_project = true,
  .is_usual = true,
  .probes_paging = true,
  .why_missing = why_missing,
  .boot = boot,
  .run = run,
  .patch = karst_builtin_patch,
  .refresh = karst_builtin_refresh,
  .get_game = karst_builtin_get_game,
  .list_labels = list_labels,
};
