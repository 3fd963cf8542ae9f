/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The keys that a released game starts with. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* In the order in which the game lists them. */
typedef enum
{
  KARST_CONTROL_UP,
  KARST_CONTROL_DOWN,
  KARST_CONTROL_LEFT,
  KARST_CONTROL_RIGHT,
  KARST_CONTROL_FIRE,
  KARST_CONTROL_THRUST,
  KARST_CONTROL_TURN,
  KARST_CONTROL_GIVE_UP,
  KARST_CONTROL_PAUSE,
  KARST_CONTROL_QUIT,
  KARST_N_CONTROLS,
} KarstControl;

typedef struct
{
  uint8_t keys[KARST_N_CONTROLS]; /* all different; each is the number of a bit of KarstSwitches */
  bool has_menu;                  /* the player can see them, change them, and choose a stick */
} KarstKeyChoice;

extern const KarstKeyChoice karst_usual_keys;

/* A control that had @key gets the one that is given up. */
void karst_key_choice_set (KarstKeyChoice *choice, KarstControl control, uint8_t key);
