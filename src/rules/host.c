/* SPDX-License-Identifier: MIT */

#include "rules/host.h"

#include "rules/parts.h"

PER_THREAD const Cave *cave;

const char *const mode_names[] = {
  "ship", "foot", "ladder", "court", "dying", "won", "over",
};

_Static_assert(sizeof mode_names / sizeof *mode_names == N_MODES, "each mode has a name");

void
host_start (Game *state, const Cave *level, uint8_t index, uint8_t scroll, uint8_t altitude)
{
  cave = level;
  game_start (index, scroll, altitude);
  *state = game;
}

void
host_enter_level (Game *state, const Cave *level)
{
  cave = level;
  game = *state;
  game_enter_level ();
  *state = game;
}

/* Searches and simulated players spend most of their time here, so all that it calls is inlined. */
__attribute__ ((flatten)) void
host_tick (Game *state, const Cave *level, uint8_t keys)
{
  cave = level;
  game = *state;
  game_tick (keys);
  *state = game;
}

static void
clear_door (Cave *level, const Door *door)
{
  for (int row = door->row; row < door->row + door->height; row++)
    for (int x = 0; x < door->width; x++)
      level->map[row][(uint8_t) (door->column + x)] = 0;
}

void
host_update_map (const Game *state, Cave *level)
{
  for (int i = 0; i < level->n_doors; i++)
    if (state->doors[i] & DOOR_OPEN)
      clear_door (level, &level->doors[i]);
  for (int row = 0; row < CAVE_ROWS; row++)
    for (int x = 0; x < SCREEN_COLUMNS; x++)
      {
        uint8_t *tile = &level->map[row][(uint8_t) (level->court.column + x)];

        if ((state->broken[row][x / 8] & bit_masks[x % 8])
            && level->behaviours[*tile] == CELL_BREAKABLE)
          *tile = 0;
      }
}
