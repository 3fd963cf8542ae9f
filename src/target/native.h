/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The built-in game on the host build of the rules: the same states as on the Z80, without a
 * machine or a picture. */

#pragma once

#include "model/project.h"
#include "rules/host.h"

/* Plain data, so a copy is a snapshot. */
typedef struct
{
  Game game;
  Cave cave;                   /* of game.level */
  const KarstProject *project; /* borrowed; read when a level begins */
} KarstNative;

/* A new game at the first playable tick of the level at @index. @altitude may be AT_START. */
void karst_native_start (KarstNative *native, const KarstProject *project, int index,
                         uint8_t scroll, uint8_t altitude);
/* A tick that finishes a level also begins the next. */
void karst_native_tick (KarstNative *native, uint8_t keys);
