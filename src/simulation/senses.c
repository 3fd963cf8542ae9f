/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/senses.h"

#include <string.h>

#include "rules/ask.h"
#include "rules/host.h"

static Step
expect_step (Step step)
{
  const uint8_t pause = STEP_CODE (ACTION_WAIT, 0, 0);

  if (STEP_ACTION (step.code) == ACTION_FIRE)
    return (Step){ pause, 1 };
  if (STEP_ACTION (step.code) == ACTION_WAIT && STEP_WAY (step.code))
    return (Step){ pause, 0 };
  return step;
}

void
karst_picture_init (KarstPicture *picture, const Cave *level)
{
  Cave *expected = &picture->expected;

  *expected = *level;
  expected->fire_rate = 0;
  expected->boss_pace = 0;
  for (int i = 0; i < level->n_enemies; i++)
    for (int step = 0; step < level->breeds[i].n_steps; step++)
      expected->breeds[i].routine[step] = expect_step (level->breeds[i].routine[step]);

  picture->bare = *expected;
  picture->bare.n_enemies = 0;
}

/* Nobody takes the ship to be in a wall, or fails to see that it is against one. */
uint8_t
karst_judge_altitude (const Cave *level, const Game *state, const KarstHabits *habits,
                      GRand *random)
{
  const int error = karst_habits_draw_slip (habits, random);
  const int upper = state->altitude / CELL_SIZE * CELL_SIZE;
  const uint8_t vertical = KEY_UP | KEY_DOWN;

  if (state->mode != MODE_SHIP || error == 0)
    return state->altitude;
  if (state->altitude != upper)
    return CLAMP (state->altitude + error, upper, upper + CELL_SIZE);
  return (ask_ship (level, state, state->ship_column, upper).moves & vertical) == vertical
             ? upper + error
             : upper;
}

void
karst_memory_add (KarstMemory *memory, int tick, const Game *state)
{
  memory->states[tick % KARST_MEMORY_TICKS] = *state;
  memory->tick = tick;
  if (state->events & EVENT_NEW_LIFE)
    memory->first = tick;
}

static const Game *
recall (const KarstMemory *memory, int tick)
{
  return &memory->states[tick % KARST_MEMORY_TICKS];
}

static int
find_last_seen (const KarstMemory *memory, const KarstHabits *habits)
{
  return MAX (memory->tick - habits->reaction, memory->first);
}

Game
karst_memory_get_bare (const KarstMemory *memory, const KarstHabits *habits)
{
  const Game *seen = recall (memory, find_last_seen (memory, habits));
  Game state = *recall (memory, memory->tick);

  for (int i = 0; i < MAX_ENEMIES; i++)
    {
      state.enemies[i].column = seen->enemies[i].column;
      state.enemies[i].y = seen->enemies[i].y;
    }
  state.boss.active = false;
  state.boss_timer = 0;
  memset (state.bullets, 0, sizeof state.bullets);
  return state;
}

static bool
is_on_screen (const Game *state, uint8_t column)
{
  return (uint8_t) (column - state->scroll) < SCREEN_COLUMNS;
}

/* Gives whether anything is left. */
static bool
forget_unseen (const Cave *level, Game *state)
{
  bool sees_any = state->boss.active && is_on_screen (state, state->boss.column);

  state->boss.active = sees_any;
  for (int i = 0; i < level->n_enemies; i++)
    {
      if (!is_on_screen (state, state->enemies[i].column))
        state->enemies[i].flags = 0;
      sees_any |= state->enemies[i].flags != 0;
    }
  for (int i = 0; i < MAX_BULLETS; i++)
    sees_any |= state->bullets[i].ticks_left != 0;
  return sees_any;
}

bool
karst_memory_get_expected (const KarstMemory *memory, const KarstHabits *habits,
                           const KarstPicture *picture, GRand *random, Game *belief)
{
  const int last_seen = find_last_seen (memory, habits);
  Game guess = *recall (memory, last_seen);

  if (!forget_unseen (&picture->expected, &guess))
    return false;

  /* Nobody can foresee the game's own dice. */
  guess.random = g_rand_int_range (random, 1, G_MAXUINT16);
  guess.boss_timer = 0;
  for (int tick = last_seen + 1; tick <= memory->tick && guess.mode != MODE_DYING; tick++)
    host_tick (&guess, &picture->expected, recall (memory, tick)->keys);

  *belief = *recall (memory, memory->tick);
  belief->random = guess.random;
  belief->boss_timer = 0;
  belief->boss = guess.boss;
  memcpy (belief->enemies, guess.enemies, sizeof guess.enemies);
  memcpy (belief->bullets, guess.bullets, sizeof guess.bullets);
  return true;
}
