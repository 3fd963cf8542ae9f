/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/builtin.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "rules/host.h"
#include "target/annex.h"
#include "target/files.h"
#include "target/map-edit.h"
#include "target/sounds.h"
#include "target/target-kind.h"
#include "z80/engine-image.h"
#include "z80/memory.h"

/* Drawing a level afresh takes about 15 frames. */
#define MAX_DRAWING_FRAMES 100
/* Unpacking one takes about 25, and 150 if it is all noise. */
#define MAX_LOADING_FRAMES 500
/* The rules of a tick take less than one, unless they begin a life. */
#define MAX_RULES_FRAMES 50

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

static KarstPack *
pack_for_playtest (const KarstProject *project, int index, KarstModules modules, GError **error)
{
  KarstPackOptions options = { .only = KARST_ALL_LEVELS, .modules = modules };

  if (!karst_stage_check (project, index, error))
    return NULL;

  g_autoptr (KarstPack) whole = karst_pack_new (project, &options);

  if (karst_pack_check (whole, NULL))
    return g_steal_pointer (&whole);
  options.only = index;

  g_autoptr (KarstPack) alone = karst_pack_new (project, &options);

  return karst_pack_check (alone, error) ? g_steal_pointer (&alone) : NULL;
}

static Launch
get_launch (const KarstMachineState *state)
{
  Launch launch;

  memcpy (&launch, &state->memory[ENGINE_LAUNCH], sizeof launch);
  return launch;
}

static void
set_launch (KarstMachineState *state, const Launch *launch)
{
  memcpy (&state->memory[ENGINE_LAUNCH], launch, sizeof *launch);
}

/* Stands in for the tape recorder, and so for the ROM. The engine is entering level_request(). */
static void
deliver_level (KarstMachineState *state, const KarstProject *project)
{
  const int index = state->cpu.af >> 8;
  Launch launch = get_launch (state);
  const KarstPackOptions options = { .only = KARST_ALL_LEVELS, .modules = launch.modules };
  g_autoptr (KarstPack) pack = karst_pack_new (project, &options);

  if (launch.empty_banks == 0 && pack->whereabouts[index].level_home != HOME_TAPE)
    return;

  const KarstGameFile file = karst_pack_get_level_file (pack, index);
  g_autoptr (GBytes) bytes = file.bytes;

  memcpy (&state->memory[file.address], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  launch.delivered = file.address;
  set_launch (state, &launch);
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

/* Gives whether anything differed. */
static bool
update (KarstMachineState *state, KarstLocation location, const void *data, size_t size)
{
  if (memcmp (&state->memory[location], data, size) == 0)
    return false;
  memcpy (&state->memory[location], data, size);
  return true;
}

static bool
put_stage (KarstMachineState *state, const KarstPack *pack, const KarstProject *project, int index,
           const KarstStage *stage)
{
  g_autoptr (GByteArray) annex = karst_annex_new (project, index);
  bool changed = update (state, COVER_AT, stage->tables, stage->tables_size);

  changed |= update (state, pack->cartridge.annex, annex->data, annex->len);
  changed |= update (state, STAGE_AT, &stage->stage, sizeof stage->stage);
  return changed;
}

/* Stands in for the engine's first level_load(), which is most of a boot. */
static void
hand_over_level (KarstMachine *machine, const KarstPack *pack, const KarstProject *project,
                 int index)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  KarstStage stage;

  if (!karst_machine_run_until (machine, ENGINE_LEVEL_LOAD, MAX_DRAWING_FRAMES))
    return;
  karst_cargo_get_stage (&pack->cargo, project, index, &stage);
  put_stage (state, pack, project, index, &stage);
  state->cpu.pc = get_return_address (state);
  state->cpu.sp += sizeof state->cpu.pc;
}

KarstMachine *
karst_builtin_boot (const KarstProject *project, const KarstStart *start, GError **error)
{
  g_autoptr (KarstPack) pack = pack_for_playtest (project, start->level, 0, error);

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
  for (int frame = 0; !start->at_title && frame < MAX_DRAWING_FRAMES; frame++)
    if (run (NULL, machine, project))
      break;
  return machine;
}

/* Has @routine return to where the engine is. One that is not in this game does nothing. */
static bool
call (KarstMachine *machine, uint16_t routine, uint8_t argument)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  KarstCpu *cpu = &state->cpu;

  if (routine == 0)
    return true;
  state->memory[--cpu->sp] = cpu->pc >> 8;
  state->memory[--cpu->sp] = cpu->pc & 0xFF;
  cpu->af = argument << 8;
  cpu->pc = routine;
  return karst_machine_run_until (machine, ENGINE_INPUT_READ, MAX_RULES_FRAMES);
}

/* The rules count on the front end to keep the map's doors up to date. */
bool
karst_builtin_run_rules (KarstMachine *machine, const uint8_t *keys, size_t n_ticks)
{
  const KarstLink link = karst_link (get_launch (karst_machine_get_state (machine)).modules);
  const uint16_t doors_update = karst_link_find (&link, "doors_update");
  bool has_returned = call (machine, karst_link_find (&link, "doors_reset"), 0);

  for (size_t i = 0; i < n_ticks && has_returned; i++)
    has_returned = call (machine, ENGINE_GAME_TICK, keys[i]) && call (machine, doors_update, 0);
  return has_returned;
}

void
karst_builtin_get_cave (const KarstMachineState *state, Cave *cave)
{
  memcpy (cave, &state->memory[ENGINE_CAVE], sizeof *cave);
}

Game
karst_builtin_get_game (const KarstMachineState *state)
{
  Game game;

  memcpy (&game, &state->memory[ENGINE_GAME], sizeof game);
  return game;
}

void
karst_builtin_set_game (KarstMachineState *state, const Game *game)
{
  memcpy (&state->memory[ENGINE_GAME], game, sizeof *game);
}

static void
draw_edit (KarstMachine *machine, uint8_t edited, uint8_t rows)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  Launch launch = get_launch (state);

  launch.edited = edited;
  launch.edited_rows = rows;
  set_launch (state, &launch);
  karst_machine_run_until (machine, ENGINE_INPUT_READ, MAX_DRAWING_FRAMES);
}

/* Makes the game consistent after a variable was changed from outside, and draws it afresh. */
static void
refresh (KarstMachine *machine)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  Game game = karst_builtin_get_game (state);

  game.altitude = MIN (game.altitude, MAX_ALTITUDE);
  game.facing = game.facing != 0;
  game.channels %= 1 << N_CHANNELS;
  game.column_cost = MAX (game.column_cost, 1);
  if (game.mode == MODE_SHIP && game.hold != HOLD_PAN)
    game.ship_column = game.scroll + SHIP_SCREEN_COLUMN;
  karst_builtin_set_game (state, &game);
  draw_edit (machine, EDITED_ANYTHING, 0);
}

static bool
update_range (KarstMachineState *state, const KarstPack *pack, KarstLocation from, int size)
{
  return update (state, from, &pack->memory[from], size);
}

/* The core keeps its variables, and between two ticks the stack leads only into the core. The other
 * modules move, and start afresh. */
static bool
update_code (KarstMachineState *state, const KarstPack *pack)
{
  if (get_launch (state).modules == pack->link.modules)
    return false;
  update_range (state, pack, pack->link.lowest, ENGINE_LOWEST - pack->link.lowest);
  karst_link_write (&pack->link, KARST_MODULE (CORE), state->memory);
  return true;
}

/* The player holds places within its tune, so it must start again if the music has changed. */
static bool
update_music (KarstMachineState *state, const KarstPack *pack)
{
  const uint16_t player_bank = karst_link_find (&pack->link, "player_bank");
  const int bank = player_bank != 0 ? state->memory[player_bank] : 0;
  const int size = pack->bank_music[bank];

  if (bank == 0 || state->model != KARST_MODEL_128K
      || (size > 0 && !update_range (state, pack, karst_location (bank, MEMORY_END - size), size)))
    return false;
  state->memory[player_bank] = 0;
  return true;
}

static bool
update_data (KarstMachineState *state, const KarstPack *pack)
{
  const bool has_banks = state->model == KARST_MODEL_128K;
  Launch launch = get_launch (state);
  bool changed = update_range (state, pack, pack->lowest, pack->link.lowest - pack->lowest);

  for (int bank = 0; has_banks && bank < KARST_RAM_BANKS; bank++)
    if (pack->bank_used[bank] > 0)
      changed |=
          update_range (state, pack, karst_location (bank, MEMORY_END - pack->bank_used[bank]),
                        pack->bank_used[bank]);
  changed |= update (state, ENGINE_CARTRIDGE, &pack->cartridge, sizeof pack->cartridge);

  launch.modules = pack->link.modules;
  launch.empty_banks = has_banks ? 0 : pack->launch.empty_banks;
  set_launch (state, &launch);
  return changed;
}

static bool
update_stage (KarstMachineState *state, const KarstPack *pack, const KarstProject *project)
{
  Game game = karst_builtin_get_game (state);
  Cave before;
  KarstStage after;

  karst_builtin_get_cave (state, &before);
  karst_cargo_get_stage (&pack->cargo, project, game.level, &after);
  host_follow_edit (&game, &before, &after.stage.level);
  host_update_map (&game, &after.stage.level);
  karst_builtin_set_game (state, &game);
  return put_stage (state, pack, project, game.level, &after);
}

/* Whether the next pass would be an ordinary one, with the whole minimap on show. */
static bool
is_in_full_play (const KarstMachineState *state, const KarstPack *pack)
{
  const Game game = karst_builtin_get_game (state);
  const uint16_t sign_shown = karst_link_find (&pack->link, "sign_shown");

  return game.hold == HOLD_NONE && game.n_just_broken == 0
         && !(game.events & (EVENT_NEW_LIFE | EVENT_DISSOLVE))
         && (sign_shown == 0 || state->memory[sign_shown] == 0);
}

/* Those of the other tiles stay, as they may be in the middle of an animation. */
static void
update_pictures (KarstMachineState *state, const KarstMapEdit *edit)
{
  uint8_t *pictures = &state->memory[STAGE_AT + offsetof (Stage, pictures)];
  uint8_t *colours = &state->memory[STAGE_AT + offsetof (Stage, picture_colours)];

  for (int tile = 0; tile < KARST_TILES; tile++)
    if (edit->comes_or_goes[tile])
      {
        for (int line = 0; line < CELL_SIZE; line++)
          pictures[line * N_PICTURES + tile] = edit->stage.pictures[line][tile];
        colours[tile] = edit->stage.picture_colours[tile];
      }
}

/* The usual live edit, which needs only its rows drawn again, and not the whole screen. */
static void
update_map (KarstMachine *machine, Cave *cave)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  const Game game = karst_builtin_get_game (state);
  int first = CAVE_ROWS, last = 0;

  host_update_map (&game, cave);
  for (int row = 0; row < CAVE_ROWS; row++)
    if (update (state, ENGINE_CAVE + offsetof (Cave, map) + row * sizeof cave->map[row],
                cave->map[row], sizeof cave->map[row]))
      {
        first = MIN (first, row);
        last = row;
      }
  if (first <= last)
    draw_edit (machine, EDITED_MAP, first * CAVE_ROWS + last);
}

/* What is up to date already keeps its live state, so with nothing to change no byte changes. A
 * module is never taken away, as the game may be in a state that only it can leave. */
static gboolean
patch (const KarstTarget *target, KarstMachine *machine, const KarstProject *before,
       const KarstProject *after, GError **error)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  const int index = karst_builtin_get_game (state).level;

  if (index >= after->n_levels)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the level being played has been removed"));

  g_autoptr (KarstPack) pack = pack_for_playtest (after, index, get_launch (state).modules, error);

  if (pack == NULL)
    return FALSE;

  bool changed = update_code (state, pack);

  changed |= update_music (state, pack);

  KarstMapEdit edit;

  if (!changed && is_in_full_play (state, pack)
      && karst_map_edit_find (&pack->cargo, before, after, index, &edit))
    {
      update_data (state, pack);
      update_pictures (state, &edit);
      update_map (machine, &edit.stage.level);
      return TRUE;
    }
  changed |= update_data (state, pack);
  changed |= update_stage (state, pack, after);
  if (changed)
    refresh (machine);
  return TRUE;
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
  const KarstLink link = karst_link (get_launch (state).modules);

  return karst_link_list_routines (&link);
}

const KarstTargetKind karst_target_kind_built_in = {
  .has_project = true,
  .is_usual = true,
  .probes_paging = true,
  .why_missing = why_missing,
  .boot = boot,
  .run = run,
  .patch = patch,
  .refresh = refresh,
  .get_game = karst_builtin_get_game,
  .list_labels = list_labels,
};
