/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/builtin-access.h"

#include <string.h>

#include "target/annex.h"
#include "z80/engine-image.h"
#include "z80/memory.h"

/* The longest is the rules of a tick, which take less than one unless they begin a life. */
#define MAX_ROUTINE_FRAMES 50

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

Launch
karst_builtin_get_launch (const KarstMachineState *state)
{
  Launch launch;

  memcpy (&launch, &state->memory[ENGINE_LAUNCH], sizeof launch);
  return launch;
}

void
karst_builtin_set_launch (KarstMachineState *state, const Launch *launch)
{
  memcpy (&state->memory[ENGINE_LAUNCH], launch, sizeof *launch);
}

bool
karst_builtin_write (KarstMachineState *state, KarstLocation location, const void *data,
                     size_t size)
{
  if (memcmp (&state->memory[location], data, size) == 0)
    return false;
  memcpy (&state->memory[location], data, size);
  return true;
}

bool
karst_builtin_put_stage (KarstMachineState *state, const KarstPack *pack,
                         const KarstProject *project, int index, const KarstStage *stage)
{
  g_autoptr (GByteArray) annex = karst_annex_new (project, index);
  bool changed = karst_builtin_write (state, COVER_AT, stage->tables, stage->tables_size);

  changed |= karst_builtin_write (state, pack->cartridge.annex, annex->data, annex->len);
  changed |= karst_builtin_write (state, STAGE_AT, &stage->stage, sizeof stage->stage);
  return changed;
}

bool
karst_builtin_call (KarstMachine *machine, uint16_t routine, uint8_t argument)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  KarstCpu *cpu = &state->cpu;

  if (routine == 0)
    return true;
  state->memory[--cpu->sp] = cpu->pc >> 8;
  state->memory[--cpu->sp] = cpu->pc & 0xFF;
  cpu->af = argument << 8;
  cpu->pc = routine;
  return karst_machine_run_until (machine, ENGINE_INPUT_READ, MAX_ROUTINE_FRAMES);
}
