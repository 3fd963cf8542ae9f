/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The pictures that fill a Spectrum's screen. */

#pragma once

#include <stdbool.h>

#include "machine/picture.h"

typedef enum
{
  KARST_SCREEN_LOADING,
  KARST_SCREEN_TITLE,
  KARST_SCREEN_ENDING,
  KARST_N_SCREENS,
} KarstScreenKind;

/* As the project file and --item spell them, ending with NULL. */
extern const char *const karst_screen_ids[];

typedef struct
{
  bool present;
  uint8_t bytes[KARST_SCREEN_SIZE]; /* as in a .scr file; zeros if it is absent */
} KarstScreenPicture;

/* Translated. */
const char *karst_screen_title (KarstScreenKind kind);

/* The kind that @id names in any letter case, or KARST_N_SCREENS. NULL names the first. */
KarstScreenKind karst_screen_find (const char *id);

/* NULL takes the picture away. */
void karst_screen_set (KarstScreenPicture *screen, const uint8_t *bytes);
