/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the built-in rules are looking at, for drawing over the game. */

#pragma once

#include "playtest/session.h"
#include "rules/boxes.h"

/* In the screen's pixels. */
typedef struct
{
  BoxKind kind;
  int x, y, width, height;
} KarstProbe;

/* An array of KarstProbe. For another engine it has only the ship. */
GArray *karst_probes_find (const KarstSession *session);
