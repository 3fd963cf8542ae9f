/* SPDX-License-Identifier: MIT */

/* From the chosen keys and stick to the table that keyboard.s reads. */

#include <string.h>

#include "z80/menu.h"

#define FIRST_HALF_ROW 0xFE
#define N_STICK_KEYS   5

/* The table has the game's controls, the stick's, Enter, and then the commands. */
#define N_GAME_KEYS   8
#define STICK_SLOT    N_GAME_KEYS
#define ENTER_SLOT    (STICK_SLOT + N_STICK_KEYS)
#define COMMANDS_SLOT (ENTER_SLOT + 1)

static const uint8_t controls[N_CONTROLS] = {
  KEY_UP,     KEY_DOWN, KEY_LEFT,   KEY_RIGHT,     KEY_FIRE,
  KEY_THRUST, KEY_TURN, KEY_GIVEUP, COMMAND_PAUSE, COMMAND_QUIT,
};
static const uint8_t sinclair[N_STICK_KEYS] = { NUMBER_9, NUMBER_8, NUMBER_6, NUMBER_7, NUMBER_0 };
static const uint8_t cursor[N_STICK_KEYS] = { NUMBER_7, NUMBER_6, NUMBER_5, NUMBER_8, NUMBER_0 };

static bool is_taken[N_SPECTRUM_KEYS];
static Binding *next;

/* A key works only the first control that it is given. */
static void
bind (uint8_t key, uint8_t control)
{
  uint8_t half_row = FIRST_HALF_ROW;

  if (is_taken[key])
    control = 0;
  is_taken[key] = true;
  for (; key >= KEYS_IN_HALF_ROW; key -= KEYS_IN_HALF_ROW)
    half_row = half_row << 1 | 1;
  next->half_row = half_row;
  next->keys = 1 << key;
  next->control = control;
  next++;
}

static void
bind_keys (void)
{
  next = bindings;
  for (uint8_t i = 0; i < N_CONTROLS; i++)
    {
      if (i == N_GAME_KEYS)
        next = bindings + COMMANDS_SLOT;
      bind (launch.keys[i], controls[i]);
    }
}

static void
bind_stick (void)
{
  next = bindings + STICK_SLOT;
  for (uint8_t i = 0; i < N_STICK_KEYS; i++)
    bind ((launch.device == DEVICE_CURSOR ? cursor : sinclair)[i], controls[i]);
}

/* Sinclair's stick works unasked, on those of its keys that are free. */
void
bindings_update (void)
{
  memset (is_taken, false, sizeof is_taken);
  if (launch.device < DEVICE_SINCLAIR)
    bind_keys ();
  bind_stick ();
  if (launch.device >= DEVICE_SINCLAIR)
    bind_keys ();
  next = bindings + ENTER_SLOT;
  bind (ENTER, KEY_FIRE);
  memcpy (quit_key_name, key_get_name (launch.keys[N_CONTROLS - 1]), sizeof quit_key_name);
}

const char *
key_get_name (uint8_t key)
{
  const char *name = (const char *) card_find (CARD_KEY_NAMES);

  while (key)
    if (!*name++)
      key--;
  return name;
}

uint8_t
key_find_held (void)
{
  uint8_t key = 0;

  /* Time spent here would flatten a tune on the beeper. */
  if (!keyboard_read_half_row (ALL_HALF_ROWS))
    return NO_KEY;
  for (uint8_t half_row = FIRST_HALF_ROW; key != NO_KEY; half_row = half_row << 1 | 1)
    {
      uint8_t held = keyboard_read_half_row (half_row);

      if (held)
        {
          for (; !(held & 1); held >>= 1)
            key++;
          break;
        }
      key += KEYS_IN_HALF_ROW;
    }
  return key;
}
