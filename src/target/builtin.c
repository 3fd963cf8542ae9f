/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/builtin.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "rules/host.h"
#include "z80/engine-image.h"

/* Unpacking and drawing a level takes about 20 frames. */
#define MAX_DRAWING_FRAMES 100

GBytes *
karst_builtin_pack (const KarstProject *project, const KarstScript *demo, int demo_level,
                    uint16_t *address, uint16_t *entry, GError **error)
{
  g_autoptr (KarstPack) pack = karst_pack_new (project, KARST_ALL_LEVELS, demo);
  g_autofree uint8_t *memory = g_malloc (KARST_MEMORY_SIZE);

  if (!karst_pack_check (pack, project, error))
    return NULL;
  if (demo != NULL)
    {
      pack->cartridge.launch = LAUNCH_DEMO;
      pack->cartridge.level = demo_level;
      pack->cartridge.scroll = demo->scroll;
      pack->cartridge.altitude = demo->altitude;
    }

  const int end = karst_pack_install (pack, memory);

  *address = pack->lowest;
  *entry = ENGINE_START;
  return g_bytes_new (&memory[pack->lowest], end - pack->lowest);
}

static KarstPack *
pack_for_playtest (const KarstProject *project, int index, GError **error)
{
  g_autoptr (KarstPack) pack = karst_pack_new (project, KARST_ALL_LEVELS, NULL);

  if (!karst_pack_check (pack, project, NULL))
    {
      g_free (pack);
      pack = karst_pack_new (project, index, NULL);
      if (!karst_pack_check (pack, project, error))
        return NULL;
    }
  return g_steal_pointer (&pack);
}

KarstMachine *
karst_builtin_boot (const KarstProject *project, const KarstStart *start, GError **error)
{
  g_autoptr (KarstPack) pack = pack_for_playtest (project, start->level, error);

  if (pack == NULL)
    return NULL;

  KarstMachine *machine =
      karst_machine_new (karst_machine_choose (start->machine, KARST_MODEL_48K));
  KarstMachineState *state = karst_machine_get_state (machine);

  if (state->model == KARST_MODEL_128K)
    state->paging = KARST_PAGING_BASIC;
  pack->cartridge.launch = start->at_title ? LAUNCH_TITLE : LAUNCH_PLAYTEST;
  pack->cartridge.level = start->level;
  pack->cartridge.scroll = start->scroll;
  pack->cartridge.altitude = start->altitude;
  karst_pack_install (pack, state->memory);
  state->cpu.pc = ENGINE_START;
  if (!start->at_title)
    karst_machine_run_until (machine, ENGINE_INPUT_READ, MAX_DRAWING_FRAMES);
  return machine;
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

void
karst_builtin_refresh (KarstMachine *machine)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  Game game = karst_builtin_get_game (state);

  game.altitude = MIN (game.altitude, MAX_ALTITUDE);
  game.facing = game.facing != 0;
  if (game.mode == MODE_SHIP && game.hold != HOLD_PAN)
    game.ship_column = game.scroll + SHIP_SCREEN_COLUMN;
  karst_builtin_set_game (state, &game);
  state->memory[ENGINE_CARTRIDGE + offsetof (Cartridge, edited)] = true;
  karst_machine_run_until (machine, ENGINE_INPUT_READ, MAX_DRAWING_FRAMES);
}

static void
follow_cave (Game *game, const Cave *before, const Cave *after)
{
  for (int i = 0; i < MAX_ENEMIES; i++)
    if (memcmp (&before->enemies[i], &after->enemies[i], sizeof (Enemy)) != 0)
      game->enemies[i] = after->enemies[i];
  for (int i = 0; i < MAX_WORKERS; i++)
    if (memcmp (&before->workers[i], &after->workers[i], sizeof (Cell)) != 0)
      game->workers_saved &= ~(1 << i);
  if (after->all_workers != before->all_workers)
    game->exit_open = (after->all_workers & ~game->workers_saved) == 0;
  if (after->tank != before->tank)
    game->fuel = MIN (game->fuel, after->tank);

  /* The ball and racket have places only in the court where they began. */
  if (memcmp (&before->court, &after->court, sizeof (Court)) != 0 && game->mode == MODE_COURT)
    {
      game->mode = MODE_SHIP;
      game->hold = HOLD_PAN;
    }
}

gboolean
karst_builtin_patch (KarstMachine *machine, const KarstProject *project, GError **error)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  uint8_t *memory = state->memory;
  Game game = karst_builtin_get_game (state);
  Cartridge cartridge;
  Stage before;
  KarstStage after;

  if (game.level >= project->n_levels)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the level being played has been removed"));

  g_autoptr (KarstPack) pack = pack_for_playtest (project, game.level, error);

  if (pack == NULL)
    return FALSE;

  const size_t size = ENGINE_CARTRIDGE - pack->lowest;

  memcpy (&cartridge, &memory[ENGINE_CARTRIDGE], sizeof cartridge);
  memcpy (&before, &memory[ENGINE_STAGE], sizeof before);
  pack->cartridge.launch = cartridge.launch;
  pack->cartridge.level = cartridge.level;
  pack->cartridge.scroll = cartridge.scroll;
  pack->cartridge.altitude = cartridge.altitude;
  karst_pack_get_stage (pack, project, game.level, &after);
  host_remove_broken (&game, &after.stage.level);
  if (memcmp (&memory[pack->lowest], &pack->memory[pack->lowest], size) == 0
      && memcmp (&cartridge, &pack->cartridge, sizeof cartridge) == 0
      && memcmp (&before, &after.stage, sizeof before) == 0)
    return TRUE;

  memcpy (&memory[pack->lowest], &pack->memory[pack->lowest], size);
  memcpy (&memory[ENGINE_CARTRIDGE], &pack->cartridge, sizeof cartridge);
  memcpy (&memory[ENGINE_STAGE], &after.stage, sizeof after.stage);
  follow_cave (&game, &before.level, &after.stage.level);
  karst_builtin_set_game (state, &game);
  karst_builtin_refresh (machine);
  return TRUE;
}
