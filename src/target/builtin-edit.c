/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/builtin-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "rules/host.h"
#include "target/builtin-access.h"
#include "target/map-edit.h"
#include "z80/engine-image.h"
#include "z80/memory.h"

/* Each enemy's marker has one, and a sign is typed in as many. */
#define PANEL_TURNS MAX_ENEMIES

static void
draw_edit (KarstMachine *machine, uint8_t edited)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  Launch launch = karst_builtin_get_launch (state);

  launch.edited = edited;
  karst_builtin_set_launch (state, &launch);
  karst_machine_run_until (machine, ENGINE_INPUT_READ, KARST_MAX_DRAWING_FRAMES);
}

/* The engine types a sign, and marks the minimap, a little in each tick. This does the panel's work
 * of the last few again, so that a paused game has all of it. */
static void
complete_panel (KarstMachine *machine)
{
  uint8_t *ticks = &karst_machine_get_state (machine)->memory[ENGINE_TICKS];

  *ticks -= PANEL_TURNS;
  for (int i = 0; i < PANEL_TURNS; i++)
    {
      ++*ticks;
      karst_builtin_call (machine, ENGINE_PANEL_UPDATE, 0);
    }
}

void
karst_builtin_refresh (KarstMachine *machine)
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
  draw_edit (machine, EDITED_ANYTHING);
  if (game.mode < MODE_WON)
    complete_panel (machine);
}

static bool
update_range (KarstMachineState *state, const KarstPack *pack, KarstLocation from, int size)
{
  return karst_builtin_write (state, from, &pack->memory[from], size);
}

/* The core keeps its variables, and between two ticks the stack leads only into the core. The other
 * modules move, and start afresh. */
static bool
update_code (KarstMachineState *state, const KarstPack *pack)
{
  if (karst_builtin_get_launch (state).modules == pack->link.modules)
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
  Launch launch = karst_builtin_get_launch (state);
  bool changed = update_range (state, pack, pack->lowest, pack->link.lowest - pack->lowest);

  for (int bank = 0; has_banks && bank < KARST_RAM_BANKS; bank++)
    if (pack->bank_used[bank] > 0)
      changed |=
          update_range (state, pack, karst_location (bank, MEMORY_END - pack->bank_used[bank]),
                        pack->bank_used[bank]);
  changed |=
      karst_builtin_write (state, ENGINE_CARTRIDGE, &pack->cartridge, sizeof pack->cartridge);

  launch.modules = pack->link.modules;
  launch.empty_banks = has_banks ? 0 : pack->launch.empty_banks;
  karst_builtin_set_launch (state, &launch);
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
  return karst_builtin_put_stage (state, pack, project, game.level, &after);
}

/* Whether the next pass would be an ordinary one. */
static bool
is_in_full_play (const KarstMachineState *state)
{
  const Game game = karst_builtin_get_game (state);

  return game.hold == HOLD_NONE && game.n_just_broken == 0
         && !(game.events & (EVENT_NEW_LIFE | EVENT_DISSOLVE));
}

/* It moves as a game comes to load its levels one by one, or ceases to. */
static bool
is_annex_in_place (const KarstMachineState *state, const KarstPack *pack)
{
  Cartridge cartridge;

  memcpy (&cartridge, &state->memory[ENGINE_CARTRIDGE], sizeof cartridge);
  return cartridge.annex == pack->cartridge.annex;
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

/* The engine draws such a row of the minimap itself, once the sign has gone. */
static bool
is_under_sign (const KarstMachineState *state, const KarstPack *pack, int row)
{
  const uint16_t sign_shown = karst_link_find (&pack->link, "sign_shown");

  return sign_shown != 0 && state->memory[sign_shown] != 0 && row >= SIGN_MAP_ROW
         && row < SIGN_MAP_ROW + SIGN_MAP_ROWS;
}

static void
draw_rows (KarstMachine *machine, const KarstPack *pack, const bool changed[CAVE_ROWS])
{
  karst_builtin_call (machine, ENGINE_MINIMAP_TOGGLE_MARKERS, 0);
  for (int row = 0; row < CAVE_ROWS; row++)
    if (changed[row])
      {
        karst_builtin_call (machine, ENGINE_VIEW_TOUCH, row);
        if (!is_under_sign (karst_machine_get_state (machine), pack, row))
          karst_builtin_call (machine, ENGINE_MINIMAP_DRAW_ROW, row);
      }
  karst_builtin_call (machine, ENGINE_MINIMAP_TOGGLE_MARKERS, 0);
  draw_edit (machine, EDITED_MAP);
}

/* The usual live edit, which needs only its rows drawn again, and not the whole screen. */
static void
update_map (KarstMachine *machine, const KarstPack *pack, Cave *cave)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  const Game game = karst_builtin_get_game (state);
  bool changed[CAVE_ROWS], any = false;

  host_update_map (&game, cave);
  for (int row = 0; row < CAVE_ROWS; row++)
    {
      const KarstLocation at = ENGINE_CAVE + offsetof (Cave, map) + row * sizeof cave->map[row];

      changed[row] = karst_builtin_write (state, at, cave->map[row], sizeof cave->map[row]);
      any |= changed[row];
    }
  if (any)
    draw_rows (machine, pack, changed);
}

/* What is up to date already keeps its live state, so with nothing to change no byte changes. A
 * module is never taken away, as the game may be in a state that only it can leave. */
gboolean
karst_builtin_patch (const KarstTarget *target, KarstMachine *machine, const KarstProject *before,
                     const KarstProject *after, GError **error)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  const int index = karst_builtin_get_game (state).level;

  if (index >= after->n_levels)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the level being played has been removed"));

  g_autoptr (KarstPack) pack =
      karst_pack_new_for_playtest (after, index, karst_builtin_get_launch (state).modules, error);

  if (pack == NULL)
    return FALSE;

  bool changed = update_code (state, pack);

  changed |= update_music (state, pack);

  KarstMapEdit edit;

  if (!changed && is_in_full_play (state) && is_annex_in_place (state, pack)
      && karst_map_edit_find (&pack->cargo, before, after, index, &edit))
    {
      update_data (state, pack);
      update_pictures (state, &edit);
      update_map (machine, pack, &edit.stage.level);
      return TRUE;
    }
  changed |= update_data (state, pack);
  changed |= update_stage (state, pack, after);
  if (changed)
    karst_builtin_refresh (machine);
  return TRUE;
}
